package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// ErrModal is why there is no snapshot during a question, unless the sim was told to KeepCheckpoints.
var ErrModal = errors.New("the game cannot be saved during this question")

// Snapshot is a Sim as plain data.
type Snapshot struct {
	World   world.Snapshot    `json:"world"`
	Planner schedule.Snapshot `json:"planner"`
	Rest    Rest              `json:"rest"`
	Dialog  Dialog            `json:"dialog,omitzero"`
	// Basis and History are for Migrate.
	Basis   *world.Basis `json:"basis,omitempty"`
	History History      `json:"history,omitzero"`
}

// Rest is the saved state that belongs to neither the world nor the planner.
type Rest struct {
	Steps int `json:"steps"`
	script.State
}

// Snapshot returns all the state, which later ticks leave alone.
func (s *Sim) Snapshot() (Snapshot, error) {
	if s.Board.Question != nil {
		return s.snapshotBeforeQuestion()
	}
	return s.completeSnapshot(), nil
}

// snapshot is enough for Restore.
func (s *Sim) snapshot() Snapshot {
	return Snapshot{
		World: s.World.Snapshot(), Planner: s.Planner.Snapshot(), Rest: s.rest(),
		Dialog: Dialog{Conversation: saveConversation(s.Board.Conversation)}, History: s.history,
	}
}

func (s *Sim) completeSnapshot() Snapshot {
	all := s.snapshot()
	if u := s.history.UnderWay; u != nil && u.Hash != s.Hash() {
		all.History.UnderWay = nil
	}
	if s.World.Defs != nil {
		all.Basis = new(s.World.Basis(&s.history.Aside))
	}
	return all
}

func (s *Sim) rest() Rest { return Rest{s.Steps, s.scripts.State()} }

// Restore goes on from a snapshot, which it checks.
func Restore(c *Content, from Snapshot) (*Sim, error) {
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
	if err := s.goOn(from); err != nil {
		return nil, err
	}
	s.history = from.History
	s.resume(from.Dialog.Inputs)
	return s, nil
}

// goOn restores what belongs to the sim itself.
func (s *Sim) goOn(from Snapshot) error {
	if s.Steps = from.Rest.Steps; s.Steps < 0 {
		return fmt.Errorf("%d steps cannot have run", s.Steps)
	}
	s.tidyBoard()
	return s.reopen(from.Dialog.Conversation)
}

// Fingerprint is a weaker Hash that is quick enough to take at every tick. Recordings hold it, so it must not change.
func (s *Sim) Fingerprint() uint64 {
	stats := s.Planner.Stats()
	sum := s.World.Fingerprint()
	for _, n := range [...]int{stats.TasksDone, stats.TasksFailed, s.scripts.Hurry, len(s.Board.Windows), len(s.Board.Quests), len(s.Outcome())} {
		sum = (sum ^ uint64(n)) * 0x9e3779b97f4a7c15
	}
	return sum
}

// Hash digests the world, the planner and the scripts' state, but for their Budget. It works while Modal too.
func (s *Sim) Hash() uint64 {
	h, rest := fnv.New64a(), s.rest()
	rest.Budget = script.Budget{}
	err := json.NewEncoder(h).Encode(struct {
		World   uint64
		Planner schedule.Snapshot
		Rest    Rest
	}{s.World.Hash(), s.Planner.Snapshot(), rest})
	if err != nil {
		panic(fmt.Sprintf("sim: the state is not plain data: %v", err))
	}
	return h.Sum64()
}
