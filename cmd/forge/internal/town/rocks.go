package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// chippedRock adds a ball with chips struck off it.
func chippedRock(m *model, centre, radii vec, c colour) {
	s := render3d.Sphere(vec{}, 1.12)
	for range 16 {
		normal := m.Direction()
		s = s.Cut(normal.Scale(m.Range(.68, .92)), normal)
	}
	m.shape(s.Transform(render3d.Stretch(radii)).At(centre), render3d.Stone(m.vary(c, .22)))
}

// cutAtGround removes what lies below the ground.
func cutAtGround(m *model) { m.remove(func(p vec) bool { return p.Z < 0 }) }

// boulder is small enough to throw, and centred on the origin.
func boulder(m *model) { chippedRock(m, vec{}, v(.24, .2, .18), render3d.Hex(0xa8a090)) }

func rubbleHeap(m *model) {
	m.lathe(render3d.Stone(render3d.Mud), .48, 0, .3, .4, .05, .72)
	for i := range 46 {
		out := math.Sqrt(float64(i) / 46)
		chippedRock(m, polar(float64(i)*2.4, .47*out, .8*(1-out*out)), v(1, 1, .8).Scale(m.Range(.11, .2)), m.pick(rubble.colors, .1))
	}
	m.beam(v(.1, .1, .4), v(-.2, .5, .85), .09, .08, tarredOak)
	cutAtGround(m)
}

func clearedRubble(m *model) {
	for i := range 34 {
		chippedRock(m, polar(float64(i)*2.4, m.Range(.12, .5), .01), v(1, 1, .6).Scale(m.Range(.03, .085)), m.pick(rubble.colors, .1))
	}
	cutAtGround(m)
}

func brimstone(m *model) {
	m.shape(render3d.Lathe(.45, 0, .27, .14, .17, .36).Subtract(render3d.Cylinder(.11, .2, 1, 0), .04).Roughen(.045, 8), render3d.Stone(render3d.Slate))
	m.around(7, func(m *model) { chippedRock(m, v(m.Range(.3, .42), 0, .04), v(.1, .1, .09), render3d.Slate) })
	m.stain(brimstoneYellow, func(p, _ vec) float64 {
		return render3d.Smoothstep(.05, .15, p.Z+.25*render3d.Noise(p.Mul(v(9, 9, 2))))
	})
	m.stain(render3d.Copper, func(p, _ vec) float64 { return render3d.Smoothstep(.17, .1, math.Hypot(p.X, p.Y)) })
	m.lump(v(0, 0, .27), v(.1, .1, .03), render3d.Glowing(render3d.Ember.Scale(.6)))
	m.around(4, func(m *model) {
		m.at(.3, 0, .08, func(m *model) { crystals(m, glazed(brimstoneYellow), m.Range(.14, .22)) })
	})
	cutAtGround(m)
}

func nitre(m *model) {
	chippedRock(m, v(-.05, -.05, .22), v(.42, .38, .42), render3d.Slate)
	chippedRock(m, v(.25, .22, .06), v(.2, .2, .18), render3d.Slate)
	m.stain(render3d.White.Scale(.85), func(p, n vec) float64 {
		return render3d.Smoothstep(.3, .5, p.Z*.6+.3*n.Z+.6*render3d.Fractal(p.Mul(v(9, 9, 3)), 3))
	})
	for _, at := range []vec{v(-.05, 0, .52), v(.25, .22, .17), v(-.22, .33, 0), v(.38, -.15, 0)} {
		m.at(at.X, at.Y, at.Z, func(m *model) { crystals(m, translucent(render3d.Hex(0xdce8f0), .08), m.Range(.17, .24)) })
	}
	cutAtGround(m)
}

func caveMouth(m *model) {
	grey := render3d.Hex(0x8a8478)
	chippedRock(m, v(0, -.3, .6), v(1, .75, 1.35), grey)
	for _, side := range sides {
		chippedRock(m, v(side*.66, -.45, .3), v(.42, .55, .95), grey)
		chippedRock(m, v(side*.74, .35, .3), v(.36, .52, .8), grey)
		chippedRock(m, v(side*.55, .3, 1.15), v(.42, .5, .5), grey)
		chippedRock(m, v(side*.8, .82, .05), v(.2, .17, .22), grey)
	}
	chippedRock(m, v(0, .3, 1.6), v(.62, .55, .36), grey)
	m.stain(render3d.Moss, func(p, n vec) float64 { return render3d.Smoothstep(.7, 1.1, n.Z+.6*render3d.Fractal(p.Scale(4), 3)) })
	inside := func(p vec) float64 { return math.Hypot(p.X/.48, max(p.Z-.7, 0)/.68) }
	m.remove(func(p vec) bool { return p.Y > .4 && inside(p) < 1 })
	m.shape(render3d.Ellipsoid(v(0, .55, 0), v(.55, .42, .02)).Roughen(.012, 7), render3d.Stone(render3d.Earth))
	m.stain(colour{}, func(p, _ vec) float64 {
		return render3d.Smoothstep(1.25, .95, inside(p)) * render3d.Smoothstep(.95, .55, p.Y) * render3d.Smoothstep(.1, .3, p.Y)
	})
	m.shape(render3d.Prism(.02, -.55, 0, .55, 0, .52, 1, .25, 1.4, -.25, 1.4, -.52, 1).At(v(0, .46, 0)), render3d.Plain(render3d.Hex(0x080708)))
	cutAtGround(m)
}
