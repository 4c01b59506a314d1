package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/sapper-engine/sapper/engine/schedule"
	"github.com/sapper-engine/sapper/engine/script"
	"github.com/sapper-engine/sapper/engine/world"
)

// ErrModal is why there is no snapshot during a question or a conversation: a script cannot be saved half run.
var ErrModal = errors.New("the game cannot be saved during a question or a conversation")

// Snapshot is a Sim as plain data.
type Snapshot struct {
	World   world.Snapshot    `json:"world"`
	Planner schedule.Snapshot `json:"planner"`
	Rest    Rest              `json:"rest"`
}

// Rest is the saved state that belongs to neither the world nor the planner.
type Rest struct {
	Steps int `json:"steps"`
	script.State
}

// Snapshot returns all the state, which later ticks leave alone.
func (s *Sim) Snapshot() (Snapshot, error) {
	if s.Modal() {
		return Snapshot{}, ErrModal
	}
	return Snapshot{s.World.Snapshot(), s.Planner.Snapshot(), s.rest()}, nil
}

func (s *Sim) rest() Rest { return Rest{s.Steps, s.scripts.State()} }

// Restore goes on from a snapshot, which it checks.
func Restore(c *Content, from Snapshot) (*Sim, error) {
	if from.Rest.Steps < 0 {
		return nil, fmt.Errorf("%d steps cannot have run", from.Rest.Steps)
	}
	w, err := world.Restore(c.Defs, from.World)
	if err != nil {
		return nil, err
	}
	s, err := assemble(c, w)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(s.Planner.Restore(from.Planner), s.scripts.Restore(from.Rest.State)); err != nil {
		return nil, err
	}
	s.Steps = from.Rest.Steps
	s.tidyBoard()
	return s, nil
}

// Hash digests all that a snapshot holds. It works while Modal too.
func (s *Sim) Hash() uint64 {
	h := fnv.New64a()
	err := json.NewEncoder(h).Encode(struct {
		World   uint64
		Planner schedule.Snapshot
		Rest    Rest
	}{s.World.Hash(), s.Planner.Snapshot(), s.rest()})
	if err != nil {
		panic(fmt.Sprintf("sim: the state is not plain data: %v", err))
	}
	return h.Sum64()
}
