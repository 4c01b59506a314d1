package world

const (
	// personalSpace is the distance a steered actor keeps from others.
	personalSpace = 2 * bodyRadius

	// cornerReach is how far aside a steered actor looks for a way past a corner.
	// Within a body's width, no wall can lie between here and there.
	cornerReach = 2*bodyRadius - 16

	// squeezeTicks is how many ticks others may hold an actor up before it squeezes by.
	squeezeTicks = 15
)

// Steer turns an actor and walks it that way during the next tick, cancelling
// its route. It slides along walls and round corners and other actors. Where
// actors leave no way round, it squeezes past them after pressing for about
// half a second, so nobody is ever shut in, but by enemies where Defs.Collide is set. A character opens the doors that
// it walks into, if it can.
func (m *Movement) Steer(id ActorID, toward Facing) {
	if a := &m.actors.Actors[id]; a.Speed > 0 && !m.actors.dead(a) {
		m.actors.Dismount(a.self)
		a.route.cancel()
		a.orderHeld = a.Facing == toward%8
		a.Facing, a.steered, a.idle = toward%8, true, false
	}
}

// steer moves one unit at a time, so that no speed can skip an obstacle.
func (m *Movement) steer(a *Actor) {
	a.steered = false
	grid := m.levels.GridOf(a.Level)
	a.Pos = grid.nearestFit(a.Pos)
	start, ahead, steps := a.Pos, a.Facing.step(), int64(a.Speed)
	if ahead.diagonal() {
		steps = (steps*diagonalScale + 128) / 256
	}
	m.gatherNeighbours(a, personalSpace+2*steps, a.jammed >= squeezeTicks)
	for ; steps > 0; steps-- {
		if a.self != NoProp && !grid.fits(a.Pos.plus(ahead)) {
			m.doors.openDoor(a, a.Pos.plus(ahead))
		}
		step, found := m.nextStep(grid, a.Pos, ahead)
		if !found {
			break
		}
		a.Pos = a.Pos.plus(step)
	}
	m.doors.reportBarring(a, bodyCells(a.Pos.plus(ahead)))

	m.gatherNeighbours(a, personalSpace+2, false) // those it touches or overlaps
	switch advanced := a.Pos.minus(start).dot(ahead) > 0; {
	case len(m.neighbours) == 0, advanced && a.jammed < squeezeTicks:
		a.jammed = 0
	case !advanced:
		a.jammed = min(a.jammed+1, squeezeTicks)
		m.steerPast(a, ahead)
	}
}

// steerPast asks whoever holds up a steered character for room.
func (m *Movement) steerPast(a *Actor, ahead vector) {
	if !m.actors.collide || a.self == NoProp {
		return
	}
	m.listBodies(a)
	if blocker := m.pressed(a.Pos, ahead, personalSpace); blocker != nil {
		m.askForRoom(a, blocker, a.sideToPass(blocker, ahead))
	}
}

// gatherNeighbours lists where those are who are in an actor's way. One that squeezes minds only those who will not yield.
func (m *Movement) gatherNeighbours(a *Actor, within int64, squeezes bool) {
	m.neighbours = m.neighbours[:0]
	for _, id := range m.actors.actorsNear(a.Spot(), within) {
		other := &m.actors.Actors[id]
		minded := !squeezes && !m.actors.dead(other)
		if m.actors.collide {
			minded = m.actors.solid(other) && (!squeezes || !m.yields(other, a))
		}
		if minded && other != a && other.Pos.minus(a.Pos).shorterThan(within) {
			m.neighbours = append(m.neighbours, other.Pos)
		}
	}
}

// nextStep chooses a unit step that goes ahead, or else aside to get round
// whatever is in the way.
func (m *Movement) nextStep(grid *Grid, from Pos, ahead vector) (vector, bool) {
	forward := []vector{ahead, {ahead.x, 0}, {0, ahead.y}}
	if !ahead.diagonal() {
		forward = forward[:1]
	}
	for _, step := range forward {
		if m.canStep(grid, from, step) {
			return step, true
		}
	}
	right := ahead.turnedRight()
	for _, side := range [...]vector{right, right.times(-1)} {
		if m.canStep(grid, from, side) && m.leadsRound(grid, from, ahead, side) {
			return side, true
		}
	}
	return vector{}, false
}

// leadsRound reports whether going to one side gets past the obstacle ahead.
func (m *Movement) leadsRound(grid *Grid, from Pos, ahead, side vector) bool {
	if grid.fits(from.plus(ahead)) {
		other, _ := m.bumps(from, ahead)
		return other.minus(from).dot(side) <= 0
	}
	if ahead.diagonal() {
		return false // a diagonal slides off corners by itself
	}
	for n := int64(1); n <= cornerReach; n++ {
		if grid.fits(from.plus(side.times(n)).plus(ahead)) {
			return true
		}
	}
	return false
}

func (m *Movement) canStep(grid *Grid, from Pos, step vector) bool {
	_, bumped := m.bumps(from, step)
	return !bumped && grid.fits(from.plus(step))
}

// bumps finds a neighbour whose space the step would press into. Moving away is
// always allowed, so actors that overlap can part.
func (m *Movement) bumps(from Pos, step vector) (Pos, bool) {
	for _, other := range m.neighbours {
		if gap := other.minus(from); gap.dot(step) > 0 && other.minus(from.plus(step)).shorterThan(personalSpace) {
			return other, true
		}
	}
	return Pos{}, false
}
