package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// locks is a height field of strands that fall away from the parting.
func locks(p vec, fineness float64) float64 {
	q := v(p.X, p.Y-0.05, 0).Unit()
	return render3d.Noise(v(q.X*fineness, q.Y*fineness, p.Z*9))
}

func hairy(p, _ vec) render3d.Surface {
	strand := 0.55*locks(p, 6) + 0.45*locks(p, 19)
	return render3d.Surface{Albedo: paleHair.Scale(0.9 + 0.6*strand), Gloss: 0.35, Height: 0.003 * strand}
}

func combed(s shape, depth float64) piece {
	return s.Displace(depth, func(p vec) float64 { return locks(p, 6) }).Of(hairy)
}

// scalp is hair of some thickness inside the hairline.
func (r rigger) scalp(thickness float64) shape {
	return within(skull().Grow(thickness), func(p vec) float64 {
		a := math.Abs(bearing(p))
		line := 0.078 - 0.055*smoothstep(0.45, 1.15, a) - 0.1*smoothstep(1.6, 2.2, a) + 0.012*locks(p, 7)
		return (line - p.Z) * 0.6
	})
}

func shortHair(r rigger) cloud {
	forelock := ellipsoid(v(0.02, 0.062, 0.1), v(0.058, 0.045, 0.03))
	return r.onHead(combed(blend(0.015, r.scalp(0.014), forelock), 0.006))
}

// curtain is hair that falls behind the face to a height.
func curtain(bottom, wide float64) shape {
	fall := loft(ring{bottom - 0.03, wide * 0.85, 0.05, -0.095}, ring{-0.1, wide, 0.085, -0.05}, ring{0.03, 0.106, 0.11, -0.015})
	return within(fall, func(p vec) float64 { return max(p.Y-0.028, (bottom+0.025*locks(p, 7)-p.Z)*0.7) })
}

func shaggyHair(r rigger) cloud {
	return r.onHead(combed(blend(0.02, r.scalp(0.018), curtain(-0.12, 0.115)), 0.008))
}

func longHair(r rigger) cloud {
	tress := tube(0.026, 0.014, v(0.082, 0.025, 0.04), v(0.098, 0, -0.07), v(0.112, -0.015, -0.16)).Mirror()
	back := ellipsoid(v(0, -0.125, -0.22), v(0.095, 0.04, 0.17))
	return r.onHead(combed(blend(0.025, r.scalp(0.016), curtain(-0.2, 0.11), back, tress), 0.006))
}

func bunHair(r rigger) cloud {
	return r.onHead(combed(r.scalp(0.014), 0.004), combed(sphere(v(0, -0.122, 0.06), 0.054), 0.005))
}

func braidedHair(r rigger) cloud {
	plait := []shape{r.scalp(0.015)}
	for i := range 10 {
		k := float64(i)
		plait = append(plait, sphere(v(0.012*float64(i%2*2-1), -0.115-0.05*smoothstep(0, 5, k), -0.04-0.042*k), 0.036-0.0014*k))
	}
	return r.onHead(combed(blend(0.008, plait...), 0.003))
}

func topknot(r rigger) cloud {
	crest := within(r.scalp(0.016), func(p vec) float64 { return math.Abs(p.X) - 0.042 })
	tail := tube(0.034, 0.014, v(0, -0.03, 0.13), v(0, -0.07, 0.185), v(0, -0.14, 0.16), v(0, -0.18, 0.03))
	return r.onHead(combed(blend(0.015, crest, tail), 0.005))
}

// beardLine is negative where a beard grows.
func beardLine(p vec) float64 {
	return max((p.Z+0.052-0.05*smoothstep(0.04, 0.085, math.Abs(p.X)))*0.7, -p.Y)
}

func whiskers() shape {
	return tube(0.009, 0.006, v(0.004, 0.107, -0.053), v(0.026, 0.1, -0.059), v(0.038, 0.09, -0.08)).Mirror()
}

func (r rigger) beard(extra ...shape) cloud {
	growth := blend(0.025, append(extra, within(r.face.jawbone().Grow(0.012), beardLine))...)
	growth = growth.Subtract(ellipsoid(v(0, 0.11, mouthZ-0.002), v(0.024, 0.04, 0.011)), 0.006)
	return r.onHead(union(growth, whiskers()).Roughen(0.004, 60).Of(render3d.Fur(paleHair.Scale(0.85), render3d.Z)))
}

func shortBeard(r rigger) cloud { return r.beard() }

func longBeard(r rigger) cloud {
	return r.beard(tube(0.055, 0.018, v(0, 0.07, -0.12), v(0, 0.115, -0.19), v(0, 0.14, -0.29)))
}

func moustache(r rigger) cloud {
	return r.onHead(whiskers().Grow(0.004).Of(render3d.Fur(paleHair.Scale(0.8), render3d.Z)))
}
