package beast

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// The bones of the skeleton. It faces south, so its sword arm is the western one.
const (
	pelvis = iota
	ribs
	skull
	swordArm
	swordHand
	shieldArm
	shieldHand
	swordThigh
	swordShin
	shieldThigh
	shieldShin
)

var (
	shoulder, elbow, wrist = v(0.2, 0, 1.36), v(0.26, -0.04, 1.09), v(0.27, 0.19, 0.97)
	hip, knee, ankle       = v(0.095, 0, 0.88), v(0.13, 0.05, 0.49), v(0.13, -0.01, 0.06)

	oldBone = render3d.Stone(render3d.Hex(0xe4dac0)).Stain(render3d.Earth, func(p, _ render3d.Vec) float64 { return 0.6 * render3d.Noise(p.Scale(12)) })
	rusty   = render3d.Metal(render3d.Steel).Stain(render3d.Hex(0x7a4426), func(p, _ render3d.Vec) float64 { return 0.45 + 1.6*render3d.Noise(p.Scale(13)) })
)

func skeleton() *creature {
	c := &creature{stride: 820, bones: render3d.Skeleton{
		pelvis: {Parent: -1, From: v(0, 0, 0.9), To: v(0, 0, 1)},
		ribs:   {Parent: pelvis, From: v(0, -0.03, 1), To: v(0, 0, 1.4)},
		skull:  {Parent: ribs, From: v(0, 0, 1.44), To: v(0, 0.03, 1.65)},
	}}
	for _, l := range []struct {
		parent  int
		a, b, c render3d.Vec
	}{{ribs, shoulder, elbow, wrist}, {pelvis, hip, knee, ankle}} {
		for _, side := range sides {
			upper, top, middle, end := len(c.bones), mirrored(l.a, side), mirrored(l.b, side), mirrored(l.c, side)
			c.bones = append(c.bones, render3d.Bone{Parent: l.parent, From: top, To: middle}, render3d.Bone{Parent: upper, From: middle, To: end})
			extremity := render3d.Sphere(end, 0.043)
			if l.parent == pelvis {
				extremity = render3d.Ellipsoid(end.Add(v(0, 0.06, -0.03)), v(0.045, 0.11, 0.028))
			}
			c.add(0, []int{upper}, longBone(top, middle).Of(oldBone))
			c.add(0, []int{upper + 1}, render3d.Union(longBone(middle, end), extremity).Of(oldBone))
		}
	}
	c.addTrunk()
	c.addSkull()
	c.addArms()
	c.animateSkeleton()
	return c
}

// longBone is a shaft with a knob at each end.
func longBone(a, b render3d.Vec) render3d.Shape {
	return render3d.Blend(0.025, render3d.Capsule(a, b, 0.023, 0.02), render3d.Sphere(a.Lerp(b, 0.04), 0.038), render3d.Sphere(a.Lerp(b, 0.94), 0.033))
}

func (c *creature) addTrunk() {
	cage := []render3d.Shape{
		render3d.Tube(0.028, 0.024, v(0, -0.04, 0.92), v(0, -0.03, 1.08), v(0, -0.09, 1.28), v(0, -0.01, 1.5)),
		render3d.Capsule(v(0, 0.105, 1.2), v(0, 0.075, 1.36), 0.018, 0.022),
		render3d.Capsule(v(0, 0.06, 1.39), shoulder, 0.018, 0.022).Mirror(),
		render3d.Ellipsoid(v(0.11, -0.085, 1.31), v(0.055, 0.018, 0.07)).Mirror(),
	}
	for i, radius := range []float64{0.125, 0.15, 0.15, 0.12} {
		centre := v(0, 0, 1.14+0.068*float64(i))
		cage = append(cage, render3d.Torus(centre, radius, 0.017).Transform(render3d.Stretch(v(1, 0.72, 1)).Then(render3d.RotateX(-14)).About(centre)))
	}
	// A dark core keeps the ribs apart at a size where the gaps are under a pixel.
	c.add(0, []int{ribs}, render3d.Union(cage...).Of(oldBone), render3d.Ellipsoid(v(0, 0, 1.24), v(0.115, 0.07, 0.14)).Of(render3d.Plain(render3d.Soot)))
	c.add(0, []int{pelvis},
		render3d.Ellipsoid(v(0.07, -0.01, 0.95), v(0.075, 0.06, 0.06)).Mirror().Of(oldBone),
		render3d.Torus(v(0, 0, 0.9), 0.125, 0.022).Transform(render3d.Stretch(v(1.1, 0.75, 1))).Of(render3d.Leather(render3d.Hide)))
	rags := render3d.Patch(render3d.Fine, render3d.Cloth(render3d.Hex(0x6a2c28)), func(round, down float64) render3d.Vec {
		sin, cos := math.Sincos(2 * math.Pi * round)
		flare, hem := 1+0.3*down+0.08*down*wave(9*round), 0.17+0.14*sin*sin+0.05*wave(7*round)+0.03*wave(17*round)
		return v(0.135*cos*flare, 0.095*sin*flare, 0.89-hem*down)
	})
	c.cloud = append(c.cloud, c.bones.Bind(rags, 0.15, pelvis, swordThigh, shieldThigh)...)
}

func (c *creature) addSkull() {
	sockets := render3d.Union(eyes(v(0.044, 0.125, 1.585), 0.035), render3d.Sphere(v(0, 0.135, 1.535), 0.017), render3d.Box(v(0, 0.12, 1.482), v(0.05, 0.04, 0.008), 0))
	cranium := render3d.Blend(0.025,
		render3d.Ellipsoid(v(0, 0.02, 1.61), v(0.1, 0.118, 0.1)), render3d.Box(v(0, 0.07, 1.505), v(0.054, 0.055, 0.06), 0.03),
	).Subtract(sockets, 0.008)
	first := len(c.cloud)
	c.add(0, []int{skull},
		cranium.Of(oldBone.Where(func(p render3d.Vec) bool { return sockets.Distance(p) < 0.005 }, eyeMaterial)),
		eyes(v(0.044, 0.098, 1.585), 0.013).Of(render3d.Glowing(render3d.Sapphire.Scale(2))))
	// Both cameras look down, so a level skull would show only its dome.
	lifted := render3d.RotateX(26).Then(render3d.Scale(1.12)).About(v(0, 0.02, 1.52))
	copy(c.cloud[first:], c.cloud[first:].Transform(lifted))
}

func (c *creature) addArms() {
	grip := render3d.RotateX(-50).Then(render3d.Move(mirrored(wrist, -1)))
	blade := render3d.Prism(0.011, -0.034, 0.07, 0.034, 0.07, 0.03, 0.38, 0.012, 0.41, 0.028, 0.44, 0.025, 0.6, 0, 0.7, -0.028, 0.6).Transform(render3d.RotateZ(70))
	hilt := render3d.Union(render3d.Capsule(v(0, -0.09, 0.065), v(0, 0.09, 0.065), 0.016, 0.016), render3d.Capsule(v(0, 0, -0.09), v(0, 0, 0.06), 0.022, 0.015))
	c.add(0, []int{swordHand}, blade.Transform(grip).Of(rusty), hilt.Transform(grip).Of(render3d.Metal(render3d.Iron)))

	strap := render3d.RotateX(-90).Then(render3d.RotateZ(-50)).Then(render3d.Move(wrist.Add(v(0.04, -0.02, 0.04))))
	boards := render3d.Cylinder(0.21, 0, 0.028, 0.008).Subtract(render3d.Sphere(v(0.15, -0.17, 0), 0.07), 0.005)
	c.add(0, []int{shieldHand}, boards.Transform(strap).Of(render3d.Wood(render3d.Oak, render3d.Z)),
		render3d.Union(render3d.Sphere(v(0, 0, 0.02), 0.055), render3d.Torus(v(0, 0, 0.014), 0.205, 0.016).Cut(v(0.11, -0.13, 0), v(0.66, -0.75, 0))).Transform(strap).Of(rusty))
}

func (c *creature) animateSkeleton() {
	c.stand = func(t float64) joints {
		return joints{ribs: {Turn: v(-6+2*wave(t), 0, 0)}, skull: {Turn: v(0, 7*wave(t), 0)}, swordHand: pitch(5 * wave(t+0.25))}
	}
	c.walk = func(t float64) joints {
		j := joints{
			pelvis: {Turn: v(0, 3*wave(t), -6*wave(t)), Shift: v(0, 0, -0.03+0.025*wave(2*t+0.25))},
			ribs:   {Turn: v(-11, 0, 12*wave(t))}, skull: {Turn: v(6, 6*wave(t), 0)},
			swordArm: pitch(-16 * wave(t)), shieldArm: pitch(8 + 8*wave(t)),
		}
		for i, thigh := range []int{swordThigh, shieldThigh} {
			phase := t + float64(i)/2
			j[thigh], j[thigh+1] = pitch(6+26*wave(phase)), pitch(-6-50*max(wave(phase+0.3), 0))
		}
		return j
	}
	swing := func(arm, hand, lean, twist, step float64) joints {
		return joints{
			pelvis: {Shift: v(0, 0.2*step, -0.07*step)}, ribs: {Turn: v(lean, 0, twist)},
			swordArm: pitch(arm), swordHand: pitch(hand), shieldArm: pitch(10 - 25*step),
			swordThigh: pitch(32 * step), swordShin: pitch(-30 * step), shieldThigh: pitch(-18 * step),
		}
	}
	c.attack = keyed(swing(80, 25, 4, 18, 0), swing(140, 20, 10, 28, 0.1), swing(75, -45, -16, -12, 0.9), swing(25, -60, -24, -28, 1), swing(5, -15, -10, -8, 0.3))
	recoil := func(share float64) joints {
		return joints{pelvis: {Shift: v(0, -0.08*share, 0)}, ribs: {Turn: v(18*share, 0, 14*share)}, skull: pitch(22 * share), swordArm: {Turn: v(0, 30*share, 0)}}
	}
	c.hurt = keyed(recoil(1), recoil(0.4))
	// It does not topple, but comes apart and drops in a heap.
	heap := func(share float64) joints {
		j := joints{
			pelvis: {Turn: v(15, 0, 20), Shift: v(0, 0, -0.8)}, ribs: {Turn: v(66, 0, -35), Shift: v(0, -0.04, 0)}, skull: {Turn: v(-35, 40, 0), Shift: v(0.2, 0, 0.08)},
			swordArm: {Turn: v(0, 65, 0)}, swordHand: {Turn: v(-20, 0, 85)}, shieldArm: {Turn: v(0, -70, 0)}, shieldHand: {Turn: v(-20, 0, -85)},
			swordThigh: {Turn: v(70, 0, 30)}, swordShin: {Turn: v(5, -70, 0)}, shieldThigh: {Turn: v(72, 0, -35)}, shieldShin: {Turn: v(5, 40, 0)},
		}
		for bone, joint := range j {
			j[bone] = render3d.Joint{Turn: joint.Turn.Scale(share), Shift: joint.Shift.Scale(share)}
		}
		return j
	}
	c.die = keyed(recoil(1.2), heap(0.45), heap(1))
}
