package world

import (
	"image"
	"slices"
)

// Defs is what a content folder defines. It is read-only, so worlds may share it.
// Every id is in lower case, and saves refer to things by id alone.
type Defs struct {
	Objects map[string]*Object
	Species map[string]*Species
	People  []*Person // the hero first
	Maps    []*Map    // by LevelID
	Start   Time
	Collide bool // characters keep out of each other's way, and do not pass through

	Actions  []ActionDef  // by Action; nil is BuiltinActions
	Missiles []MissileDef // by MissileKind, from 1; nil is BuiltinMissiles
	// OutfitExists reports whether the content has an outfit. If it is nil, any id will do.
	OutfitExists func(id string) bool
}

// Person returns the one with an id, or nil.
func (d *Defs) Person(id string) *Person {
	if i := slices.IndexFunc(d.People, func(p *Person) bool { return p.ID == id }); i >= 0 {
		return d.People[i]
	}
	return nil
}

// Object is a kind of prop.
type Object struct {
	ID, Name string
	Script   string // its handlers, as MODULE.NAME; may be blank
	Fixed    bool   // it cannot be moved, and is drawn with the scenery
	Solid    bool   // nobody walks through it
	Hazard   bool   // routes go round it, unless it is hidden
	Size     [2]int // of its footprint when it faces south, in cells east and south; at least 1 by 1
	Surface  Unit   // the height at which things and people rest on it; 0 if they cannot
	Holds    int    // how many props fit inside
	Stacks   bool   // D3 is a count, and like props merge
	Door     bool   // aspect 0 is shut and 1 is open; D1 is the number of its lock, and it is locked while D2 is not 0
	Key      bool   // it opens the locks whose number is its D1
	Skill    bool   // it is known rather than carried: a skill or a spell
	Slot     string // where it is worn; blank if it cannot be
	Traits   Store  // for scripts, such as a price
	Look     Look
}

// Look names an object's art.
type Look struct {
	Sheet string   // under art/VIEW
	Clips []string // by aspect, without the suffix of a facing
	Layer string   // one of Delver's six; blank is large if the object is fixed, and otherwise low
	Light string   // the kind that a fixed one gives
	Icon  string   // a clip of art/ui/icons/goods; if blank, the icon of Wears
	Wears string   // the outfit's item that shows it on a body
	Dye   string   // of that item
}

// Behaviour decides who attacks whom, and whom it is a crime to attack.
type Behaviour uint8

// The behaviours.
const (
	Neutral Behaviour = iota // fights only with cause, and is no one's target; attacking it is a crime
	Good                     // attacks Evil on sight; attacking it is a crime
	Evil                     // attacks Good on sight
	Chaotic                  // only fights back
)

// BehaviourNames are the words for them in definitions and scripts.
var BehaviourNames = [...]string{Neutral: "neutral", Good: "good", Evil: "evil", Chaotic: "chaotic"}

// Species is Delver's monster template. Every character has one.
type Species struct {
	ID, Name  string
	Script    string
	Outfits   []string // character files; a monster gets one by chance
	Behaviour Behaviour
	Speed     Unit           // a tick; not scaled by age
	Sight     int            // how many cells away it notices an enemy
	Doors     bool           // it can open them
	Stats     map[string]int // at an age of 100%
	Flags     []string       // sorted; scripts give them their meaning
	Carries   []Goods

	FormerStats map[string]int // some of what Stats was, for saves that have no baseline
}

// Person is a character who is there from the start, and is never made again.
type Person struct {
	ID, Name  string
	Species   *Species
	Script    string // tried before the species'
	Outfit    string // a character file, which also gives the portrait
	Behaviour Behaviour
	Age       int            // in percent
	Stats     map[string]int // in place of the species'
	Flags     []string       // as well as the species'
	At        string         // the name of the prop or mark where it starts
	Schedule  string
	Carries   []Goods // as well as the species'

	FormerStats map[string]int // as for a species
}

// Goods returns what a person starts with.
func (p *Person) Goods() []Goods { return slices.Concat(p.Species.Carries, p.Carries) }

// Goods describes a prop to make, and what is inside it.
type Goods struct {
	Object *Object
	Count  int // at least 1
	D1, D2 uint8
	Worn   bool
	Chance int // in percent
	Inside []Goods
}

// MaxGoods is how many props one list of goods can make, counting what is inside them.
const MaxGoods = 4096

// CountGoods returns how many props some goods can make, or else some number above MaxGoods.
func CountGoods(goods []Goods) (props int) {
	for _, g := range goods {
		copies := 1
		if !g.Object.Stacks {
			copies = min(max(g.Count, 1), MaxStack)
		}
		props = min(props+copies*(1+CountGoods(g.Inside)), MaxGoods+1)
	}
	return props
}

// Map is the part of a level that never changes, and the props that it starts with.
type Map struct {
	ID, Title string
	Indoors   bool  // the sky does not light it
	Grid      *Grid // what the ground, walls and scenery block; each world changes a copy
	// Opaque reports whether the ground, a wall or a window stops sight and missiles. Doors are left to the world.
	Opaque func(Cell) bool
	// Terrain names the ground, and lets it change. It may be nil.
	Terrain Terrain
	Props   []Placement
}

// Placement is a prop as a map has it.
type Placement struct {
	Origin  int     // unique in its map, above 0, and kept when the map is edited
	Object  *Object // nil for an egg
	Name    string  // unique in the game; may be blank
	Pos     Pos     // the middle of its footprint
	Facing  Facing
	Aspect  uint8
	D1, D2  uint8
	Hidden  bool
	Script  string // in place of the object's
	Ref     string // the name of a prop, or the id of a person
	Storage Store
	Inside  []Goods
	Egg     *Egg
}

// EggKind says what an egg does.
type EggKind uint8

// The kinds of egg.
const (
	MarkEgg    EggKind = iota // only names a place
	MonsterEgg                // hatches when the hero enters its area
	SoundEgg                  // is heard within its area
	TriggerEgg                // tells its script of anyone who enters
	RoomEgg                   // tells its script when the hero enters and leaves
	WayEgg                    // takes whoever enters to the mark To, on any level
)

// Hours limits an egg to a part of the day.
type Hours uint8

// The parts of the day.
const (
	Always Hours = iota
	ByDay
	ByNight
)

// Egg is a hidden prop that makes something happen. It is read-only.
type Egg struct {
	Kind   EggKind
	Area   image.Rectangle // in cells
	Hours  Hours
	Chance int // in percent, each time that it is set off
	Once   bool
	Spawns []Spawn
	Sound  string
	To     string
}

// Spawn is a group of monsters that an egg hatches.
type Spawn struct {
	Species          *Species
	Count            int
	Youngest, Oldest int // ages, from MinAge to MaxAge
}
