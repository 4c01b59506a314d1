package migrate

import "github.com/sapper-engine/sapper/engine/sim/world"

// Orphans are what a world had, and its content no longer defines: what is "set aside". They take no part in play
// and are read-only. The props keep their slots, so whatever refers to one still does when it comes back.
type Orphans struct {
	// Levels have all that lay on them. A spot on the first has the level firstOrphanLevel, and so on downward.
	Levels     []world.LevelSnapshot     `json:"levels,omitempty"`
	Characters []world.CharacterSnapshot `json:"characters,omitempty"`
	Props      []orphanProp              `json:"props,omitempty"`
	Moved      []movedProp               `json:"moved,omitempty"`
	Unplaced   []lostPlacement           `json:"unplaced,omitempty"`
	Departed   []string                  `json:"departed,omitempty"`
	Outfits    map[world.PropID]string   `json:"outfits,omitempty"` // of monsters that have had to take another
	Baseline   Baseline                  `json:"basis,omitzero"`    // that which the definitions can no longer give
}

const firstOrphanLevel = world.Nowhere - 1

// location is a prop's place. Inside a holder, Level and At are where that was.
type location struct {
	Holder world.PropID      `json:"holder,omitempty"`
	Index  int               `json:"index,omitempty"` // among the holder's contents
	Worn   bool              `json:"worn,omitempty"`
	Level  string            `json:"level"`
	At     world.PosSnapshot `json:"at,omitzero"`
}

func (a location) same(b location) bool {
	return a.Holder == b.Holder && a.Worn == b.Worn && (a.Holder != world.NoProp || a.Level == b.Level && a.At == b.At)
}

// orphanProp has no contents: those that are still defined stay in play.
type orphanProp struct {
	Prop world.PropSnapshot `json:"prop"`
	From location           `json:"from"`
}

// movedProp is one that an update has moved, as out of a container that is gone. It goes back unless play has moved it since.
type movedProp struct {
	ID   world.PropID `json:"id"`
	From location     `json:"from"`
	To   location     `json:"to"`
}

// lostPlacement is one that its map no longer has, with the prop that was made from it if that is still in play.
type lostPlacement struct {
	Home   string       `json:"home"`
	Origin int          `json:"origin"`
	ID     world.PropID `json:"id,omitempty"`
}

// InProgress is what an update may cut short. It can be put back only until the world has moved on.
type InProgress struct {
	Random   uint64                          `json:"random,string"`
	Spawns   []world.PendingSpawn            `json:"due,omitempty"`
	Doors    []world.OpenedDoor              `json:"swings,omitempty"`
	Missiles []world.MissileSnapshot         `json:"missiles,omitempty"`
	Inside   map[world.PropID][]world.PropID `json:"inside,omitempty"` // by egg
	Bodies   map[world.PropID]savedBody      `json:"bodies,omitempty"`
}

type savedBody struct {
	Body  world.ActorSnapshot `json:"body"`
	On    world.PropID        `json:"on,omitempty"`
	Stood world.PosSnapshot   `json:"stood,omitzero"`
}
