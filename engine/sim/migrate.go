package sim

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

// History is what a game keeps from the content that it was played with before.
// It takes no part in play, nor in the hash, and is read-only.
type History struct {
	Orphans    migrate.Orphans         `json:"aside,omitzero"`
	Timers     []orphanTimer           `json:"timers,omitempty"`
	Timetables map[world.PropID]string `json:"timetables,omitempty"` // that scripts gave, where the timetable or the character is gone
	Missing    []migrate.Definition    `json:"missing,omitempty"`
	Renamed    []Rename                `json:"renamed,omitempty"`  // by all the content so far, so that older content can undo them; the caller of Migrate sets it
	Inferred   string                  `json:"inferred,omitempty"` // the digest of the content whose baseline had to be inferred; likewise
	InProgress *inProgress             `json:"under_way,omitempty"`
}

// Rename is one that content has declared.
type Rename struct {
	Kind migrate.IDKind `json:"kind"`
	From string         `json:"from"`
	To   string         `json:"to"`
}

// orphanTimer is one whose function is gone.
type orphanTimer struct {
	script.Timer
	Index int `json:"index"`
}

// inProgress is what the last migration may have cut short. It holds only while the game has the hash that it then had.
type inProgress struct {
	Hash      uint64                  `json:"hash,string"`
	World     migrate.InProgress      `json:"world"`
	Planner   schedule.Snapshot       `json:"planner"`
	Schedules map[world.PropID]string `json:"schedules,omitempty"`
	Windows   []prompt.Window         `json:"windows,omitempty"`
	Target    *prompt.Target          `json:"target,omitempty"`
}

// Report is what a migration has to tell the player. Nothing is in two reports running.
type Report struct {
	SetAside, Returned []migrate.Definition
	HeroMoved          bool // to another level, or further than the next cell
}

// Migration returns the report of the Migrate that made the sim, or an empty one.
func (s *Sim) Migration() Report { return s.report }

// Defines reports whether the content has a definition, a timetable, handlers or a function.
func (c *Content) Defines(kind migrate.IDKind, id string) bool {
	switch kind {
	case migrate.ScheduleKind:
		_, known := c.Timetables[id]
		return known
	case migrate.ScriptKind:
		return c.Scripts != nil && (c.Scripts.HasFunction(id) || c.Scripts.HasHandlers(id))
	}
	return migrate.Defines(c.Defs, kind, id)
}

type migration struct {
	*migrate.Result
	content *Content
	changes migrate.Changes
	history History
}

// Migrate is Restore under content that may have changed in any way: see migrate.Restore. It fails only if the snapshot is unsound.
func Migrate(c *Content, from Snapshot, changes migrate.Changes) (*Sim, error) {
	m := migration{content: c, changes: changes, history: History{Renamed: from.History.Renamed, Inferred: from.History.Inferred, Timetables: map[world.PropID]string{}}}
	saved := migrate.Source{Snapshot: from.World, Baseline: from.Baseline, Orphans: from.History.Orphans}
	u := from.History.InProgress
	if u != nil {
		saved.InProgress, from.Planner, from.Scripts.Windows, from.Scripts.Target = &u.World, u.Planner, u.Windows, u.Target
	}
	var err error
	if m.Result, err = migrate.Restore(c.Defs, saved, m.changes); err != nil {
		return nil, err
	}
	if u != nil {
		for id, name := range u.Schedules {
			m.Schedules[id] = m.ID(migrate.ScheduleKind, name)
		}
	}
	s, err := newSim(c, m.World)
	if err != nil {
		return nil, err
	}
	plans, state := from.Planner.Translated(m.Result), m.translate(from.Scripts.State, from.History.Timers)
	if err := errors.Join(s.Planner.Migrate(plans, m.canCall), s.scripts.Restore(m.dropUndefined(state))); err != nil {
		return nil, err
	}
	m.assignTimetables(s.Planner, plans, from.History.Timetables)
	m.history.Orphans, m.history.InProgress = m.Orphans, &inProgress{0, m.InProgress, plans, m.Schedules, state.Windows, state.Target}
	s.report, s.history = m.compare(from.History.Missing), m.history
	s.report.HeroMoved = m.HeroMoved
	if err := s.restoreOwnState(from); err != nil {
		return nil, err
	}
	s.history.InProgress.Hash = s.Hash()
	s.resume(from.Dialog.Inputs)
	return s, nil
}

// canCall notes a function that is missing.
func (m *migration) canCall(function string) bool {
	if function == arrivedCall || function == failedCall || m.content.Scripts != nil && m.content.Scripts.HasFunction(function) {
		return true
	}
	m.noteMissing(migrate.ScriptKind, function)
	return false
}

func (m *migration) noteMissing(kind migrate.IDKind, id string) {
	if d := (migrate.Definition{Kind: kind, ID: id}); !slices.Contains(m.Missing, d) {
		m.Missing = append(m.Missing, d)
	}
}

// translate returns the scripts' state in the new content's terms, with the timers that were set aside.
func (m *migration) translate(s script.State, orphans []orphanTimer) script.State {
	s.Timers, s.Windows, s.Quests = slices.Clone(s.Timers), slices.Clone(s.Windows), slices.Clone(s.Quests)
	for _, t := range orphans {
		s.Timers = slices.Insert(s.Timers, min(max(t.Index, 0), len(s.Timers)), t.Timer)
	}
	for i := range s.Timers {
		s.Timers[i].Call = m.Call(s.Timers[i].Call)
	}
	s.Scene = s.Scene.Translated(m.Spot, m.Call)
	for i := range s.Windows {
		s.Windows[i] = s.Windows[i].WithCalls(m.Call)
		if trade := s.Windows[i].Trade; trade != nil { // which is a copy by now
			trade.Money = m.ID(migrate.ObjectKind, trade.Money)
		}
	}
	s.Hints = slices.Clone(s.Hints)
	for i := range s.Hints {
		s.Hints[i].Holds = m.Call(s.Hints[i].Holds)
	}
	for i, q := range s.Quests {
		title := m.changes.Rename(migrate.QuestKind, q.Title)
		if !slices.ContainsFunc(s.Quests, func(other prompt.Quest) bool { return other.Title == title }) {
			s.Quests[i].Title = title
		}
	}
	return s
}

// dropUndefined sets aside the timers whose functions are gone, or for which there is no room, and closes such windows.
func (m *migration) dropUndefined(s script.State) script.State {
	timers := s.Timers
	s.Timers = nil
	for i, t := range timers {
		if m.canCall(t.Call.Function) && len(s.Timers) < script.MaxTimers {
			s.Timers = append(s.Timers, t)
		} else {
			m.history.Timers = append(m.history.Timers, orphanTimer{t, i})
		}
	}
	s.Windows = slices.DeleteFunc(slices.Clone(s.Windows), func(w prompt.Window) bool {
		gone := false
		w.WithCalls(func(c world.Call) world.Call {
			gone = gone || c.Function != "" && !m.canCall(c.Function)
			return c
		})
		return gone
	})
	return s
}

// assignTimetables gives everyone the one of their new definition, unless a script has given them another.
func (m *migration) assignTimetables(p *schedule.Planner, plans schedule.Snapshot, kept map[world.PropID]string) {
	scripted := map[world.PropID]string{}
	for _, id := range slices.Sorted(maps.Keys(kept)) {
		scripted[id] = m.ID(migrate.ScheduleKind, kept[id])
	}
	var everyone []world.PropID
	for _, a := range plans.Characters {
		if everyone = append(everyone, a.ID); m.isScripted(a.ID, a.Day.Timetable) {
			scripted[a.ID] = a.Day.Timetable
		}
	}
	for _, id := range append(everyone, slices.Sorted(maps.Keys(scripted))...) {
		c := m.World.Character(id)
		name, chosen := scripted[id]
		gone := name != "" && !m.content.Defines(migrate.ScheduleKind, name)
		if gone {
			m.noteMissing(migrate.ScheduleKind, name)
		}
		if chosen && (gone || c == nil) {
			m.history.Timetables[id] = name
		}
		if c == nil || id == world.Hero {
			continue
		}
		if !chosen || gone {
			name = cmp.Or(c.Person, new(world.Person)).Schedule
		}
		if p.Timetable(id) != name {
			_ = p.SetTimetable(id, name) // refused only if the content names one that it lacks
		}
	}
}

func (m *migration) isScripted(id world.PropID, timetable string) bool {
	if was, known := m.Schedules[id]; known {
		return timetable != was
	}
	c := m.World.Character(id)
	switch {
	case id == world.Hero || c != nil && timetable == cmp.Or(c.Person, new(world.Person)).Schedule:
		return false
	case timetable == "":
		return m.changes.Usage(migrate.AttributeKind, "schedule") > migrate.OnlyRead
	}
	return m.changes.Usage(migrate.ScheduleKind, timetable) > migrate.OnlyRead
}

// compare lists what is missing now, and reports how that differs from the last time.
func (m *migration) compare(before []migrate.Definition) (r Report) {
	for _, d := range before {
		if d.ID = m.changes.Rename(d.Kind, d.ID); m.content.Defines(d.Kind, d.ID) {
			r.Returned = append(r.Returned, d)
		} else {
			m.history.Missing = append(m.history.Missing, d)
		}
	}
	for _, d := range m.Missing {
		if !slices.ContainsFunc(m.history.Missing, func(told migrate.Definition) bool { return told.Kind == d.Kind && told.ID == d.ID }) {
			d.Name = cmp.Or(d.Name, strings.NewReplacer("_", " ", "-", " ").Replace(d.ID))
			r.SetAside, m.history.Missing = append(r.SetAside, d), append(m.history.Missing, d)
		}
	}
	return r
}
