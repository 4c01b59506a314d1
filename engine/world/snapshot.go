package world

type Snapshot struct {
	Globals    Store               `json:"globals,omitempty"`
	Characters []CharacterSnapshot `json:"characters,omitempty"`
	Levels     []LevelSnapshot     `json:"levels,omitempty"`
}
type CharacterSnapshot struct{}
type LevelSnapshot struct {
	ID string `json:"id"`
}

func Restore(defs *Defs, s Snapshot) (*World, error) { return nil, errGone }
func (w *World) Snapshot() Snapshot                  { return Snapshot{} }
func (w *World) RestoredSpot(s Spot) Spot            { return s }
func (w *World) RestoredValue(s Value) Value         { return s }
func (w *World) RestoredCall(s Call) Call            { return s }
