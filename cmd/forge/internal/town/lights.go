package town

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

var lightProps = []prop{
	{"torch", wallTorch, twoTurns | unshadowed}, {"standingtorch", standingTorch, 0}, {"candle", candle, unshadowed},
	{"candelabra", candelabra, 0}, {"brazier", brazier, 0}, {"campfire", campfire, 0},
}

// torchHead is pitch-soaked rag in an iron cup, alight.
func torchHead(m *model) {
	m.lathe(iron, .03, -.14, .075, -.02)
	m.lump(vec{}, v(.06, .06, .06), render3d.Fur(render3d.Soot, render3d.X))
	m.burn(v(.02, .02, 0), .1, .4)
}

// wallTorch hangs on the south face of a wall in its own cell.
func wallTorch(m *model) {
	m.box(v(-.05, .17, 1.15), v(.05, .22, 1.45), iron)
	m.rod(.016, iron, v(0, .2, 1.4), v(0, .34, 1.42))
	m.pole(v(0, .24, 1.12), v(0, .37, 1.55), .026, render3d.Oak)
	m.at(0, .38, 1.62, torchHead)
}

func standingTorch(m *model) {
	m.pole(vec{}, v(0, 0, 1.35), .035, render3d.Oak)
	m.around(5, func(m *model) {
		m.add(stone(&m.Rand, v(.04, -.06, 0), v(.19, .07, .11), m.pick(rubble.colors, .2), 1.3))
	})
	m.at(0, 0, 1.45, torchHead)
}

// litCandle is a lit candle of some height.
func litCandle(m *model, height float64) {
	m.shape(render3d.Cylinder(.028, 0, height, .008), render3d.Skin(render3d.Ivory))
	m.burn(v(0, 0, height), .036, .14)
}

func candle(m *model) {
	m.lathe(brass, .085, 0, .08, .02, .02, .04, .02, .08, .05, .1)
	m.at(0, 0, .1, func(m *model) { litCandle(m, .17) })
}

func candelabra(m *model) {
	m.rod(.02, iron, v(0, 0, .15), v(0, 0, 1.35))
	m.ball(v(0, 0, .7), .042, brass)
	m.around(3, func(m *model) {
		m.rod(.017, iron, v(0, 0, .25), v(.14, 0, .14), v(.22, 0, .01))
		m.rod(.014, iron, v(0, 0, 1), v(.16, 0, 1.03), v(.23, 0, 1.16))
		m.at(.23, 0, 1.16, func(m *model) {
			m.lathe(brass, .02, -.02, .055, .015)
			litCandle(m, m.Range(.12, .2))
		})
	})
	m.at(0, 0, 1.35, func(m *model) { litCandle(m, .18) })
}

func brazier(m *model) {
	m.around(3, func(m *model) { m.rod(.024, iron, v(.3, 0, 0), v(.24, 0, .08), v(.12, 0, .35), v(.2, 0, .6)) })
	m.ring(.33, .13, .018, iron)
	m.lathe(iron, .1, .52, .24, .6, .3, .72)
	m.ring(.73, .3, .025, brass)
	m.around(8, func(m *model) { m.rod(.015, iron, v(.29, 0, .72), v(.34, 0, .86)) })
	m.at(0, 0, .73, func(m *model) { coals(m, .25) })
	m.burn(v(0, 0, .76), .21, .58)
}

func campfire(m *model) {
	m.shape(render3d.Cylinder(.38, -.02, .015, .01), render3d.Stone(render3d.Hex(0x3c3834)))
	m.around(11, func(m *model) {
		m.add(stone(&m.Rand, v(.33, -.095, -.02), v(m.Range(.46, .52), .095, m.Range(.09, .15)), m.pick(rubble.colors, .2), 1.6))
	})
	logFire(m, .28)
}
