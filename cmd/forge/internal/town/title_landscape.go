package town

import (
	"math"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// The title's landmarks, in pixels.
const (
	shoreY           = 392
	summitX, summitY = 622, 168
	sunsetX          = 150
)

var duskHaze = render3d.Hex(0x564868)

// eruption is 1 while the mountain is smoking, and 0 when it is dormant.
type eruption float64

// summitGlow is the share of the keep's red light that reaches a pixel.
func (u eruption) summitGlow(x, y, reach float64) float64 {
	return float64(u) * math.Exp(-math.Hypot(x-summitX, y-summitY+12)/reach)
}

func (u eruption) duskSky(x, y float64, _ colour) colour {
	west := afterglow(x, 330)
	low := y/330 - .2*(1-west)
	c := render3d.Hex(0x0c1230).Mix(render3d.Hex(0x2c2c5c), render3d.Smoothstep(-.15, .55, low)).
		Mix(render3d.Hex(0x8c506c), render3d.Smoothstep(.35, .85, low)).
		Mix(render3d.Hex(0xf08c50), render3d.Smoothstep(.6, 1, low)).Mix(render3d.Hex(0xffd488), render3d.Smoothstep(.82, 1.1, low))
	if star := render3d.Hash(int(x), int(y), 5); star > .9982 {
		c = c.Add(render3d.Hex(0xc8d0f0).Scale(math.Pow((star-.9982)/.0018, 2.8) * .7 * render3d.Smoothstep(.55, .1, low)))
	}
	bank := func(y float64) float64 { return render3d.Fractal(v(x/170, (y+x*.05)/24, 3), 5) }
	cloud := render3d.Smoothstep(.02, .3, bank(y)) * render3d.Smoothstep(120, 210, y)
	underside := render3d.Smoothstep(-.03, .16, bank(y)-bank(y+4))
	c = c.Mix(render3d.Hex(0x403058).Mix(render3d.Hex(0xf88c68), underside*(.15+.85*west)*low), .8*cloud)

	// Smoke leans away from the summit, and is lit from below.
	rise := summitY - y
	billow := render3d.Fractal(v(x/34, y/26, 8), 5)
	plume := render3d.Smoothstep(1.1, .3, math.Abs(x-summitX-.005*rise*rise-.2*rise)/(20+.42*max(rise, 0))+1.3*billow) * render3d.Smoothstep(-10, 15, rise)
	lit := render3d.Smoothstep(-.15, .2, billow-render3d.Fractal(v(x/34-.06, y/26+.16, 8), 5))
	c = c.Mix(render3d.Hex(0x18121e).Add(render3d.Ember.Scale(u.summitGlow(x, y, 42)*(1.5-1.2*lit))), .85*plume*float64(u))
	return c.Add(render3d.Hex(0xff3014).Scale(1.1*u.summitGlow(x, y, 24) + .1*u.summitGlow(x, y, 75)))
}

// crags is noise with sharp crests, from about 0 to 1.
func crags(x, y float64) (sum float64) {
	weight := .55
	for octave := range 6 {
		crest := 1 - math.Abs(render3d.Noise(v(x, y, float64(octave)*3.7)))*1.6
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
	peak := cone + rough*75*render3d.Smoothstep(24, 85, out)*render3d.Smoothstep(420, 120, out)
	ranges := (48 + 85*(crags(x/170+9, far/170)-.62) + 26*render3d.Smoothstep(140, -40, x)) * render3d.Smoothstep(420, 760, far)
	return (max(peak, ranges) + 9 + 12*render3d.Noise(v(x/90, far/70, 1))) * render3d.Smoothstep(0, 130, far)
}

// landSlant is how many pixels level ground climbs the picture for each of distance.
const landSlant = .05

// mountains draws each column from near to far, keeping what rises above the land before it.
func (pic backdrop) mountains(u eruption) {
	sun := v(-.85, -.1, .4).Unit()
	pipeline.Parallel(titleWidth, func(column int) {
		x, top := float64(column), float64(shoreY)
		for far := 0.0; far < 900; far += .6 {
			h := altitude(x, far)
			y := shoreY - h - far*landSlant
			if y >= top {
				continue
			}
			n := v(h-altitude(x+1, far), h-altitude(x, far+1), 1).Unit()
			rock := render3d.Hex(0x847c80).Scale(1 + .4*render3d.Noise(v(x/5, h/3, 0)))
			woods := render3d.Hex(0x304838).Scale(1 + .9*render3d.Noise(v(x/1.7, y/2.6, 0)))
			albedo := woods.Mix(rock, render3d.Smoothstep(55, 95, h+50*render3d.Noise(v(x/25, far/25, 2))+60*(.8-n.Z)))
			light := colour{R: .07, G: .08, B: .17}.Scale(.4 + n.Z).Add(colour{R: 1, G: .42, B: .28}.Scale(render3d.Smoothstep(.35, 1, n.Dot(sun)) * render3d.Smoothstep(20, 190, h) * .9))
			c := albedo.Mul(light.Add(render3d.Ember.Scale(3 * u.summitGlow(x, y, 22))))
			vein := render3d.Smoothstep(.035, 0, math.Abs(render3d.Fractal(v(x/30, far/90, 6), 3))) * render3d.Smoothstep(.12, .6, u.summitGlow(x, y, 42))
			c = c.Add(render3d.Ember.Scale(1.2 * vein))
			air := duskHaze.Mix(render3d.Hex(0xa86470), afterglow(x, 240))
			c = c.Mix(air, .75*render3d.Smoothstep(250, 850, far)+.55*render3d.Smoothstep(90, 10, h)*render3d.Smoothstep(20, 260, far))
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
	return render3d.Fractal(v((x-titleWidth/2)*5/near, 70*math.Log(near), 0), 2)
}

// lake mirrors all that is above the shore.
func (pic backdrop) lake() {
	above := slices.Clone(pic)
	pic.paint(func(x, y float64, under colour) colour {
		depth := y - shoreY
		if depth < 0 {
			return under
		}
		slope := ripple(x, y)
		var seen colour
		for blur := -3.0; blur <= 3; blur++ {
			from := shoreY - 1 - depth*1.1 + slope*(3+depth*.14) + blur*(.4+depth*.025)
			seen = seen.Add(above.at(int(x+slope*(4+depth*.05)), int(min(from, shoreY-1))).Scale(1. / 7))
		}
		sheen := render3d.Hex(0x48486c).Scale(.25 * render3d.Smoothstep(.15, .5, slope) * render3d.Smoothstep(220, 0, depth))
		return seen.Scale(.6).Mix(render3d.Hex(0x0c1424), .1+.7*render3d.Smoothstep(0, 190, depth)).Add(sheen)
	})
}

// afterglow is the share of the sunset's light that reaches a column.
func afterglow(x, reach float64) float64 {
	off := (x - sunsetX) / reach
	return math.Exp(-off * off)
}
