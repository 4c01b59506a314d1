package town

import (
	"math"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// The title's landmarks, in pixels.
const (
	shoreY           = 392
	summitX, summitY = 622, 168
	sunsetX          = 150
)

var duskHaze = studio.Hex(0x564868)

// unrest is 1 while the mountain is stirring, and 0 when it sleeps.
type unrest float64

// summitGlow is the share of the keep's red light that reaches a pixel.
func (u unrest) summitGlow(x, y, reach float64) float64 {
	return float64(u) * math.Exp(-math.Hypot(x-summitX, y-summitY+12)/reach)
}

func (u unrest) duskSky(x, y float64, _ hue) hue {
	west := afterglow(x, 330)
	low := y/330 - .2*(1-west)
	c := studio.Hex(0x0c1230).Mix(studio.Hex(0x2c2c5c), studio.Smoothstep(-.15, .55, low)).
		Mix(studio.Hex(0x8c506c), studio.Smoothstep(.35, .85, low)).
		Mix(studio.Hex(0xf08c50), studio.Smoothstep(.6, 1, low)).Mix(studio.Hex(0xffd488), studio.Smoothstep(.82, 1.1, low))
	if star := studio.Hash(int(x), int(y), 5); star > .9982 {
		c = c.Add(studio.Hex(0xc8d0f0).Scale(math.Pow((star-.9982)/.0018, 2.8) * .7 * studio.Smoothstep(.55, .1, low)))
	}
	bank := func(y float64) float64 { return studio.Fractal(v(x/170, (y+x*.05)/24, 3), 5) }
	cloud := studio.Smoothstep(.02, .3, bank(y)) * studio.Smoothstep(120, 210, y)
	underside := studio.Smoothstep(-.03, .16, bank(y)-bank(y+4))
	c = c.Mix(studio.Hex(0x403058).Mix(studio.Hex(0xf88c68), underside*(.15+.85*west)*low), .8*cloud)

	// Smoke leans away from the summit, and is lit from below.
	rise := summitY - y
	billow := studio.Fractal(v(x/34, y/26, 8), 5)
	plume := studio.Smoothstep(1.1, .3, math.Abs(x-summitX-.005*rise*rise-.2*rise)/(20+.42*max(rise, 0))+1.3*billow) * studio.Smoothstep(-10, 15, rise)
	lit := studio.Smoothstep(-.15, .2, billow-studio.Fractal(v(x/34-.06, y/26+.16, 8), 5))
	c = c.Mix(studio.Hex(0x18121e).Add(studio.Ember.Scale(u.summitGlow(x, y, 42)*(1.5-1.2*lit))), .85*plume*float64(u))
	return c.Add(studio.Hex(0xff3014).Scale(1.1*u.summitGlow(x, y, 24) + .1*u.summitGlow(x, y, 75)))
}

// crags is noise with sharp crests, from about 0 to 1.
func crags(x, y float64) (sum float64) {
	weight := .55
	for octave := range 6 {
		crest := 1 - math.Abs(studio.Noise(v(x, y, float64(octave)*3.7)))*1.6
		sum += weight * crest
		x, y, weight = 1.7*x+1.1*y, 1.7*y-1.1*x, weight*.46
	}
	return sum
}

// altitude is the height of the land in pixels, at a column and a distance beyond the shore.
func altitude(x, far float64) float64 {
	const summitFar = 330
	out := math.Hypot(x-summitX, far-summitFar)
	cone := (shoreY - summitY - summitFar*landSlant) * math.Exp(-math.Pow(max(out-30, 0)/165, 1.05))
	rough := crags(x/105, far/105) - .62
	peak := cone + rough*75*studio.Smoothstep(24, 85, out)*studio.Smoothstep(420, 120, out)
	ranges := (48 + 85*(crags(x/170+9, far/170)-.62) + 26*studio.Smoothstep(140, -40, x)) * studio.Smoothstep(420, 760, far)
	return (max(peak, ranges) + 9 + 12*studio.Noise(v(x/90, far/70, 1))) * studio.Smoothstep(0, 130, far)
}

// landSlant is how many pixels level ground climbs the picture for each of distance.
const landSlant = .05

// mountains draws each column from near to far, keeping what rises above the land before it.
func (pic vista) mountains(u unrest) {
	sun := v(-.85, -.1, .4).Unit()
	studio.Parallel(vistaWidth, func(column int) {
		x, top := float64(column), float64(shoreY)
		for far := 0.0; far < 900; far += .6 {
			h := altitude(x, far)
			y := shoreY - h - far*landSlant
			if y >= top {
				continue
			}
			n := v(h-altitude(x+1, far), h-altitude(x, far+1), 1).Unit()
			rock := studio.Hex(0x847c80).Scale(1 + .4*studio.Noise(v(x/5, h/3, 0)))
			woods := studio.Hex(0x304838).Scale(1 + .9*studio.Noise(v(x/1.7, y/2.6, 0)))
			albedo := woods.Mix(rock, studio.Smoothstep(55, 95, h+50*studio.Noise(v(x/25, far/25, 2))+60*(.8-n.Z)))
			light := hue{R: .07, G: .08, B: .17}.Scale(.4 + n.Z).Add(hue{R: 1, G: .42, B: .28}.Scale(studio.Smoothstep(.35, 1, n.Dot(sun)) * studio.Smoothstep(20, 190, h) * .9))
			c := albedo.Mul(light.Add(studio.Ember.Scale(3 * u.summitGlow(x, y, 22))))
			vein := studio.Smoothstep(.035, 0, math.Abs(studio.Fractal(v(x/30, far/90, 6), 3))) * studio.Smoothstep(.12, .6, u.summitGlow(x, y, 42))
			c = c.Add(studio.Ember.Scale(1.2 * vein))
			air := duskHaze.Mix(studio.Hex(0xa86470), afterglow(x, 240))
			c = c.Mix(air, .75*studio.Smoothstep(250, 850, far)+.55*studio.Smoothstep(90, 10, h)*studio.Smoothstep(20, 260, far))
			for row := math.Floor(y); row < top; row++ {
				pic.mix(column, int(row), c, row+1-y)
			}
			top = y
		}
	})
}

// ripple is the slope of the water, in wavelets that grow toward the viewer.
func ripple(x, y float64) float64 {
	near := y - shoreY + 45
	return studio.Fractal(v((x-vistaWidth/2)*5/near, 70*math.Log(near), 0), 2)
}

// lake mirrors all that is above the shore.
func (pic vista) lake() {
	above := slices.Clone(pic)
	pic.paint(func(x, y float64, under hue) hue {
		depth := y - shoreY
		if depth < 0 {
			return under
		}
		slope := ripple(x, y)
		var seen hue
		for blur := -3.0; blur <= 3; blur++ {
			from := shoreY - 1 - depth*1.1 + slope*(3+depth*.14) + blur*(.4+depth*.025)
			seen = seen.Add(above.at(int(x+slope*(4+depth*.05)), int(min(from, shoreY-1))).Scale(1. / 7))
		}
		sheen := studio.Hex(0x48486c).Scale(.25 * studio.Smoothstep(.15, .5, slope) * studio.Smoothstep(220, 0, depth))
		return seen.Scale(.6).Mix(studio.Hex(0x0c1424), .1+.7*studio.Smoothstep(0, 190, depth)).Add(sheen)
	})
}

// afterglow is the share of the sunset's light that reaches a column.
func afterglow(x, reach float64) float64 {
	off := (x - sunsetX) / reach
	return math.Exp(-off * off)
}
