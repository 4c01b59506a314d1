package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// wareProps are larger than life, so that they can be told apart on the ground.
var wareProps = []prop{
	{"coins", coins, 0}, {"pouch", pouch, 0}, {"bundle", bundle, 0}, {"lockpick", lockpick, 0}, {"scroll", scroll, 0},
	{"book", book, 0}, {"ledger", ledger, 0}, {"ring", fingerRing, 0}, {"seal", seal, 0}, {"gem", gem, 0}, {"heartstone", heartstone, 0},
	{"flour", powder(flour), 0}, {"empty_bucket", emptyBucket, 0}, {"raw_loaf", rawLoaf, 0}, {"loaf", bakedLoaf, 0},
	{"stew", stew, 0}, {"apple", apple, 0}, {"meat", meat, 0}, {"roast", roast, 0}, {"herb", herb, 0},
	{"fish", perch(render3d.Hex(0x78985c), render3d.Hex(0xd8dcc8), render3d.Hex(0x2c4030), render3d.Hex(0xd85830)), 0},
	{"grilled_fish", perch(render3d.Hex(0xa86428), render3d.Hex(0xd8a458), render3d.Hex(0x301808), render3d.Hex(0x603418)), 0},
	{"red_potion", potion(render3d.Hex(0xd02028)), 0}, {"blue_potion", potion(render3d.Hex(0x2860e0)), 0},
	{"firewood", firewood, 0}, {"ingot", hotIngot, 0}, {"pelt", pelt, 0}, {"rod", fishingRod, 0},
	{"charcoal", lumps(glazed(render3d.Hex(0x34323a))), 0}, {"sulphur", lumps(render3d.Stone(brimstoneYellow)), 0},
	{"saltpetre", saltpetre, 0}, {"powder_keg", powderKeg, 0},
	{"blade", droppedSword, 0}, {"axe", droppedAxe, 0}, {"staff", droppedStaff, 0}, {"bow", droppedBow, 0},
	{"shield", droppedShield, 0}, {"armour", droppedArmour, 0}, {"helm", droppedHelm, 0},
}

var (
	brimstoneYellow = render3d.Hex(0xe8d038)
	// burnished stays bright when it lies flat, where steel mirrors only the dim sky.
	burnished material = func(p, _ vec) render3d.Surface {
		return render3d.Surface{Albedo: render3d.Hex(0xc4cad2).Scale(1 + .2*render3d.Noise(p.Scale(16))), Gloss: .8, Metal: .45}
	}
)

// laidFlat lays an upright plate on the ground, with its top to the north.
func laidFlat(z float64) render3d.Transform {
	return render3d.RotateX(90).Then(render3d.Move(v(0, 0, z)))
}

func droppedSword(m *model) {
	m.shape(render3d.Prism(.014, -.2, -.045, .32, -.04, .45, 0, .32, .04, -.2, .045).Transform(laidFlat(.03)), burnished)
	m.rod(.024, gold, v(-.2, -.12, .03), v(-.2, .12, .03))
	m.rod(.026, render3d.Leather(render3d.Hide), v(-.2, 0, .03), v(-.36, 0, .03))
	m.ball(v(-.39, 0, .035), .04, gold)
}

func droppedAxe(m *model) {
	m.pole(v(-.36, -.06, .03), v(.34, -.06, .03), .026, render3d.Pine)
	m.shape(render3d.Prism(.022, .19, .12, .3, .12, .3, -.03, .38, -.15, .24, -.2, .09, -.15, .19, -.03).Transform(laidFlat(.04)), burnished)
}

func droppedStaff(m *model) {
	m.pole(v(-.52, 0, .03), v(.48, 0, .03), .026, render3d.Pine)
	m.rod(.033, render3d.Leather(render3d.Hide), v(-.02, 0, .03), v(.14, 0, .03))
	m.shape(render3d.Capsule(v(.42, 0, .04), v(.53, 0, .04), .03, .045), burnished)
}

func droppedBow(m *model) {
	var stave []vec
	spread(9, -1, 1, func(t float64) { stave = append(stave, v(.43*t, .1-.2*math.Cos(t*1.6), .03)) })
	m.rod(.023, m.wood(sapwood, render3d.X), stave...)
	m.rod(.032, render3d.Leather(render3d.Madder), v(-.05, -.1, .03), v(.05, -.1, .03))
	m.rod(.008, render3d.Plain(render3d.Linen), stave[0], stave[8])
}

func droppedShield(m *model) {
	m.lump(v(0, 0, .03), v(.27, .27, .05), render3d.Wood(render3d.Woad, render3d.Y).Where(func(p vec) bool { return p.X*p.Y > 0 }, render3d.Wood(render3d.Ivory, render3d.Y)))
	m.ring(.03, .27, .022, iron)
	m.ball(v(0, 0, .05), .075, burnished)
}

func droppedArmour(m *model) {
	cuirass := render3d.Blend(.06, render3d.Ellipsoid(v(0, 0, .25), v(.18, .14, .17)), render3d.Lathe(.17, 0, .12, .12).Transform(render3d.Stretch(v(1, .8, 1))))
	m.shape(cuirass, render3d.Banded(render3d.Banded(burnished, render3d.Leather(render3d.Hide), .09, .135), darkness, .395, 1))
	m.ring(.4, .075, .016, gold)
	for _, side := range sides {
		m.lump(v(side*.19, 0, .32), v(.085, .09, .07), steel)
	}
}

func droppedHelm(m *model) {
	m.lathe(burnished, .23, 0, .22, .02, .15, .06, .14, .15, .09, .23, .01, .27)
	m.ring(.07, .15, .016, gold)
}
