package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
)

const ringRadius, arrowLength = 6, 10

// Amber is the colour of all that leads to a goal.
var Amber = framebuf.RGB(0xFF, 0xB0, 0x20)

// Ring marks a goal on a map.
func Ring(blit *blitter.Blitter, dst *framebuf.Surface, at image.Point) {
	stamp(blit, dst, at, ringRadius, func(x, y int) bool { return x*x+y*y >= 10 && x*x+y*y <= 26 })
}

// Arrow draws an arrowhead that points along a direction, which must not be zero.
func Arrow(blit *blitter.Blitter, dst *framebuf.Surface, tip, direction image.Point) {
	const unit = 256
	along := direction.Mul(unit).Div(max(direction.X, -direction.X, direction.Y, -direction.Y))
	along = along.Mul(unit).Div(paint.Sqrt(along.X*along.X + along.Y*along.Y))
	stamp(blit, dst, tip, arrowLength+3, func(x, y int) bool {
		back, aside := -x*along.X-y*along.Y, x*along.Y-y*along.X
		aside = max(aside, -aside)
		return 2*aside <= back+unit/2 && back <= (arrowLength-3)*unit+aside/2
	})
}

// stamp paints a shape in amber with a dark edge. The shape is within reach of its origin.
func stamp(blit *blitter.Blitter, dst *framebuf.Surface, origin image.Point, reach int, inside func(x, y int) bool) {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if pixel := image.Rect(x, y, x+1, y+1).Add(origin); inside(x, y) {
				blit.Fill(dst, pixel, Amber)
			} else if inside(x-1, y) || inside(x+1, y) || inside(x, y-1) || inside(x, y+1) {
				blit.Fill(dst, pixel, Night)
			}
		}
	}
}
