package lighting

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/gloom"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

// flickerDepths gives gloom.Shape.Flicker by light.Flicker.
var flickerDepths = [...]int{light.Torch: 44, light.Candle: 24}

func (l *Lighting) newGrid() *gloom.Grid {
	var fixed []gloom.Lamp // in the order of the lights
	glows, tallest := map[light.Light]*gloom.Glow{}, 0
	for _, source := range l.stage.Lights {
		at := source.At.Sub(image.Pt(0, source.Height/2))
		if source.At = (image.Point{}); glows[source] == nil {
			glows[source] = GlowOf(source, l.projection)
		}
		fixed, tallest = append(fixed, gloom.Lamp{Glow: glows[source], At: at}), max(tallest, source.Height)
	}
	indexes, near := make([]int32, 0, len(fixed)), make([]gloom.Lamp, 0, len(fixed))
	return gloom.NewGrid(l.viewport, func(area image.Rectangle) []gloom.Lamp {
		area.Max.Y += tallest
		indexes, near = l.field.AppendIn(indexes[:0], area), near[:0]
		for _, i := range indexes {
			near = append(near, fixed[i])
		}
		return near
	})
}

// GlowOf returns the glow of a light, wherever it is. The grid cannot tell a
// wall from the floor, so the glow is stretched to cover both the source and the
// ground beneath it, and belongs halfway between them.
func GlowOf(l light.Light, p view.Projection) *gloom.Glow {
	// The grid stops at white, where baked light goes on. Deeper, weaker colours keep their hue under that ceiling.
	c := painted(l.Color)
	deep := c.Mix(paint.Color{R: c.R * c.R / 255, G: c.G * c.G / 255, B: c.B * c.B / 255}, 128)
	return gloom.NewGlow(gloom.Shape{
		Radii:   image.Pt(l.Radius, l.Radius/p.Squash()+l.Height/2),
		Color:   deep.Lit(l.Intensity * 176 / 100),
		Flicker: flickerDepths[l.Flicker],
	})
}

// Darken applies the grid, with some moving lamps, to the viewport at the top
// left of dst. It does nothing in full daylight or in baked mode.
func (l *Lighting) Darken(b *blitter.Blitter, dst *framebuf.Surface, camera image.Point, moving []gloom.Lamp) {
	if l.mode == Grid && l.ambient != light.White {
		l.grid.Darken(b, dst, gloom.Moment{Camera: camera, Ambient: painted(l.ambient), Tick: l.world.Ticks}, moving)
	}
}
