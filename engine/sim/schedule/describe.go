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
	Holds       []world.PropID // what it has reserved
	Destination world.Spot     // if Going
	Going       bool
	Stuck       bool
}

var actionVerbs = [...]string{
	world.Stand: "waits", world.Walk: "waits", world.Attack: "attacks", world.Shoot: "shoots", world.Cast: "casts",
	world.Hurt: "flinches", world.Die: "lies", world.Sit: "sits", world.Work: "works",
}

// Describe returns a character's timetable entry, job and task, what it holds, and its last failure. It changes nothing.
func (p *Planner) Describe(who world.PropID) Status {
	c, a := p.w.Character(who), p.living(who)
	switch {
	case c == nil:
		return Status{}
	case c.Dead:
		return Status{Lines: []string{"is dead"}}
	case a == nil:
		a = &agent{ID: who}
	}
	s := Status{Stuck: a.Watch.stuck()}
	if a.Day.Timetable != "" {
		s.add("schedule %s: %s", a.Day.Timetable, p.describeEntry(a.Day))
	}
	p.describeJobs(&s, a)
	for _, h := range p.holds {
		if h.Who == who && (len(s.Holds) == 0 || s.Holds[len(s.Holds)-1] != h.Prop) {
			s.Holds = append(s.Holds, h.Prop)
		}
	}
	if len(s.Holds) > 0 {
		s.add("holds %s", p.titles(s.Holds))
	}
	if a.BackOff > 0 {
		s.add("backs off, %s", ticksLeft(a.BackOff))
	}
	if f := a.LastFailure; f.Reason != "" {
		s.add("%s failed at %s: %s", f.Job, clockTime(f.At), f.Reason)
		if p.w.Prop(f.Target) != nil {
			s.Lines[len(s.Lines)-1] += " (" + p.title(f.Target) + ")"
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

func (p *Planner) describeEntry(d day) string {
	if d.Entry == noEntry {
		return "no entry applies"
	}
	e := p.tables[d.Timetable][d.Entry]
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
	j := a.present()
	if j == nil {
		s.add("has no job")
		return
	}
	s.Destination, s.Going = p.destination(j)
	s.WaitsFor = p.appendAwaited(nil, a)
	s.add("job %s, %s left", j.Name, counted(len(j.Tasks), "task"))
	switch {
	case j.Waiting && !j.Started && len(s.WaitsFor) > 0:
		s.add("waits for %s to join in, %s", p.titles(s.WaitsFor), ticksLeft(p.joints[p.pending(j.Joint)].Left))
	case j.Returning:
		s.add("goes back to %s", p.describeSpot(j.Post))
	case j.Started && len(j.Tasks) > 0:
		s.add("%s", p.describeTask(&j.Tasks[0], &j.Progress))
	}
	if t := a.awaited(); t != nil && t.Kind == Reserve {
		s.WaitsFor = append([]world.PropID{t.Target}, s.WaitsFor...)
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
	what := p.describeSpot(t.Spot)
	if t.Target != world.NoProp {
		what = p.title(t.Target)
	}
	switch {
	case t.Kind == Go || t.Kind == Rest && !g.Posed:
		return "goes to " + what
	case t.Kind == Act && t.Target == world.NoProp:
		return actionVerbs[t.Action] + ", " + ticksLeft(t.Ticks-g.Elapsed)
	case t.Kind == Act:
		return actionVerbs[t.Action] + ", facing " + what + ", " + ticksLeft(t.Ticks-g.Elapsed)
	case t.Kind == Rest:
		return actionVerbs[t.Action] + " on " + what + ", " + ticksLeft(t.Ticks-g.Elapsed)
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
		what += ", held by " + p.title(holder)
	}
	return "waits for " + what + ", " + ticksLeft(t.timeout()-g.Elapsed)
}

// destination returns where a job is taking its character, or false if nowhere.
func (p *Planner) destination(j *job) (world.Spot, bool) {
	if !j.Started || len(j.Tasks) == 0 {
		return world.Spot{}, false
	}
	switch t := &j.Tasks[0]; {
	case j.Returning:
		return j.Post, true
	case j.Progress.Chosen:
		return j.Progress.Goal, true
	case t.Kind == Go && t.Target == world.NoProp:
		return t.Spot, true
	case (t.Kind == Go || t.Kind == Rest && !j.Progress.Posed) && p.w.Prop(t.Target) != nil:
		return p.w.Locate(t.Target), true
	}
	return world.Spot{}, false
}

func (p *Planner) describeSpot(s world.Spot) string {
	return fmt.Sprintf("%d,%d in %s", s.Cell().X, s.Cell().Y, p.w.Defs.Maps[s.Level].ID)
}

// name returns a character's name, without allocating.
func (p *Planner) name(who world.PropID) string { return p.w.Character(who).Name }

// title returns what a sentence calls a prop.
func (p *Planner) title(id world.PropID) string {
	switch prop, c := p.w.Prop(id), p.w.Character(id); {
	case prop == nil:
		return "something that has gone"
	case c != nil && c.Person != nil:
		return c.Name
	case c != nil:
		return "the " + c.Name
	case prop.Object != nil:
		return "the " + prop.Object.Name
	default:
		return cmp.Or(prop.Name, "a mark")
	}
}

func (p *Planner) titles(ids []world.PropID) string {
	all := make([]string, len(ids))
	for i, id := range ids {
		all[i] = p.title(id)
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
