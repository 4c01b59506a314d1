package world

import "github.com/sapper-engine/sapper/engine/sim/path"

const (
	// A walker plans again for someone in its path at most maxDetours times, and
	// not within detourDelay ticks of the last. Otherwise it squeezes past.
	maxDetours  = 12
	detourDelay = 24

	// walkSearchLimit bounds the work of one WalkTo: all of a 512x512 map.
	walkSearchLimit = 1 << 18
	// An actor does not turn for a leg this short in the middle of a route.
	shortestTurningLeg = int64(CellSize / 4)
)

// route is a chain of straight legs, each clear of walls.
type route struct {
	points []path.Point // empty when there is no route
	routeState
}

// routeState is the part of a route that a snapshot holds as it is.
type routeState struct {
	Leg    int   `json:"leg,omitempty"`    // the actor is between points[Leg] and points[Leg+1]
	Walked int64 `json:"walked,omitempty"` // along that leg

	// Only a character's has these.
	order
	Way        PropID `json:"way,omitempty"`     // to take on entering it
	Crowded    bool   `json:"crowded,omitempty"` // it was planned to end where someone may stand
	Detours    int    `json:"detours,omitempty"`
	Closest    Unit   `json:"closest,omitempty"` // that it has come to its next turn while hindered; 0 if it has not been
	DetourWait int    `json:"calm,omitempty"`    // ticks until it may make another
}

// order is what a character was told, kept so that it can plan again on the way.
type order struct {
	Target PropID      `json:"target,omitempty"` // or else Goal
	Goal   PosSnapshot `json:"goal,omitzero"`
	Reach  Unit        `json:"reach,omitempty"`
}

func (r *route) active() bool { return len(r.points) > 0 }

func (r *route) cancel() { *r = route{points: r.points[:0]} }

func (r *route) start(points []path.Point) { *r = route{points: append(r.points[:0], points...)} }

// routeEnd returns where the actor will stop.
func (a *Actor) routeEnd() Pos {
	if !a.route.active() {
		return a.Pos
	}
	return a.Pos.movedTo(a.route.points[len(a.route.points)-1])
}

// WalkTo sends an actor to goal, or to the nearest place it can reach, replacing
// its last order. It reports whether the actor has anywhere to go. Routes go
// round walls, and always end, whoever is in the way. A character's also
// know doors and people, as those of Route do.
func (m *Movement) WalkTo(id ActorID, goal Pos) bool {
	a := &m.actors.Actors[id]
	if a.self != NoProp {
		return m.giveOrder(a.self, order{Goal: goal.Snapshot(), Reach: anyReach}) && a.route.active()
	}
	m.actors.Stop(id)
	if a.Speed <= 0 {
		return false
	}
	a.route.start(m.router.planOnGrid(a, goal, walkSearchLimit))
	return a.route.active()
}

// Route sends a character to goal on its own level, or to the nearest place that
// is within reach of goal with no wall between. It passes the doors that it can
// open, goes round those who stand where there is room, and stops beside a place
// where someone stands, even if that is out of reach.
//
// If there is no such route, the character stops and Route reports false. If it is
// there already, Route reports true and it is not Walking. With a reach of 0, a
// goal in a way's area takes it through the way.
func (m *Movement) Route(who PropID, goal Pos, reach Unit) bool {
	return m.giveOrder(who, order{Goal: goal.Snapshot(), Reach: max(reach, 0)})
}

// RouteTo is Route to the nearest place from which Within holds for target.
// With a reach of 0, a target that is a way takes the character through it.
func (m *Movement) RouteTo(who, target PropID, reach Unit) bool {
	if m.actors.Living(who) == nil {
		return false
	}
	if p := m.props.Prop(target); p == nil || !p.isWay() && m.actors.Within(who, target, reach) {
		m.actors.Stop(who.actor())
		return p != nil
	}
	return m.giveOrder(who, order{Target: target, Reach: max(reach, 0)})
}

func (m *Movement) giveOrder(who PropID, o order) bool {
	if m.actors.Living(who) == nil {
		return false
	}
	m.actors.Stop(who.actor())
	a := m.actors.body(who)
	a.orderHeld = true
	return a.Speed > 0 && m.startRoute(a, o)
}

// startRoute starts a character on a route. If there is none, it changes nothing.
func (m *Movement) startRoute(a *Actor, o order) bool {
	s := m.router.beginSearch(a.self, m.actors.standingSpot(m.actors.Character(a.self)), o)
	if s == nil || !s.search() {
		return false
	}
	points := s.waypoints()
	m.actors.Dismount(a.self)
	if a.route.cancel(); points[0] != points[len(points)-1] || s.way != NoProp {
		a.route.start(points)
		a.route.order, a.route.Way, a.route.Crowded = o, s.way, s.crowded
	}
	return true
}

// lookAhead plans again if someone has stopped just ahead of a routed character, or where it means to stop.
func (m *Movement) lookAhead(a *Actor) {
	r := &a.route
	r.DetourWait = max(r.DetourWait-1, 0)
	if a.self == NoProp || r.Detours >= maxDetours {
		return
	}
	ahead := a.Pos.movedTo(r.points[r.Leg+1])
	if leg := ahead.minus(a.Pos); !leg.shorterThan(int64(CellSize)) {
		longer := max(leg.x, -leg.x, leg.y, -leg.y)
		ahead = a.Pos.plus(vector{leg.x * int64(CellSize) / longer, leg.y * int64(CellSize) / longer})
	}
	c := ahead.Cell()
	matters := r.DetourWait == 0 && c != a.Pos.Cell()
	if c == a.routeEnd().Cell() {
		matters = !r.Crowded
	}
	if matters && m.actors.stoodOn(m.levels.level(a.Level), c, a) && m.router.hasTime() {
		detours := r.Detours + 1
		if m.startRoute(a, r.order); r.active() {
			r.Detours, r.DetourWait = detours, detourDelay
		}
	}
}

// follow walks one tick of a's route. Positions are measured from the start of
// the leg, so rounding never builds up and pushes the actor into a wall.
func (m *Movement) follow(a *Actor) {
	r := &a.route
	r.Walked += int64(a.Speed)
	for ; r.Leg+1 < len(r.points); r.Leg++ {
		from, to := a.Pos.movedTo(r.points[r.Leg]), a.Pos.movedTo(r.points[r.Leg+1])
		leg := to.minus(from)
		length := leg.length()
		if length >= shortestTurningLeg || len(r.points) == 2 {
			a.Facing = a.Facing.turnedToward(leg)
		}
		if r.Walked < length {
			to = from.plus(vector{leg.x * r.Walked / length, leg.y * r.Walked / length})
		}
		if !m.mayStep(a, to) {
			break // blocked since the route was planned
		}
		a.Pos = to
		if r.Walked < length {
			return
		}
		r.Walked, r.Closest = r.Walked-length, 0
	}
	r.cancel()
}

// mayStep reports whether a routed actor can move to p, and opens the doors that it must.
func (m *Movement) mayStep(a *Actor, p Pos) bool {
	l := m.levels.level(a.Level)
	if c := p.Cell(); c != a.Pos.Cell() && a.self != NoProp && l.has(c, hasDoor) && !m.doors.mayPass(l, c, a.self) {
		return false
	}
	for !l.grid.fits(p) {
		if a.self == NoProp || !l.routeGrid.Fits(p.point(), bodyRadius) || !m.doors.openDoor(a, p) {
			return false
		}
	}
	return true
}
