package world

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// Penalties, in steps that a walker would go out of its way to avoid a cell.
const (
	doorPenalty   = 1
	wayPenalty    = 4
	personPenalty = 6
	hazardPenalty = 200
)

const (
	// besideRadius is how far from a place that is taken someone will stop instead.
	besideRadius = 3
	// anyReach is the reach of WalkTo, which settles for the nearest place however far off.
	anyReach Unit = -1
)

// routeSearch is one search of a Router, for one character. It is the path.Traveller.
type routeSearch struct {
	*Router
	level *level
	who   *Actor
	from  Spot
	began int64  // Router.work
	way   PropID // that the route is for

	// The route ends at end, or if that is not fixed, anywhere within reach of goal.
	fixed   bool
	end     Pos
	goal    image.Rectangle
	reach   Unit
	crowded bool // it may end where someone stands, or in a doorway
}

// Penalty implements path.Traveller.
func (s *routeSearch) Penalty(at path.Cell) (penalty int) {
	c := Cell(at)
	has := s.level.square(c).has
	if has&hasDoor != 0 {
		if c != s.from.Cell() && !s.doors.mayPass(s.level, c, s.who.self) {
			return path.Barred
		}
		penalty += doorPenalty
	}
	if has&hasWay != 0 && s.way == NoProp {
		penalty += wayPenalty
	}
	if has&hasHazard != 0 && s.showsHazard(c) {
		penalty += hazardPenalty
	}
	if s.actors.stoodOn(s.level, c, s.who) {
		penalty += personPenalty
	}
	return penalty
}

func (s *routeSearch) showsHazard(c Cell) (shown bool) {
	for p := range s.levels.propsOn(s.level, c) { // all of them, so that the Work does not depend on their order
		shown = shown || p.features()&hasHazard != 0 && !p.Hidden
	}
	return shown
}

// Ends implements path.Traveller.
func (s *routeSearch) Ends(at path.Cell) bool {
	c := Cell(at)
	return s.fixed || (s.crowded || s.actors.vacant(s.level, c, s.who)) && s.chargeSightLine(c, Cell(s.goal.Min)) && s.level.touches(c.Centre(), s.goal, s.reach)
}

// chargeSightLine counts a line of sight. With a vast reach, one from every cell would take many seconds.
func (s *routeSearch) chargeSightLine(from, to Cell) bool {
	*s.work += int64(from.StepsTo(to))
	return *s.work-s.began < MaxTickWork
}

func (s *routeSearch) reaches(c Cell) bool { return s.level.regions.Reaches(path.Cell(c)) }

func (s *routeSearch) endAt(p Pos) { s.fixed, s.end, s.goal, s.reach = true, p, p.Cell().Around(0), 0 }

// ends returns the cells among which the route ends.
func (s *routeSearch) ends() image.Rectangle {
	return s.goal.Inset(-int((int64(s.reach) + int64(CellSize/2)) / int64(CellSize))).Intersect(s.level.bounds)
}

// aimAtProp aims for any place within reach of a prop.
func (s *routeSearch) aimAtProp(target PropID, reach Unit) bool {
	at := s.actors.Locate(target)
	if at.Level != s.from.Level {
		return false
	}
	s.goal, s.reach = s.actors.Footprint(target), reach
	if s.props.Prop(target).isWay() && reach == 0 {
		s.way, s.crowded = target, true
	}
	for {
		for c := range CellsOf(s.ends()) {
			*s.work++
			if s.reaches(c) && s.Ends(path.Cell(c)) {
				if s.crowded && reach == 0 && s.way == NoProp {
					s.endBeside(c.Centre())
				}
				return true
			}
		}
		if s.crowded {
			return false
		}
		s.crowded = true
	}
}

// aimAtGoal aims for goal, or else the nearest place to it that is within reach.
func (s *routeSearch) aimAtGoal(goal Pos, reach Unit) bool {
	most := int(reach/CellSize) + 1
	if reach == anyReach {
		goal = s.level.grid.Clamp(goal)
		most = goal.Cell().StepsTo(s.from.Cell())
	} else if !s.level.contains(goal.Cell()) {
		return false
	}
	middle := goal.Cell()
	nearest, found := s.nearest(middle, most, func(c Cell) bool {
		return c == middle || reach == anyReach || c.clamp(goal).minus(goal).within(reach) && s.chargeSightLine(c, middle) && s.level.inView(c, middle)
	})
	if !found {
		return false
	}
	if nearest != middle || !s.level.grid.fits(goal) {
		goal = nearest.clamp(goal)
	}
	meant := reach == 0 || s.who.self == Hero && !s.who.arriving
	if way := s.levels.WayAt(s.from.Level, middle); way != nil && meant && nearest.In(way.area()) {
		s.way, s.crowded = way.ID, true
		s.endAt(goal)
	} else {
		s.endBeside(goal)
	}
	return true
}

// endBeside ends the route at p, or beside it if someone stands there or it is in a way.
func (s *routeSearch) endBeside(p Pos) {
	middle := p.Cell()
	if s.crowded = s.actors.stoodOn(s.level, middle, s.who) || s.level.has(middle, hasWay); s.crowded {
		c, found := s.nearest(middle, besideRadius, func(c Cell) bool { return s.actors.vacant(s.level, c, s.who) && s.level.inView(c, middle) })
		if found {
			p, s.crowded = c.Centre(), false
		}
	}
	s.endAt(p)
}

// nearest returns the suitable cell that can be reached which is closest to middle, and then to the walker.
func (s *routeSearch) nearest(middle Cell, most int, suits func(Cell) bool) (best Cell, found bool) {
	most = min(most, max(s.level.bounds.Dx(), s.level.bounds.Dy()))
	var least int64
	for radius := 0; radius <= most && (!found || int64(radius)*int64(radius) <= least); radius++ {
		*s.work += 8 * int64(radius)
		for c := range ring(middle, radius) {
			d := c.SquaredDistance(middle)
			closer := !found || d < least || d == least && c.SquaredDistance(s.from.Cell()) < best.SquaredDistance(s.from.Cell())
			if closer && s.reaches(c) && suits(c) {
				best, least, found = c, d, true
			}
		}
	}
	return best, found
}

// search leaves the route's cells in s.cells.
func (s *routeSearch) search() bool {
	s.finder.Use(s.level.routeGrid)
	s.cells = s.finder.Seek(s.cells[:0], path.Cell(s.from.Cell()), s.ends(), s)
	return len(s.cells) > 0
}

// waypoints turns the cells that were found into straight legs, in scratch space.
func (s *routeSearch) waypoints() []path.Point {
	cells := s.cells
	start, end := s.from.point(), cells[len(cells)-1].Centre()
	if s.fixed {
		end = s.end.point()
	}
	s.points = append(s.points[:0], start)
	// Going by the middle of its own cell would hold back a walker who is ordered anew at every tick.
	if len(cells) > 1 && !s.leavesDirectly(cells[1]) {
		s.points = append(s.points, cells[0].Centre())
	}
	for i := 1; i < len(cells); i++ {
		straight := i > 1 && i+1 < len(cells) && cells[i-1].X+cells[i+1].X == 2*cells[i].X && cells[i-1].Y+cells[i+1].Y == 2*cells[i].Y
		if !straight {
			s.points = append(s.points, cells[i].Centre())
		}
	}
	if len(cells) == 1 && !s.level.grid.cells.Clear(start, end, bodyRadius, nil) {
		s.points = append(s.points, cells[0].Centre())
	}
	if len(s.points) == 1 || end != s.points[len(s.points)-1] {
		s.points = append(s.points, end)
	}
	return s.level.routeGrid.Smooth(s.points, bodyRadius, s)
}

func (s *routeSearch) leavesDirectly(next path.Cell) bool {
	if s.level.has(Cell(next), hasShutDoor) {
		return bodyCells(s.from.Pos).In(s.from.Cell().Around(0).Union(Cell(next).Around(0)))
	}
	return s.level.grid.cells.Clear(s.from.point(), next.Centre(), bodyRadius, nil)
}
