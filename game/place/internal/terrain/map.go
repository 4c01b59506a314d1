package terrain

import (
	"image"
	"iter"
	"math/bits"

	"github.com/sapper-engine/sapper/engine/world"
)

// MaxKinds is how many kinds of ground a Map can hold.
const MaxKinds = 16

// cover has a bit for each kind that lies on a corner.
type cover uint16

func (c cover) top() int { return bits.Len16(uint16(c|1)) - 1 }

// Map holds which kinds of ground lie where. It knows them by number, and holds no art.
type Map struct {
	size    image.Point // in cells
	liquids cover
	covers  []cover // at the north-west corner of each cell, and along the far edges
	tiles   []uint8 // by cell: one more than the kind of the tile that was set there
}

// NewMap returns a map that is covered with kind 0. It takes whether each of
// 1 to MaxKinds kinds is a liquid. Where they meet, each lies over those before it.
func NewMap(size image.Point, liquid []bool) *Map {
	m := &Map{size: size, covers: make([]cover, (size.X+1)*(size.Y+1)), tiles: make([]uint8, size.X*size.Y)}
	for i, is := range liquid {
		if is {
			m.liquids |= 1 << i
		}
	}
	return m
}

// Paint lays a kind on those corners of a range for which inside is true, in place of any higher kind.
func (m *Map) Paint(kind int, corners image.Rectangle, inside func(world.Pos) bool) {
	for at := range Points(corners.Intersect(m.allCorners())) {
		if inside(world.Pos{X: world.Unit(at.X) * world.CellSize, Y: world.Unit(at.Y) * world.CellSize}) {
			m.paintCorner(kind, at)
		}
	}
	for at := range Points(corners.Inset(-1).Intersect(image.Rectangle{Max: m.size})) {
		if tile := &m.tiles[at.Y*m.size.X+at.X]; *tile != 0 && m.corners(world.Cell(at)).tops(kind) > m.corners(world.Cell(at)).tops(int(*tile-1)) {
			*tile = 0
		}
	}
}

// SetTile lays a kind on all the corners of a cell. The cell then counts as that
// kind, whatever tiles are set beside it.
func (m *Map) SetTile(kind int, c world.Cell) {
	for at := range Points(image.Rect(c.X, c.Y, c.X+2, c.Y+2)) {
		m.paintCorner(kind, at)
	}
	m.tiles[c.Y*m.size.X+c.X] = uint8(kind + 1)
}

func (m *Map) allCorners() image.Rectangle { return image.Rect(0, 0, m.size.X+1, m.size.Y+1) }

func (m *Map) paintCorner(kind int, at image.Point) {
	bit, here := cover(1)<<kind, &m.covers[at.Y*(m.size.X+1)+at.X]
	if here.top() > kind {
		// The higher kinds nearby will draw their edges over this one, so it must reach under them.
		for near := range Points(image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2).Intersect(m.allCorners())) {
			if c := &m.covers[near.Y*(m.size.X+1)+near.X]; c.top() > kind {
				*c |= bit
			}
		}
	}
	*here = *here&(bit-1) | bit
}

// Points yields those of a rectangle, in reading order.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// tile returns the kind of the tile that was set on a cell, if one was.
func (m *Map) tile(c world.Cell) (kind int, set bool) {
	tile := m.tiles[c.Y*m.size.X+c.X]
	return int(tile) - 1, tile != 0
}

// Top returns the highest kind that touches a cell.
func (m *Map) Top(c world.Cell) int { return m.corners(c).some().top() }

// Main returns the kind of a cell's tile, or else the highest that covers at least half of it.
func (m *Map) Main(c world.Cell) int {
	if kind, set := m.tile(c); set {
		return kind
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

// tops counts the corners at which a kind is the highest.
func (c corners) tops(kind int) (n int) {
	for _, at := range c {
		if at.top() == kind {
			n++
		}
	}
	return n
}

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
