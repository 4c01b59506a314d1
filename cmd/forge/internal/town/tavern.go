package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

var tavernProps = []prop{
	{"bar", bar, twoTurns}, {"table", table, twoTurns}, {"laidtable", laidTable, twoTurns}, {"roundtable", roundTable, 0},
	{"bench", bench, twoTurns}, {"stool", stool, 0}, {"chair", chair, fourTurns}, {"kegs", kegs, twoTurns},
	{"shelves", shelves, twoTurns}, {"bed", bed, twoTurns}, {"hearth", hearth, twoTurns},
	{"mug", mug, unshadowed}, {"plate", plate, unshadowed}, {"bottle", bottle, unshadowed}, {"lute", lute, unshadowed},
	{"rug", rug, twoTurns | unshadowed}, {"roundrug", roundRug, unshadowed},
}

const tableHeight = .75

var (
	pewter   = studio.Metal(studio.Hex(0x9a9c9c))
	tableTop = studio.Hex(0x8c6c48)
)

func bar(m *model) {
	m.boards(v(-1.38, -.22, 0), v(1.38, .26, .93), studio.X, 14, studio.Oak)
	spread(4, -1.36, 1.36, func(x float64) { m.board(v(x-.06, -.24, 0), v(x+.06, .3, .93), tarredOak) })
	for _, z := range []float64{0, .8} {
		m.board(v(-1.4, -.24, z), v(1.4, .29, z+.12), tarredOak)
	}
	m.boards(v(-1.48, -.33, .92), v(1.48, .38, 1), studio.Y, 3, tableTop)
	m.rod(.02, brass, v(-1.36, .3, .2), v(-1.3, .4, .2), v(1.3, .4, .2), v(1.36, .3, .2))
	m.at(-1, .1, 1, mug)
	m.turned(100, v(.55, .15, 1), mug)
	m.at(1.15, -.12, 1, bottle)
	m.at(.98, -.15, 1, bottle)
}

// legs stands four splayed legs under a top at height z.
func (m *model) legs(x, y, z, thick float64, c hue) {
	for _, sx := range sides {
		for _, sy := range sides {
			m.beam(v(sx*(x+.04), sy*(y+.04), 0), v(sx*x, sy*y, z), thick, thick, c)
		}
	}
}

func table(m *model) {
	m.boards(v(-.92, -.42, tableHeight-.07), v(.92, .42, tableHeight), studio.Y, 4, tableTop)
	m.legs(.72, .27, tableHeight-.06, .1, studio.Oak)
	m.board(v(-.74, -.3, tableHeight-.17), v(.74, .3, tableHeight-.07), tarredOak)
	m.board(v(-.75, -.04, .18), v(.75, .04, .26), studio.Oak)
	for _, side := range sides {
		m.board(v(side*.71, -.3, .18), v(side*.79, .3, .26), studio.Oak)
	}
}

func laidTable(m *model) {
	table(m)
	m.at(0, 0, tableHeight, func(m *model) {
		m.at(-.58, .15, 0, plate)
		m.turned(150, v(.5, -.15, 0), plate)
		m.at(-.3, -.2, 0, mug)
		m.turned(70, v(.7, .22, 0), mug)
		m.turned(25, v(.15, .18, 0), loaf)
		m.at(.02, -.18, 0, bottle)
	})
}

func roundTable(m *model) {
	m.roundBoards(.47, tableHeight, .06, tableTop)
	m.ring(tableHeight-.035, .465, .032, m.wood(studio.Oak, studio.X))
	m.lathe(m.wood(studio.Oak, studio.Z), .1, .12, .06, .25, .1, .42, .055, .55, .12, .7)
	m.around(4, func(m *model) { m.beam(v(0, 0, .22), v(.34, 0, .02), .08, .07, studio.Oak) })
}

func bench(m *model) {
	m.boards(v(-.88, -.17, .37), v(.88, .17, .43), studio.Y, 2, warmOak)
	m.legs(.68, .09, .38, .07, studio.Oak)
}

func stool(m *model) {
	m.shape(studio.Cylinder(.19, .37, .44, .025), m.wood(tableTop, studio.X))
	m.around(3, func(m *model) { m.pole(v(.1, 0, .38), v(.2, 0, 0), .028, studio.Oak) })
	m.ring(.16, .15, .015, m.wood(studio.Oak, studio.X))
}

func chair(m *model) {
	m.boards(v(-.23, -.22, .39), v(.23, .24, .44), studio.X, 3, warmOak)
	m.legs(.17, .17, .4, .055, studio.Oak)
	for _, side := range sides {
		m.beam(v(side*.2, -.2, .4), v(side*.2, -.26, 1.02), .06, .055, studio.Oak)
		m.pole(v(side*.19, -.19, .17), v(side*.19, .19, .17), .018, studio.Oak)
	}
	spread(3, .6, .93, func(z float64) { m.board(v(-.2, -.2-z*.06, z-.04), v(.2, -.17-z*.06, z+.04), warmOak) })
}

func kegs(m *model) {
	for _, side := range sides {
		m.board(v(-.85, side*.2, .1), v(.85, side*.3, .2), tarredOak)
		m.board(v(side*.68, -.4, 0), v(side*.8, .4, .11), tarredOak)
		m.at(side*.36, -.04, .5, keg)
	}
	m.scaled(.85, v(0, -.04, 1), keg)
}

// dresser is open shelves against the north of two cells. It calls stock at the middle of each.
func (m *model) dresser(stock func(m *model, shelf int)) {
	m.at(0, -.27, 0, func(m *model) {
		m.boards(v(-.85, -.2, 0), v(.85, -.16, 1.7), studio.X, 8, studio.Oak)
		for _, side := range sides {
			m.board(v(side*.83, -.2, 0), v(side*.89, .1, 1.72), studio.Oak)
		}
		m.board(v(-.93, -.22, 1.7), v(.93, .02, 1.77), warmOak)
		for shelf, z := range []float64{.12, .62, 1.14} {
			m.board(v(-.86, -.18, z-.06), v(.86, .24-.04*float64(shelf), z), warmOak)
			m.at(0, .06, z, func(m *model) { stock(m, shelf) })
		}
	})
}

func shelves(m *model) {
	m.dresser(func(m *model, shelf int) {
		switch shelf {
		case 0:
			spread(4, -.6, .6, func(x float64) { m.scaled(m.Range(.5, .68), v(x, 0, 0), pot) })
		case 1:
			spread(3, -.62, -.02, func(x float64) { m.in(studio.RotateX(-75).Then(studio.Move(v(x, -.1, .16))), dish) })
			spread(3, .25, .68, func(x float64) { m.at(x, .04, 0, mug) })
		default:
			spread(8, -.7, .7, func(x float64) { m.scaled(m.Range(.85, 1.15), v(x, m.Range(-.04, .04), 0), bottle) })
		}
	})
}

func bed(m *model) {
	for _, end := range []vec{v(0, -.9, .95), v(0, .9, .58)} {
		m.boards(v(-.4, end.Y-.025, .2), v(.4, end.Y+.025, end.Z-.1), studio.X, 5, studio.Oak)
		m.board(v(-.42, end.Y-.04, end.Z-.14), v(.42, end.Y+.04, end.Z-.06), warmOak)
		for _, side := range sides {
			m.beam(v(side*.42, end.Y, 0), v(side*.42, end.Y, end.Z), .085, .085, tarredOak)
			m.ball(v(side*.42, end.Y, end.Z+.03), .05, m.wood(warmOak, studio.Z))
		}
	}
	m.board(v(-.44, -.9, .18), v(.44, .9, .3), studio.Oak)
	m.shape(cuboid(v(-.41, -.87, .28), v(.41, .87, .45), .07), studio.Cloth(studio.Linen))
	m.shape(cuboid(v(-.29, -.84, .43), v(.29, -.5, .57), .07).Roughen(.02, 6), studio.Cloth(limewash))
	quilt := studio.Cloth(studio.Madder.Scale(.8)).Stain(studio.Ochre, func(p, _ vec) float64 {
		return .5 * (studio.Smoothstep(.2, .12, wrap(p.X*4, 1)) + studio.Smoothstep(.2, .12, wrap(p.Y*4, 1))) * .6
	})
	m.shape(cuboid(v(-.47, -.38, .24), v(.47, .85, .5), .09).Roughen(.025, 4), quilt.Where(func(p vec) bool { return p.Y < -.22 }, studio.Cloth(studio.Linen)))
}

func hearth(m *model) {
	rubble.pier(m, v(-.95, -.48, 0), v(.95, .48, .09))
	rubble.lay(m, v(-.6, -.48, 0), v(.6, -.3, 1.15))
	for _, side := range sides {
		rubble.pier(m, v(side*.72-.16, -.48, .08), v(side*.72+.16, .12, 1.12))
	}
	m.stain(studio.Soot, func(p, _ vec) float64 {
		return .9 * studio.Smoothstep(.68, .35, math.Abs(p.X)) * studio.Smoothstep(.45, .1, p.Y)
	})
	m.board(v(-.96, -.48, 1.1), v(.96, .2, 1.26), studio.Oak)
	rubble.pier(m, v(-.74, -.48, 1.26), v(.74, -.02, 1.7))
	rubble.pier(m, v(-.52, -.48, 1.7), v(.52, -.1, wallHeight))
	m.at(0, .06, .09, func(m *model) { m.logFire(.29) })
	m.scaled(.9, v(-.62, .09, 1.26), vase)
	m.at(.62, .09, 1.26, mug)
	m.in(studio.RotateX(-78).Then(studio.Move(v(0, .02, 1.42))), dish)
}
