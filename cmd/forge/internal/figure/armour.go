package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// pauldron caps the left shoulder.
func (b *bodyType) pauldron(gap, bottom float64) shape {
	r := 0.064*b.arms + gap
	return between(ellipsoid(v(b.shoulder+0.008, 0, shoulderZ-0.025), v(r, r*1.06, 0.075+gap)), bottom, 2)
}

func gambeson(r rigger) cloud {
	buckled := leatherTrim.Where(func(p vec) bool { return stripe(p.Z, 0.12, 0.3) }, brassTrim)
	return merge(
		r.onSkirt(
			r.coat(0.028, 0.66, 0.03, 0.003).Of(placket(banded(quilted(wool, 20), leatherTrim, 0, 0.69), buckled, 0.02, 0)),
			torus(v(0, -0.008, 1.43), 0.07, 0.025).Of(wool),
		),
		r.onArms(r.sleeve(0.022, wristZ+0.02).Of(lamed(wool, 0.07))),
	)
}

func jerkin(r rigger) cloud {
	tabbed := tan.Where(func(p vec) bool { return p.Z < 0.95 && stripe(bearing(p), 0.52, 0.2) }, blackHide)
	leather := placket(tabbed.Where(func(p vec) bool { return p.Z > 1.05 }, studded(tan, steel.AsTrim())), blackHide, 0.014, 0)
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.03, 0.76, 0.025, 0.002), 0.07, 1.31).Of(banded(leather, hide, 0, 0.79)))),
		r.onArms(r.pauldron(0.026, 1.26).Of(lamed(hide, 0.06))),
	)
}

func mailShirt(r rigger) cloud {
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.03, 0.62, 0.04, 0.006), 0.06, 1.38).Of(banded(banded(mail, brass, 0, 0.65), hide, 1.41, 2)))),
		r.onArms(r.sleeve(0.025, 1.02).Of(banded(mail, hide, 0, 1.05))),
	)
}

func plate(r rigger) cloud {
	breast := blend(0.04, r.trunk().Grow(0.032), capsule(v(0, 0.095, 1.12), v(0, 0.105, 1.26), 0.05, 0.06))
	elbow := sphere(v(r.shoulder, -0.012, elbowZ), 0.068*r.arms)
	return merge(
		r.onSkirt(
			between(breast, 1.02, 2).Of(banded(steel, brass, 1.4, 1.425)),
			between(r.skirt(0.036, 0.74, 0.04), 0.745, 2).Of(banded(lamed(steel, 0.075), brass, 0, 0.77)),
			between(r.skirt(0.026, 0.64, 0.04), 0.645, 0.8).Of(mail),
			between(r.neck().Grow(0.026), 1.4, 1.47).Of(iron),
		),
		r.onArms(
			r.pauldron(0.045, 1.235).Of(banded(lamed(steel, 0.085), brass, 0, 1.258)),
			between(r.arm().Grow(0.02), wristZ+0.01, 1.3).Of(banded(steel, mail, elbowZ, 2)), elbow.Of(steel),
		),
	)
}

func greaves(r rigger) cloud {
	return r.onLegs(
		between(r.leg().Grow(0.022), ankleZ, 0.8).Of(banded(steel, iron, kneeZ-0.08, kneeZ+0.08)),
		between(r.foot().Grow(0.016), 0, 1).Of(iron),
		sphere(v(r.stance, 0.04, kneeZ), 0.058).Of(steel),
	)
}

func bracers(r rigger) cloud {
	return r.onArms(between(r.arm().Grow(0.024), wristZ, 1.02).Of(banded(banded(hide, iron, 0.87, 0.895), iron, 0.975, 1)))
}

func (r rigger) gloves(m material) cloud {
	cuff := loft(ring{wristZ - 0.01, 0.042, 0.044, 0}, ring{0.96, 0.066, 0.068, 0}).At(v(r.shoulder, 0, 0))
	return r.onArms(union(r.fist().Grow(0.01), cuff).Of(m))
}

func gloves(r rigger) cloud    { return r.gloves(hide) }
func gauntlets(r rigger) cloud { return r.gloves(lamed(steel, 0.06)) }

// tabard is the town's livery: red, with a gold chevron.
func tabard(r rigger) cloud {
	const hem = 0.56
	panels := within(r.coat(0.042, hem, 0.04, 0.008), func(p vec) float64 { return math.Abs(p.X) - 0.135 })
	arms := creased(red).Where(func(p vec) bool {
		return math.Abs(p.Z-1.25+math.Abs(p.X)*1.1) < 0.042 || p.Z < hem+0.04
	}, yellow)
	return r.outerFace(r.neckline(panels, 0.07, 1.37), r.coat(0.03, hem-0.1, 0.04, 0), arms)
}

// outerFace samples a panel that was cut from a solid, and keeps what lies outside lining.
func (r rigger) outerFace(panel, lining shape, m material) cloud {
	return r.onSkirt(panel.Of(m)).Filter(func(s *render3d.Surfel) bool { return lining.Distance(s.Position) > -0.004 })
}
