package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// tipped pushes a hat back on the head, so that its brim leaves the face in view from above.
func tipped(s shape) shape { return s.Transform(render3d.RotateX(15)) }

// crown is a cap that stands gap off the skull, down to a height at the brow.
func crown(gap, brow float64) shape { return skull().Grow(gap).Cut(v(0, 0.1, brow), v(0, 0.25, -1)) }

// browband uses trim along the lower edge of a crown.
func browband(m, trim material, top float64) material {
	return m.Where(func(p vec) bool { return p.Z < top+0.25*(p.Y-0.1) }, trim)
}

// hollow keeps the outside of headgear, dropping the faces that were cut through the head.
func (r rigger) hollow(pieces ...piece) cloud {
	head := blend(0.02, skull(), r.face.jawbone())
	return r.onHead(pieces...).Filter(func(s *render3d.Surfel) bool {
		return head.Distance(s.Position.Sub(v(0, 0.012, headZ)).Scale(1/headScale)) > 0.002
	})
}

func faceOpening(wide float64) shape { return ellipsoid(v(0, 0.125, -0.022), v(wide, 0.125, 0.108)) }

func hood(r rigger) cloud {
	cowl := blend(0.04, ellipsoid(v(0, -0.005, 0), v(0.124, 0.142, 0.162)), capsule(v(0, -0.08, 0.07), v(0, -0.19, -0.04), 0.06, 0.018))
	cowl = rumpled(cowl, 0.005).Subtract(faceOpening(0.088), 0.012)
	lined := wool.Where(func(p vec) bool { return faceOpening(0.088).Distance(p) < 0.008 }, darkWool)
	return merge(r.hollow(cowl.Of(lined)), r.open(r.onTrunk(r.capelet())))
}

func coif(r rigger) cloud {
	kerchief := blend(0.03, skull().Grow(0.026).Cut(v(0, 0.085, 0.075), v(0, 0.85, -1)), capsule(v(0, -0.11, -0.03), v(0, -0.14, -0.14), 0.055, 0.025))
	return r.hollow(rumpled(kerchief, 0.004).Of(wool))
}

func featheredCap(r rigger) cloud {
	beret := ellipsoid(v(0.025, -0.01, 0.112), v(0.135, 0.135, 0.05)).Transform(render3d.RotateY(10))
	plume := tube(0.022, 0.008, v(-0.1, 0.02, 0.1), v(-0.125, -0.05, 0.19), v(-0.12, -0.14, 0.22), v(-0.11, -0.21, 0.18))
	return r.hollow(crown(0.024, 0.07).Of(leatherTrim), tipped(beret).Of(wool), plume.Of(render3d.Fur(render3d.White.Scale(0.9), render3d.Y).AsTrim()))
}

func bakersCap(r rigger) cloud {
	puff := ellipsoid(v(0, -0.01, 0.165), v(0.13, 0.135, 0.07)).Displace(0.008, func(p vec) float64 { return pleats(p, 9) })
	return r.hollow(tipped(render3d.Cylinder(0.116, 0.055, 0.14, 0.01)).Of(wool), tipped(puff).Of(wool))
}

func strawHat(r rigger) cloud {
	plaited := shaded(render3d.Fur(render3d.Hex(0xcfb068), render3d.X), func(p vec) float64 { return 1 + 0.25*math.Sin(math.Hypot(p.X, p.Y)*140) })
	return r.hollow(
		tipped(lathe(0.205, 0.05, 0.208, 0.064, 0.112, 0.09, 0.098, 0.15, 0.05, 0.172)).Of(plaited),
		tipped(torus(v(0, 0, 0.1), 0.106, 0.013)).Of(hide),
	)
}

func wizardHat(r rigger) cloud {
	peak := tube(0.1, 0.01, v(0, 0, 0.1), v(0, -0.005, 0.2), v(0.005, -0.025, 0.29), v(0.03, -0.08, 0.35), v(0.06, -0.14, 0.33))
	brim := lathe(0.195, 0.055, 0.198, 0.07, 0.1, 0.095).Roughen(0.006, 9)
	return r.hollow(tipped(blend(0.02, between(rumpled(peak, 0.005), 0.07, 1), brim)).Of(wool), tipped(torus(v(0, 0, 0.112), 0.1, 0.018)).Of(goldThread))
}

func circlet(r rigger) cloud {
	band := torus(v(0, -0.004, 0.045), 0.106, 0.011).Transform(render3d.Stretch(v(1, 1.15, 1)))
	return r.hollow(tipped(band).Of(gold), sphere(v(0, 0.112, 0.082), 0.017).Of(render3d.Metal(render3d.Sapphire)))
}

func kettleHelm(r rigger) cloud {
	ridge := within(crown(0.04, 0.06), func(p vec) float64 { return math.Abs(p.X) - 0.01 })
	return r.hollow(
		crown(0.028, 0.07).Of(steel), ridge.Of(iron),
		tipped(lathe(0.172, 0.03, 0.175, 0.043, 0.115, 0.075).At(v(0, -0.008, 0))).Of(steel),
	)
}

func nasalHelm(r rigger) cloud {
	cone := blend(0.05, crown(0.026, 0.045), capsule(v(0, -0.01, 0.1), v(0, -0.015, 0.175), 0.05, 0.008))
	aventail := loft(ring{-0.16, 0.125, 0.125, -0.015}, ring{0.03, 0.114, 0.125, -0.01}).Subtract(faceOpening(0.085), 0.01)
	return r.hollow(cone.Of(browband(steel, brass, 0.072)), aventail.Of(mail), box(v(0, 0.125, 0.015), v(0.011, 0.008, 0.048), 0.005).Of(steel))
}

func greatHelm(r rigger) cloud {
	barrel := loft(ring{-0.14, 0.112, 0.135, 0.01}, ring{0.02, 0.122, 0.145, 0.008}, ring{0.09, 0.114, 0.13, 0}, ring{0.15, 0.07, 0.08, -0.005})
	visor := steel.Where(func(p vec) bool { return p.Y > 0 && (math.Abs(p.X) < 0.013 || math.Abs(p.Z-0.045) < 0.012) }, brass).
		Where(func(p vec) bool { return p.Y > 0.04 && math.Abs(p.Z-0.012) < 0.016 && math.Abs(p.X) > 0.012 }, shadowed)
	plume := tube(0.038, 0.018, v(0, 0, 0.18), v(0, -0.07, 0.225), v(0, -0.16, 0.19), v(0, -0.21, 0.06)).Roughen(0.008, 40)
	return r.hollow(barrel.Of(visor), plume.Of(render3d.Fur(render3d.Madder, render3d.Y)))
}

func hornedHelm(r rigger) cloud {
	horns := tube(0.032, 0.006, v(0.1, 0, 0.075), v(0.175, 0.01, 0.1), v(0.21, 0.035, 0.17), v(0.19, 0.06, 0.24)).Mirror()
	return r.hollow(crown(0.026, 0.055).Of(browband(iron, hide, 0.085)), horns.Of(ivory))
}
