package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// pose is one frame of an action. It places the hands and feet, for a man, and the limbs reach for them.
type pose struct {
	hips                vec     // how far they have moved; the hands move with them
	swivel, twist       float64 // of the hips and the chest; positive draws the right side back
	lean, sway          float64 // of the chest, forward and to the left
	nod, look           float64 // of the head, down and to the right
	left, right         vec     // the hands
	leftFoot, rightFoot footing
	blade, pole         vec     // where a weapon points; a zero pole follows the blade
	guard               vec     // where a shield faces
	aiming              bool    // the bow is raised
	drawn               bool    // the right hand has its string
	billow              float64 // how far a cloak trails, in degrees
	topple              float64 // the whole figure falls back about its hips, in degrees
	drop                vec     // and then moves
}

// footing is a place on the ground, or above it, and how far the toes point up and out.
type footing struct {
	at         vec
	pitch, out float64
}

// upright reports whether a skirt hangs down over the legs. Otherwise one can see into it, and they must hide its lining.
func (p pose) upright() bool { return p.topple == 0 && p.hips.Z > -0.3 }

// bones gives the transform of each bone of b in the pose.
func (p pose) bones(b *bodyType) []render3d.Transform {
	bones := make([]render3d.Transform, boneCount)
	hips, moved := v(0, 0, hipZ), render3d.Move(p.hips)
	lean := p.lean + b.stoop
	bones[pelvisBone] = render3d.Rotate(v(-lean*0.3, 0, p.swivel)).About(hips).Then(moved)
	chest := render3d.RotateZ(p.twist).Then(render3d.Rotate(v(-lean, p.sway, 0))).About(v(0, 0, 0.98)).Then(moved)
	bones[chestBone] = chest
	// Heads are held a little high, to show the face to a camera above.
	neck := v(0, 0, neckZ)
	bones[headBone] = render3d.Rotate(v(9-p.nod, 0, p.look)).About(neck).Then(render3d.Move(chest.Point(neck).Sub(neck)))
	nape := v(0, -0.08, 1.36)
	bones[capeBone] = render3d.Rotate(v(-p.billow-max(lean, 0)*0.45, 0, p.twist*0.6)).About(nape).Then(render3d.Move(chest.Point(nape).Sub(nape)))

	left := p.placeArm(bones[upperArmBone:], chest, b, 1, p.left)
	right := p.placeArm(bones[rightUpperArmBone:], chest, b, -1, p.right)
	placeLeg(bones[thighBone:], bones[pelvisBone], b, 1, p.leftFoot)
	placeLeg(bones[rightThighBone:], bones[pelvisBone], b, -1, p.rightFoot)
	p.placeSkirt(bones)
	p.placeHeld(bones, left, right)

	fall := render3d.RotateX(p.topple).About(hips).Then(render3d.Move(p.drop))
	for i := range bones {
		bones[i] = bones[i].Then(fall)
	}
	return bones
}

// placeArm sets an arm's two bones and returns where its hand is. side is 1 for the left.
func (p pose) placeArm(bones []render3d.Transform, chest render3d.Transform, b *bodyType, side float64, hand vec) vec {
	rest := v(side*b.shoulder, 0, shoulderZ)
	hand = hand.Add(p.hips).Add(v(hand.X*(b.shoulder/humanMale.shoulder-1), b.stoop*0.008, 0))
	elbow := chest.Direction(v(side*0.55, -1, -0.45))
	bones[0], bones[1] = reach(rest, shoulderZ-elbowZ, elbowZ-gripZ, chest.Point(rest), hand, elbow, -1)
	return bones[1].Point(v(rest.X, 0, gripZ))
}

func placeLeg(bones []render3d.Transform, pelvis render3d.Transform, b *bodyType, side float64, f footing) {
	rest := v(side*b.stance, 0, hipZ)
	ankle := f.at.Add(v(side*(b.stance-humanMale.stance)*1.5, 0, ankleZ))
	turn := render3d.Rotate(v(f.pitch, 0, -side*f.out))
	bones[0], bones[1] = reach(rest, hipZ-kneeZ, kneeZ-ankleZ, pelvis.Point(rest), ankle, v(side*f.out/70, 1, 0.3), 1)
	restAnkle := v(rest.X, 0, ankleZ)
	bones[2] = turn.About(restAnkle).Then(render3d.Move(bones[1].Point(restAnkle).Sub(restAnkle)))
}

// reach bends a limb of two lengths, which hangs from rest, so that it goes
// from root toward target with its joint pointing along bend. front is 1 if
// that joint is on the limb's front, like a knee, and -1 for an elbow.
func reach(rest vec, upper, lower float64, root, target, bend vec, front float64) (first, second render3d.Transform) {
	along := target.Sub(root).Unit()
	span := min(target.Sub(root).Len(), (upper+lower)*0.999)
	bend = bend.Sub(along.Scale(bend.Dot(along))).Unit()
	toJoint := (upper*upper - lower*lower + span*span) / (2 * span)
	joint := root.Add(along.Scale(toJoint)).Add(bend.Scale(math.Sqrt(max(0, upper*upper-toJoint*toJoint))))
	hinge := along.Cross(bend).Scale(front)
	segment := func(restTop, top, bottom vec) render3d.Transform {
		up := top.Sub(bottom).Unit()
		return render3d.Move(restTop.Scale(-1)).Then(render3d.Transform{X: hinge, Y: up.Cross(hinge), Z: up, Shift: top})
	}
	return segment(rest, root, joint), segment(rest.Sub(v(0, 0, upper)), joint, root.Add(along.Scale(span)))
}

// placeSkirt swings a skirt after the legs, which must be placed already.
func (p pose) placeSkirt(bones []render3d.Transform) {
	const give = 0.42 // the share of a stride that the cloth's own fullness does not take up
	swing := func(bone int, side float64) render3d.Transform {
		pitch := func(t render3d.Transform) float64 { return math.Atan2(-t.Z.Y, t.Z.Z) * 180 / math.Pi }
		left, right := pitch(bones[bone]), pitch(bones[bone+toRight])
		mean := (left + right) / 2
		if bone == shinBone {
			mean *= 0.5 // below the knee it mostly hangs
		}
		return render3d.RotateX(mean + side*give*math.Abs(left-right)/2)
	}
	hips, knees := v(0, 0, hipZ), v(0, 0, kneeZ)
	place := render3d.RotateZ(p.swivel * 0.5).Then(render3d.Move(p.hips))
	for i, side := range []float64{1, -1} {
		lap := swing(thighBone, side).About(hips)
		hem := swing(shinBone, side).About(knees).Then(render3d.Move(lap.Point(knees).Sub(knees)))
		bones[frontLapBone+2*i], bones[frontHemBone+2*i] = lap.Then(place), hem.Then(place)
	}
}

func (p pose) placeHeld(bones []render3d.Transform, left, right vec) {
	pole := p.pole
	if pole == (vec{}) {
		pole = p.blade
	}
	// A blade is rolled in the hand, so that no facing sees it exactly edge on.
	bones[bladeBone] = render3d.RotateZ(28).Then(pointing(right, p.blade, render3d.X))
	bones[poleBone] = pointing(right, pole, render3d.X)
	bones[cupBone], bones[hangingBone] = render3d.Move(right), render3d.Move(left)
	bones[shieldBone] = pointing(left.Add(v(0, 0, 0.05)), render3d.Z, p.guard.Cross(render3d.Z))
	bow := pointing(left, v(0.12, 0.5, 1), render3d.X)
	if p.aiming {
		bow = pointing(left, v(-0.15, 0, 1), render3d.X)
	}
	bones[bowBone], bones[nockBone], bones[arrowBone] = bow, bow, render3d.Scale(0.001).Then(bow)
	if p.drawn {
		bones[nockBone] = bow.Then(render3d.Move(right.Sub(bow.Point(v(0, -braceHeight, 0)))))
		bones[arrowBone] = pointing(right, left.Sub(right), render3d.X)
	}
}

// pointing puts the origin at grip, the z axis along up, and the x axis as near to side as it can.
func pointing(grip, up, side vec) render3d.Transform {
	up = up.Unit()
	side = side.Sub(up.Scale(side.Dot(up))).Unit()
	return render3d.Transform{X: side, Y: up.Cross(side), Z: up, Shift: grip}
}
