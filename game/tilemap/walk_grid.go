package tilemap

import (
	"fmt"
	"image"
	"math/bits"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

const (
	// leastCell is the width to which smaller top-down tiles are magnified, to suit
	// the characters. For diamonds it is double.
	leastCell = 28
	maxZoom   = 8

	samples = 4 // along each side of a cell
	spacing = int(world.CellSize) / samples
)

// Grid lays the world's cells over a map.
type Grid struct {
	Mapping view.Mapping // of the scene, whose origin is the world's
	Zoom    int
	Cells   image.Rectangle // the world's

	origin image.Point // the pixel of the map at the world's origin
}

// Zoom returns the whole number by which the map's tiles must be magnified to suit the screen.
func (m *Map) Zoom() int {
	return min(maxZoom, (leastCell*m.projection().Squash()+m.cell.X-1)/m.cell.X)
}

// TileGrid returns the grid that has a cell for each tile of an orthogonal or isometric map.
func (m *Map) TileGrid(zoom int) Grid {
	return Grid{view.Mapping{Projection: m.projection(), Cell: m.cell.Mul(zoom)}, zoom, image.Rectangle{Max: m.cells.Size()}, m.outline(m.cells.Min)[0]}
}

// PlainGrid returns a grid for any map. Its cells have the projection's own size, whatever that of the map's.
func (m *Map) PlainGrid() (Grid, error) {
	f := Grid{Mapping: view.Mapping{Projection: m.projection()}, Zoom: m.Zoom(), origin: m.outline(m.cells.Min)[0]}
	span := func() image.Rectangle {
		r := foreign.Bounds(m.border(), f.Pos) // and the world's origin
		r = image.Rect(min(r.Min.X, 0), min(r.Min.Y, 0), max(r.Max.X, 0), max(r.Max.Y, 0))
		return covering(r, image.Pt(int(world.CellSize), int(world.CellSize)))
	}
	first := span().Min.Mul(int(world.CellSize))
	f.origin = f.origin.Add(f.Mapping.Project(world.Pos{X: world.Unit(first.X), Y: world.Unit(first.Y)}).Div(f.Zoom))
	if f.Cells.Max = span().Max; f.Cells.Dx()+f.Cells.Dy() > foreign.MaxGridSides {
		return f, fmt.Errorf("the map is too large to walk in: it takes %dx%d cells, and the limit is %d for both sides together", f.Cells.Dx(), f.Cells.Dy(), foreign.MaxGridSides)
	}
	return f, nil
}

// Pos returns the place in the world, in its units, at a pixel of the map.
func (f Grid) Pos(pixel image.Point) image.Point {
	const far = 1 << 24 // keeps units in range
	pixel = pixel.Sub(f.origin).Mul(f.Zoom)
	p := f.Mapping.Pick(image.Pt(min(max(pixel.X, -far), far), min(max(pixel.Y, -far), far)))
	return image.Pt(int(p.X), int(p.Y))
}

// Canvas returns the pixels of a scene that show a map.
func (f Grid) Canvas(m *Map) image.Rectangle { return magnified(m.Canvas().Sub(f.origin), f.Zoom) }

// coverage records which of the sample points of each cell lie in some shapes.
type coverage struct {
	Grid
	masks []uint16
	steps int64
	shape []image.Point // scratch
}

func newCoverage(f Grid) *coverage {
	return &coverage{Grid: f, masks: make([]uint16, areaOf(f.Cells))}
}

// sixteenths returns how much of a cell is covered.
func (c *coverage) sixteenths(cell image.Point) int {
	return bits.OnesCount16(c.masks[foreign.Index(c.Cells, cell)])
}

// clear uncovers the cell at a pixel of the map.
func (c *coverage) clear(pixel image.Point) {
	if at := c.Pos(pixel); at.In(magnified(c.Cells, int(world.CellSize))) {
		c.masks[foreign.Index(c.Cells, at.Div(int(world.CellSize)))] = 0
	}
}

func (c *coverage) overLimit() bool { return c.steps > maxCollisionSteps }

// fill covers a polygon, whose corners are pixels of the map from an offset.
func (c *coverage) fill(polygon []image.Point, offset image.Point) {
	var bounds image.Rectangle
	c.shape = c.shape[:0]
	for _, p := range polygon {
		at := c.Pos(p.Add(offset))
		c.shape, bounds = append(c.shape, at), bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	points := covering(bounds, image.Pt(spacing, spacing)).Intersect(magnified(c.Cells, samples))
	if c.steps += (1 + areaOf(points)) * int64(len(polygon)); c.overLimit() {
		return
	}
	for p := range foreign.Points(points) {
		if inside(c.shape, p.Mul(spacing).Add(image.Pt(spacing/2, spacing/2))) {
			c.masks[foreign.Index(c.Cells, p.Div(samples))] |= 1 << (p.Y%samples*samples + p.X%samples)
		}
	}
}

func inside(polygon []image.Point, p image.Point) (in bool) {
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		if (a.Y > p.Y) != (b.Y > p.Y) && (int64(p.X-a.X)*int64(b.Y-a.Y) < int64(b.X-a.X)*int64(p.Y-a.Y)) == (b.Y > a.Y) {
			in = !in
		}
		a = b
	}
	return in
}

// stroke covers all of each cell that a line passes through.
func (c *coverage) stroke(line []image.Point, offset image.Point) {
	for i := 1; i < len(line); i++ {
		from := c.Pos(line[i-1].Add(offset))
		way := c.Pos(line[i].Add(offset)).Sub(from)
		steps := int64(max(way.X, -way.X, way.Y, -way.Y)/spacing + 1)
		if c.steps += 4 * steps; c.overLimit() {
			return
		}
		for step := range steps + 1 {
			at := from.Add(image.Pt(int(int64(way.X)*step/steps), int(int64(way.Y)*step/steps)))
			if at.In(magnified(c.Cells, int(world.CellSize))) {
				c.masks[foreign.Index(c.Cells, at.Div(int(world.CellSize)))] = 1<<(samples*samples) - 1
			}
		}
	}
}
