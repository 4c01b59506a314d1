package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// powder is a loose heap, with some spilt about it.
func powder(c colour) func(*model) {
	return func(m *model) {
		grainy := func(p, _ vec) render3d.Surface {
			grain := render3d.Noise(p.Scale(50))
			return render3d.Surface{Albedo: c.Scale(1 + .15*grain), Height: .003 * grain}
		}
		m.shape(render3d.Lathe(.22, 0, .14, .05, .07, .14, .01, .19).Grow(.01).Roughen(.016, 12), grainy)
		m.around(7, func(m *model) { m.lump(v(m.Range(.2, .27), 0, 0), v(.03, .03, .02), grainy) })
	}
}

func emptyBucket(m *model) {
	staveVessel(m, .3, func(z float64) float64 { return .148 + .107*z }, render3d.Oak, .06, .24)
	roundBoards(m, .15, .04, .03, tarredOak)
	m.rod(.012, iron, v(-.18, 0, .28), v(-.14, -.06, .41), v(0, -.1, .46), v(.14, -.06, .41), v(.18, 0, .28))
}

// longLoaf is a long loaf with three slashes.
func longLoaf(m *model, side, top, crumb colour) {
	m.lump(v(0, 0, .06), v(.26, .135, .115), func(p, n vec) render3d.Surface {
		slash := render3d.Smoothstep(.2, .1, math.Abs(render3d.Wrap((p.X+.5*p.Y)*8+.5, 1)-.5)) * render3d.Smoothstep(.6, .8, n.Z)
		c := side.Mix(top, n.Z+.3).Scale(1 + .15*render3d.Noise(p.Scale(30)))
		return render3d.Surface{Albedo: c.Mix(crumb, slash), Gloss: .25, Height: -.012 * slash}
	})
}

func bakedLoaf(m *model) {
	longLoaf(m, render3d.Hex(0xd2a45c), render3d.Hex(0xa8602a), render3d.Hex(0xf0d8a0))
}

func rawLoaf(m *model) {
	longLoaf(m, render3d.Hex(0xd8c498), render3d.Hex(0xe8d8b0), render3d.Hex(0xb8a078))
}

func stew(m *model) {
	m.lathe(m.wood(sapwood, render3d.X), .09, 0, .17, .05, .2, .12)
	m.ring(.13, .195, .018, m.wood(sapwood, render3d.X))
	m.lump(v(0, 0, .12), v(.18, .18, .015), glazed(render3d.Hex(0x70381a)))
	for i := range 9 {
		m.ball(polar(float64(i)*2.4, .047*math.Sqrt(float64(i)), .13), .026, glazed([]colour{render3d.Hex(0xe08028), render3d.Ivory, render3d.Grass}[i%3]))
	}
	m.pole(v(.08, -.04, .12), v(.24, -.14, .27), .018, render3d.Oak)
}

func apple(m *model) {
	fruit := render3d.Ellipsoid(v(0, 0, .11), v(.13, .13, .12)).Subtract(render3d.Sphere(v(0, 0, .245), .03), .04)
	m.shape(fruit, glazed(render3d.Hex(0xc02c20)).Stain(render3d.Hex(0xd8b040), func(p, _ vec) float64 { return .7*render3d.Noise(p.Mul(v(20, 20, 5))) - .2 }))
	m.rod(.01, render3d.Plain(bark), v(0, 0, .19), v(-.015, 0, .28))
	m.lump(v(.06, 0, .26), v(.06, .035, .014), glazed(render3d.Hex(0x5c9034)))
}

func meat(m *model) {
	cut := render3d.Blend(.08, render3d.Cylinder(.15, 0, .07, .02).At(v(-.06, 0, 0)), render3d.Cylinder(.09, 0, .07, .02).At(v(.15, .04, 0)))
	flesh := glazed(render3d.Hex(0xb03038)).Stain(render3d.Hex(0xe8b0a0), func(p, _ vec) float64 {
		return .5 * render3d.Smoothstep(.1, 0, math.Abs(render3d.Noise(p.Scale(12))))
	})
	m.shape(cut, flesh.Stain(render3d.Hex(0xecd4bc), func(p, n vec) float64 { return render3d.Smoothstep(.9, .5, n.Z) * render3d.Smoothstep(.1, 0, p.Y) }))
	m.at(-.07, 0, 0, func(m *model) { m.ring(.07, .028, .016, render3d.Plain(render3d.Linen)) })
}

func roast(m *model) {
	joint := render3d.Blend(.08, render3d.Ellipsoid(v(-.09, 0, .11), v(.16, .13, .115)), render3d.Capsule(v(0, 0, .1), v(.11, 0, .1), .08, .04))
	m.shape(joint.Roughen(.008, 20), glazed(render3d.Hex(0xa85420)).Stain(render3d.Hex(0x48200e), func(p, _ vec) float64 { return .2 + render3d.Noise(p.Scale(14)) }))
	m.rod(.024, render3d.Plain(render3d.Linen), v(.1, 0, .1), v(.25, 0, .1))
	for _, side := range sides {
		m.ball(v(.27, side*.025, .1), .034, render3d.Plain(render3d.Linen))
	}
}

// perch lies on its side, barred by its stripes or by the grill.
func perch(back, belly, bars, fins colour) func(*model) {
	return func(m *model) {
		body := render3d.Blend(.05, render3d.Ellipsoid(v(-.07, 0, .04), v(.22, .095, .05)), render3d.Capsule(v(0, 0, .04), v(.2, 0, .03), .04, .022))
		m.shape(body, glazed(back).Stain(belly, func(p, _ vec) float64 { return render3d.Smoothstep(-.04, .05, p.Y) }).
			Stain(bars, func(p, _ vec) float64 {
				return render3d.Smoothstep(.2, .7, math.Sin(p.X*75)) * render3d.Smoothstep(.07, 0, p.Y) * render3d.Smoothstep(-.17, -.14, p.X)
			}))
		m.in(render3d.RotateX(90).Then(render3d.Move(v(0, 0, .03))), func(m *model) {
			m.shape(render3d.Prism(.01, .17, 0, .32, -.1, .28, 0, .32, .1), glazed(fins))
			m.shape(render3d.Prism(.01, -.14, .07, .1, .04, .07, .1, -.07, .15), glazed(fins))
			m.shape(render3d.Prism(.01, -.1, -.07, 0, -.14, .02, -.06), glazed(fins))
		})
		m.ball(v(-.21, -.015, .068), .022, render3d.Plain(render3d.Linen))
		m.ball(v(-.21, -.012, .082), .013, darkness)
	}
}

// translucent is glass or crystal that holds some light.
func translucent(c colour, glow float64) material {
	return func(_, n vec) render3d.Surface {
		return render3d.Surface{Albedo: c, Glow: c.Scale(glow * (1 + .7*n.X - .4*n.Z)), Gloss: 1}
	}
}

func potion(c colour) func(*model) {
	return func(m *model) {
		glass := glazed(render3d.Hex(0xa8c4c8))
		m.shape(render3d.Blend(.04, render3d.Sphere(v(0, 0, .12), .125), render3d.Cylinder(.04, .2, .33, .01)), render3d.Banded(glass, translucent(c, .3), -1, .21))
		m.ring(.32, .042, .014, glass)
		m.shape(render3d.Cylinder(.035, .3, .39, .01), render3d.Stone(sapwood))
	}
}

func herb(m *model) {
	for i := range 5 {
		m.turned(float64(i-2)*17, v(-.12, 0, .03), func(m *model) {
			tip := m.Range(.32, .4)
			m.rod(.01, render3d.Plain(render3d.Grass), v(-.13, 0, 0), v(tip, 0, .05))
			spread(3, .12, tip-.08, func(x float64) {
				for _, side := range sides {
					m.turned(side*45, v(x, 0, m.Range(.02, .06)), func(m *model) {
						m.lump(v(.04, 0, 0), v(.05, .022, .012), render3d.Plain(m.vary(render3d.Hex(0x68a444), .35)))
					})
				}
			})
			m.ball(v(tip, 0, .07), .034, render3d.Stone(render3d.Hex(0xe0d0f8)))
		})
	}
	m.lump(v(-.11, 0, .03), v(.025, .04, .035), render3d.Cloth(poppy))
}
