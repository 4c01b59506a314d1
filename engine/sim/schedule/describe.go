package schedule

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Status is what a character is doing, for the debug view.
type Status struct {
	Lines       []string       // ready to show
	WaitsFor    []world.PropID // a prop that it wants to reserve, and the characters who hold it up
	Destination world.Spot     // if Going
	Going       bool
	Stuck       bool
}

var actionVerbs = [...]string{
	world.Stand: "waits", world.Walk: "waits", world.Attack: "attacks", world.Shoot: "shoots", world.Cast: "casts",
	world.Hurt: "flinches", world.Die: "lies", world.Sit: "sits", world.Work: "works",
}

func (t *Task) verb() string {
	if t.Name != "" {
		return "performs " + t.Name
	}
	return actionVerbs[t.Action]
}

// Describe returns a character's timetable entry, job and task, what it holds, and its last failure. It changes nothing.
func (p *Planner) Describe(who world.PropID) Status {
	c, a := p.w.Character(who), p.agents.living(who)
	switch {
	case c == nil:
		return Status{}
	case c.Dead:
		return Status{Lines: []string{"is dead"}}
	case a == nil:
		a = &agent{ID: who}
	}
	s := Status{Stuck: a.Stuck.stuck()}
	if a.Day.Timetable != "" {
		s.add("schedule %s: %s", a.Day.Timetable, describeEntry(p.tables[a.Day.Timetable], a.Day.Entry))
	}
	p.describeJobs(&s, a)
	if held := p.reservations.of(who); len(held) > 0 {
		s.add("holds %s", titles(p.w, held))
	}
	if a.BackOff > 0 {
		s.add("backs off, %s", ticksLeft(a.BackOff))
	}
	if f := a.LastFailure; f.Reason != "" {
		s.add("%s failed at %s: %s", f.Job, clockTime(f.At), f.Reason)
		if p.w.Prop(f.Target) != nil {
			s.Lines[len(s.Lines)-1] += " (" + title(p.w, f.Target) + ")"
		}
	}
	if s.Stuck {
		s.add("is stuck")
	}
	return s
}

func (s *Status) add(format string, args ...any) {
	s.Lines = append(s.Lines, fmt.Sprintf(format, args...))
}

func describeEntry(t Timetable, entry int) string {
	if entry == noEntry {
		return "no entry applies"
	}
	e := t[entry]
	text := "from " + clockTime(e.From)
	if e.At != "" {
		text += " at " + e.At
	}
	if e.Does != "" {
		text += ", " + e.Does
	}
	return text
}

func (p *Planner) describeJobs(s *Status, a *agent) {
	j := a.current()
	if j == nil {
		s.add("has no job")
		return
	}
	s.Destination, s.Going = destination(p.w, j)
	if t := a.awaited(); t != nil && t.Kind == Reserve {
		s.WaitsFor = []world.PropID{t.Target}
	}
	s.WaitsFor = p.waits.appendAwaited(s.WaitsFor, a)
	s.add("job %s, %s left", j.Name, counted(len(j.Tasks), "task"))
	switch {
	case j.Waiting && !j.Started && len(s.WaitsFor) > 0:
		s.add("waits for %s to join in, %s", titles(p.w, s.WaitsFor), ticksLeft(p.joints.find(j.Joint).Left))
	case j.Returning:
		s.add("goes back to %s", describeSpot(p.w, j.ReturnTo))
	case j.Started && len(j.Tasks) > 0:
		s.add("%s", p.describeTask(&j.Tasks[0], &j.Progress))
	}
	for _, later := range a.Jobs[1:] {
		if later.Started {
			s.add("then resumes %s", later.Name)
		} else {
			s.add("then %s", later.Name)
		}
	}
}

func (p *Planner) describeTask(t *Task, g *progress) string {
	what := describeSpot(p.w, t.Spot)
	if t.Target != world.NoProp {
		what = title(p.w, t.Target)
	}
	switch {
	case t.Kind == Go || t.Kind == Rest && !g.Posed:
		return "goes to " + what
	case t.Kind == Act && t.Target == world.NoProp:
		return t.verb() + ", " + ticksLeft(t.Ticks-g.Elapsed)
	case t.Kind == Act:
		return t.verb() + ", facing " + what + ", " + ticksLeft(t.Ticks-g.Elapsed)
	case t.Kind == Rest:
		return t.verb() + " on " + what + ", " + ticksLeft(t.Ticks-g.Elapsed)
	case t.Kind == Roam:
		return "strolls about " + what
	case t.Kind == Flee:
		return "flees from " + what
	case t.Kind == Signal:
		return "calls " + t.Call.Function
	case t.Kind == Release:
		return "releases " + what
	case t.Kind == Meet:
		return fmt.Sprintf("waits to meet %s for %q, %s", what, t.Name, ticksLeft(t.timeout()-g.Elapsed))
	}
	if holder := p.Reserver(t.Target); holder != world.NoProp {
		what += ", held by " + title(p.w, holder)
	}
	return "waits for " + what + ", " + ticksLeft(t.timeout()-g.Elapsed)
}

// destination returns where a job is taking its character, or false if nowhere.
func destination(w *world.World, j *job) (world.Spot, bool) {
	if !j.Started || len(j.Tasks) == 0 {
		return world.Spot{}, false
	}
	switch t := &j.Tasks[0]; {
	case j.Returning:
		return j.ReturnTo, true
	case j.Progress.Chosen:
		return j.Progress.Goal, true
	case t.Kind == Go && t.Target == world.NoProp:
		return t.Spot, true
	case (t.Kind == Go || t.Kind == Rest && !j.Progress.Posed) && w.Prop(t.Target) != nil:
		return w.Locate(t.Target), true
	}
	return world.Spot{}, false
}

func describeSpot(w *world.World, s world.Spot) string {
	return fmt.Sprintf("%d,%d in %s", s.Cell().X, s.Cell().Y, w.Defs.Maps[s.Level].ID)
}

// title returns what a sentence calls a prop.
func title(w *world.World, id world.PropID) string {
	switch prop, c := w.Prop(id), w.Character(id); {
	case prop == nil:
		return "something that has gone"
	case c != nil && c.Person != nil:
		return c.Name
	case c != nil:
		return "the " + c.Name
	case prop.Object != nil:
		return "the " + w.NameOf(id)
	default:
		return cmp.Or(prop.Name, "a mark")
	}
}

func titles(w *world.World, ids []world.PropID) string {
	all := make([]string, len(ids))
	for i, id := range ids {
		all[i] = title(w, id)
	}
	return strings.Join(all, " and ")
}

func ticksLeft(n int) string { return counted(n, "tick") + " left" }

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func clockTime(t world.Time) string {
	hour, minute := t.HourMinute()
	return fmt.Sprintf("%02d:%02d", hour, minute)
}
