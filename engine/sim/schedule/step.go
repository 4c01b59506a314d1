package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

// An outcome is how a task stands after a turn: one of these, or the reason that it failed.
const (
	underWay Reason = ""
	done     Reason = "done"
)

// step advances a character by one task, and reports whether it can do more in this tick.
func (p *Planner) step(a *agent) bool {
	j := a.present()
	switch {
	case p.overworked(a):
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
		if outcome = p.travel(a, &j.Progress.Trip, goal{spot: j.Post, reach: world.CellSize / 2}); outcome == done {
			p.halt(a)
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
	case underWay:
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

// advance drops the present task as done.
func (p *Planner) advance(a *agent) {
	p.halt(a)
	j := a.present()
	j.Tasks, j.Progress = j.Tasks[1:], progress{}
	p.stats.TasksDone++
	a.Watch.taskDone()
}

// signal counts its task as done before the call, so that the function finds the job ready to change.
func (p *Planner) signal(a *agent, call world.Call) bool {
	if !p.spend(a, &p.calls) {
		return false
	}
	p.advance(a)
	p.caller.Call(call, a.ID)
	return true
}

func (p *Planner) run(a *agent, j *job, t *Task) Reason {
	switch t.Kind {
	case Go:
		return p.travel(a, &j.Progress.Trip, goal{target: t.Target, spot: t.Spot, reach: t.Range})
	case Act:
		return p.act(a, &j.Progress, t)
	case Rest:
		return p.rest(a, &j.Progress, t)
	case Roam, Flee:
		return p.wander(a, &j.Progress, t)
	case Reserve:
		return p.reserve(a, j, t)
	case Release:
		p.release(t.Target, j.ID)
		return done
	default:
		return p.meet(a, j, t)
	}
}

func (p *Planner) act(a *agent, g *progress, t *Task) Reason {
	if !g.Posed && t.Target != world.NoProp {
		p.face(a, p.w.Locate(t.Target))
	} else if !g.Posed && t.Faces {
		p.face(a, t.Spot)
	}
	return p.pose(a, g, t)
}

func (p *Planner) face(a *agent, toward world.Spot) {
	if here := p.where(a); here.Level == toward.Level && here.Pos != toward.Pos {
		p.w.Face(a.actor(), toward.Pos)
	}
}

func (p *Planner) rest(a *agent, g *progress, t *Task) Reason {
	if p.w.Character(a.ID).On != t.Target {
		g.Posed = false
		if outcome := p.travel(a, &g.Trip, goal{target: t.Target, reach: world.Reach}); outcome != done {
			return outcome
		}
		p.halt(a)
		if p.occupied(t.Target) || p.w.Mount(a.ID, t.Target) != nil {
			return Taken
		}
	}
	outcome := p.pose(a, g, t)
	g.Posed = true // even for no ticks, so that it gets off again
	return outcome
}

// occupied saves Mount from allocating an error in the usual case.
func (p *Planner) occupied(seat world.PropID) bool {
	for i := range p.slots() {
		if c := p.w.Character(p.agents[i].ID); c != nil && c.On == seat {
			return true
		}
	}
	return false
}

// pose plays a task's action, and takes it up again after a flinch or the like.
func (p *Planner) pose(a *agent, g *progress, t *Task) Reason {
	if g.Elapsed >= t.Ticks {
		return done
	}
	if t.Action > world.Walk && (!g.Posed || p.w.Actors[a.actor()].Action == world.Stand) {
		// The extra tick keeps a frame of standing from showing between two tasks.
		p.w.Perform(a.actor(), t.Action, t.Ticks-g.Elapsed+1)
	}
	g.Posed = true
	g.Elapsed++
	return underWay
}
