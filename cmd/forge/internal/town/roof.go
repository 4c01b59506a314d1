package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// roofing is a kind of tile.
type roofing struct {
	colors       []hue
	width, gauge float64 // of the part that shows
	camber       float64 // how far its middle arches
	tail         float64 // how far its corners are cut back
	ragged       float64
	moss         float64
}

var (
	clayTiles = roofing{[]hue{studio.Hex(0x965e46), studio.Hex(0x8c5642), studio.Hex(0xa06c4e), studio.Hex(0x905c48), studio.Hex(0x785042)}, .19, .2, .028, .04, .65, .7}
	oldTiles  = roofing{[]hue{studio.Hex(0x7e5440), studio.Hex(0x8a5c40), studio.Hex(0x6e4c3c), studio.Hex(0x8c684a)}, .18, .18, .012, .07, .5, .7}
	slates    = roofing{[]hue{studio.Hex(0x626a74), studio.Hex(0x59606b), studio.Hex(0x6e7277), studio.Hex(0x626369)}, .24, .19, 0, .012, .6, .45}
	shingles  = roofing{[]hue{studio.Hex(0x87745a), studio.Hex(0x786850), studio.Hex(0x917a58), studio.Hex(0x6d6252)}, .16, .25, .004, 0, 1.6, .9}

	lichen = studio.Hex(0xa9a264)
)

// slope covers the plane z = 0, from a ridge along the x axis down to y = run.
func (r roofing) slope(m *model, length, run float64) {
	m.box(v(-length/2+.03, 0, -.08), v(length/2-.03, run-.03, -.01), studio.Plain(tarredOak.Scale(.5)))
	rows, seed := math.Round(run/r.gauge), m.Range(0, 50)
	for row := 1.0; row <= rows; row++ {
		x := -length/2 - r.width*wrap(row/2, 1)
		for x < length/2-.02 {
			next := x + r.width*(1+r.ragged*m.Range(-.2, .2))
			r.tile(m, max(x, -length/2), min(next, length/2), run*row/rows)
			x = next
		}
	}
	m.stain(studio.Soot, func(p, _ vec) float64 { return .1 + .9*studio.Fractal(v(p.X*2.2+seed, p.Y*.5, 0), 3) })
	m.stain(studio.Moss.Scale(.75), func(p, _ vec) float64 {
		return r.moss * studio.Smoothstep(.16, .42, .8*studio.Fractal(v(p.X*1.3+seed, p.Y*1.1, 0), 3)+.25*studio.Noise(p.Scale(14))+.3*(p.Y/run-.5))
	})
	m.stain(lichen, func(p, _ vec) float64 {
		return .6 * studio.Smoothstep(.45, .65, .7*studio.Noise(p.Scale(19))+.4*studio.Noise(p.Scale(1.3)))
	})
}

// tile lays one tile, whose lower edge stands clear of the row below.
func (r roofing) tile(m *model, left, right, foot float64) {
	c, reach := m.pick(r.colors, .17), r.gauge*1.25
	foot += r.ragged * m.Range(-.018, .018)
	lift, twist := .05+r.ragged*m.Range(0, .016), r.ragged*m.Range(-.012, .012)
	m.patch(func(p, _ vec) studio.Finish {
		shade := studio.Lerp(.62, 1.12, studio.Smoothstep(foot-r.gauge, foot-.03, p.Y))
		return studio.Finish{Albedo: c.Scale(shade + .18*studio.Noise(v(p.X*40, p.Y*14, foot*9))), Gloss: .12}
	}, func(u, w float64) vec {
		side := 2*u - 1
		z := lift*w + r.camber*(1-side*side) + twist*side - .03*studio.Smoothstep(.88, 1.05, w)
		return v(studio.Lerp(left+.011, right-.011, u), foot-reach*(1-w)-r.tail*side*side*w, z)
	})
}

// roof covers a building whose wall tops are at z = 0, with its ridge along x.
// It reaches eave beyond the walls on every side.
func (r roofing) roof(m *model, width, depth, rise, eave float64) {
	length, pitch := width+2*eave, math.Atan2(rise, depth/2)
	run := (depth/2 + eave) / math.Cos(pitch)
	for _, side := range sides {
		m.in(studio.RotateX(-pitch*180/math.Pi).Then(studio.Move(v(0, 0, rise+.1))).Then(studio.Stretch(v(1, side, 1))), func(m *model) {
			r.slope(m, length, run)
			for _, end := range sides {
				m.board(v(end*(length/2-.05), -.03, -.17), v(end*(length/2+.01), run, .0), tarredOak)
			}
			spread(2+int(length/.45), -width/2, width/2, func(x float64) {
				m.board(v(x-.035, run-eave-.1, -.16), v(x+.035, run-.02, -.07), greyOak)
			})
		})
	}
	n := math.Round(length / .3)
	for i := range int(n) {
		x := length * (float64(i)/n - .5)
		m.shape(studio.Capsule(v(x+.05, 0, rise+.11), v(x+length/n-.04, 0, rise+.125), .078, .095), studio.Stone(m.pick(r.colors, .25).Mix(studio.Granite, .2).Scale(.72)))
	}
}

// spire is a pyramid on a square of some half width, at z = 0.
func (r roofing) spire(m *model, half, rise float64) {
	run := math.Hypot(half, rise)
	for quarter := range 4 {
		m.turned(90*float64(quarter), v(0, 0, rise), func(m *model) {
			m.in(studio.RotateX(-math.Atan2(rise, half)*180/math.Pi), func(m *model) {
				r.slope(m, 2*half, run)
				m.remove(func(p vec) bool { return math.Abs(p.X) > half*p.Y/run+min(p.Z, .02) })
			})
			m.rod(.045, studio.Stone(r.colors[0].Scale(1.3)), v(0, 0, .08), v(half, half, .04-rise))
		})
	}
}
