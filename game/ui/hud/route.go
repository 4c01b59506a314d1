package hud

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// firstStep returns the goal if the hero need not leave the level, and otherwise the first of the
// shortest chain of ways to it. A leg that cannot be walked, for a lock perhaps, is the last resort.
func (q *props) firstStep(goal world.PropID) world.PropID {
	type stop struct {
		at    world.Spot
		first world.PropID
		cost  int
	}
	if goal == world.NoProp {
		return goal
	}
	w, end := q.world, q.world.Locate(goal)
	best, least := world.NoProp, -1
	open, reached := []stop{{at: w.Locate(world.Hero)}}, map[world.Spot]bool{}
	for len(open) > 0 {
		from := slices.MinFunc(open, func(a, b stop) int { return a.cost - b.cost })
		open = slices.DeleteFunc(open, func(s stop) bool { return s.at == from.at })
		if least >= 0 && from.cost >= least {
			break
		}
		reached[from.at] = true
		if from.at.Level == end.Level {
			if cost := from.cost + q.walkCost(from.at, goal); least < 0 || cost < least {
				best, least = cmp.Or(from.first, goal), cost
			}
		}
		for _, way := range w.Ways(from.at.Level) {
			if to, leads := q.beyond(way); leads && !reached[to] {
				open = append(open, stop{to, cmp.Or(from.first, way), from.cost + q.walkCost(from.at, way)})
			}
		}
	}
	return best
}

// beyond returns where a way leads.
func (q *props) beyond(way world.PropID) (world.Spot, bool) {
	mark := q.world.Named(q.world.Prop(way).Egg.To)
	return q.world.Locate(mark), q.world.Prop(mark) != nil
}

// walkCost is that of going from a spot to a prop on its level, or to beside it.
func (q *props) walkCost(from world.Spot, to world.PropID) int {
	const barred, eachWay = 100_000, 5
	end, cells := q.world.Locate(to).Cell(), q.world.Footprint(to)
	cost := from.Cell().StepsTo(end) + eachWay
	for _, c := range [...]image.Point{
		image.Point(end), cells.Min.Sub(image.Pt(1, 0)), cells.Min.Sub(image.Pt(0, 1)),
		cells.Max.Sub(image.Pt(1, 0)), cells.Max.Sub(image.Pt(0, 1)),
	} {
		if q.world.Reaches(world.Hero, from, world.Cell(c).Centre()) {
			return cost
		}
	}
	return cost + barred
}
