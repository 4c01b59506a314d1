package foreign

import (
	"image"
	"iter"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxGridSides bounds the width and height of a world together, in its cells.
const MaxGridSides = 4096

// NewGrid asks of each cell whether it is blocked.
func NewGrid(size image.Point, blocked func(world.Cell) bool) *world.Grid {
	grid := world.NewGrid(size.X, size.Y)
	for cell := range Points(image.Rectangle{Max: size}) {
		if blocked(world.Cell(cell)) {
			grid.Block(world.Cell(cell))
		}
	}
	return grid
}

// Points yields those of a rectangle, row by row.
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

// Index numbers the points of a rectangle in the order of Points.
func Index(r image.Rectangle, p image.Point) int { return (p.Y-r.Min.Y)*r.Dx() + p.X - r.Min.X }

// Corners runs clockwise from the top left.
func Corners(r image.Rectangle) [4]image.Point {
	return [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// Bounds returns the rectangle whose edges touch the outermost of four points, once each has been moved.
func Bounds(points [4]image.Point, move func(image.Point) image.Point) image.Rectangle {
	a, b, c, d := move(points[0]), move(points[1]), move(points[2]), move(points[3])
	return image.Rect(min(a.X, b.X, c.X, d.X), min(a.Y, b.Y, c.Y, d.Y), max(a.X, b.X, c.X, d.X), max(a.Y, b.Y, c.Y, d.Y))
}
