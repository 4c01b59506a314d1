package light

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
)

// chestHeight is where a mover's light is measured.
const chestHeight = 24

// Tint returns the light on a mover whose feet are at a map pixel, at a scene
// time. It allocates nothing.
func (f *Field) Tint(ambient Color, feet image.Point, now time.Duration) blitter.Tint {
	sum := ambient.level()
	for _, i := range f.buckets[bucketOf(feet)] {
		s := &f.sources[i]
		sum.add(s.Color, f.strengthAt(s, feet, chestHeight, now))
	}
	return sum.limited(ambient).tint()
}

// brightest is the level that lights can raise a channel to.
const brightest = unit * 3 / 2

// limited departs from Siege, whose lights burn out by day and where they
// overlap: what they add shrinks as the ambient brightens, and has a ceiling.
func (v level) limited(ambient Color) level {
	base, night := ambient.level(), ambient.night()
	for i := range v {
		v[i] = base[i] + (v[i]-base[i])*night/unit
	}
	if most := max(v[0], v[1], v[2]); most > brightest {
		for i := range v {
			v[i] = max(v[i]*brightest/most, base[i])
		}
	}
	return v
}

// night is how much lights count under an ambient colour: unit up to half of white, and nothing at white.
func (c Color) night() int {
	v := c.level()
	return unit - max(min(v[0], v[1], v[2])-unit/2, 0)*2
}

func (v level) tint() blitter.Tint {
	factor := func(channel int) uint8 { return uint8(min(channel/2, 255)) }
	return blitter.NewTint(factor(v[0]), factor(v[1]), factor(v[2]))
}

// Apply lights layers with a tint, on top of their dyes. Layers that are added
// give light of their own, and are left alone.
func Apply(layers []scene.Layer, tint blitter.Tint) {
	if tint == (blitter.Tint{}) {
		return
	}
	for i := range layers {
		if style := &layers[i].Style; style.Mode != blitter.Add {
			style.Tint = style.Tint.Times(tint)
		}
	}
}

// Spell returns the tint of a caster or a target: the light that it stands in,
// with the spell's colour added at a strength in percent.
func Spell(tint blitter.Tint, c Color, percent int) blitter.Tint {
	r, g, b := tint.Factors()
	sum := level{2 * int(r), 2 * int(g), 2 * int(b)}
	sum.add(c, clamp(percent, 0, 100)*unit/100)
	return sum.tint()
}
