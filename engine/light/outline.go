package light

import (
	"image"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
)

// outline is the lowest pixel of each column of a picture, from left to right,
// in map pixels. Art has no geometry, so a wall's is read from this.
type outline []image.Point

// outlineOf returns one that lasts until its next call.
func (s *shapes) outlineOf(pieces []*scene.Static, bounds image.Rectangle) outline {
	s.outline = slices.Grow(s.outline[:0], bounds.Dx())
	feet := s.outline[:bounds.Dx()]
	for i := range feet {
		feet[i] = image.Pt(bounds.Min.X+i, math.MinInt)
	}
	for _, piece := range pieces {
		if s.feet[piece.Art] == nil {
			s.feet[piece.Art] = s.scene.Art[piece.Art].Feet()
		}
		for x, below := range s.feet[piece.Art] {
			if below > 0 {
				foot := &feet[piece.Corner.X+x-bounds.Min.X]
				foot.Y = max(foot.Y, piece.Corner.Y+below-1)
			}
		}
	}
	return slices.DeleteFunc(feet, func(p image.Point) bool { return p.Y == math.MinInt })
}

// under returns the highest line of a slope that has nothing below it.
func (o outline) under(slope int) face {
	f := face{slope, math.MinInt}
	for _, p := range o {
		f.intercept = max(f.intercept, 2*p.Y-slope*p.X)
	}
	return f
}

// gap adds up the space between the outline and a line under it.
func (o outline) gap(f face) (sum int) {
	for _, p := range o {
		sum += f.base(p.X) - p.Y
	}
	return sum
}

// corner fits an isometric face to each side of a corner: that of a building,
// which points at the viewer, or else that of walls which meet at the given x.
func (o outline) corner(meet int) (faces [2]face, split int) {
	const tolerance = 6
	south, east := o.under(1), o.under(-1)
	apex := (east.intercept - south.intercept) / 2
	from := func(x int) int {
		i, _ := slices.BinarySearchFunc(o, x, func(p image.Point, x int) int { return p.X - x })
		return i
	}
	if i := from(apex); abs(apex-meet) > 2*tolerance || i < len(o) && south.base(apex)-o[i].Y <= tolerance {
		return [2]face{south, east}, apex
	}
	faces = [2]face{south, east}
	for side, half := range [...]outline{o[:from(meet-tolerance)], o[from(meet+tolerance):]} {
		if len(half) > 0 {
			if faces[side] = half.under(1); half.gap(half.under(-1)) < half.gap(faces[side]) {
				faces[side] = half.under(-1)
			}
		}
	}
	return faces, meet
}
