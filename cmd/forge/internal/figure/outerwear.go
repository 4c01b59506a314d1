package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// pinafore is an apron with a bib up to a height, and its ties.
func (r rigger) pinafore(hem, bib float64, m material) cloud {
	panel := within(r.coat(0.034, hem, 0.07, 0.008), func(p vec) float64 {
		x := math.Abs(p.X)
		front := max(-p.Y, x-r.hip*(0.56+0.4*smoothstep(1.08, 0.85, p.Z)), p.Z-bib)
		straps := max(math.Abs(x-r.hip*0.48)-0.015, bib-0.02-p.Z, 1.2-p.Z)
		return min(front, straps, math.Abs(p.Z-waistZ)-0.016)
	})
	return r.outerFace(panel, r.coat(0.024, hem-0.1, 0.07, 0), m)
}

func apron(r rigger) cloud {
	if r.bust > 0 {
		return r.pinafore(0.36, waistZ, creased(wool))
	}
	return r.pinafore(0.48, 1.27, creased(wool))
}

func smithApron(r rigger) cloud {
	scorched := hide.Stain(render3d.Soot, func(p, _ vec) float64 { return render3d.Noise(p.Scale(9)) })
	return r.pinafore(0.46, 1.3, scorched.Where(func(p vec) bool { return math.Abs(p.X) < 0.07 && math.Abs(p.Z-0.85) < 0.06 }, tan))
}

// girdle is a band round the waist, outside any coat.
func (b *bodyType) girdle(half float64) shape {
	wide, deep := b.waist+0.042, 0.098*b.depth+0.042
	return loft(ring{1.01 - half, wide + 0.006, deep + 0.004, 0.003}, ring{1.01 + half, wide - 0.003, deep - 0.002, 0.005})
}

// onWaist leaves out the flat ends of a girdle, which are inside the wearer.
func (r rigger) onWaist(pieces ...piece) cloud {
	inside := r.girdle(0.2)
	return r.onSkirt(pieces...).Filter(func(s *render3d.Surfel) bool { return inside.Distance(s.Position) > -0.014 })
}

func belt(r rigger) cloud {
	front := 0.098*r.depth + 0.05
	pouch := v(-r.waist*0.8-0.03, front*0.72, 0.93)
	return r.onWaist(
		r.girdle(0.026).Of(blackHide),
		box(v(0, front, 1.01), v(0.03, 0.012, 0.032), 0.008).Of(brassTrim),
		box(v(0.04, front+0.008, 0.94), v(0.015, 0.01, 0.07), 0.005).Of(blackHide),
		box(pouch, v(0.045, 0.036, 0.055), 0.028).Of(banded(tan, hide, 0.945, 2).AsTrim()),
	)
}

func sash(r rigger) cloud {
	knot := v(r.waist*0.6, 0.098*r.depth+0.04, 1)
	return r.onWaist(
		rumpled(r.girdle(0.036), 0.005).Of(wool), sphere(knot, 0.032).Of(wool),
		tube(0.018, 0.026, knot, knot.Add(v(0.02, 0.035, -0.14)), knot.Add(v(0.025, 0.06, -0.32))).Of(banded(wool, goldThread, 0, 0.73)),
	)
}

// cloak is the cape that hangs behind. A mantle or a hood goes with it over the shoulders.
func cloak(r rigger) cloud {
	const top, hem = 1.42, 0.27
	surface := func(across, down float64) vec {
		a := (across*2 - 1) * (1.5 - 0.3*smoothstep(0.05, 0.4, down))
		spread := math.Sqrt(smoothstep(-0.01, 0.14, down))
		fold := 1 + 0.11*smoothstep(0.05, 0.7, down)*math.Sin(a*12+1.5*math.Sin(a*5+down*2))
		wide, deep := (r.shoulder+0.05)*spread+0.08*down, (0.12*r.depth+0.03)*spread+0.12*down
		return v(math.Sin(a)*wide*fold, -0.02-math.Cos(a)*deep*fold, render3d.Lerp(top, hem+0.05*a*a, down))
	}
	cloth := wool.Where(func(p vec) bool {
		a := math.Atan2(p.X, -p.Y)
		return p.Z < hem+0.05*a*a+0.06
	}, darkWool)
	cape := render3d.Patch(r.step, cloth, surface).Filter(func(s *render3d.Surfel) bool { return s.Position.Z > r.floor })
	return bind(cape, func(p vec, w []float64) {
		w[capeBone] = smoothstep(1.36, 1, p.Z)
		w[chestBone] = 1 - w[capeBone]
	})
}

// yoke lies over the shoulders, and comes lower at the front and back.
func (b *bodyType) yoke(gap float64) shape {
	r := 0.064*b.arms + gap
	over := blend(0.05, b.trunk().Grow(gap), capsule(v(0, 0, 1.36), v(b.shoulder, 0, shoulderZ-0.02), r, r).Mirror())
	return within(between(over, 1.15, 2), func(p vec) float64 { return 1.2 + 0.085*smoothstep(0, b.shoulder, math.Abs(p.X)) - p.Z })
}

func (r rigger) capelet() piece {
	edged := wool.Where(func(p vec) bool { return p.Z < 1.228+0.085*smoothstep(0, r.shoulder, math.Abs(p.X)) }, darkWool)
	return r.yoke(0.034).Displace(0.006, func(p vec) float64 { return pleats(p, 13) }).Of(edged)
}

// mantle is a short cape with its hood thrown back.
func mantle(r rigger) cloud {
	cowl := blend(0.03, torus(v(0, -0.015, 1.425), 0.078, 0.03), ellipsoid(v(0, -0.13, 1.36), v(0.1, 0.055, 0.09)))
	return r.open(r.onTrunk(
		r.neckline(r.capelet().Shape, 0.05, 1.38).Of(r.capelet().Material), rumpled(cowl, 0.007).Of(wool),
		sphere(v(0, 0.1*r.depth+0.035, 1.36), 0.022).Of(brassTrim),
	))
}

func furMantle(r rigger) cloud {
	return r.open(r.onTrunk(r.neckline(r.yoke(0.048), 0.075, 1.25).Roughen(0.02, 22).Of(pelt)))
}

func quiver(r rigger) cloud {
	slung := render3d.RotateY(-24).Then(render3d.Move(v(0, -0.12*r.depth-0.075, 1.18)))
	pieces := []piece{lathe(0.04, -0.26, 0.055, 0.24).Transform(slung).Of(banded(tan, blackHide, 1.32, 1.37))}
	for i, fletching := range []material{linen, red, linen} {
		x := 0.032 * float64(i-1)
		pieces = append(pieces, capsule(v(x*0.6, 0, 0.24), v(x*1.3, 0.012*float64(i%2), 0.4), 0.008, 0.019).Transform(slung).Of(fletching))
	}
	return r.onTrunk(pieces...)
}

func pack(r rigger) cloud {
	back := -0.12*r.depth - 0.1
	strapped := func(m material) material {
		return m.Where(func(p vec) bool { return math.Abs(math.Abs(p.X)-0.075) < 0.014 }, blackHide)
	}
	return r.onTrunk(
		box(v(0, back, 1.15), v(0.14, 0.09, 0.17), 0.06).Roughen(0.008, 14).Of(strapped(banded(tan, hide, 1.19, 2))),
		capsule(v(-0.16, back, 1.38), v(0.16, back, 1.38), 0.062, 0.062).Of(strapped(render3d.Cloth(render3d.Moss))),
		sphere(v(0.17, back, 1.06), 0.05).Of(render3d.Metal(render3d.Copper)),
	)
}
