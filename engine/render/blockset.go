package render

import (
	"image"
	"slices"
)

// blockSet is a set of the map buffer's blocks.
type blockSet struct {
	size    image.Point
	members []bool
	count   int
}

func newBlockSet(size image.Point) blockSet {
	return blockSet{size: size, members: make([]bool, size.X*size.Y)}
}

func (s *blockSet) add(blocks image.Rectangle) {
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		row := s.span(y, blocks)
		for x, member := range row {
			if !member {
				row[x] = true
				s.count++
			}
		}
	}
}

func (s *blockSet) meets(blocks image.Rectangle) bool {
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		if slices.Contains(s.span(y, blocks), true) {
			return true
		}
	}
	return false
}

// take removes and returns a rectangle of members, or an empty one if none are left.
// It grows sideways first, since sprites are cheaper to clip in y than in x.
func (s *blockSet) take() image.Rectangle {
	if s.count == 0 {
		return image.Rectangle{}
	}
	first := slices.Index(s.members, true)
	r := image.Rect(0, 0, 1, 1).Add(image.Pt(first%s.size.X, first/s.size.X))
	for r.Max.X < s.size.X && s.members[first+r.Dx()] {
		r.Max.X++
	}
	for r.Max.Y < s.size.Y && !slices.Contains(s.span(r.Max.Y, r), false) {
		r.Max.Y++
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		clear(s.span(y, r))
	}
	s.count -= r.Dx() * r.Dy()
	return r
}

// span returns the part of row y between the sides of r.
func (s *blockSet) span(y int, r image.Rectangle) []bool {
	return s.members[y*s.size.X:][r.Min.X:r.Max.X]
}
