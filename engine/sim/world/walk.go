package world

const (
	// A walker plans again for someone in its path at most maxDetours times, and
	// not within detourDelay ticks of the last. Otherwise it squeezes past.
	maxDetours  = 12
	detourDelay = 24
)

// Route sends a character to goal on its own level, or to the nearest place that
// is within reach of goal with no wall between. It passes the doors that it can
// open, goes round those who stand where there is room, and stops beside a place
// where someone stands, even if that is out of reach.
//
// If there is no such route, the character stops and Route reports false. If it is
// there already, Route reports true and it is not Walking. With a reach of 0, a
// goal in a way's area takes it through the way.
func (w *World) Route(who PropID, goal Pos, reach Unit) bool {
	return w.command(who, order{goal: goal, reach: max(reach, 0)})
}

// RouteTo is Route to the nearest place from which Within holds for target.
// With a reach of 0, a target that is a way takes the character through it.
func (w *World) RouteTo(who, target PropID, reach Unit) bool {
	if w.living(who) == nil {
		return false
	}
	if p := w.Prop(target); p == nil || !p.isWay() && w.Within(who, target, reach) {
		actor, _ := who.Actor()
		w.Stop(actor)
		return p != nil
	}
	return w.command(who, order{target: target, reach: max(reach, 0)})
}

// Reaches reports whether a character could walk from a spot to goal on the same level. It makes no search.
func (w *World) Reaches(who PropID, from Spot, goal Pos) bool {
	return w.prepare(who, from, order{goal: goal}) != nil
}

// WalkLength returns how many steps Route would take from a spot on any level. It moves nobody.
func (w *World) WalkLength(who PropID, from Spot, goal Pos, reach Unit) (cells int, ok bool) {
	return w.measure(who, from, order{goal: goal, reach: max(reach, 0)})
}

// WalkLengthTo is WalkLength for RouteTo.
func (w *World) WalkLengthTo(who PropID, from Spot, target PropID, reach Unit) (cells int, ok bool) {
	if target == NoProp {
		return 0, false
	}
	return w.measure(who, from, order{target: target, reach: max(reach, 0)})
}

func (w *World) measure(who PropID, from Spot, o order) (int, bool) {
	if j := w.prepare(who, from, o); j == nil || !j.search() {
		return 0, false
	}
	return len(w.cells) - 1, true
}

func (w *World) command(who PropID, o order) bool {
	if w.living(who) == nil {
		return false
	}
	actor, _ := who.Actor()
	w.Stop(actor)
	a := &w.Actors[actor]
	a.insists = true
	return a.Speed > 0 && w.setOut(a, o)
}

// setOut starts a character on a route. If there is none, it changes nothing.
func (w *World) setOut(a *Actor, o order) bool {
	j := w.prepare(a.self, w.footing(w.Character(a.self)), o)
	if j == nil || !j.search() {
		return false
	}
	points := j.points()
	w.Dismount(a.self)
	if a.route.cancel(); points[0] != points[len(points)-1] || j.way != NoProp {
		a.route.start(points)
		a.route.order, a.route.way, a.route.crowded = o, j.way, j.crowded
	}
	return true
}

// lookAhead plans again if someone has stopped just ahead of a routed character, or where it means to stop.
func (w *World) lookAhead(a *Actor) {
	r := &a.route
	r.calm = max(r.calm-1, 0)
	if a.self == NoProp || r.detours >= maxDetours {
		return
	}
	ahead := a.Pos.movedTo(r.points[r.leg+1])
	if leg := ahead.minus(a.Pos); !leg.shorterThan(int64(CellSize)) {
		longer := max(leg.x, -leg.x, leg.y, -leg.y)
		ahead = a.Pos.plus(vector{leg.x * int64(CellSize) / longer, leg.y * int64(CellSize) / longer})
	}
	c := ahead.Cell()
	matters := r.calm == 0 && c != a.Pos.Cell()
	if c == a.Pos.movedTo(r.points[len(r.points)-1]).Cell() {
		matters = !r.crowded
	}
	if matters && w.stoodOn(&w.levels[a.Level], c, a) && w.Work()-w.began < MaxTickWork {
		detours := r.detours + 1
		if w.setOut(a, r.order); r.active() {
			r.detours, r.calm = detours, detourDelay
		}
	}
}

// mayStep reports whether a routed actor can move to p, and opens the doors that it must.
func (w *World) mayStep(a *Actor, p Pos) bool {
	l := &w.levels[a.Level]
	if c := p.Cell(); c != a.Pos.Cell() && a.self != NoProp && l.has(c, hasDoor) && !w.admits(l, c, a.self) {
		return false
	}
	for !l.grid.fits(p) {
		if a.self == NoProp || !l.plan.Fits(p.point(), bodyRadius) || !w.openDoor(a, p) {
			return false
		}
	}
	return true
}
