package sight

import (
	"image"
	"math/bits"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// mask has a bit for each cell of a rectangle. Delver's rows were one 32-bit
// word; these take as many words as the screen needs.
type mask struct {
	area   image.Rectangle
	stride int // in words
	words  []uint64
}

// reset empties the mask and moves it. It allocates only to grow.
func (m *mask) reset(area image.Rectangle) {
	m.area, m.stride = area, (area.Dx()+63)/64
	m.words = slices.Grow(m.words[:0], m.stride*area.Dy())[:m.stride*area.Dy()]
	clear(m.words)
}

func (m *mask) row(y int) []uint64 { return m.words[(y-m.area.Min.Y)*m.stride:][:m.stride] }

func (m *mask) has(p image.Point) bool {
	x := uint(p.X - m.area.Min.X)
	return p.In(m.area) && m.words[(p.Y-m.area.Min.Y)*m.stride+int(x/64)]>>(x%64)&1 != 0
}

func (m *mask) set(p image.Point) {
	if x := uint(p.X - m.area.Min.X); p.In(m.area) {
		m.row(p.Y)[x/64] |= 1 << (x % 64)
	}
}

// columns returns the bits of one word of a row that lie between the sides of r.
func (m *mask) columns(word int, r image.Rectangle) uint64 {
	below := func(x int) uint64 { return 1<<min(max(x-m.area.Min.X-64*word, 0), 64) - 1 }
	return below(r.Max.X) &^ below(r.Min.X)
}

// flood spreads the mask through open cells, but not diagonally, within some rows.
func (m *mask) flood(open *mask, top, bottom int) {
	for grew := true; grew; {
		grew = false
		for y := top; y < bottom; y++ {
			grew = spreadRow(m.row(y), m.row(max(y-1, top)), open.row(y)) || grew
		}
		for y := bottom - 1; y >= top; y-- {
			grew = spreadRow(m.row(y), m.row(min(y+1, bottom-1)), open.row(y)) || grew
		}
	}
}

// spreadRow lets one row into the next, and along it as far as it is open.
func spreadRow(row, from, open []uint64) (grew bool) {
	for i, was := range row {
		seeds := (from[i] | widened(row, i)) & open[i]
		if seeds&^was != 0 {
			west := bits.Reverse64(runEast(bits.Reverse64(seeds), bits.Reverse64(open[i])))
			row[i], grew = was|west|runEast(seeds, open[i]), true
		}
	}
	return grew
}

// runEast extends each seed to the end of its run of open bits: the carry of an addition travels just so far.
func runEast(seeds, open uint64) uint64 { return open&^(open+seeds) | seeds }

// widened returns a word of a row, with each bit spread to its two neighbours.
func widened(row []uint64, i int) uint64 {
	word := row[i] | row[i]<<1 | row[i]>>1
	if i > 0 {
		word |= row[i-1] >> 63
	}
	if i+1 < len(row) {
		word |= row[i+1] << 63
	}
	return word
}

// surround sets the mask to inner and every cell that touches it.
func (m *mask) surround(inner *mask) {
	m.reset(inner.area)
	top, bottom := m.area.Min.Y, m.area.Max.Y-1
	for y := top; y <= bottom; y++ {
		above, here, below, row := inner.row(max(y-1, top)), inner.row(y), inner.row(min(y+1, bottom)), m.row(y)
		for i := range row {
			row[i] = widened(above, i) | widened(here, i) | widened(below, i)
		}
	}
}

// meets reports whether the mask has any of some cells.
func (m *mask) meets(cells image.Rectangle) bool {
	for c := range world.CellsOf(cells) {
		if m.has(image.Point(c)) {
			return true
		}
	}
	return false
}
