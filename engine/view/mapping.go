package view

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Mapping is a projection of a level whose cells may have any size, as those of a map with its
// own tiles do. Heights look the same at every size, since characters do.
type Mapping struct {
	Projection
	// Cell is the size of the rectangle around a cell, in pixels. Zero means the projection's own.
	Cell image.Point
}

var usualCell = [Projections]image.Point{Iso: {64, 32}, Top: {TopCell, TopCell}}

// CellSize returns Cell, or the size that zero stands for.
func (m Mapping) CellSize() image.Point { return cmp.Or(m.Cell, usualCell[m.Projection]) }

// Project returns the map pixel at which a place is seen.
func (m Mapping) Project(at world.Pos) image.Point {
	const cell = int(world.CellSize)
	x, y, z := int(at.X), int(at.Y), int(at.Z)
	switch {
	case m.Cell == image.Point{}:
		return m.Projection.Project(at)
	case m.Projection == Iso:
		return image.Pt(nearest((x-y)*m.Cell.X, 2*cell), nearest((x+y)*m.Cell.Y-2*z*usualCell[Iso].Y, 2*cell))
	}
	return image.Pt(nearest(x*m.Cell.X-z*leanLeft, cell), nearest(y*m.Cell.Y-z*leanUp, cell))
}

// Ground returns the map pixel of the ground beneath a place.
func (m Mapping) Ground(at world.Pos) image.Point { return m.Project(world.Pos{X: at.X, Y: at.Y}) }

// Pick returns the point of the ground that is seen at a map pixel.
func (m Mapping) Pick(pixel image.Point) world.Pos {
	if m.Cell == (image.Point{}) {
		return m.Projection.Pick(pixel)
	}
	w, h := int64(m.Cell.X), int64(m.Cell.Y)
	across, down := int64(pixel.X)*h, int64(pixel.Y)*w
	units := func(n int64) world.Unit {
		if n *= int64(world.CellSize); n < 0 {
			n -= w*h - 1
		}
		return world.Unit(n / (w * h))
	}
	if m.Projection == Iso {
		return world.Pos{X: units(down + across), Y: units(down - across)}
	}
	return world.Pos{X: units(across), Y: units(down)}
}

// Cells returns a rectangle of cells that holds all the ground seen in some map pixels.
func (m Mapping) Cells(pixels image.Rectangle) (cells image.Rectangle) {
	for _, corner := range [...]image.Point{pixels.Min, {pixels.Max.X, pixels.Min.Y}, {pixels.Min.X, pixels.Max.Y}, pixels.Max} {
		c := m.Pick(corner).Cell()
		cells = cells.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	return cells
}
