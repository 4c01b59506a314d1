package schedule

import (
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

// snapshotVersion changes when a Snapshot's meaning does.
const snapshotVersion = 1

// Snapshot is a planner's state as plain data for JSON. It shares nothing that the planner changes.
type Snapshot struct {
	Version      int           `json:"version"`
	Characters   []agent       `json:"characters,omitempty"`
	Reservations []reservation `json:"holds,omitempty"`
	Joints       []jointTask   `json:"joints,omitempty"`
	FailureCalls []failureCall `json:"reports,omitempty"`
	Serial       int64         `json:"serial"`
	First        int           `json:"first"`
	Stats        Stats         `json:"stats"`
}

// Snapshot returns the planner's state between ticks.
func (p *Planner) Snapshot() Snapshot {
	s := Snapshot{
		Version: snapshotVersion, Serial: p.serial, First: p.first, Stats: p.Stats(),
		Reservations: append([]reservation(nil), p.reservations.list...), Joints: append([]jointTask(nil), p.joints...), FailureCalls: append([]failureCall(nil), p.failureCalls...),
	}
	for i := range p.agents.bySlot {
		if a := &p.agents.bySlot[i]; a.ID != world.NoProp {
			s.Characters = append(s.Characters, a.clone())
		}
	}
	return s
}

func (a *agent) clone() agent {
	c := *a
	c.Jobs, c.commute = append([]job(nil), a.Jobs...), [1]Task{}
	for i := range c.Jobs {
		c.Jobs[i].Tasks = append([]Task(nil), c.Jobs[i].Tasks...)
	}
	return c
}

// Restore replaces the planner's state with a snapshot that was taken with
// the one that its world was restored from. After an error it is unchanged.
func (p *Planner) Restore(s Snapshot) error {
	s = s.translated(p.w.RestoredSpot, p.w.RestoredCall) // the content may list its levels in a new order
	if err := p.validator.checkSnapshot(&s); err != nil {
		return fmt.Errorf("schedules: %w", err)
	}
	for i := range p.agents.bySlot {
		p.agents.bySlot[i] = agent{Jobs: p.agents.bySlot[i].Jobs[:0]}
	}
	for _, saved := range s.Characters {
		a := &p.agents.bySlot[saved.actor()]
		saved.Jobs = append(a.Jobs, saved.Jobs...) // keeps the room that New set aside
		if saved.Day.Entry >= len(p.tables[saved.Day.Timetable]) {
			saved.Day.Entry = noEntry // the timetable has been edited since
		}
		*a, p.agents.restored = saved, max(p.agents.restored, int(saved.actor())+1)
	}
	p.reservations.list, p.joints, p.failureCalls = append(p.reservations.list[:0], s.Reservations...), append(p.joints[:0], s.Joints...), append(p.failureCalls[:0], s.FailureCalls...)
	s.Stats.StuckNames = append(p.monitor.stats.StuckNames[:0], s.Stats.StuckNames...)
	p.serial, p.first, p.monitor.stats = s.Serial, s.First, s.Stats
	return nil
}

// clone shares nothing that a translation changes.
func (s Snapshot) clone() Snapshot {
	s.Characters, s.FailureCalls = slices.Clone(s.Characters), slices.Clone(s.FailureCalls)
	for i := range s.Characters {
		s.Characters[i] = s.Characters[i].clone()
	}
	return s
}

// translated returns a copy in which each spot and call has been through a function.
func (s Snapshot) translated(spot func(world.Spot) world.Spot, call func(world.Call) world.Call) Snapshot {
	s = s.clone()
	for _, a := range s.Characters {
		for i := range a.Jobs {
			a.Jobs[i].translate(spot, call)
		}
	}
	for i := range s.FailureCalls {
		s.FailureCalls[i].Call = call(s.FailureCalls[i].Call)
	}
	return s
}

func (j *job) translate(spot func(world.Spot) world.Spot, call func(world.Call) world.Call) {
	j.Failed = call(j.Failed)
	for _, at := range j.spots() {
		*at = spot(*at)
	}
	for i, t := range j.Tasks {
		j.Tasks[i].Spot, j.Tasks[i].Call = spot(t.Spot), call(t.Call)
	}
}

func (j *job) spots() []*world.Spot {
	return []*world.Spot{&j.ReturnTo, &j.Progress.Goal, &j.Progress.Trip.From, &j.Progress.Trip.Aim}
}

// Translated returns the snapshot with the levels and ids of the content that its world has migrated to.
func (s Snapshot) Translated(m *migrate.Result) Snapshot {
	s = s.translated(func(at world.Spot) world.Spot {
		if at.Pos == (world.Pos{}) { // it is not in use
			return world.Spot{}
		}
		return m.Spot(at)
	}, m.Call)
	for i, a := range s.Characters {
		s.Characters[i].Day.Timetable = m.ID(migrate.ScheduleKind, a.Day.Timetable)
	}
	return s
}

// Migrate is Restore for a Translated snapshot. It leaves out timetables that are
// gone, and cancels each job that needs a level or a function that is.
func (p *Planner) Migrate(s Snapshot, defined func(function string) bool) error {
	s = s.clone()
	usable := func(c world.Call) bool {
		return (c.Function == "" || defined(c.Function)) && p.validator.checkValues(c.Args, 0) == nil
	}
	cancelled := map[int64]bool{}
	for i := range s.Characters {
		a := &s.Characters[i]
		if _, known := p.tables[a.Day.Timetable]; !known {
			a.Day.Timetable = ""
		}
		for k := range a.Jobs {
			j := &a.Jobs[k]
			j.translate(func(at world.Spot) world.Spot {
				if at.Level < 0 {
					at.Level, cancelled[j.ID] = 0, true
				}
				return at
			}, func(c world.Call) world.Call {
				if !usable(c) {
					c.Args, cancelled[j.ID] = nil, true
				}
				return c
			})
			if cancelled[j.ID] {
				j.Failed = world.Call{}
			}
		}
	}
	s.FailureCalls = slices.DeleteFunc(s.FailureCalls, func(r failureCall) bool { return !usable(r.Call) })
	if err := p.Restore(s); err != nil {
		return err
	}
	for slot := range p.agents.bySlot {
		p.cancel(&p.agents.bySlot[slot], func(j *job) bool { return cancelled[j.ID] })
	}
	return nil
}
