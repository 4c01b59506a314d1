package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
	"github.com/sapper-engine/sapper/rleasm"
)

// flickerDepths gives gloom.Shape.Flicker by light.Flicker.
var flickerDepths = [...]int{light.Torch: 44, light.Candle: 24}

// lamps is the level's lights as the grid has them.
type lamps struct {
	grid    *light.Grid
	fixed   []light.Lamp // in the order of the lights
	tallest int
	area    image.Rectangle // round the view
	indexes []int32         // of the fixed lamps that reach it
	near    []light.Lamp    // scratch space
}

func (l *Lighting) newLamps() *lamps {
	all, glows := &lamps{grid: light.NewGrid(l.viewport)}, map[light.Light]*light.Falloff{}
	for _, source := range l.stage.Lights {
		at := source.At.Sub(image.Pt(0, source.Height/2))
		if source.At = (image.Point{}); glows[source] == nil {
			glows[source] = FalloffOf(source, l.projection)
		}
		all.fixed, all.tallest = append(all.fixed, light.Lamp{Falloff: glows[source], At: at}), max(all.tallest, source.Height)
	}
	all.indexes, all.near = make([]int32, 0, len(all.fixed)), make([]light.Lamp, 0, len(all.fixed)+world.MaxMissiles+1)
	return all
}

// FalloffOf returns the glow of a light, wherever it is. The grid cannot tell a
// wall from the floor, so the glow is stretched to cover both the source and the
// ground beneath it, and belongs halfway between them.
func FalloffOf(l light.Light, p view.Projection) *light.Falloff {
	// The grid stops at white, where baked light goes on. Deeper, weaker colours keep their hue under that ceiling.
	c := painted(l.Color)
	deep := c.Mix(procgen.Color{R: c.R * c.R / 255, G: c.G * c.G / 255, B: c.B * c.B / 255}, 128)
	return light.NewFalloff(light.LampShape{
		Radii:   image.Pt(l.Radius, l.Radius/p.Squash()+l.Height/2),
		Color:   deep.Lit(l.Intensity * 176 / 100),
		Flicker: flickerDepths[l.Flicker],
	})
}

// Update takes the moving lamps of a frame, and damages the map pixels where the grid has changed. Its bounds are the view.
func (l *Lighting) Update(moving []light.Lamp, damage *framebuf.Damage) {
	if darkens := l.mode == light.ModeGrid && l.ambient != light.White; darkens != l.darkens {
		l.darkens = darkens
		damage.AddAll()
	}
	if !l.darkens {
		return
	}
	// A glow is drawn above its light, and is rounded out to whole cells.
	all, area := l.lamps, damage.Bounds().Inset(-2*rleasm.LightCell)
	if area.Max.Y += all.tallest; !area.In(all.area) {
		const margin = 32
		all.area = area.Inset(-margin)
		all.indexes = l.field.AppendIn(all.indexes[:0], all.area)
	}
	all.near = all.near[:0]
	for _, i := range all.indexes {
		all.near = append(all.near, all.fixed[i])
	}
	all.near = append(all.near, moving...)
	all.grid.Update(light.GridState{Ambient: painted(l.ambient), Tick: l.world.Ticks}, all.near, damage)
}

// Darken applies the grid to clip, which is in map pixels. It does nothing in full daylight or in baked mode.
func (l *Lighting) Darken(b *blitter.Blitter, clip *framebuf.Surface) {
	if l.darkens {
		l.lamps.grid.Darken(b, clip)
	}
}
