package path

// 99/70 is within 0.01% of the square root of two.
const (
	straightCost = 70
	diagonalCost = 99
)

var steps = [8]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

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
	estimate int64  // cost, plus the least that can remain
	cost     int32  // of the best route found to here
	parent   int32  // the cell before this one on that route
	slot     int32  // place in the frontier while it waits there
	search   uint32 // the rest is stale unless this is Finder.search
}

// NewFinder returns a Finder for g.
func NewFinder(g *Grid) *Finder {
	f := new(Finder)
	f.Use(g)
	return f
}

// Use turns f to another grid. It allocates only if that is its largest yet.
func (f *Finder) Use(g *Grid) {
	if f.grid = g; len(g.cells) > len(f.open.nodes) {
		f.open = frontier{nodes: make([]node, len(g.cells)), heap: make([]int32, 0, len(g.cells))}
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
	f.offer(from, -1, 0, to)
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

func (f *Finder) expand(at, goal Cell) {
	index := f.grid.index(at)
	for _, step := range steps {
		next := Cell{at.X + step.X, at.Y + step.Y}
		if f.grid.Blocked(next) {
			continue
		}
		cost := int32(straightCost)
		if step.X != 0 && step.Y != 0 {
			if f.grid.Blocked(Cell{next.X, at.Y}) || f.grid.Blocked(Cell{at.X, next.Y}) {
				continue
			}
			cost = diagonalCost
		}
		f.offer(next, index, f.open.nodes[index].cost+cost, goal)
	}
}

// offer records a route to c unless one as cheap is known. The estimate is
// consistent, so an expanded cell is never improved upon.
func (f *Finder) offer(c Cell, parent, cost int32, goal Cell) {
	index := f.grid.index(c)
	n := &f.open.nodes[index]
	if n.search != f.search {
		n.search = f.search
		f.open.add(index)
	} else if n.cost <= cost {
		return
	}
	n.cost, n.parent, n.estimate = cost, parent, int64(cost)+openGroundCost(c, goal)
	f.open.raise(index)
}

func openGroundCost(a, b Cell) int64 {
	dx, dy := int64(abs(a.X-b.X)), int64(abs(a.Y-b.Y))
	return diagonalCost*min(dx, dy) + straightCost*abs(dx-dy)
}
