package world

// Where Defs.Collide is set, characters who follow routes keep apart. One that is hindered
// steps round the other, who makes room if there is none. If it still gets no further, it
// changes places with a friend, and gives up before an enemy.

const (
	// Walkers begin to step round each other at roomyGap. They come no nearer than tightGap, at which two can pass in a doorway.
	roomyGap = 3 * bodyRadius
	tightGap = personalSpace - 8

	// meleeRange is how near its target an attacker stays behind others, and does not change places with them.
	meleeRange = 3 * CellSize
	// retreatTicks is how long a walker waits for another to pass, before it steps back to let them.
	retreatTicks = 2
	// leastProgress is how much nearer to its next turn a hindered walker must have come, or else it is jammed.
	leastProgress = 4
)

// The steps that a hindered walker tries, in 256ths of its speed ahead and aside.
var (
	swerves  = []vector{{241, 88}, {196, 165}, {128, 222}}
	shuffles = []vector{{66, 247}, {0, 256}, {128, 0}, {64, 0}}
	retreats = []vector{{-88, 241}, {-181, 181}, {-241, 88}}
)

// nudge is a step that someone who stands is asked to take, to let a walker by.
type nudge struct {
	who  *Actor
	step vector
}

// walk takes an actor one tick along its route.
func (m *Movement) walk(a *Actor) {
	if !m.actors.collide || a.self == NoProp {
		m.follow(a)
		return
	}
	if touching := m.listBodies(a); !touching {
		a.jammed = 0
	}
	if len(m.bodies) == 0 {
		m.follow(a)
		return
	}
	from, planned := a.Pos, a.route
	m.follow(a)
	step := a.Pos.minus(from)
	gap := int64(tightGap)
	blocker := m.pressed(from, step, gap)
	if blocker == nil && a.route.active() && !a.nextTurn().minus(from).within(CellSize) {
		gap = roomyGap
		blocker = m.pressed(from, step, gap)
	}
	if blocker == nil {
		return
	}
	to, followed := a.Pos, a.route
	a.Pos, a.route = from, planned
	switch {
	case gap == tightGap:
		m.getPast(a, blocker)
	case !m.swerve(a, blocker, gap, swerves):
		a.Pos, a.route = to, followed
	}
}

func (a *Actor) nextTurn() Pos { return a.Pos.movedTo(a.route.points[a.route.Leg+1]) }

// listBodies lists those whom a walker must keep clear of in this tick, and reports whether it can touch anyone.
// One that is jammed minds only those who will not yield.
func (m *Movement) listBodies(a *Actor) (touching bool) {
	m.bodies = m.bodies[:0]
	for id := range m.levels.level(a.Level).near(a.Pos.Cell().Around(2)).all {
		other := &m.actors.Actors[id]
		gap := other.Pos.minus(a.Pos)
		if other == a || !gap.shorterThan(roomyGap+int64(a.Speed)) || !m.actors.solid(other) {
			continue
		}
		touching = touching || gap.shorterThan(tightGap+int64(a.Speed))
		if a.jammed < squeezeTicks || !m.yields(other, a) {
			m.bodies = append(m.bodies, other)
		}
	}
	return touching
}

// solid reports whether a body is in anyone's way.
func (t *ActorTable) solid(a *Actor) bool {
	return a.self == NoProp || !t.dead(a) && !t.props.Prop(a.self).Hidden
}

// yields reports whether someone would let a walker change places with them.
func (m *Movement) yields(other, walker *Actor) bool {
	t := m.actors
	opposed := func(a, b PropID) bool { return t.Hostile(a, b) || t.Hostile(b, a) }
	if opposed(other.self, walker.self) {
		return t.seated(other)
	}
	target := walker.route.Target
	return !opposed(walker.self, target) || other.route.active() && other.route.Target != target || !t.body(target).Pos.minus(other.Pos).within(meleeRange)
}

// pressed returns the nearest body that a step would come within a gap of, or nil. Moving away is always allowed, so those who overlap can part.
func (m *Movement) pressed(from Pos, step vector, gap int64) (nearest *Actor) {
	least := gap * gap
	for _, other := range m.bodies {
		if left := other.Pos.minus(from.plus(step)); left.dot(left) < least && other.Pos.minus(from).dot(step) > 0 {
			nearest, least = other, left.dot(left)
		}
	}
	return nearest
}

// getPast is a tick of a walker whose next step would press into someone.
func (m *Movement) getPast(a, blocker *Actor) {
	r := &a.route
	if m.nearEnough(a) {
		r.cancel()
		return
	}
	m.cutCorner(a)
	distance := Unit(a.nextTurn().Distance(a.Pos)) + 1
	switch {
	case r.Closest == 0:
		r.Closest = distance
		a.jammed++
	case distance <= r.Closest-leastProgress && a.jammed < squeezeTicks:
		r.Closest, a.jammed = distance, 0
	default:
		a.jammed++
	}
	switch {
	case a.jammed > squeezeTicks: // so the blocker is one who will not yield
		r.cancel()
		a.jammed = 0
	case m.swerve(a, blocker, tightGap, swerves), m.swerve(a, blocker, tightGap, shuffles):
	case !blocker.route.active():
		m.askForRoom(a, blocker, a.sideToPass(blocker, a.nextTurn().minus(a.Pos)))
	case a.jammed > retreatTicks && m.yields(blocker, a):
		m.swerve(a, blocker, tightGap, retreats)
	}
}

// nearEnough reports whether a walker can stop short of its route's end, and still have done as it was told.
func (m *Movement) nearEnough(a *Actor) bool {
	r := &a.route
	if a.Pos.Cell() != a.routeEnd().Cell() {
		return false
	}
	return r.Target == NoProp || m.actors.Within(a.self, r.Target, r.Reach)
}

// cutCorner leaves out a turn that is close by, on which someone may be standing, if the way to the next is clear.
func (m *Movement) cutCorner(a *Actor) {
	r := &a.route
	if r.Leg+2 < len(r.points) && a.nextTurn().minus(a.Pos).within(CellSize) &&
		m.levels.level(a.Level).routeGrid.Clear(a.Pos.point(), r.points[r.Leg+2], bodyRadius, nil) {
		r.Leg, r.Closest = r.Leg+1, 0
		r.restartLeg(a.Pos)
	}
}

func (r *route) restartLeg(from Pos) { r.points[r.Leg], r.Walked = from.point(), 0 }

// sideToPass returns 1 if a walker should pass someone on its own right, and -1 for its left. Two who meet choose alike.
func (a *Actor) sideToPass(other *Actor, heading vector) int64 {
	closing := heading.resized(int64(a.Speed))
	if other.route.active() {
		theirs := other.nextTurn().minus(other.Pos).resized(int64(other.Speed))
		closing = vector{closing.x - theirs.x, closing.y - theirs.y}
	}
	if closing.turnedRight().dot(other.Pos.minus(a.Pos)) > 0 {
		return -1
	}
	return 1
}

// swerve takes the first of some steps that keeps a gap from everyone, and from which the route can go on. It reports whether there was one.
func (m *Movement) swerve(a, blocker *Actor, gap int64, steps []vector) bool {
	l, turn := m.levels.level(a.Level), a.nextTurn()
	heading := turn.minus(a.Pos)
	ahead := heading.resized(int64(a.Speed) * 256)
	aside := ahead.turnedRight().times(a.sideToPass(blocker, heading))
	for _, s := range steps {
		const half = 1 << 15
		to := a.Pos.plus(vector{(ahead.x*s.x + aside.x*s.y + half) >> 16, (ahead.y*s.x + aside.y*s.y + half) >> 16})
		if !l.grid.fits(to) {
			to = a.Pos.Cell().clamp(to) // along the wall
		}
		step := to.minus(a.Pos)
		if step == (vector{}) || !step.within(a.Speed+1) || m.pressed(a.Pos, step, gap) != nil || !l.grid.fits(to) {
			continue
		}
		if l.routeGrid.Clear(to.point(), turn.point(), bodyRadius, nil) && m.mayStep(a, to) {
			a.Pos = to
			a.route.restartLeg(to)
			return true
		}
	}
	return false
}

// askForRoom has a friend who stands in a walker's way move over, to the other side from that on which the walker means to pass.
func (m *Movement) askForRoom(walker, other *Actor, side int64) {
	if other.self == NoProp || other.route.active() || m.actors.seated(other) || !m.yields(other, walker) || len(m.nudges) == cap(m.nudges) {
		return
	}
	m.nudges = append(m.nudges, nudge{other, walker.Facing.step().turnedRight().resized(-side * int64(other.Speed))})
}

// makeWay moves those who were asked, once everyone else has moved. They keep to their cells, and go on with what they are doing.
func (m *Movement) makeWay() {
	for _, n := range m.nudges {
		a := n.who
		to := a.Pos.Cell().clamp(a.Pos.plus(n.step))
		m.listBodies(a)
		if a.Pos == a.Prev && n.step != (vector{}) && m.levels.GridOf(a.Level).fits(to) && m.pressed(a.Pos, to.minus(a.Pos), tightGap) == nil {
			a.Pos = to
		}
	}
	m.nudges = m.nudges[:0]
}

// Crowding reports whether a character shares its cell with someone who has stopped there, in a game whose characters keep apart.
func (t *ActorTable) Crowding(who PropID) bool {
	a := t.body(who)
	return t.collide && t.stoodOn(t.levels.level(a.Level), a.Pos.Cell(), a)
}
