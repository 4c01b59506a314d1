package ground

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const waterPeriod, waterFrames, waterMillis = torus(6), 10, 1700

func waterClips(v view) []asset.Clip {
	frames := pipeline.Frames(waterFrames, func(i int) *image.NRGBA {
		return picture(v.repeat(waterPeriod), func(px, py float64) paint {
			x, y := v.pick(px, py, 0)
			return waterColour(x, y, float64(i)/waterFrames).at(1)
		})
	})
	return quantised(patternColours/2, asset.Clip{Name: "pattern", Facings: 1, Millis: waterMillis, Frames: frames})
}

// swell is noise that returns to itself as the phase goes from 0 to 1. Its two
// parts are a quarter of a turn apart, so that crests travel rather than throb.
func (t torus) swell(x, y, phase, frequency float64, seed int) float64 {
	// Crests lie across the screen. Turned so, the noise repeats twice in the torus, and the term in x inverts every other repeat.
	along, across := x-y+1.3*t.grain(x-y, x+y, 0.3, 0.9, seed+7), x+y // warped, or the lattice shows as columns
	sin, cos := math.Sincos(2 * math.Pi * (phase + x/float64(t) + 0.5*t.noise(x, y, 0.5, seed+1)))
	return cos*t.grain(along, across, 0.42*frequency, frequency, seed) + sin*t.grain(along, across-0.45/frequency, 0.42*frequency, frequency, seed)
}

func waterColour(x, y, phase float64) rgb {
	const t = waterPeriod
	x += 0.08 * t.noise(x, y, 1.5, 150)
	long, short := t.swell(x, y, phase, 1.7, 151), t.swell(x, y, phase, 4.6, 153)
	colour := shade(0.5+0.3*long+0.32*short, 0x243E46, 0x2E4E54, 0x3A5E62)
	// Slopes that face away mirror the sky, and the steepest catch the sun.
	colour = colour.mix(hex(0x5C8288), 0.42*smoothstep(0.18, 0.45, short+0.25*long))
	return colour.mix(hex(0xA8C0BC), 0.35*smoothstep(0.5, 0.7, short+0.3*long)*smoothstep(0, 0.4, t.noise(x, y, 9, 155)))
}

// Lava is one picture, animated by its palette. Each degree of heat has a ring
// of colours that swell and fade, and a pixel's place on its ring makes the glow travel.
const (
	lavaPeriod         = torus(4)
	lavaRings, ringLen = 20, 8
	lavaMillis         = 1600
)

// lavaColour tells the rings' colours apart in their low bits.
func lavaColour(ring, place int) color.NRGBA {
	heat := float64(ring) / (lavaRings - 1)
	heat += 0.15 * smoothstep(0.22, 0.7, heat) * math.Sin(2*math.Pi*float64(place)/ringLen)
	c := shade(heat, 0x221C1C, 0x4A2A22, 0x92301A, 0xDC5C18, 0xF8A030, 0xFFE490).times(255)
	return color.NRGBA{uint8(c.r)&^3 | uint8(ring&3), uint8(c.g)&^1 | uint8(ring>>2&1), uint8(c.b)&^7 | uint8(place), 255}
}

func lavaClips(v view) []asset.Clip {
	const t = lavaPeriod
	rings := render3d.Paint(image.Rect(0, 0, ringLen, lavaRings), func(place, ring int) color.NRGBA { return lavaColour(ring, place) })
	pattern := render3d.Paint(v.repeat(t), func(px, py int) color.NRGBA {
		x, y := v.pick(float64(px)+0.5, float64(py)+0.5, 0)
		s := t.mosaic(x+0.13*t.rough(x, y, 2, 161), y+0.13*t.rough(x, y, 2, 164), 1.3, 1, 163)
		melt := 0.03 + 0.15*t.noise(x, y, 0.7, 168)
		heat := 0.22*smoothstep(melt+0.2, melt, s.inset) + 0.34*smoothstep(melt+0.04, melt-0.02, s.inset) + 0.2*smoothstep(melt, melt-0.12, s.inset)
		ring := floor(clamp(heat+0.06+0.13*t.noise(x, y, 10, 169))*(lavaRings-1) + 0.5)
		place := mod(floor(ringLen*(2*(x+y)/float64(t)+1.2*t.noise(x, y, 1.2, 167))), ringLen)
		return lavaColour(ring, place)
	})
	return []asset.Clip{pipeline.Still("pattern", pattern), {Name: "rings", Facings: 1, Millis: lavaMillis, Frames: []asset.SheetFrame{{Image: rings}}}}
}
