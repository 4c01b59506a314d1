package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// skirt hangs from the waist to hem, where it is flare wider than the hips, standing gap off the body.
func (b *bodyType) skirt(gap, hem, flare float64) shape {
	deep := 0.118*b.depth + gap
	return loft(
		ring{hem, b.hip + gap + flare, deep + flare*1.25, 0},
		ring{0.89, b.hip + gap + 0.008, deep + 0.004, -0.004},
		ring{waistZ + 0.01, b.waist + gap, 0.098*b.depth + gap, 0.005},
	)
}

// coat covers the trunk and falls to hem in folds of some depth.
func (b *bodyType) coat(gap, hem, flare, folds float64) shape {
	whole := union(between(b.trunk().Grow(gap), waistZ-0.02, 2), b.skirt(gap, hem, flare))
	draped := whole.Displace(folds, func(p vec) float64 {
		return pleats(p, 11) * (smoothstep(waistZ, hem+0.08, p.Z) + 0.3*smoothstep(1.3, waistZ, p.Z))
	})
	return between(draped, hem+0.004, 2)
}

// neckline opens s at the throat, down to a height in front.
func (b *bodyType) neckline(s shape, wide, bottom float64) shape {
	return s.Subtract(ellipsoid(v(0, 0.07*b.depth, 1.45), v(wide*b.depth, 0.13*b.depth, 1.45-bottom)), 0.005)
}

// open drops the surfels of a garment that lie on or in the body, so that skin shows at its openings.
func (b *bodyType) open(c cloud) cloud {
	flesh := union(b.trunk(), b.neck())
	return c.Filter(func(s *render3d.Surfel) bool { return flesh.Distance(s.Position) > 0.003 })
}

// sleeve is the left one, down to cuff.
func (b *bodyType) sleeve(gap, cuff float64) shape {
	return between(rumpled(b.arm().Grow(gap), 0.007), cuff, 2)
}

// bellSleeve widens toward the wrist.
func (b *bodyType) bellSleeve(wide float64) shape {
	bell := loft(ring{wristZ + 0.01, wide * 0.8, wide, -wide * 0.35}, ring{elbowZ + 0.08, 0.05 * b.arms, 0.055 * b.arms, 0})
	return blend(0.02, b.sleeve(0.015, wristZ+0.02), rumpled(bell.At(v(b.shoulder, 0, 0)), 0.006))
}

// creased darkens the troughs of a coat's folds, which are too small for the light alone to show.
func creased(m material) material {
	return shaded(m, func(p vec) float64 {
		return 1 - 0.45*smoothstep(0.1, -1, pleats(p, 11))*smoothstep(1.25, 0.8, p.Z)
	})
}

// placket puts trim down the front.
func placket(m, trim material, half, bottom float64) material {
	return m.Where(func(p vec) bool { return p.Y > 0 && math.Abs(p.X) < half && p.Z > bottom }, trim)
}

// laced crosses linen laces over m.
func laced(m material) material {
	return m.Where(func(p vec) bool { return stripe(p.Z+math.Abs(p.X), 0.05, 0.45) }, linenTrim)
}

func (r rigger) breeches(gap, bottom float64, m material) cloud {
	return merge(
		r.onTrunk(between(r.trunk().Grow(0.012), 0, 1.02).Of(m)),
		r.onLegs(between(rumpled(r.leg().Grow(gap), gap/2), bottom, 2).Of(m)),
	)
}

func trousers(r rigger) cloud { return r.breeches(0.016, ankleZ+0.01, wool) }

func shoes(r rigger) cloud {
	return r.onLegs(between(union(r.foot(), r.leg()).Grow(0.012), 0, 0.14).Of(banded(hide, blackHide, -1, 0.02)))
}

func boots(r rigger) cloud {
	boot := blend(0.02, r.foot().Grow(0.014), rumpled(r.leg().Grow(0.02), 0.005))
	return r.onLegs(
		between(boot, 0, 0.38).Of(banded(banded(hide, blackHide, -1, 0.022), blackHide, 0.13, 0.155)),
		between(r.leg().Grow(0.03), 0.345, 0.42).Of(tan),
	)
}

func shirt(r rigger) cloud {
	rolled := torus(v(r.shoulder, 0, elbowZ), 0.042*r.arms, 0.022)
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.018, 0.86, 0.008, 0.008), 0.055, 1.29).Of(creased(wool)))),
		r.onArms(r.sleeve(0.018, elbowZ).Of(wool), rolled.Of(linenTrim)),
	)
}

func tunic(r rigger) cloud {
	const hem = 0.64
	cloth := placket(banded(creased(wool), embroidered, hem+0.015, hem+0.07), laced(leatherTrim), 0.02, 1.2)
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.018, hem, 0.045, 0.014), 0.06, 1.35).Of(banded(cloth, leatherTrim, 1.405, 2)))),
		r.onArms(r.sleeve(0.015, wristZ+0.015).Of(banded(wool, leatherTrim, 0, wristZ+0.055))),
	)
}

// doublet is a gentleman's: buttoned, with slashed and puffed shoulders.
func doublet(r rigger) cloud {
	buttons := darkWool.Where(func(p vec) bool { return stripe(p.Z, 0.06, 0.5) }, brassTrim)
	puff := ellipsoid(v(r.shoulder+0.008, 0, 1.29), v(0.088, 0.092, 0.11))
	slashed := linenTrim.Where(func(p vec) bool { return stripe(bearing(p.Sub(v(r.shoulder, 0, 0))), 0.8, 0.6) }, wool)
	return merge(
		r.onSkirt(
			r.coat(0.02, 0.76, 0.05, 0.012).Of(placket(banded(quilted(wool, 18), darkWool, 0, 0.8), buttons, 0.02, 0)),
			torus(v(0, -0.005, 1.44), 0.066, 0.022).Of(linenTrim),
		),
		r.onArms(r.sleeve(0.013, wristZ+0.01).Of(banded(wool, linenTrim, 0, wristZ+0.05)), puff.Of(slashed)),
	)
}

func robe(r rigger) cloud {
	const hem = 0.09
	cloth := placket(banded(creased(wool), embroidered, hem+0.02, hem+0.09), darkWool, 0.028, 0)
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.02, hem, 0.06, 0.02), 0.055, 1.36).Of(cloth))),
		r.onArms(r.bellSleeve(0.095).Of(banded(wool, darkWool, 0, wristZ+0.06))),
	)
}

func dress(r rigger) cloud {
	const hem = 0.13
	cloth := banded(banded(creased(wool), linenTrim, hem+0.05, hem+0.09), darkWool, hem+0.115, hem+0.135)
	puff := sphere(v(r.shoulder+0.005, 0, 1.31), 0.072)
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.015, hem, 0.11, 0.024), 0.1, 1.29).Of(cloth))),
		r.onArms(blend(0.02, r.sleeve(0.014, 1.02), puff).Of(banded(wool, linenTrim, 0, 1.06))),
	)
}

// gown is a lady's, open in front over a brocade petticoat.
func gown(r rigger) cloud {
	const hem = 0.05
	gore := func(margin float64) func(vec) bool {
		return func(p vec) bool { return p.Y > 0 && math.Abs(p.X) < margin+0.13*math.Abs(waistZ-p.Z) }
	}
	brocade := shaded(goldThread, func(p vec) float64 { return 0.9 + 0.5*math.Sin(p.X*70)*math.Sin(p.Z*55) })
	cloth := banded(creased(render3d.Cloth(undyed.Scale(0.72))), embroidered, hem, hem+0.09).Where(gore(0.04), darkWool).Where(gore(0.015), brocade)
	return merge(
		r.open(r.onSkirt(r.neckline(r.coat(0.015, hem, 0.155, 0.026), 0.115, 1.28).Of(cloth))),
		r.onArms(r.bellSleeve(0.11).Of(banded(banded(wool, furTrim, 0, wristZ+0.06), embroidered, 1.18, 1.23))),
	)
}

// bodice is laced over a dress.
func bodice(r rigger) cloud {
	stays := within(r.trunk().Grow(0.024), func(p vec) float64 {
		return max(0.98-0.05*smoothstep(0.1, 0, math.Abs(p.X))-p.Z, min(p.Z-1.25, math.Abs(math.Abs(p.X)-0.105)-0.018))
	})
	return r.open(r.onTrunk(stays.Of(placket(quilted(wool, 14), laced(darkWool), 0.03, 0))))
}
