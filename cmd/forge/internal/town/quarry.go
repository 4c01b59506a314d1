package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// rock adds a ball with chips struck off it.
func (m *model) rock(centre, radii vec, c hue) {
	s := studio.Sphere(vec{}, 1.12)
	for range 16 {
		normal := m.Direction()
		s = s.Cut(normal.Scale(m.Range(.68, .92)), normal)
	}
	m.shape(s.Transform(studio.Stretch(radii)).At(centre), studio.Stone(m.vary(c, .22)))
}

// grounded removes what lies below the ground.
func (m *model) grounded() { m.remove(func(p vec) bool { return p.Z < 0 }) }

// boulder is small enough to throw, and centred on the origin.
func boulder(m *model) { m.rock(vec{}, v(.24, .2, .18), studio.Hex(0xa8a090)) }

func rubbleHeap(m *model) {
	m.lathe(studio.Stone(studio.Mud), .48, 0, .3, .4, .05, .72)
	for i := range 46 {
		out := math.Sqrt(float64(i) / 46)
		m.rock(polar(float64(i)*2.4, .47*out, .8*(1-out*out)), v(1, 1, .8).Scale(m.Range(.11, .2)), m.pick(rubble.colors, .1))
	}
	m.beam(v(.1, .1, .4), v(-.2, .5, .85), .09, .08, tarredOak)
	m.grounded()
}

func clearedRubble(m *model) {
	for i := range 34 {
		m.rock(polar(float64(i)*2.4, m.Range(.12, .5), .01), v(1, 1, .6).Scale(m.Range(.03, .085)), m.pick(rubble.colors, .1))
	}
	m.grounded()
}

func brimstone(m *model) {
	m.shape(studio.Lathe(.45, 0, .27, .14, .17, .36).Subtract(studio.Cylinder(.11, .2, 1, 0), .04).Roughen(.045, 8), studio.Stone(studio.Slate))
	m.around(7, func(m *model) { m.rock(v(m.Range(.3, .42), 0, .04), v(.1, .1, .09), studio.Slate) })
	m.stain(brimstoneYellow, func(p, _ vec) float64 { return studio.Smoothstep(.05, .15, p.Z+.25*studio.Noise(p.Mul(v(9, 9, 2)))) })
	m.stain(studio.Copper, func(p, _ vec) float64 { return studio.Smoothstep(.17, .1, math.Hypot(p.X, p.Y)) })
	m.lump(v(0, 0, .27), v(.1, .1, .03), studio.Glowing(studio.Ember.Scale(.6)))
	m.around(4, func(m *model) {
		m.at(.3, 0, .08, func(m *model) { m.crystals(glazed(brimstoneYellow), m.Range(.14, .22)) })
	})
	m.grounded()
}

func nitre(m *model) {
	m.rock(v(-.05, -.05, .22), v(.42, .38, .42), studio.Slate)
	m.rock(v(.25, .22, .06), v(.2, .2, .18), studio.Slate)
	m.stain(studio.White.Scale(.85), func(p, n vec) float64 {
		return studio.Smoothstep(.3, .5, p.Z*.6+.3*n.Z+.6*studio.Fractal(p.Mul(v(9, 9, 3)), 3))
	})
	for _, at := range []vec{v(-.05, 0, .52), v(.25, .22, .17), v(-.22, .33, 0), v(.38, -.15, 0)} {
		m.at(at.X, at.Y, at.Z, func(m *model) { m.crystals(lucent(studio.Hex(0xdce8f0), .08), m.Range(.17, .24)) })
	}
	m.grounded()
}

func caveMouth(m *model) {
	grey := studio.Hex(0x8a8478)
	m.rock(v(0, -.3, .6), v(1, .75, 1.35), grey)
	for _, side := range sides {
		m.rock(v(side*.66, -.45, .3), v(.42, .55, .95), grey)
		m.rock(v(side*.74, .35, .3), v(.36, .52, .8), grey)
		m.rock(v(side*.55, .3, 1.15), v(.42, .5, .5), grey)
		m.rock(v(side*.8, .82, .05), v(.2, .17, .22), grey)
	}
	m.rock(v(0, .3, 1.6), v(.62, .55, .36), grey)
	m.stain(studio.Moss, func(p, n vec) float64 { return studio.Smoothstep(.7, 1.1, n.Z+.6*studio.Fractal(p.Scale(4), 3)) })
	inside := func(p vec) float64 { return math.Hypot(p.X/.48, max(p.Z-.7, 0)/.68) }
	m.remove(func(p vec) bool { return p.Y > .4 && inside(p) < 1 })
	m.shape(studio.Ellipsoid(v(0, .55, 0), v(.55, .42, .02)).Roughen(.012, 7), studio.Stone(studio.Earth))
	m.stain(hue{}, func(p, _ vec) float64 {
		return studio.Smoothstep(1.25, .95, inside(p)) * studio.Smoothstep(.95, .55, p.Y) * studio.Smoothstep(.1, .3, p.Y)
	})
	m.shape(studio.Prism(.02, -.55, 0, .55, 0, .52, 1, .25, 1.4, -.25, 1.4, -.52, 1).At(v(0, .46, 0)), studio.Plain(studio.Hex(0x080708)))
	m.grounded()
}
