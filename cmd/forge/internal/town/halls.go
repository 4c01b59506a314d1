package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// cladding is upright boards with ragged feet, in the plane y = 0.
func (m *model) cladding(width, bottom, top float64, c hue) {
	n := math.Round(width / .2)
	for i := range int(n) {
		x := width * (float64(i)/n - .5)
		m.boards(v(x, -.04, bottom-m.Range(0, .1)), v(x+width/n, m.Range(0, .025), top), studio.X, 1, m.vary(c, .15))
	}
}

// barnDoor is a braced leaf hinged at the origin.
func (m *model) barnDoor(reach, height float64) {
	m.boards(v(0, 0, .06), v(reach, .05, height), studio.X, 5, redPaint)
	m.stain(greyOak, func(p, _ vec) float64 { return 1.3*studio.Noise(p.Mul(v(24, 1, 3))) + .1 })
	for _, z := range []float64{.25, height - .2} {
		m.board(v(0, .04, z-.05), v(reach, .09, z+.05), greyOak)
	}
	m.beam(v(.05*reach, .06, .3), v(.95*reach, .06, height-.25), .09, .05, greyOak)
}

func barn(m *model) {
	const rise, plinth = 2, .5
	s, boards := storey{4.8, 3.7, 0, 2.6}, studio.Hex(0x86694a)
	s.inside(m)
	s.south(m, func(m *model) {
		rubble.face(m, s.width, plinth)
		m.at(0, .04, 0, func(m *model) { m.cladding(s.width, plinth, s.top, boards) })
		m.board(v(-s.width/2, .05, 1.45), v(s.width/2, .1, 1.56), tarredOak)
		opening{width: 1.8, height: 2.05}.frame(m, .2)
		m.turned(-4, v(.9, .06, 0), func(m *model) { m.barnDoor(-.9, 2.03) })
		m.turned(168, v(-.92, .14, 0), func(m *model) {
			m.in(studio.Stretch(v(1, -1, 1)), func(m *model) { m.barnDoor(.9, 2.03) })
		})
		m.thatch(studio.Ellipsoid(v(-.4, -.15, 0), v(.5, .45, .55)).Cut(vec{}, v(0, 0, -1)), .3, hay)
		m.in(studio.RotateX(12).Then(studio.Move(v(1.65, .25, .5))), func(m *model) { m.wheel(.5) })
		m.weeds(1, 2.4)
		m.weeds(-2.4, -1)
	})
	s.east(m, func(m *model) {
		rubble.face(m, s.depth, plinth)
		m.at(0, .04, 0, func(m *model) { m.cladding(s.depth, plinth, s.top, boards) })
		m.at(0, .09, 0, func(m *model) { m.cladding(s.depth, s.top-.05, s.top+rise, boards) })
		s.gable(m, s.depth, rise)
		m.at(0, .1, 0, func(m *model) { m.box(v(-.5, -.35, 2.6), v(.5, -.25, 3.7), gloom) })
		loft := opening{z: 2.75, width: .8, height: .8}
		m.remove(func(p vec) bool { return p.Y > -.1 && loft.holds(p) })
		m.at(0, .1, 0, func(m *model) { loft.frame(m, .2) })
		m.thatch(studio.Ellipsoid(v(0, 0, 2.8), v(.36, .26, .24)), .3, hay)
		m.board(v(-.06, 0, 3.95), v(.06, .75, 4.08), tarredOak)
		m.rod(.014, hemp, v(0, .65, 3.95), v(0, .65, 2.5))
		m.ivy(-1.2, .5, 2)
		m.weeds(-1.8, 1.8)
	})
	m.board(v(s.width/2-.06, s.depth/2-.06, plinth-.1), v(s.width/2+.09, s.depth/2+.09, s.top), tarredOak)
	s.roof(m, shingles, rise, .28)
	m.settle(s.width / 2)
}

// lancet is a tall window of stained glass.
func (m *model) lancet(x, z, height float64) {
	o := opening{x: x, z: z, width: .42, height: height, round: true}
	o.dress(m, .12, dressed)
	o.fill(m, func(m *model) { m.box(v(x-.3, -.1, z-.1), v(x+.3, -.06, z+height+.1), stained) })
}

// buttress leans on the plane y = 0.
func (m *model) buttress(x float64) {
	for i, top := range []float64{1.1, 2} {
		reach := .4 - .16*float64(i)
		rubble.pier(m, v(x-.16, -.05, 1.1*float64(i)), v(x+.16, reach, top))
		m.in(studio.RotateX(-38).Then(studio.Move(v(x, reach-.12, top+.06))), func(m *model) {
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
			m.ivy(-1.3, .35, 2.6)
			m.weeds(-1.6, 1.6)
		})
		nave.east(m, func(m *model) {
			rubble.face(m, nave.depth, nave.top)
			spread(3, -1.42, 1.42, func(x float64) { m.lancet(x, .9, 1.25) })
			m.buttress(-.71)
			m.buttress(.71)
			m.ivy(1.95, .3, 2.4)
			m.weeds(-2.2, 2.2)
		})
		m.quoins(nave.width, nave.depth, nave.top)
		nave.crossRoof(m, slates, rise, .16)
	})
	m.at(0, 2, 0, bellTower)
	m.settle(2)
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
		m.lancet(0, 2.7, .85)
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
		m.ivy(0, .6, 3)
	})
	m.quoins(s.width, s.depth, s.top-.1)
	m.at(0, 0, s.top, func(m *model) {
		slates.spire(m, 1.08, 1.9)
		m.ball(v(0, 0, 2.03), .08, brass)
		m.rod(.018, iron, v(0, 0, 1.9), v(0, 0, 2.5))
		m.at(0, 0, 2.35, func(m *model) {
			m.shape(studio.Prism(.016, -.26, .1, -.1, .03, .14, .03, .14, .08, .28, 0, .14, -.08, .14, -.03, -.1, -.03, -.26, -.1), gilt)
		})
	})
}

var hay = []hue{studio.Hex(0xbca464), studio.Hex(0xb0985a), studio.Hex(0xc8b274), studio.Hex(0xa49058)}
