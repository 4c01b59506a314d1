package path

import (
	"image"
	"slices"
)

// Barred is the toll of a cell that may not be entered.
const Barred = -1

// Guide tells a search what one traveller makes of a grid.
type Guide interface {
	// Toll returns how many steps out of its way the traveller would go to
	// avoid a cell, or Barred. It is asked only about marked cells.
	Toll(Cell) int
	// Ends reports whether the route may end at a cell.
	Ends(Cell) bool
}

// expanded is the slot of a node that has left the frontier.
const expanded = -1

// Seek appends to dst the cells of a route, both ends included, to a cell of
// goal at which guide lets it end. It appends nothing if there is none, but only
// after trying every cell that it can reach: ask Regions first.
//
// A route never cuts the corner of a cell that has a toll. It may cost up to a
// quarter more than the best, which spares most of the search.
func (f *Finder) Seek(dst []Cell, from Cell, goal image.Rectangle, guide Guide) []Cell {
	g := f.grid
	if g.Blocked(from) {
		return dst
	}
	f.reset()
	f.propose(from, -1, 0, &goal)
	for len(f.open.heap) > 0 {
		index := f.open.pop()
		f.open.nodes[index].slot = expanded
		at, cost := g.cell(index), f.open.nodes[index].cost
		if image.Point(at).In(goal) && guide.Ends(at) {
			return f.appendRoute(dst, index)
		}
		f.Expanded++
		plain := 0 // a bit for each step that has no toll
		for i, step := range &steps {
			next := Cell{at.X + step.X, at.Y + step.Y}
			if plain&sides[i] != sides[i] || !g.contains(next) {
				continue
			}
			to, toll := g.index(next), 0
			if g.cells[to]&(blocked|marked) != 0 {
				toll = g.toll(next, guide)
			}
			if toll == 0 {
				plain |= 1 << i
			}
			total, n := cost+lengths[i]+int32(toll)*straightCost, &f.open.nodes[to]
			if toll != Barred && (n.search != f.search || n.slot != expanded && total < n.cost) {
				f.propose(next, index, total, &goal)
			}
		}
	}
	return dst
}

// propose records a better route to a cell that has not been expanded, with an estimate that errs high.
func (f *Finder) propose(c Cell, parent, cost int32, goal *image.Rectangle) {
	index := f.grid.index(c)
	n := &f.open.nodes[index]
	if n.search != f.search {
		n.search = f.search
		f.open.add(n)
	}
	nearest := Cell{min(max(c.X, goal.Min.X), goal.Max.X-1), min(max(c.Y, goal.Min.Y), goal.Max.Y-1)}
	n.cost, n.parent = cost, parent
	f.open.raise(n.slot, candidate{int64(cost) + openGroundCost(c, nearest)*5>>2, cost, index})
}

func (f *Finder) appendRoute(dst []Cell, end int32) []Cell {
	start := len(dst)
	for i := end; i >= 0; i = f.open.nodes[i].parent {
		dst = append(dst, f.grid.cell(i))
	}
	slices.Reverse(dst[start:])
	return dst
}

// toll is 0 for every free cell if there is no guide.
func (g *Grid) toll(c Cell, guide Guide) int {
	if !g.contains(c) {
		return Barred
	}
	switch state := g.cells[g.index(c)]; {
	case state&blocked != 0:
		return Barred
	case state&marked != 0 && guide != nil:
		return guide.Toll(c)
	}
	return 0
}
