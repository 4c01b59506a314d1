package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// powder is a loose heap, with some spilt about it.
func powder(c hue) func(*model) {
	return func(m *model) {
		grainy := func(p, _ vec) studio.Finish {
			grain := studio.Noise(p.Scale(50))
			return studio.Finish{Albedo: c.Scale(1 + .15*grain), Height: .003 * grain}
		}
		m.shape(studio.Lathe(.22, 0, .14, .05, .07, .14, .01, .19).Grow(.01).Roughen(.016, 12), grainy)
		m.around(7, func(m *model) { m.lump(v(m.Range(.2, .27), 0, 0), v(.03, .03, .02), grainy) })
	}
}

func emptyBucket(m *model) {
	m.cooper(.3, func(z float64) float64 { return .148 + .107*z }, studio.Oak, .06, .24)
	m.roundBoards(.15, .04, .03, tarredOak)
	m.rod(.012, iron, v(-.18, 0, .28), v(-.14, -.06, .41), v(0, -.1, .46), v(.14, -.06, .41), v(.18, 0, .28))
}

// bloomer is a long loaf with three slashes.
func (m *model) bloomer(side, top, crumb hue) {
	m.lump(v(0, 0, .06), v(.26, .135, .115), func(p, n vec) studio.Finish {
		slash := studio.Smoothstep(.2, .1, math.Abs(wrap((p.X+.5*p.Y)*8+.5, 1)-.5)) * studio.Smoothstep(.6, .8, n.Z)
		c := side.Mix(top, n.Z+.3).Scale(1 + .15*studio.Noise(p.Scale(30)))
		return studio.Finish{Albedo: c.Mix(crumb, slash), Gloss: .25, Height: -.012 * slash}
	})
}

func bakedLoaf(m *model) { m.bloomer(studio.Hex(0xd2a45c), studio.Hex(0xa8602a), studio.Hex(0xf0d8a0)) }

func rawLoaf(m *model) { m.bloomer(studio.Hex(0xd8c498), studio.Hex(0xe8d8b0), studio.Hex(0xb8a078)) }

func stew(m *model) {
	m.lathe(m.wood(sapwood, studio.X), .09, 0, .17, .05, .2, .12)
	m.ring(.13, .195, .018, m.wood(sapwood, studio.X))
	m.lump(v(0, 0, .12), v(.18, .18, .015), glazed(studio.Hex(0x70381a)))
	for i := range 9 {
		m.ball(polar(float64(i)*2.4, .047*math.Sqrt(float64(i)), .13), .026, glazed([]hue{studio.Hex(0xe08028), studio.Ivory, studio.Grass}[i%3]))
	}
	m.pole(v(.08, -.04, .12), v(.24, -.14, .27), .018, studio.Oak)
}

func apple(m *model) {
	fruit := studio.Ellipsoid(v(0, 0, .11), v(.13, .13, .12)).Subtract(studio.Sphere(v(0, 0, .245), .03), .04)
	m.shape(fruit, glazed(studio.Hex(0xc02c20)).Stain(studio.Hex(0xd8b040), func(p, _ vec) float64 { return .7*studio.Noise(p.Mul(v(20, 20, 5))) - .2 }))
	m.rod(.01, studio.Plain(bark), v(0, 0, .19), v(-.015, 0, .28))
	m.lump(v(.06, 0, .26), v(.06, .035, .014), glazed(studio.Hex(0x5c9034)))
}

func meat(m *model) {
	cut := studio.Blend(.08, studio.Cylinder(.15, 0, .07, .02).At(v(-.06, 0, 0)), studio.Cylinder(.09, 0, .07, .02).At(v(.15, .04, 0)))
	flesh := glazed(studio.Hex(0xb03038)).Stain(studio.Hex(0xe8b0a0), func(p, _ vec) float64 {
		return .5 * studio.Smoothstep(.1, 0, math.Abs(studio.Noise(p.Scale(12))))
	})
	m.shape(cut, flesh.Stain(studio.Hex(0xecd4bc), func(p, n vec) float64 { return studio.Smoothstep(.9, .5, n.Z) * studio.Smoothstep(.1, 0, p.Y) }))
	m.at(-.07, 0, 0, func(m *model) { m.ring(.07, .028, .016, studio.Plain(studio.Linen)) })
}

func roast(m *model) {
	joint := studio.Blend(.08, studio.Ellipsoid(v(-.09, 0, .11), v(.16, .13, .115)), studio.Capsule(v(0, 0, .1), v(.11, 0, .1), .08, .04))
	m.shape(joint.Roughen(.008, 20), glazed(studio.Hex(0xa85420)).Stain(studio.Hex(0x48200e), func(p, _ vec) float64 { return .2 + studio.Noise(p.Scale(14)) }))
	m.rod(.024, studio.Plain(studio.Linen), v(.1, 0, .1), v(.25, 0, .1))
	for _, side := range sides {
		m.ball(v(.27, side*.025, .1), .034, studio.Plain(studio.Linen))
	}
}

// perch lies on its side, barred by its stripes or by the grill.
func perch(back, belly, bars, fins hue) func(*model) {
	return func(m *model) {
		body := studio.Blend(.05, studio.Ellipsoid(v(-.07, 0, .04), v(.22, .095, .05)), studio.Capsule(v(0, 0, .04), v(.2, 0, .03), .04, .022))
		m.shape(body, glazed(back).Stain(belly, func(p, _ vec) float64 { return studio.Smoothstep(-.04, .05, p.Y) }).
			Stain(bars, func(p, _ vec) float64 {
				return studio.Smoothstep(.2, .7, math.Sin(p.X*75)) * studio.Smoothstep(.07, 0, p.Y) * studio.Smoothstep(-.17, -.14, p.X)
			}))
		m.in(studio.RotateX(90).Then(studio.Move(v(0, 0, .03))), func(m *model) {
			m.shape(studio.Prism(.01, .17, 0, .32, -.1, .28, 0, .32, .1), glazed(fins))
			m.shape(studio.Prism(.01, -.14, .07, .1, .04, .07, .1, -.07, .15), glazed(fins))
			m.shape(studio.Prism(.01, -.1, -.07, 0, -.14, .02, -.06), glazed(fins))
		})
		m.ball(v(-.21, -.015, .068), .022, studio.Plain(studio.Linen))
		m.ball(v(-.21, -.012, .082), .013, gloom)
	}
}

// lucent is glass or crystal that holds some light.
func lucent(c hue, glow float64) material {
	return func(_, n vec) studio.Finish {
		return studio.Finish{Albedo: c, Glow: c.Scale(glow * (1 + .7*n.X - .4*n.Z)), Gloss: 1}
	}
}

func potion(c hue) func(*model) {
	return func(m *model) {
		glass := glazed(studio.Hex(0xa8c4c8))
		m.shape(studio.Blend(.04, studio.Sphere(v(0, 0, .12), .125), studio.Cylinder(.04, .2, .33, .01)), banded(glass, -1, .21, lucent(c, .3)))
		m.ring(.32, .042, .014, glass)
		m.shape(studio.Cylinder(.035, .3, .39, .01), studio.Stone(sapwood))
	}
}

func herb(m *model) {
	for i := range 5 {
		m.turned(float64(i-2)*17, v(-.12, 0, .03), func(m *model) {
			tip := m.Range(.32, .4)
			m.rod(.01, studio.Plain(studio.Grass), v(-.13, 0, 0), v(tip, 0, .05))
			spread(3, .12, tip-.08, func(x float64) {
				for _, side := range sides {
					m.turned(side*45, v(x, 0, m.Range(.02, .06)), func(m *model) {
						m.lump(v(.04, 0, 0), v(.05, .022, .012), studio.Plain(m.vary(studio.Hex(0x68a444), .35)))
					})
				}
			})
			m.ball(v(tip, 0, .07), .034, studio.Stone(studio.Hex(0xe0d0f8)))
		})
	}
	m.lump(v(-.11, 0, .03), v(.025, .04, .035), studio.Cloth(poppy))
}
