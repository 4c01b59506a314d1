package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

func mug(m *model) {
	m.vessel(banded(pewter, .04, .13, m.wood(warmOak, studio.Z)), .065, 0, .06, .17)
	m.lump(v(0, 0, .165), v(.056, .056, .025), studio.Plain(studio.Linen))
	m.rod(.014, pewter, v(.06, 0, .14), v(.12, 0, .13), v(.115, 0, .05), v(.06, 0, .04))
}

func dish(m *model) {
	m.shape(studio.Cylinder(.15, 0, .02, .005), pewter)
	m.ring(.025, .145, .016, studio.Metal(studio.Steel))
}

// plate holds a drumstick, cheese and greens.
func plate(m *model) {
	dish(m)
	m.shape(studio.Capsule(v(-.06, -.02, .06), v(.03, .02, .05), .052, .025), glazed(studio.Hex(0x94501f)))
	m.rod(.013, studio.Plain(studio.Ivory), v(.03, .02, .05), v(.12, .05, .05))
	m.box(v(.01, -.1, .02), v(.09, -.04, .07), studio.Plain(primrose))
	m.lump(v(-.03, .08, .035), v(.05, .035, .025), studio.Fur(studio.Leaf, studio.X))
}

func bottle(m *model) {
	glass := glazed(m.pick([]hue{studio.Hex(0x35603a), studio.Hex(0x6a3c1c), studio.Hex(0x34545c), studio.Hex(0x5c2028)}, .2))
	m.lathe(glass, .055, 0, .062, .04, .06, .15, .022, .21, .022, .28)
	m.ball(v(0, 0, .29), .02, studio.Plain(sapwood))
}

// lute lies on its back.
func lute(m *model) {
	m.turned(-25, v(-.15, .05, .11), func(m *model) {
		bowl := studio.Blend(.1, studio.Ellipsoid(vec{}, v(.2, .17, .11)), studio.Ellipsoid(v(.15, 0, 0), v(.15, .08, .06))).Cut(v(0, 0, .01), studio.Z)
		m.shape(bowl, studio.Wood(studio.Hex(0x7a3c20), studio.X).Where(func(p vec) bool { return p.Z > .004 }, studio.Wood(studio.Hex(0xd8a85c), studio.X)).
			Where(func(p vec) bool { return p.Z > 0 && math.Hypot(p.X-.05, p.Y) < .05 }, gloom))
		m.board(v(.18, -.028, -.02), v(.52, .028, .025), studio.Walnut)
		m.beam(v(.51, 0, .01), v(.6, 0, -.08), .04, .09, studio.Oak)
		m.board(v(-.12, -.06, 0), v(-.09, .06, .03), studio.Walnut)
		m.rod(.006, studio.Plain(studio.Ivory), v(-.1, 0, .032), v(.5, 0, .032))
	})
}
