package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// Blades and shafts are stouter than life, or they would vanish between pixels.

// brightSteel is bright, so that a blade shows at any angle to the sun.
func brightSteel(p, n vec) render3d.Surface {
	f := steel(p, n)
	f.Albedo, f.Metal = f.Albedo.Scale(1.55), 0.6
	return f
}

func shaft(bottom, top, radius float64) shape {
	return capsule(v(0, 0, bottom), v(0, 0, top), radius, radius)
}

// blade is two-edged, with its edges along y.
func blade(bottom, top, half float64) shape {
	return loft(ring{bottom, 0.014, half, 0}, ring{top - 0.12, 0.012, half * 0.85, 0}, ring{top, 0.005, 0.005, 0})
}

// edgewise is a plate with its edge along y; its outline is pairs of y and z.
func edgewise(half float64, outline ...float64) shape {
	return render3d.Prism(half, outline...).Transform(render3d.RotateZ(90))
}

func (r rigger) hilted(length, half, guard float64) cloud {
	return r.held(bladeBone,
		blade(0.07, length, half).Of(brightSteel), shaft(-0.07, 0.07, 0.017).Of(blackHide),
		capsule(v(0, -guard, 0.075), v(0, guard, 0.075), 0.016, 0.016).Of(gold), sphere(v(0, 0, -0.09), 0.027).Of(gold),
	)
}

func sword(r rigger) cloud  { return r.hilted(0.8, 0.037, 0.095) }
func dagger(r rigger) cloud { return r.hilted(0.38, 0.028, 0.05) }

func axe(r rigger) cloud {
	head := edgewise(0.014, 0.05, 0.5, 0.05, 0.58, -0.05, 0.58, -0.17, 0.66, -0.2, 0.54, -0.16, 0.39, -0.06, 0.49)
	return r.held(bladeBone, shaft(-0.14, 0.62, 0.02).Of(banded(oak, blackHide, -0.08, 0.1)), head.Of(iron.Where(func(p vec) bool { return p.Y < -0.12 }, brightSteel)))
}

func mace(r rigger) cloud {
	head := ellipsoid(v(0, 0, 0.52), v(0.055, 0.055, 0.085)).Displace(0.018, func(p vec) float64 { return math.Cos(bearing(p) * 6) })
	return r.held(bladeBone, shaft(-0.1, 0.62, 0.018).Of(banded(iron, hide, -0.08, 0.12)), head.Of(steel))
}

func hammer(r rigger) cloud {
	return r.held(bladeBone, shaft(-0.08, 0.4, 0.019).Of(ash), box(v(0, 0, 0.36), v(0.042, 0.095, 0.044), 0.012).Of(iron))
}

func spear(r rigger) cloud {
	head := loft(ring{0.98, 0.014, 0.015, 0}, ring{1.06, 0.022, 0.045, 0}, ring{1.26, 0.005, 0.005, 0})
	return r.held(poleBone, shaft(-0.82, 1, 0.018).Of(oak), head.Of(brightSteel), shaft(0.9, 0.96, 0.028).Of(red))
}

func staff(r rigger) cloud {
	stem := tube(0.017, 0.025, v(0, 0, -0.82), v(0.012, 0, -0.3), v(0, 0, 0.1), v(-0.015, 0.01, 0.5), v(0, 0, 0.8))
	claws := tube(0.02, 0.008, v(0, 0, 0.8), v(0.062, 0, 0.87), v(0.058, 0, 0.95), v(0.02, 0, 1.02)).Mirror()
	crystal := func(_, n vec) render3d.Surface {
		return render3d.Surface{Albedo: render3d.Sapphire, Glow: render3d.Sapphire.Scale(0.7 + 0.5*n.Z), Gloss: 1}
	}
	return r.held(poleBone, union(stem, claws).Roughen(0.004, 25).Of(walnut), sphere(v(0, 0, 0.915), 0.046).Of(crystal), shaft(0.72, 0.76, 0.03).Of(gold))
}

// braceHeight is how far a bow's string lies behind its grip.
const braceHeight = 0.16

func bow(r rigger) cloud {
	const half = 0.58
	limb := func(up float64) shape {
		return tube(0.022, 0.011, v(0, 0, 0), v(0, -0.012, 0.18*up), v(0, -0.065, 0.37*up), v(0, -braceHeight, half*up), v(0, -0.14, 0.64*up))
	}
	cord := render3d.Patch(r.step/3, render3d.Plain(render3d.Linen), func(u, along float64) vec {
		return v(0.005*math.Cos(u*2*math.Pi), 0.005*math.Sin(u*2*math.Pi)-braceHeight, half*(2*along-1))
	})
	for i := range cord {
		cord[i].Radius *= 1.5
	}
	bind(cord, func(p vec, w []float64) {
		w[bowBone] = math.Abs(p.Z) / half
		w[nockBone] = 1 - w[bowBone]
	})
	return merge(cord,
		r.held(bowBone, union(limb(1), limb(-1)).Of(banded(render3d.Wood(render3d.Tan, render3d.Z), blackHide, -0.07, 0.07))),
		r.held(arrowBone, shaft(0, 0.78, 0.01).Of(banded(banded(ash, red, 0, 0.12), brightSteel, 0.7, 1))),
	)
}

// roundShield is of boards that take paint, in quarters.
func roundShield(r rigger) cloud {
	upright := render3d.RotateX(-90).Then(render3d.Move(v(0, 0.06, 0)))
	boards := shaded(render3d.Wood(undyed, render3d.Z), func(p vec) float64 {
		if p.X*p.Z > 0 {
			return 0.28
		}
		return 1
	})
	return r.held(shieldBone,
		lathe(0.25, 0, 0.25, 0.02, 0.12, 0.042).Transform(upright).Of(boards.Where(func(p vec) bool { return p.Y < 0.066 }, ash.AsTrim())),
		torus(v(0, 0, 0.012), 0.25, 0.017).Transform(upright).Of(iron.AsTrim()),
		sphere(v(0, 0.085, 0), 0.062).Cut(v(0, 0.08, 0), v(0, -1, 0)).Of(steel.AsTrim()),
	)
}

func kiteShield(r rigger) cloud {
	outline := render3d.Prism(1, -0.2, 0.24, 0, 0.27, 0.2, 0.24, 0.2, 0, 0.13, -0.22, 0, -0.38, -0.13, -0.22, -0.2, 0)
	face := func(p vec) float64 { return 0.1 - 1.1*p.X*p.X }
	board := shape{
		Bounds:   render3d.Bounds{Min: v(-0.22, 0, -0.4), Max: v(0.22, 0.14, 0.3)},
		Distance: func(p vec) float64 { return max(outline.Distance(p), math.Abs(p.Y-face(p))-0.015) },
	}
	arms := render3d.Leather(render3d.Madder).
		Where(func(p vec) bool { return math.Abs(p.Z-0.08+math.Abs(p.X)*1.1) < 0.06 }, yellow).
		Where(func(p vec) bool { return p.Y < face(p) }, oak).
		Where(func(p vec) bool { return outline.Distance(p) > -0.026 }, steel)
	return r.held(shieldBone, board.Of(arms))
}
