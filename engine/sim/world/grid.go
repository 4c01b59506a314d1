package world

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// bodyRadius is how far an actor's square body reaches toward walls.
const bodyRadius = 64

// Grid records which cells cannot be walked on. Everything outside is blocked.
type Grid struct {
	cells *path.Grid
	// Fine, if set, decides where bodies go in place of the cells. It is only for a world from New.
	Fine Floor
}

// Floor is collision that is finer than cells. Actors must be put where they fit it.
type Floor interface {
	Fits(p Pos) bool
	// AppendRoute appends the ends of straight legs that fit all along, from one place
	// to as near as can be to another. It appends nothing if there is nowhere to go.
	AppendRoute(dst []path.Point, from, to Pos) []path.Point
}

// NewGrid returns a grid of free cells.
func NewGrid(width, height int) *Grid { return &Grid{cells: path.NewGrid(width, height)} }

// Size returns the width and height in cells.
func (g *Grid) Size() (width, height int) { return g.cells.Size() }

// Block makes c impassable.
func (g *Grid) Block(c Cell) { g.cells.Set(path.Cell(c), path.Blocked, true) }

// Blocked reports whether c is impassable.
func (g *Grid) Blocked(c Cell) bool { return g.cells.Blocked(path.Cell(c)) }

// NearestFree returns the free cell closest to c, which may be c itself, or
// false if there is none.
func (g *Grid) NearestFree(c Cell) (Cell, bool) {
	free, found := g.cells.NearestFree(path.Cell(c))
	return Cell(free), found
}

func (g *Grid) fits(p Pos) bool {
	if g.Fine != nil {
		return g.Fine.Fits(p)
	}
	return g.cells.Fits(p.point(), bodyRadius)
}

// nearestFit returns p, or a place near it if a body does not fit there.
func (g *Grid) nearestFit(p Pos) Pos {
	if g.fits(p) {
		return p
	}
	if free, found := g.NearestFree(p.Cell()); found {
		return free.clamp(p)
	}
	return p
}

// clamp returns the place nearest to p where a body lies wholly inside c.
func (c Cell) clamp(p Pos) Pos {
	const slack = CellSize/2 - bodyRadius
	centre := c.Centre()
	p.X = min(max(p.X, centre.X-slack), centre.X+slack)
	p.Y = min(max(p.Y, centre.Y-slack), centre.Y+slack)
	return p
}

// Clamp returns the place on the grid that is nearest to p.
func (g *Grid) Clamp(p Pos) Pos { return p.clampedTo(g.Bounds()) }

// Bounds returns all the cells.
func (g *Grid) Bounds() image.Rectangle { return image.Rectangle{Max: image.Pt(g.Size())} }

// Regions returns which cells can be reached from which, as the grid is now.
func (g *Grid) Regions() *path.Regions { return path.NewRegions(g.cells) }
