package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

// strollTries is how many cells a Roam tries before it settles for staying put.
const strollTries = 8

var compass = [8]world.Cell{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}}

// wander runs a Roam or a Flee: it chooses a goal, and goes as far toward it as it can.
func (p *Planner) wander(a *agent, g *progress, t *Task) Reason {
	about := t.Spot
	if t.Target != world.NoProp {
		about = p.w.Locate(t.Target)
	}
	if !g.Chosen {
		cells := int((t.Range + world.CellSize - 1) / world.CellSize)
		if t.Kind == Roam {
			g.Goal, g.Chosen = p.chooseStroll(a, about, cells)
		} else {
			g.Goal, g.Chosen = p.chooseRefuge(a, about, cells)
		}
	}
	if !g.Chosen {
		return done
	}
	outcome := p.travel(a, &g.Trip, goal{spot: g.Goal})
	if outcome != underWay && p.where(a).Level == g.Goal.Level {
		return done
	}
	return outcome
}

func (p *Planner) chooseStroll(a *agent, about world.Spot, radius int) (world.Spot, bool) {
	here, centre := p.where(a), about.Cell()
	for range strollTries {
		c := world.Cell{X: centre.X + p.w.Random(2*radius+1) - radius, Y: centre.Y + p.w.Random(2*radius+1) - radius}
		to := world.Spot{Level: about.Level, Pos: c.Centre()}
		if !p.canLinger(to) {
			continue
		}
		if here.Level == to.Level && c != here.Cell() && p.w.Reaches(a.ID, here, to.Pos) ||
			here.Level != to.Level && p.leadsUpTo(a.ID, to, goal{spot: about, reach: world.Reach}) {
			return to, true
		}
	}
	return about, here.Level != about.Level
}

// chooseRefuge looks along the compass for the cell that gains most on a threat, up to some cells.
func (p *Planner) chooseRefuge(a *agent, threat world.Spot, cells int) (best world.Spot, found bool) {
	here := p.where(a)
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
			if away > furthest && to.Distance(here.Pos) <= (cells+1)*int(world.CellSize) && p.canLinger(to) && p.w.Reaches(a.ID, here, to.Pos) {
				best, furthest, found = to, away, true
			}
		}
	}
	return best, found
}

// canLinger reports whether a walk can end at a spot without taking a way.
func (p *Planner) canLinger(s world.Spot) bool {
	return !p.w.GridOf(s.Level).Blocked(s.Cell()) && p.wayAt(s) == nil
}
