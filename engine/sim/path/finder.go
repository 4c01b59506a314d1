package path

import (
	"image"
	"slices"
)

// 99/70 is within 0.01% of the square root of two.
const (
	straightCost = 70
	diagonalCost = 99
)

var (
	steps   = [8]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}
	lengths = [8]int32{straightCost, straightCost, straightCost, straightCost, diagonalCost, diagonalCost, diagonalCost, diagonalCost}
	// sides has a bit for each of the straight steps that a diagonal one passes between.
	sides = [8]int{4: 0b0011, 0b0110, 0b1100, 0b1001}
)

// Finder runs A* searches over one grid, which may change between them. It
// owns all the memory a search needs, and is not safe for concurrent use.
type Finder struct {
	grid   *Grid
	open   frontier
	search uint32

	// Of the present search.
	goal      image.Rectangle
	weight    int64 // of the estimate of what remains, in quarters
	traveller Traveller

	// Expanded counts the cells that all searches have gone on from.
	Expanded int64
}

// node is what a search knows about one cell.
type node struct {
	cost   int32  // of the best route found to here
	parent int32  // the cell before this one on that route
	slot   int32  // place in the frontier while it waits there, and then expanded
	search uint32 // the rest is stale unless this is Finder.search
}

// NewFinder returns a Finder for g.
func NewFinder(g *Grid) *Finder {
	f := new(Finder)
	f.Use(g)
	return f
}

// Use turns f to another grid. It allocates only if that is its largest yet, or for a frontier many times as long as its edge.
func (f *Finder) Use(g *Grid) {
	if f.grid = g; len(g.cells) > len(f.open.nodes) {
		f.open = frontier{nodes: make([]node, len(g.cells)), heap: make([]candidate, 0, min(len(g.cells), 16*(g.width+g.height)))}
	}
}

// Find appends to dst the cells of a shortest route, both ends included, and
// reports whether it reaches to. Steps go in eight directions, diagonally only
// between two free cells.
//
// If to is blocked or unreachable, the route ends at the reachable cell nearest
// to it. Find gives up after expanding limit cells and ends at the nearest of
// those, so it appends at most max(limit, 1) cells. If from is blocked it
// appends none. It allocates only to grow dst.
func (f *Finder) Find(dst []Cell, from, to Cell, limit int) (route []Cell, reached bool) {
	if f.grid.Blocked(from) {
		return dst, false
	}
	// Nothing beats the free cell nearest the goal. Stopping there spares a
	// click on a wall from flooding the map.
	ideal, _ := f.grid.NearestFree(to)
	unbeatable := distanceSquared(ideal, to)

	f.begin(from, image.Rect(to.X, to.Y, to.X+1, to.Y+1), 4, nil)
	best := from
	for ; limit > 0 && len(f.open.heap) > 0 && distanceSquared(best, to) > unbeatable; limit-- {
		at := f.grid.cell(f.open.pop())
		if distanceSquared(at, to) < distanceSquared(best, to) {
			best = at
		}
		f.expand(at)
	}
	return f.appendRoute(dst, best), best == to
}

func (f *Finder) begin(from Cell, goal image.Rectangle, weight int64, traveller Traveller) {
	f.open.heap, f.goal, f.weight, f.traveller = f.open.heap[:0], goal, weight, traveller
	if f.search++; f.search == 0 {
		clear(f.open.nodes)
		f.search = 1
	}
	f.improve(from, -1, 0)
}

// expand offers a route through a cell to each of its neighbours that has not been expanded.
func (f *Finder) expand(at Cell) {
	f.Expanded++
	g, index := f.grid, f.grid.index(at)
	cost, plain := f.open.nodes[index].cost, 0 // plain has a bit for each step that has no penalty
	for i, step := range &steps {
		next := Cell{at.X + step.X, at.Y + step.Y}
		if plain&sides[i] != sides[i] || !g.contains(next) {
			continue
		}
		to, penalty := g.index(next), 0
		if g.cells[to]&(Blocked|Marked) != 0 {
			penalty = g.penalty(next, f.traveller)
		}
		if penalty == 0 {
			plain |= 1 << i
		}
		total, n := cost+lengths[i]+int32(penalty)*straightCost, &f.open.nodes[to]
		if penalty != Barred && (n.search != f.search || n.slot != expanded && total < n.cost) {
			f.improve(next, index, total)
		}
	}
}

// improve records a better route to a cell, and ranks it by the cost of going on over open ground.
func (f *Finder) improve(c Cell, parent, cost int32) {
	index := f.grid.index(c)
	n := &f.open.nodes[index]
	if n.search != f.search {
		n.search, n.slot = f.search, int32(len(f.open.heap))
		f.open.heap = append(f.open.heap, candidate{})
	}
	n.cost, n.parent = cost, parent
	dx, dy := int64(max(f.goal.Min.X-c.X, c.X-f.goal.Max.X+1, 0)), int64(max(f.goal.Min.Y-c.Y, c.Y-f.goal.Max.Y+1, 0))
	remaining := diagonalCost*min(dx, dy) + straightCost*abs(dx-dy)
	f.open.raise(n.slot, candidate{int64(cost) + remaining*f.weight>>2, cost, index})
}

func (f *Finder) appendRoute(dst []Cell, end Cell) []Cell {
	start := len(dst)
	for i := f.grid.index(end); i >= 0; i = f.open.nodes[i].parent {
		dst = append(dst, f.grid.cell(i))
	}
	slices.Reverse(dst[start:])
	return dst
}
