package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

// performer runs the tasks that move or pose a character's body. Their state is in the job's progress.
type performer struct {
	w      *world.World
	budget *budget
	router levelRouter
}

func (p *performer) act(a *agent, g *progress, t *Task) Reason {
	if !g.Posed && (t.Target != world.NoProp || t.Faces) && p.placeOf(t).Level == a.spot(p.w).Level {
		p.w.Face(a.actor(), p.placeOf(t).Pos)
	}
	return p.pose(a, g, t)
}

// placeOf returns where a task's Target is, or else its Spot.
func (p *performer) placeOf(t *Task) world.Spot {
	if t.Target == world.NoProp {
		return t.Spot
	}
	return p.w.Locate(t.Target)
}

func (p *performer) rest(a *agent, g *progress, t *Task) Reason {
	if p.w.Character(a.ID).On != t.Target {
		g.Posed = false
		if outcome := p.travel(a, &g.Trip, goal{target: t.Target, reach: world.Reach}); outcome != done {
			return outcome
		}
		p.halt(a)
		if p.w.Mount(a.ID, t.Target) != nil {
			return Taken
		}
	}
	outcome := p.pose(a, g, t)
	g.Posed = true // even for no ticks, so that it gets off again
	return outcome
}

// pose plays a task's action, and takes it up again after a flinch or the like.
func (p *performer) pose(a *agent, g *progress, t *Task) Reason {
	if g.Elapsed >= t.Ticks {
		return done
	}
	action := t.action(p.w.Defs)
	if action > world.Walk && (!g.Posed || p.w.Actors[a.actor()].Action == world.Stand) {
		// The extra tick keeps a frame of standing from showing between two tasks.
		p.w.Perform(a.actor(), action, t.Ticks-g.Elapsed+1)
	}
	g.Posed = true
	g.Elapsed++
	return running
}

// halt undoes what the current task has the body doing, and leaves alone what a script has.
func (p *performer) halt(a *agent) {
	j := a.current()
	if c := p.w.Living(a.ID); c != nil {
		if j.Progress.Trip.Routed && p.w.Walking(a.actor()) {
			p.w.Stop(a.actor())
		}
		if j.Progress.Posed {
			t := &j.Tasks[0]
			if t.Kind == Rest && c.On == t.Target {
				p.w.Dismount(a.ID)
			}
			if action := t.action(p.w.Defs); action != world.Stand && p.w.Actors[a.actor()].Action == action {
				p.w.Perform(a.actor(), world.Stand, 0)
			}
		}
	}
	j.Waiting, j.Progress.Posed, j.Progress.Trip = false, false, trip{}
}

// strollTries is how many cells a Roam tries before it settles for staying put.
const strollTries = 8

var compass = [8]world.Cell{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}}

// wander runs a Roam or a Flee: it chooses a goal, and goes as far toward it as it can.
func (p *performer) wander(a *agent, g *progress, t *Task) Reason {
	if !g.Chosen {
		cells := int((t.Range + world.CellSize - 1) / world.CellSize)
		if t.Kind == Roam {
			g.Goal, g.Chosen = p.chooseRoamGoal(a, p.placeOf(t), cells)
		} else {
			g.Goal, g.Chosen = p.chooseFleeGoal(a, p.placeOf(t), cells)
		}
	}
	if !g.Chosen {
		return done
	}
	outcome := p.travel(a, &g.Trip, goal{spot: g.Goal})
	if outcome != running && a.spot(p.w).Level == g.Goal.Level {
		return done
	}
	return outcome
}

func (p *performer) chooseRoamGoal(a *agent, about world.Spot, radius int) (world.Spot, bool) {
	here, centre := a.spot(p.w), about.Cell()
	for range strollTries {
		c := world.Cell{X: centre.X + p.w.Random(2*radius+1) - radius, Y: centre.Y + p.w.Random(2*radius+1) - radius}
		to := world.Spot{Level: about.Level, Pos: c.Centre()}
		if !p.canStopAt(to) {
			continue
		}
		if here.Level == to.Level && c != here.Cell() && p.w.Reaches(a.ID, here, to.Pos) ||
			here.Level != to.Level && p.router.canApproach(a.ID, to, goal{spot: about, reach: world.Reach}) {
			return to, true
		}
	}
	return about, here.Level != about.Level
}

// chooseFleeGoal looks along the compass for the cell that gains most on a threat, up to some cells.
func (p *performer) chooseFleeGoal(a *agent, threat world.Spot, cells int) (best world.Spot, found bool) {
	here := a.spot(p.w)
	if here.Level != threat.Level {
		return best, false
	}
	width, height := p.w.GridOf(here.Level).Size()
	from, furthest := here.Cell(), here.Distance(threat.Pos)
	for _, step := range compass {
		if step.X*int(here.X-threat.X)+step.Y*int(here.Y-threat.Y) < 0 {
			continue // that is past the threat
		}
		for n := min(cells, max(width, height)); n > 0; n -= 1 + n/8 {
			to := world.Spot{Level: here.Level, Pos: world.Cell{X: from.X + n*step.X, Y: from.Y + n*step.Y}.Centre()}
			away := to.Distance(threat.Pos)
			if away > furthest && to.Distance(here.Pos) <= (cells+1)*int(world.CellSize) && p.canStopAt(to) && p.w.Reaches(a.ID, here, to.Pos) {
				best, furthest, found = to, away, true
			}
		}
	}
	return best, found
}

// canStopAt reports whether a walk can end at a spot without taking a way.
func (p *performer) canStopAt(s world.Spot) bool {
	return !p.w.GridOf(s.Level).Blocked(s.Cell()) && p.w.WayAt(s.Level, s.Cell()) == nil
}
