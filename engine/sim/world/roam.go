package world

const (
	shortestPause      = 30 // ticks
	longestPause       = 150
	retryDelay         = 4
	crowdCheckInterval = 16

	// A stroll is small enough to plan in memory set aside beforehand.
	strollSearchLimit = 256
	maxStrollPoints   = 12
	maxRoam           = 1 << 12
)

// roam counts down an idle actor's pause, then starts a stroll. It tries one
// destination at a time, which spreads the planning over ticks.
func (m *Movement) roam(a *Actor) {
	if a.pause > 0 && a.pause%crowdCheckInterval == 0 && m.actors.claimed(a.Pos.Cell(), a) {
		a.pause = retryDelay
	}
	if a.pause > 0 {
		a.pause--
		return
	}
	a.pause = retryDelay
	if m.startStroll(a) {
		a.pause = shortestPause + m.rng.Random(longestPause-shortestPause)
	}
}

// pauses is roam for the ticks in which it would only count, and reports whether this is one.
func (a *Actor) pauses() bool {
	if a.pause <= 0 || a.pause%crowdCheckInterval == 0 || a.Speed <= 0 || a.Action != Stand || a.self != NoProp {
		return false
	}
	a.pause--
	return true
}

func (m *Movement) startStroll(a *Actor) bool {
	radius := min(a.Roam, maxRoam)
	goal := Cell{a.home.X + m.rng.Random(2*radius+1) - radius, a.home.Y + m.rng.Random(2*radius+1) - radius}
	if m.levels.GridOf(a.Level).Blocked(goal) || goal == a.Pos.Cell() {
		return false
	}
	points := m.router.planOnGrid(a, goal.Centre(), strollSearchLimit)
	if len(points) == 0 || len(points) > maxStrollPoints || m.actors.claimed(Cell(m.router.cells[len(m.router.cells)-1]), a) {
		return false
	}
	// An actor that was sent further away may still head home.
	leash := max(radius, a.cellsFromHome(a.Pos.Cell()))
	for _, c := range m.router.cells {
		if a.cellsFromHome(Cell(c)) > leash {
			return false
		}
	}
	a.route.start(points)
	a.route.Detours = maxDetours // it has no order to plan again from
	return true
}

func (a *Actor) cellsFromHome(c Cell) int { return c.StepsTo(a.home) }
