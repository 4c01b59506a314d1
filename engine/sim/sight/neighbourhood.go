package sight

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// chunkSide is the pitch of the coarse grid, in cells.
const chunkSide = 16

// neighbourhood is Delver's neighbourhood cache: all that sight needs of the part of
// the map near the eye, so that no frame looks at the rest.
type neighbourhood struct {
	clear mask // the cells that do not block sight
	props []neighbour
}

// neighbour is a prop, or a faux prop, with its switch.
type neighbour struct {
	Prop
	number int32
	own    uint8 // its State.Switch
}

// chunkAligned returns the squares of the coarse grid that some cells touch.
func chunkAligned(cells image.Rectangle) image.Rectangle {
	const odd = chunkSide - 1
	return image.Rect(cells.Min.X&^odd, cells.Min.Y&^odd, (cells.Max.X+odd)&^odd, (cells.Max.Y+odd)&^odd)
}

// rebuild gathers an area that lies on the coarse grid.
func (h *neighbourhood) rebuild(m *Map, area image.Rectangle, fixtures Fixtures) {
	h.clear.reset(area)
	h.props = h.props[:0]
	area = area.Intersect(m.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := h.clear.row(y)
		for i, flags := range m.flags[m.offset(image.Pt(area.Min.X, y)):][:area.Dx()] {
			x := area.Min.X + i
			if bit := uint(x - h.clear.area.Min.X); flags&opaque == 0 {
				row[bit/64] |= 1 << (bit % 64)
			}
			if flags&Faux != 0 {
				h.props = append(h.props, neighbour{Prop{Cells: image.Rect(x, y, x+1, y+1)}, m.FauxSwitch(world.Cell{X: x, Y: y}), Whole})
			}
		}
	}
	for y := area.Min.Y; y < area.Max.Y; y += chunkSide {
		for x := area.Min.X; x < area.Max.X; x += chunkSide {
			for _, i := range *m.chunk(image.Pt(x, y)) {
				var state State
				if fixtures != nil {
					state = fixtures.State(i)
				}
				if p := &m.props[i]; p.Door && state.Open {
					h.clear.set(p.Cells.Min)
				}
				h.props = append(h.props, neighbour{m.props[i], i, state.Switch})
			}
		}
	}
}

// maxNeighbours returns how many props, at most, a neighbourhood of some size holds.
func (m *Map) maxNeighbours(size image.Point) int {
	fullest, faux := 0, 0
	for _, flags := range m.flags {
		if flags&Faux != 0 {
			faux++
		}
	}
	for _, chunk := range m.chunks {
		fullest = max(fullest, len(chunk))
	}
	return min(fullest*chunksIn(size.X)*chunksIn(size.Y), len(m.props)) + min(size.X*size.Y, faux)
}
