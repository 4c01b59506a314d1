package world

import (
	"image"
	"maps"
)

// PropID names a prop for as long as it exists, and no other after it. The low
// half is its slot, and the high half counts the earlier props in that slot.
type PropID uint64

const (
	// NoProp is Delver's character 0.
	NoProp PropID = 0
	// MaxCharacters is how many characters there can be. They have the slots from 1 to this.
	MaxCharacters = 255
	// Hero is the player's character, whose ActorID is 0.
	Hero PropID = 1
)

// Slot returns the prop's place in the list.
func (id PropID) Slot() int { return int(uint32(id)) }

// Actor returns the body of a character, or false for any other prop.
func (id PropID) Actor() (ActorID, bool) {
	return id.actor(), id.Slot() >= 1 && id.Slot() <= MaxCharacters
}

func (id PropID) actor() ActorID { return ActorID(id.Slot() - 1) }

// LevelID is an index into Defs.Maps.
type LevelID int16

// Nowhere is the level of an actor whose slot is free.
const Nowhere LevelID = -1

// Spot is a place on a level.
type Spot struct {
	Level LevelID
	Pos
}

// Where says what holds a prop.
type Where uint8

// The places.
const (
	OnMap   Where = iota
	Inside        // a container
	Carried       // by a character
	Worn
	Known // a skill or a spell
)

// Prop is anything in the world but the ground and the scenery. Change its
// Object, Aspect, Hidden, Facing, place and Holder only through World, which keeps indexes of them.
type Prop struct {
	ID     PropID
	Object *Object // nil for a character or an egg
	Egg    *Egg
	Origin int // of its Placement; 0 if it was made later
	Name   string
	PropState
	Home   LevelID // the map of its Placement
	Facing Facing

	Where  Where
	Spot   Spot   // if it is OnMap; a character's is in its Actor
	Holder PropID // otherwise

	live     bool      // or else its slot is vacant, and ID is that of the next prop to have it
	contents []PropID  // in the order of their coming
	eggState *eggState // an egg's
}

// D3 returns D1 and D2 as one number.
func (p *Prop) D3() uint16 { return uint16(p.D1)<<8 | uint16(p.D2) }

// SetD3 sets D1 and D2.
func (p *Prop) SetD3(n uint16) { p.D1, p.D2 = uint8(n>>8), uint8(n) }

// PropState is the part of a prop that a snapshot holds as it is.
type PropState struct {
	Script  string `json:"script,omitempty"` // in place of its object's
	Aspect  uint8  `json:"aspect,omitempty"`
	D1      uint8  `json:"d1,omitempty"`
	D2      uint8  `json:"d2,omitempty"`
	Tint    Colour `json:"tint,omitempty"`  // see World.TintOf
	Title   string `json:"title,omitempty"` // what the player knows it as, in place of its object's name
	Ref     PropID `json:"ref,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"` // it is not drawn, and is otherwise like any other
	Storage Store  `json:"storage,omitempty"`
}

// SameState reports whether two states are equal.
func (s *PropState) SameState(other PropState) bool {
	return s.Script == other.Script && s.Aspect == other.Aspect && s.D1 == other.D1 && s.D2 == other.D2 &&
		s.Tint == other.Tint && s.Title == other.Title && s.Ref == other.Ref && s.Hidden == other.Hidden && maps.EqualFunc(s.Storage, other.Storage, Value.Equal)
}

// Count returns how many things a prop stands for: 1, unless it is a stack.
func (p *Prop) Count() int {
	if p.Object != nil && p.Object.Stacks {
		return max(int(p.D3()), 1)
	}
	return 1
}

func (p *Prop) isCharacter() bool { return p.ID.Slot() <= MaxCharacters }

func (p *Prop) isWay() bool { return p.Egg != nil && p.Egg.Kind == WayEgg }

// label is what an error calls the prop.
func (p *Prop) label() string {
	switch {
	case p.Name != "":
		return p.Name
	case p.Object != nil:
		return p.Object.ID
	case p.Egg != nil:
		return "an egg"
	}
	return "a monster"
}

func newProp(object *Object, count int) Prop {
	p := Prop{Object: object, Facing: South}
	if object.Stacks {
		p.SetD3(uint16(count))
	}
	return p
}

// footprint returns the cells that an object covers when its middle is at p.
func footprint(o *Object, p Pos, facing Facing) image.Rectangle {
	size := image.Pt(1, 1)
	if o != nil {
		size = image.Pt(max(o.Size[0], 1), max(o.Size[1], 1))
	}
	if facing == East || facing == West {
		size.X, size.Y = size.Y, size.X
	}
	corner := image.Pt(cellOf(p.X-Unit(size.X-1)*CellSize/2), cellOf(p.Y-Unit(size.Y-1)*CellSize/2))
	return image.Rectangle{corner, corner.Add(size)}
}

// cells returns where a prop on the map is listed. For an egg that is only its middle.
func (p *Prop) cells() image.Rectangle { return footprint(p.Object, p.Spot.Pos, p.Facing) }

// area returns the cells of an egg.
func (p *Prop) area() image.Rectangle {
	if p.Egg.Area.Empty() {
		return p.cells()
	}
	return p.Egg.Area
}

func (p *Prop) features() (has features) {
	switch o := p.Object; {
	case o == nil:
		return 0
	case o.Door && p.Aspect == 0:
		return hasDoor | hasShutDoor
	case o.Door:
		return hasDoor
	case o.Solid:
		has = hasSolid
	case o.Hazard:
		has = hasHazard
	}
	if p.Object.Surface > 0 {
		has |= hasSurface
	}
	return has
}
