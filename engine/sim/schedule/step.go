package schedule

import (
	"cmp"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// An outcome is how a task stands after a turn: one of these, or the reason that it failed.
const (
	running Reason = ""
	done    Reason = "done"
)

// step advances a character by one task, and reports whether it can do more in this tick.
func (p *Planner) step(a *agent) bool {
	j := a.current()
	switch {
	case p.budget.overworked(a):
		return false
	case j == nil:
		return p.followTimetable(a)
	case !j.Started:
		return p.start(a, j)
	case len(j.Tasks) == 0:
		p.finish(a)
		return true
	}
	var outcome Reason
	switch t := &j.Tasks[0]; {
	case t.Target != world.NoProp && t.Kind != Release && p.w.Prop(t.Target) == nil:
		outcome = Gone
	case j.Returning:
		if outcome = p.performer.travel(a, &j.Progress.Trip, goal{spot: j.ReturnTo, reach: world.CellSize / 2}); outcome == done {
			p.performer.halt(a)
			j.Returning = false
			return true
		}
	case t.Kind == Signal:
		return p.signal(a, t.Call)
	default:
		j.Progress.Begun = true
		outcome = p.run(a, j, t)
	}
	switch outcome {
	case running:
		if t := &j.Tasks[0]; !j.Returning && (t.Kind == Reserve || t.Kind == Meet) {
			p.beginWaiting(a)
		}
	case done:
		p.advance(a)
	default:
		p.fail(a, 0, outcome)
	}
	return outcome == done
}

func (p *Planner) start(a *agent, j *job) bool {
	switch {
	case a.BackOff > 0 && !j.Urgent:
		return false
	case j.Joint != 0:
		return p.startJoint(a, j.Joint)
	}
	j.Started = true
	return true
}

// advance drops the current task as done.
func (p *Planner) advance(a *agent) {
	p.performer.halt(a)
	j := a.current()
	j.Tasks, j.Progress = j.Tasks[1:], progress{}
	p.monitor.stats.TasksDone++
	a.Stuck.taskDone()
}

// signal counts its task as done before the call, so that the function finds the job ready to change.
func (p *Planner) signal(a *agent, call world.Call) bool {
	if !p.budget.spend(a, &p.budget.calls) {
		return false
	}
	p.advance(a)
	p.call(call, a.ID)
	return true
}

func (p *Planner) run(a *agent, j *job, t *Task) Reason {
	switch t.Kind {
	case Go:
		return p.performer.travel(a, &j.Progress.Trip, goal{target: t.Target, spot: t.Spot, reach: t.Range})
	case Act:
		return p.performer.act(a, &j.Progress, t)
	case Rest:
		return p.performer.rest(a, &j.Progress, t)
	case Roam, Flee:
		return p.performer.wander(a, &j.Progress, t)
	case Reserve:
		if j.Progress.Ticket == 0 {
			j.Progress.Ticket = p.nextSerial()
		}
		return p.reservations.reserve(a, j, t)
	case Release:
		p.reservations.release(func(h reservation) bool { return h.Prop == t.Target && h.Job == j.ID })
		return done
	default:
		return p.meet(a, j, t)
	}
}

// meet ends both characters' tasks when the second of them comes to it.
func (p *Planner) meet(a *agent, j *job, t *Task) Reason {
	if p.w.Living(t.Target) == nil {
		return Gone
	}
	if other := p.agents.recorded(t.Target); other != nil && other != a {
		if theirs := other.awaited(); theirs != nil && theirs.Kind == Meet && theirs.Target == a.ID && theirs.Name == t.Name {
			p.advance(other)
			return done
		}
	}
	return j.Progress.wait(t)
}

func (g *progress) wait(t *Task) Reason {
	if g.Elapsed >= t.timeout() {
		return TimedOut
	}
	g.Elapsed++
	return running
}

func (t *Task) timeout() int { return cmp.Or(t.Ticks, DefaultTimeout) }
