package schedule

import (
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// snapshotVersion changes when a Snapshot's meaning does.
const snapshotVersion = 1

// Snapshot is a planner's state as plain data for JSON. It shares nothing that the planner changes.
type Snapshot struct {
	Version    int      `json:"version"`
	Characters []agent  `json:"characters,omitempty"`
	Holds      []hold   `json:"holds,omitempty"`
	Joints     []joint  `json:"joints,omitempty"`
	Reports    []report `json:"reports,omitempty"`
	Serial     int64    `json:"serial"`
	First      int      `json:"first"`
	Stats      Stats    `json:"stats"`
}

// Snapshot returns the planner's state between ticks.
func (p *Planner) Snapshot() Snapshot {
	s := Snapshot{
		Version: snapshotVersion, Serial: p.serial, First: p.first, Stats: p.Stats(),
		Holds: append([]hold(nil), p.holds...), Joints: append([]joint(nil), p.joints...), Reports: append([]report(nil), p.reports...),
	}
	for i := range p.agents {
		if a := &p.agents[i]; a.ID != world.NoProp {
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
	if err := checkSizes(&s); err != nil {
		return fmt.Errorf("schedules: %w", err)
	}
	s.Characters, s.Reports = slices.Clone(s.Characters), slices.Clone(s.Reports)
	for i := range s.Characters {
		s.Characters[i] = s.Characters[i].clone()
		p.relocate(&s.Characters[i])
	}
	for i := range s.Reports {
		s.Reports[i].Call = p.w.RestoredCall(s.Reports[i].Call)
	}
	if err := p.checkSnapshot(&s); err != nil {
		return fmt.Errorf("schedules: %w", err)
	}
	for i := range p.agents {
		p.agents[i] = agent{Jobs: p.agents[i].Jobs[:0]}
	}
	for _, saved := range s.Characters {
		a := &p.agents[saved.actor()]
		saved.Jobs = append(a.Jobs, saved.Jobs...) // keeps the room that New set aside
		if saved.Day.Entry >= len(p.tables[saved.Day.Timetable]) {
			saved.Day.Entry = noEntry // the timetable has been edited since
		}
		*a, p.restored = saved, max(p.restored, int(saved.actor())+1)
	}
	p.holds, p.joints, p.reports = append(p.holds[:0], s.Holds...), append(p.joints[:0], s.Joints...), append(p.reports[:0], s.Reports...)
	s.Stats.StuckNames = append(p.stats.StuckNames[:0], s.Stats.StuckNames...)
	p.serial, p.first, p.stats = s.Serial, s.First, s.Stats
	return nil
}

// relocate renumbers the levels that a saved record names, since the content may list them in a new order.
func (p *Planner) relocate(a *agent) {
	for i := range a.Jobs {
		j := &a.Jobs[i]
		j.Failed = p.w.RestoredCall(j.Failed)
		for _, spot := range j.spots() {
			*spot = p.w.RestoredSpot(*spot)
		}
		for k := range j.Tasks {
			t := &j.Tasks[k]
			t.Spot, t.Call = p.w.RestoredSpot(t.Spot), p.w.RestoredCall(t.Call)
		}
	}
}

func (j *job) spots() []*world.Spot {
	return []*world.Spot{&j.Post, &j.Progress.Goal, &j.Progress.Trip.From, &j.Progress.Trip.Aim}
}
