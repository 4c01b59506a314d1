package world

const (
	// personalSpace is the distance a steered actor keeps from others.
	personalSpace = 2 * bodyRadius

	// cornerReach is how far aside a steered actor looks for a way past a corner.
	// Within a body's width, no wall can lie between here and there.
	cornerReach = 2*bodyRadius - 16

	// patience is how many ticks others may hold an actor up before it squeezes by.
	patience = 15
)

// Steer turns an actor and walks it that way during the next tick, cancelling
// its route. It slides along walls and round corners and other actors. Where
// actors leave no way round, it squeezes past them after pressing for about
// half a second, so nobody is ever shut in. A character opens the doors that
// it walks into, if it can.
func (w *World) Steer(id ActorID, toward Facing) {
	if a := &w.Actors[id]; a.Speed > 0 && !w.dead(a) {
		w.Dismount(a.self)
		a.route.cancel()
		a.insists = a.Facing == toward%8
		a.Facing, a.steered, a.idle = toward%8, true, false
	}
}

// steer moves one unit at a time, so that no speed can skip an obstacle.
func (w *World) steer(a *Actor) {
	a.steered = false
	grid := w.GridOf(a.Level)
	a.Pos = grid.settle(a.Pos)
	start, ahead, steps := a.Pos, a.Facing.step(), int64(a.Speed)
	if ahead.diagonal() {
		steps = (steps*diagonalScale + 128) / 256
	}
	w.neighbours = w.neighbours[:0]
	if a.jammed < patience {
		w.gatherNeighbours(a, personalSpace+2*steps)
	}
	for ; steps > 0; steps-- {
		if a.self != NoProp && !grid.fits(a.Pos.plus(ahead)) {
			w.openDoor(a, a.Pos.plus(ahead))
		}
		step, found := w.nextStep(grid, a.Pos, ahead)
		if !found {
			break
		}
		a.Pos = a.Pos.plus(step)
	}

	w.gatherNeighbours(a, personalSpace+2) // those it touches or overlaps
	switch advanced := a.Pos.minus(start).dot(ahead) > 0; {
	case len(w.neighbours) == 0, advanced && a.jammed < patience:
		a.jammed = 0
	case !advanced:
		a.jammed = min(a.jammed+1, patience)
	}
}

func (w *World) gatherNeighbours(a *Actor, within int64) {
	w.neighbours = w.neighbours[:0]
	for _, id := range w.actorsAbout(a.spot(), within) {
		if other := &w.Actors[id]; other != a && other.Pos.minus(a.Pos).shorterThan(within) && !w.dead(other) {
			w.neighbours = append(w.neighbours, other.Pos)
		}
	}
}

// nextStep chooses a unit step that goes ahead, or else aside to get round
// whatever is in the way.
func (w *World) nextStep(grid *Grid, from Pos, ahead vector) (vector, bool) {
	forward := []vector{ahead, {ahead.x, 0}, {0, ahead.y}}
	if !ahead.diagonal() {
		forward = forward[:1]
	}
	for _, step := range forward {
		if w.canStep(grid, from, step) {
			return step, true
		}
	}
	right := ahead.turnedRight()
	for _, side := range [...]vector{right, right.times(-1)} {
		if w.canStep(grid, from, side) && w.leadsRound(grid, from, ahead, side) {
			return side, true
		}
	}
	return vector{}, false
}

// leadsRound reports whether going to one side gets past the obstacle ahead.
func (w *World) leadsRound(grid *Grid, from Pos, ahead, side vector) bool {
	if grid.fits(from.plus(ahead)) {
		other, _ := w.bumps(from, ahead)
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

func (w *World) canStep(grid *Grid, from Pos, step vector) bool {
	_, bumped := w.bumps(from, step)
	return !bumped && grid.fits(from.plus(step))
}

// bumps finds a neighbour whose space the step would press into. Moving away is
// always allowed, so actors that overlap can part.
func (w *World) bumps(from Pos, step vector) (Pos, bool) {
	for _, other := range w.neighbours {
		if gap := other.minus(from); gap.dot(step) > 0 && other.minus(from.plus(step)).shorterThan(personalSpace) {
			return other, true
		}
	}
	return Pos{}, false
}
