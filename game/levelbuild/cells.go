package levelbuild

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// occupant is what has taken a cell. The later ones win.
type occupant uint8

const (
	vacant    occupant = iota
	reserved           // by something that is walked over; nothing is scattered there
	solidProp          // which is the world's to block
	deck
	natural // this and building block the way
	building
)

// opacity says whether a cell stops sight, and whether that is up to a wall and not its ground.
type opacity uint8

const (
	stopsSight opacity = 1 << iota
	hasWall
)

// cellMap is what is known of each cell, besides its ground and its wall.
type cellMap struct {
	bounds    image.Rectangle
	occupants []occupant
	opaque    []opacity // without the doors
}

func newCellMap(bounds image.Rectangle) cellMap {
	count := bounds.Dx() * bounds.Dy()
	return cellMap{bounds, make([]occupant, count), make([]opacity, count)}
}

func (m *cellMap) index(c world.Cell) int { return c.Y*m.bounds.Max.X + c.X }

// occupant counts solid ground as natural.
func (m *cellMap) occupant(c world.Cell, g *ground) occupant {
	if g.Flags.Flags&sight.BlocksMovement != 0 {
		return max(m.occupants[m.index(c)], natural)
	}
	return m.occupants[m.index(c)]
}

func (m *cellMap) isOpaque(c world.Cell) bool {
	return c.In(m.bounds) && m.opaque[m.index(c)]&stopsSight != 0
}

// opaqueOver is isOpaque for a cell of a plan that has some other ground.
func (m *cellMap) opaqueOver(c world.Cell, g *ground) bool {
	if m.opaque[m.index(c)]&hasWall != 0 {
		return m.isOpaque(c)
	}
	return g.Flags.Flags&(sight.BlocksSight|sight.Window) != 0
}

// claim records what has taken some cells.
func (m *cellMap) claim(cells image.Rectangle, by occupant) {
	for at := range world.CellsOf(cells.Intersect(m.bounds)) {
		i := m.index(at)
		m.occupants[i] = max(m.occupants[i], by)
	}
}

// surfaces is how high things rest on each cell.
type surfaces map[world.Cell]world.Unit

func (s surfaces) raise(cells image.Rectangle, height world.Unit) {
	for at := range world.CellsOf(cells) {
		if height > s[at] {
			s[at] = height
		}
	}
}

func cornerOf(cell world.Cell) world.Pos {
	return world.Pos{X: world.Unit(cell.X * cellSize), Y: world.Unit(cell.Y * cellSize)}
}

func anyCell(cells image.Rectangle, is func(world.Cell) bool) bool {
	for at := range world.CellsOf(cells) {
		if is(at) {
			return true
		}
	}
	return false
}
