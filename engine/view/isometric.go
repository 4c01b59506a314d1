package view

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// A cell is a 64x32 diamond. World x runs to the lower right and y to the lower left.
const (
	unitsAcross = int(world.CellSize) / 32 // world units to a pixel
	unitsDown   = int(world.CellSize) / 16
)

// Project returns the map pixel at which p is seen. A cell's height is 32 pixels.
func Project(p world.Pos) image.Point {
	x, y, z := int(p.X), int(p.Y), int(p.Z)
	return image.Pt(nearest(x-y, unitsAcross), nearest(x+y-2*z, unitsDown))
}

// nearest rounds a/b the same way on both sides of zero, so that motion has no hitch there.
func nearest(a, b int) int {
	if a += b / 2; a < 0 {
		a -= b - 1
	}
	return a / b
}

// Pick returns the point of the ground that is seen at a map pixel.
func Pick(pixel image.Point) world.Pos {
	across, down := pixel.X*unitsAcross, pixel.Y*unitsDown
	return world.Pos{X: world.Unit((down + across) / 2), Y: world.Unit((down - across) / 2)}
}
