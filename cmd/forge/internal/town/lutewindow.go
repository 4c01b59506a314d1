package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

func luteWindow(m *model) {
	const axis = 81
	rosewood, ivory := glazed(studio.Hex(0x70341c)), studio.Plain(studio.Linen)
	outline := studio.Blend(.5, studio.Sphere(px(82, axis, 0), .73), studio.Capsule(px(125, axis, 0), px(178, axis, 0), .36, .12))
	belly := studio.Wood(studio.Hex(0xf0cc88), studio.X).Stain(studio.Hex(0xf0cc88), func(_, _ vec) float64 { return .6 })
	m.pane(0, 0, 220, 160, 0, func(p, n vec) studio.Finish {
		x, y := pixelOf(p)
		dx, dy := x-84, math.Abs(y-axis)-40
		r, a, depth := math.Hypot(dx, dy), math.Atan2(dy, dx), -outline.Distance(p)
		switch {
		case r < 15 && math.Abs(r-9-4*math.Cos(a*6)) > 1.2 && math.Abs(r-9+4*math.Cos(a*6)) > 1.2 && r > 2.5:
			return gloom(p, n)
		case r > 17 && r < 20 && math.Sin(a*16) > -.3, math.Abs(depth-.07) < .007:
			return rosewood(p, n)
		}
		return belly.Stain(studio.Hex(0xb87030), func(_, _ vec) float64 { return .7 * studio.Smoothstep(.25, 0, depth) })(p, n)
	})
	m.remove(func(p vec) bool { return outline.Distance(p) > 0 })
	m.shape(studio.Shape{Bounds: cuboid(px(0, 0, -5), px(220, 160, 5), 0).Bounds, Distance: func(p vec) float64 {
		return math.Hypot(outline.Distance(v(p.X, 0, p.Z)), p.Y) - .035
	}}, rosewood)
	m.board(px(166, axis-20, -4), px(408, axis+20, 5), studio.Walnut)
	spread(9, 175, 399, func(x float64) { m.rod(.012, gold, px(x, axis-19, 5), px(x, axis+19, 5)) })
	m.shape(cuboid(px(142, axis-25, 0), px(149, axis+25, 6), .03), rosewood)
	m.box(px(404, axis-20, 0), px(409, axis+20, 7), ivory)
	m.in(studio.RotateY(14).About(px(406, axis, 0)), func(m *model) {
		m.shape(cuboid(px(404, axis-17, -6), px(456, axis+17, 3), .05), rosewood)
		m.box(px(414, axis-9, 2), px(449, axis+9, 3.5), gloom)
		spread(4, 417, 448, func(x float64) {
			m.rod(.016, ivory, px(x, axis-27, 2), px(x, axis+27, 2))
			for _, side := range sides {
				m.lump(px(x, axis+side*29, 2), v(.04, .025, .055), ivory)
			}
		})
	})
	// The strap rises to the middle of the top, where the interface hangs the title.
	m.patch(studio.Cloth(studio.Madder), func(u, w float64) vec {
		return px(studio.Lerp(120, 404, u), studio.Lerp(24, 66, u)-42*math.Sin(math.Pi*math.Pow(u, .95))+9*w, -6+2*math.Sin(u*20+w))
	})
	spread(4, -12, 12, func(y float64) { m.rod(.006, ivory, px(145, axis+y, 7), px(406, axis+y, 7.5)) })
}
