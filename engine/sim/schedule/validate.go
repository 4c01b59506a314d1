package schedule

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// validator checks the jobs that scripts give, and snapshots.
type validator struct {
	tables map[string]Timetable
	levels int
}

func (v *validator) checkJob(job Job) error {
	if len(job.Name) > maxNameBytes {
		return fmt.Errorf("a job's name has %d bytes; the limit is %d", len(job.Name), maxNameBytes)
	}
	if len(job.Tasks) > MaxTasks {
		return fmt.Errorf("job %q has %d tasks; the limit is %d", job.Name, len(job.Tasks), MaxTasks)
	}
	for i := range job.Tasks {
		if err := v.checkTask(&job.Tasks[i]); err != nil {
			return fmt.Errorf("job %q, task %d: %w", job.Name, i+1, err)
		}
	}
	return v.checkValues(job.Failed.Args, 0)
}

func (v *validator) checkTask(t *Task) error {
	switch {
	case t.Kind > Meet:
		return fmt.Errorf("unknown kind %d", t.Kind)
	case t.Action > world.Work:
		return fmt.Errorf("unknown action %d", t.Action)
	case t.Ticks < 0 || t.Ticks > MaxTicks:
		return fmt.Errorf("%d ticks is not from 0 to %d", t.Ticks, MaxTicks)
	case t.Range < 0 || t.Range > maxDistance:
		return fmt.Errorf("the range is not from 0 to %d cells", maxDistance/world.CellSize)
	case len(t.Name) > maxNameBytes:
		return fmt.Errorf("its name has %d bytes; the limit is %d", len(t.Name), maxNameBytes)
	case t.Kind == Signal && t.Call.Function == "":
		return errors.New("a signal needs a function")
	case t.Target == world.NoProp && (t.Kind == Rest || t.Kind == Flee || t.Kind >= Reserve):
		return errors.New("it needs a target")
	}
	if _, character := t.Target.Actor(); t.Kind == Meet && !character {
		return errors.New("only a character can be met")
	}
	return errors.Join(v.checkSpot(t.Spot), v.checkValues(t.Call.Args, 0))
}

func (v *validator) checkSpot(s world.Spot) error {
	if s.Level < 0 || int(s.Level) >= v.levels {
		return fmt.Errorf("there is no level %d", s.Level)
	}
	if min(s.X, s.Y) < -maxDistance || max(s.X, s.Y) > maxDistance {
		return errors.New("the spot is far outside any map")
	}
	return nil
}

func (v *validator) checkValues(values []world.Value, depth int) error {
	for i := range values {
		value := &values[i]
		if depth == world.MaxValueDepth {
			return fmt.Errorf("arguments are nested more than %d deep", world.MaxValueDepth)
		}
		if value.Kind > world.ListValue {
			return fmt.Errorf("an argument is of unknown kind %d", value.Kind)
		}
		if err := errors.Join(v.checkSpot(value.Spot), v.checkValues(value.List, depth+1)); err != nil {
			return err
		}
	}
	return nil
}

// checkSnapshot makes sure of everything that the planner takes for granted. A
// character or a target may have gone from the world, as one can between any two ticks.
func (v *validator) checkSnapshot(s *Snapshot) error {
	switch {
	case s.Version != snapshotVersion:
		return fmt.Errorf("the version is %d; this program reads %d", s.Version, snapshotVersion)
	case len(s.Stats.StuckNames) > world.MaxCharacters || len(s.FailureCalls) > 2*maxFailureCalls:
		return errors.New("there are too many stuck characters or failures to report")
	case s.First < 1 || s.First >= world.MaxCharacters || s.Serial < 0 || s.Serial > 1<<62,
		min(s.Stats.TasksDone, s.Stats.TasksFailed, s.Stats.Deadlocks, s.Stats.Unreachable, s.Stats.Stuck) < 0:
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
		if err := v.checkAgent(a, s.Serial, owners); err != nil {
			return fmt.Errorf("character %d: %w", a.ID, err)
		}
	}
	for _, r := range s.FailureCalls {
		if err := v.checkValues(r.Call.Args, 0); err != nil {
			return fmt.Errorf("the failure of character %d: %w", r.Who, err)
		}
	}
	return errors.Join(checkReservations(s.Reservations, owners), checkJoints(s))
}

func (v *validator) checkAgent(a *agent, serial int64, owners map[int64]world.PropID) error {
	d, s := a.Day, a.Stuck
	if _, known := v.tables[d.Timetable]; d.Timetable != "" && (!known || a.ID == world.Hero) {
		return fmt.Errorf("there is no schedule %q for it", d.Timetable)
	}
	if len(a.Jobs) > MaxJobs {
		return fmt.Errorf("it has more than %d jobs", MaxJobs)
	}
	if d.Entry < noEntry || !within(idlePause, d.Pause) || !within(seedRange, d.Seeds[:]...) ||
		!within(maxDoublings, a.Failures) || !within(longestBackOff, a.BackOff) ||
		!within(2*stuckAfter, s.Stalled, s.Jobless, s.Tried, s.Since) {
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
		if err := v.checkJob(j.Job); err != nil {
			return err
		}
		if err := v.checkProgress(j, i == 0); err != nil {
			return fmt.Errorf("job %q: %w", j.Name, err)
		}
	}
	return nil
}

func (v *validator) checkProgress(j *job, present bool) error {
	for _, spot := range j.spots() {
		if err := v.checkSpot(*spot); err != nil {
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

func checkReservations(reservations []reservation, owners map[int64]world.PropID) error {
	counts := map[world.PropID]int{}
	for i, h := range reservations {
		counts[h.Who]++
		switch {
		case h.Who == world.NoProp || owners[h.Job] != h.Who:
			return fmt.Errorf("prop %d is reserved for a job that character %d is not doing", h.Prop, h.Who)
		case counts[h.Who] > MaxReservations:
			return fmt.Errorf("character %d has more than %d reservations", h.Who, MaxReservations)
		case i > 0 && (reservations[i-1].Prop > h.Prop || reservations[i-1].Prop == h.Prop && reservations[i-1].Who != h.Who):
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
