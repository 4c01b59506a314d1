package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// woven is wool dyed in a pattern, and worn in patches.
func woven(pattern func(x, y float64) hue) material {
	return func(p, _ vec) studio.Finish {
		worn := pattern(p.X, p.Y).Mix(studio.Sand.Scale(.6), .08+.3*studio.Fractal(p.Scale(3), 3))
		return studio.Finish{Albedo: worn.Scale(.85 + .25*studio.Noise(p.Scale(45))), Height: .012 * studio.Noise(p.Scale(4))}
	}
}

func rug(m *model) {
	const halfX, halfY = 1.3, .85
	red, navy := studio.Hex(0x8a3028), studio.Hex(0x2c3a58)
	lozenge := func(x, y, pitch float64) float64 {
		return math.Abs(wrap(x/pitch, 1)-.5) + math.Abs(wrap(y/pitch, 1)-.5)
	}
	m.box(v(-halfX, -halfY, -.01), v(halfX, halfY, .025), woven(func(x, y float64) hue {
		inset, medallion := min(halfX-math.Abs(x), halfY-math.Abs(y)), math.Abs(x)*.6+math.Abs(y)
		switch {
		case inset < .05:
			return red
		case inset < .09, inset > .26 && inset < .3, inset < .26 && lozenge(x, y, .225) < .22:
			return studio.Ochre
		case inset < .3:
			return navy
		case medallion < .48:
			return []hue{studio.Ivory, red, studio.Ochre, navy, navy, studio.Ivory}[int(medallion/.08)]
		case lozenge(x, y, .26) < .16:
			return studio.Ochre
		}
		return red
	}))
	for _, side := range sides {
		spread(28, .02-halfY, halfY-.02, func(y float64) {
			m.rod(.011, studio.Plain(studio.Ivory), v(side*halfX, y, .01), v(side*(halfX+.1), y+m.Range(-.02, .02), .01))
		})
	}
}

func roundRug(m *model) {
	braids := []hue{studio.Ochre, redPaint, studio.Sand, greenPaint, greenPaint, studio.Sand, redPaint, studio.Ochre, bluePaint, studio.Hide}
	m.shape(studio.Cylinder(.88, -.01, .025, .01), woven(func(x, y float64) hue {
		r := math.Hypot(x, y) * 11
		return braids[int(r)].Scale(.85 + .25*math.Sin(math.Atan2(y, x)*math.Ceil(r)*5+r*6))
	}))
}
