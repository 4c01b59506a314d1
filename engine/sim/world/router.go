package world

import "github.com/sapper-engine/sapper/engine/sim/path"

const (
	// MaxTickWork is the Work after which routes wait for the next tick. It is that of searching all of the largest level.
	MaxTickWork = searchWork << 20

	searchWork = 16 // of a cell that a search goes on from
)

// Router finds routes within a level, and counts the work that they take. It moves nobody.
type Router struct {
	work   *int64
	props  *PropTable
	levels *LevelSet
	actors *ActorTable
	doors  *Doors

	tickBegan int64 // the Work at that time

	// Scratch space, which carries nothing from one call to the next.
	finder      *path.Finder
	cells       []path.Cell
	points      []path.Point
	routeSearch routeSearch
}

// Work counts the cells and props that the world has visited, wherever their number is up to the content.
// Differences between two readings are the same in a restored world, so limits can rest on them.
func (r *Router) Work() int64 { return *r.work + searchWork*r.finder.Expanded }

// BeginWork returns the first of such readings, for a stretch of work that plans routes.
func (r *Router) BeginWork() int64 {
	for i := range r.levels.byID {
		r.levels.byID[i].reshaped = false
	}
	return r.Work()
}

func (r *Router) beginTick() { r.tickBegan = r.BeginWork() }

// hasTime reports whether this tick can afford another route.
func (r *Router) hasTime() bool { return r.Work()-r.tickBegan < MaxTickWork }

// Reaches reports whether a character could walk from a spot to goal on the same level. It makes no search.
func (r *Router) Reaches(who PropID, from Spot, goal Pos) bool {
	return r.beginSearch(who, from, order{Goal: goal.Snapshot()}) != nil
}

// beginSearch chooses where a character's route would end, without searching for it. It returns nil if there is no route.
func (r *Router) beginSearch(who PropID, from Spot, o order) *routeSearch {
	if r.actors.Living(who) == nil || !r.levels.onMap(from) {
		return nil
	}
	s := &r.routeSearch
	*s = routeSearch{Router: r, level: r.levels.level(from.Level), who: r.actors.body(who), from: from}
	if s.level.routeGrid.Blocked(path.Cell(from.Cell())) {
		s.from.Pos = s.level.grid.nearestFit(from.Pos)
	}
	if s.level.reshaped {
		s.level.reshaped, *r.work = false, *r.work+2*int64(len(s.level.squares))
	}
	s.level.regions.Start(s, path.Cell(s.from.Cell()))
	*r.work += searchWork + int64(s.level.regions.Gates())
	s.began = *r.work
	if o.Target != NoProp && s.aimAtProp(o.Target, o.Reach) || o.Target == NoProp && s.aimAtGoal(o.Goal.Pos(), o.Reach) {
		return s
	}
	return nil
}

// planOnGrid returns the points of a route in scratch space, or none if a is as near
// to goal as it can get. It leaves the route's cells in r.cells.
func (r *Router) planOnGrid(a *Actor, goal Pos, limit int) []path.Point {
	grid := r.levels.GridOf(a.Level)
	if a.Pos = grid.nearestFit(a.Pos); grid.Fine != nil {
		r.cells, r.points = r.cells[:0], grid.Fine.AppendRoute(r.points[:0], a.Pos, goal)
		return r.points
	}
	r.finder.Use(grid.cells)
	var reached bool
	r.cells, reached = r.finder.Find(r.cells[:0], path.Cell(a.Pos.Cell()), path.Cell(goal.Cell()), limit)
	if len(r.cells) == 0 {
		return nil
	}
	if !reached || !grid.fits(goal) {
		goal = Cell(r.cells[len(r.cells)-1]).clamp(goal)
	}
	if goal.point() == a.Pos.point() {
		return nil
	}
	// A body that fits anywhere in a cell can walk straight to its centre, so
	// every leg is clear before smoothing.
	r.points = append(r.points[:0], a.Pos.point())
	for _, c := range r.cells {
		r.points = append(r.points, c.Centre())
	}
	r.points = append(r.points, goal.point())
	return grid.cells.Smooth(r.points, bodyRadius, nil)
}
