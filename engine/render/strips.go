package render

import (
	"image"
	"math/bits"
	"slices"
)

const stripWidth = 16

// stripIndex finds the rectangles near an area, in the order of their numbers.
//
// An extent is divided into vertical and horizontal strips. Each has a bit for
// every rectangle that has started by it, and another for every one that has not
// yet ended. Four words then answer for 64 rectangles, whatever the area's size.
type stripIndex struct {
	extent        image.Rectangle
	words         int
	columns, rows axis
}

type axis struct {
	strips int
	bits   []edges // for each strip, one for each 64 rectangles
}

type edges struct{ started, unended uint64 }

// resize empties it, for extents of some size.
func (s *stripIndex) resize(size image.Point) {
	along := func(old axis, pixels int) axis {
		n := (pixels + stripWidth - 1) / stripWidth
		return axis{n, slices.Grow(old.bits[:0], n*usualStatics(size)/64)}
	}
	*s = stripIndex{columns: along(s.columns, size.X), rows: along(s.rows, size.Y)}
}

// build numbers some rectangles, which must all overlap extent.
func (s *stripIndex) build(extent image.Rectangle, count int, bounds func(int) image.Rectangle) {
	s.extent, s.words = extent, (count+63)/64
	s.columns.reset(s.words)
	s.rows.reset(s.words)
	for i := range count {
		first, last := s.cornersOf(bounds(i))
		word, bit := i/64, uint64(1)<<(i%64)
		s.columns.bits[first.X+word].started |= bit
		s.columns.bits[last.X+word].unended |= bit
		s.rows.bits[first.Y+word].started |= bit
		s.rows.bits[last.Y+word].unended |= bit
	}
	s.columns.spread(s.words)
	s.rows.spread(s.words)
}

func (a *axis) reset(words int) {
	a.bits = slices.Grow(a.bits[:0], a.strips*words)[:a.strips*words]
	clear(a.bits)
}

func (a *axis) spread(words int) {
	for i, j := words, len(a.bits)-1-words; j >= 0; i, j = i+1, j-1 {
		a.bits[i].started |= a.bits[i-words].started
		a.bits[j].unended |= a.bits[j+words].unended
	}
}

// cornersOf returns where the bits of an area's first and last strips begin. It must overlap the extent.
func (s *stripIndex) cornersOf(area image.Rectangle) (first, last image.Point) {
	at := func(pixel int) int { return int(uint(pixel)/stripWidth) * s.words }
	e := &s.extent
	return image.Pt(at(max(area.Min.X-e.Min.X, 0)), at(max(area.Min.Y-e.Min.Y, 0))),
		image.Pt(at(min(area.Max.X, e.Max.X)-1-e.Min.X), at(min(area.Max.Y, e.Max.Y)-1-e.Min.Y))
}

// appendNear appends the numbers, from start onwards, of the rectangles that share a column and a row with area.
func (s *stripIndex) appendNear(dst []int, area image.Rectangle, start int) []int {
	if !area.Overlaps(s.extent) {
		return dst
	}
	first, last := s.cornersOf(area)
	wanted := ^uint64(0) << (uint(start) % 64)
	for word := start / 64; word < s.words; word++ {
		near := wanted & s.columns.bits[last.X+word].started & s.columns.bits[first.X+word].unended &
			s.rows.bits[last.Y+word].started & s.rows.bits[first.Y+word].unended
		for ; near != 0; near &= near - 1 {
			dst = append(dst, word*64+bits.TrailingZeros64(near))
		}
		wanted = ^uint64(0)
	}
	return dst
}
