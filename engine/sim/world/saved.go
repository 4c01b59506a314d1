package world

// Snapshot is a world as plain data, for JSON. Equal worlds give equal snapshots.
// It names objects, species, people, levels and enums by their ids, and leaves
// out what the maps say, so that it can be restored after the content has changed.
type Snapshot struct {
	Ticks    int    `json:"ticks,omitempty"`
	Clock    Time   `json:"clock,omitempty"`
	Timeless bool   `json:"timeless,omitempty"`
	Random   uint64 `json:"random,string"`
	// LevelIDs is what each LevelID meant. Levels must have them all.
	LevelIDs []string `json:"level_ids"`
	Globals  Store    `json:"globals,omitempty"`

	Free     []PropID       `json:"free,omitempty"`     // the next id of each vacant slot
	Reserved []PropID       `json:"reserved,omitempty"` // the props that are set aside
	Departed []string       `json:"departed,omitempty"` // people who were destroyed
	Due      []savedDue     `json:"due,omitempty"`
	Swings   []savedSwing   `json:"swings,omitempty"`
	Missiles []savedMissile `json:"missiles,omitempty"`

	Characters []CharacterSnapshot `json:"characters,omitempty"`
	Levels     []LevelSnapshot     `json:"levels,omitempty"`
}

// LevelSnapshot is the props on one level.
type LevelSnapshot struct {
	ID    string      `json:"id"`
	Props []savedProp `json:"props,omitempty"`
	Gone  []int       `json:"gone,omitempty"` // the origins of its placements that were destroyed
}

// CharacterSnapshot is a character with all that it holds.
type CharacterSnapshot struct {
	ID        PropID         `json:"id"`
	Person    string         `json:"person,omitempty"`
	Species   string         `json:"species,omitempty"` // of a monster
	Name      *string        `json:"name,omitempty"`    // if it is not the definition's
	Outfit    string         `json:"outfit,omitempty"`  // likewise
	Age       int            `json:"age"`
	Behaviour string         `json:"behaviour,omitempty"`
	Stats     map[string]int `json:"stats,omitempty"`
	Flags     []string       `json:"flags,omitempty"`
	Dead      bool           `json:"dead,omitempty"`
	Died      Time           `json:"died,omitempty"`
	Foe       PropID         `json:"foe,omitempty"`
	On        PropID         `json:"on,omitempty"`
	Stood     savedPos       `json:"stood,omitzero"`
	Egg       PropID         `json:"egg,omitempty"`
	Body      savedActor     `json:"body"`
	State     *savedState    `json:"state,omitempty"`
	Holds     []savedProp    `json:"holds,omitempty"`
}

// savedProp has no Object if it is an egg or a fixed thing that is where its map
// put it. Then it follows its placement, and without a State, does so in all respects.
type savedProp struct {
	ID     PropID      `json:"id"`
	Origin int         `json:"origin,omitempty"`
	Home   string      `json:"home,omitempty"` // unless that is the level that it lies on
	Object string      `json:"object,omitempty"`
	At     savedPos    `json:"at,omitzero"`
	Facing string      `json:"facing,omitempty"` // unless it is south
	Worn   bool        `json:"worn,omitempty"`
	State  *savedState `json:"state,omitempty"`
	Holds  []savedProp `json:"holds,omitempty"`

	Spent  bool     `json:"spent,omitempty"`
	Rested Time     `json:"rested,omitempty"`
	Inside []PropID `json:"inside,omitempty"`
}

type savedState struct {
	Script  string `json:"script,omitempty"`
	Aspect  uint8  `json:"aspect,omitempty"`
	D1      uint8  `json:"d1,omitempty"`
	D2      uint8  `json:"d2,omitempty"`
	Ref     PropID `json:"ref,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`
	Storage Store  `json:"storage,omitempty"`
}

type savedActor struct {
	Level       string      `json:"level"`
	At          savedPos    `json:"at"`
	Prev        *savedPos   `json:"prev,omitempty"` // if it has moved
	Facing      string      `json:"facing,omitempty"`
	Action      string      `json:"action,omitempty"`
	ActionTicks int         `json:"action_ticks,omitempty"`
	Lasts       int         `json:"lasts,omitempty"`
	Speed       *Unit       `json:"speed,omitempty"` // if it is not the species'
	Roam        int         `json:"roam,omitempty"`
	Home        [2]int      `json:"home,omitzero"`
	Rest        int         `json:"rest,omitempty"`
	Steered     bool        `json:"steered,omitempty"`
	Jammed      int         `json:"jammed,omitempty"`
	Readied     string      `json:"readied,omitempty"`
	Release     int         `json:"release,omitempty"`
	Arriving    bool        `json:"arriving,omitempty"`
	Insists     bool        `json:"insists,omitempty"`
	Noticed     *savedCell  `json:"noticed,omitempty"` // if the eggs have yet to see it move
	Route       *savedRoute `json:"route,omitempty"`
}

type savedCell struct {
	Level string `json:"level,omitempty"`
	Cell  [2]int `json:"cell,omitzero"`
}

type savedRoute struct {
	Points  [][2]Unit `json:"points"`
	Leg     int       `json:"leg,omitempty"`
	Walked  int64     `json:"walked,omitempty"`
	Target  PropID    `json:"target,omitempty"`
	Goal    savedPos  `json:"goal,omitzero"`
	Reach   Unit      `json:"reach,omitempty"`
	Way     PropID    `json:"way,omitempty"`
	Crowded bool      `json:"crowded,omitempty"`
	Detours int       `json:"detours,omitempty"`
	Calm    int       `json:"calm,omitempty"`
}

type savedMissile struct {
	Kind   string   `json:"kind"`
	Level  string   `json:"level"`
	At     savedPos `json:"at"`
	Prev   savedPos `json:"prev"`
	Facing string   `json:"facing,omitempty"`
	Owner  ActorID  `json:"owner"`
	Victim ActorID  `json:"victim"`
	Caster PropID   `json:"caster,omitempty"`
	Struck bool     `json:"struck,omitempty"`
	Ticks  int      `json:"ticks,omitempty"`
	Climb  Unit     `json:"climb,omitempty"`
	Start  savedPos `json:"start,omitzero"`
	Aim    [2]int16 `json:"aim,omitzero"`
	Flown  int32    `json:"flown,omitempty"`
}

type savedDue struct {
	Egg  PropID `json:"egg"`
	Owed int    `json:"owed"`
}

type savedSwing struct {
	Door PropID `json:"door"`
	Who  PropID `json:"who"`
}

type savedPos [3]Unit

func (p Pos) saved() savedPos { return savedPos{p.X, p.Y, p.Z} }

func (p savedPos) pos() Pos { return Pos{p[0], p[1], p[2]} }

// The words for enums. The commonest is blank, and so is left out.
var (
	facingWords    = []string{"north", "northeast", "east", "southeast", "", "southwest", "west", "northwest"}
	actionWords    = []string{"", "walk", "attack", "shoot", "cast", "hurt", "die", "sit", "work"}
	behaviourWords = []string{"", "good", "evil", "chaotic"}
	missileWords   = []string{"", "fireball", "frostbolt", "arrow", "lightning", "stoneshot", "blast"}
)

func word[T ~uint8](words []string, value T) string { return words[int(value)%len(words)] }
