package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

var goodsProps = []prop{
	{"barrel", barrel, 0}, {"barrels", barrels, 0}, {"crate", crate, 0}, {"crates", crates, 0},
	{"chest", func(m *model) { chest(m, 0) }, twoTurns}, {"openchest", func(m *model) { chest(m, 105) }, twoTurns},
	{"pot", pot, 0}, {"vase", vase, unshadowed}, {"flowerpot", flowerpot, 0}, {"key", key, unshadowed},
}

const barrelHeight = .86

func barrel(m *model) {
	bulge := func(z float64) float64 { return .26 + .075*math.Sin(z/barrelHeight*math.Pi) }
	m.cooper(barrelHeight, bulge, warmOak, .07, .25, .61, .79)
	m.roundBoards(.25, barrelHeight-.04, .04, warmOak)
	m.roundBoards(.25, .07, .04, warmOak)
}

// keg lies with its tap to the south, and its axis through the origin.
func keg(m *model) {
	m.in(studio.Move(v(0, 0, -barrelHeight/2)).Then(studio.RotateX(-90)), barrel)
	m.rod(.022, brass, v(0, .38, -.12), v(0, .52, -.12), v(0, .53, -.18))
	m.rod(.014, brass, v(0, .48, -.12), v(0, .48, -.04))
}

func barrels(m *model) {
	m.at(-.42, -.4, 0, barrel)
	m.scaled(1.1, v(.35, -.42, 0), barrel)
	m.turned(12, v(-.35, .42, .33), keg)
	m.scaled(.72, v(.45, .35, 0), barrel)
}

func crate(m *model) {
	const half, height, batten = .31, .62, .075
	m.boards(v(-half, -half, 0), v(half, half, height-.04), studio.Z, 4, studio.Pine)
	m.boards(v(-half, -half, height-.04), v(half, half, height), studio.Y, 4, studio.Pine)
	for quarter := range 4 {
		m.turned(90*float64(quarter), vec{}, func(m *model) {
			m.board(v(half-batten, half-batten, 0), v(half+.025, half+.025, height+.015), warmOak)
			m.board(v(-half, half-.04, height-batten), v(half, half+.025, height+.015), warmOak)
			m.board(v(-half, half, 0), v(half, half+.025, batten), warmOak)
			m.beam(v(.05-half, half, .05), v(half-.05, half, height-.05), batten, .045, warmOak)
		})
	}
}

func crates(m *model) {
	m.turned(4, v(-.4, -.4, 0), crate)
	m.turned(-7, v(.36, -.38, 0), crate)
	m.turned(17, v(-.1, -.4, .63), func(m *model) { m.scaled(.85, vec{}, crate) })
	m.turned(-14, v(-.35, .4, 0), func(m *model) { m.scaled(.8, vec{}, crate) })
	m.at(.4, .35, 0, sack)
}

func chest(m *model, lidDegrees float64) {
	const x, y, z = .38, .24, .36
	banded := func(wood material) material {
		return wood.Where(func(p vec) bool {
			return math.Abs(math.Abs(p.X)-.24) < .035 || math.Abs(p.X) > x-.025 && math.Abs(p.Y) > y-.05
		}, iron)
	}
	seams := func(p, _ vec) float64 { return .8 * studio.Smoothstep(.15, .05, wrap(p.Z*8.3, 1)) }
	oak := studio.Wood(studio.Hex(0x74502f), studio.X).Stain(studio.Soot, seams)
	m.shape(cuboid(v(-x, -y, 0), v(x, y, z), .02).Subtract(cuboid(v(.04-x, .04-y, .1), v(x-.04, y-.04, 1), 0), 0), banded(oak))
	m.box(v(-.05, y, z-.14), v(.05, y+.025, z-.01), brass)
	m.in(studio.RotateX(lidDegrees).About(v(0, -y, z)), func(m *model) {
		vault := studio.Cylinder(y+.01, -x, x, .015).Transform(studio.RotateY(90).Then(studio.Stretch(v(1, 1, .7)))).Cut(vec{}, v(0, 0, -1))
		m.shape(vault.At(v(0, 0, z+.01)), banded(oak))
		m.box(v(-.03, y-.02, z), v(.03, y+.03, z+.08), brass)
	})
	if lidDegrees > 0 {
		for range 120 {
			m.lump(v(m.Range(-.3, .3), m.Range(-.16, .16), z-m.Range(0, .07)), v(.04, .04, .016), gilt.Stain(studio.Copper, func(p, _ vec) float64 { return (z - p.Z) * 14 }))
		}
	}
}

// glazed is shiny earthenware.
func glazed(c hue) material {
	return func(p, _ vec) studio.Finish {
		return studio.Finish{Albedo: c.Scale(1 + .25*studio.Noise(p.Mul(v(9, 9, 40)))), Gloss: .6}
	}
}

// banded paints a ring on a vessel between two heights.
func banded(mat material, from, to float64, band material) material {
	return mat.Where(func(p vec) bool { return p.Z > from && p.Z < to }, band)
}

// vessel is a hollow lathe, open at the top.
func (m *model) vessel(mat material, outline ...float64) {
	mouth, top := outline[len(outline)-2], outline[len(outline)-1]
	m.shape(studio.Lathe(outline...).Grow(.008).Subtract(studio.Cylinder(mouth-.02, top*.35, top+1, 0), .01),
		mat.Stain(studio.Soot, func(p, _ vec) float64 {
			if math.Hypot(p.X, p.Y) > mouth-.015 {
				return 0
			}
			return (top - p.Z) * 12
		}))
}

func pot(m *model) {
	m.vessel(banded(studio.Stone(studio.Clay), .33, .38, glazed(studio.Ivory)), .12, 0, .2, .1, .25, .24, .24, .35, .18, .45, .12, .5, .15, .56)
}

func vase(m *model) {
	m.vessel(banded(glazed(studio.Woad), .12, .17, glazed(studio.Ivory)), .05, 0, .09, .08, .1, .15, .07, .22, .04, .28, .06, .34)
}

func flowerpot(m *model) {
	m.cooper(.3, func(z float64) float64 { return .22 + .15*z }, greyOak, .07, .23)
	m.lump(v(0, 0, .26), v(.24, .24, .06), studio.Plain(studio.Mud))
	m.posy(v(0, 0, .32), .27, poppy)
}

func key(m *model) {
	m.at(-.1, 0, .02, func(m *model) {
		m.ring(0, .055, .018, gilt)
		m.rod(.017, gilt, v(.055, 0, 0), v(.27, 0, 0), v(.27, .08, 0))
		m.rod(.017, gilt, v(.2, 0, 0), v(.2, .07, 0))
	})
}

func sack(m *model) {
	body := studio.Blend(.12, studio.Box(v(0, 0, .2), v(.23, .19, .22), .15), studio.Capsule(v(0, 0, .35), v(.02, 0, .52), .13, .04))
	creases := func(p vec) float64 { return math.Sin(math.Atan2(p.Y, p.X)*9+3*studio.Noise(p.Scale(6))) * (.25 + p.Z) }
	cloth := studio.Cloth(m.vary(studio.Hex(0xb8a47c), .2))
	m.shape(studio.Union(body, studio.Lathe(.03, .53, .09, .64).At(v(.02, 0, 0))).Displace(.014, creases), cloth)
	m.at(.02, 0, 0, func(m *model) { m.ring(.54, .05, .015, studio.Plain(studio.Hide)) })
}

// basket is open wickerwork.
func (m *model) basket(radius, height float64) {
	wicker := func(p, _ vec) studio.Finish {
		weave := math.Sin(p.Z*95) * math.Sin(math.Atan2(p.Y, p.X)*radius*45)
		return studio.Finish{Albedo: studio.Straw.Scale(.65 + .45*weave)}
	}
	m.vessel(wicker, radius*.75, 0, radius, height)
	m.ring(height, radius, .02, hemp)
}

// heap piles round fruit in a disc about the origin.
func (m *model) heap(radius, fruit float64, c hue) {
	n := int(1.3 * radius * radius / (fruit * fruit))
	for i := range n {
		out := math.Sqrt((float64(i) + .5) / float64(n))
		m.ball(polar(float64(i)*2.4, out*(radius-fruit*.6), radius*.4*(1-out*out)+m.Range(0, .02)), fruit, glazed(m.vary(c, .3)))
	}
}
