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

	Free     []PropID          `json:"free,omitempty"`     // the next id of each vacant slot
	Reserved []PropID          `json:"reserved,omitempty"` // the props that are set aside
	Departed []string          `json:"departed,omitempty"` // people who were destroyed
	Spawns   []PendingSpawn    `json:"due,omitempty"`
	Doors    []OpenedDoor      `json:"swings,omitempty"`
	Missiles []MissileSnapshot `json:"missiles,omitempty"`

	Characters []CharacterSnapshot `json:"characters,omitempty"`
	Levels     []LevelSnapshot     `json:"levels,omitempty"`
}

// LevelSnapshot is the props on one level.
type LevelSnapshot struct {
	ID    string         `json:"id"`
	Props []PropSnapshot `json:"props,omitempty"`
	Gone  []int          `json:"gone,omitempty"`  // the origins of its placements that were destroyed
	Tiles []TileSnapshot `json:"tiles,omitempty"` // those that differ from its map
}

// CharacterSnapshot is a character with all that it holds.
type CharacterSnapshot struct {
	ID        PropID         `json:"id"`
	Person    string         `json:"person,omitempty"`
	Species   string         `json:"species,omitempty"` // of a monster
	Name      *string        `json:"name,omitempty"`    // if it is not the definition's
	Outfit    string         `json:"outfit,omitempty"`  // likewise
	OwnName   string         `json:"own_name,omitempty"`
	Costume   string         `json:"costume,omitempty"`
	Flash     Flash          `json:"flash,omitzero"`
	Age       int            `json:"age"`
	Behaviour string         `json:"behaviour,omitempty"`
	Stats     map[string]int `json:"stats,omitempty"`
	Flags     []string       `json:"flags,omitempty"`
	Dead      bool           `json:"dead,omitempty"`
	Died      Time           `json:"died,omitempty"`
	Foe       PropID         `json:"foe,omitempty"`
	On        PropID         `json:"on,omitempty"`
	Stood     PosSnapshot    `json:"stood,omitzero"`
	Egg       PropID         `json:"egg,omitempty"`
	Body      ActorSnapshot  `json:"body"`
	State     *PropState     `json:"state,omitempty"`
	Holds     []PropSnapshot `json:"holds,omitempty"`
}

// PropSnapshot has no Object if it is an egg or a fixed thing that is where its map
// put it. Then it follows its placement, and without a State, does so in all respects.
type PropSnapshot struct {
	ID     PropID         `json:"id"`
	Origin int            `json:"origin,omitempty"`
	Home   string         `json:"home,omitempty"` // unless that is the level that it lies on
	Object string         `json:"object,omitempty"`
	At     PosSnapshot    `json:"at,omitzero"`
	Facing string         `json:"facing,omitempty"` // unless it is south
	Worn   bool           `json:"worn,omitempty"`
	State  *PropState     `json:"state,omitempty"`
	Holds  []PropSnapshot `json:"holds,omitempty"`

	Spent   bool     `json:"spent,omitempty"`
	ReadyAt Time     `json:"rested,omitempty"`
	Inside  []PropID `json:"inside,omitempty"`
}

// ActorSnapshot is a character's Actor.
type ActorSnapshot struct {
	Level       string         `json:"level"`
	At          PosSnapshot    `json:"at"`
	Prev        *PosSnapshot   `json:"prev,omitempty"` // if it has moved
	Facing      string         `json:"facing,omitempty"`
	Action      string         `json:"action,omitempty"`
	ActionTicks int            `json:"action_ticks,omitempty"`
	Walked      Unit           `json:"walked,omitempty"`
	Lasts       int            `json:"lasts,omitempty"`
	Speed       *Unit          `json:"speed,omitempty"` // if it is not the species'
	Roam        int            `json:"roam,omitempty"`
	Home        [2]int         `json:"home,omitzero"`
	Pause       int            `json:"rest,omitempty"`
	Steered     bool           `json:"steered,omitempty"`
	Jammed      int            `json:"jammed,omitempty"`
	Readied     string         `json:"readied,omitempty"`
	Release     int            `json:"release,omitempty"`
	Arriving    bool           `json:"arriving,omitempty"`
	OrderHeld   bool           `json:"insists,omitempty"`
	EggCell     *CellSnapshot  `json:"noticed,omitempty"` // if the eggs have yet to see it move
	Route       *RouteSnapshot `json:"route,omitempty"`
}

// CellSnapshot is a cell of a level. The zero one is nowhere.
type CellSnapshot struct {
	Level string `json:"level,omitempty"`
	Cell  [2]int `json:"cell,omitzero"`
}

// RouteSnapshot is the route that a character is following.
type RouteSnapshot struct {
	Points [][2]Unit `json:"points"`
	routeState
}

// MissileSnapshot is a Missile.
type MissileSnapshot struct {
	Kind      string      `json:"kind"`
	Level     string      `json:"level"`
	At        PosSnapshot `json:"at"`
	Prev      PosSnapshot `json:"prev"`
	Facing    string      `json:"facing,omitempty"`
	Owner     ActorID     `json:"owner"`
	Victim    ActorID     `json:"victim"`
	Caster    PropID      `json:"caster,omitempty"`
	Struck    bool        `json:"struck,omitempty"`
	Ticks     int         `json:"ticks,omitempty"`
	Climb     Unit        `json:"climb,omitempty"`
	ClimbPart uint8       `json:"climb_part,omitempty"` // in 256ths of a unit
	Start     PosSnapshot `json:"start,omitzero"`
	Aim       [2]int16    `json:"aim,omitzero"`
	Flown     int32       `json:"flown,omitempty"`
}

// PosSnapshot is a Pos as [x, y, z].
type PosSnapshot [3]Unit

// Snapshot returns p as a snapshot holds it.
func (p Pos) Snapshot() PosSnapshot { return PosSnapshot{p.X, p.Y, p.Z} }

// Pos is the reverse of Pos.Snapshot.
func (p PosSnapshot) Pos() Pos { return Pos{p[0], p[1], p[2]} }

// The words for enums. The commonest is blank, and so is left out.
var (
	facingWords    = []string{"north", "northeast", "east", "southeast", "", "southwest", "west", "northwest"}
	behaviourWords = []string{"", "good", "evil", "chaotic"}
)

func word[T ~uint8](words []string, value T) string { return words[int(value)%len(words)] }

// SnapshotName returns the behaviour as a snapshot has it.
func (b Behaviour) SnapshotName() string { return word(behaviourWords, b) }

// SnapshotName returns the facing as a snapshot has it.
func (f Facing) SnapshotName() string { return word(facingWords, f) }

// Definition returns a saved character as some definitions would make it anew, or false if they lack it.
func (s *CharacterSnapshot) Definition(defs *Defs) (Character, bool) {
	if p := defs.Person(s.Person); p != nil {
		return p.Character(), true
	}
	if species := defs.Species[s.Species]; species != nil && s.Person == "" {
		return species.Character(s.Age), true
	}
	return Character{}, false
}
