package flare

import (
	"fmt"
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// geometry places a map's cells in pixels, as Flare does, and lays the world's
// cells over them. The two are the same for isometric tiles of 64x32 and square ones of 32.
type geometry struct {
	*flare.Map
	projection view.Projection
	shiftDown  int // pixels by which wide diamonds are lowered, to keep the map's side corners in the world
}

func newGeometry(m *flare.Map) geometry {
	if m.Grid.Orthogonal {
		return geometry{Map: m, projection: view.Top}
	}
	excess := max(0, m.Grid.Tile.X-2*m.Grid.Tile.Y)
	return geometry{Map: m, projection: view.Iso, shiftDown: (max(m.Width, m.Height)*excess + 3) / 4}
}

// corner returns the pixel at the top left, or the top, of a cell.
func (g geometry) corner(c image.Point) image.Point {
	w, h := g.Grid.Tile.X, g.Grid.Tile.Y
	if g.Grid.Orthogonal {
		return image.Pt(c.X*w, c.Y*h)
	}
	return image.Pt((c.X-c.Y)*w>>1, (c.X+c.Y)*h/2+g.shiftDown)
}

func (g geometry) centre(c image.Point) image.Point {
	if g.Grid.Orthogonal {
		return g.corner(c).Add(g.Grid.Tile.Div(2))
	}
	return g.corner(c).Add(image.Pt(0, g.Grid.Tile.Y/2))
}

// pos returns the place in the world of a cell's centre.
func (g geometry) pos(c image.Point) world.Pos { return g.projection.Pick(g.centre(c)) }

// under returns the map's cell beneath the centre of one of the world's, and whether there is one.
func (g geometry) under(c world.Cell) (image.Point, bool) {
	p, w, h := g.projection.Project(c.Centre()), g.Grid.Tile.X, g.Grid.Tile.Y
	across, down := p.X*h, (p.Y-g.shiftDown)*w
	if !g.Grid.Orthogonal {
		across, down = down+across, down-across
	}
	at := image.Pt(across, down).Div(w * h)
	return at, min(across, down) >= 0 && at.X < g.Width && at.Y < g.Height
}

// cells returns the world's cells that an area of the map touches.
func (g geometry) cells(area image.Rectangle) image.Rectangle {
	const size = int(world.CellSize)
	r := foreign.Bounds(foreign.Corners(area), func(c image.Point) image.Point {
		p := g.projection.Pick(g.corner(c))
		return image.Pt(int(p.X), int(p.Y))
	})
	return image.Rectangle{Min: r.Min.Div(size), Max: r.Max.Add(image.Pt(size-1, size-1)).Div(size)}
}

func (g geometry) bounds() image.Rectangle { return image.Rect(0, 0, g.Width, g.Height) }

func (g geometry) blocked(c image.Point) bool { return g.Blocked[c.Y*g.Width+c.X] }

func (g geometry) grid() (*world.Grid, error) {
	size := g.cells(g.bounds()).Max
	if size.X+size.Y > foreign.MaxGridSides {
		return nil, fmt.Errorf("%s: with %v, the map takes %dx%d of the engine's cells, and the limit is %d for both sides together", g.Name, g.Grid, size.X, size.Y, foreign.MaxGridSides)
	}
	return foreign.NewGrid(size, func(c world.Cell) bool {
		at, inside := g.under(c)
		return !inside || g.blocked(at)
	}), nil
}

// start returns where a character stands who enters at a cell.
func (g geometry) start(grid *world.Grid, c image.Point) world.Pos {
	at := g.pos(c)
	if free, found := grid.NearestFree(at.Cell()); found && free != at.Cell() && !g.blocked(c) {
		return free.Centre() // the world's cell is coarser, and part of a wall
	}
	return at
}

// speed converts the map's cells a second.
func (g geometry) speed(cells float64) world.Unit {
	const unitsPerTick = float64(world.CellSize) * world.TickMillis / 1000
	return world.Unit(math.Round(cells * unitsPerTick * float64(g.Grid.Tile.X) / float64(view.TopCell*g.projection.Squash())))
}
