package world

// PropID names a prop for as long as it exists, and no other after it. The low
// half is its slot, and the high half counts the slot's earlier tenants.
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
	return ActorID(id.Slot() - 1), id.Slot() >= 1 && id.Slot() <= MaxCharacters
}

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
	ID      PropID
	Object  *Object // nil for a character or an egg
	Egg     *Egg
	Origin  int     // of its Placement; 0 if it was made later
	Home    LevelID // the map of that Placement
	Name    string
	Script  string // in place of its object's
	Aspect  uint8
	D1, D2  uint8
	Ref     PropID
	Storage Store
	Hidden  bool // it is not drawn, and is otherwise like any other
	Facing  Facing

	Where  Where
	Spot   Spot   // if it is OnMap; a character's is in its Actor
	Holder PropID // otherwise
}

// D3 returns D1 and D2 as one number.
func (p *Prop) D3() uint16 { return uint16(p.D1)<<8 | uint16(p.D2) }

// SetD3 sets D1 and D2.
func (p *Prop) SetD3(n uint16) { p.D1, p.D2 = uint8(n>>8), uint8(n) }
