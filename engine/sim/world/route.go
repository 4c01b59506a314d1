package world

import "github.com/sapper-engine/sapper/engine/sim/path"

const (
	// walkSearchLimit bounds the work of one WalkTo: all of a 512x512 map.
	walkSearchLimit = 1 << 18

	// An actor does not turn for a leg this short in the middle of a route.
	shortestTurningLeg = int64(CellSize / 4)
)

// route is a chain of straight legs, each clear of walls.
type route struct {
	points []path.Point // empty when there is no route
	leg    int          // the actor is between points[leg] and points[leg+1]
	walked int64        // along that leg

	// Only a character's has these.
	order   order
	way     PropID // to take on entering it
	crowded bool   // it was planned to end where someone may stand
	detours int
	calm    int // ticks until it may make another
}

func (r *route) active() bool { return len(r.points) > 0 }

func (r *route) cancel() { *r = route{points: r.points[:0]} }

func (r *route) start(points []path.Point) { *r = route{points: append(r.points[:0], points...)} }

// WalkTo sends an actor to goal, or to the nearest place it can reach, replacing
// its last order. It reports whether the actor has anywhere to go. Routes go
// round walls but through other actors, so they always end. A character's also
// know doors and people, as those of Route do.
func (w *World) WalkTo(id ActorID, goal Pos) bool {
	a := &w.Actors[id]
	if a.self != NoProp {
		return w.command(a.self, order{goal: goal, reach: anyReach}) && a.route.active()
	}
	w.Stop(id)
	if a.Speed <= 0 {
		return false
	}
	a.route.start(w.plan(a, goal, walkSearchLimit))
	return a.route.active()
}

// Walking reports whether an actor is following a route.
func (w *World) Walking(id ActorID) bool { return w.Actors[id].route.active() }

// Destination returns where an actor's route ends, or false if it has none.
func (w *World) Destination(id ActorID) (Pos, bool) {
	a := &w.Actors[id]
	if !a.route.active() {
		return Pos{}, false
	}
	return a.Pos.movedTo(a.route.points[len(a.route.points)-1]), true
}

// plan returns the points of a route in scratch space, or none if a is as near
// to goal as it can get. It leaves the route's cells in w.cells.
func (w *World) plan(a *Actor, goal Pos, limit int) []path.Point {
	grid := w.GridOf(a.Level)
	if a.Pos = grid.settle(a.Pos); grid.Fine != nil {
		w.cells, w.points = w.cells[:0], grid.Fine.AppendRoute(w.points[:0], a.Pos, goal)
		return w.points
	}
	w.finder.Use(grid.cells)
	var reached bool
	w.cells, reached = w.finder.Find(w.cells[:0], path.Cell(a.Pos.Cell()), path.Cell(goal.Cell()), limit)
	if len(w.cells) == 0 {
		return nil
	}
	if !reached || !grid.fits(goal) {
		goal = Cell(w.cells[len(w.cells)-1]).clamp(goal)
	}
	if goal.point() == a.Pos.point() {
		return nil
	}
	// A body that fits anywhere in a cell can walk straight to its centre, so
	// every leg is clear before smoothing.
	w.points = append(w.points[:0], a.Pos.point())
	for _, c := range w.cells {
		w.points = append(w.points, c.Centre())
	}
	w.points = append(w.points, goal.point())
	return grid.cells.Smooth(w.points, bodyRadius)
}

// follow walks one tick of a's route. Positions are measured from the start of
// the leg, so rounding never builds up and pushes the actor into a wall.
func (w *World) follow(a *Actor) {
	r := &a.route
	r.walked += int64(a.Speed)
	for ; r.leg+1 < len(r.points); r.leg++ {
		from, to := a.Pos.movedTo(r.points[r.leg]), a.Pos.movedTo(r.points[r.leg+1])
		leg := to.minus(from)
		length := leg.length()
		if length >= shortestTurningLeg || len(r.points) == 2 {
			a.Facing = a.Facing.turnedToward(leg)
		}
		if r.walked < length {
			to = from.plus(vector{leg.x * r.walked / length, leg.y * r.walked / length})
		}
		if !w.mayStep(a, to) {
			break // blocked since the route was planned
		}
		a.Pos = to
		if r.walked < length {
			return
		}
		r.walked -= length
	}
	r.cancel()
}
