package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var (
	limewash  = render3d.Hex(0xdcd2b8)
	ochreWash = render3d.Hex(0xd6bb88)
)

// plaster is trowelled and blotched, and has fallen here and there to show the daub.
func plaster(c colour, seed float64) material {
	return func(p, _ vec) render3d.Surface {
		q := p.Add(v(seed, 0, 0))
		blotch, fine := render3d.Fractal(q.Scale(2.6), 4), render3d.Noise(q.Scale(30))
		fallen := render3d.Smoothstep(.43, .47, blotch)
		tone := c.Mix(c.Mul(colour{R: .74, G: .64, B: .48}), .15+1.1*blotch).Mix(render3d.Hex(0x94744f).Scale(1+.5*math.Sin(p.Z*70)), fallen)
		return render3d.Surface{Albedo: tone.Scale(1 + .09*fine), Height: .008*render3d.Noise(q.Scale(9)) - .012*fallen}
	}
}

// framing is a stretch of half-timbered wall between two corners.
type framing struct {
	a, b vec
	wash colour
}

// strut is a timber through the wall's thickness, between points given as shares of its width and height.
func (f framing) strut(m *model, u0, w0, u1, w1, wide float64) {
	at := func(u, w float64) vec {
		return v(render3d.Lerp(f.a.X, f.b.X, u), (f.a.Y+f.b.Y)/2, render3d.Lerp(f.a.Z, f.b.Z, w))
	}
	m.beam(at(u0, w0), at(u1, w1), wide, f.b.Y-f.a.Y-.04+wide/4, tarredOak)
}

// infill plasters one bay and braces it in a pattern: / \ x v ^ | - + or, under a window, w.
func (f framing) infill(m *model, pattern rune) {
	m.shape(cuboid(f.a.Add(v(0, .04, 0)), f.b.Sub(v(0, .04, .03)), 0), plaster(m.vary(f.wash, .07), m.Range(0, 50)))
	const brace = .085
	for _, s := range map[rune][][4]float64{
		'/':  {{.06, .04, .94, .94}},
		'\\': {{.94, .04, .06, .94}},
		'x':  {{0, .46, 1, .46}, {.05, .04, .95, .44}, {.95, .04, .05, .44}},
		'v':  {{0, .46, 1, .46}, {.5, .46, .05, .95}, {.5, .46, .95, .95}},
		'^':  {{.5, 0, .5, 1}, {.05, .04, .5, .6}, {.95, .04, .5, .6}},
		'|':  {{.5, 0, .5, 1}},
		'-':  {{0, .46, 1, .46}},
		'+':  {{.5, 0, .5, 1}, {0, .46, 1, .46}},
		'w':  {{0, .3, 1, .3}, {.5, 0, .5, .3}},
	}[pattern] {
		f.strut(m, s[0], s[1], s[2], s[3], brace)
	}
}

// halfTimber is a face in the plane y = 0, centred on x = 0, with a bay for each letter of the pattern.
func halfTimber(m *model, width, bottom, top float64, wash colour, pattern string) {
	whole := framing{v(-width/2, -.14, bottom), v(width/2, 0, top), wash}
	bay := width / float64(len(pattern))
	m.in(render3d.Identity, func(m *model) {
		for i, letter := range pattern {
			f := whole
			f.a.X += float64(i) * bay
			f.b.X = f.a.X + bay
			f.infill(m, letter)
		}
		spread(len(pattern)+1, .06/width, 1-.06/width, func(u float64) { whole.strut(m, u, 0, u, 1, .13) })
		rim := .06 / (top - bottom)
		whole.strut(m, 0, rim, 1, rim, .15)
		whole.strut(m, 0, 1-rim, 1, 1-rim, .15)
		m.remove(func(p vec) bool { return p.Y < -.085 })
	})
}

// joists shows the ends of the beams that carry a jettied floor at height z.
func joists(m *model, width, z, reach float64) {
	spread(int(width/.36), -width/2+.08, width/2-.08, func(x float64) {
		m.board(v(x-.05, -.05, z-.12), v(x+.05, reach+.05, z), warmOak)
	})
	spread(2+int(width/2.5), -width/2+.08, width/2-.08, func(x float64) {
		m.beam(v(x, 0, z-.55), v(x, reach-.03, z-.1), .1, .09, tarredOak)
	})
}
