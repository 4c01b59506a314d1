package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// State is what a machine keeps outside the world, as plain data.
type State struct {
	Hurry    int             `json:"hurry,omitempty"`
	Outcome  string          `json:"outcome,omitempty"`
	Target   *prompt.Target  `json:"target,omitempty"`
	Windows  []prompt.Window `json:"windows,omitempty"`
	Timers   []Timer         `json:"timers,omitempty"`
	Hints    []Hint          `json:"hints,omitempty"`
	Quests   []prompt.Quest  `json:"quests,omitempty"`
	Epilogue string          `json:"epilogue,omitempty"`
	Learnt   []Learnt        `json:"learnt,omitempty"`
	Scene    *SceneState     `json:"scene,omitempty"`
	Shake    Shake           `json:"shake,omitzero"`
	Budget   Budget          `json:"budget,omitzero"`
	Combat
}

// Learnt is the words that are on offer from a person.
type Learnt struct {
	From  world.PropID  `json:"from"`
	Words []prompt.Word `json:"words"`
}

// Budget is how far the scripts have drawn on their limits. It is saved, so that a loaded game meets
// a limit in the same tick, but is no part of the hash: a game that meets none does not depend on it.
type Budget struct {
	Debt    int            `json:"debt,omitempty"`    // steps beyond the average
	Paused  map[string]int `json:"paused,omitempty"`  // the tick at which each function may run again, by its place
	Scripts uint32         `json:"scripts,omitempty"` // the checksum of those in which they were paused
	Memory  int64          `json:"memory,omitempty"`  // at the last count, with all that has been stored since
}

// State leaves out any question and conversation. What it shares with the machine is never changed.
func (m *Machine) State() State {
	steps, learnt := &m.Runner.budget, m.Conversations.learnt
	s := State{
		Hurry: m.Hurry, Outcome: m.Outcome, Target: m.board.Target, Windows: slices.Clone(m.board.Windows),
		Timers: slices.Clone(m.timers), Hints: slices.Clone(m.hints), Quests: m.board.Quests, Epilogue: m.board.Epilogue, Scene: m.Stage.scene.clone(), Shake: m.Stage.shake,
		Budget: Budget{Debt: steps.debt, Paused: maps.Clone(steps.paused), Scripts: steps.pausedIn, Memory: m.memory.used},
		Combat: m.combatState(),
	}
	for _, from := range slices.Sorted(maps.Keys(learnt)) {
		s.Learnt = append(s.Learnt, Learnt{from, learnt[from]})
	}
	return s
}

// Restore gives a new machine on a restored world its state.
func (m *Machine) Restore(s State) error {
	switch b := s.Budget; {
	case s.Hurry < 0 || s.Hurry > MaxHurry:
		return fmt.Errorf("%d ticks cannot be hurried", s.Hurry)
	case len(s.Windows) > maxWindows:
		return fmt.Errorf("%d windows are open, and the limit is %d", len(s.Windows), maxWindows)
	case len(s.Learnt) > world.MaxCharacters:
		return fmt.Errorf("words are learnt from %d people, and the limit is %d", len(s.Learnt), world.MaxCharacters)
	case len(s.Timers) > MaxTimers:
		return fmt.Errorf("%d calls are waiting, and the limit is %d", len(s.Timers), MaxTimers)
	case b.Debt < 0 || b.Debt > maxDebt || len(b.Paused) > maxPaused || b.Memory < 0 || b.Memory > 1<<40:
		return fmt.Errorf("the scripts cannot owe %d steps, have %d functions paused and hold %d bytes", b.Debt, len(b.Paused), b.Memory)
	case len(s.Hints) > maxHints:
		return fmt.Errorf("%d hints are watched, and the limit is %d", len(s.Hints), maxHints)
	case len(s.Epilogue) > maxText:
		return errors.New("the epilogue is too long")
	}
	if err := errors.Join(m.journal.restore(s.Quests), m.restoreCombat(s.Combat), s.Scene.check(), s.Shake.check()); err != nil {
		return err
	}
	m.Hurry, m.Outcome, m.board.Epilogue = s.Hurry, s.Outcome, s.Epilogue
	m.SetTarget(s.Target)
	m.hints = slices.Clone(s.Hints)
	m.Stage.shake = s.Shake
	m.Stage.show(s.Scene.Translated(m.world.RestoredSpot, m.world.RestoredCall))
	for _, t := range s.Timers {
		m.timers = m.timers.with(Timer{t.Due, m.world.RestoredCall(t.Call)})
	}
	for _, l := range s.Learnt {
		if len(l.Words) < len(defaultWords) || len(l.Words) > maxWords {
			return fmt.Errorf("%d words cannot be on offer", len(l.Words))
		}
		m.Conversations.learnt[l.From] = l.Words
	}
	for i, w := range s.Windows {
		if err := m.Windows.restore(w, m.world); err != nil {
			return fmt.Errorf("window %d: %w", i+1, err)
		}
	}
	steps := &m.Runner.budget
	if steps.debt = s.Budget.Debt; s.Budget.Scripts == steps.checksum { // or else they may have been mended
		steps.paused, steps.pausedIn = maps.Clone(s.Budget.Paused), steps.checksum
	}
	if m.memory.used = s.Budget.Memory; m.memory.used == 0 { // the first release did not count it
		m.memory.used = m.countStored()
	}
	return nil
}
