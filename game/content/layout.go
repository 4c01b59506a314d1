package content

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

const side = 72 // of the grid, in cells

// extent is the largest rectangle of map pixels inside the grid's diamond. The
// camera keeps to it, so the picture has no black corners.
var extent = image.Rect(-side*16, side*8, side*16, side*24)

var (
	square   = world.Cell{X: 35, Y: 37}
	ruinSite = image.Pt(21, 40)
)

// ruin is a plan: # is wall, and . is floor.
var ruin = [...]string{
	"#########",
	"#.......#",
	"#.......#",
	"#..#.....",
	"#........",
	"#.......#",
	"#.......#",
	"###..####",
}

func ruinAt(x, y int) byte {
	if p := image.Pt(x, y).Sub(ruinSite); p.In(image.Rect(0, 0, len(ruin[0]), len(ruin))) {
		return ruin[p.Y][p.X]
	}
	return 0
}

func walled(x, y int) bool {
	dx, dy := x-square.X, y-square.Y
	return ruinAt(x, y) == '#' || dx*dx == 16 && dy*dy == 16 // four pillars mark the square
}

// cellsInView yields the cells whose art can reach the extent.
func cellsInView(yield func(world.Cell) bool) {
	for y := -2; y < side+2; y++ {
		for x := -2; x < side+2; x++ {
			if cell := (world.Cell{X: x, Y: y}); inland(cell) >= 0 && !yield(cell) {
				return
			}
		}
	}
}

// inland is how far inside the extent a cell lies, in steps of 32 by 16 pixels.
func inland(c world.Cell) int {
	p := view.Project(c.Centre())
	return min((p.X-extent.Min.X)/32, (extent.Max.X-p.X)/32, (p.Y-extent.Min.Y)/16, (extent.Max.Y-p.Y)/16)
}

// woodiness is above zero in the forest, which thickens toward the edges.
func woodiness(x, y int) int {
	return paint.Noise{Seed: 40, Width: 6, Height: 6}.At(x, y) + 190 - 15*min(inland(world.Cell{X: x, Y: y}), 17)
}

// coverAt returns the ground at the top corner of a cell.
func coverAt(x, y int) cover {
	wobble := paint.Noise{Seed: 41, Width: 4, Height: 4}.At(x, y) / 12
	within := func(cx, cy, radius int) bool { // the radius is in tenths of a cell
		dx, dy := 10*(x-cx)-5, 10*(y-cy)-5
		return paint.Sqrt(dx*dx+dy*dy) < radius+wobble
	}
	onRoad := func(across, along, centre int) bool {
		off := 10*(across-centre) - 5 + paint.Noise{Seed: centre, Width: 10, Height: 1}.At(along, 0)/9
		return max(off, -off) < 14
	}
	switch {
	case within(46, 26, 62) || within(52, 30, 44) || within(43, 20, 40):
		return water
	case ruinAt(x, y) != 0 && ruinAt(x-1, y-1) != 0, within(square.X, square.Y, 56):
		return dirt | cobbles
	case within(square.X, square.Y, 70), onRoad(x, y, square.X) || onRoad(y, x, square.Y):
		return dirt
	case woodiness(x, y) > 0:
		return moss
	}
	return 0
}
