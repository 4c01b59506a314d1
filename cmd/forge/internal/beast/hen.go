package beast

import "github.com/sapper-engine/sapper/cmd/forge/internal/studio"

// The bones of the hen.
const (
	breast = iota
	henNeck
	leftShank
	rightShank
	leftWing
	rightWing
	henBones
)

// feathers overlap in scallops with pale edges.
func feathers(c studio.Color) studio.Material {
	return func(p, _ studio.Vec) studio.Finish {
		_, border, id := studio.Cells(p.Mul(v(30, 18, 30)))
		return studio.Finish{Albedo: c.Scale(0.7 + 0.5*id + 0.5*studio.Smoothstep(0.15, 0, border)), Gloss: 0.2}
	}
}

func hen() *creature {
	c := &creature{stride: 380, bones: studio.Skeleton{
		breast:     {Parent: -1, From: v(0, 0, 0.23), To: v(0, -0.12, 0.26)},
		henNeck:    {Parent: breast, From: v(0, 0.08, 0.27), To: v(0, 0.15, 0.44)},
		leftShank:  {Parent: -1, From: v(-0.045, 0, 0.16), To: v(-0.045, 0, 0)},
		rightShank: {Parent: -1, From: v(0.045, 0, 0.16), To: v(0.045, 0, 0)},
		leftWing:   {Parent: breast, From: v(-0.09, 0.03, 0.31), To: v(-0.11, -0.1, 0.22)},
		rightWing:  {Parent: breast, From: v(0.09, 0.03, 0.31), To: v(0.11, -0.1, 0.22)},
	}}
	russet, horn, red := studio.Hex(0xb06a30), studio.Plain(studio.Hex(0xdcb450)), studio.Plain(studio.Hex(0xd0301f))
	plumage := feathers(russet).
		Stain(studio.Hex(0xe2b068), func(p, _ studio.Vec) float64 {
			return 0.8 * studio.Smoothstep(0.3, 0.38, p.Z) * studio.Smoothstep(0, 0.06, p.Y)
		}).
		Stain(studio.Hex(0x25302c), func(p, _ studio.Vec) float64 { return studio.Smoothstep(-0.15, -0.2, p.Y) })
	c.add(0.06, []int{breast, henNeck}, studio.Blend(0.04,
		studio.Ellipsoid(v(0, 0, 0.24), v(0.105, 0.15, 0.11)),
		studio.Capsule(v(0, 0.08, 0.28), v(0, 0.15, 0.44), 0.07, 0.042),
		studio.Capsule(v(0, -0.1, 0.27), v(0, -0.22, 0.4), 0.075, 0.05).Transform(studio.Stretch(v(0.55, 1, 1))),
	).Of(plumage))
	c.add(0, []int{henNeck},
		studio.Capsule(v(0, 0.18, 0.44), v(0, 0.235, 0.425), 0.02, 0.006).Of(horn),
		studio.Union(studio.Ellipsoid(v(0, 0.155, 0.495), v(0.014, 0.042, 0.03)), studio.Ellipsoid(v(0, 0.19, 0.39), v(0.016, 0.016, 0.028))).Of(red),
		eyes(v(0.035, 0.17, 0.45), 0.011).Of(eyeMaterial))
	for i, side := range sides {
		foot := v(0.045*side, 0, 0.012)
		shank := []studio.Shape{studio.Capsule(foot.Add(v(0, 0, 0.15)), foot, 0.014, 0.012)}
		for _, toe := range []float64{-0.03, 0, 0.03} {
			shank = append(shank, studio.Capsule(foot, foot.Add(v(toe, 0.05, 0)), 0.01, 0.007))
		}
		c.add(0, []int{leftShank + i}, studio.Union(shank...).Of(horn))
		c.add(0, []int{leftWing + i}, studio.Ellipsoid(v(0.1*side, -0.03, 0.25), v(0.028, 0.115, 0.07)).Of(feathers(russet.Scale(0.6))))
	}
	c.cloud.Occlude()

	flap := func(j joints, degrees float64) joints {
		j[leftWing], j[rightWing] = studio.Joint{Turn: v(0, degrees, 0)}, studio.Joint{Turn: v(0, -degrees, 0)}
		return j
	}
	peck := func() joints { return joints{breast: pitch(-38), henNeck: pitch(-62)} }
	c.stand = keyed(henBones, joints{henNeck: {Turn: v(0, 0, 35)}}, joints{breast: pitch(-15), henNeck: pitch(-25)}, peck(), joints{})
	c.walk = func(t float64) studio.Pose {
		step := func(phase float64) studio.Joint {
			return studio.Joint{Turn: v(34*wave(phase), 0, 0), Shift: v(0, 0, 0.03*max(wave(phase+0.25), 0))}
		}
		return joints{breast: {Turn: v(-6, 5*wave(t), 0)}, henNeck: pitch(-8 + 14*wave(2*t)), leftShank: step(t), rightShank: step(t + 0.5)}.pose(henBones)
	}
	c.attack = keyed(henBones, flap(joints{breast: pitch(18), henNeck: pitch(15)}, 110), flap(peck(), 50), joints{})
	c.hurt = keyed(henBones, flap(joints{breast: pitch(22), henNeck: pitch(20)}, 120), flap(joints{}, 50))
	kicked := studio.Joint{Turn: v(0, 85, 0), Shift: v(-0.07, 0, -0.06)}
	c.die = keyed(henBones, flap(joints{breast: pitch(25)}, 120),
		flap(joints{breast: {Turn: v(0, 80, 0), Shift: v(0, 0, -0.13)}, henNeck: pitch(-35), leftShank: kicked, rightShank: kicked}, 15))
	return c
}
