package beast

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

// The bones of the hen.
const (
	breast = iota
	henNeck
	leftShank
	rightShank
	leftWing
	rightWing
)

// feathers overlap in scallops with pale edges.
func feathers(c render3d.Color) render3d.Material {
	return func(p, _ render3d.Vec) render3d.Surface {
		_, border, id := render3d.Cells(p.Mul(v(30, 18, 30)))
		return render3d.Surface{Albedo: c.Scale(0.7 + 0.5*id + 0.5*render3d.Smoothstep(0.15, 0, border)), Gloss: 0.2}
	}
}

func hen() *creature {
	c := &creature{stride: 380, bones: render3d.Skeleton{
		breast:     {Parent: -1, From: v(0, 0, 0.23), To: v(0, -0.12, 0.26)},
		henNeck:    {Parent: breast, From: v(0, 0.08, 0.27), To: v(0, 0.15, 0.44)},
		leftShank:  {Parent: -1, From: v(-0.045, 0, 0.16), To: v(-0.045, 0, 0)},
		rightShank: {Parent: -1, From: v(0.045, 0, 0.16), To: v(0.045, 0, 0)},
		leftWing:   {Parent: breast, From: v(-0.09, 0.03, 0.31), To: v(-0.11, -0.1, 0.22)},
		rightWing:  {Parent: breast, From: v(0.09, 0.03, 0.31), To: v(0.11, -0.1, 0.22)},
	}}
	russet, horn, red := render3d.Hex(0xb06a30), render3d.Plain(render3d.Hex(0xdcb450)), render3d.Plain(render3d.Hex(0xd0301f))
	plumage := feathers(russet).
		Stain(render3d.Hex(0xe2b068), func(p, _ render3d.Vec) float64 {
			return 0.8 * render3d.Smoothstep(0.3, 0.38, p.Z) * render3d.Smoothstep(0, 0.06, p.Y)
		}).
		Stain(render3d.Hex(0x25302c), func(p, _ render3d.Vec) float64 { return render3d.Smoothstep(-0.15, -0.2, p.Y) })
	c.add(0.06, []int{breast, henNeck}, render3d.Blend(0.04,
		render3d.Ellipsoid(v(0, 0, 0.24), v(0.105, 0.15, 0.11)),
		render3d.Capsule(v(0, 0.08, 0.28), v(0, 0.15, 0.44), 0.07, 0.042),
		render3d.Capsule(v(0, -0.1, 0.27), v(0, -0.22, 0.4), 0.075, 0.05).Transform(render3d.Stretch(v(0.55, 1, 1))),
	).Of(plumage))
	c.add(0, []int{henNeck},
		render3d.Capsule(v(0, 0.18, 0.44), v(0, 0.235, 0.425), 0.02, 0.006).Of(horn),
		render3d.Union(render3d.Ellipsoid(v(0, 0.155, 0.495), v(0.014, 0.042, 0.03)), render3d.Ellipsoid(v(0, 0.19, 0.39), v(0.016, 0.016, 0.028))).Of(red),
		eyes(v(0.035, 0.17, 0.45), 0.011).Of(eyeMaterial))
	for i, side := range sides {
		foot := v(0.045*side, 0, 0.012)
		shank := []render3d.Shape{render3d.Capsule(foot.Add(v(0, 0, 0.15)), foot, 0.014, 0.012)}
		for _, toe := range []float64{-0.03, 0, 0.03} {
			shank = append(shank, render3d.Capsule(foot, foot.Add(v(toe, 0.05, 0)), 0.01, 0.007))
		}
		c.add(0, []int{leftShank + i}, render3d.Union(shank...).Of(horn))
		c.add(0, []int{leftWing + i}, render3d.Ellipsoid(v(0.1*side, -0.03, 0.25), v(0.028, 0.115, 0.07)).Of(feathers(russet.Scale(0.6))))
	}

	flap := func(j joints, degrees float64) joints {
		j[leftWing], j[rightWing] = render3d.Joint{Turn: v(0, degrees, 0)}, render3d.Joint{Turn: v(0, -degrees, 0)}
		return j
	}
	peck := func() joints { return joints{breast: pitch(-38), henNeck: pitch(-62)} }
	c.stand = keyed(joints{henNeck: {Turn: v(0, 0, 35)}}, joints{breast: pitch(-15), henNeck: pitch(-25)}, peck(), joints{})
	c.walk = func(t float64) joints {
		step := func(phase float64) render3d.Joint {
			return render3d.Joint{Turn: v(34*wave(phase), 0, 0), Shift: v(0, 0, 0.03*max(wave(phase+0.25), 0))}
		}
		return joints{breast: {Turn: v(-6, 5*wave(t), 0)}, henNeck: pitch(-8 + 14*wave(2*t)), leftShank: step(t), rightShank: step(t + 0.5)}
	}
	c.attack = keyed(flap(joints{breast: pitch(18), henNeck: pitch(15)}, 110), flap(peck(), 50), joints{})
	c.hurt = keyed(flap(joints{breast: pitch(22), henNeck: pitch(20)}, 120), flap(joints{}, 50))
	kicked := render3d.Joint{Turn: v(0, 85, 0), Shift: v(-0.07, 0, -0.06)}
	c.die = keyed(flap(joints{breast: pitch(25)}, 120),
		flap(joints{breast: {Turn: v(0, 80, 0), Shift: v(0, 0, -0.13)}, henNeck: pitch(-35), leftShank: kicked, rightShank: kicked}, 15))
	return c
}
