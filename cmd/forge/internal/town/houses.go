package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var (
	poppy    = render3d.Hex(0xb43a2e)
	lavender = render3d.Hex(0x8f78c0)
	primrose = render3d.Hex(0xe6c850)
)

func cottage(m *model) {
	const plinth = .55
	s := storey{4.7, 2.7, 0, 2.4}
	s.inside(m)
	s.south(m, func(m *model) {
		rubble.face(m, s.width, plinth)
		halfTimber(m, s.width, plinth, s.top, limewash, "   ")
		door := opening{width: .76, height: 1.85}
		door.frame(m, .14)
		door.leaf(m, bluePaint, 0)
		door.doorstep(m)
		for _, side := range sides {
			o := opening{x: side * 1.53, z: 1, width: .62, height: .62}
			casement(m, o, leaded, bluePaint)
			o.flowerBox(m, poppy)
		}
		weeds(m, -2.3, -.6)
		weeds(m, .6, 2.3)
		flowers(m, v(-.8, .2, .05), .28, primrose)
		flowers(m, v(2.05, .2, .05), .3, lavender)
	})
	s.east(m, func(m *model) {
		rubble.face(m, s.depth, plinth)
		halfTimber(m, s.depth, plinth, s.top, limewash, "/ \\")
		casement(m, opening{z: 1, width: .5, height: .6}, leaded, bluePaint)
		ivy(m, .8, .5, 2.2)
		weeds(m, -1.3, 1.3)
	})
	m.at(0, 0, s.top-.16, cottageRoof)
	m.at(1.15, -.05, 3.5, func(m *model) { chimney(m, rubble, .27, 1.55) })
	sag(m, s.width/2)
}

func cottageRoof(m *model) {
	const rise = 2.15
	hips := hippedRoof(2.8, 1.8, rise, 1.15)
	brow := render3d.Ellipsoid(v(-.55, 1.2, .45), v(.72, 1.3, .82)).Cut(v(0, 1.62, 0), render3d.Y).Cut(v(0, 0, .15), v(0, 0, -1))
	thatch(m, render3d.Blend(.3, hips, brow), .36, oldStraw)
	m.stain(render3d.Hex(0x564a36), func(p, _ vec) float64 { return min(1.3*render3d.Fractal(p.Mul(v(1.6, 1.6, .7)), 4)+.3-.1*p.Z, .7) })
	m.stain(render3d.Moss, func(p, _ vec) float64 {
		return .7 * render3d.Smoothstep(.1, .4, render3d.Fractal(p.Scale(1.7), 4)-.1*p.Z)
	})
	m.remove(func(p vec) bool {
		return p.Y > 1.4 && p.Z > .36 && math.Hypot((p.X+.55)/.52, (p.Z-.36)/.68) < 1
	})
	m.at(-.55, 1.54, 0, func(m *model) {
		m.box(v(-.56, -.16, .25), v(.56, -.08, .85), plaster(limewash, 0))
		opening{z: .44, width: .56, height: .42}.window(m, .14)
	})
	m.in(render3d.Identity, func(m *model) {
		thatch(m, hips.Grow(.09).Cut(v(0, 0, rise-.75), v(0, 0, -1)), 9, []colour{render3d.Hex(0xb49e6c), render3d.Hex(0xa8925f)})
		m.remove(func(p vec) bool { return p.Z < rise-.5-.2*math.Abs(math.Sin(p.X*5)) })
	})
	ligger := func(x, z float64) vec { return v(x, (rise-z)*1.8/rise+.2, z) }
	m.pole(ligger(-1.7, rise-.42), ligger(1.7, rise-.42), .014, render3d.Oak)
	spread(11, -1.55, 1.55, func(x float64) {
		for _, side := range sides {
			m.pole(ligger(x+side*.15, rise-.42), ligger(x, rise-.08), .011, render3d.Oak)
		}
	})
	m.remove(func(p vec) bool { return p.Z < .05 && math.Abs(p.X) < 2.2 && math.Abs(p.Y) < 1.2 })
}

func inn(m *model) {
	const rise, jetty = 2.05, .22
	ground, upper := storey{5.6, 3.6, 0, 2.25}, storey{5.6 + 2*jetty, 3.6 + 2*jetty, 2.25, 3.85}
	ground.inside(m)
	upper.inside(m)
	ground.south(m, innFront)
	ground.east(m, func(m *model) {
		rubble.face(m, ground.depth, ground.top)
		o := opening{x: -.5, z: .85, width: .7, height: .7}
		casement(m, o, firelit, greenPaint)
		joists(m, ground.depth, ground.top, jetty)
		ivy(m, 1.1, .6, 2.1)
		weeds(m, -1.7, 1.7)
	})
	quoins(m, ground.width, ground.depth, ground.top-.1)
	upper.south(m, func(m *model) {
		halfTimber(m, upper.width, upper.bottom, upper.top, limewash, "/wxwxw\\")
		for _, x := range []float64{-1.72, 0, 1.72} {
			o := opening{x: x, z: 2.8, width: .62, height: .62}
			o.window(m, .1)
			o.flowerBox(m, poppy)
		}
		m.at(2.75, 0, 2.75, func(m *model) { hangingSign(m, greenPaint, tankardEmblem) })
	})
	upper.east(m, func(m *model) {
		halfTimber(m, upper.depth, upper.bottom, upper.top, limewash, "/xwx\\")
		halfTimber(m, upper.depth, upper.top, upper.top+rise, limewash, "|+ +|")
		upper.gable(m, upper.depth, rise)
		casement(m, opening{z: 2.8, width: .6, height: .65}, leaded, greenPaint)
		opening{z: 4.3, width: .45, height: .55}.window(m, .1)
	})
	upper.roof(m, clayTiles, rise, .24)
	for _, x := range []float64{-1.4, 1.4} {
		m.at(x, 1.75, upper.top+.35, func(m *model) { dormer(m, clayTiles, limewash) })
	}
	m.at(-2.2, -.1, 5.4, func(m *model) { chimney(m, brick, .28, 1.1) })
	sag(m, upper.width/2)
}

func innFront(m *model) {
	rubble.face(m, 5.6, 2.25)
	door := opening{x: -.5, width: .95, height: 1.85, round: true}
	door.dress(m, .16, dressed)
	door.leaf(m, doorOak, 0)
	door.doorstep(m)
	casement(m, opening{x: -1.85, z: .8, width: .6, height: .72}, firelit, greenPaint)
	casement(m, opening{x: 1.4, z: .8, width: 1.1, height: .72}, firelit, greenPaint)
	joists(m, 5.6, 2.25, .22)
	m.at(.32, 0, 1.7, func(m *model) {
		bracket(m, .32)
		m.at(0, .3, 0, lantern)
	})
	weeds(m, -2.7, -1.2)
	weeds(m, .2, 2.7)
}

func manor(m *model) {
	const rise = 1.9
	s := storey{4.8, 3.6, 0, 3.5}
	window := func(m *model, x, z float64) opening {
		o := opening{x: x, z: z, width: .66, height: .7}
		o.dress(m, .12, dressed)
		o.pane(m)
		return o
	}
	s.inside(m)
	s.south(m, func(m *model) {
		sandstone.face(m, s.width, s.top)
		door := opening{width: .8, height: 1.8}
		door.dress(m, .16, dressed)
		door.leaf(m, redPaint, 0)
		door.doorstep(m)
		for _, side := range sides {
			window(m, side*1.45, .8).shutters(m, redPaint)
			window(m, side*1.45, 2.3).flowerBox(m, lavender)
			m.beam(v(side*.55, 0, 1.45), v(side*.55, .45, 1.98), .08, .08, tarredOak)
		}
		m.turned(90, v(0, .2, 2.02), func(m *model) { slates.roof(m, .5, 1.15, .48, .12) })
		ivy(m, -2, .42, 3.2)
		ivy(m, 2.1, .3, 2.4)
		weeds(m, -2.3, -.6)
		flowers(m, v(.85, .2, .05), .28, render3d.Linen)
	})
	s.east(m, func(m *model) {
		sandstone.face(m, s.depth, s.top+rise)
		s.gable(m, s.depth, rise)
		window(m, 1, 2.3)
		window(m, 1, .8).flowerBox(m, poppy)
		sandstone.pier(m, v(-.75, -.1, 0), v(.35, .26, 1.9))
		sandstone.pier(m, v(-.52, -.3, 1.9), v(.12, .26, 5))
		m.at(-.2, -.02, 5, func(m *model) { chimney(m, sandstone, .3, .95) })
		ivy(m, -1.25, .5, 3.3)
		weeds(m, .4, 1.7)
	})
	quoins(m, s.width, s.depth, s.top)
	s.roof(m, slates, rise, .17)
	for _, x := range []float64{-1.1, 1.1} {
		m.at(x, 1.55, s.top+.33, func(m *model) { dormer(m, slates, limewash) })
	}
	sag(m, s.width/2)
}

func shop(m *model) {
	const rise, plinth = 1.9, .5
	ground, upper := storey{2.7, 3.5, 0, 2.2}, storey{3, 3.95, 2.2, 3.7}
	ground.inside(m)
	upper.inside(m)
	ground.south(m, func(m *model) {
		brick.face(m, ground.width, plinth)
		halfTimber(m, ground.width, plinth, ground.top, ochreWash, " ")
		door, display := opening{x: -.75, width: .7, height: 1.8}, opening{x: .5, z: .75, width: 1.2, height: .85}
		door.frame(m, .14)
		door.leaf(m, greenPaint, 0)
		door.doorstep(m)
		display.frame(m, .1)
		display.glaze(m, firelit, 3)
		display.flowerBox(m, primrose)
		joists(m, ground.width, ground.top, .22)
	})
	ground.east(m, func(m *model) {
		brick.face(m, ground.depth, plinth)
		halfTimber(m, ground.depth, plinth, ground.top, ochreWash, "/++\\")
		joists(m, ground.depth, ground.top, .15)
		ivy(m, 1, .6, 2.1)
		weeds(m, -1.7, 1.7)
	})
	upper.south(m, func(m *model) {
		halfTimber(m, upper.width, upper.bottom, upper.top, ochreWash, "/w\\")
		halfTimber(m, upper.width, upper.top, upper.top+rise, ochreWash, "\\ /")
		upper.gable(m, upper.width, rise)
		o := opening{z: 2.72, width: .7, height: .68}
		casement(m, o, leaded, redPaint)
		o.flowerBox(m, poppy)
		opening{z: 3.95, width: .44, height: .55}.window(m, .1)
		m.at(1.4, 0, 2.7, func(m *model) { hangingSign(m, render3d.Woad, keyEmblem) })
	})
	upper.east(m, func(m *model) {
		halfTimber(m, upper.depth, upper.bottom, upper.top, ochreWash, "xw^wx")
		for _, side := range sides {
			opening{x: side * .79, z: 2.72, width: .52, height: .55}.window(m, .1)
		}
	})
	upper.crossRoof(m, oldTiles, rise, .22)
	m.at(.6, -.8, 4.4, func(m *model) { chimney(m, brick, .24, 1.4) })
	sag(m, upper.depth/2)
}

// cladding is upright boards with ragged feet, in the plane y = 0.
func cladding(m *model, width, bottom, top float64, c colour) {
	n := math.Round(width / .2)
	for i := range int(n) {
		x := width * (float64(i)/n - .5)
		m.boards(v(x, -.04, bottom-m.Range(0, .1)), v(x+width/n, m.Range(0, .025), top), render3d.X, 1, m.vary(c, .15))
	}
}

// barnDoor is a braced leaf hinged at the origin.
func barnDoor(m *model, reach, height float64) {
	m.boards(v(0, 0, .06), v(reach, .05, height), render3d.X, 5, redPaint)
	m.stain(greyOak, func(p, _ vec) float64 { return 1.3*render3d.Noise(p.Mul(v(24, 1, 3))) + .1 })
	for _, z := range []float64{.25, height - .2} {
		m.board(v(0, .04, z-.05), v(reach, .09, z+.05), greyOak)
	}
	m.beam(v(.05*reach, .06, .3), v(.95*reach, .06, height-.25), .09, .05, greyOak)
}

func barn(m *model) {
	const rise, plinth = 2, .5
	s, boards := storey{4.8, 3.7, 0, 2.6}, render3d.Hex(0x86694a)
	s.inside(m)
	s.south(m, func(m *model) {
		rubble.face(m, s.width, plinth)
		m.at(0, .04, 0, func(m *model) { cladding(m, s.width, plinth, s.top, boards) })
		m.board(v(-s.width/2, .05, 1.45), v(s.width/2, .1, 1.56), tarredOak)
		opening{width: 1.8, height: 2.05}.frame(m, .2)
		m.turned(-4, v(.9, .06, 0), func(m *model) { barnDoor(m, -.9, 2.03) })
		m.turned(168, v(-.92, .14, 0), func(m *model) {
			m.in(render3d.Stretch(v(1, -1, 1)), func(m *model) { barnDoor(m, .9, 2.03) })
		})
		thatch(m, render3d.Ellipsoid(v(-.4, -.15, 0), v(.5, .45, .55)).Cut(vec{}, v(0, 0, -1)), .3, hay)
		m.in(render3d.RotateX(12).Then(render3d.Move(v(1.65, .25, .5))), func(m *model) { wheel(m, .5) })
		weeds(m, 1, 2.4)
		weeds(m, -2.4, -1)
	})
	s.east(m, func(m *model) {
		rubble.face(m, s.depth, plinth)
		m.at(0, .04, 0, func(m *model) { cladding(m, s.depth, plinth, s.top, boards) })
		m.at(0, .09, 0, func(m *model) { cladding(m, s.depth, s.top-.05, s.top+rise, boards) })
		s.gable(m, s.depth, rise)
		m.at(0, .1, 0, func(m *model) { m.box(v(-.5, -.35, 2.6), v(.5, -.25, 3.7), darkness) })
		loft := opening{z: 2.75, width: .8, height: .8}
		m.remove(func(p vec) bool { return p.Y > -.1 && loft.holds(p) })
		m.at(0, .1, 0, func(m *model) { loft.frame(m, .2) })
		thatch(m, render3d.Ellipsoid(v(0, 0, 2.8), v(.36, .26, .24)), .3, hay)
		m.board(v(-.06, 0, 3.95), v(.06, .75, 4.08), tarredOak)
		m.rod(.014, hemp, v(0, .65, 3.95), v(0, .65, 2.5))
		ivy(m, -1.2, .5, 2)
		weeds(m, -1.8, 1.8)
	})
	m.board(v(s.width/2-.06, s.depth/2-.06, plinth-.1), v(s.width/2+.09, s.depth/2+.09, s.top), tarredOak)
	s.roof(m, shingles, rise, .28)
	sag(m, s.width/2)
}

// lancet is a tall window of stained glass.
func lancet(m *model, x, z, height float64) {
	o := opening{x: x, z: z, width: .42, height: height, round: true}
	o.dress(m, .12, dressed)
	o.fill(m, func(m *model) { m.box(v(x-.3, -.1, z-.1), v(x+.3, -.06, z+height+.1), stained) })
}

// buttress leans on the plane y = 0.
func buttress(m *model, x float64) {
	for i, top := range []float64{1.1, 2} {
		reach := .4 - .16*float64(i)
		rubble.pier(m, v(x-.16, -.05, 1.1*float64(i)), v(x+.16, reach, top))
		m.in(render3d.RotateX(-38).Then(render3d.Move(v(x, reach-.12, top+.06))), func(m *model) {
			m.block(v(-.19, -.22, -.06), v(.19, .19, .04), dressed)
		})
	}
}

func chapel(m *model) {
	const rise = 1.9
	nave := storey{3.3, 4.6, 0, 2.7}
	m.at(0, -.6, 0, func(m *model) {
		nave.inside(m)
		nave.south(m, func(m *model) {
			rubble.face(m, nave.width, nave.top+rise)
			nave.gable(m, nave.width, rise)
			ivy(m, -1.3, .35, 2.6)
			weeds(m, -1.6, 1.6)
		})
		nave.east(m, func(m *model) {
			rubble.face(m, nave.depth, nave.top)
			spread(3, -1.42, 1.42, func(x float64) { lancet(m, x, .9, 1.25) })
			buttress(m, -.71)
			buttress(m, .71)
			ivy(m, 1.95, .3, 2.4)
			weeds(m, -2.2, 2.2)
		})
		quoins(m, nave.width, nave.depth, nave.top)
		nave.crossRoof(m, slates, rise, .16)
	})
	m.at(0, 2, 0, bellTower)
	sag(m, 2)
}

func bellTower(m *model) {
	s := storey{1.8, 1.8, 0, 5.3}
	face := func(m *model) {
		rubble.face(m, s.width, s.top)
		for _, z := range []float64{2.35, 3.85, s.top - .1} {
			spread(4, -.72, .72, func(x float64) { m.block(v(x-.24, -.1, z), v(x+.24, .08, z+.11), dressed) })
		}
		belfry := opening{z: 4.08, width: .66, height: .92, round: true}
		belfry.dress(m, .2, dressed)
		m.at(0, -.12, 4.25, func(m *model) { m.lathe(brass, .22, 0, .16, .1, .12, .34, .05, .42, .02, .6) })
		lancet(m, 0, 2.7, .85)
	}
	s.inside(m)
	s.south(m, func(m *model) {
		face(m)
		door := opening{width: .86, height: 1.9, round: true}
		door.dress(m, .18, dressed)
		door.leaf(m, doorOak, 0)
		door.doorstep(m)
	})
	s.east(m, func(m *model) {
		face(m)
		ivy(m, 0, .6, 3)
	})
	quoins(m, s.width, s.depth, s.top-.1)
	m.at(0, 0, s.top, func(m *model) {
		slates.spire(m, 1.08, 1.9)
		m.ball(v(0, 0, 2.03), .08, brass)
		m.rod(.018, iron, v(0, 0, 1.9), v(0, 0, 2.5))
		m.at(0, 0, 2.35, func(m *model) {
			m.shape(render3d.Prism(.016, -.26, .1, -.1, .03, .14, .03, .14, .08, .28, 0, .14, -.08, .14, -.03, -.1, -.03, -.26, -.1), gilt)
		})
	})
}

var hay = []colour{render3d.Hex(0xbca464), render3d.Hex(0xb0985a), render3d.Hex(0xc8b274), render3d.Hex(0xa49058)}
