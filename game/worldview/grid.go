package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
	"github.com/sapper-engine/sapper/rleasm"
)

// lantern is the hero's own light, which only the grid shows.
var lantern = light.Light{Height: 56, Color: light.Color{R: 255, G: 220, B: 180}, Intensity: 65, Radius: 150}

// flickerDepths gives light.LampShape.Flicker by light.Flicker.
var flickerDepths = [...]int{light.Torch: 44, light.Candle: 24}

// gridLight is a light.Grid and its lamps. A nil one takes no notice of those that move.
type gridLight struct {
	*light.Grid
	lantern *light.Falloff
	fixed   []light.Lamp // in the order of the level's lights
	moving  []light.Lamp // of the latest frame
	tallest int
	area    image.Rectangle // round the view
	indexes []int32         // of the fixed lamps that reach it
	near    []light.Lamp    // scratch space
}

func newGridLight(lights []light.Light, p view.Projection, viewport image.Point) *gridLight {
	const mostMoving = world.MaxMissiles + 1
	g := &gridLight{
		Grid: light.NewGrid(viewport), lantern: falloffOf(lantern, p), moving: make([]light.Lamp, 0, mostMoving),
		indexes: make([]int32, 0, len(lights)), near: make([]light.Lamp, 0, len(lights)+mostMoving),
	}
	falloffs := map[light.Light]*light.Falloff{}
	for _, l := range lights {
		at := l.At.Sub(image.Pt(0, l.Height/2))
		if l.At = (image.Point{}); falloffs[l] == nil {
			falloffs[l] = falloffOf(l, p)
		}
		g.fixed, g.tallest = append(g.fixed, light.Lamp{Falloff: falloffs[l], At: at}), max(g.tallest, l.Height)
	}
	return g
}

// falloffOf returns that of a light, wherever it is. The grid cannot tell a wall
// from the floor, so the light is stretched to cover both the source and the
// ground beneath it, and belongs halfway between them.
func falloffOf(l light.Light, p view.Projection) *light.Falloff {
	// The grid stops at white, where baked light goes on. Deeper, weaker colours keep their hue under that ceiling.
	c := wide(l.Color)
	deep := c.Mix(procgen.Color{R: c.R * c.R / 255, G: c.G * c.G / 255, B: c.B * c.B / 255}, 128)
	return light.NewFalloff(light.LampShape{
		Radii:   image.Pt(l.Radius, l.Radius/p.Squash()+l.Height/2),
		Color:   deep.Lit(l.Intensity * 176 / 100),
		Flicker: flickerDepths[l.Flicker],
	})
}

// carryLantern begins a frame, whose first moving lamp is the hero's.
func (g *gridLight) carryLantern(feet image.Point) {
	if g != nil {
		g.moving = append(g.moving[:0], light.Lamp{Falloff: g.lantern, At: feet.Sub(image.Pt(0, lantern.Height/3))})
	}
}

// addMoving adds a lamp to the frame.
func (g *gridLight) addMoving(lamp light.Lamp) {
	if g != nil {
		g.moving = append(g.moving, lamp)
	}
}

// update takes the field of the level's lights.
func (g *gridLight) update(field *light.Field, ambient light.Color, tick int, damage *framebuf.Damage) {
	// A lamp is drawn above its light, and is rounded out to whole cells.
	area := damage.Bounds().Inset(-2 * rleasm.LightCell)
	if area.Max.Y += g.tallest; !area.In(g.area) {
		const margin = 32
		g.area = area.Inset(-margin)
		g.indexes = field.AppendIn(g.indexes[:0], g.area)
	}
	g.near = g.near[:0]
	for _, i := range g.indexes {
		g.near = append(g.near, g.fixed[i])
	}
	g.near = append(g.near, g.moving...)
	g.Update(wide(ambient), tick, g.near, damage)
}
