package world

import (
	"errors"
	"image"
	"iter"
)

// Reach is an arm's length.
const Reach = CellSize

var errUnfinished = errors.New("world: unfinished")

type Snapshot struct {
	Globals    Store               `json:"globals,omitempty"`
	Characters []CharacterSnapshot `json:"characters,omitempty"`
	Levels     []LevelSnapshot     `json:"levels,omitempty"`
}
type CharacterSnapshot struct{}
type LevelSnapshot struct {
	ID string `json:"id"`
}

func Create(defs *Defs, seed uint64) (*World, error)                 { return nil, errUnfinished }
func Furnish(defs *Defs, seed uint64) *World                         { return New(defs.Maps[0].Grid, seed) }
func Restore(defs *Defs, s Snapshot) (*World, error)                 { return nil, errUnfinished }
func (w *World) Snapshot() Snapshot                                  { return Snapshot{} }
func (w *World) GridOf(level LevelID) *Grid                          { return w.grid }
func (w *World) Prop(id PropID) *Prop                                { return nil }
func (w *World) Character(id PropID) *Character                      { return nil }
func (w *World) PropOf(id ActorID) PropID                            { return NoProp }
func (w *World) Characters() iter.Seq[*Character]                    { return func(func(*Character) bool) {} }
func (w *World) Named(name string) PropID                            { return NoProp }
func (w *World) Placed(level LevelID, origin int) PropID             { return NoProp }
func (w *World) LevelNamed(id string) (LevelID, bool)                { return 0, false }
func (w *World) Locate(id PropID) Spot                               { return Spot{} }
func (w *World) Bearer(id PropID) PropID                             { return NoProp }
func (w *World) Footprint(id PropID) image.Rectangle                 { return image.Rectangle{} }
func (w *World) Within(a, b PropID, reach Unit) bool                 { return false }
func (w *World) AppendContents(dst []PropID, holder PropID) []PropID { return dst }
func (w *World) AppendPropsIn(dst []PropID, level LevelID, cells image.Rectangle) []PropID {
	return dst
}
func (w *World) Make(object *Object, count int, at Spot) (PropID, error) { return 0, errUnfinished }
func (w *World) MakeIn(object *Object, count int, holder PropID) (PropID, error) {
	return 0, errUnfinished
}
func (w *World) Destroy(id PropID)                                       {}
func (w *World) Place(id PropID, at Spot) error                          { return errUnfinished }
func (w *World) Put(id, holder PropID) (PropID, error)                   { return 0, errUnfinished }
func (w *World) Split(id PropID, count int) (PropID, error)              { return 0, errUnfinished }
func (w *World) Wear(id, who PropID) error                               { return errUnfinished }
func (w *World) Become(id PropID, object *Object) error                  { return errUnfinished }
func (w *World) SetAspect(id PropID, aspect uint8) error                 { return errUnfinished }
func (w *World) SetHidden(id PropID, hidden bool)                        {}
func (w *World) SetFacing(id PropID, facing Facing)                      {}
func (w *World) Hatch(species *Species, age int, at Spot) (PropID, bool) { return 0, false }
func (w *World) Kill(id PropID)                                          {}
func (w *World) Revive(id PropID)                                        {}
func (w *World) Hostile(a, b PropID) bool                                { return false }
func (w *World) Crime(victim PropID) bool                                { return false }
func (w *World) Sees(a, b PropID) bool                                   { return false }
func (w *World) Enemy(id PropID) PropID                                  { return NoProp }
func (w *World) CanOpen(who, door PropID) bool                           { return false }
func (w *World) Route(who PropID, goal Pos, reach Unit) bool             { return false }
func (w *World) RouteTo(who, target PropID, reach Unit) bool             { return false }
func (w *World) Reaches(who PropID, from Spot, goal Pos) bool            { return false }
func (w *World) Opaque(level LevelID, c Cell) bool                       { return false }
func (w *World) Ways(level LevelID) []PropID                             { return nil }
func (w *World) Mount(who, seat PropID) error                            { return errUnfinished }
func (w *World) Dismount(who PropID)                                     {}
func (w *World) Face(id ActorID, toward Pos)                             {}
func (w *World) Stop(id ActorID)                                         {}
func (w *World) Launch(owner ActorID, kind MissileKind, at Pos)          {}
func (w *World) Revision(level LevelID) int                              { return 0 }
func (w *World) AppendAmbience(dst []PropID) []PropID                    { return dst }
func (w *World) Room(holder PropID) int                                  { return 0 }

// Count returns how many things a prop stands for.
func (p *Prop) Count() int { return 1 }
