package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var smithyProps = []prop{
	{"forge", forge, twoTurns}, {"anvil", anvil, twoTurns}, {"bellows", bellows, twoTurns}, {"quench", quench, twoTurns},
	{"grindstone", grindstone, twoTurns}, {"woodpile", woodpile, twoTurns}, {"rack", rack, twoTurns},
	{"toolbench", toolbench, twoTurns}, {"hammer", hammer, unshadowed}, {"tongs", tongs, unshadowed},
}

func forge(m *model) {
	m.at(0, .7, 0, func(m *model) {
		rubble.pier(m, v(-.85, -1.55, 0), v(.85, 0, .66))
		ashpit := opening{width: .5, height: .42, round: true}
		ashpit.cut(m)
		voussoirs(m, v(0, -.05, .17), .25, .14, .09, brick.colors[0])
		m.box(v(-.35, -.2, 0), v(.35, -.12, .55), darkness)
	})
	brick.lay(m, v(-.87, .5, .66), v(.87, .73, .78))
	brick.pier(m, v(-.87, -.87, .66), v(.87, -.5, 1.55))
	for _, side := range sides {
		brick.pier(m, v(side*.75-.12, -.5, .66), v(side*.75+.12, .5, .78))
		brick.pier(m, v(side*.75-.12, -.5, .78), v(side*.75+.12, -.15, 1.55))
	}
	m.board(v(-.92, -.87, 1.52), v(.92, -.04, 1.65), tarredOak)
	for i := range 4 {
		in := .1 * float64(i)
		brick.pier(m, v(in-.8, -.87, 1.65+2.2*in), v(.8-in, -.1-.7*in, 1.87+2.2*in))
	}
	m.box(v(-.3, -.76, 2.5), v(.3, -.42, 2.54), darkness)
	m.stain(render3d.Soot, func(p, _ vec) float64 {
		return render3d.Smoothstep(.9, .2, math.Abs(p.X)+.3*render3d.Noise(p.Scale(4))) * render3d.Smoothstep(.55, .7, p.Z) * render3d.Smoothstep(3.2, .9, p.Z) * render3d.Smoothstep(.9, .1, p.Y)
	})
	m.at(0, .02, .69, func(m *model) {
		coals(m, .48)
		m.burn(v(0, 0, .08), .26, .42)
	})
	m.rod(.02, iron.Where(func(p vec) bool { return p.Y < .42 }, render3d.Glowing(render3d.Flame)), v(.15, .2, .82), v(.42, .9, .82))
}

func anvil(m *model) {
	roundLog(m, vec{}, v(0, 0, .42), .27)
	m.ring(.3, .272, .018, iron)
	body := render3d.Blend(.06,
		cuboid(v(-.19, -.14, .42), v(.17, .14, .49), .015), cuboid(v(-.09, -.06, .45), v(.08, .06, .66), .02),
		cuboid(v(-.29, -.095, .65), v(.16, .095, .76), .008), render3d.Capsule(v(.16, 0, .69), v(.42, 0, .74), .065, .012))
	m.shape(body, render3d.Metal(render3d.Iron).Where(func(p vec) bool { return p.Z > .745 }, steel))
}

func bellows(m *model) {
	for _, x := range []float64{-.22, .2} {
		m.block(v(x-.09, -.2, 0), v(x+.09, .2, .36), render3d.Granite)
	}
	pear := render3d.Blend(.2, render3d.Cylinder(.27, -1, 1, 0).At(v(.12, 0, 0)), render3d.Cylinder(.06, -1, 1, 0).At(v(-.26, 0, 0)))
	leaf := func(degrees, grow float64, mat material) {
		m.in(render3d.RotateY(-degrees).About(v(-.34, 0, 0)).Then(render3d.Move(v(0, 0, .38))), func(m *model) {
			m.shape(cuboid(v(-.4, -.35, -.022), v(.45, .35, .022), 0).Intersect(pear.Grow(grow), .02), mat)
		})
	}
	leaf(0, .02, m.wood(render3d.Oak, render3d.X))
	for fold := range 7 {
		leaf(3*float64(fold+1), -.035*float64(1-fold%2), render3d.Leather(render3d.Hex(0x5a3028).Scale(.4+.9*float64(fold%2))))
	}
	leaf(25, .02, m.wood(warmOak, render3d.X))
	m.shape(render3d.Capsule(v(-.3, 0, .4), v(-.6, 0, .42), .06, .025), brass)
	m.pole(v(.2, 0, .66), v(.5, 0, .82), .025, sapwood)
}

func water(p, _ vec) render3d.Surface {
	ripple := render3d.Noise(p.Scale(13))
	return render3d.Surface{Albedo: render3d.Water.Scale(.5), Glow: render3d.Hex(0x7fa4b8).Scale(.08 + .25*render3d.Smoothstep(.3, .8, ripple)), Gloss: .9, Height: .006 * ripple}
}

// tub is full of water.
func tub(m *model, radius, height float64) {
	staveVessel(m, height, func(z float64) float64 { return radius * (.82 + .18*z/height) }, render3d.Oak, .2*height, .8*height)
	m.shape(render3d.Cylinder(radius*.93-.01, height*.7, height*.82, 0), water)
}

func quench(m *model) {
	m.in(render3d.Stretch(v(1.15, .85, 1)), func(m *model) { tub(m, .38, .52) })
	m.in(render3d.RotateY(-48).Then(render3d.Move(v(.25, 0, .52))), tongs)
}

func grindstone(m *model) {
	for _, side := range sides {
		m.board(v(-.42, side*.1, .42), v(.42, side*.17, .5), warmOak)
	}
	fourLegs(m, .33, .14, .44, .065, render3d.Oak)
	m.in(render3d.RotateX(90).Then(render3d.Move(v(0, 0, .56))), func(m *model) {
		m.shape(render3d.Cylinder(.3, -.065, .065, .02), render3d.Stone(render3d.Hex(0xa8a08c)))
	})
	m.rod(.02, iron, v(0, -.2, .56), v(0, .24, .56), v(.1, .24, .7))
	m.pole(v(.1, .24, .7), v(.1, .38, .7), .026, sapwood)
}

func woodpile(m *model) {
	for row := range 5 {
		n := 8 - row - row/3
		spread(n, -.1*float64(n-1), .1*float64(n-1), func(x float64) {
			z := .1 + .17*float64(row)
			roundLog(m, v(x+m.Range(-.02, .02), -.35, z), v(x, m.Range(.26, .4), z), m.Range(.08, .108))
		})
	}
	for _, side := range sides {
		m.pole(v(side*.84, .15, 0), v(side*.87, .15, .7), .035, greyOak)
	}
}

// sword stands on its point.
func sword(m *model) {
	m.shape(render3d.Prism(.012, 0, 0, .04, .12, .045, .8, -.045, .8, -.04, .12), steel)
	m.rod(.02, brass, v(-.13, 0, .8), v(.13, 0, .8))
	m.rod(.021, render3d.Leather(render3d.Hide), v(0, 0, .8), v(0, 0, .97))
	m.ball(v(0, 0, 1), .035, brass)
}

func spear(m *model) {
	m.pole(vec{}, v(0, 0, 1.45), .02, render3d.Pine)
	m.shape(render3d.Prism(.012, 0, 1.4, .055, 1.52, 0, 1.78, -.055, 1.52), steel)
}

func axe(m *model) {
	m.pole(vec{}, v(0, 0, 1.2), .023, render3d.Pine)
	m.shape(render3d.Prism(.016, -.05, 1.06, .08, 1.05, .18, .92, .23, 1.08, .19, 1.24, .08, 1.15, -.05, 1.15), steel)
}

func rack(m *model) {
	for _, side := range sides {
		m.beam(v(side*.82, -.3, 0), v(side*.82, -.3, 1.2), .09, .09, render3d.Oak)
		m.board(v(side*.77, -.45, 0), v(side*.87, .1, .1), render3d.Oak)
	}
	m.board(v(-.85, -.34, .85), v(.85, -.26, .95), tarredOak)
	m.board(v(-.85, -.2, .04), v(.85, .04, .12), tarredOak)
	for i, weapon := range []func(*model){spear, spear, axe, sword, sword} {
		m.in(render3d.RotateX(10).Then(render3d.Move(v(-.64+.24*float64(i)+.04*float64(i/3), -.06, .12))), weapon)
	}
	m.in(render3d.RotateX(-74).Then(render3d.Move(v(.62, .12, .3))), func(m *model) {
		m.lump(vec{}, v(.28, .28, .04), render3d.Wood(render3d.Madder, render3d.Y).Where(func(p vec) bool { return p.X*p.Y > 0 }, render3d.Wood(render3d.Ivory, render3d.Y)))
		m.ring(0, .28, .02, iron)
		m.ball(vec{}, .08, steel)
	})
}

func toolbench(m *model) {
	m.boards(v(-.9, -.4, tableHeight-.1), v(.9, .32, tableHeight), render3d.Y, 3, greyOak)
	fourLegs(m, .74, .24, tableHeight-.1, .12, tarredOak)
	m.boards(v(-.9, -.45, tableHeight), v(.9, -.4, 1.45), render3d.Z, 4, render3d.Oak)
	for i, tool := range []func(*model){tongs, hammer, tongs} {
		m.in(render3d.RotateZ(90).Then(render3d.RotateX(-90)).Then(render3d.Move(v(-.65+.27*float64(i), -.39, 1.13))), tool)
	}
	spread(3, .25, .7, func(x float64) {
		m.rod(.018, steel, v(x-.05, -.38, 1.1), v(x-.07, -.38, 1.2), v(x, -.38, 1.27), v(x+.07, -.38, 1.2), v(x+.05, -.38, 1.1))
	})
	m.turned(30, v(-.35, 0, tableHeight), hammer)
	spread(3, .3, .6, func(x float64) { m.box(v(x-.05, -.15, tableHeight), v(x+.05, .15, tableHeight+.07), iron) })
}

func hammer(m *model) {
	m.pole(v(-.2, 0, .04), v(.16, 0, .045), .02, render3d.Pine)
	m.box(v(.1, -.09, 0), v(.2, .09, .09), render3d.Metal(render3d.Iron.Scale(1.6)))
}

func tongs(m *model) {
	for _, side := range sides {
		m.rod(.014, render3d.Metal(render3d.Iron.Scale(1.6)), v(.3, side*.055, .02), v(-.1, 0, .02), v(-.17, -side*.045, .02), v(-.26, -side*.012, .02))
	}
}
