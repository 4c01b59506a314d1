package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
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
func (p pose) bones(b *build) []studio.Transform {
	bones := make([]studio.Transform, boneCount)
	hips, moved := v(0, 0, hipZ), studio.Move(p.hips)
	lean := p.lean + b.stoop
	bones[pelvisBone] = studio.Rotate(v(-lean*0.3, 0, p.swivel)).About(hips).Then(moved)
	chest := studio.RotateZ(p.twist).Then(studio.Rotate(v(-lean, p.sway, 0))).About(v(0, 0, 0.98)).Then(moved)
	bones[chestBone] = chest
	// Heads are held a little high, to show the face to a camera above.
	neck := v(0, 0, neckZ)
	bones[headBone] = studio.Rotate(v(9-p.nod, 0, p.look)).About(neck).Then(studio.Move(chest.Point(neck).Sub(neck)))
	nape := v(0, -0.08, 1.36)
	bones[capeBone] = studio.Rotate(v(-p.billow-max(lean, 0)*0.45, 0, p.twist*0.6)).About(nape).Then(studio.Move(chest.Point(nape).Sub(nape)))

	left := p.placeArm(bones[upperArmBone:], chest, b, 1, p.left)
	right := p.placeArm(bones[rightUpperArmBone:], chest, b, -1, p.right)
	placeLeg(bones[thighBone:], bones[pelvisBone], b, 1, p.leftFoot)
	placeLeg(bones[rightThighBone:], bones[pelvisBone], b, -1, p.rightFoot)
	p.placeSkirt(bones)
	p.placeHeld(bones, left, right)

	fall := studio.RotateX(p.topple).About(hips).Then(studio.Move(p.drop))
	for i := range bones {
		bones[i] = bones[i].Then(fall)
	}
	return bones
}

// placeArm sets an arm's two bones and returns where its hand is. side is 1 for the left.
func (p pose) placeArm(bones []studio.Transform, chest studio.Transform, b *build, side float64, hand vec) vec {
	rest := v(side*b.shoulder, 0, shoulderZ)
	hand = hand.Add(p.hips).Add(v(hand.X*(b.shoulder/humanMale.shoulder-1), b.stoop*0.008, 0))
	elbow := chest.Direction(v(side*0.55, -1, -0.45))
	bones[0], bones[1] = reach(rest, shoulderZ-elbowZ, elbowZ-gripZ, chest.Point(rest), hand, elbow, -1)
	return bones[1].Point(v(rest.X, 0, gripZ))
}

func placeLeg(bones []studio.Transform, pelvis studio.Transform, b *build, side float64, f footing) {
	rest := v(side*b.stance, 0, hipZ)
	ankle := f.at.Add(v(side*(b.stance-humanMale.stance)*1.5, 0, ankleZ))
	turn := studio.Rotate(v(f.pitch, 0, -side*f.out))
	bones[0], bones[1] = reach(rest, hipZ-kneeZ, kneeZ-ankleZ, pelvis.Point(rest), ankle, v(side*f.out/70, 1, 0.3), 1)
	restAnkle := v(rest.X, 0, ankleZ)
	bones[2] = turn.About(restAnkle).Then(studio.Move(bones[1].Point(restAnkle).Sub(restAnkle)))
}

// reach bends a limb of two lengths, which hangs from rest, so that it goes
// from root toward target with its joint pointing along bend. front is 1 if
// that joint is on the limb's front, like a knee, and -1 for an elbow.
func reach(rest vec, upper, lower float64, root, target, bend vec, front float64) (first, second studio.Transform) {
	along := target.Sub(root).Unit()
	span := min(target.Sub(root).Len(), (upper+lower)*0.999)
	bend = bend.Sub(along.Scale(bend.Dot(along))).Unit()
	toJoint := (upper*upper - lower*lower + span*span) / (2 * span)
	joint := root.Add(along.Scale(toJoint)).Add(bend.Scale(math.Sqrt(max(0, upper*upper-toJoint*toJoint))))
	hinge := along.Cross(bend).Scale(front)
	segment := func(restTop, top, bottom vec) studio.Transform {
		up := top.Sub(bottom).Unit()
		return studio.Move(restTop.Scale(-1)).Then(studio.Transform{X: hinge, Y: up.Cross(hinge), Z: up, Shift: top})
	}
	return segment(rest, root, joint), segment(rest.Sub(v(0, 0, upper)), joint, root.Add(along.Scale(span)))
}

// placeSkirt swings a skirt after the legs, which must be placed already.
func (p pose) placeSkirt(bones []studio.Transform) {
	const give = 0.42 // the share of a stride that the cloth's own fullness does not take up
	swing := func(bone int, side float64) studio.Transform {
		pitch := func(t studio.Transform) float64 { return math.Atan2(-t.Z.Y, t.Z.Z) * 180 / math.Pi }
		left, right := pitch(bones[bone]), pitch(bones[bone+toRight])
		mean := (left + right) / 2
		if bone == shinBone {
			mean *= 0.5 // below the knee it mostly hangs
		}
		return studio.RotateX(mean + side*give*math.Abs(left-right)/2)
	}
	hips, knees := v(0, 0, hipZ), v(0, 0, kneeZ)
	place := studio.RotateZ(p.swivel * 0.5).Then(studio.Move(p.hips))
	for i, side := range []float64{1, -1} {
		lap := swing(thighBone, side).About(hips)
		hem := swing(shinBone, side).About(knees).Then(studio.Move(lap.Point(knees).Sub(knees)))
		bones[frontLapBone+2*i], bones[frontHemBone+2*i] = lap.Then(place), hem.Then(place)
	}
}

func (p pose) placeHeld(bones []studio.Transform, left, right vec) {
	pole := p.pole
	if pole == (vec{}) {
		pole = p.blade
	}
	// A blade is rolled in the hand, so that no facing sees it exactly edge on.
	bones[bladeBone] = studio.RotateZ(28).Then(pointing(right, p.blade, studio.X))
	bones[poleBone] = pointing(right, pole, studio.X)
	bones[cupBone], bones[hangingBone] = studio.Move(right), studio.Move(left)
	bones[shieldBone] = pointing(left.Add(v(0, 0, 0.05)), studio.Z, p.guard.Cross(studio.Z))
	bow := pointing(left, v(0.12, 0.5, 1), studio.X)
	if p.aiming {
		bow = pointing(left, v(-0.15, 0, 1), studio.X)
	}
	bones[bowBone], bones[nockBone], bones[arrowBone] = bow, bow, studio.Scale(0.001).Then(bow)
	if p.drawn {
		bones[nockBone] = bow.Then(studio.Move(right.Sub(bow.Point(v(0, -braceHeight, 0)))))
		bones[arrowBone] = pointing(right, left.Sub(right), studio.X)
	}
}

// pointing puts the origin at grip, the z axis along up, and the x axis as near to side as it can.
func pointing(grip, up, side vec) studio.Transform {
	up = up.Unit()
	side = side.Sub(up.Scale(side.Dot(up))).Unit()
	return studio.Transform{X: side, Y: up.Cross(side), Z: up, Shift: grip}
}
