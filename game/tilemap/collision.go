package tilemap

import (
	"cmp"
	"errors"
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

const ellipseCorners = 16

// obstacle is a shape that cannot be walked through, in pixels of the map.
type obstacle struct {
	points []image.Point
	line   bool
}

var errTooManyShapes = errors.New("the map is too large to walk in: its collision shapes are too many and too large")

// Collision returns what is blocked on a grid. A cell is if obstacles cover a
// quarter of it, or if more than half of it is off the map. Obstacles that
// leave nowhere to stand were meant some other way: they are ignored, and canStand is false.
func (m *Map) Collision(f Grid) (grid *world.Grid, canStand bool, err error) {
	floor, solid, border := newCoverage(f), newCoverage(f), m.border()
	floor.steps = -4 * samples * samples * (areaOf(f.Cells) + 1) // its cost is bounded by the grid
	floor.fill(border[:], image.Point{})
	for _, l := range m.Layers {
		m.coverCells(solid, Solid, l, l.Bounds, l.At)
	}
	if m.coverObjects(solid, Solid); solid.overLimit() {
		return nil, false, errTooManyShapes
	}
	off := func(cell image.Point) bool { return floor.sixteenths(cell) < 8 }
	for cell := range foreign.Points(f.Cells) {
		canStand = canStand || !off(cell) && !solid.taken(cell)
	}
	blocked := func(c world.Cell) bool { return off(image.Point(c)) || canStand && solid.taken(image.Point(c)) }
	return foreign.NewGrid(f.Cells.Size(), blocked), canStand, nil
}

// taken reports whether a quarter of a cell is covered.
func (c *coverage) taken(cell image.Point) bool { return c.sixteenths(cell) >= 4 }

// Barrier is a way of being in the way.
type Barrier uint8

// The barriers. Only Solid needs no word to say that collision shapes are meant for it.
const (
	Solid  Barrier = iota // to walkers
	Opaque                // to sight, light and missiles
)

func (b Barrier) words() []string { return [...][]string{solidWords, opaqueWords}[b] }

func (m *Map) coverObjects(covered *coverage, b Barrier) {
	for _, l := range m.Layers {
		whole := isMarked(l, b.words())
		for i := 0; i < len(l.Objects) && !covered.overLimit(); i++ {
			if o := &l.Objects[i]; !m.Omit[o] {
				covered.cover(m.obstaclesOf(b, l, o, whole), image.Point{})
			}
		}
	}
}

func (c *coverage) cover(obstacles []obstacle, offset image.Point) {
	for _, o := range obstacles {
		if c.steps++; o.line {
			c.stroke(o.points, offset)
		} else if len(o.points) > 2 {
			c.fill(o.points, offset)
		}
	}
}

// coverCells covers what some cells of a layer block, given the tile that is in each.
func (g geometry) coverCells(covered *coverage, b Barrier, l *tiled.Layer, cells image.Rectangle, tileAt func(x, y int) tiled.Cell) {
	type kind struct {
		obstacles []obstacle
		bridge    bool
	}
	whole, kinds, outline := isMarked(l, b.words()), map[tiled.Cell]kind{}, g.outline(image.Point{})
	for i := range outline {
		outline[i] = outline[i].Sub(g.Box(image.Point{}).Min).Add(round(l.Offset))
	}
	for at := range foreign.Points(cells) {
		c := tileAt(at.X, at.Y)
		if c == 0 || covered.overLimit() {
			continue
		}
		t, known := kinds[c]
		if !known {
			k, placed := g.cellVariant(l, c)
			if value, set := flag(k.tile.Properties, b.words()); value || !set && (whole || b == Solid) {
				if t.obstacles = k.obstacles(placed); t.obstacles == nil && (value || whole) {
					t.obstacles = []obstacle{{points: outline}}
				}
			}
			t.bridge, _ = flag(k.tile.Properties, bridgeWords)
			kinds[c] = t
		}
		if t.bridge && b == Solid {
			covered.clear(centreOf(g.Box(at)))
		}
		covered.cover(t.obstacles, g.Box(at).Min)
	}
}

// obstacles returns the collision shapes of a tile that is placed at a pixel.
func (k variant) obstacles(at image.Point) (all []obstacle) {
	diamond := k.tile.Set.Diamond
	top := toFixed(image.Pt(diamond.X/2, k.tile.Rect.Dy()-diamond.Y))
	for i := range k.tile.Shapes {
		shape := &k.tile.Shapes[i]
		turn := rotationOf(shape.Rotation)
		all = append(all, trace(shape, func(p tiled.Point) tiled.Point {
			if diamond != (image.Point{}) {
				return toFixed(at).Add(k.place(top.Add(fromAxes(shape.At, diamond)).Add(turn.apply(fromAxes(p, diamond)))))
			}
			return toFixed(at).Add(k.place(shape.At.Add(turn.apply(p))))
		}))
	}
	return all
}

func (g geometry) obstaclesOf(b Barrier, l *tiled.Layer, o *tiled.Object, whole bool) []obstacle {
	solid, set := flag(o.Properties, b.words())
	if set && !solid {
		return nil
	}
	solid = solid || whole || hasWord(o.Class, b.words()...)
	if o.Tile == nil && solid {
		turn, at := rotationOf(o.Rotation), g.project(o.At).Add(l.Offset)
		return []obstacle{trace(o, func(p tiled.Point) tiled.Point { return at.Add(turn.apply(g.project(p))) })}
	} else if o.Tile == nil || !solid && b != Solid {
		return nil
	}
	k, at := g.objectVariant(l, o)
	if len(o.Tile.Shapes) > 0 || !solid {
		return k.obstacles(at)
	}
	base := k.bounds().Add(at)
	base.Min.Y = max(base.Min.Y, base.Max.Y-g.cell.Y)
	outline := foreign.Corners(base)
	return []obstacle{{points: outline[:]}}
}

// trace returns a shape, given where each point from its position is seen.
func trace(shape *tiled.Object, place func(tiled.Point) tiled.Point) obstacle {
	points, size := shape.Points, shape.Size
	switch shape.Shape {
	case tiled.RectangleShape:
		points = []tiled.Point{{}, {X: size.X}, size, {Y: size.Y}}
	case tiled.CapsuleShape:
		side := min(max(size.X, -size.X), max(size.Y, -size.Y))
		straight := tiled.Point{X: max(size.X, -size.X) - side, Y: max(size.Y, -size.Y) - side}
		for i := range tiled.Fixed(ellipseCorners) { // none is on an axis, so each belongs to one end
			t := rotationOf(180 * tiled.One * (2*i + 1) / ellipseCorners)
			end := tiled.Point{X: straight.X * tiled.Fixed(cmp.Compare(t.cos, 0)), Y: straight.Y * tiled.Fixed(cmp.Compare(t.sin, 0))}
			points = append(points, half(size.Add(end).Add(t.apply(tiled.Point{X: side}))))
		}
	case tiled.EllipseShape:
		for i := range tiled.Fixed(ellipseCorners) {
			t := rotationOf(360 * tiled.One * i / ellipseCorners)
			points = append(points, half(tiled.Point{X: size.X * (tiled.One + t.cos) / tiled.One, Y: size.Y * (tiled.One + t.sin) / tiled.One}))
		}
	}
	o := obstacle{points: make([]image.Point, len(points)), line: shape.Shape == tiled.PolylineShape}
	for i, p := range points {
		o.points[i] = round(place(p))
	}
	return o
}

// StartPixel returns the middle of the start object or, if there is none, of the map.
func (m *Map) StartPixel() image.Point {
	g := m.geometry
	l, o := m.Start()
	switch {
	case o == nil:
		return centreOf(g.extent())
	case o.Tile != nil:
		k, at := g.objectVariant(l, o)
		return at.Add(image.Pt(0, k.bounds().Max.Y-min(k.bounds().Dy(), g.cell.Y)/2))
	}
	return round(g.project(o.At.Add(half(o.Size))).Add(l.Offset))
}
