package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var (
	vellum          = render3d.Hex(0xe4d2a4)
	wax             = glazed(render3d.Hex(0xb02420))
	gold   material = func(p, _ vec) render3d.Surface {
		return render3d.Surface{Albedo: render3d.Gold.Scale(1 + .15*render3d.Noise(p.Scale(40))), Gloss: .8, Metal: .4}
	}
)

func coin(m *model) {
	m.shape(render3d.Cylinder(.075, 0, .026, .008), gold.Stain(render3d.Hex(0x8a5a18), func(p, _ vec) float64 {
		return .7*render3d.Smoothstep(.012, .004, math.Abs(math.Hypot(p.X, p.Y)-.048)) + render3d.Smoothstep(.014, 0, p.Z)
	}))
}

func coins(m *model) {
	for _, pile := range []vec{v(-.06, -.08, 6), v(.1, -.05, 4), v(-.13, .08, 2), v(.03, .11, 1), v(.18, .12, 1)} {
		for i := range int(pile.Z) {
			m.at(pile.X+m.Range(-.01, .01), pile.Y, .03*float64(i), coin)
		}
	}
}

func pouch(m *model) {
	body := render3d.Blend(.07, render3d.Ellipsoid(v(0, 0, .12), v(.18, .17, .14)), render3d.Lathe(.08, .2, .04, .29, .1, .37))
	m.shape(body.Displace(.013, func(p vec) float64 { return math.Sin(math.Atan2(p.Y, p.X)*8) * p.Z * 2.7 }), render3d.Leather(render3d.Hex(0xa87444)))
	m.ring(.285, .06, .016, render3d.Cloth(render3d.Linen))
	m.rod(.012, render3d.Cloth(render3d.Linen), v(.11, .14, .17), v(.03, .07, .28), v(.02, .18, .16))
}

func bundle(m *model) {
	pack := cuboid(v(-.23, -.16, 0), v(.23, .16, .17), .07)
	m.shape(pack.Roughen(.01, 10), render3d.Cloth(render3d.Hex(0xb8a47c)))
	cord := render3d.Plain(render3d.Hide)
	m.shape(pack.Grow(.014).Intersect(render3d.Union(cuboid(v(-.016, -1, -1), v(.016, 1, 1), 0), cuboid(v(-1, -.016, -1), v(1, .016, 1), 0)), 0), cord)
	m.rod(.014, cord, v(-.07, .05, .19), v(0, 0, .2), v(.05, .06, .22))
}

func lockpick(m *model) {
	m.at(-.19, 0, 0, func(m *model) { m.ring(.02, .055, .014, brass) })
	m.rod(.014, steel, v(-.14, -.01, .02), v(.2, -.07, .02), v(.25, -.13, .02))
	m.rod(.014, steel, v(-.14, .02, .02), v(.13, .08, .02), v(.17, .06, .02), v(.2, .11, .02), v(.25, .09, .02))
}

// alongX lays what stands on the z axis along the x axis, at a height.
func alongX(z float64) render3d.Transform {
	return render3d.RotateY(90).Then(render3d.Move(v(0, 0, z)))
}

func scroll(m *model) {
	ink := func(p, _ vec) float64 {
		return render3d.Smoothstep(.2, .7, math.Sin(p.Y*115)) * render3d.Smoothstep(.15, .13, math.Abs(p.X)) * render3d.Smoothstep(.17, .15, p.Y) * (.7 + render3d.Noise(p.Scale(60)))
	}
	m.box(v(-.19, -.12, 0), v(.19, .2, .025), render3d.Plain(vellum).Stain(render3d.Walnut, ink))
	m.at(0, -.13, 0, func(m *model) {
		m.in(alongX(.055), func(m *model) { vessel(m, render3d.Plain(vellum), .045, -.2, .045, .2) })
	})
	m.lump(v(.1, .16, .025), v(.045, .045, .018), wax)
}

// closedBook is a closed book with its spine to the west.
func closedBook(m *model, cover colour, x, y, thick float64) {
	m.box(v(.02-x, .015-y, .02), v(x-.015, y-.015, thick-.02), render3d.Wood(vellum, v(1, 1, 0)))
	m.shape(cuboid(v(-x, -y, 0), v(x, y, thick), .015).Subtract(cuboid(v(.03-x, -1, .022), v(1, 1, thick-.022), 0), 0), render3d.Leather(cover))
}

func book(m *model) {
	closedBook(m, render3d.Hex(0x8c2830), .16, .2, .11)
	m.ring(.11, .07, .012, gold)
	m.ball(v(0, 0, .105), .028, translucent(render3d.Sapphire, .2))
	for _, side := range sides {
		m.box(v(.11, side*.15, .09), v(.165, side*.205, .118), gold)
	}
}

func ledger(m *model) {
	closedBook(m, render3d.Hex(0x38583c), .15, .23, .09)
	m.box(v(-.08, -.15, .08), v(.09, -.05, .098), render3d.Plain(vellum))
	m.box(v(-.155, .04, -.005), v(.155, .09, .1), render3d.Leather(render3d.Tan))
	m.box(v(0, .2, .01), v(.04, .31, .035), render3d.Cloth(poppy))
}

func firewood(m *model) {
	for _, at := range []vec{v(0, -.12, .06), v(.03, 0, .06), v(-.02, .12, .06), v(.02, -.06, .16), v(-.01, .06, .16)} {
		roundLog(m, at.Sub(v(.24, 0, 0)), at.Add(v(.24, 0, 0)), .063)
	}
	m.rod(.014, hemp, v(0, .19, .03), v(0, .18, .1), v(0, .09, .225), v(0, -.09, .225), v(0, -.18, .1))
}

func hotIngot(m *model) {
	m.shape(render3d.Prism(.08, -.22, 0, .22, 0, .18, .1, -.18, .1), func(p, _ vec) render3d.Surface {
		heat := render3d.Smoothstep(-.25, .15, p.X+.06*render3d.Noise(p.Scale(25))) * (.5 + 5*p.Z)
		return render3d.Surface{Albedo: render3d.Iron.Scale(1 - .6*heat), Glow: render3d.Ember.Mix(render3d.Flame, heat*3-2).Scale(heat * heat), Gloss: .5}
	})
}

func pelt(m *model) {
	flat := render3d.Stretch(v(1, 1, .45)).Then(render3d.Move(v(0, 0, .02)))
	hide := render3d.Blend(.06, render3d.Ellipsoid(vec{}, v(.14, .23, .1)), render3d.Capsule(v(0, -.2, 0), v(0, -.34, 0), .08, .03),
		render3d.Capsule(v(.08, -.12, 0), v(.24, -.19, 0), .06, .03), render3d.Capsule(v(.08, .12, 0), v(.23, .23, 0), .06, .03),
		render3d.Capsule(v(0, .22, 0), v(0, .36, 0), .025, .04)).Mirror()
	m.turned(-90, vec{}, func(m *model) {
		m.shape(hide.Transform(flat).Roughen(.006, 40), render3d.Fur(render3d.Hex(0xb0a898), render3d.Y).
			Stain(render3d.Hex(0x48443e), func(p, _ vec) float64 { return render3d.Smoothstep(.12, 0, math.Abs(p.X)) }))
	})
}

// faceted spins an outline, as render3d.Lathe does, into n flat sides.
func faceted(n int, outline ...float64) render3d.Shape {
	round, sector := render3d.Lathe(outline...), 2*math.Pi/float64(n)
	return render3d.Shape{Bounds: round.Bounds.Grow(.2 * round.Bounds.Max.X), Distance: func(p vec) float64 {
		return round.Distance(v(math.Hypot(p.X, p.Y)*math.Cos(render3d.Wrap(math.Atan2(p.Y, p.X), sector)-sector/2), 0, p.Z))
	}}
}

func gem(m *model) {
	m.shape(faceted(7, .005, 0, .14, .14, .08, .2), translucent(render3d.Hex(0xb01c48), .25))
}

// crystals is a cluster about one tall one.
func crystals(m *model, mat material, height float64) {
	spike := func(h float64) render3d.Shape { return faceted(5, .15*h, 0, .2*h, .7*h, .002, h) }
	m.shape(spike(height).Transform(render3d.RotateY(8)), mat)
	m.around(5, func(m *model) {
		m.shape(spike(height*m.Range(.45, .65)).Transform(render3d.RotateY(m.Range(30, 50))).At(v(.12*height, 0, 0)), mat)
	})
}

func heartstone(m *model) {
	crystals(m, func(p, n vec) render3d.Surface {
		red, facet := render3d.Hex(0xe01820), render3d.Smoothstep(-.7, .9, n.Y-n.X*.8+n.Z*.4)
		return render3d.Surface{Albedo: red.Scale(.4), Glow: red.Mix(render3d.Hex(0xff9868), facet*p.Z*2-.2).Scale(.15 + 1.1*facet*facet), Gloss: 1}
	}, .48)
}

func saltpetre(m *model) {
	m.scaled(.85, vec{}, powder(render3d.Hex(0xb8c4cc)))
	m.at(0, 0, .04, func(m *model) { crystals(m, translucent(render3d.Hex(0xdce8f0), .08), .3) })
}

// lumps is a few broken pieces of a mineral.
func lumps(mat material) func(*model) {
	return func(m *model) {
		for _, at := range []vec{v(-.12, -.04, .06), v(.1, -.08, .06), v(.03, .11, .05), v(-.01, -.02, .16), v(.19, .08, .03)} {
			size := v(.095, .07, .06).Scale(m.Range(.8, 1.15))
			m.shape(render3d.Box(vec{}, size, .015).Roughen(.014, 16).Transform(render3d.Rotate(m.Direction().Scale(70))).At(at), mat)
		}
	}
}

func powderKeg(m *model) {
	m.scaled(.56, vec{}, barrel)
	m.stain(poppy, func(p, _ vec) float64 { return render3d.Smoothstep(.085, .07, math.Abs(p.Z-.24)) })
	m.rod(.015, render3d.Cloth(render3d.Linen), v(0, 0, .45), v(.01, 0, .56), v(.08, -.03, .61), v(.15, -.05, .57))
}

func fingerRing(m *model) {
	m.in(render3d.RotateX(-50).Then(render3d.Move(v(0, 0, .09))), func(m *model) {
		m.ring(0, .09, .022, gold)
		m.lump(v(0, -.1, 0), v(.055, .025, .05), gold)
		m.ball(v(0, -.135, .005), .045, translucent(render3d.Hex(0x28a868), .3))
	})
}

func seal(m *model) {
	m.lump(v(.07, .08, .01), v(.15, .13, .025), wax)
	m.at(.09, .1, 0, func(m *model) { m.ring(.03, .06, .012, wax) })
	m.at(-.07, -.06, 0, func(m *model) {
		m.lathe(gold, .095, 0, .095, .06, .04, .09, .04, .13)
		m.shape(render3d.Capsule(v(0, 0, .13), v(0, 0, .28), .025, .065), glazed(render3d.Hex(0x6a3820)))
	})
}

func fishingRod(m *model) {
	m.shape(render3d.Tube(.022, .011, v(-.45, 0, .03), v(.1, -.02, .03), v(.45, .05, .03)), m.wood(sapwood, render3d.X))
	m.rod(.03, render3d.Leather(render3d.Hide), v(-.45, 0, .03), v(-.28, 0, .03))
	m.at(-.22, .05, 0, func(m *model) { m.lathe(brass, .05, 0, .05, .06) })
	m.rod(.007, render3d.Plain(render3d.Linen), v(.45, .05, .02), v(.33, .17, .01), v(.1, .22, .01), v(-.04, .24, .01))
	m.ball(v(.14, .21, .04), .045, glazed(poppy).Where(func(p vec) bool { return p.X < .13 }, glazed(render3d.Linen)))
}
