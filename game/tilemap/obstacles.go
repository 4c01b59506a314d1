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
	shapes  int      // the part of Reach that is not due to the offsets of layers
	objects []uint16 // the masks of what they cover; nil if that is nothing
}

// Obstacles takes the map's TileGrid.
func (m *Map) Obstacles(f Grid, b Barrier) (*Obstacles, error) {
	o, covered := &Obstacles{m: m, grid: f, barrier: b, shapes: m.reach()}, newCoverage(f)
	for _, l := range m.Layers {
		if l.Kind == tiled.TileLayer {
			o.Reach = max(o.Reach, o.shapes+m.cellsAlong(round(l.Offset)))
		}
	}
	if m.coverObjects(covered, b); covered.overLimit() {
		return nil, errTooManyShapes
	}
	if slices.Max(covered.masks) != 0 {
		o.objects = covered.masks
	}
	return o, nil
}

// spareReach is how far the shapes of a tile that the map does not use may reach, for it to be laid later.
// Tilesets often have far larger ones that are meant as objects, and allowing for those would slow every change.
const spareReach = 4

// reach returns that of the tiles in the map's cells, or of the rest up to spareReach.
func (m *Map) reach() (cells int) {
	for _, set := range m.Tilesets {
		for i := range set.Tiles {
			cells = max(cells, min(m.reachOf(&set.Tiles[i]), spareReach))
		}
	}
	seen := map[uint32]bool{0: true}
	for _, l := range m.Layers {
		for i := 0; i < len(l.Cells) && cells >= spareReach; i++ {
			if c := l.Cells[i]; !seen[c.GID()] {
				seen[c.GID()], cells = true, max(cells, m.reachOf(m.Tile(c)))
			}
		}
	}
	return cells
}

// reachOf returns how many cells from its own a tile's shapes can lie, in any flip. It errs on the far side.
func (m *Map) reachOf(t *tiled.Tile) (cells int) {
	whole := variant{tile: t, size: toFixed(t.Rect.Size()), rotation: noRotation}
	for _, o := range whole.obstacles(image.Point{}) {
		for _, p := range o.points { // from the tile's centre, which any flip leaves within its size of the cell's
			cells = max(cells, m.cellsAlong(p, t.Set.Offset, t.Rect.Size().Sub(m.cell)))
		}
	}
	return cells
}

// cellsAlong returns at least as many as some displacements together can cross.
func (m *Map) cellsAlong(ways ...image.Point) int {
	pixels, side := 0, min(m.cell.X, m.cell.Y)
	for _, way := range ways {
		pixels += max(way.X, -way.X) + max(way.Y, -way.Y)
	}
	return (pixels + side - 1) / side
}

// Allows reports whether Find takes account of all of a tile's shapes.
func (o *Obstacles) Allows(t *tiled.Tile) bool { return o.m.reachOf(t) <= o.shapes }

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
