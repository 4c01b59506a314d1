package schedule

import (
	"iter"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// clone shares nothing that a migration changes.
func (s Snapshot) clone() Snapshot {
	s.Characters, s.Reports = slices.Clone(s.Characters), slices.Clone(s.Reports)
	for i := range s.Characters {
		s.Characters[i] = s.Characters[i].clone()
	}
	return s
}

// parts visits each spot and call of a job.
func (j *job) parts(spot func(*world.Spot), call func(*world.Call)) {
	call(&j.Failed)
	for _, at := range j.spots() {
		spot(at)
	}
	for i := range j.Tasks {
		spot(&j.Tasks[i].Spot)
		call(&j.Tasks[i].Call)
	}
}

// Translated returns the snapshot with the levels and ids of the content that its world has migrated to.
func (s Snapshot) Translated(m *world.Migrated, timetable func(id string) string) Snapshot {
	s = s.clone()
	spot := func(at *world.Spot) {
		if at.Pos == (world.Pos{}) { // it is not in use
			*at = world.Spot{}
		} else {
			*at = m.Spot(*at)
		}
	}
	for i := range s.Characters {
		a := &s.Characters[i]
		if a.Day.Timetable != "" {
			a.Day.Timetable = timetable(a.Day.Timetable)
		}
		for j := range a.Jobs {
			a.Jobs[j].parts(spot, func(c *world.Call) { *c = m.Call(*c) })
		}
	}
	for i := range s.Reports {
		s.Reports[i].Call = m.Call(s.Reports[i].Call)
	}
	return s
}

// Timetables yields each character with the name of its timetable, which may be blank.
func (s Snapshot) Timetables() iter.Seq2[world.PropID, string] {
	return func(yield func(world.PropID, string) bool) {
		for i := range s.Characters {
			if !yield(s.Characters[i].ID, s.Characters[i].Day.Timetable) {
				return
			}
		}
	}
}

// Migrate is Restore for a Translated snapshot. It leaves out timetables that are
// gone, and cancels each job that needs a level or a function that is.
func (p *Planner) Migrate(s Snapshot, defined func(function string) bool) error {
	s = s.clone()
	usable := func(c world.Call) bool {
		return (c.Function == "" || defined(c.Function)) && p.checkValues(c.Args, 0) == nil
	}
	cancelled := map[int64]bool{}
	for i := range s.Characters {
		a := &s.Characters[i]
		if _, known := p.tables[a.Day.Timetable]; !known {
			a.Day.Timetable = ""
		}
		for j := range a.Jobs {
			id := a.Jobs[j].ID
			a.Jobs[j].parts(func(at *world.Spot) {
				if at.Level < 0 {
					at.Level, cancelled[id] = 0, true
				}
			}, func(c *world.Call) {
				if !usable(*c) {
					c.Args, cancelled[id] = nil, true
				}
			})
			if cancelled[id] {
				a.Jobs[j].Failed = world.Call{}
			}
		}
	}
	s.Reports = slices.DeleteFunc(s.Reports, func(r report) bool { return !usable(r.Call) })
	if err := p.Restore(s); err != nil {
		return err
	}
	for slot := range p.agents {
		a := &p.agents[slot]
		for i := len(a.Jobs) - 1; i >= 0; i-- {
			if cancelled[a.Jobs[i].ID] {
				a.Day.Arrived = false
				p.abandon(a, i)
			}
		}
	}
	return nil
}
