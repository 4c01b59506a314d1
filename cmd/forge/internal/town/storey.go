package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// A storey is a box of walls about the z axis. Only its south and east faces are ever seen.
type storey struct{ width, depth, bottom, top float64 }

// south builds on the south face, as the plane y = 0.
func (s storey) south(m *model, build func(*model)) { m.at(0, s.depth/2, 0, build) }

// east builds on the east face, turned so that it is the plane y = 0.
func (s storey) east(m *model, build func(*model)) { m.turned(-90, v(s.width/2, 0, 0), build) }

// inside is a dark block that stops the light, and backs the doors and windows.
func (s storey) inside(m *model) {
	const sparse = .045
	solid := cuboid(v(-s.width/2+.06, -s.depth/2+.06, s.bottom), v(s.width/2-.2, s.depth/2-.2, s.top), 0)
	m.cloud = append(m.cloud, render3d.Sample(sparse, solid.Of(darkness))...)
}

// gable cuts a face of some width down to the slopes of a roof that rises from the storey's top.
func (s storey) gable(m *model, width, rise float64) {
	m.remove(func(p vec) bool { return p.Z > s.top+.02+rise*(1-math.Abs(p.X)*2/width) })
}

// roof runs east and west.
func (s storey) roof(m *model, r roofing, rise, eave float64) {
	m.at(0, 0, s.top, func(m *model) { r.roof(m, s.width, s.depth, rise, eave) })
}

// crossRoof runs north and south.
func (s storey) crossRoof(m *model, r roofing, rise, eave float64) {
	m.turned(90, v(0, 0, s.top), func(m *model) { r.roof(m, s.depth, s.width, rise, eave) })
}

// sag bends a building as age does: its ridge sags and no line stays quite straight.
func sag(m *model, halfWidth float64) {
	weathering(m)
	for i := range m.made() {
		p := &m.made()[i].Position
		sag := .09 * max(1-(p.X*p.X+p.Y*p.Y)/(halfWidth*halfWidth), 0)
		p.Z += (.055*render3d.Noise(p.Mul(v(.8, .8, .3))) - sag) * render3d.Smoothstep(0, 4, p.Z)
	}
}

// dormer is a gabled window whose front stands at the origin.
func dormer(m *model, r roofing, wash colour) {
	const rise = .5
	s := storey{.9, 1.3, 0, .75}
	m.at(0, -s.depth/2, 0, func(m *model) {
		s.south(m, func(m *model) {
			halfTimber(m, s.width, 0, s.top+rise, wash, " ")
			s.gable(m, s.width, rise)
			opening{z: .18, width: .56, height: .52}.window(m, .1)
		})
		s.east(m, func(m *model) { halfTimber(m, s.depth, 0, s.top, wash, "  ") })
		s.crossRoof(m, r, rise, .13)
	})
}

// lantern hangs below the origin.
func lantern(m *model) {
	m.box(v(-.065, -.065, -.32), v(.065, .065, -.13), render3d.Glowing(render3d.Hex(0xf0b050)))
	m.lathe(iron, .13, -.14, .03, -.04, .015, 0)
	m.box(v(-.085, -.085, -.35), v(.085, .085, -.31), iron)
	for _, x := range sides {
		for _, y := range sides {
			m.rod(.013, iron, v(x*.07, y*.07, -.33), v(x*.078, y*.078, -.13))
		}
	}
}

// bracket is an iron arm that reaches south from the origin.
func bracket(m *model, reach float64) {
	m.rod(.018, iron, vec{}, v(0, reach, 0), v(0, reach+.04, .06))
	m.rod(.014, iron, v(0, 0, -.3), v(0, reach*.2, -.12), v(0, reach*.55, 0))
}

// hangingSign swings from a bracket, with a gilt emblem on its east side.
func hangingSign(m *model, paint colour, emblem func(*model)) {
	bracket(m, .85)
	m.turned(-90, v(0, .52, -.36), func(m *model) {
		m.board(v(-.29, -.02, -.26), v(.29, .02, .26), render3d.Ochre)
		m.board(v(-.25, -.03, -.22), v(.25, .03, .22), paint)
		for _, side := range sides {
			m.rod(.012, iron, v(side*.2, 0, .25), v(side*.2, 0, .36))
		}
		m.at(0, .035, 0, emblem)
	})
}

var gilt material = func(_, _ vec) render3d.Surface {
	return render3d.Surface{Albedo: render3d.Gold, Glow: render3d.Gold.Scale(.2)}
}

func tankardEmblem(m *model) {
	m.box(v(-.13, 0, -.15), v(.06, .03, .08), gilt)
	m.rod(.018, gilt, v(.06, .01, .05), v(.16, .01, .03), v(.15, .01, -.08), v(.06, .01, -.1))
	m.lump(v(-.035, .015, .11), v(.12, .025, .05), render3d.Plain(render3d.White))
}

func keyEmblem(m *model) {
	m.in(render3d.RotateX(90).Then(render3d.Move(v(-.11, .01, 0))), func(m *model) { m.ring(0, .07, .02, gilt) })
	m.rod(.02, gilt, v(-.04, .01, 0), v(.18, .01, 0), v(.18, .01, -.09))
	m.rod(.02, gilt, v(.1, .01, 0), v(.1, .01, -.08))
}
