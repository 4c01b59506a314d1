package script

import (
	"errors"
	"fmt"
	"image"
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
	Quests   []prompt.Quest  `json:"quests,omitempty"`
	Epilogue string          `json:"epilogue,omitempty"`
	Learnt   []Learnt        `json:"learnt,omitempty"`
	Budget   Budget          `json:"budget,omitzero"`
}

// Learnt is the words that are on offer from a person.
type Learnt struct {
	From  world.PropID  `json:"from"`
	Words []prompt.Word `json:"words"`
}

// State leaves out any question and conversation. What it shares with the machine is never changed.
func (m *Machine) State() State {
	s := State{Hurry: m.Hurry, Outcome: m.Outcome, Target: m.board.Target, Windows: slices.Clone(m.board.Windows)}
	s.Timers, s.Quests, s.Epilogue = slices.Clone(m.timers), m.board.Quests, m.board.Epilogue
	s.Budget = m.budget
	s.Budget.Paused = maps.Clone(s.Budget.Paused)
	for _, from := range slices.Sorted(maps.Keys(m.learnt)) {
		s.Learnt = append(s.Learnt, Learnt{from, m.learnt[from]})
	}
	return s
}

// Restore gives a new machine on a restored world its state.
func (m *Machine) Restore(s State) error {
	switch {
	case s.Hurry < 0 || s.Hurry > MaxHurry:
		return fmt.Errorf("%d ticks cannot be hurried", s.Hurry)
	case len(s.Windows) > maxWindows:
		return fmt.Errorf("%d windows are open, and the limit is %d", len(s.Windows), maxWindows)
	case len(s.Learnt) > world.MaxCharacters:
		return fmt.Errorf("words are learnt from %d people, and the limit is %d", len(s.Learnt), world.MaxCharacters)
	case len(s.Epilogue) > maxText:
		return errors.New("the epilogue is too long")
	}
	if err := errors.Join(checkJournal(s.Quests), s.Budget.check(), m.restoreTimers(s.Timers)); err != nil {
		return err
	}
	m.Hurry, m.Outcome, m.board.Quests, m.board.Epilogue = s.Hurry, s.Outcome, s.Quests, s.Epilogue
	m.SetTarget(s.Target)
	for _, l := range s.Learnt {
		if len(l.Words) < len(standingWords) || len(l.Words) > maxWords {
			return fmt.Errorf("%d words cannot be on offer", len(l.Words))
		}
		m.learnt[l.From] = l.Words
	}
	for i, w := range s.Windows {
		if err := m.restoreWindow(w); err != nil {
			return fmt.Errorf("window %d: %w", i+1, err)
		}
	}
	m.budget = Budget{Debt: s.Budget.Debt, Memory: s.Budget.Memory}
	if s.Budget.Scripts == m.checksum { // or else they may have been mended
		m.budget.Paused, m.budget.Scripts = maps.Clone(s.Budget.Paused), m.checksum
	}
	if m.budget.Memory == 0 { // the first release did not count it
		m.budget.Memory = m.countStored()
	}
	return nil
}

func (m *Machine) restoreWindow(w prompt.Window) error {
	bounds := image.Rect(0, 0, 2*maxPixels+1, 2*maxPixels+1)
	if len(w.Widgets) > maxWidgets || !w.Size.In(bounds) {
		return errors.New("it is too large")
	}
	if m.windowOf(w.Owner) >= 0 {
		return errors.New("its owner has another")
	}
	w.Widgets = slices.Clone(w.Widgets)
	for i := range w.Widgets {
		part := &w.Widgets[i]
		if part.Kind > prompt.List || len(part.Items) > maxItems || len(part.Text) > maxText || !part.Rect.Min.In(bounds) || !part.Rect.Max.In(bounds) {
			return fmt.Errorf("widget %d is of no known kind, or too large", i+1)
		}
		part.Call = m.world.RestoredCall(part.Call)
	}
	m.board.Windows = append(m.board.Windows, w)
	return nil
}
