package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

const (
	replanInterval = 8 // ticks between searches for a target that moves
	maxStalls      = 4 // routes in a row that end where they began
	maxWays        = 64
	longestTrip    = int(6 * world.Hour)

	// exitRange is how far from where a way leads someone may come out.
	exitRange = 5 * int(world.CellSize)
)

// goal is within reach of a prop, or else of a spot. A reach of 0 is onto it.
type goal struct {
	target world.PropID
	spot   world.Spot
	reach  world.Unit
}

// trip is the state of a walk, which may take many routes.
type trip struct {
	Routed  bool       `json:"routed,omitzero"`
	ByWay   bool       `json:"by_way,omitzero"` // the route ends at a way, not at the goal
	From    world.Spot `json:"from,omitzero"`   // where the route began
	Aim     world.Spot `json:"aim,omitzero"`    // where the goal was then
	Age     int        `json:"age,omitzero"`    // of the route
	Stalls  int        `json:"stalls,omitzero"`
	Ways    int        `json:"ways,omitzero"`
	Elapsed int        `json:"elapsed,omitzero"`
}

// travel takes a character one tick toward a goal. Only the world's routes ever move it.
func (p *performer) travel(a *agent, t *trip, g goal) Reason {
	if g.target != world.NoProp {
		if g.target = p.w.Outermost(g.target); g.target == a.ID {
			return done
		}
		g.spot = p.w.Locate(g.target)
		if _, character := g.target.Actor(); character {
			g.reach = max(g.reach, world.Reach)
		}
	}
	here := a.spot(p.w)
	walking := t.Routed && p.w.Walking(a.actor())
	if p.arrived(a, t, g, here, walking) {
		return done
	}
	if t.Elapsed++; t.Elapsed > longestTrip {
		return TimedOut
	}
	t.Age++
	stalled := t.Routed && !walking && here == t.From
	if (walking || stalled) && t.Age < replanInterval || walking && !t.outdated(here, g.spot) || !p.budget.spend(a, &p.budget.searches) {
		return running
	}
	if t.Stalls++; !stalled {
		t.Stalls = 0
	}
	if t.Stalls >= maxStalls {
		return Blocked
	}
	return p.route(a, t, g)
}

// arrived knows the plain cases. In the rest, such as a goal that someone stands on, the next route is empty.
func (p *performer) arrived(a *agent, t *trip, g goal, here world.Spot, walking bool) bool {
	_, chasing := g.target.Actor()
	switch {
	case walking && (!chasing || p.w.Crowding(a.ID)):
		return false
	case t.Routed && !t.ByWay && !chasing && p.cameThrough(g.spot, here):
		return true
	case here.Level != g.spot.Level:
		return false
	case g.target != world.NoProp:
		return p.w.Within(a.ID, g.target, g.reach)
	}
	// Only a route can tell that no wall is between.
	return here.Cell() == g.spot.Cell() || t.Routed && !t.ByWay && here.Distance(g.spot.Pos) <= int(g.reach)
}

// cameThrough reports whether a goal is in a way, and here is where that leads.
func (p *performer) cameThrough(goal, here world.Spot) bool {
	way := p.w.WayAt(goal.Level, goal.Cell())
	if way == nil {
		return false
	}
	exit := p.w.Locate(p.w.Named(way.Egg.To))
	return exit.Level == here.Level && exit.Distance(here.Pos) <= exitRange
}

// outdated reports whether the goal has moved enough, for its distance, to need a new route.
func (t *trip) outdated(here, goal world.Spot) bool {
	if goal == t.Aim {
		return false
	}
	return goal.Level != t.Aim.Level || !t.ByWay && goal.Distance(t.Aim.Pos) > max(int(world.CellSize), here.Distance(goal.Pos)/4)
}

// route starts a character toward the goal or, failing that, toward the first of a chain of ways.
func (p *performer) route(a *agent, t *trip, g goal) Reason {
	p.w.Dismount(a.ID)
	here := a.spot(p.w)
	direct := here.Level == g.spot.Level && p.routeDirectly(a, g)
	if !direct {
		if t.Ways++; t.Ways > maxWays {
			return Blocked
		}
		if way := p.router.firstWay(a.ID, here, g); way == world.NoProp || !p.w.RouteTo(a.ID, way, 0) {
			return NoWay
		}
	}
	t.Routed, t.ByWay, t.From, t.Aim, t.Age = true, !direct, here, g.spot, 0
	if direct && !p.w.Walking(a.actor()) {
		return done
	}
	return running
}

func (p *performer) routeDirectly(a *agent, g goal) bool {
	if g.target == world.NoProp {
		return p.w.Route(a.ID, g.spot.Pos, g.reach)
	}
	return p.w.RouteTo(a.ID, g.target, g.reach)
}
