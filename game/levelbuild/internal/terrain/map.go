package terrain

import (
	"image"
	"math/bits"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxKinds is how many kinds of ground a Map can hold.
const MaxKinds = 16

// cover has a bit for each kind that lies on a corner.
type cover uint16

func (c cover) top() int { return bits.Len16(uint16(c|1)) - 1 }

// Map holds which kinds of ground lie where. It knows them by number, and holds no art.
type Map struct {
	size      image.Point // in cells
	liquids   cover
	covers    []cover // at the north-west corner of each cell, and along the far edges
	overrides []uint8 // by cell: one more than the kind that it counts as, or 0 if its corners decide
}

// NewMap returns a map that is covered with kind 0. It takes whether each of
// 1 to MaxKinds kinds is a liquid. Where they meet, each lies over those before it.
func NewMap(size image.Point, liquid []bool) *Map {
	m := &Map{size: size, covers: make([]cover, (size.X+1)*(size.Y+1)), overrides: make([]uint8, size.X*size.Y)}
	for i, is := range liquid {
		if is {
			m.liquids |= 1 << i
		}
	}
	return m
}

// Renumbered returns a copy that has more kinds. It takes the new number of each old kind, in rising order.
func (m *Map) Renumbered(numbers []int, liquid []bool) *Map {
	out := NewMap(m.size, liquid)
	for i, old := range m.covers {
		for old |= 1; old != 0; old &= old - 1 {
			out.covers[i] |= 1 << numbers[bits.TrailingZeros16(uint16(old))]
		}
	}
	for i, override := range m.overrides {
		if override != 0 {
			out.overrides[i] = uint8(numbers[override-1] + 1)
		}
	}
	return out
}

// Paint lays a kind on those corners of a range for which inside is true, in place of any higher kind.
func (m *Map) Paint(kind int, corners image.Rectangle, inside func(world.Pos) bool) {
	covered := func(at world.Cell) bool {
		return at.In(corners) && inside(world.Pos{X: world.Unit(at.X) * world.CellSize, Y: world.Unit(at.Y) * world.CellSize})
	}
	for at := range world.CellsOf(corners.Intersect(m.allCorners())) {
		if covered(at) {
			m.paintCorner(kind, at)
		}
	}
	for cell := range world.CellsOf(corners.Inset(-1).Intersect(image.Rectangle{Max: m.size})) {
		if override := m.override(cell); *override != 0 {
			count := 0
			for at := range world.CellsOf(cornersOf(cell)) {
				if covered(at) {
					count++
				}
			}
			if count >= 2 {
				*override = uint8(kind + 1)
			}
		}
	}
}

// SetTile lays a kind on all the corners of a cell. That shows half-way across
// the cells around it, but only this one counts as the kind.
func (m *Map) SetTile(kind int, c world.Cell) {
	for near := range world.CellsOf(c.Around(1).Intersect(image.Rectangle{Max: m.size})) {
		*m.override(near) = uint8(m.Main(near) + 1)
	}
	for at := range world.CellsOf(cornersOf(c)) {
		m.paintCorner(kind, at)
	}
	*m.override(c) = uint8(kind + 1)
}

func cornersOf(c world.Cell) image.Rectangle { return image.Rect(c.X, c.Y, c.X+2, c.Y+2) }

func (m *Map) override(cell world.Cell) *uint8 { return &m.overrides[cell.Y*m.size.X+cell.X] }

func (m *Map) allCorners() image.Rectangle { return image.Rect(0, 0, m.size.X+1, m.size.Y+1) }

func (m *Map) paintCorner(kind int, at world.Cell) {
	bit, here := cover(1)<<kind, &m.covers[at.Y*(m.size.X+1)+at.X]
	if here.top() > kind {
		// The higher kinds nearby will draw their edges over this one, so it must reach under them.
		for near := range world.CellsOf(at.Around(1).Intersect(m.allCorners())) {
			if c := &m.covers[near.Y*(m.size.X+1)+near.X]; c.top() > kind {
				*c |= bit
			}
		}
	}
	*here = *here&(bit-1) | bit
}

// Top returns the highest kind that touches a cell.
func (m *Map) Top(c world.Cell) int { return m.corners(c).some().top() }

// Main returns the kind that a cell counts as. Away from tiles, that is the highest that covers at least half of it.
func (m *Map) Main(c world.Cell) int {
	if override := *m.override(c); override != 0 {
		return int(override - 1)
	}
	at := m.corners(c)
	return (at[0]&(at[1]|at[2]|at[3]) | at[1]&(at[2]|at[3]) | at[2]&at[3]).top()
}

// coverAt extends the edges of the map outward.
func (m *Map) coverAt(x, y int) cover {
	return m.covers[min(max(y, 0), m.size.Y)*(m.size.X+1)+min(max(x, 0), m.size.X)] | 1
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
