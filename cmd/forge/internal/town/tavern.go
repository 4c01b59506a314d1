package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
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
	pewter   = render3d.Metal(render3d.Hex(0x9a9c9c))
	tableTop = render3d.Hex(0x8c6c48)
)

func bar(m *model) {
	m.boards(v(-1.38, -.22, 0), v(1.38, .26, .93), render3d.X, 14, render3d.Oak)
	spread(4, -1.36, 1.36, func(x float64) { m.board(v(x-.06, -.24, 0), v(x+.06, .3, .93), tarredOak) })
	for _, z := range []float64{0, .8} {
		m.board(v(-1.4, -.24, z), v(1.4, .29, z+.12), tarredOak)
	}
	m.boards(v(-1.48, -.33, .92), v(1.48, .38, 1), render3d.Y, 3, tableTop)
	m.rod(.02, brass, v(-1.36, .3, .2), v(-1.3, .4, .2), v(1.3, .4, .2), v(1.36, .3, .2))
	m.at(-1, .1, 1, mug)
	m.turned(100, v(.55, .15, 1), mug)
	m.at(1.15, -.12, 1, bottle)
	m.at(.98, -.15, 1, bottle)
}

// fourLegs stands four splayed legs under a top at height z.
func fourLegs(m *model, x, y, z, thick float64, c colour) {
	for _, sx := range sides {
		for _, sy := range sides {
			m.beam(v(sx*(x+.04), sy*(y+.04), 0), v(sx*x, sy*y, z), thick, thick, c)
		}
	}
}

func table(m *model) {
	m.boards(v(-.92, -.42, tableHeight-.07), v(.92, .42, tableHeight), render3d.Y, 4, tableTop)
	fourLegs(m, .72, .27, tableHeight-.06, .1, render3d.Oak)
	m.board(v(-.74, -.3, tableHeight-.17), v(.74, .3, tableHeight-.07), tarredOak)
	m.board(v(-.75, -.04, .18), v(.75, .04, .26), render3d.Oak)
	for _, side := range sides {
		m.board(v(side*.71, -.3, .18), v(side*.79, .3, .26), render3d.Oak)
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
	roundBoards(m, .47, tableHeight, .06, tableTop)
	m.ring(tableHeight-.035, .465, .032, m.wood(render3d.Oak, render3d.X))
	m.lathe(m.wood(render3d.Oak, render3d.Z), .1, .12, .06, .25, .1, .42, .055, .55, .12, .7)
	m.around(4, func(m *model) { m.beam(v(0, 0, .22), v(.34, 0, .02), .08, .07, render3d.Oak) })
}

func bench(m *model) {
	m.boards(v(-.88, -.17, .37), v(.88, .17, .43), render3d.Y, 2, warmOak)
	fourLegs(m, .68, .09, .38, .07, render3d.Oak)
}

func stool(m *model) {
	m.shape(render3d.Cylinder(.19, .37, .44, .025), m.wood(tableTop, render3d.X))
	m.around(3, func(m *model) { m.pole(v(.1, 0, .38), v(.2, 0, 0), .028, render3d.Oak) })
	m.ring(.16, .15, .015, m.wood(render3d.Oak, render3d.X))
}

func chair(m *model) {
	m.boards(v(-.23, -.22, .39), v(.23, .24, .44), render3d.X, 3, warmOak)
	fourLegs(m, .17, .17, .4, .055, render3d.Oak)
	for _, side := range sides {
		m.beam(v(side*.2, -.2, .4), v(side*.2, -.26, 1.02), .06, .055, render3d.Oak)
		m.pole(v(side*.19, -.19, .17), v(side*.19, .19, .17), .018, render3d.Oak)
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
func dresser(m *model, stock func(m *model, shelf int)) {
	m.at(0, -.27, 0, func(m *model) {
		m.boards(v(-.85, -.2, 0), v(.85, -.16, 1.7), render3d.X, 8, render3d.Oak)
		for _, side := range sides {
			m.board(v(side*.83, -.2, 0), v(side*.89, .1, 1.72), render3d.Oak)
		}
		m.board(v(-.93, -.22, 1.7), v(.93, .02, 1.77), warmOak)
		for shelf, z := range []float64{.12, .62, 1.14} {
			m.board(v(-.86, -.18, z-.06), v(.86, .24-.04*float64(shelf), z), warmOak)
			m.at(0, .06, z, func(m *model) { stock(m, shelf) })
		}
	})
}

func shelves(m *model) {
	dresser(m, func(m *model, shelf int) {
		switch shelf {
		case 0:
			spread(4, -.6, .6, func(x float64) { m.scaled(m.Range(.5, .68), v(x, 0, 0), pot) })
		case 1:
			spread(3, -.62, -.02, func(x float64) { m.in(render3d.RotateX(-75).Then(render3d.Move(v(x, -.1, .16))), dish) })
			spread(3, .25, .68, func(x float64) { m.at(x, .04, 0, mug) })
		default:
			spread(8, -.7, .7, func(x float64) { m.scaled(m.Range(.85, 1.15), v(x, m.Range(-.04, .04), 0), bottle) })
		}
	})
}

func bed(m *model) {
	for _, end := range []vec{v(0, -.9, .95), v(0, .9, .58)} {
		m.boards(v(-.4, end.Y-.025, .2), v(.4, end.Y+.025, end.Z-.1), render3d.X, 5, render3d.Oak)
		m.board(v(-.42, end.Y-.04, end.Z-.14), v(.42, end.Y+.04, end.Z-.06), warmOak)
		for _, side := range sides {
			m.beam(v(side*.42, end.Y, 0), v(side*.42, end.Y, end.Z), .085, .085, tarredOak)
			m.ball(v(side*.42, end.Y, end.Z+.03), .05, m.wood(warmOak, render3d.Z))
		}
	}
	m.board(v(-.44, -.9, .18), v(.44, .9, .3), render3d.Oak)
	m.shape(cuboid(v(-.41, -.87, .28), v(.41, .87, .45), .07), render3d.Cloth(render3d.Linen))
	m.shape(cuboid(v(-.29, -.84, .43), v(.29, -.5, .57), .07).Roughen(.02, 6), render3d.Cloth(limewash))
	quilt := render3d.Cloth(render3d.Madder.Scale(.8)).Stain(render3d.Ochre, func(p, _ vec) float64 {
		return .5 * (render3d.Smoothstep(.2, .12, render3d.Wrap(p.X*4, 1)) + render3d.Smoothstep(.2, .12, render3d.Wrap(p.Y*4, 1))) * .6
	})
	m.shape(cuboid(v(-.47, -.38, .24), v(.47, .85, .5), .09).Roughen(.025, 4), quilt.Where(func(p vec) bool { return p.Y < -.22 }, render3d.Cloth(render3d.Linen)))
}

func hearth(m *model) {
	rubble.pier(m, v(-.95, -.48, 0), v(.95, .48, .09))
	rubble.lay(m, v(-.6, -.48, 0), v(.6, -.3, 1.15))
	for _, side := range sides {
		rubble.pier(m, v(side*.72-.16, -.48, .08), v(side*.72+.16, .12, 1.12))
	}
	m.stain(render3d.Soot, func(p, _ vec) float64 {
		return .9 * render3d.Smoothstep(.68, .35, math.Abs(p.X)) * render3d.Smoothstep(.45, .1, p.Y)
	})
	m.board(v(-.96, -.48, 1.1), v(.96, .2, 1.26), render3d.Oak)
	rubble.pier(m, v(-.74, -.48, 1.26), v(.74, -.02, 1.7))
	rubble.pier(m, v(-.52, -.48, 1.7), v(.52, -.1, wallHeight))
	m.at(0, .06, .09, func(m *model) { logFire(m, .29) })
	m.scaled(.9, v(-.62, .09, 1.26), vase)
	m.at(.62, .09, 1.26, mug)
	m.in(render3d.RotateX(-78).Then(render3d.Move(v(0, .02, 1.42))), dish)
}

func mug(m *model) {
	vessel(m, render3d.Banded(pewter, m.wood(warmOak, render3d.Z), .04, .13), .065, 0, .06, .17)
	m.lump(v(0, 0, .165), v(.056, .056, .025), render3d.Plain(render3d.Linen))
	m.rod(.014, pewter, v(.06, 0, .14), v(.12, 0, .13), v(.115, 0, .05), v(.06, 0, .04))
}

func dish(m *model) {
	m.shape(render3d.Cylinder(.15, 0, .02, .005), pewter)
	m.ring(.025, .145, .016, render3d.Metal(render3d.Steel))
}

// plate holds a drumstick, cheese and greens.
func plate(m *model) {
	dish(m)
	m.shape(render3d.Capsule(v(-.06, -.02, .06), v(.03, .02, .05), .052, .025), glazed(render3d.Hex(0x94501f)))
	m.rod(.013, render3d.Plain(render3d.Ivory), v(.03, .02, .05), v(.12, .05, .05))
	m.box(v(.01, -.1, .02), v(.09, -.04, .07), render3d.Plain(primrose))
	m.lump(v(-.03, .08, .035), v(.05, .035, .025), render3d.Fur(render3d.Leaf, render3d.X))
}

func bottle(m *model) {
	glass := glazed(m.pick([]colour{render3d.Hex(0x35603a), render3d.Hex(0x6a3c1c), render3d.Hex(0x34545c), render3d.Hex(0x5c2028)}, .2))
	m.lathe(glass, .055, 0, .062, .04, .06, .15, .022, .21, .022, .28)
	m.ball(v(0, 0, .29), .02, render3d.Plain(sapwood))
}

// lute lies on its back.
func lute(m *model) {
	m.turned(-25, v(-.15, .05, .11), func(m *model) {
		bowl := render3d.Blend(.1, render3d.Ellipsoid(vec{}, v(.2, .17, .11)), render3d.Ellipsoid(v(.15, 0, 0), v(.15, .08, .06))).Cut(v(0, 0, .01), render3d.Z)
		m.shape(bowl, render3d.Wood(render3d.Hex(0x7a3c20), render3d.X).Where(func(p vec) bool { return p.Z > .004 }, render3d.Wood(render3d.Hex(0xd8a85c), render3d.X)).
			Where(func(p vec) bool { return p.Z > 0 && math.Hypot(p.X-.05, p.Y) < .05 }, darkness))
		m.board(v(.18, -.028, -.02), v(.52, .028, .025), render3d.Walnut)
		m.beam(v(.51, 0, .01), v(.6, 0, -.08), .04, .09, render3d.Oak)
		m.board(v(-.12, -.06, 0), v(-.09, .06, .03), render3d.Walnut)
		m.rod(.006, render3d.Plain(render3d.Ivory), v(-.1, 0, .032), v(.5, 0, .032))
	})
}

// woven is wool dyed in a pattern, and worn in patches.
func woven(pattern func(x, y float64) colour) material {
	return func(p, _ vec) render3d.Surface {
		worn := pattern(p.X, p.Y).Mix(render3d.Sand.Scale(.6), .08+.3*render3d.Fractal(p.Scale(3), 3))
		return render3d.Surface{Albedo: worn.Scale(.85 + .25*render3d.Noise(p.Scale(45))), Height: .012 * render3d.Noise(p.Scale(4))}
	}
}

func rug(m *model) {
	const halfX, halfY = 1.3, .85
	red, navy := render3d.Hex(0x8a3028), render3d.Hex(0x2c3a58)
	lozenge := func(x, y, pitch float64) float64 {
		return math.Abs(render3d.Wrap(x/pitch, 1)-.5) + math.Abs(render3d.Wrap(y/pitch, 1)-.5)
	}
	m.box(v(-halfX, -halfY, -.01), v(halfX, halfY, .025), woven(func(x, y float64) colour {
		inset, medallion := min(halfX-math.Abs(x), halfY-math.Abs(y)), math.Abs(x)*.6+math.Abs(y)
		switch {
		case inset < .05:
			return red
		case inset < .09, inset > .26 && inset < .3, inset < .26 && lozenge(x, y, .225) < .22:
			return render3d.Ochre
		case inset < .3:
			return navy
		case medallion < .48:
			return []colour{render3d.Ivory, red, render3d.Ochre, navy, navy, render3d.Ivory}[int(medallion/.08)]
		case lozenge(x, y, .26) < .16:
			return render3d.Ochre
		}
		return red
	}))
	for _, side := range sides {
		spread(28, .02-halfY, halfY-.02, func(y float64) {
			m.rod(.011, render3d.Plain(render3d.Ivory), v(side*halfX, y, .01), v(side*(halfX+.1), y+m.Range(-.02, .02), .01))
		})
	}
}

func roundRug(m *model) {
	braids := []colour{render3d.Ochre, redPaint, render3d.Sand, greenPaint, greenPaint, render3d.Sand, redPaint, render3d.Ochre, bluePaint, render3d.Hide}
	m.shape(render3d.Cylinder(.88, -.01, .025, .01), woven(func(x, y float64) colour {
		r := math.Hypot(x, y) * 11
		return braids[int(r)].Scale(.85 + .25*math.Sin(math.Atan2(y, x)*math.Ceil(r)*5+r*6))
	}))
}
