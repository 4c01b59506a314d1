package terrain

import (
	"math/bits"

	"github.com/sapper-engine/sapper/engine/world"
)

// MaxKinds is how many kinds of ground a Map can hold.
const MaxKinds = 16

// cover has a bit for each kind that lies on a corner.
type cover uint16

func (c cover) top() int { return bits.Len16(uint16(c|1)) - 1 }

// Map holds the ground of a square of cells.
type Map struct {
	kinds   []*Kind // from the lowest up
	liquids cover
	side    int
	covers  []cover // at the north-west corner of each cell, and along the far edges
}

// NewMap returns a map that is covered with the first of 1 to MaxKinds kinds.
// Each lies over those before it.
func NewMap(side int, kinds []*Kind) *Map {
	m := &Map{kinds: kinds, side: side, covers: make([]cover, (side+1)*(side+1))}
	for i, k := range kinds {
		if k.Liquid() {
			m.liquids |= 1 << i
		}
	}
	return m
}

// Paint lays a kind on the corners for which inside is true.
func (m *Map) Paint(kind int, inside func(world.Pos) bool) {
	for i := range m.covers {
		if inside(world.Pos{X: world.Unit(i%(m.side+1)) * world.CellSize, Y: world.Unit(i/(m.side+1)) * world.CellSize}) {
			m.covers[i] |= 1 << kind
		}
	}
}

// Top returns the highest kind that touches a cell.
func (m *Map) Top(c world.Cell) int { return m.corners(c).some().top() }

// Main returns the highest kind that covers at least half of a cell.
func (m *Map) Main(c world.Cell) int {
	at := m.corners(c)
	return (at[0]&(at[1]|at[2]|at[3]) | at[1]&(at[2]|at[3]) | at[2]&at[3]).top()
}

// coverAt extends the edges of the map outward.
func (m *Map) coverAt(x, y int) cover {
	return m.covers[min(max(y, 0), m.side)*(m.side+1)+min(max(x, 0), m.side)] | 1
}

// corners is in the order of a shape's bits.
type corners [4]cover

// corners leaves out the kinds that are wholly hidden.
func (m *Map) corners(c world.Cell) corners {
	at := corners{m.coverAt(c.X, c.Y), m.coverAt(c.X+1, c.Y), m.coverAt(c.X, c.Y+1), m.coverAt(c.X+1, c.Y+1)}
	hidden := cover(1)<<(at[0]&at[1]&at[2]&at[3]).top() - 1
	for i := range at {
		at[i] &^= hidden
	}
	return at
}

func (c corners) some() cover { return c[0] | c[1] | c[2] | c[3] }

func (c corners) shape(kind int) (s shape) {
	for i, at := range c {
		s |= shape(at>>kind&1) << i
	}
	return s
}

// Shore reports whether a liquid covers some of a cell's corners, but not all.
func (m *Map) Shore(c world.Cell) bool {
	at := m.corners(c)
	return at.some()&m.liquids != 0 && at[0]&at[1]&at[2]&at[3]&m.liquids == 0
}
