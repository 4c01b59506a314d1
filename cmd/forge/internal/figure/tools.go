package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func pitchfork(r rigger) cloud {
	tines := union(tube(0.014, 0.009, v(0, 0, 0.72), v(0.085, 0, 0.8), v(0.09, 0.02, 1.06)).Mirror(), capsule(v(0, 0, 0.7), v(0, 0.02, 1.08), 0.014, 0.009))
	return r.held(poleBone, shaft(-0.82, 0.72, 0.018).Of(ash), tines.Of(iron))
}

func broom(r rigger) cloud {
	twigs := lathe(0.095, -0.84, 0.07, -0.62, 0.032, -0.48, 0.04, -0.43).Displace(0.008, func(p vec) float64 { return math.Sin(bearing(p) * 9) })
	return r.held(poleBone, shaft(-0.5, 0.5, 0.017).Of(oak), twigs.Of(banded(render3d.Fur(render3d.Straw, render3d.Z), hide, -0.52, -0.48)))
}

func tankard(r rigger) cloud {
	at := v(0.02, 0.085, 0)
	return r.held(cupBone,
		lathe(0.06, -0.07, 0.052, 0.08).At(at).Of(banded(banded(oak, steel, -0.055, -0.03), steel, 0.035, 0.06)),
		ellipsoid(at.Add(v(0, 0, 0.085)), v(0.056, 0.056, 0.028)).Roughen(0.006, 40).Of(paleWool),
		tube(0.011, 0.011, v(0.01, 0.04, 0.05), v(0, -0.01, 0.04), v(0, -0.01, -0.03), v(0.01, 0.04, -0.045)).Of(iron),
	)
}

func basket(r rigger) cloud {
	crust := render3d.Leather(render3d.Hex(0xc98d48))
	out := v(0.05, 0, 0)
	return r.held(hangingBone,
		lathe(0.09, -0.32, 0.135, -0.18).At(out).Of(wicker), torus(v(0.05, 0, -0.18), 0.132, 0.014).Of(oak),
		tube(0.012, 0.012, v(0.05, -0.13, -0.18), v(0.02, -0.09, -0.05), v(0, 0, 0), v(0.02, 0.09, -0.05), v(0.05, 0.13, -0.18)).Of(oak),
		capsule(v(0.09, -0.05, -0.17), v(0.1, 0.09, -0.13), 0.042, 0.038).Of(crust),
		union(sphere(v(0, 0.05, -0.165), 0.038), sphere(v(0, -0.04, -0.165), 0.038)).Of(render3d.Leather(render3d.Madder)),
	)
}

func lantern(r rigger) cloud {
	panes := render3d.Glowing(render3d.Flame.Scale(1.8)).Where(func(p vec) bool { return stripe(bearing(p), math.Pi/2, 0.25) }, blackHide)
	return r.held(hangingBone,
		lathe(0.058, -0.27, 0.064, -0.14).Of(panes), lathe(0.076, -0.145, 0.02, -0.08, 0.012, 0).Of(iron),
		render3d.Cylinder(0.07, -0.295, -0.268, 0.005).Of(iron),
	)
}
