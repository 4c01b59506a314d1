package world

const (
	shortestRest    = 30 // ticks
	longestRest     = 150
	retryDelay      = 4
	companyInterval = 16

	// A stroll is small enough to plan in memory set aside beforehand.
	strollSearchLimit = 256
	maxStrollPoints   = 12
	maxRoam           = 1 << 12
)

// roam counts down an idle actor's rest, then starts a stroll. It tries one
// destination at a time, which spreads the planning over ticks.
func (w *World) roam(a *Actor) {
	if a.rest > 0 && a.rest%companyInterval == 0 && w.claimed(a.Pos.Cell(), a) {
		a.rest = retryDelay
	}
	if a.rest > 0 {
		a.rest--
		return
	}
	a.rest = retryDelay
	if w.startStroll(a) {
		a.rest = shortestRest + w.Random(longestRest-shortestRest)
	}
}

// rests is roam for the ticks in which it would only count, and reports whether this is one.
func (a *Actor) rests() bool {
	if a.rest <= 0 || a.rest%companyInterval == 0 || a.Speed <= 0 || a.Action != Stand || a.self != NoProp {
		return false
	}
	a.rest--
	return true
}

func (w *World) startStroll(a *Actor) bool {
	radius := min(a.Roam, maxRoam)
	goal := Cell{a.home.X + w.Random(2*radius+1) - radius, a.home.Y + w.Random(2*radius+1) - radius}
	if w.GridOf(a.Level).Blocked(goal) || goal == a.Pos.Cell() {
		return false
	}
	points := w.plan(a, goal.Centre(), strollSearchLimit)
	if len(points) == 0 || len(points) > maxStrollPoints || w.claimed(Cell(w.cells[len(w.cells)-1]), a) {
		return false
	}
	// An actor that was sent further away may still head home.
	leash := max(radius, a.cellsFromHome(a.Pos.Cell()))
	for _, c := range w.cells {
		if a.cellsFromHome(Cell(c)) > leash {
			return false
		}
	}
	a.route.start(points)
	a.route.detours = maxDetours // it has no order to plan again from
	return true
}

func (a *Actor) cellsFromHome(c Cell) int { return c.stepsTo(a.home) }

// claimed reports whether anyone but a stands in c or is on the way to stop there.
func (w *World) claimed(c Cell, a *Actor) bool {
	w.nearby = w.byStop.appendAt(w.nearby[:0], whereabouts{a.Level, c})
	return len(w.nearby) > 1 || len(w.nearby) == 1 && &w.Actors[w.nearby[0]] != a
}
