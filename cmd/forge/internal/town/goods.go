package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var goodsProps = []prop{
	{"barrel", barrel, 0}, {"barrels", barrels, 0}, {"crate", crate, 0}, {"crates", crates, 0},
	{"chest", func(m *model) { chest(m, 0) }, twoTurns}, {"openchest", func(m *model) { chest(m, 105) }, twoTurns},
	{"pot", pot, 0}, {"vase", vase, unshadowed}, {"flowerpot", flowerpot, 0}, {"key", key, unshadowed},
}

const barrelHeight = .86

func barrel(m *model) {
	bulge := func(z float64) float64 { return .26 + .075*math.Sin(z/barrelHeight*math.Pi) }
	staveVessel(m, barrelHeight, bulge, warmOak, .07, .25, .61, .79)
	roundBoards(m, .25, barrelHeight-.04, .04, warmOak)
	roundBoards(m, .25, .07, .04, warmOak)
}

// keg lies with its tap to the south, and its axis through the origin.
func keg(m *model) {
	m.in(render3d.Move(v(0, 0, -barrelHeight/2)).Then(render3d.RotateX(-90)), barrel)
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
	m.boards(v(-half, -half, 0), v(half, half, height-.04), render3d.Z, 4, render3d.Pine)
	m.boards(v(-half, -half, height-.04), v(half, half, height), render3d.Y, 4, render3d.Pine)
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
	seams := func(p, _ vec) float64 { return .8 * render3d.Smoothstep(.15, .05, render3d.Wrap(p.Z*8.3, 1)) }
	oak := render3d.Wood(render3d.Hex(0x74502f), render3d.X).Stain(render3d.Soot, seams)
	m.shape(cuboid(v(-x, -y, 0), v(x, y, z), .02).Subtract(cuboid(v(.04-x, .04-y, .1), v(x-.04, y-.04, 1), 0), 0), banded(oak))
	m.box(v(-.05, y, z-.14), v(.05, y+.025, z-.01), brass)
	m.in(render3d.RotateX(lidDegrees).About(v(0, -y, z)), func(m *model) {
		vault := render3d.Cylinder(y+.01, -x, x, .015).Transform(render3d.RotateY(90).Then(render3d.Stretch(v(1, 1, .7)))).Cut(vec{}, v(0, 0, -1))
		m.shape(vault.At(v(0, 0, z+.01)), banded(oak))
		m.box(v(-.03, y-.02, z), v(.03, y+.03, z+.08), brass)
	})
}

// glazed is shiny earthenware.
func glazed(c colour) material {
	return func(p, _ vec) render3d.Surface {
		return render3d.Surface{Albedo: c.Scale(1 + .25*render3d.Noise(p.Mul(v(9, 9, 40)))), Gloss: .6}
	}
}

// vessel is a hollow lathe, open at the top.
func vessel(m *model, mat material, outline ...float64) {
	mouth, top := outline[len(outline)-2], outline[len(outline)-1]
	m.shape(render3d.Lathe(outline...).Grow(.008).Subtract(render3d.Cylinder(mouth-.02, top*.35, top+1, 0), .01),
		mat.Stain(render3d.Soot, func(p, _ vec) float64 {
			if math.Hypot(p.X, p.Y) > mouth-.015 {
				return 0
			}
			return (top - p.Z) * 12
		}))
}

func pot(m *model) {
	vessel(m, render3d.Banded(render3d.Stone(render3d.Clay), glazed(render3d.Ivory), .33, .38), .12, 0, .2, .1, .25, .24, .24, .35, .18, .45, .12, .5, .15, .56)
}

func vase(m *model) {
	vessel(m, render3d.Banded(glazed(render3d.Woad), glazed(render3d.Ivory), .12, .17), .05, 0, .09, .08, .1, .15, .07, .22, .04, .28, .06, .34)
}

func flowerpot(m *model) {
	staveVessel(m, .3, func(z float64) float64 { return .22 + .15*z }, greyOak, .07, .23)
	m.lump(v(0, 0, .26), v(.24, .24, .06), render3d.Plain(render3d.Mud))
	flowers(m, v(0, 0, .32), .27, poppy)
}

func key(m *model) {
	m.at(-.1, 0, .02, func(m *model) {
		m.ring(0, .055, .018, gilt)
		m.rod(.017, gilt, v(.055, 0, 0), v(.27, 0, 0), v(.27, .08, 0))
		m.rod(.017, gilt, v(.2, 0, 0), v(.2, .07, 0))
	})
}

func sack(m *model) {
	body := render3d.Blend(.12, render3d.Box(v(0, 0, .2), v(.23, .19, .22), .15), render3d.Capsule(v(0, 0, .35), v(.02, 0, .52), .13, .04))
	creases := func(p vec) float64 {
		return math.Sin(math.Atan2(p.Y, p.X)*9+3*render3d.Noise(p.Scale(6))) * (.25 + p.Z)
	}
	cloth := render3d.Cloth(m.vary(render3d.Hex(0xb8a47c), .2))
	m.shape(render3d.Union(body, render3d.Lathe(.03, .53, .09, .64).At(v(.02, 0, 0))).Displace(.014, creases), cloth)
	m.at(.02, 0, 0, func(m *model) { m.ring(.54, .05, .015, render3d.Plain(render3d.Hide)) })
}

// basket is open wickerwork.
func basket(m *model, radius, height float64) {
	wicker := func(p, _ vec) render3d.Surface {
		weave := math.Sin(p.Z*95) * math.Sin(math.Atan2(p.Y, p.X)*radius*45)
		return render3d.Surface{Albedo: render3d.Straw.Scale(.65 + .45*weave)}
	}
	vessel(m, wicker, radius*.75, 0, radius, height)
	m.ring(height, radius, .02, hemp)
}

// heap piles round fruit in a disc about the origin.
func heap(m *model, radius, fruit float64, c colour) {
	n := int(1.3 * radius * radius / (fruit * fruit))
	for i := range n {
		out := math.Sqrt((float64(i) + .5) / float64(n))
		m.ball(polar(float64(i)*2.4, out*(radius-fruit*.6), radius*.4*(1-out*out)+m.Range(0, .02)), fruit, glazed(m.vary(c, .3)))
	}
}
