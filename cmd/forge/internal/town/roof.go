package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// roofing is a kind of tile.
type roofing struct {
	colors       []colour
	width, gauge float64 // of the part that shows
	camber       float64 // how far its middle arches
	tail         float64 // how far its corners are cut back
	ragged       float64
	moss         float64
}

var (
	clayTiles = roofing{[]colour{render3d.Hex(0x965e46), render3d.Hex(0x8c5642), render3d.Hex(0xa06c4e), render3d.Hex(0x905c48), render3d.Hex(0x785042)}, .19, .2, .028, .04, .65, .7}
	oldTiles  = roofing{[]colour{render3d.Hex(0x7e5440), render3d.Hex(0x8a5c40), render3d.Hex(0x6e4c3c), render3d.Hex(0x8c684a)}, .18, .18, .012, .07, .5, .7}
	slates    = roofing{[]colour{render3d.Hex(0x626a74), render3d.Hex(0x59606b), render3d.Hex(0x6e7277), render3d.Hex(0x626369)}, .24, .19, 0, .012, .6, .45}
	shingles  = roofing{[]colour{render3d.Hex(0x87745a), render3d.Hex(0x786850), render3d.Hex(0x917a58), render3d.Hex(0x6d6252)}, .16, .25, .004, 0, 1.6, .9}

	lichen = render3d.Hex(0xa9a264)
)

// slope covers the plane z = 0, from a ridge along the x axis down to y = run.
func (r roofing) slope(m *model, length, run float64) {
	m.box(v(-length/2+.03, 0, -.08), v(length/2-.03, run-.03, -.01), render3d.Plain(tarredOak.Scale(.5)))
	rows, seed := math.Round(run/r.gauge), m.Range(0, 50)
	for row := 1.0; row <= rows; row++ {
		x := -length/2 - r.width*render3d.Wrap(row/2, 1)
		for x < length/2-.02 {
			next := x + r.width*(1+r.ragged*m.Range(-.2, .2))
			r.tile(m, max(x, -length/2), min(next, length/2), run*row/rows)
			x = next
		}
	}
	m.stain(render3d.Soot, func(p, _ vec) float64 { return .1 + .9*render3d.Fractal(v(p.X*2.2+seed, p.Y*.5, 0), 3) })
	m.stain(render3d.Moss.Scale(.75), func(p, _ vec) float64 {
		return r.moss * render3d.Smoothstep(.16, .42, .8*render3d.Fractal(v(p.X*1.3+seed, p.Y*1.1, 0), 3)+.25*render3d.Noise(p.Scale(14))+.3*(p.Y/run-.5))
	})
	m.stain(lichen, func(p, _ vec) float64 {
		return .6 * render3d.Smoothstep(.45, .65, .7*render3d.Noise(p.Scale(19))+.4*render3d.Noise(p.Scale(1.3)))
	})
}

// tile lays one tile, whose lower edge stands clear of the row below.
func (r roofing) tile(m *model, left, right, foot float64) {
	c, reach := m.pick(r.colors, .17), r.gauge*1.25
	foot += r.ragged * m.Range(-.018, .018)
	lift, twist := .05+r.ragged*m.Range(0, .016), r.ragged*m.Range(-.012, .012)
	m.patch(func(p, _ vec) render3d.Surface {
		shade := render3d.Lerp(.62, 1.12, render3d.Smoothstep(foot-r.gauge, foot-.03, p.Y))
		return render3d.Surface{Albedo: c.Scale(shade + .18*render3d.Noise(v(p.X*40, p.Y*14, foot*9))), Gloss: .12}
	}, func(u, w float64) vec {
		side := 2*u - 1
		z := lift*w + r.camber*(1-side*side) + twist*side - .03*render3d.Smoothstep(.88, 1.05, w)
		return v(render3d.Lerp(left+.011, right-.011, u), foot-reach*(1-w)-r.tail*side*side*w, z)
	})
}

// roof covers a building whose wall tops are at z = 0, with its ridge along x.
// It reaches eave beyond the walls on every side.
func (r roofing) roof(m *model, width, depth, rise, eave float64) {
	length, pitch := width+2*eave, math.Atan2(rise, depth/2)
	run := (depth/2 + eave) / math.Cos(pitch)
	for _, side := range sides {
		m.in(render3d.RotateX(-pitch*180/math.Pi).Then(render3d.Move(v(0, 0, rise+.1))).Then(render3d.Stretch(v(1, side, 1))), func(m *model) {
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
		m.shape(render3d.Capsule(v(x+.05, 0, rise+.11), v(x+length/n-.04, 0, rise+.125), .078, .095), render3d.Stone(m.pick(r.colors, .25).Mix(render3d.Granite, .2).Scale(.72)))
	}
}

// spire is a pyramid on a square of some half width, at z = 0.
func (r roofing) spire(m *model, half, rise float64) {
	run := math.Hypot(half, rise)
	for quarter := range 4 {
		m.turned(90*float64(quarter), v(0, 0, rise), func(m *model) {
			m.in(render3d.RotateX(-math.Atan2(rise, half)*180/math.Pi), func(m *model) {
				r.slope(m, 2*half, run)
				m.remove(func(p vec) bool { return math.Abs(p.X) > half*p.Y/run+min(p.Z, .02) })
			})
			m.rod(.045, render3d.Stone(r.colors[0].Scale(1.3)), v(0, 0, .08), v(half, half, .04-rise))
		})
	}
}

var oldStraw = []colour{render3d.Hex(0xa89162), render3d.Hex(0x9c8458), render3d.Hex(0xb49e6e), render3d.Hex(0x8e7a54)}

// thatch covers a shape with straws that lie downhill, in courses of some height.
func thatch(m *model, shape render3d.Shape, course float64, colors []colour) {
	layer := func(p vec) float64 {
		return render3d.Wrap(p.Z/course+.3*render3d.Noise(p.Scale(2.2))+.12*render3d.Noise(p.Scale(13)), 1)
	}
	m.in(render3d.Identity, func(m *model) {
		m.shape(shape, render3d.Plain(colors[0].Scale(.45)))
		for _, root := range m.made() {
			if root.Normal.Z > -.5 && m.Float() < 520*m.step*m.step {
				high := layer(root.Position)
				tone := render3d.Lerp(1.2, .5, high*high) * (1 + .3*render3d.Noise(root.Position.Mul(v(9, 9, 2))))
				strawBlade(m, root.Position.Add(root.Normal.Scale(.08*(1-high))), root.Normal, m.pick(colors, .25).Scale(tone))
			}
		}
	})
}

// strawBlade lies downhill from p on a surface whose normal is n.
func strawBlade(m *model, p, n vec, c colour) {
	along := n.Scale(n.Z).Sub(render3d.Z).Unit().Add(m.Direction().Scale(.16))
	normal, length := n.Add(m.Direction().Scale(.25)).Unit(), m.Range(.08, .18)
	for t := -length * .6; t < length*.4; t += .8 * m.step {
		m.speck(p.Add(along.Scale(t)), normal, .7*m.step, c)
	}
}

// hippedRoof is a soft solid with its eaves at z = 0 and its ridge along x.
func hippedRoof(halfWidth, halfDepth, rise, hip float64) render3d.Shape {
	front, end := v(0, rise, halfDepth).Unit(), v(rise, 0, hip).Unit()
	return render3d.Shape{
		Bounds: render3d.Bounds{Min: v(-halfWidth, -halfDepth, -.1), Max: v(halfWidth, halfDepth, rise)}.Grow(.1),
		Distance: func(p vec) float64 {
			q := v(math.Abs(p.X)-halfWidth, math.Sqrt(p.Y*p.Y+.02)-halfDepth, p.Z)
			return -render3d.SmoothMin(render3d.SmoothMin(-q.Dot(front), -q.Dot(end), .3), p.Z, .16)
		},
	}
}
