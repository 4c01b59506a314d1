package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var fixtureProps = []prop{
	{"trap", trap, unshadowed}, {"trap_sprung", sprungTrap, 0}, {"lever_up", lever(-35), 0}, {"lever_down", lever(62), 0},
	{"rubble", rubbleHeap, 0}, {"rubble_cleared", clearedRubble, unshadowed}, {"bell", bell, 0},
	{"sluice_shut", sluice(0), twoTurns}, {"sluice_open", sluice(.75), twoTurns}, {"throne", throne, twoTurns}, {"tent", tent, 0},
	{"brimstone", brimstone, 0}, {"nitre", nitre, 0}, {"heartstone", greatHeartstone, 0}, {"cavemouth", caveMouth, twoTurns},
	{"grating", grating, twoTurns}, {"stairsdown", stairsDown, twoTurns | unshadowed},
	{"hatch", hatch, unshadowed}, {"doormat", doormat, unshadowed}, {"banner", banner, twoTurns | unshadowed | animated},
}

func greatHeartstone(m *model) { m.scaled(3.4, vec{}, heartstone) }

func trap(m *model) {
	m.box(v(-.4, -.4, -.02), v(.4, .4, .012), darkness)
	m.block(v(-.35, -.35, -.02), v(.35, .35, .045), render3d.Granite)
	m.stain(colour{}, func(p, _ vec) float64 {
		return render3d.Smoothstep(.055, .035, math.Hypot(render3d.Wrap(p.X+.11, .22)-.11, render3d.Wrap(p.Y+.11, .22)-.11))
	})
}

func sprungTrap(m *model) {
	trap(m)
	spread(3, -.22, .22, func(x float64) {
		spread(3, -.22, .22, func(y float64) {
			m.shape(render3d.Capsule(v(x, y, 0), v(x, y, m.Range(.42, .52)), .042, .008), burnished.Stain(render3d.Madder, func(p, _ vec) float64 { return (p.Z - .33) * 8 }))
		})
	})
}

func lever(degrees float64) func(*model) {
	return func(m *model) {
		m.block(v(-.3, -.22, 0), v(.3, .22, .2), render3d.Granite)
		for _, side := range sides {
			m.shape(render3d.Cylinder(.17, -.02, .02, .008).Transform(render3d.RotateX(90)).At(v(0, side*.07, .2)), iron)
		}
		m.rod(.035, brass, v(0, -.1, .26), v(0, .1, .26))
		m.in(render3d.RotateY(degrees).Then(render3d.Move(v(0, 0, .26))), func(m *model) {
			m.rod(.03, burnished, vec{}, v(0, 0, .55))
			m.shape(render3d.Capsule(v(0, 0, .48), v(0, 0, .66), .04, .058), glazed(poppy))
		})
	}
}

func bell(m *model) {
	for _, side := range sides {
		m.beam(v(side*.46, 0, 0), v(side*.46, 0, 1.75), .11, .11, warmOak)
		m.board(v(side*.4, -.4, 0), v(side*.52, .4, .1), tarredOak)
		for _, y := range sides {
			m.beam(v(side*.46, y*.33, .08), v(side*.46, 0, .6), .07, .07, warmOak)
		}
	}
	m.board(v(-.6, -.07, 1.62), v(.6, .07, 1.76), tarredOak)
	m.rod(.035, iron, v(0, 0, 1.45), v(0, 0, 1.65))
	bronze := gold.Stain(render3d.Hex(0x507058), func(p, _ vec) float64 { return .35 + .5*render3d.Noise(p.Mul(v(9, 9, 3))) })
	m.lathe(bronze, .32, .9, .3, .96, .22, 1.08, .185, 1.3, .15, 1.43, .05, 1.5)
	m.ring(1.07, .225, .014, gold)
	m.ball(v(0, .06, .86), .06, iron)
	m.rod(.015, hemp, v(0, .06, .86), v(.03, .1, .35))
}

// sluice has its gate raised by lift.
func sluice(lift float64) func(*model) {
	return func(m *model) {
		for _, side := range sides {
			rubble.pier(m, v(side*.84-.16, -.36, 0), v(side*.84+.16, .36, .8))
			m.beam(v(side*.64, 0, 0), v(side*.64, 0, 1.9), .15, .2, tarredOak)
		}
		m.board(v(-.8, -.11, 1.78), v(.8, .11, 1.93), warmOak)
		m.at(0, 0, lift, func(m *model) {
			m.boards(v(-.58, -.04, 0), v(.58, .05, .95), render3d.Z, 5, greyOak)
			m.stain(render3d.Moss.Scale(.5), func(p, _ vec) float64 { return 1 - 2.5*p.Z + .4*render3d.Noise(p.Scale(7)) })
			for _, side := range sides {
				m.box(v(side*.34-.04, .04, .02), v(side*.34+.04, .075, .96), iron)
				spread(4, .12, .85, func(z float64) { m.ball(v(side*.34, .075, z), .022, steel) })
			}
			m.rod(.03, iron, v(0, 0, .9), v(0, 0, 2-lift*.5))
		})
		m.at(0, 0, 2, func(m *model) {
			m.ring(0, .27, .025, brass)
			m.around(5, func(m *model) { m.rod(.018, iron, vec{}, v(.34, 0, 0)) })
		})
		if lift > 0 {
			m.shape(cuboid(v(-.66, -.45, -.02), v(.66, .48, .06), .03).Roughen(.02, 7), material(water).Stain(render3d.Linen, func(p, _ vec) float64 {
				return (.25 + .6*render3d.Fractal(p.Mul(v(16, 5, 1)), 3)) * render3d.Smoothstep(-.3, .4, p.Y)
			}))
		}
	}
}

func throne(m *model) {
	velvet, dark := render3d.Cloth(render3d.Hex(0x982430)), m.wood(render3d.Walnut, render3d.Z)
	m.block(v(-.47, -.45, 0), v(.47, .47, .1), basalt.colors[2])
	m.box(v(-.33, -.3, .1), v(.33, .28, .4), dark)
	m.shape(cuboid(v(-.28, -.25, .38), v(.28, .3, .48), .04), velvet)
	m.shape(render3d.Prism(.045, -.33, .3, .33, .3, .33, 1.35, 0, 1.7, -.33, 1.35).At(v(0, -.32, 0)), dark)
	m.shape(render3d.Prism(.02, -.21, .5, .21, .5, .21, 1.25, 0, 1.47, -.21, 1.25).Grow(.015).At(v(0, -.27, 0)), velvet)
	m.rod(.025, gold, v(-.33, -.28, 1.35), v(0, -.28, 1.7), v(.33, -.28, 1.35))
	m.ball(v(0, -.3, 1.76), .06, gold)
	m.lump(v(0, -.24, 1.15), v(.08, .02, .11), gold)
	for _, side := range sides {
		for _, post := range []vec{v(side*.36, -.32, 1.45), v(side*.36, .26, .7)} {
			m.beam(v(post.X, post.Y, .1), post, .09, .09, render3d.Walnut)
			m.ball(post.Add(v(0, 0, .04)), .06, gold)
		}
		m.board(v(side*.31, -.3, .62), v(side*.41, .26, .69), render3d.Oak)
	}
}

func tent(m *model) {
	const half, ridge = .88, 1.5
	duck := render3d.Cloth(render3d.Hex(0xc4b48c)).Stain(render3d.Earth, func(p, _ vec) float64 {
		return .6 - p.Z*1.2 + .3*render3d.Fractal(p.Scale(3), 3)
	}).Stain(render3d.Hide, func(p, _ vec) float64 {
		return .6 * render3d.Smoothstep(.03, .01, math.Abs(render3d.Wrap(p.Y, .44)-.22))
	})
	for _, side := range sides {
		m.patch(render3d.Banded(duck, render3d.Cloth(render3d.Madder), .22, .34), func(u, w float64) vec {
			sag := math.Sin(u*math.Pi) * (.07 + .012*math.Sin(w*25))
			return v(side*(half*u-sag), (2*w-1)*.8, ridge*(1-u)-.07*math.Sin(w*math.Pi)*(1-u))
		})
		m.patch(duck, func(u, w float64) vec { // a flap, tied back
			return v(side*u*render3d.Lerp(half-.1*math.Sin(u*math.Pi), .52*math.Sqrt(u), w), .8+.035*u*math.Sin(w*14), ridge*(1-u))
		})
		m.pole(v(0, side*.82, 0), v(0, side*.82, ridge+.16), .028, render3d.Oak)
		spread(3, -.8, .8, func(y float64) {
			m.rod(.01, hemp, v(side*.58, y, .42), v(side*1.03, y, .04))
			m.pole(v(side*1.01, y, 0), v(side*1.06, y, .13), .02, sapwood)
		})
	}
	m.shape(render3d.Prism(.01, -.72, 0, .72, 0, 0, ridge-.2).At(v(0, .55, 0)), darkness)
	m.box(v(-.7, .5, -.02), v(.7, .78, .01), render3d.Fur(render3d.Mud.Scale(.5), render3d.X))
}

// hatch paints its depth on the floor, since nothing can be drawn below it.
func hatch(m *model) {
	m.box(v(-.4, -.4, -.02), v(.4, .4, .005), render3d.Plain(render3d.Hex(0x060504)))
	for i := range 4 {
		k := float64(i)
		m.block(v(-.33+.03*k, .23-.165*k, 0), v(.33-.03*k, .35-.175*k, .035), dressed.Scale(.8*math.Pow(.4, k)))
	}
	for _, side := range sides {
		m.board(v(side*.37, -.46, 0), v(side*.46, .46, .06), warmOak)
		m.board(v(-.46, side*.37, 0), v(.46, side*.46, .06), warmOak)
	}
	m.in(render3d.RotateX(75).Then(render3d.Move(v(0, -.46, .06))), func(m *model) {
		m.boards(v(-.4, 0, 0), v(.4, .42, .04), render3d.X, 5, doorOak)
		for _, side := range sides {
			m.box(v(side*.22, 0, -.015), v(side*.29, .4, .05), iron)
		}
	})
}

// stairsDown descend to the north, and are flat as hatch is.
func stairsDown(m *model) {
	m.box(v(-.42, -.92, -.02), v(.42, .92, .005), render3d.Plain(render3d.Hex(0x060504)))
	for i := range 7 {
		k := float64(i)
		m.block(v(-.36+.018*k, .68-.235*k, 0), v(.36-.018*k, .92-.25*k, .04), dressed.Scale(.7*math.Pow(.55, k)))
	}
	for _, side := range sides {
		spread(5, -.78, .78, func(y float64) { m.block(v(side*.36, y-.19, 0), v(side*.5, y+.19, .09), render3d.Granite) })
	}
	m.block(v(-.36, -.97, 0), v(.36, -.84, .09), render3d.Granite)
}

func grating(m *model) {
	spread(7, -.45, .45, func(x float64) {
		m.rod(.022, iron, v(x, 0, 0), v(x, 0, 1.85))
		m.shape(render3d.Capsule(v(x, 0, 1.85), v(x, 0, 2), .035, .006), iron)
	})
	spread(3, .2, 1.7, func(z float64) { m.box(v(-.5, -.03, z-.035), v(.5, .03, z+.035), iron) })
}

func doormat(m *model) {
	m.box(v(-.42, -.3, 0), v(.42, .3, .03), func(p, _ vec) render3d.Surface {
		c, rim := render3d.Straw, min(.42-math.Abs(p.X), .3-math.Abs(p.Y))
		if rim > .05 && rim < .11 {
			c = render3d.Madder
		}
		return render3d.Surface{Albedo: c.Scale(.7 + .3*math.Sin(p.X*50)*math.Sin(p.Y*50) + .2*render3d.Noise(p.Scale(9)))}
	})
}

// banner hangs on the south face of a wall in its own cell.
func banner(m *model) {
	const top, half, y = 2.05, .3, .29
	m.rod(.02, iron, v(-.38, y, top), v(.38, y, top))
	for _, side := range sides {
		m.ball(v(side*.4, y, top), .04, gold)
	}
	cloth := render3d.Cloth(render3d.Hex(0x982430)).Where(func(p vec) bool {
		lozenge := math.Abs(p.X)*1.5 + math.Abs(p.Z-1.5)
		return math.Abs(p.X) > half-.04 || lozenge < .09 || math.Abs(lozenge-.22) < .04 || math.Abs(p.Z-1.9) < .025
	}, render3d.Cloth(render3d.Gold))
	m.in(render3d.Identity, func(m *model) {
		m.patch(cloth, func(u, w float64) vec { return v((2*u-1)*half, y, top-w*(1+.25*math.Abs(2*u-1))) })
		for i := range m.made() {
			s := &m.made()[i]
			drop := top - s.Position.Z
			sin, cos := math.Sincos(s.Position.X*11 + drop*4 - m.phase*2*math.Pi)
			s.Position = s.Position.Add(v(.03*drop*drop*math.Sin(m.phase*2*math.Pi-drop), .035*drop*(1+sin), 0))
			s.Normal = v(-.45*drop*cos, 1, .15*drop*cos).Unit()
		}
	})
}
