package world

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// Tolls, in steps that a walker would go out of its way to avoid a cell.
const (
	doorToll   = 1
	wayToll    = 4
	personToll = 6
)

const (
	// besideRadius is how far from a place that is taken someone will stop instead.
	besideRadius = 3
	// anyReach is the reach of WalkTo, which settles for the nearest place however far off.
	anyReach Unit = -1
)

// order is what a character was told, kept so that it can plan again on the way.
type order struct {
	target PropID // or else goal
	goal   Pos
	reach  Unit
}

// journey is the planning of one route. It is the path.Guide.
type journey struct {
	w     *World
	level *level
	who   *Actor
	from  Spot
	began int64  // World.work
	way   PropID // that the route is for

	// The route ends at end, or if that is not fixed, anywhere within reach of cells.
	fixed   bool
	end     Pos
	cells   image.Rectangle
	reach   Unit
	crowded bool // it may end where someone stands, or in a doorway
}

// Toll implements path.Guide.
func (j *journey) Toll(at path.Cell) (toll int) {
	c := Cell(at)
	has := j.level.square(c).has
	if has&hasDoor != 0 {
		if c != j.from.Cell() && !j.w.admits(j.level, c, j.who.self) {
			return path.Barred
		}
		toll += doorToll
	}
	if has&hasWay != 0 && j.way == NoProp {
		toll += wayToll
	}
	if j.w.stoodOn(j.level, c, j.who) {
		toll += personToll
	}
	return toll
}

// Ends implements path.Guide.
func (j *journey) Ends(at path.Cell) bool {
	c := Cell(at)
	return j.fixed || (j.crowded || j.w.vacant(j.level, c, j.who)) && j.mayLook(c, Cell(j.cells.Min)) && j.level.touches(c.Centre(), j.cells, j.reach)
}

// mayLook counts a line of sight. With a vast reach, one from every cell would take many seconds.
func (j *journey) mayLook(from, to Cell) bool {
	j.w.work += int64(from.stepsTo(to))
	return j.w.work-j.began < MaxTickWork
}

func (j *journey) reaches(c Cell) bool { return j.level.regions.Reaches(path.Cell(c)) }

func (j *journey) endAt(p Pos) { j.fixed, j.end, j.cells, j.reach = true, p, p.Cell().around(0), 0 }

// ends returns the cells among which the route ends.
func (j *journey) ends() image.Rectangle {
	return j.cells.Inset(-int((int64(j.reach) + int64(CellSize/2)) / int64(CellSize))).Intersect(j.level.bounds)
}

// prepare chooses where a character's route would end, without searching for it. It returns nil if there is no route.
func (w *World) prepare(who PropID, from Spot, o order) *journey {
	if w.living(who) == nil || !w.onMap(from) {
		return nil
	}
	j := &w.journey
	*j = journey{w: w, level: &w.levels[from.Level], who: w.body(who), from: from}
	if j.level.plan.Blocked(path.Cell(from.Cell())) {
		j.from.Pos = j.level.grid.settle(from.Pos)
	}
	if j.level.reshaped {
		j.level.reshaped, w.work = false, w.work+2*int64(len(j.level.squares))
	}
	j.level.regions.Start(path.Cell(j.from.Cell()), j)
	w.work += searchWork + int64(j.level.regions.Gates())
	j.began = w.work
	if o.target != NoProp && j.approach(o.target, o.reach) || o.target == NoProp && j.headFor(o.goal, o.reach) {
		return j
	}
	return nil
}

// approach aims for any place within reach of a prop.
func (j *journey) approach(target PropID, reach Unit) bool {
	at := j.w.Locate(target)
	if at.Level != j.from.Level {
		return false
	}
	j.cells, j.reach = j.w.Footprint(target), reach
	if j.w.Prop(target).isWay() && reach == 0 {
		j.way, j.crowded = target, true
	}
	for {
		for c := range cellsOf(j.ends()) {
			j.w.work++
			if j.reaches(c) && j.Ends(path.Cell(c)) {
				if j.crowded && reach == 0 && j.way == NoProp {
					j.endBeside(c.Centre())
				}
				return true
			}
		}
		if j.crowded {
			return false
		}
		j.crowded = true
	}
}

// headFor aims for goal, or else the nearest place to it that is within reach.
func (j *journey) headFor(goal Pos, reach Unit) bool {
	most := int(reach/CellSize) + 1
	if reach == anyReach {
		goal = j.level.confine(goal)
		most = goal.Cell().stepsTo(j.from.Cell())
	} else if !j.level.contains(goal.Cell()) {
		return false
	}
	middle := goal.Cell()
	nearest, found := j.nearest(middle, most, func(c Cell) bool {
		return c == middle || reach == anyReach || c.clamp(goal).minus(goal).within(reach) && j.mayLook(c, middle) && j.level.inView(c, middle)
	})
	if !found {
		return false
	}
	if nearest != middle || !j.level.grid.fits(goal) {
		goal = nearest.clamp(goal)
	}
	meant := reach == 0 || j.who.self == Hero && !j.who.arriving
	if way := j.w.wayAt(whereabouts{j.from.Level, middle}); way != nil && meant && nearest.in(way.area()) {
		j.way, j.crowded = way.ID, true
		j.endAt(goal)
	} else {
		j.endBeside(goal)
	}
	return true
}

// endBeside ends the route at p, or beside it if someone stands there or it is in a way.
func (j *journey) endBeside(p Pos) {
	middle := p.Cell()
	if j.crowded = j.w.stoodOn(j.level, middle, j.who) || j.level.has(middle, hasWay); j.crowded {
		c, found := j.nearest(middle, besideRadius, func(c Cell) bool { return j.w.vacant(j.level, c, j.who) && j.level.inView(c, middle) })
		if found {
			p, j.crowded = c.Centre(), false
		}
	}
	j.endAt(p)
}

// nearest returns the suitable cell that can be reached which is closest to middle, and then to the walker.
func (j *journey) nearest(middle Cell, most int, suits func(Cell) bool) (best Cell, found bool) {
	most = min(most, max(j.level.bounds.Dx(), j.level.bounds.Dy()))
	var least int64
	for radius := 0; radius <= most && (!found || int64(radius)*int64(radius) <= least); radius++ {
		j.w.work += 8 * int64(radius)
		for c := range ring(middle, radius) {
			d := c.squareTo(middle)
			closer := !found || d < least || d == least && c.squareTo(j.from.Cell()) < best.squareTo(j.from.Cell())
			if closer && j.reaches(c) && suits(c) {
				best, least, found = c, d, true
			}
		}
	}
	return best, found
}

// search leaves the route's cells in w.cells.
func (j *journey) search() bool {
	w := j.w
	w.finder.Use(j.level.plan)
	w.cells = w.finder.Seek(w.cells[:0], path.Cell(j.from.Cell()), j.ends(), j)
	return len(w.cells) > 0
}

// points turns the cells that were found into straight legs, in scratch space.
func (j *journey) points() []path.Point {
	w, cells := j.w, j.w.cells
	start, end := j.from.point(), cells[len(cells)-1].Centre()
	if j.fixed {
		end = j.end.point()
	}
	w.points = append(w.points[:0], start)
	// Going by the middle of its own cell would hold back a walker who is ordered anew at every tick.
	if len(cells) > 1 && !j.leavesDirectly(cells[1]) {
		w.points = append(w.points, cells[0].Centre())
	}
	for i := 1; i < len(cells); i++ {
		straight := i > 1 && i+1 < len(cells) && cells[i-1].X+cells[i+1].X == 2*cells[i].X && cells[i-1].Y+cells[i+1].Y == 2*cells[i].Y
		if !straight {
			w.points = append(w.points, cells[i].Centre())
		}
	}
	if len(cells) == 1 && !j.level.grid.cells.Clear(start, end, bodyRadius) {
		w.points = append(w.points, cells[0].Centre())
	}
	if len(w.points) == 1 || end != w.points[len(w.points)-1] {
		w.points = append(w.points, end)
	}
	return j.level.plan.SmoothFor(j, w.points, bodyRadius)
}

func (j *journey) leavesDirectly(next path.Cell) bool {
	if j.level.has(Cell(next), hasShutDoor) {
		return bodyCells(j.from.Pos).In(j.from.Cell().around(0).Union(Cell(next).around(0)))
	}
	return j.level.grid.cells.Clear(j.from.point(), next.Centre(), bodyRadius)
}
