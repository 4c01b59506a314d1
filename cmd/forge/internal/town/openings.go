package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var (
	greenPaint = render3d.Hex(0x4c6a52)
	bluePaint  = render3d.Hex(0x4a6680)
	redPaint   = render3d.Hex(0x8a4032)
)

// leaded is dark glass in diamond panes, each of which catches the sky differently.
func leaded(p, _ vec) render3d.Surface {
	a, b := (p.X+p.Z*.7)*7.5, (p.X-p.Z*.7)*7.5
	if render3d.Wrap(a, 1) < .2 || render3d.Wrap(b, 1) < .2 {
		return render3d.Surface{Albedo: render3d.Hex(0x26262a)}
	}
	catch := render3d.Hash(int(math.Floor(a)), int(math.Floor(b)), 2)
	return render3d.Surface{Albedo: render3d.Hex(0x2c3c48), Glow: render3d.Hex(0x7896a6).Scale(.08 + .6*catch*catch*catch), Gloss: .8}
}

// firelit is leaded glass with a warm room behind it.
func firelit(p, n vec) render3d.Surface {
	f := leaded(p, n)
	if f.Gloss > 0 {
		f.Glow = render3d.Hex(0xf0a848).Scale(.42 + 1.6*f.Glow.B + .25*render3d.Noise(p.Scale(4)))
	}
	return f
}

// stained is a church window.
func stained(p, n vec) render3d.Surface {
	_, edge, id := render3d.Cells(v(p.X*9, 0, p.Z*8))
	if edge < .12 {
		return darkness(p, n)
	}
	c := []colour{render3d.Woad, render3d.Woad, render3d.Madder, render3d.Ochre, greenPaint}[int(id*5)]
	return render3d.Surface{Albedo: c.Scale(.5), Glow: c.Scale(.45)}
}

// An opening is a hole in a wall that faces south, whose front is the plane y = 0.
type opening struct {
	x, z          float64 // the middle of its sill
	width, height float64
	round         bool // the top is a half circle
}

func (o opening) holds(p vec) bool {
	x, z, r := p.X-o.x, p.Z-o.z, o.width/2
	if o.round && z > o.height-r {
		return math.Hypot(x, z-o.height+r) < r
	}
	return math.Abs(x) < r && z > 0 && z < o.height
}

// corners returns the box that fills the opening from y = back to front.
func (o opening) corners(back, front float64) (a, b vec) {
	return v(o.x-o.width/2, back, o.z), v(o.x+o.width/2, front, o.z+o.height)
}

// fill builds something, and keeps what is in the opening.
func (o opening) fill(m *model, build func(*model)) {
	m.in(render3d.Identity, func(m *model) {
		build(m)
		m.remove(func(p vec) bool { return !o.holds(p) })
	})
}

// cut makes the hole, wide enough that its lining hides the raw edge.
func (o opening) cut(m *model) {
	m.remove(opening{o.x, o.z - .03, o.width + .08, o.height + .07, o.round}.holds)
}

// frame cuts the opening and lines it with timber, back to y = -depth.
func (o opening) frame(m *model, depth float64) {
	o.cut(m)
	a, b := o.corners(-depth, .03)
	m.board(v(a.X-.07, a.Y, a.Z), v(a.X, b.Y, b.Z), tarredOak)
	m.board(v(b.X, a.Y, a.Z), v(b.X+.07, b.Y, b.Z), tarredOak)
	m.board(v(a.X-.12, a.Y, b.Z), v(b.X+.12, b.Y+.02, b.Z+.11), tarredOak)
	if o.z > .3 {
		m.board(v(a.X-.11, a.Y, a.Z-.07), v(b.X+.11, b.Y+.06, a.Z), greyOak)
	}
}

// dress cuts the opening and lines it with stone, back to y = -depth.
func (o opening) dress(m *model, depth float64, c colour) {
	o.cut(m)
	a, b := o.corners(-depth, .035)
	if o.round {
		b.Z -= o.width / 2
		voussoirs(m, v(o.x, (a.Y+b.Y)/2, b.Z), o.width/2, .16, (b.Y-a.Y)/2, c)
	} else {
		m.block(v(a.X-.16, a.Y, b.Z), v(b.X+.16, b.Y, b.Z+.17), c)
	}
	levels := stonework{course: .25}.courses(a.Z, b.Z)
	for i, z := range levels[1:] {
		reach := .1 + .06*float64(i%2)
		m.block(v(a.X-reach, a.Y, levels[i]), v(a.X, b.Y, z-.01), c)
		m.block(v(b.X, a.Y, levels[i]), v(b.X+reach, b.Y, z-.01), c)
	}
	if o.z > .3 {
		m.block(v(a.X-.14, a.Y, a.Z-.09), v(b.X+.14, b.Y+.06, a.Z), c)
	}
}

// glaze fills the opening with glass, divided into lights by mullions.
func (o opening) glaze(m *model, glass material, lights int) {
	if m.lamplit {
		glass = lamplight
		m.burn(v(o.x, .3, o.z+.2), 0, .5)
	}
	a, b := o.corners(-.1, -.06)
	o.fill(m, func(m *model) {
		m.box(a.Sub(v(.03, 0, .03)), b.Add(v(.03, 0, .03)), glass)
		spread(lights+1, a.X, b.X, func(x float64) { m.board(v(x-.02, -.07, a.Z), v(x+.02, -.02, b.Z), sapwood) })
	})
}

// shutters hang open on both sides.
func (o opening) shutters(m *model, paint colour) {
	for _, side := range sides {
		m.turned(side*m.Range(4, 18), v(o.x+side*(o.width/2+.05), .05, o.z), func(m *model) {
			reach := side * min(o.width*.48, .3)
			m.boards(v(0, 0, 0), v(reach, .035, o.height), render3d.X, 2, paint)
			for _, z := range []float64{.2 * o.height, .8 * o.height} {
				m.board(v(0, .03, z-.025), v(reach, .055, z+.025), paint.Scale(.6))
			}
			m.stain(greyOak, func(p, _ vec) float64 { return 1.5*render3d.Noise(p.Mul(v(30, 1, 6))) - .3 })
		})
	}
}

// flowerBox hangs under the sill.
func (o opening) flowerBox(m *model, petals colour) {
	m.board(v(o.x-o.width/2-.04, .03, o.z-.2), v(o.x+o.width/2+.04, .22, o.z-.05), warmOak)
	spread(4, o.x-o.width*.4, o.x+o.width*.4, func(x float64) { flowers(m, v(x, .16, o.z-.03), .14, petals) })
}

// leaf hangs a studded door, swung inward or, for a negative angle, outward.
func (o opening) leaf(m *model, c colour, degrees float64) {
	hinge := v(o.x-o.width/2, -.1, 0)
	m.in(render3d.RotateZ(-degrees).About(hinge), func(m *model) {
		a, b := o.corners(-.13, -.07)
		o.fill(m, func(m *model) { m.boards(a, b, render3d.X, int(o.width/.15), c) })
		for _, z := range []float64{o.z + .2*o.height, o.z + .72*o.height} {
			m.box(v(a.X, -.15, z-.035), v(b.X-.12, -.05, z+.035), render3d.Leather(render3d.Soot))
			spread(3, a.X+.08, b.X-.18, func(x float64) { m.ball(v(x, -.05, z), .018, iron) })
		}
		m.in(render3d.RotateX(90).Then(render3d.Move(v(b.X-.13, -.05, o.z+.46*o.height))), func(m *model) { m.ring(0, .045, .014, brass) })
	})
}

// doorstep is a worn slab before the opening.
func (o opening) doorstep(m *model) {
	m.add(stone(&m.Rand, v(o.x-o.width/2-.12, -.15, -.03), v(o.x+o.width/2+.12, .3, .08), render3d.Granite, .8))
}

// grate bars the opening with iron.
func (o opening) grate(m *model) {
	a, b := o.corners(-.03, -.03)
	spread(3, a.X+.11, b.X-.11, func(x float64) { m.rod(.02, iron, v(x, a.Y, a.Z), v(x, a.Y, b.Z)) })
	spread(2, a.Z+.2, b.Z-.2, func(z float64) { m.rod(.02, iron, v(a.X, a.Y, z), v(b.X, a.Y, z)) })
}

// pane fills the opening with two leaded lights.
func (o opening) pane(m *model) { o.glaze(m, leaded, 2) }

// window is a leaded one in a timber frame, back to y = -depth.
func (o opening) window(m *model, depth float64) {
	o.frame(m, depth)
	o.pane(m)
}

// casement is a timber window with shutters.
func casement(m *model, o opening, glass material, paint colour) {
	o.frame(m, .12)
	o.glaze(m, glass, 2)
	o.shutters(m, paint)
}
