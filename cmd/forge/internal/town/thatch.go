package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

var oldStraw = []hue{studio.Hex(0xa89162), studio.Hex(0x9c8458), studio.Hex(0xb49e6e), studio.Hex(0x8e7a54)}

// thatch covers a shape with straws that lie downhill, in courses of some height.
func (m *model) thatch(shape studio.Shape, course float64, colors []hue) {
	layer := func(p vec) float64 {
		return wrap(p.Z/course+.3*studio.Noise(p.Scale(2.2))+.12*studio.Noise(p.Scale(13)), 1)
	}
	m.in(studio.Identity, func(m *model) {
		m.shape(shape, studio.Plain(colors[0].Scale(.45)))
		for _, root := range m.made() {
			if root.Normal.Z > -.5 && m.Float() < 520*m.step*m.step {
				high := layer(root.Position)
				tone := studio.Lerp(1.2, .5, high*high) * (1 + .3*studio.Noise(root.Position.Mul(v(9, 9, 2))))
				m.straw(root.Position.Add(root.Normal.Scale(.08*(1-high))), root.Normal, m.pick(colors, .25).Scale(tone))
			}
		}
	})
}

// straw lies downhill from p on a surface whose normal is n.
func (m *model) straw(p, n vec, c hue) {
	along := n.Scale(n.Z).Sub(studio.Z).Unit().Add(m.Direction().Scale(.16))
	normal, length := n.Add(m.Direction().Scale(.25)).Unit(), m.Range(.08, .18)
	for t := -length * .6; t < length*.4; t += .8 * m.step {
		m.speck(p.Add(along.Scale(t)), normal, .7*m.step, c)
	}
}

// hippedRoof is a soft solid with its eaves at z = 0 and its ridge along x.
func hippedRoof(halfWidth, halfDepth, rise, hip float64) studio.Shape {
	front, end := v(0, rise, halfDepth).Unit(), v(rise, 0, hip).Unit()
	return studio.Shape{
		Bounds: studio.Bounds{Min: v(-halfWidth, -halfDepth, -.1), Max: v(halfWidth, halfDepth, rise)}.Grow(.1),
		Distance: func(p vec) float64 {
			q := v(math.Abs(p.X)-halfWidth, math.Sqrt(p.Y*p.Y+.02)-halfDepth, p.Z)
			return -studio.SmoothMin(studio.SmoothMin(-q.Dot(front), -q.Dot(end), .3), p.Z, .16)
		},
	}
}
