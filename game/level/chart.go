package level

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

// ChartPoint returns where a chart shows p.
func ChartPoint(p world.Pos) image.Point {
	at := view.Project(p)
	return image.Pt(at.X>>4, at.Y>>4)
}

// NewChart draws a map at a sixteenth of its size, given the colour of each cell.
func NewChart(grid *world.Grid, colourOf func(world.Cell) framebuf.Color) *framebuf.Surface {
	width, height := grid.Size()
	chart := framebuf.New(2*(width+height), width+height).Moved(image.Pt(-2*height, 0))
	for cell := range world.CellsOf(image.Rect(0, 0, width, height)) {
		at, colour := ChartPoint(cell.Centre()), colourOf(cell)
		// Runs of four pixels interlock like bricks, and leave no gaps.
		run := chart.Pix[chart.Offset(at.X-2, at.Y):][:4]
		for i := range run {
			run[i] = uint16(colour)
		}
	}
	return &chart
}
