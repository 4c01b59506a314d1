// Package path finds routes over a grid of blocked cells and straightens them.
// It uses integers only, so a route is the same on every architecture.
//
// Start at Finder.Find, which is plain A*. Finder.Seek adds penalties and doors, and Regions says beforehand whether it can succeed.
package path

import "slices"

// Cell is a square of a Grid.
type Cell struct{ X, Y int }

// Grid records which cells are blocked. Everything outside it is blocked.
type Grid struct {
	width, height int
	cells         []Flags
}

// Flags are what a Grid knows of a cell.
type Flags uint8

// The flags.
const (
	Blocked Flags = 1 << iota // it is impassable
	Marked                    // a Traveller is asked for its penalty
	Gate                      // it parts Regions; a Traveller may bar only such cells, and they must be Marked
)

// NewGrid returns a grid of free cells. It panics if a side is negative.
func NewGrid(width, height int) *Grid {
	if width < 0 || height < 0 {
		panic("path: negative grid size")
	}
	return &Grid{width, height, make([]Flags, width*height)}
}

// Size returns the width and height in cells.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

func (g *Grid) isGate(c Cell) bool { return g.cells[g.index(c)]&(Gate|Blocked) == Gate }

// Set gives a cell some flags, or takes them away. It ignores cells outside the grid.
func (g *Grid) Set(c Cell, flags Flags, on bool) {
	switch {
	case !g.contains(c):
	case on:
		g.cells[g.index(c)] |= flags
	default:
		g.cells[g.index(c)] &^= flags
	}
}

// Clone returns a copy that shares nothing with g.
func (g *Grid) Clone() *Grid { return &Grid{g.width, g.height, slices.Clone(g.cells)} }

// Blocked reports whether c is impassable.
func (g *Grid) Blocked(c Cell) bool { return !g.contains(c) || g.cells[g.index(c)]&Blocked != 0 }

// NearestFree returns the free cell closest to c in a straight line, which may
// be c itself, or false if there is none. c may lie outside the grid.
func (g *Grid) NearestFree(c Cell) (nearest Cell, found bool) {
	var least int64
	consider := func(candidate Cell) {
		if d := distanceSquared(c, candidate); !g.Blocked(candidate) && (!found || d < least) {
			nearest, least, found = candidate, d, true
		}
	}
	right, bottom := g.width-1, g.height-1
	firstRing := max(0, -c.X, -c.Y, c.X-right, c.Y-bottom)
	lastRing := max(c.X, c.Y, right-c.X, bottom-c.Y)
	for r := firstRing; r <= lastRing && (!found || int64(r)*int64(r) < least); r++ {
		for x := max(0, c.X-r); x <= min(right, c.X+r); x++ {
			consider(Cell{x, c.Y - r})
			consider(Cell{x, c.Y + r})
		}
		for y := max(0, c.Y-r); y <= min(bottom, c.Y+r); y++ {
			consider(Cell{c.X - r, y})
			consider(Cell{c.X + r, y})
		}
	}
	return nearest, found
}

func (g *Grid) contains(c Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Y) < uint(g.height)
}

func (g *Grid) index(c Cell) int32 { return int32(c.Y*g.width + c.X) }

func (g *Grid) cell(index int32) Cell {
	return Cell{int(uint32(index) % uint32(g.width)), int(uint32(index) / uint32(g.width))}
}

func distanceSquared(a, b Cell) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}

func abs(n int64) int64 { return max(n, -n) }
