package tilemap

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// Obstacles finds the cells of a TileGrid that are behind one barrier, on a map whose tiles may have changed. It is read-only.
type Obstacles struct {
	// Reach is how many cells away a tile can block one.
	Reach int

	m       *Map
	grid    Grid
	barrier Barrier
	objects []uint16 // the masks of what they cover; nil if that is nothing
}

// Obstacles takes the map's TileGrid.
func (m *Map) Obstacles(f Grid, b Barrier) (*Obstacles, error) {
	o, covered := &Obstacles{Reach: m.reach(), m: m, grid: f, barrier: b}, newCoverage(f)
	if m.coverObjects(covered, b); covered.overLimit() {
		return nil, errTooManyShapes
	}
	if slices.Max(covered.masks) != 0 {
		o.objects = covered.masks
	}
	return o, nil
}

// reach errs on the far side.
func (m *Map) reach() int {
	length := func(p image.Point) int { return max(p.X, -p.X) + max(p.Y, -p.Y) }
	shapes, offsets := 0, 0
	for _, set := range m.Tilesets {
		for i := range set.Tiles {
			t := &set.Tiles[i]
			whole := variant{tile: t, size: toFixed(t.Rect.Size()), rotation: noRotation}
			for _, o := range whole.obstacles(image.Point{}) {
				for _, p := range o.points { // from the tile's centre, which any flip leaves within its size of the cell's
					shapes = max(shapes, length(p)+length(set.Offset)+length(t.Rect.Size().Sub(m.cell)))
				}
			}
		}
	}
	for _, l := range m.Layers {
		if l.Kind == tiled.TileLayer {
			offsets = max(offsets, length(round(l.Offset)))
		}
	}
	side := min(m.cell.X, m.cell.Y)
	return (shapes + offsets + side - 1) / side
}

// Find calls found for each of some cells of the grid that is blocked, given the tile that each layer has at the
// map's own coordinates. It returns the work that it did, and an error if that was too much.
func (o *Obstacles) Find(cells image.Rectangle, tileAt func(l *tiled.Layer, x, y int) tiled.Cell, found func(world.Cell)) (steps int64, err error) {
	part := o.grid
	part.Cells = cells.Intersect(part.Cells)
	covered, near := newCoverage(part), part.Cells.Add(o.m.cells.Min).Inset(-o.Reach).Intersect(o.m.cells)
	for _, l := range o.m.Layers {
		if l.Kind == tiled.TileLayer {
			steps += areaOf(near)
			o.m.coverCells(covered, o.barrier, l, near, func(x, y int) tiled.Cell { return tileAt(l, x, y) })
		}
	}
	if covered.overLimit() {
		return steps + covered.steps, errTooManyShapes
	}
	for cell := range foreign.Points(part.Cells) {
		if o.objects != nil {
			covered.masks[foreign.Index(part.Cells, cell)] |= o.objects[foreign.Index(o.grid.Cells, cell)]
		}
		if covered.taken(cell) {
			found(world.Cell(cell))
		}
	}
	return steps + covered.steps, nil
}
