package schedule

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

func checkSizes(s *Snapshot) error {
	const most = world.MaxCharacters
	switch {
	case s.Version != snapshotVersion:
		return fmt.Errorf("the version is %d; this program reads %d", s.Version, snapshotVersion)
	case len(s.Characters) > most || len(s.Stats.StuckNames) > most:
		return fmt.Errorf("there are more than %d characters", most)
	case len(s.Holds) > most*MaxHolds || len(s.Joints) > most*MaxJobs || len(s.Reports) > 2*maxReports:
		return errors.New("there are too many reservations, joint tasks or failures to report")
	}
	for i := range s.Characters {
		jobs := s.Characters[i].Jobs
		if len(jobs) > MaxJobs || slices.ContainsFunc(jobs, func(j job) bool { return len(j.Tasks) > MaxTasks }) {
			return fmt.Errorf("character %d has more than %d jobs, or a job of more than %d tasks", s.Characters[i].ID, MaxJobs, MaxTasks)
		}
	}
	return nil
}

// checkSnapshot makes sure of everything that the planner takes for granted. A
// character or a target may have gone from the world, as one can between any two ticks.
func (p *Planner) checkSnapshot(s *Snapshot) error {
	if s.First < 1 || s.First >= world.MaxCharacters || s.Serial < 0 || s.Serial > 1<<62 ||
		min(s.Stats.TasksDone, s.Stats.TasksFailed, s.Stats.Deadlocks, s.Stats.Unreachable, s.Stats.Stuck) < 0 {
		return errors.New("a counter is out of range")
	}
	owners := map[int64]world.PropID{} // of the jobs that have started, and NoProp for the rest
	slot := 0
	for i := range s.Characters {
		a := &s.Characters[i]
		if _, character := a.ID.Actor(); !character || a.ID.Slot() <= slot {
			return fmt.Errorf("%d is not a character, or is out of order", a.ID)
		}
		slot = a.ID.Slot()
		if err := p.checkAgent(a, s.Serial, owners); err != nil {
			return fmt.Errorf("character %d: %w", a.ID, err)
		}
	}
	for _, r := range s.Reports {
		if err := p.checkValues(r.Call.Args, 0); err != nil {
			return fmt.Errorf("the failure of character %d: %w", r.Who, err)
		}
	}
	return errors.Join(checkHolds(s.Holds, owners), checkJoints(s))
}

func (p *Planner) checkAgent(a *agent, serial int64, owners map[int64]world.PropID) error {
	d, w := a.Day, a.Watch
	if _, known := p.tables[d.Timetable]; d.Timetable != "" && (!known || a.ID == world.Hero) {
		return fmt.Errorf("there is no schedule %q for it", d.Timetable)
	}
	if d.Entry < noEntry || !within(idlePause, d.Pause) || !within(luckRange, d.Luck[:]...) ||
		!within(mostDoublings, a.Failures) || !within(longestBackOff, a.BackOff) ||
		!within(2*stuckAfter, w.Stalled, w.Jobless, w.Tried, w.Since) {
		return errors.New("a counter is out of range")
	}
	for i := range a.Jobs {
		j := &a.Jobs[i]
		if _, seen := owners[j.ID]; seen || j.ID < 1 || j.ID > serial || j.Joint < 0 || j.Joint > serial || j.Joint != 0 && a.partOf(j.Joint) != i {
			return fmt.Errorf("job %q has a number that is out of range or used twice", j.Name)
		}
		if owners[j.ID] = world.NoProp; j.Started {
			owners[j.ID] = a.ID
		}
		if err := p.checkJob(Job{Name: j.Name, Tasks: j.Tasks, Failed: j.Failed}); err != nil {
			return err
		}
		if err := p.checkProgress(j, i == 0); err != nil {
			return fmt.Errorf("job %q: %w", j.Name, err)
		}
	}
	return nil
}

func (p *Planner) checkProgress(j *job, present bool) error {
	for _, spot := range j.spots() {
		if err := p.checkSpot(*spot); err != nil {
			return err
		}
	}
	g, t := j.Progress, j.Progress.Trip
	switch {
	case !within(MaxTicks, g.Elapsed, t.Age, t.Elapsed, t.Stalls, t.Ways) || g.Ticket < 0:
		return errors.New("a counter is out of range")
	case (g.Begun || g.Posed || j.Returning) && (!j.Started || len(j.Tasks) == 0):
		return errors.New("it is part way through a task that it does not have")
	case j.Waiting && !j.Started && j.Joint == 0,
		j.Waiting && j.Started && (!g.Begun || j.Tasks[0].Kind != Reserve && j.Tasks[0].Kind != Meet),
		j.Waiting && !present:
		return errors.New("it is waiting with nothing to wait for")
	}
	return nil
}

func within(most int, values ...int) bool {
	return slices.Min(values) >= 0 && slices.Max(values) <= most
}

func checkHolds(holds []hold, owners map[int64]world.PropID) error {
	counts := map[world.PropID]int{}
	for i, h := range holds {
		counts[h.Who]++
		switch {
		case h.Who == world.NoProp || owners[h.Job] != h.Who:
			return fmt.Errorf("prop %d is reserved for a job that character %d is not doing", h.Prop, h.Who)
		case counts[h.Who] > MaxHolds:
			return fmt.Errorf("character %d has more than %d reservations", h.Who, MaxHolds)
		case i > 0 && (holds[i-1].Prop > h.Prop || holds[i-1].Prop == h.Prop && holds[i-1].Who != h.Who):
			return fmt.Errorf("prop %d is reserved twice, or is out of order", h.Prop)
		}
	}
	return nil
}

// checkJoints makes sure that the parts that have yet to start are exactly those that the joint tasks list.
func checkJoints(s *Snapshot) error {
	unstarted, started := map[int64][]world.PropID{}, map[int64]bool{}
	for i := range s.Characters {
		for _, j := range s.Characters[i].Jobs {
			if j.Started {
				started[j.Joint] = true
			} else if j.Joint != 0 {
				unstarted[j.Joint] = append(unstarted[j.Joint], s.Characters[i].ID)
			}
		}
	}
	for _, j := range s.Joints {
		parts := unstarted[j.ID]
		if len(parts) == 0 || len(parts) != len(j.Who) || started[j.ID] || !within(MaxTicks, j.Left) ||
			slices.ContainsFunc(parts, func(who world.PropID) bool { return !slices.Contains(j.Who, who) }) {
			return fmt.Errorf("joint task %d does not match its parts", j.ID)
		}
		delete(unstarted, j.ID)
	}
	if len(unstarted) > 0 {
		return errors.New("a job is part of a joint task that is missing")
	}
	return nil
}
