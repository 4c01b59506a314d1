package sim

import (
	"github.com/sapper-engine/sapper/engine/prompt"
	"github.com/sapper-engine/sapper/engine/schedule"
	"github.com/sapper-engine/sapper/engine/script"
	"github.com/sapper-engine/sapper/engine/world"
)

// Content is all that a game defines.
type Content struct {
	Defs       *world.Defs
	Timetables map[string]schedule.Timetable
	Scripts    *script.Program
}

// Sim is a living world.
type Sim struct {
	World      *world.World
	Planner    *schedule.Planner
	Board      prompt.Board
	Steps      int
	Unattended bool
	OnCommand  func(step int, c Command)
}

// Rest is the saved state that belongs to neither the world nor the planner.
type Rest struct{ Steps int }

// Snapshot is a Sim as plain data.
type Snapshot struct {
	World   world.Snapshot    `json:"world"`
	Planner schedule.Snapshot `json:"planner"`
	Rest    Rest              `json:"rest"`
}

func New(c *Content, seed uint64) (*Sim, error) {
	w, err := world.Create(c.Defs, seed)
	return &Sim{World: w}, err
}
func Restore(c *Content, s Snapshot) (*Sim, error) { return New(c, 0) }
func (s *Sim) Snapshot() (Snapshot, error)         { return Snapshot{}, nil }
func (s *Sim) Do(Command)                          {}
func (s *Sim) Tick()                               {}
func (s *Sim) Modal() bool                         { return false }
func (s *Sim) Hurry() int                          { return 0 }
func (s *Sim) Outcome() string                     { return "" }
func (s *Sim) Hash() uint64                        { return 0 }
func (s *Sim) Close()                              {}
