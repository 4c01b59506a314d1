package path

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
	// Expanded counts the cells that all searches have gone on from.
	Expanded int64
}

// node is what a search knows about one cell.
type node struct {
	cost   int32  // of the best route found to here
	parent int32  // the cell before this one on that route
	slot   int32  // place in the frontier while it waits there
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

	f.reset()
	best := from
	f.improve(f.grid.index(from), -1, 0, openGroundCost(from, to))
	for ; limit > 0 && len(f.open.heap) > 0 && distanceSquared(best, to) > unbeatable; limit-- {
		at := f.grid.cell(f.open.pop())
		if distanceSquared(at, to) < distanceSquared(best, to) {
			best = at
		}
		f.Expanded++
		f.expand(at, to)
	}
	return f.appendRoute(dst, f.grid.index(best)), best == to
}

func (f *Finder) reset() {
	f.open.heap = f.open.heap[:0]
	if f.search++; f.search == 0 {
		clear(f.open.nodes)
		f.search = 1
	}
}

// expand never improves on an expanded cell, since its estimate is consistent.
func (f *Finder) expand(at, goal Cell) {
	index := f.grid.index(at)
	cost, free := f.open.nodes[index].cost, 0
	for i, step := range &steps {
		next := Cell{at.X + step.X, at.Y + step.Y}
		if free&sides[i] == sides[i] && !f.grid.Blocked(next) {
			free |= 1 << i
			to, total := f.grid.index(next), cost+lengths[i]
			if n := &f.open.nodes[to]; n.search != f.search || total < n.cost {
				f.improve(to, index, total, openGroundCost(next, goal))
			}
		}
	}
}

// improve records a better route to a cell that has not been expanded, with an estimate of the cost that remains.
func (f *Finder) improve(index, parent, cost int32, remaining int64) {
	n := &f.open.nodes[index]
	if n.search != f.search {
		n.search = f.search
		f.open.add(n)
	}
	n.cost, n.parent = cost, parent
	f.open.raise(n.slot, candidate{int64(cost) + remaining, cost, index})
}

func openGroundCost(a, b Cell) int64 {
	dx, dy := int64(abs(a.X-b.X)), int64(abs(a.Y-b.Y))
	return diagonalCost*min(dx, dy) + straightCost*abs(dx-dy)
}
