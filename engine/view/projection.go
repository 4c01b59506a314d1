package view

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Projection is a way of seeing the world. The zero value is isometric.
type Projection uint8

// The projections.
const (
	Iso Projection = iota // a cell is a 64x32 diamond
	Top                   // a cell is a 32x32 square, with north at the top

	Projections = 2 // how many there are
)

// TopCell is the side of a cell in the top-down view, in pixels.
const TopCell = 32

// In the top-down view a cell of height leans this many pixels up and to the left.
const leanUp, leanLeft = 20, 4

// ParseProjection is the inverse of String.
func ParseProjection(name string) (Projection, error) {
	for p := range Projection(Projections) {
		if p.String() == name {
			return p, nil
		}
	}
	return Iso, fmt.Errorf("unknown view %q: the views are %s, %s", name, Iso, Top)
}

// String returns the name of the projection's folder of art.
func (p Projection) String() string { return [...]string{"iso", "top"}[p] }

// Squash is how many times shorter a length on the ground looks down the screen than across it.
func (p Projection) Squash() int { return [...]int{2, 1}[p] }

// Project returns the map pixel at which a place is seen.
func (p Projection) Project(at world.Pos) image.Point {
	if p == Iso {
		return Project(at)
	}
	x, y, z := int(at.X), int(at.Y), int(at.Z)
	return image.Pt(nearest(x*TopCell-z*leanLeft, int(world.CellSize)), nearest(y*TopCell-z*leanUp, int(world.CellSize)))
}

// Ground returns the map pixel of the ground beneath a place.
func (p Projection) Ground(at world.Pos) image.Point { return p.Project(world.Pos{X: at.X, Y: at.Y}) }

// Pick returns the point of the ground that is seen at a map pixel.
func (p Projection) Pick(pixel image.Point) world.Pos {
	if p == Iso {
		return Pick(pixel)
	}
	const unitsEach = world.CellSize / TopCell
	return world.Pos{X: world.Unit(pixel.X) * unitsEach, Y: world.Unit(pixel.Y) * unitsEach}
}

// Cells returns a rectangle of cells that holds all the ground seen in some map pixels.
func (p Projection) Cells(pixels image.Rectangle) image.Rectangle {
	return Mapping{Projection: p}.Cells(pixels)
}

// screenFacings is laid out as the directions are on the screen.
var screenFacings = [Projections][3][3]world.Facing{
	Iso: {{world.West, world.NorthWest, world.North}, {world.SouthWest, 0, world.NorthEast}, {world.South, world.SouthEast, world.East}},
	Top: {{world.NorthWest, world.North, world.NorthEast}, {world.West, 0, world.East}, {world.SouthWest, world.South, world.SouthEast}},
}

// Heading returns the facing that goes along a screen direction, of which only
// the signs count. It returns false for no direction.
func (p Projection) Heading(direction image.Point) (world.Facing, bool) {
	x, y := min(max(direction.X, -1), 1), min(max(direction.Y, -1), 1)
	return screenFacings[p][y+1][x+1], direction != image.Point{}
}
