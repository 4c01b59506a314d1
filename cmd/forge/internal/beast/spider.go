package beast

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// The bones of the spider. Each of its eight legs then has two.
const (
	thorax = iota
	abdomen
	fangs
	firstSpiderLeg
)

// spiderLegs yields each leg, with its place from the front and the way it points.
func spiderLegs(each func(bone, place int, side float64, out render3d.Vec)) {
	for i := range 8 {
		place, side := i/2, sides[i%2]
		angle := []float64{28, 68, 108, 146}[place] * math.Pi / 180
		each(firstSpiderLeg+2*i, place, side, v(side*math.Sin(angle), math.Cos(angle), 0))
	}
}

func spider() *creature {
	centre := v(0, 0.1, 0.3)
	c := &creature{stride: 420, bones: render3d.Skeleton{
		thorax:  {Parent: -1, From: centre, To: v(0, 0.28, 0.3)},
		abdomen: {Parent: thorax, From: v(0, -0.06, 0.32), To: v(0, -0.6, 0.4)},
		fangs:   {Parent: thorax, From: v(0, 0.3, 0.3), To: v(0, 0.38, 0.14)},
	}}
	chitin, rust := render3d.Leather(render3d.Hex(0x453a3a)), render3d.Hex(0xc87432)
	spiderLegs(func(bone, place int, _ float64, out render3d.Vec) {
		reach := []float64{0.92, 0.8, 0.76, 0.9}[place]
		along := func(share, z float64) render3d.Vec { return v(0, centre.Y, z).Add(out.Scale(share * reach)) }
		hip, knee, ankle, foot := along(0.15, 0.29), along(0.48, 0.58), along(0.84, 0.32), along(1, 0.01)
		c.bones = append(c.bones, render3d.Bone{Parent: thorax, From: hip, To: knee}, render3d.Bone{Parent: bone, From: knee, To: foot})
		banded := chitin.Stain(rust, func(p, _ render3d.Vec) float64 {
			return render3d.Smoothstep(0.08, 0.04, min(p.Sub(knee).Len(), p.Sub(ankle).Len()))
		})
		c.add(0.03, []int{bone, bone + 1}, render3d.Union(render3d.Capsule(hip, knee, 0.042, 0.034), render3d.Tube(0.036, 0.011, knee, ankle, foot)).Of(banded))
	})
	chevrons := render3d.Fur(render3d.Hex(0x4a3c3c), render3d.Y).Stain(render3d.Hex(0xd8b070), func(p, n render3d.Vec) float64 {
		across := math.Abs(p.X)
		return render3d.Smoothstep(0.2, 0.6, wave(6.5*(p.Y+0.8*across))) * render3d.Smoothstep(0.17, 0.12, across) * render3d.Smoothstep(0, 0.3, n.Z)
	})
	c.add(0, []int{abdomen}, render3d.Ellipsoid(v(0, -0.36, 0.4), v(0.25, 0.33, 0.23)).Of(chevrons))
	c.growHair(v(0, -0.5, -0.2), func(_, _ render3d.Vec) float64 { return 0.035 })
	c.add(0, []int{thorax},
		render3d.Blend(0.04, render3d.Ellipsoid(centre, v(0.165, 0.19, 0.1)), render3d.Ellipsoid(v(0, 0.23, 0.34), v(0.1, 0.1, 0.08))).Of(chitin),
		render3d.Union(eyes(v(0.032, 0.315, 0.37), 0.021), eyes(v(0.078, 0.28, 0.385), 0.015)).Of(render3d.Glowing(render3d.Hex(0xff4028))))
	c.add(0, []int{fangs}, render3d.Tube(0.04, 0.009, v(0.045, 0.31, 0.3), v(0.06, 0.39, 0.24), v(0.03, 0.39, 0.12)).Mirror().Of(render3d.Leather(rust)))

	c.stand = func(t float64) joints {
		return joints{abdomen: pitch(3 * wave(t)), fangs: pitch(10 * wave(t+0.25))}
	}
	c.walk = scuttle
	c.attack = keyed(rearing(0.6, -0.06), rearing(1, -0.1), rearing(0.3, 0.25), rearing(-0.15, 0.28), joints{})
	c.hurt = keyed(curled(0.25, -0.1), curled(0.1, -0.04))
	tipping, overturned := curled(0.6, 0), curled(1, 0)
	tipping[thorax] = render3d.Joint{Turn: v(0, 110, 0), Shift: v(0, 0, 0.2)}
	overturned[thorax] = render3d.Joint{Turn: v(0, 180, 0), Shift: v(0, 0, -0.03)}
	c.die = keyed(rearing(0.6, -0.05), tipping, overturned)
	return c
}

// raise lifts a leg that points along out, and swings it forward.
func raise(out render3d.Vec, side, lift, swing float64) render3d.Joint {
	return render3d.Joint{Turn: v(lift*out.Y, -lift*out.X, side*swing)}
}

// scuttle moves alternate legs together.
func scuttle(t float64) joints {
	j := joints{abdomen: {Turn: v(0, 0, 4*wave(t))}, thorax: {Shift: v(0, 0, 0.008*wave(2*t))}}
	spiderLegs(func(bone, place int, side float64, out render3d.Vec) {
		phase := t + float64(place)/2 + side/4
		j[bone] = raise(out, side, 16*max(wave(phase+0.25), 0), 15*wave(phase))
	})
	return j
}

// rearing lifts the front of the body and the forelegs, by a share of the most it can.
func rearing(share, forward float64) joints {
	j := joints{thorax: {Turn: v(26*share, 0, 0), Shift: v(0, forward, 0.1*share)}, abdomen: pitch(-24 * share), fangs: pitch(55 * share)}
	spiderLegs(func(bone, place int, side float64, out render3d.Vec) {
		j[bone] = raise(out, side, []float64{28, -12, 2, 18}[place]*share, 0)
		j[bone+1] = raise(out, side, []float64{35, 0, 0, 0}[place]*share, 0)
	})
	return j
}

// curled sinks to the ground with the legs drawn in.
func curled(share, forward float64) joints {
	j := joints{thorax: {Turn: v(0, 8*share, 0), Shift: v(0, forward, -0.18*share)}}
	spiderLegs(func(bone, place int, side float64, out render3d.Vec) {
		j[bone], j[bone+1] = raise(out, side, (8+6*float64(place%2))*share, 0), raise(out, side, -80*share, 0)
	})
	return j
}
