package beast

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// The bones of a quadruped. Each of the four legs then has three.
const (
	trunk = iota
	neck
	head
	jaw
	tail
	firstLeg

	legBones = 3
)

// limb is the right leg of a pair: its joints from the top down, and its radius at each.
type limb struct {
	joints [legBones + 1]render3d.Vec
	radii  [legBones + 1]float64
}

// quadruped is the frame of a four-legged animal.
type quadruped struct {
	withers, poll, nose render3d.Vec // where the neck starts, where the head does, and its tip
	rump, tailTip       render3d.Vec
	fore, hind          limb
	girth               float64 // half its width, on which it lies when dead
	swing               float64 // of a leg in walking, in degrees
}

// legs yields the fore pair, then the hind pair, each left then right.
func (b quadruped) legs(each func(bone int, l limb, side float64, fore bool)) {
	for i := range 4 {
		l := b.fore
		if i >= 2 {
			l = b.hind
		}
		each(firstLeg+i*legBones, l, sides[i%2], i < 2)
	}
}

// creature returns the animal with its legs and its movements, and no body yet.
func (b quadruped) creature(coat, foot render3d.Material) *creature {
	chin := v(0, 0, -0.05)
	c := &creature{bones: render3d.Skeleton{
		trunk: {Parent: -1, From: b.withers.Lerp(b.rump, 0.5), To: b.withers.Lerp(b.rump, 0.15)},
		neck:  {Parent: trunk, From: b.withers, To: b.poll},
		head:  {Parent: neck, From: b.poll, To: b.nose},
		jaw:   {Parent: head, From: b.poll.Lerp(b.nose, 0.3).Add(chin), To: b.nose.Add(chin)},
		tail:  {Parent: trunk, From: b.rump, To: b.tailTip},
	}}
	b.legs(func(bone int, l limb, side float64, _ bool) {
		var segments []render3d.Shape
		for i, parent := 0, trunk; i < legBones; i, parent = i+1, bone+i {
			from, to := mirrored(l.joints[i], side), mirrored(l.joints[i+1], side)
			c.bones = append(c.bones, render3d.Bone{Parent: parent, From: from, To: to})
			segments = append(segments, render3d.Capsule(from, to, l.radii[i], l.radii[i+1]))
		}
		sole := l.radii[legBones]
		toe := render3d.Ellipsoid(mirrored(l.joints[legBones], side).Add(v(0, 0.015, 0)), v(1.15*sole, 1.6*sole, 1.1*sole))
		c.add(0.04, []int{bone, bone + 1, bone + 2}, render3d.Blend(0.02, segments...).Of(coat), toe.Of(foot))
	})
	c.stand, c.walk, c.die = b.stand, b.trot, b.die()
	c.hurt = keyed(
		joints{trunk: {Turn: v(6, 8, 0), Shift: v(0, -0.1, 0)}, neck: {Turn: v(18, 0, 20)}, jaw: pitch(-25), tail: pitch(20)},
		joints{trunk: {Turn: v(2, 3, 0), Shift: v(0, -0.04, 0)}, neck: {Turn: v(5, 0, 8)}})
	return c
}

func (quadruped) stand(t float64) joints {
	return joints{
		trunk: {Shift: v(0, 0, 0.005*wave(t))},
		neck:  {Turn: v(3*wave(t+0.25), 0, 5*wave(t))},
		head:  {Turn: v(0, 0, 6*wave(t))},
		tail:  {Turn: v(0, 0, 10*wave(t+0.25))},
	}
}

// trot moves diagonal legs together. A leg folds while it swings forward.
func (b quadruped) trot(t float64) joints {
	j := joints{
		trunk: {Turn: v(0, 2*wave(t), 0), Shift: v(0, 0, -0.012+0.012*wave(2*t+0.25))},
		neck:  pitch(-6 + 3*wave(2*t)),
		tail:  {Turn: v(-10, 0, 8*wave(t))},
	}
	b.legs(func(bone int, _ limb, side float64, fore bool) {
		phase := t
		if fore == (side > 0) {
			phase += 0.5
		}
		lift := max(wave(phase+0.25), 0)
		j[bone] = pitch(b.swing * wave(phase))
		if fore {
			j[bone+1], j[bone+2] = pitch(22*lift), pitch(-85*lift)
		} else {
			j[bone+1], j[bone+2] = pitch(-28*lift), pitch(42*lift)
		}
	})
	return j
}

// withLegs adds a swing of the fore and hind legs to a pose, and folds them by a share from 0 to 1.
func (b quadruped) withLegs(j joints, foreSwing, hindSwing, fold float64) joints {
	b.legs(func(bone int, _ limb, side float64, fore bool) {
		if fore {
			j[bone], j[bone+1], j[bone+2] = pitch(foreSwing+6*side), pitch(40*fold), pitch(-100*fold)
		} else {
			j[bone], j[bone+1], j[bone+2] = pitch(hindSwing-6*side), pitch(-40*fold), pitch(50*fold)
		}
	})
	return j
}

// neckRise is in degrees above the horizontal.
func (b quadruped) neckRise() float64 {
	return math.Atan2(b.poll.Z-b.withers.Z, b.poll.Y-b.withers.Y) * 180 / math.Pi
}

func (b quadruped) die() motion {
	drop := b.girth - b.withers.Lerp(b.rump, 0.5).Z
	return keyed(
		b.withLegs(joints{trunk: {Turn: v(10, 0, 0), Shift: v(0, -0.05, 0.02)}, neck: pitch(25), jaw: pitch(-30)}, 15, -10, 0.3),
		b.withLegs(joints{trunk: {Turn: v(-8, 30, 0), Shift: v(0.05, 0, 0.4*drop)}, neck: pitch(-10), jaw: pitch(-20)}, -10, 20, 1),
		// It rolls past its side, with its neck stretched out: seen from above, legs under it and a raised head would be standing.
		b.withLegs(joints{trunk: {Turn: v(0, 118, 0), Shift: v(0.12, 0, drop)}, neck: {Turn: v(-b.neckRise(), -30, 0)}, head: pitch(0.5 * b.neckRise()), jaw: pitch(-15)}, 30, -25, 0.6))
}

// butt lowers the head, drives forward and tosses it.
func (b quadruped) butt(lower float64) motion {
	return keyed(
		b.withLegs(joints{trunk: {Shift: v(0, -0.08, -0.02)}, neck: pitch(-0.7 * lower)}, 10, 12, 0.1),
		b.withLegs(joints{trunk: {Turn: v(-5, 0, 0), Shift: v(0, 0.14, -0.03)}, neck: pitch(-lower), head: pitch(-0.4 * lower)}, -8, -22, 0.1),
		b.withLegs(joints{trunk: {Turn: v(10, 0, 0), Shift: v(0, 0.26, 0.02)}, neck: {Turn: v(22-lower, 14, 0)}, head: pitch(15), jaw: pitch(-18)}, 15, -36, 0.3),
		b.withLegs(joints{trunk: {Turn: v(4, 0, 0), Shift: v(0, 0.14, 0)}, neck: {Turn: v(10, 8, 0)}}, -8, -16, 0),
		joints{})
}

// addHead adds what stays rigid on the skull, then the lower jaw.
func (c *creature) addHead(lowerJaw render3d.Piece, pieces ...render3d.Piece) {
	c.add(0, []int{head}, pieces...)
	c.add(0, []int{jaw}, lowerJaw)
}

// ear is a pointed leaf on each side, flattened from front to back.
func ear(root, tip render3d.Vec, width float64) render3d.Shape {
	leaf := render3d.Blend(0.01, render3d.Capsule(root, root.Lerp(tip, 0.4), 0.7*width, width), render3d.Capsule(root.Lerp(tip, 0.4), tip, width, 0.25*width))
	return leaf.Transform(render3d.Stretch(v(1, 0.6, 1)).About(root)).Mirror()
}

func eyes(at render3d.Vec, radius float64) render3d.Shape {
	return render3d.Sphere(at, radius).Mirror()
}
