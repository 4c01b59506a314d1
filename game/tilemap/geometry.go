package tilemap

import (
	"image"
	"iter"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// chunkSide is the step, in cells, by which Tiled grows an infinite map.
const chunkSide = 16

// geometry places a map's cells in pixels, as Tiled does. The origin is the top
// left of cell 0,0 or, on an isometric map, its top corner.
type geometry struct {
	*tiled.Map
	cell  image.Point     // its size
	side  image.Point     // of a hexagon, along the staggered axis
	cells image.Rectangle // those that are drawn
}

func newGeometry(m *tiled.Map) geometry {
	g := geometry{Map: m, cell: m.TileSize, cells: m.Bounds}
	if m.Orientation == tiled.Staggered || m.Orientation == tiled.Hexagonal {
		if g.side.Y = m.HexSide; m.StaggerX {
			g.side = image.Pt(m.HexSide, 0)
		}
		g.cell = g.cell.Sub(g.side).Div(2).Mul(2).Add(g.side)
		g.cell = image.Pt(max(2, g.cell.X), max(2, g.cell.Y))
	}
	if m.Infinite {
		g.cells = usedChunks(m.Layers...)
	}
	return g
}

func usedChunks(layers ...*tiled.Layer) (used image.Rectangle) {
	for _, l := range layers {
		for i, c := range l.Cells {
			if c == 0 {
				continue
			}
			if at := l.Bounds.Min.Add(image.Pt(i%l.Bounds.Dx(), i/l.Bounds.Dx())); !at.In(used) {
				at = image.Pt(at.X&-chunkSide, at.Y&-chunkSide)
				used = used.Union(image.Rect(0, 0, chunkSide, chunkSide).Add(at))
			}
		}
	}
	if used.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return used
}

// rectangular reports whether the map is orthogonal, or oblique, which is that with a skew.
func (g geometry) rectangular() bool {
	return g.Orientation == tiled.Orthogonal || g.Orientation == tiled.Oblique
}

// topLeft returns that corner of a cell of a rectangular map.
func (g geometry) topLeft(c image.Point) image.Point {
	return image.Pt(c.X*g.cell.X+c.Y*g.Skew.X, c.Y*g.cell.Y+c.X*g.Skew.Y)
}

// shifted reports whether a row or column of a staggered map is moved by half a cell.
func (g geometry) shifted(index int) bool { return (index&1 == 1) != g.StaggerEven }

// Box returns the rectangle around a cell.
func (g geometry) Box(c image.Point) image.Rectangle {
	w, h := g.cell.X, g.cell.Y
	at := image.Pt(c.X*w, c.Y*h)
	switch {
	case g.Orientation == tiled.Isometric:
		at = image.Pt((c.X-c.Y)*w>>1-w/2, ((c.X+c.Y)*h+1)>>1)
	case g.rectangular():
		at = g.topLeft(c.Add(image.Pt(0, 1))).Sub(image.Pt(0, h))
	case g.StaggerX:
		if at.X = c.X * ((w + g.side.X) / 2); g.shifted(c.X) {
			at.Y += h / 2
		}
	default:
		if at.Y = c.Y * ((h + g.side.Y) / 2); g.shifted(c.Y) {
			at.X += w / 2
		}
	}
	return image.Rectangle{at, at.Add(g.cell)}
}

// outline returns the corners of a cell, clockwise from its top left or its top.
func (g geometry) outline(c image.Point) []image.Point {
	if g.rectangular() {
		return []image.Point{g.topLeft(c), g.topLeft(c.Add(image.Pt(1, 0))), g.topLeft(c.Add(image.Pt(1, 1))), g.topLeft(c.Add(image.Pt(0, 1)))}
	}
	r := g.Box(c)
	from := r.Min.Add(g.cell.Sub(g.side).Div(2))
	to := from.Add(g.side)
	return slices.Compact([]image.Point{
		{from.X, r.Min.Y}, {to.X, r.Min.Y}, {r.Max.X, from.Y}, {r.Max.X, to.Y},
		{to.X, r.Max.Y}, {from.X, r.Max.Y}, {r.Min.X, to.Y}, {r.Min.X, from.Y},
	})
}

func (g geometry) projection() view.Projection {
	if g.rectangular() || g.Orientation == tiled.Hexagonal {
		return view.Top
	}
	return view.Iso
}

// extent returns the rectangle around all the cells.
func (g geometry) extent() image.Rectangle {
	r, w, h := g.cells, g.cell.X, g.cell.Y
	if g.Orientation == tiled.Isometric {
		side := r.Dx() + r.Dy()
		return image.Rect(0, 0, side*w/2, side*h/2).Add(image.Pt((r.Min.X-r.Max.Y)*w/2, (r.Min.X+r.Min.Y)*h/2))
	}
	if g.rectangular() {
		return foreign.Bounds(foreign.Corners(r), g.topLeft)
	}
	var extent image.Rectangle
	// The cells beside the first and the last are staggered the other way.
	for _, corner := range [...]image.Point{r.Min, r.Max.Sub(image.Pt(2, 2))} {
		for c := range foreign.Points(image.Rect(0, 0, 2, 2).Add(corner).Intersect(r)) {
			extent = extent.Union(g.Box(c))
		}
	}
	return extent
}

// border returns the corners of the ground that the cells cover.
func (g geometry) border() [4]image.Point {
	if g.Orientation != tiled.Isometric && !g.rectangular() {
		return foreign.Corners(g.extent())
	}
	border := foreign.Corners(g.cells)
	for i, c := range border {
		border[i] = g.outline(c)[0]
	}
	return border
}

// Canvas returns what tmxrasterizer draws: the cells, and room for the offset of every layer.
func (g geometry) Canvas() image.Rectangle {
	extent := g.extent()
	canvas := extent
	for _, l := range g.Layers {
		if l.Kind != tiled.GroupLayer {
			canvas = canvas.Union(extent.Add(floor(l.Offset))).Union(extent.Add(ceil(l.Offset)))
		}
	}
	return canvas
}

// project returns where the position of an object is seen.
func (g geometry) project(p tiled.Point) tiled.Point {
	if g.Orientation != tiled.Isometric {
		return clamp(p.Add(tiled.Point{X: p.Y * tiled.Fixed(g.Skew.X) / tiled.Fixed(g.cell.Y), Y: p.X * tiled.Fixed(g.Skew.Y) / tiled.Fixed(g.cell.X)}))
	}
	return fromAxes(p, g.cell)
}

// inOrder yields the cells of a rectangle in the order of their drawing.
func (g geometry) inOrder(r image.Rectangle) iter.Seq[image.Point] {
	switch {
	case g.Orientation == tiled.Isometric:
		return byDiagonals(r)
	case g.rectangular():
		return g.byRows(r)
	case g.StaggerX:
		return g.byHalfRows(r)
	}
	return foreign.Points(r)
}

func (g geometry) byRows(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for at := range foreign.Points(r) {
			if g.Leftward {
				at.X = r.Min.X + r.Max.X - 1 - at.X
			}
			if g.Upward {
				at.Y = r.Min.Y + r.Max.Y - 1 - at.Y
			}
			if !yield(at) {
				return
			}
		}
	}
}

func byDiagonals(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for sum := range r.Dx() + r.Dy() - 1 {
			for x := max(0, sum-r.Dy()+1); x <= min(sum, r.Dx()-1); x++ {
				if !yield(r.Min.Add(image.Pt(x, sum-x))) {
					return
				}
			}
		}
	}
}

// byHalfRows takes the higher cells of each row before the lower.
func (g geometry) byHalfRows(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for half := range 2 * r.Dy() {
			for x := r.Min.X; x < r.Max.X; x++ {
				if g.shifted(x) == (half&1 == 1) && !yield(image.Pt(x, r.Min.Y+half/2)) {
					return
				}
			}
		}
	}
}
