package ui

import (
	"image"
	"math/bits"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
)

const (
	ringRadius, arrowLength = 6, 10
	arrowReach              = arrowLength + 3
)

// Amber is the colour of all that leads to a goal.
var Amber = framebuf.RGB(0xFF, 0xB0, 0x20)

// Ring marks a goal on a map.
func Ring(dst *framebuf.Surface, at image.Point) {
	drawMarker(dst, at, ringRadius, func(x, y int) bool { return x*x+y*y >= 10 && x*x+y*y <= 26 })
}

// arrow draws an arrowhead that points along a direction, which must not be zero.
func arrow(dst *framebuf.Surface, tip, direction image.Point) {
	const unit = 256
	along := direction.Mul(unit).Div(max(direction.X, -direction.X, direction.Y, -direction.Y))
	along = along.Mul(unit).Div(procgen.Sqrt(along.X*along.X + along.Y*along.Y))
	drawMarker(dst, tip, arrowReach, func(x, y int) bool {
		back, aside := -x*along.X-y*along.Y, x*along.Y-y*along.X
		aside = max(aside, -aside)
		return 2*aside <= back+unit/2 && back <= (arrowLength-3)*unit+aside/2
	})
}

// drawMarker paints a shape in amber with a dark edge. With that, the shape is within reach of its origin, and that is at most arrowReach.
func drawMarker(dst *framebuf.Surface, origin image.Point, reach int, inside func(x, y int) bool) {
	var rows [2*arrowReach + 3]uint32 // a bit for each pixel, between two blank rows
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if inside(x, y) {
				rows[y+reach+1] |= 1 << (x + reach)
			}
		}
	}
	for y := range 2*reach + 1 {
		above, row, below := rows[y], rows[y+1], rows[y+2]
		for ink := above | row<<1 | row | row>>1 | below; ink != 0; ink &= ink - 1 {
			x, color := bits.TrailingZeros32(ink), Night
			if row>>x&1 != 0 {
				color = Amber
			}
			plot(dst, origin.Add(image.Pt(x-reach, y-reach)), color)
		}
	}
}
