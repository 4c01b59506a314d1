package path

import (
	"image"
	"slices"
)

// Barred is the penalty of a cell that may not be entered.
const Barred = -1

// Traveller tells a search what one traveller makes of a grid.
type Traveller interface {
	// Penalty returns how many steps out of its way the traveller would go to
	// avoid a cell, or Barred. It is asked only about marked cells.
	Penalty(Cell) int
	// Ends reports whether the route may end at a cell.
	Ends(Cell) bool
}

// expanded is the slot of a node that has left the frontier.
const expanded = -1

// Seek appends to dst the cells of a route, both ends included, to a cell of
// goal at which traveller lets it end. It appends nothing if there is none, but only
// after trying every cell that it can reach: ask Regions first.
//
// A route never cuts the corner of a cell that has a penalty. It may cost up to a
// quarter more than the best, which spares most of the search.
func (f *Finder) Seek(dst []Cell, from Cell, goal image.Rectangle, traveller Traveller) []Cell {
	g := f.grid
	if g.Blocked(from) {
		return dst
	}
	f.reset()
	f.improve(g.index(from), -1, 0, overestimate(from, &goal))
	for len(f.open.heap) > 0 {
		index := f.open.pop()
		f.open.nodes[index].slot = expanded
		at, cost := g.cell(index), f.open.nodes[index].cost
		if image.Point(at).In(goal) && traveller.Ends(at) {
			return f.appendRoute(dst, index)
		}
		f.Expanded++
		plain := 0 // a bit for each step that has no penalty
		for i, step := range &steps {
			next := Cell{at.X + step.X, at.Y + step.Y}
			if plain&sides[i] != sides[i] || !g.contains(next) {
				continue
			}
			to, penalty := g.index(next), 0
			if g.cells[to]&(blocked|marked) != 0 {
				penalty = g.penalty(next, traveller)
			}
			if penalty == 0 {
				plain |= 1 << i
			}
			total, n := cost+lengths[i]+int32(penalty)*straightCost, &f.open.nodes[to]
			if penalty != Barred && (n.search != f.search || n.slot != expanded && total < n.cost) {
				f.improve(to, index, total, overestimate(next, &goal))
			}
		}
	}
	return dst
}

func (f *Finder) appendRoute(dst []Cell, end int32) []Cell {
	start := len(dst)
	for i := end; i >= 0; i = f.open.nodes[i].parent {
		dst = append(dst, f.grid.cell(i))
	}
	slices.Reverse(dst[start:])
	return dst
}

// penalty is 0 for every free cell if there is no traveller.
func (g *Grid) penalty(c Cell, traveller Traveller) int {
	if !g.contains(c) {
		return Barred
	}
	switch state := g.cells[g.index(c)]; {
	case state&blocked != 0:
		return Barred
	case state&marked != 0 && traveller != nil:
		return traveller.Penalty(c)
	}
	return 0
}

// overestimate returns a quarter more than the cost of reaching goal over open ground.
func overestimate(c Cell, goal *image.Rectangle) int64 {
	return openGroundCost(c, Cell{min(max(c.X, goal.Min.X), goal.Max.X-1), min(max(c.Y, goal.Min.Y), goal.Max.Y-1)}) * 5 >> 2
}
