package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// These parts are too fine for a sprite, so only portraits have them.

var whiskery = render3d.Fur(paleHair.Scale(0.85), render3d.Z)

func curls(r rigger) cloud {
	scalp := r.scalp(0.016)
	random := render3d.Rand(3)
	locks := []shape{scalp}
	for range 170 {
		if at := random.Direction().Mul(v(0.106, 0.12, 0.118)).Add(v(0, -0.008, 0.024)); scalp.Distance(at) < 0.002 {
			locks = append(locks, sphere(at, random.Range(0.016, 0.026)))
		}
	}
	return r.onHead(union(locks...).Of(hairy))
}

// bowlCut is cropped level, just over the brows.
func bowlCut(r rigger) cloud {
	return r.onHead(combed(within(skull().Grow(0.02), func(p vec) float64 { return (0.035 + 0.2*p.Y + 0.012*locks(p, 14) - p.Z) * 0.6 }), 0.005))
}

// forelock sweeps across the brow.
func forelock(r rigger) cloud {
	return r.onHead(combed(tube(0.03, 0.009, v(0.03, 0.06, 0.112), v(-0.025, 0.092, 0.084), v(-0.07, 0.078, 0.04), v(-0.088, 0.06, -0.02)), 0.004))
}

// wisps stray from under a hood or a cap.
func wisps(r rigger) cloud {
	return r.onHead(combed(tube(0.02, 0.007, v(0.012, 0.078, 0.09), v(0.058, 0.072, 0.064), v(0.082, 0.052, 0.01), v(0.084, 0.05, -0.04)).Mirror(), 0.004))
}

// wildHair stands out on all sides.
func wildHair(r rigger) cloud {
	return r.onHead(blend(0.02, r.scalp(0.02), ellipsoid(v(0.085, -0.025, 0.035), v(0.05, 0.06, 0.065)).Mirror()).Roughen(0.014, 38).Of(whiskery))
}

// plaits hang in front of both shoulders.
func plaits(r rigger) cloud {
	var knots []shape
	for i := range 8 {
		k := float64(i)
		knots = append(knots, sphere(v(0.098+0.006*float64(i%2), 0.005+0.011*k, -0.02-0.028*k), 0.023-0.0008*k))
	}
	return r.onHead(combed(blend(0.006, r.scalp(0.014), union(knots...).Mirror()), 0.003))
}

func muttonChops(r rigger) cloud {
	return r.onHead(tube(0.012, 0.024, v(0.088, 0.02, 0.02), v(0.082, 0.03, -0.035), v(0.066, 0.046, -0.07)).Mirror().Roughen(0.005, 70).Of(whiskery))
}

func goatee(r rigger) cloud {
	return r.onHead(tube(0.02, 0.004, v(0, 0.082, -0.106), v(0, 0.096, -0.135), v(0, 0.116, -0.162)).Roughen(0.002, 80).Of(whiskery))
}

func forkedBeard(r rigger) cloud {
	return r.beard(tube(0.032, 0.012, v(0.028, 0.07, -0.115), v(0.042, 0.105, -0.16), v(0.056, 0.13, -0.21)).Mirror())
}

func walrusMoustache(r rigger) cloud {
	return r.onHead(tube(0.013, 0.008, v(0.008, 0.108, -0.057), v(0.032, 0.1, -0.066), v(0.046, 0.086, -0.108)).Mirror().Roughen(0.003, 90).Of(whiskery))
}

func curledMoustache(r rigger) cloud {
	return r.onHead(tube(0.009, 0.003, v(0.005, 0.108, -0.054), v(0.034, 0.104, -0.058), v(0.06, 0.098, -0.05), v(0.066, 0.098, -0.03)).Mirror().Of(whiskery))
}

// hoop faces forward.
func hoop(at vec, radius, thickness float64) shape {
	return torus(vec{}, radius, thickness).Transform(render3d.RotateX(90).Then(render3d.Move(at)))
}

func spectacles(r rigger) cloud {
	return r.onHead(union(hoop(v(0.034, 0.116, -0.006), 0.024, 0.003), capsule(v(0, 0.12, 0), v(0.01, 0.117, 0), 0.003, 0.003)).Mirror().Of(yellow))
}

func earrings(r rigger) cloud {
	return r.onHead(hoop(v(0.098, 0.012, -0.052), 0.015, 0.004).Mirror().Of(gold))
}

func pipe(r rigger) cloud {
	bowl := v(-0.07, 0.14, -0.092)
	return r.onHead(
		capsule(v(-0.016, 0.098, mouthZ), bowl, 0.004, 0.005).Of(blackHide),
		capsule(bowl, bowl.Add(v(0, 0, 0.022)), 0.012, 0.015).Of(hide),
		sphere(bowl.Add(v(0, 0, 0.031)), 0.009).Of(render3d.Glowing(render3d.Ember)),
	)
}

// stalk is an ear of wheat, held in the teeth.
func stalk(r rigger) cloud {
	ear := v(-0.085, 0.13, -0.05)
	return r.onHead(union(capsule(v(-0.014, 0.098, mouthZ), ear, 0.003, 0.003), capsule(ear, v(-0.125, 0.135, -0.058), 0.008, 0.004)).Of(yellow))
}

// chainOfOffice lies over a mantle.
func chainOfOffice(r rigger) cloud {
	var links []shape
	for a := -1.4; a < 1.5; a += 0.2 {
		links = append(links, sphere(v(0.13*math.Sin(a), 0.06+0.125*math.Cos(a), 1.45-0.085*math.Cos(a)), 0.014))
	}
	return r.onTrunk(union(links...).Of(gold))
}
