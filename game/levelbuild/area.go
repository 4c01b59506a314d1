package levelbuild

import (
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// area is a shape on the map, in the world's units.
type area struct {
	shape   tiled.Shape
	box     image.Rectangle // about the shape; unlike a Rectangle's, its far edges are inside
	points  []image.Point   // of a polygon or a line
	radius  int             // about the line
	wobble  int             // how far the outline strays
	patches int             // if set, only about this percentage of the area, in clumps
}

func (f *mapFile) readArea(o *object) *area {
	a := &area{shape: o.Shape, box: o.box, wobble: o.length("wobble", 0), patches: o.number("patches", 0, 0, 100)}
	for _, p := range o.Points {
		at := o.box.Min.Add(f.units(p))
		a.points = append(a.points, at)
		a.box.Min, a.box.Max = image.Pt(min(a.box.Min.X, at.X), min(a.box.Min.Y, at.Y)), image.Pt(max(a.box.Max.X, at.X), max(a.box.Max.Y, at.Y))
	}
	switch {
	case o.Shape == tiled.PointShape:
		a.shape, a.points = tiled.PolylineShape, []image.Point{o.box.Min}
		fallthrough
	case o.Shape == tiled.PolylineShape:
		a.radius = o.length("radius", cellSize)
	case o.Shape != tiled.PolygonShape && o.box.Empty():
		o.fail("it needs a width and a height")
	case o.Shape == tiled.CapsuleShape:
		a.radius = min(o.box.Dx(), o.box.Dy()) / 2
		spine := o.box.Inset(a.radius)
		a.shape, a.points = tiled.PolylineShape, []image.Point{spine.Min, spine.Max}
	}
	cells := a.cells().Intersect(f.Bounds)
	if f.effort += int64(cells.Dx()*cells.Dy()) * int64(1+len(a.points)); f.effort > maxEffort {
		o.fail("the map's shapes are too many, too large or too detailed: their cells times their points exceed %d", maxEffort)
	}
	return a
}

// maxEffort bounds the time that a map takes to load.
const maxEffort = 1 << 26

// cells returns a range that has every cell and corner in the area.
func (a *area) cells() image.Rectangle {
	return image.Rectangle{Min: a.box.Min.Div(cellSize), Max: a.box.Max.Div(cellSize)}.Inset(-2 - (a.radius+a.wobble)/cellSize)
}

func (a *area) holds(p world.Pos, seed int) bool {
	x, y := int(p.X), int(p.Y)
	noise := func(seed, cells int) int {
		return procgen.Noise{Seed: seed, Width: 16 * cells, Height: 16 * cells}.At(16*int(p.X)/cellSize, 16*int(p.Y)/cellSize)
	}
	if stray := a.wobble; stray != 0 {
		// All areas stray alike, so that a shore follows its lake.
		x, y = x+noise(1, 3)*stray/128, y+noise(2, 3)*stray/128
	}
	return a.covers(image.Pt(x, y)) && (a.patches == 0 || (2*noise(seed, 5)+noise(seed+1, 2))/3 < (a.patches-50)*3/2)
}

func (a *area) covers(p image.Point) bool {
	switch {
	case a.shape == tiled.PolylineShape:
		return a.nearLine(p)
	case p.X < a.box.Min.X || p.Y < a.box.Min.Y || p.X > a.box.Max.X || p.Y > a.box.Max.Y:
		return false
	case a.shape == tiled.PolygonShape:
		return a.inPolygon(p)
	case a.shape == tiled.EllipseShape:
		const one = 1 << 24
		dx, dy := way(a.box.Min.Add(a.box.Max), p.Mul(2))
		dx, dy = dx*one/int64(a.box.Dx()), dy*one/int64(a.box.Dy())
		return dx*dx+dy*dy <= one*one
	}
	return true
}

func way(from, to image.Point) (dx, dy int64) { return int64(to.X - from.X), int64(to.Y - from.Y) }

func (a *area) inPolygon(at image.Point) (inside bool) {
	for i, p := range a.points {
		px, py := way(p, at)
		qx, qy := way(a.points[(i+1)%len(a.points)], at)
		if (py < 0) != (qy < 0) && (px*qy > qx*py) == (py < 0) {
			inside = !inside
		}
	}
	return inside
}

func (a *area) nearLine(at image.Point) bool {
	for i, p := range a.points {
		px, py := way(p, at)
		qx, qy := way(a.points[min(i+1, len(a.points)-1)], at)
		if dx, dy := px-qx, py-qy; dx != 0 || dy != 0 {
			squared := dx*dx + dy*dy
			along := min(max(px*dx+py*dy, 0), squared)
			px, py = px-dx*along/squared, py-dy*along/squared
		}
		if r := int64(a.radius); px*px+py*py <= r*r {
			return true
		}
	}
	return false
}
