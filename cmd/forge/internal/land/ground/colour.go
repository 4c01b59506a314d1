package ground

import (
	"image/color"
	"math"
)

// rgb runs from 0 to 1, as shown on the screen.
type rgb struct{ r, g, b float64 }

func hex(v int) rgb { return rgb{float64(v>>16) / 255, float64(v>>8&255) / 255, float64(v&255) / 255} }

func (c rgb) plus(o rgb) rgb { return rgb{c.r + o.r, c.g + o.g, c.b + o.b} }

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) mix(o rgb, share float64) rgb {
	return c.times(1 - clamp(share)).plus(o.times(clamp(share)))
}

// lit shows c in warm sun and under a cool sky. Level, open ground has 1 of each and keeps its colour.
func (c rgb) lit(sun, sky float64) rgb {
	channel := func(v, warmth float64) float64 { return v * math.Sqrt(max(warmth*sun+(1-warmth)*sky, 0)) }
	return rgb{channel(c.r, 0.7), channel(c.g, 0.63), channel(c.b, 0.5)}
}

// shade runs through some colours as t goes from 0 to 1.
func shade(t float64, colours ...int) rgb {
	t = clamp(t) * float64(len(colours)-1)
	i := min(int(t), len(colours)-2)
	return hex(colours[i]).mix(hex(colours[i+1]), t-float64(i))
}

// paint is a colour multiplied by its opacity, so that samples can be summed.
type paint struct {
	rgb
	alpha float64
}

func (c rgb) at(alpha float64) paint { return paint{c.times(clamp(alpha)), clamp(alpha)} }

func (p paint) under(top paint) paint {
	return paint{p.times(1 - top.alpha).plus(top.rgb), p.alpha*(1-top.alpha) + top.alpha}
}

// samples is the number along each side of a pixel.
const samples = 3

// average supersamples a pixel. Opacity has few steps, so that most pixels are opaque or clear.
func average(x, y int, sample func(x, y float64) paint) color.NRGBA {
	const steps = 6
	var sum paint
	for i := range samples * samples {
		p := sample(float64(x)+(float64(i%samples)+0.5)/samples, float64(y)+(float64(i/samples)+0.5)/samples)
		sum = paint{sum.plus(p.rgb), sum.alpha + p.alpha}
	}
	alpha := int(sum.alpha/(samples*samples)*steps + 0.5)
	if alpha == 0 {
		return color.NRGBA{}
	}
	level := func(v float64) uint8 { return uint8(clamp(v/sum.alpha)*255 + 0.5) }
	return color.NRGBA{level(sum.r), level(sum.g), level(sum.b), uint8(alpha * 255 / steps)}
}
