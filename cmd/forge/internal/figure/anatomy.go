package figure

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

// trunk is the body from the crotch to the shoulders, without its muscles' relief.
func (b *bodyType) trunk() shape {
	d := b.depth
	parts := []shape{
		loft(
			ring{0.82, b.hip * 0.75, 0.075 * d, 0}, ring{0.9, b.hip, 0.112 * d, -0.008}, ring{waistZ, b.waist, 0.098 * d, 0.005},
			ring{1.13, (b.waist + b.chest) / 2, 0.108 * d, 0.008}, ring{1.24, b.chest, 0.12 * d, 0.008},
			ring{1.32, b.chest, 0.1 * d, -0.004}, ring{1.37, b.chest * 0.8, 0.07 * d, -0.012},
		),
		capsule(v(0.02, -0.02, 1.395), v(b.shoulder-0.03, -0.005, shoulderZ), 0.05*d, 0.045).Mirror(),
	}
	if b.bust > 0 {
		parts = append(parts, sphere(v(0.06, 0.088, 1.235), b.bust).Mirror())
	}
	return blend(0.03, parts...)
}

func (b *bodyType) neck() shape {
	return capsule(v(0, -0.015, 1.38), v(0, 0, 1.52), 0.056*b.depth, 0.046*b.depth)
}

// arm is the left arm, down to the wrist.
func (b *bodyType) arm() shape {
	k := b.arms
	return blend(0.025,
		ellipsoid(v(0, 0, shoulderZ-0.02), v(0.06*k, 0.064*k, 0.062+0.015*k)),
		capsule(v(0, 0, 1.3), v(0, 0, elbowZ), 0.045*k, 0.038*k),
		ellipsoid(v(0, 0.006, 1.2), v(0.048*k, 0.056*k, 0.09)),
		capsule(v(0, 0, elbowZ-0.06), v(0, 0, wristZ), 0.047*k, 0.03*k),
	).At(v(b.shoulder, 0, 0))
}

// fist is the left hand.
func (b *bodyType) fist() shape {
	k := 0.3 + 0.7*b.arms
	return blend(0.015,
		box(v(0, 0.002, gripZ+0.005), v(0.033*k, 0.044*k, 0.052*k), 0.028*k),
		capsule(v(-0.015*k, 0.03*k, gripZ+0.035), v(-0.022*k, 0.052*k, gripZ), 0.017*k, 0.014*k),
	).At(v(b.shoulder, 0, 0))
}

// leg is the left leg, down to the ankle.
func (b *bodyType) leg() shape {
	k := b.legs
	return blend(0.03,
		capsule(v(0, 0, hipZ-0.03), v(0, 0.005, kneeZ+0.03), 0.084*k, 0.054*k),
		ellipsoid(v(0.004, 0.012, 0.7), v(0.075*k, 0.082*k, 0.15)),
		capsule(v(0, 0.008, kneeZ), v(0, 0, ankleZ), 0.05*k, 0.035*k),
		ellipsoid(v(0, -0.016, 0.35), v(0.056*k, 0.06*k, 0.11)),
	).At(v(b.stance, 0, 0))
}

// foot is the left foot.
func (b *bodyType) foot() shape {
	k := b.legs
	return blend(0.03,
		capsule(v(0, -0.015, 0.045), v(0, 0, ankleZ+0.02), 0.04*k, 0.035*k),
		ellipsoid(v(0.004, 0.075*k, 0.034), v(0.046*k, 0.09*k, 0.034)),
	).At(v(b.stance, 0, 0))
}

// body is everything but the head, in its linen.
func body(r rigger) cloud {
	skin, d := render3d.Skin(r.skin), r.depth
	muscles := []shape{r.trunk(), r.neck()}
	if r.bust == 0 {
		muscles = append(muscles, union(
			ellipsoid(v(r.chest*0.44, 0.085*d, 1.26), v(r.chest*0.46, 0.046*d, 0.062)),
			ellipsoid(v(0.034*d, 0.088*d, 1.14), v(0.036*d, 0.028*d, 0.036)),
			ellipsoid(v(0.032*d, 0.082*d, 1.07), v(0.034*d, 0.026*d, 0.034)),
			ellipsoid(v(r.chest*0.45, -0.075*d, 1.27), v(r.chest*0.42, 0.036*d, 0.085)),
		).Mirror())
	}
	trunk := banded(skin, linen, 0, 0.97)
	if r.bust > 0 {
		trunk = banded(trunk, linen, 1.16, 1.28)
	}
	return merge(
		r.onTrunk(blend(0.012, muscles...).Of(trunk)),
		r.onArms(blend(0.015, r.arm(), r.fist()).Of(skin)),
		r.onLegs(blend(0.015, r.leg(), r.foot()).Of(banded(skin, linen, 0.72, 1))),
	)
}
