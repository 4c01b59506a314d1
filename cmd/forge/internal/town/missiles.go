package town

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

var (
	dusty = ramp{0xa8947400, 0xb09c7c70, 0xc4b090c0, 0xd8c8a8f0}
	sooty = ramp{0x58504800, 0x50484090, 0x3c3630d8, 0x2c2824f0}
)

func lightning(c canvas, ahead vec, phase float64) {
	r := studio.Rand(11 + int(phase*60))
	for strand, strength := range []float64{1.4, .55} {
		from := ahead.Scale(.3)
		for i := range 7 {
			fade := strength * (1 - float64(i)/8)
			across := ahead.Cross(studio.Z).Add(v(0, 0, r.Range(-1, 1))).Scale(sides[(i+strand)%2] * r.Range(.03, .14))
			to := ahead.Scale(.1 - .22*float64(i) + r.Range(-.05, .05)).Add(across)
			c.streak(from, to, 1.6, fade, fade)
			c.streak(from, to, 6, .13*fade, .13*fade)
			from = to
		}
	}
	c.star(ahead.Scale(.3), 7, 1)
}

// stoneshotClip tumbles ahead of a trail of dust.
func stoneshotClip(camera studio.Camera) asset.Clip {
	clip := missile("stoneshot", camera, dusty, func(c canvas, ahead vec, phase float64) {
		particles(9, phase, func(age float64, r *studio.Rand) {
			c.blot(ahead.Scale(-.15-.75*age).Add(r.Direction().Scale(.1)), 4.5-2*age, .6*(1-age))
		})
	})
	m := newModel("stoneshot", studio.Fine)
	boulder(m)
	stage := studio.Stage{Camera: camera, Afloat: true}
	for i := range clip.Frames {
		roll := studio.RotateX(-360 * float64(i/8*8) / float64(len(clip.Frames)))
		clip.Frames[i].Image = studio.Over(clip.Frames[i].Image, stage.Render(m.cloud.Transform(roll.Then(studio.Face(i%8)))))
	}
	return clip
}

// blastClip is a flash, a ball of fire and the smoke that it leaves, anchored on the ground.
func blastClip(camera studio.Camera) asset.Clip {
	const frames = 10
	return animate("blast", frames, 900, asset.Once, func(phase float64) *image.NRGBA {
		phase += .5 / frames
		reach := 1 - math.Pow(1-phase, 4)
		billow := func(p vec) float64 { return studio.Fractal(p.Scale(.09).Add(v(0, phase*2, phase)), 2) }
		puff := func(r *studio.Rand, size float64) vec {
			p := r.Direction().Scale(size * reach * r.Range(.35, 1))
			return v(p.X, p.Y, math.Abs(p.Z)*1.2+phase*phase*size*.7)
		}
		smoke, flame := newCanvas(camera), newCanvas(camera)
		particles(40, 0, func(_ float64, r *studio.Rand) {
			smoke.blot(puff(r, 1.35), r.Range(14, 22), 2.8*phase*math.Pow(1-phase, 1.25))
		})
		particles(60, 0, func(_ float64, r *studio.Rand) {
			flame.blot(puff(r, 1.15), r.Range(10, 19), .85*math.Pow(max(1-phase*1.25, 0), 1.3))
		})
		smoke.roughen(.8, billow)
		flame.roughen(.5+phase, billow)
		particles(22, 0, func(_ float64, r *studio.Rand) {
			speed := r.Direction().Add(v(0, 0, 1)).Scale(r.Range(1.2, 1.9))
			at := func(t float64) vec { return speed.Scale(t).Sub(v(0, 0, 1.6*t*t)) }
			flame.streak(at(max(phase-.1, 0)), at(phase), 1.4, .2, 1.5*(1-phase))
		})
		flame.star(v(0, 0, .2), 44, max(1.4-6*phase, 0))
		return studio.Over(smoke.picture(sooty), flame.picture(fiery))
	})
}
