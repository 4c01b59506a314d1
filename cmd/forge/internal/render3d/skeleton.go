package render3d

import "math"

// Bone turns about From, and carries the flesh between From and To.
type Bone struct {
	Parent   int // an earlier bone, or -1
	From, To Vec
}

// Skeleton is the bones of a model as it was sampled.
type Skeleton []Bone

// Joint is one bone's part in a pose, relative to its parent.
type Joint struct {
	Turn  Vec // as for Rotate
	Shift Vec
}

// Pose has a joint for each bone that is not at rest.
type Pose map[int]Joint

// Transforms gives the place of each bone in a pose.
func (sk Skeleton) Transforms(pose Pose) []Transform {
	out := make([]Transform, len(sk))
	for i, bone := range sk {
		out[i] = Rotate(pose[i].Turn).About(bone.From).Then(Move(pose[i].Shift))
		if bone.Parent >= 0 {
			out[i] = out[i].Then(out[bone.Parent])
		}
	}
	return out
}

// Bind ties each surfel of c, in place, to the nearest of the given bones, and returns c. Bones whose
// distances differ by less than softness share it. Bind limbs separately, so that they do not pull on each other.
func (sk Skeleton) Bind(c Cloud, softness float64, bones ...int) Cloud {
	rods, weights := make([]Shape, len(bones)), make([]float64, len(sk))
	for i, b := range bones {
		rods[i] = Capsule(sk[b].From, sk[b].To, 0, 0)
	}
	for i := range c {
		nearest := math.Inf(1)
		for k, b := range bones {
			weights[b] = rods[k].Distance(c[i].Position)
			nearest = min(nearest, weights[b])
		}
		for _, b := range bones {
			weights[b] = Smoothstep(softness+1e-9, 0, weights[b]-nearest)
		}
		c[i].Weigh(weights)
	}
	return c
}

// Weigh ties s to the four heaviest bones. It clears weights, which has an entry for each bone.
func (s *Surfel) Weigh(weights []float64) {
	var total float32
	for k := range s.Bones {
		best := 0
		for b, w := range weights {
			if w > weights[best] {
				best = b
			}
		}
		s.Bones[k], s.Weights[k], weights[best] = uint8(best), float32(weights[best]), 0
		total += s.Weights[k]
	}
	for k := range s.Weights {
		s.Weights[k] /= total
	}
	clear(weights)
}

// AppendPosed appends to dst a copy of c, which is bound, moved by its bones
// and then by place, such as a Face.
func (c Cloud) AppendPosed(dst Cloud, bones []Transform, place Transform) Cloud {
	placed := make([]Transform, len(bones))
	for i, t := range bones {
		placed[i] = t.Then(place)
	}
	grow := max(place.X.Len(), place.Y.Len(), place.Z.Len())
	dst = append(dst, c...)
	for i := len(dst) - len(c); i < len(dst); i++ {
		s := &dst[i]
		var p, n Vec
		for k, w := range &s.Weights {
			if w > 0 {
				t := &placed[s.Bones[k]]
				p = p.Add(t.Direction(s.Position).Add(t.Shift).Scale(float64(w)))
				n = n.Add(t.Direction(s.Normal).Scale(float64(w)))
			}
		}
		// Skin stretches over a joint, so its discs must grow to keep it closed.
		s.Position, s.Normal, s.Radius = p, n.Unit(), s.Radius*grow*(1+1.2*float64(1-s.Weights[0]))
	}
	return dst
}

// Tween eases through two or more poses, which are evenly spaced from time 0 to 1.
func Tween(time float64, poses ...Pose) Pose {
	timeOf := func(i int) float64 { return float64(i) / float64(len(poses)-1) }
	next := 1
	for next < len(poses)-1 && timeOf(next) < time {
		next++
	}
	from, to, t, out := poses[next-1], poses[next], Smoothstep(timeOf(next-1), timeOf(next), time), Pose{}
	for _, either := range []Pose{from, to} {
		for i := range either {
			out[i] = Joint{from[i].Turn.Lerp(to[i].Turn, t), from[i].Shift.Lerp(to[i].Shift, t)}
		}
	}
	return out
}
