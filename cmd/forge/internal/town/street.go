package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var streetProps = []prop{
	{"well", well, 0}, {"fruitstall", stall(render3d.Madder, fruit), twoTurns}, {"clothstall", stall(render3d.Woad, bolts), twoTurns},
	{"breadstall", stall(greenPaint, bread), twoTurns}, {"cart", cart, twoTurns}, {"haystack", haystack, 0}, {"bale", bale, 0},
	{"trough", trough, twoTurns}, {"signpost", signpost, 0}, {"lamppost", lampPost, 0},
	{"grave1", grave(roundHeadstone), 0}, {"grave2", grave(wheelCross), 0}, {"grave3", grave(pointedHeadstone), 0},
	{"boat", boat, twoTurns}, {"jetty", jetty, twoTurns | seamless | unshadowed}, {"bollard", bollard, 0},
}

func well(m *model) {
	rubble.drum(m, .7, .2, 0, .58)
	stonework{sandstone.colors, rubble.mortar, .12, .42, .6}.drum(m, .75, .27, .58, .7)
	m.shape(render3d.Cylinder(.52, .2, .26, 0), water)
	weathering(m)
	growMoss(m, .6)
	for _, side := range sides {
		m.beam(v(side*.62, 0, .65), v(side*.62, 0, 2.2), .11, .11, render3d.Oak)
		m.board(v(side*.58, -.45, 1.85), v(side*.66, .45, 1.93), render3d.Oak)
	}
	roundLog(m, v(-.56, 0, 1.35), v(.56, 0, 1.35), .07)
	m.in(render3d.RotateY(90).Then(render3d.Move(v(0, 0, 1.35))), func(m *model) {
		spread(7, -.14, .14, func(z float64) { m.ring(z, .085, .02, hemp) })
	})
	m.rod(.02, iron, v(.6, 0, 1.35), v(.76, 0, 1.35), v(.76, .12, 1.15), v(.92, .12, 1.15))
	m.rod(.015, hemp, v(0, .09, 1.35), v(.22, .52, 1.08))
	m.scaled(.85, v(.22, .54, .7), bucket)
	m.at(0, 0, 1.9, func(m *model) { oldTiles.roof(m, 1.3, .85, .4, .13) })
	m.around(7, func(m *model) { m.at(0, .66, 0, func(m *model) { weeds(m, -.15, .15) }) })
}

func trough(m *model) {
	basin := cuboid(v(-.85, -.32, .06), v(.85, .32, .5), .05).Subtract(cuboid(v(-.75, -.22, .2), v(.75, .22, 1), .05), .03)
	m.shape(basin.Roughen(.015, 7), render3d.Stone(render3d.Granite))
	growMoss(m, .6)
	weathering(m)
	m.box(v(-.77, -.24, .3), v(.77, .24, .42), water)
	m.at(0, .3, 0, func(m *model) { weeds(m, -.8, .8) })
}

// lettered scratches lines of writing into the south of a surface, within a box.
func lettered(mat material, a, b vec) material {
	return mat.Stain(render3d.Soot, func(p, n vec) float64 {
		if n.Y < .5 || p.X < a.X || p.X > b.X || p.Z < a.Z || p.Z > b.Z || render3d.Wrap(p.Z-a.Z, .1) > .055 {
			return 0
		}
		return .85 * render3d.Smoothstep(-.3, 0, render3d.Noise(p.Mul(v(38, 0, 22))))
	})
}

func signpost(m *model) {
	m.beam(vec{}, v(.02, 0, 1.85), .11, .11, greyOak)
	for i, degrees := range []float64{-12, -78} {
		m.in(render3d.RotateY(m.Range(-6, 6)).Then(render3d.Stretch(v(float64(2*i-1), 1, 1))).Then(render3d.RotateZ(degrees)).Then(render3d.Move(v(0, 0, 1.6-.3*float64(i)))), func(m *model) {
			board := render3d.Prism(.02, -.2, -.1, .42, -.1, .56, 0, .42, .1, -.2, .1).At(v(0, .07, 0))
			m.shape(board, lettered(m.wood(render3d.Pine, render3d.X), v(-.12, 0, -.028), v(.4, 0, .05)))
		})
	}
	m.around(4, func(m *model) {
		m.add(stone(&m.Rand, v(.05, -.08, 0), v(.22, .08, .12), m.pick(rubble.colors, .2), 1.4))
	})
	weeds(m, -.3, .3)
}

func lampPost(m *model) {
	m.block(v(-.15, -.15, 0), v(.15, .15, .3), render3d.Granite)
	m.beam(v(0, 0, .3), v(0, 0, 2.35), .11, .11, tarredOak.Scale(1.3))
	m.lathe(iron, .1, 2.35, .01, 2.45)
	m.turned(-110, v(0, 0, 2.2), func(m *model) {
		bracket(m, .46)
		m.scaled(1.3, v(0, .4, 0), lantern)
	})
	m.burn(polar(-20*math.Pi/180, .4, 1.78).Add(v(.08, .08, .06)), .04, .15)
}

// grave leans a headstone a little, and lets the grass grow round it.
func grave(headstone func() render3d.Shape) func(*model) {
	return func(m *model) {
		m.in(render3d.Rotate(v(m.Range(-6, 8), m.Range(-6, 6), m.Range(-12, 0))), func(m *model) {
			m.shape(headstone().Roughen(.012, 9), lettered(render3d.Stone(m.vary(limestone, .2)), v(-.14, 0, .28), v(.14, 0, .56)))
			m.block(v(-.3, -.13, -.05), v(.3, .13, .1), render3d.Granite)
		})
		growMoss(m, .8)
		weathering(m)
		m.at(0, .08, 0, func(m *model) { weeds(m, -.35, .35) })
	}
}

func roundHeadstone() render3d.Shape {
	return render3d.Union(cuboid(v(-.24, -.06, 0), v(.24, .06, .58), .015), render3d.Cylinder(.2, -.06, .06, .015).Transform(render3d.RotateX(90)).At(v(0, 0, .58)))
}

func wheelCross() render3d.Shape {
	return render3d.Union(cuboid(v(-.07, -.055, 0), v(.07, .055, 1.1), .015), cuboid(v(-.28, -.055, .74), v(.28, .055, .87), .015),
		render3d.Torus(vec{}, .18, .03).Transform(render3d.RotateX(90)).At(v(0, 0, .8)))
}

func pointedHeadstone() render3d.Shape {
	return render3d.Prism(.055, -.2, 0, .2, 0, .23, .66, .06, .86, -.03, .74, -.22, .68).Grow(.008)
}

// boat is a clinker-built skiff with its oars shipped.
func boat(m *model) {
	const strakes = 4
	hull := func(u, up, side float64) vec {
		t := 2*u - 1
		return v(t*(1.2+.22*up), side*.47*(1-math.Pow(math.Abs(t), 2.4))*math.Sqrt(.3+.7*up), up*(.36+.2*t*t))
	}
	for _, side := range sides {
		for i := range strakes {
			c := render3d.Oak
			if i == strakes-1 {
				c = bluePaint
			}
			m.patch(m.wood(c, render3d.X), func(u, w float64) vec {
				return hull(u, (float64(i)+1.15*w)/strakes, side).Add(v(0, side*.025*(1-w), 0))
			})
		}
		var gunwale []vec
		spread(14, 0, 1, func(u float64) { gunwale = append(gunwale, hull(u, 1.04, side)) })
		m.rod(.028, m.wood(render3d.Pine, render3d.X), gunwale...)
		spread(7, .2, .8, func(u float64) {
			m.rod(.02, m.wood(tarredOak, render3d.Z), hull(u, 0, 0), hull(u, .05, side*.9), hull(u, .95, side*.94))
		})
		m.pole(v(side*1.2, 0, 0), v(side*1.46, 0, .68), .035, tarredOak)
		m.pole(v(-.8, side*.1, .37), v(.6, side*.22, .35), .02, sapwood)
		m.board(v(.5, side*.22-.055, .34), v(.9, side*.22+.055, .365), sapwood)
	}
	m.stain(render3d.Hex(0x242c24), func(p, _ vec) float64 { return .85 * render3d.Smoothstep(.17, .07, p.Z) })
	m.patch(m.wood(greyOak, render3d.X), func(u, w float64) vec { return hull(u, .08, 2*w-1) })
	for _, u := range []float64{.28, .55} {
		p := hull(u, .8, 1)
		m.board(v(p.X-.1, -p.Y, p.Z-.04), v(p.X+.1, p.Y, p.Z), render3d.Pine)
	}
}

// jetty is one cell of decking at ground level, for walking north and south.
func jetty(m *model) {
	m.box(v(-edge, -edge, -.1), v(edge, edge, -.02), darkness)
	m.boards(v(-edge-.01, -edge-.01, -.06), v(edge+.01, edge+.01, .01), render3d.Y, 5, greyOak.Scale(1.15))
	for _, side := range sides {
		m.board(v(side*.38, -edge, -.2), v(side*.48, edge, -.06), tarredOak)
		spread(5, -.4, .4, func(y float64) { m.ball(v(side*.42, y, .005), .014, iron) })
	}
}

func bollard(m *model) {
	roundLog(m, v(0, 0, -.1), v(.015, 0, .62), .11)
	spread(3, .34, .43, func(z float64) { m.ring(z, .125, .022, hemp) })
	weathering(m)
}
