package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

// ErrModal is why there is no snapshot during a question, unless the sim was told to KeepCheckpoints.
var ErrModal = errors.New("the game cannot be saved during this question")

// Snapshot is a Sim as plain data.
type Snapshot struct {
	World   world.Snapshot    `json:"world"`
	Planner schedule.Snapshot `json:"planner"`
	Scripts ScriptState       `json:"rest"`
	Dialog  Dialog            `json:"dialog,omitzero"`
	// Baseline and History are for Migrate.
	Baseline *migrate.Baseline `json:"basis,omitempty"`
	History  History           `json:"history,omitzero"`
}

// ScriptState is what the scripts keep outside the world, and the count of steps.
type ScriptState struct {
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
		World: s.World.Snapshot(), Planner: s.Planner.Snapshot(), Scripts: s.scriptState(),
		Dialog: Dialog{Conversation: s.Board.Conversation.Clone()}, History: s.history,
	}
}

func (s *Sim) completeSnapshot() Snapshot {
	all := s.snapshot()
	if u := s.history.InProgress; u != nil && u.Hash != s.Hash() {
		all.History.InProgress = nil
	}
	if s.World.Defs != nil {
		all.Baseline = new(migrate.BaselineOf(s.World, &s.history.Orphans))
	}
	return all
}

func (s *Sim) scriptState() ScriptState { return ScriptState{s.Steps, s.scripts.State()} }

// Restore goes on from a snapshot, which it checks.
func Restore(c *Content, from Snapshot) (*Sim, error) {
	w, err := world.Restore(c.Defs, from.World)
	if err != nil {
		return nil, err
	}
	s, err := newSim(c, w)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(s.Planner.Restore(from.Planner), s.scripts.Restore(from.Scripts.State)); err != nil {
		return nil, err
	}
	if err := s.restoreOwnState(from); err != nil {
		return nil, err
	}
	s.history = from.History
	s.resume(from.Dialog.Inputs)
	return s, nil
}

// restoreOwnState restores what belongs to the sim itself.
func (s *Sim) restoreOwnState(from Snapshot) error {
	if s.Steps = from.Scripts.Steps; s.Steps < 0 {
		return fmt.Errorf("%d steps cannot have run", s.Steps)
	}
	s.hero.closeStale()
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
	h, scripts := fnv.New64a(), s.scriptState()
	scripts.Budget = script.Budget{}
	err := json.NewEncoder(h).Encode(struct {
		World   uint64
		Planner schedule.Snapshot
		Scripts ScriptState `json:"Rest"`
	}{s.World.Hash(), s.Planner.Snapshot(), scripts})
	if err != nil {
		panic(fmt.Sprintf("sim: the state is not plain data: %v", err))
	}
	return h.Sum64()
}
