package sight

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Range is how many cells an eye sees each way, at least.
const Range = 15

// Eye works out what is seen from a cell. The answer depends only on the latest Look.
type Eye struct {
	// Switches holds the state of each prop. Those beyond the neighbourhood are Whole.
	Switches []uint8
	// Fixtures may be nil, if no prop changes. Set it before the first Look.
	Fixtures Fixtures

	m             *Map
	neighbourhood neighbourhood
	last          viewpoint

	open, reached mask // where the flood may go, and where it went
	seen          mask // that, and the walls that stopped it
}

type viewpoint struct {
	from     image.Point
	field    image.Rectangle
	xray     bool
	revision int
}

// NewEye makes room for screens of up to a size in cells, so that looking allocates nothing.
func NewEye(m *Map, screen image.Point) *Eye {
	e := &Eye{m: m, Switches: make([]uint8, len(m.props)+len(m.flags))}
	const slack = 2*Range + 2*chunkSide
	largest := chunkAligned(image.Rectangle{Max: screen.Add(image.Pt(slack, slack))})
	for _, each := range []*mask{&e.neighbourhood.clear, &e.open, &e.reached, &e.seen} {
		each.words = make([]uint64, 0, (largest.Dx()+63)/64*largest.Dy())
	}
	e.neighbourhood.props = make([]neighbour, 0, m.maxNeighbours(largest.Size()))
	return e
}

// Look floods sight from a cell, over Range and the cells on the screen. With
// xray nothing stops it. It returns false, at once, if that was the last look too.
func (e *Eye) Look(from world.Cell, screen image.Rectangle, xray bool) (changed bool) {
	g := viewpoint{image.Point(from), screen.Union(from.Around(Range)), xray, 0}
	if e.Fixtures != nil {
		g.revision = e.Fixtures.Revision()
	}
	if g == e.last {
		return false
	}
	revised := g.revision != e.last.revision
	e.last = g
	if area := chunkAligned(g.field); revised || area != e.neighbourhood.clear.area {
		for i := range e.neighbourhood.props {
			e.Switches[e.neighbourhood.props[i].number] = Whole
		}
		e.neighbourhood.rebuild(e.m, area, e.Fixtures)
	}
	e.flood()
	for i := range e.neighbourhood.props {
		p := &e.neighbourhood.props[i]
		state := e.state(&p.Prop)
		if state != Hidden && p.own != Whole {
			state = p.own
		}
		e.Switches[p.number] = state
	}
	return true
}

func (e *Eye) flood() {
	g := e.last
	e.open.reset(e.neighbourhood.clear.area)
	for word := range e.open.stride {
		columns := e.open.columns(word, g.field)
		for y := g.field.Min.Y; y < g.field.Max.Y; y++ {
			if e.open.row(y)[word] = columns; !g.xray {
				e.open.row(y)[word] &= e.neighbourhood.clear.row(y)[word]
			}
		}
	}
	for _, step := range Steps {
		if beside := g.from.Add(step); e.m.Flags(world.Cell(beside))&Window != 0 {
			e.open.set(beside)
		}
	}
	e.reached.reset(e.open.area)
	e.reached.set(g.from)
	e.reached.flood(&e.open, g.field.Min.Y, g.field.Max.Y)
	e.seen.surround(&e.reached)
}

func (e *Eye) state(p *Prop) uint8 {
	at := p.Cells.Min
	switch {
	case !at.In(e.last.field):
		return Whole
	case p.Door:
		return hiddenUnless(e.seen.has(at))
	case p.Front != 0:
		// The wall's own cell is seen from both sides, so ask the one that the prop faces.
		return hiddenUnless(p.Front&^missing(&e.reached, at) != 0)
	case p.Face:
		return hiddenUnless(e.seen.meets(p.Cells))
	case e.neighbourhood.clear.has(at) || p.Cells.Size() != image.Pt(1, 1):
		return hiddenUnless(e.reached.meets(p.Cells))
	case !e.seen.has(at):
		return Hidden
	case p.Shape == 0:
		return Whole
	}
	return uint8(p.Shape &^ p.Shape.Reshaped(missing(&e.seen, at)))
}

func hiddenUnless(shown bool) uint8 {
	if shown {
		return Whole
	}
	return Hidden
}

// missing returns the sides of a cell whose neighbours are not in a mask.
func missing(m *mask, at image.Point) (sides Shape) {
	for i, step := range Steps {
		if !m.has(at.Add(step)) {
			sides |= 1 << i
		}
	}
	return sides
}

// Sees reports whether a cell is in sight. The walls that bound the view are.
func (e *Eye) Sees(c world.Cell) bool { return e.seen.has(image.Point(c)) }

// Row returns Sees for 64 cells, from c eastward, lowest bit first.
func (e *Eye) Row(c world.Cell) (cells uint64) {
	if c.Y < e.seen.area.Min.Y || c.Y >= e.seen.area.Max.Y {
		return 0
	}
	for i, word := range e.seen.row(c.Y) {
		if shift := e.seen.area.Min.X + 64*i - c.X; shift >= 0 {
			cells |= word << shift
		} else {
			cells |= word >> -shift
		}
	}
	return cells
}
