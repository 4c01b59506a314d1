package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var bakeryProps = []prop{
	{"oven", oven, twoTurns}, {"kneading", kneading, twoTurns}, {"breadrack", breadRack, twoTurns},
	{"sacks", sacks, 0}, {"sack", sack, 0}, {"rollingpin", rollingPin, unshadowed},
	{"dough", dough, unshadowed}, {"loaves", loaves, unshadowed}, {"bucket", bucket, 0},
}

var flour = render3d.Hex(0xe6dfcc)

func oven(m *model) {
	const floor = .72
	rubble.pier(m, v(-.88, -.88, 0), v(.88, .74, floor-.08))
	sandstone.pier(m, v(-.92, -.92, floor-.08), v(.92, .88, floor))
	m.at(0, .58, 0, func(m *model) {
		m.at(0, -.68, floor, func(m *model) {
			for ring := range 10 {
				sin, cos := math.Sincos((float64(ring) + .5) * .15)
				n := max(int(cos*21), 3)
				m.turned(float64(ring)*9, vec{}, func(m *model) {
					m.around(n, func(m *model) {
						m.in(render3d.RotateX(math.Asin(sin)*180/math.Pi), func(m *model) {
							half := math.Pi*.8*cos/float64(n) - .006
							m.add(stone(&m.Rand, v(-half, .72, -.054), v(half, .8, .054), m.pick(brick.colors, .2), .3))
						})
					})
				})
			}
			m.shape(render3d.Sphere(vec{}, .775).Cut(vec{}, v(0, 0, -1)), render3d.Plain(brick.mortar))
		})
		mouth := opening{z: floor + .02, width: .6, height: .42, round: true}
		m.remove(func(p vec) bool { return p.Y > -.6 && mouth.holds(p) })
		voussoirs(m, v(0, -.03, floor+.12), .29, .15, .17, dressed)
		for _, side := range sides {
			m.block(v(side*.29, -.2, floor), v(side*.45, .14, floor+.13), dressed)
		}
		m.stain(render3d.Soot, func(p, _ vec) float64 {
			return .8 * render3d.Smoothstep(.35, 0, math.Abs(p.X)) * render3d.Smoothstep(-.5, 0, p.Y)
		})
		m.box(v(-.45, -.45, floor), v(.45, -.4, floor+.5), darkness)
		m.at(0, -.08, floor, func(m *model) { coals(m, .24) })
		m.burn(v(0, -.02, floor+.03), .18, .3)
	})
	brick.pier(m, v(-.2, -.8, 1.1), v(.2, -.4, 2.1))
	m.box(v(-.11, -.71, 2.05), v(.11, -.49, 2.115), darkness)
	m.pole(v(.75, .98, 0), v(.8, .82, 1.3), .02, render3d.Pine)
	m.lump(v(.805, .8, 1.45), v(.12, .02, .2), m.wood(sapwood, render3d.Z))
}

func kneading(m *model) {
	table(m)
	m.stain(flour, func(p, n vec) float64 {
		return n.Z * render3d.Smoothstep(.55, .1, math.Hypot(p.X*.7+.1, p.Y)+.3*render3d.Fractal(p.Scale(12), 3))
	})
	m.at(0, 0, tableHeight, func(m *model) {
		m.at(-.2, 0, 0, dough)
		m.turned(65, v(.2, .08, 0), rollingPin)
		m.at(.64, -.12, 0, func(m *model) {
			vessel(m, glazed(render3d.Clay), .09, 0, .16, .06, .19, .15)
			m.lump(v(0, 0, .12), v(.16, .16, .06), render3d.Plain(flour))
		})
		spread(3, -.22, .22, func(y float64) { m.scaled(.5, v(-.7, y, 0), dough) })
	})
}

func breadRack(m *model) {
	dresser(m, func(m *model, shelf int) {
		spread(5+shelf%2, -.64, .64, func(x float64) {
			if shelf == 1 {
				m.turned(m.Range(60, 80), v(x, 0, 0), loaf)
			} else {
				m.at(x, 0, 0, cob)
			}
		})
	})
}

func sacks(m *model) {
	m.turned(20, v(-.2, -.22, 0), sack)
	m.in(render3d.RotateY(-10).Then(render3d.Move(v(.24, -.16, 0))), sack)
	m.at(-.05, .22, 0, func(m *model) {
		m.shape(render3d.Lathe(.16, .03, .19, .15, .17, .3).Grow(.03).Roughen(.02, 8), render3d.Cloth(render3d.Sand))
		m.ring(.32, .19, .035, render3d.Cloth(render3d.Sand.Scale(1.2)))
		m.lump(v(0, 0, .32), v(.17, .17, .08), render3d.Plain(flour))
	})
}

func rollingPin(m *model) {
	m.shape(render3d.Cylinder(.045, -.16, .16, .012).Transform(render3d.RotateY(90)).At(v(0, 0, .045)), m.wood(sapwood, render3d.X))
	m.pole(v(-.26, 0, .045), v(.26, 0, .045), .02, render3d.Oak)
}

func dough(m *model) {
	m.shape(render3d.Ellipsoid(v(0, 0, .04), v(.16, .14, .085)).Roughen(.015, 9), render3d.Skin(render3d.Hex(0xe2cfa0)))
}

// crust is browner on top, and pale where it was slashed.
func crust(m *model) material {
	brown := m.vary(render3d.Hex(0xa8652a), .25)
	return func(p, n vec) render3d.Surface {
		slash := render3d.Smoothstep(.3, .15, render3d.Wrap((p.X+.5*p.Y)*10, 1)) * render3d.Smoothstep(.6, .8, n.Z)
		return render3d.Surface{Albedo: render3d.Hex(0xd2a45c).Mix(brown, n.Z+.4).Mix(render3d.Hex(0xe8cf98), slash), Gloss: .2, Height: -.008 * slash}
	}
}

func loaf(m *model) { m.lump(v(0, 0, .05), v(.19, .085, .07), crust(m)) }

func cob(m *model) { m.lump(v(0, 0, .06), v(.125, .125, .09), crust(m)) }

func loaves(m *model) {
	m.turned(10, v(-.03, -.1, 0), loaf)
	m.turned(-15, v(-.1, .09, 0), loaf)
	m.at(.17, .08, 0, cob)
}

func bucket(m *model) {
	tub(m, .18, .3)
	m.rod(.012, iron, v(-.18, 0, .28), v(-.14, .03, .42), v(0, .05, .48), v(.14, .03, .42), v(.18, 0, .28))
}
