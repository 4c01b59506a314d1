package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

var foliage = []hue{studio.Hex(0x4a6a2c), studio.Hex(0x5c7a34), studio.Hex(0x3a5828), studio.Hex(0x6f863c)}

// leaf is a pointed leaf of some size that faces roughly along n.
func (m *model) leaf(p, n vec, size float64, c hue) {
	n = n.Add(m.Direction().Scale(.65)).Unit()
	across, along := n.Tangents()
	m.speck(p, n, size*.5, c)
	m.speck(p.Add(along.Scale(size*.5)), n, size*.3, c.Scale(1.15))
	m.speck(p.Add(across.Scale(size*.3)), n, size*.35, c)
}

// ivy climbs the plane y = 0 from the ground at x, and stays within reach to either side.
func (m *model) ivy(x, reach, height float64) {
	for range int(4 + reach*9) {
		p, lean := v(x+m.Range(-.3, .3)*reach, .04, 0), m.Range(-1, 1)*reach/height
		for top := height * m.Range(.4, 1); p.Z < top; p.Z += .025 {
			p.X = studio.Clamp(p.X+.025*(lean+1.3*studio.Noise(v(lean*40, p.Z*3, 0))), x-reach, x+reach)
			m.speck(p, studio.Y, .016, bark)
			bushy := .05 + .13*studio.Smoothstep(top, top*.5, p.Z)
			at := p.Add(v(m.Range(-bushy, bushy), m.Range(.02, .02+bushy*.7), m.Range(0, .1)))
			m.leaf(at, v(0, .8, .6), m.Range(.055, .085), m.pick(foliage, .3))
		}
	}
}

// posy is a dome of leaves dotted with flowers.
func (m *model) posy(centre vec, radius float64, petals hue) {
	for i := range int(2600 * radius * radius) {
		n := m.Direction()
		n.Z = math.Abs(n.Z)
		if i%5 == 0 {
			m.speck(centre.Add(n.Scale(radius+.03)), n.Add(studio.Z).Unit(), .026, m.vary(petals, .3))
		} else {
			m.leaf(centre.Add(n.Scale(radius*m.Range(.6, 1))), n, .06, m.pick(foliage, .3))
		}
	}
}

// weeds grows tufts of grass along the foot of a wall in the plane y = 0.
func (m *model) weeds(left, right float64) {
	for range int((right - left) * 3.5) {
		root, height := v(m.Range(left, right), m.Range(.04, .14), 0), m.Range(.12, .32)
		for range 12 {
			lean, c := v(m.Range(-.6, .6), m.Range(-.1, .5), 0), m.vary(studio.Grass, .4)
			for t, end := 0.0, height*m.Range(.5, 1); t < end; t += .014 {
				m.speck(root.Add(lean.Scale(t*(.5+2*t))).Add(v(0, 0, t)), v(.2, .6, .77), .011, c)
			}
		}
	}
}

// weather darkens and greens the foot of what has been built, and streaks it with rain.
func (m *model) weather() {
	m.stain(studio.Hex(0x4c4a30), func(p, _ vec) float64 {
		if p.Z > 1.1 {
			return 0
		}
		return .6 * studio.Smoothstep(.65, 0, p.Z+.45*studio.Fractal(p.Scale(3), 3))
	})
	m.stain(studio.Hex(0x3c362c), func(p, n vec) float64 {
		if math.Abs(n.Z) > .5 {
			return 0
		}
		return .4 * studio.Smoothstep(.1, .8, studio.Noise(p.Mul(v(7, 7, .7)))*.6+.5*studio.Noise(p.Scale(.9)))
	})
}

// mossy grows moss on whatever faces up.
func (m *model) mossy(amount float64) {
	m.stain(studio.Moss, func(p, n vec) float64 {
		return amount * studio.Smoothstep(.2, .5, studio.Fractal(p.Scale(5), 3)+.3*n.Z-.1)
	})
}
