package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var foliage = []colour{render3d.Hex(0x4a6a2c), render3d.Hex(0x5c7a34), render3d.Hex(0x3a5828), render3d.Hex(0x6f863c)}

// addLeaf adds a pointed leaf of some size that faces roughly along n.
func addLeaf(m *model, p, n vec, size float64, c colour) {
	n = n.Add(m.Direction().Scale(.65)).Unit()
	across, along := n.Tangents()
	m.speck(p, n, size*.5, c)
	m.speck(p.Add(along.Scale(size*.5)), n, size*.3, c.Scale(1.15))
	m.speck(p.Add(across.Scale(size*.3)), n, size*.35, c)
}

// ivy climbs the plane y = 0 from the ground at x, and stays within reach to either side.
func ivy(m *model, x, reach, height float64) {
	for range int(4 + reach*9) {
		p, lean := v(x+m.Range(-.3, .3)*reach, .04, 0), m.Range(-1, 1)*reach/height
		for top := height * m.Range(.4, 1); p.Z < top; p.Z += .025 {
			p.X = render3d.Clamp(p.X+.025*(lean+1.3*render3d.Noise(v(lean*40, p.Z*3, 0))), x-reach, x+reach)
			m.speck(p, render3d.Y, .016, bark)
			bushy := .05 + .13*render3d.Smoothstep(top, top*.5, p.Z)
			at := p.Add(v(m.Range(-bushy, bushy), m.Range(.02, .02+bushy*.7), m.Range(0, .1)))
			addLeaf(m, at, v(0, .8, .6), m.Range(.055, .085), m.pick(foliage, .3))
		}
	}
}

// flowers is a dome of leaves dotted with flowers.
func flowers(m *model, centre vec, radius float64, petals colour) {
	for i := range int(2600 * radius * radius) {
		n := m.Direction()
		n.Z = math.Abs(n.Z)
		if i%5 == 0 {
			m.speck(centre.Add(n.Scale(radius+.03)), n.Add(render3d.Z).Unit(), .026, m.vary(petals, .3))
		} else {
			addLeaf(m, centre.Add(n.Scale(radius*m.Range(.6, 1))), n, .06, m.pick(foliage, .3))
		}
	}
}

// weeds grows tufts of grass along the foot of a wall in the plane y = 0.
func weeds(m *model, left, right float64) {
	for range int((right - left) * 3.5) {
		root, height := v(m.Range(left, right), m.Range(.04, .14), 0), m.Range(.12, .32)
		for range 12 {
			lean, c := v(m.Range(-.6, .6), m.Range(-.1, .5), 0), m.vary(render3d.Grass, .4)
			for t, end := 0.0, height*m.Range(.5, 1); t < end; t += .014 {
				m.speck(root.Add(lean.Scale(t*(.5+2*t))).Add(v(0, 0, t)), v(.2, .6, .77), .011, c)
			}
		}
	}
}

// weathering darkens and greens the foot of what has been built, and streaks it with rain.
func weathering(m *model) {
	m.stain(render3d.Hex(0x4c4a30), func(p, _ vec) float64 {
		if p.Z > 1.1 {
			return 0
		}
		return .6 * render3d.Smoothstep(.65, 0, p.Z+.45*render3d.Fractal(p.Scale(3), 3))
	})
	m.stain(render3d.Hex(0x3c362c), func(p, n vec) float64 {
		if math.Abs(n.Z) > .5 {
			return 0
		}
		return .4 * render3d.Smoothstep(.1, .8, render3d.Noise(p.Mul(v(7, 7, .7)))*.6+.5*render3d.Noise(p.Scale(.9)))
	})
}

// growMoss grows moss on whatever faces up.
func growMoss(m *model, amount float64) {
	m.stain(render3d.Moss, func(p, n vec) float64 {
		return amount * render3d.Smoothstep(.2, .5, render3d.Fractal(p.Scale(5), 3)+.3*n.Z-.1)
	})
}
