package figure

import "github.com/sapper-engine/sapper/cmd/forge/internal/render3d"

// The bones. A right limb's follow the left's in the same order.
const (
	pelvisBone = iota
	chestBone
	headBone
	capeBone
	// A skirt's front follows whichever leg leads, and its back the other.
	frontLapBone
	frontHemBone
	backLapBone
	backHemBone
	upperArmBone
	forearmBone
	thighBone
	shinBone
	footBone
	rightUpperArmBone
	rightForearmBone
	rightThighBone
	rightShinBone
	rightFootBone
	// What is held is modelled with its grip at the origin, pointing up.
	bladeBone   // in the right hand, carried pointing forward
	poleBone    // in the right hand, carried upright
	cupBone     // in the right hand, always level
	shieldBone  // on the left arm, facing south
	bowBone     // in the left hand, shooting south
	nockBone    // the middle of the bowstring
	arrowBone   // shrunk to nothing unless the bow is drawn
	hangingBone // from the left hand
	boneCount

	toRight = rightUpperArmBone - upperArmBone
)

// rigger samples parts to fit a body type, and ties them to its bones.
type rigger struct {
	*bodyType
	step  float64
	floor float64 // nothing worn below this height is wanted
}

// closeup reports whether the work is for a portrait or an icon, where fine detail shows.
func (r rigger) closeup() bool { return r.step < 0.008 }

// sampleWorn samples worn pieces and has weigh give each point's bones their weights.
func (r rigger) sampleWorn(pieces []piece, weigh func(p vec, weights []float64)) cloud {
	var wanted []piece
	for _, p := range pieces {
		if p.Shape.Bounds.Min.Z = max(p.Shape.Bounds.Min.Z, r.floor); p.Shape.Bounds.Max.Z > r.floor {
			wanted = append(wanted, p)
		}
	}
	return bind(render3d.Sample(r.step, wanted...), weigh)
}

func bind(c cloud, weigh func(p vec, weights []float64)) cloud {
	weights := make([]float64, boneCount)
	for i := range c {
		weigh(c[i].Position, weights)
		c[i].Weigh(weights)
	}
	return c
}

func trunkWeights(p vec, w []float64) {
	w[chestBone] = smoothstep(0.95, 1.22, p.Z)
	w[pelvisBone] = 1 - w[chestBone]
}

func (r rigger) onTrunk(pieces ...piece) cloud { return r.sampleWorn(pieces, trunkWeights) }

// onSkirt is for what hangs from the trunk round both legs. It is left open below.
func (r rigger) onSkirt(pieces ...piece) cloud {
	c := r.sampleWorn(pieces, func(p vec, w []float64) {
		if p.Z > 0.95 {
			trunkWeights(p, w)
			return
		}
		legs, front, shins := smoothstep(0.95, 0.72, p.Z), smoothstep(-0.2, 0.2, p.Y), smoothstep(0.58, 0.38, p.Z)
		w[pelvisBone] = 1 - legs
		w[frontLapBone], w[backLapBone] = legs*front*(1-shins), legs*(1-front)*(1-shins)
		w[frontHemBone], w[backHemBone] = front*shins, (1-front)*shins
	}).Filter(func(s *render3d.Surfel) bool { return s.Normal.Z > -0.9 })
	for i := range c {
		c[i].TwoSided = c[i].Position.Z < hipZ
	}
	return c
}

// onArms takes pieces for the left arm, and dresses both.
func (r rigger) onArms(pieces ...piece) cloud {
	return paired(r.sampleWorn(pieces, func(p vec, w []float64) {
		w[forearmBone] = smoothstep(elbowZ+0.05, elbowZ-0.05, p.Z)
		w[upperArmBone] = 1 - w[forearmBone]
	}))
}

// onLegs takes pieces for the left leg, and dresses both.
func (r rigger) onLegs(pieces ...piece) cloud {
	return paired(r.sampleWorn(pieces, func(p vec, w []float64) {
		w[thighBone] = smoothstep(kneeZ-0.06, kneeZ+0.06, p.Z)
		w[footBone] = smoothstep(ankleZ+0.06, ankleZ-0.01, p.Z)
		w[shinBone] = 1 - w[thighBone] - w[footBone]
	}))
}

func paired(left cloud) cloud {
	right := left.Transform(render3d.Stretch(v(-1, 1, 1)))
	for i := range right {
		for k := range right[i].Bones {
			right[i].Bones[k] += toRight
		}
	}
	return merge(left, right)
}

// headScale makes heads larger than life, so that they read.
const headScale = 1.17

// onHead takes pieces modelled about the middle of the head. What hangs below the jaw follows the chest.
func (r rigger) onHead(pieces ...piece) cloud {
	c := render3d.Sample(r.step*0.8, pieces...).Transform(render3d.Scale(headScale).Then(render3d.Move(v(0, 0.012, headZ))))
	return bind(c, func(p vec, w []float64) {
		w[headBone] = smoothstep(1.3, 1.46, p.Z)
		w[chestBone] = 1 - w[headBone]
	})
}

// held takes pieces modelled about their grip.
func (r rigger) held(bone int, pieces ...piece) cloud {
	return bind(render3d.Sample(r.step*0.8, pieces...), func(_ vec, w []float64) { w[bone] = 1 })
}
