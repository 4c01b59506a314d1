package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

var (
	poppy    = studio.Hex(0xb43a2e)
	lavender = studio.Hex(0x8f78c0)
	primrose = studio.Hex(0xe6c850)
)

func cottage(m *model) {
	const plinth = .55
	s := storey{4.7, 2.7, 0, 2.4}
	s.inside(m)
	s.south(m, func(m *model) {
		rubble.face(m, s.width, plinth)
		m.halfTimber(s.width, plinth, s.top, limewash, "   ")
		door := opening{width: .76, height: 1.85}
		door.frame(m, .14)
		door.leaf(m, bluePaint, 0)
		door.doorstep(m)
		for _, side := range sides {
			o := opening{x: side * 1.53, z: 1, width: .62, height: .62}
			m.casement(o, leaded, bluePaint)
			o.flowerBox(m, poppy)
		}
		m.weeds(-2.3, -.6)
		m.weeds(.6, 2.3)
		m.posy(v(-.8, .2, .05), .28, primrose)
		m.posy(v(2.05, .2, .05), .3, lavender)
	})
	s.east(m, func(m *model) {
		rubble.face(m, s.depth, plinth)
		m.halfTimber(s.depth, plinth, s.top, limewash, "/ \\")
		m.casement(opening{z: 1, width: .5, height: .6}, leaded, bluePaint)
		m.ivy(.8, .5, 2.2)
		m.weeds(-1.3, 1.3)
	})
	m.at(0, 0, s.top-.16, cottageRoof)
	m.at(1.15, -.05, 3.5, func(m *model) { m.chimney(rubble, .27, 1.55) })
	m.settle(s.width / 2)
}

func cottageRoof(m *model) {
	const rise = 2.15
	hips := hippedRoof(2.8, 1.8, rise, 1.15)
	brow := studio.Ellipsoid(v(-.55, 1.2, .45), v(.72, 1.3, .82)).Cut(v(0, 1.62, 0), studio.Y).Cut(v(0, 0, .15), v(0, 0, -1))
	m.thatch(studio.Blend(.3, hips, brow), .36, oldStraw)
	m.stain(studio.Hex(0x564a36), func(p, _ vec) float64 { return min(1.3*studio.Fractal(p.Mul(v(1.6, 1.6, .7)), 4)+.3-.1*p.Z, .7) })
	m.stain(studio.Moss, func(p, _ vec) float64 {
		return .7 * studio.Smoothstep(.1, .4, studio.Fractal(p.Scale(1.7), 4)-.1*p.Z)
	})
	m.remove(func(p vec) bool {
		return p.Y > 1.4 && p.Z > .36 && math.Hypot((p.X+.55)/.52, (p.Z-.36)/.68) < 1
	})
	m.at(-.55, 1.54, 0, func(m *model) {
		m.box(v(-.56, -.16, .25), v(.56, -.08, .85), plaster(limewash, 0))
		o := opening{z: .44, width: .56, height: .42}
		o.frame(m, .14)
		o.pane(m)
	})
	m.in(studio.Identity, func(m *model) {
		m.thatch(hips.Grow(.09).Cut(v(0, 0, rise-.75), v(0, 0, -1)), 9, []hue{studio.Hex(0xb49e6c), studio.Hex(0xa8925f)})
		m.remove(func(p vec) bool { return p.Z < rise-.5-.2*math.Abs(math.Sin(p.X*5)) })
	})
	ligger := func(x, z float64) vec { return v(x, (rise-z)*1.8/rise+.2, z) }
	m.pole(ligger(-1.7, rise-.42), ligger(1.7, rise-.42), .014, studio.Oak)
	spread(11, -1.55, 1.55, func(x float64) {
		for _, side := range sides {
			m.pole(ligger(x+side*.15, rise-.42), ligger(x, rise-.08), .011, studio.Oak)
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
		m.casement(o, firelit, greenPaint)
		m.joists(ground.depth, ground.top, jetty)
		m.ivy(1.1, .6, 2.1)
		m.weeds(-1.7, 1.7)
	})
	m.quoins(ground.width, ground.depth, ground.top-.1)
	upper.south(m, func(m *model) {
		m.halfTimber(upper.width, upper.bottom, upper.top, limewash, "/wxwxw\\")
		for _, x := range []float64{-1.72, 0, 1.72} {
			o := opening{x: x, z: 2.8, width: .62, height: .62}
			o.frame(m, .1)
			o.pane(m)
			o.flowerBox(m, poppy)
		}
		m.at(2.75, 0, 2.75, func(m *model) { m.hangingSign(greenPaint, tankardEmblem) })
	})
	upper.east(m, func(m *model) {
		m.halfTimber(upper.depth, upper.bottom, upper.top, limewash, "/xwx\\")
		m.halfTimber(upper.depth, upper.top, upper.top+rise, limewash, "|+ +|")
		upper.gable(m, upper.depth, rise)
		m.casement(opening{z: 2.8, width: .6, height: .65}, leaded, greenPaint)
		o := opening{z: 4.3, width: .45, height: .55}
		o.frame(m, .1)
		o.pane(m)
	})
	upper.roof(m, clayTiles, rise, .24)
	for _, x := range []float64{-1.4, 1.4} {
		m.at(x, 1.75, upper.top+.35, func(m *model) { m.dormer(clayTiles, limewash) })
	}
	m.at(-2.2, -.1, 5.4, func(m *model) { m.chimney(brick, .28, 1.1) })
	m.settle(upper.width / 2)
}

func innFront(m *model) {
	rubble.face(m, 5.6, 2.25)
	door := opening{x: -.5, width: .95, height: 1.85, round: true}
	door.dress(m, .16, dressed)
	door.leaf(m, doorOak, 0)
	door.doorstep(m)
	m.casement(opening{x: -1.85, z: .8, width: .6, height: .72}, firelit, greenPaint)
	m.casement(opening{x: 1.4, z: .8, width: 1.1, height: .72}, firelit, greenPaint)
	m.joists(5.6, 2.25, .22)
	m.at(.32, 0, 1.7, func(m *model) {
		m.bracket(.32)
		m.at(0, .3, 0, (*model).lantern)
	})
	m.weeds(-2.7, -1.2)
	m.weeds(.2, 2.7)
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
		m.ivy(-2, .42, 3.2)
		m.ivy(2.1, .3, 2.4)
		m.weeds(-2.3, -.6)
		m.posy(v(.85, .2, .05), .28, studio.Linen)
	})
	s.east(m, func(m *model) {
		sandstone.face(m, s.depth, s.top+rise)
		s.gable(m, s.depth, rise)
		window(m, 1, 2.3)
		window(m, 1, .8).flowerBox(m, poppy)
		sandstone.pier(m, v(-.75, -.1, 0), v(.35, .26, 1.9))
		sandstone.pier(m, v(-.52, -.3, 1.9), v(.12, .26, 5))
		m.at(-.2, -.02, 5, func(m *model) { m.chimney(sandstone, .3, .95) })
		m.ivy(-1.25, .5, 3.3)
		m.weeds(.4, 1.7)
	})
	m.quoins(s.width, s.depth, s.top)
	s.roof(m, slates, rise, .17)
	for _, x := range []float64{-1.1, 1.1} {
		m.at(x, 1.55, s.top+.33, func(m *model) { m.dormer(slates, limewash) })
	}
	m.settle(s.width / 2)
}

func shop(m *model) {
	const rise, plinth = 1.9, .5
	ground, upper := storey{2.7, 3.5, 0, 2.2}, storey{3, 3.95, 2.2, 3.7}
	ground.inside(m)
	upper.inside(m)
	ground.south(m, func(m *model) {
		brick.face(m, ground.width, plinth)
		m.halfTimber(ground.width, plinth, ground.top, ochreWash, " ")
		door, display := opening{x: -.75, width: .7, height: 1.8}, opening{x: .5, z: .75, width: 1.2, height: .85}
		door.frame(m, .14)
		door.leaf(m, greenPaint, 0)
		door.doorstep(m)
		display.frame(m, .1)
		display.glaze(m, firelit, 3)
		display.flowerBox(m, primrose)
		m.joists(ground.width, ground.top, .22)
	})
	ground.east(m, func(m *model) {
		brick.face(m, ground.depth, plinth)
		m.halfTimber(ground.depth, plinth, ground.top, ochreWash, "/++\\")
		m.joists(ground.depth, ground.top, .15)
		m.ivy(1, .6, 2.1)
		m.weeds(-1.7, 1.7)
	})
	upper.south(m, func(m *model) {
		m.halfTimber(upper.width, upper.bottom, upper.top, ochreWash, "/w\\")
		m.halfTimber(upper.width, upper.top, upper.top+rise, ochreWash, "\\ /")
		upper.gable(m, upper.width, rise)
		o := opening{z: 2.72, width: .7, height: .68}
		m.casement(o, leaded, redPaint)
		o.flowerBox(m, poppy)
		loft := opening{z: 3.95, width: .44, height: .55}
		loft.frame(m, .1)
		loft.pane(m)
		m.at(1.4, 0, 2.7, func(m *model) { m.hangingSign(studio.Woad, keyEmblem) })
	})
	upper.east(m, func(m *model) {
		m.halfTimber(upper.depth, upper.bottom, upper.top, ochreWash, "xw^wx")
		for _, side := range sides {
			o := opening{x: side * .79, z: 2.72, width: .52, height: .55}
			o.frame(m, .1)
			o.pane(m)
		}
	})
	upper.crossRoof(m, oldTiles, rise, .22)
	m.at(.6, -.8, 4.4, func(m *model) { m.chimney(brick, .24, 1.4) })
	m.settle(upper.depth / 2)
}
