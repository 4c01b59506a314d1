package town

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

var (
	fiery   = ramp{0x80180800, 0xc8380ca0, 0xf07818f0, 0xffb838ff, 0xffe890ff, 0xfffbe8ff}
	frosty  = ramp{0x2048b000, 0x3878e080, 0x68b8f8e0, 0xb8ecffff, 0xffffffff}
	stormy  = ramp{0x5040d000, 0x7068f070, 0xa8b0ffd0, 0xe0e8ffff, 0xffffffff}
	verdant = ramp{0x28903800, 0x50c05078, 0x98e870d0, 0xe0f8a8ff, 0xffffe8ff}
	smoky   = ramp{0xd8d6d200, 0xcfcdc958, 0xb8b6b490, 0x9c9a9ab0}
)

func spellClips(camera render3d.Camera) []asset.Clip {
	burst := func(name string, frames, millis int, r ramp, draw func(canvas, float64)) asset.Clip {
		return animate(name, frames, millis, asset.Once, func(phase float64) *image.NRGBA {
			c := newCanvas(camera)
			draw(c, phase+.5/float64(frames))
			return c.picture(r)
		})
	}
	return []asset.Clip{
		missile("fireball", camera, fiery, fireball), missile("frostbolt", camera, frosty, frostbolt),
		burst("thunderbolt", 6, 360, stormy, thunderbolt), burst("heal", 12, 960, verdant, heal),
		burst("impact", 9, 540, fiery, impact), burst("sparks", 7, 420, fiery, sparks),
		smokeClip("smoke", camera, vec{}), arrowClip(camera),
		missile("lightning", camera, stormy, lightning), stoneshotClip(camera), blastClip(camera),
	}
}

// missile loops in eight facings. It is drawn flying along ahead.
func missile(name string, camera render3d.Camera, r ramp, draw func(c canvas, ahead vec, phase float64)) asset.Clip {
	const frames = 6
	return asset.Clip{Name: name, Facings: 8, Millis: 360, Frames: pipeline.Frames(frames*8, func(i int) *image.NRGBA {
		c := newCanvas(camera)
		draw(c, render3d.Face(i%8).Y, float64(i/8)/frames)
		return c.picture(r)
	})}
}

// particles calls draw for n particles, with each one's age from 0 to 1 in a loop and its own random numbers.
func particles(n int, phase float64, draw func(age float64, r *render3d.Rand)) {
	for i := range n {
		r := render3d.Rand(i*7919 + n)
		draw(render3d.Wrap(phase+float64(i)/float64(n), 1), &r)
	}
}

func fireball(c canvas, ahead vec, phase float64) {
	particles(44, phase, func(age float64, r *render3d.Rand) {
		p := ahead.Scale(-age * r.Range(.6, 1.15)).Add(r.Direction().Scale(.1 + .07*age))
		c.blot(p, render3d.Lerp(7, 3.5, age), .24*(1-age*.45))
	})
	c.roughen(.5, func(p vec) float64 { return drifting(p.Scale(.3), v(0, 0, 3), phase) })
	particles(7, phase, func(age float64, r *render3d.Rand) {
		c.blot(ahead.Scale(-1.2*age).Add(r.Direction().Scale(.1+.25*age)), 1.4, 1-age*.6)
	})
	c.blot(vec{}, 8, .9)
	c.blot(vec{}, 15, .16)
}

func frostbolt(c canvas, ahead vec, phase float64) {
	c.streak(ahead.Scale(.15), ahead.Scale(-.9), 7, .35, 0)
	for i := range 3 {
		sin, cos := math.Sincos((phase + float64(i)) * 2 * math.Pi / 3)
		barb := ahead.Cross(render3d.Z).Scale(.13 * cos).Add(v(0, 0, .13*sin))
		c.streak(ahead.Scale(.35), barb.Sub(ahead.Scale(.3)), 1.6, .7, .3)
	}
	c.streak(ahead.Scale(.3), ahead.Scale(-.5), 2.4, .6, .1)
	particles(10, phase, func(age float64, r *render3d.Rand) {
		c.star(ahead.Scale(-.2-age).Add(r.Direction().Scale(.08+.2*age)), r.Range(1.5, 3.5), .6*(1-age))
	})
}

func thunderbolt(c canvas, phase float64) {
	r := render3d.Rand(3 + int(phase*3))
	strength := []float64{.7, 1.2, .6, 1, .5, .22}[int(phase*6)]
	var bolt func(a, b vec, strength float64, depth int)
	bolt = func(a, b vec, strength float64, depth int) {
		if depth == 0 {
			c.streak(a, b, 1+.7*strength, strength, strength)
			c.streak(a, b, 7, .16*strength, .16*strength)
			return
		}
		length := b.Sub(a).Len()
		kink := a.Lerp(b, r.Range(.4, .6)).Add(r.Direction().Mul(v(1, 1, .2)).Scale(.2 * length))
		bolt(a, kink, strength, depth-1)
		bolt(kink, b, strength, depth-1)
		if depth > 2 && r.Float() < .6 {
			bolt(kink, kink.Add(polar(r.Range(0, 7), .35, -.4).Scale(length)), strength*.45, depth-2)
		}
	}
	bolt(v(0, 0, 4), vec{}, strength, 5)
	c.blot(vec{}, 17, .6*strength)
	for range 6 {
		bolt(vec{}, polar(r.Range(0, 7), r.Range(.3, .7), .05), strength*.5, 2)
	}
}

func heal(c canvas, phase float64) {
	swell := math.Sin(phase * math.Pi)
	for i := range 48 {
		a, radius := float64(i)*math.Pi/24, .3+.3*math.Sqrt(phase)
		c.streak(polar(a, radius, 0), polar(a+math.Pi/24, radius, 0), 2.2, .5*swell, .5*swell)
		c.streak(polar(a, radius, 0), polar(a, radius, 1.3*swell*render3d.Hash(i, 0, 0)), 2, .17*swell, 0)
	}
	particles(14, 0, func(lag float64, r *render3d.Rand) {
		if age := phase*1.6 - lag*.6; age > 0 && age < 1 {
			c.star(polar(r.Range(0, 7)+age*4, .45-.15*age, 2.1*age), r.Range(3, 6), .8*math.Sin(age*math.Pi))
		}
	})
}

func impact(c canvas, phase float64) {
	reach := 1 - (1-phase)*(1-phase)*(1-phase)
	particles(46, 0, func(_ float64, r *render3d.Rand) {
		p := r.Direction().Scale(.62 * reach * r.Range(.4, 1)).Add(v(0, 0, .35*phase*phase))
		c.blot(p, r.Range(6, 11), .6*math.Pow(1-phase, 1.2)*r.Range(.5, 1))
	})
	c.roughen(.3+.6*phase, func(p vec) float64 { return render3d.Fractal(p.Scale(.2).Add(v(0, 0, phase*2)), 2) })
	sparks(c, phase)
}

func sparks(c canvas, phase float64) {
	particles(16, 0, func(_ float64, r *render3d.Rand) {
		speed := r.Direction().Add(v(0, 0, .6)).Scale(r.Range(.5, 1))
		at := func(t float64) vec { return speed.Scale(t).Sub(v(0, 0, .7*t*t)) }
		c.streak(at(max(phase-.16, 0)), at(phase), 1.2, .2, 1.3-phase)
	})
	c.star(vec{}, 9, max(1-3.5*phase, 0))
}

// smokeClip rises from a point and drifts east.
func smokeClip(name string, camera render3d.Camera, from vec) asset.Clip {
	return animate(name, 16, 2400, asset.Loop, func(phase float64) *image.NRGBA {
		c := newCanvas(camera)
		particles(9, phase, func(age float64, r *render3d.Rand) {
			p := from.Add(v(.5*age*age, -.2*age*age, 1.35*age)).Add(r.Direction().Scale(.16 * age))
			c.blot(p, 4+10*age, .62*(1-age)*min(age*12, 1))
		})
		c.roughen(.5, func(p vec) float64 { return drifting(p.Scale(.2), v(-2, 8, 0), phase) })
		return c.picture(smoky)
	})
}

func arrowClip(camera render3d.Camera) asset.Clip {
	m := newModel("arrow", render3d.Fine/2)
	m.pole(v(0, -.4, 0), v(0, .32, 0), .016, sapwood)
	m.shape(render3d.Capsule(v(0, .3, 0), v(0, .45, 0), .038, .006), steel)
	m.in(render3d.RotateX(-90), func(m *model) {
		m.around(3, func(m *model) {
			m.shape(render3d.Prism(.008, 0, -.4, .065, -.44, .055, -.3, 0, -.2), render3d.Plain(render3d.Linen))
		})
	})
	renderer := render3d.Renderer{Camera: camera, Floating: true, NoOutline: true}
	facings := pipeline.Frames(8, func(facing int) *image.NRGBA { return renderer.Render(m.cloud.Transform(render3d.Face(facing))) })
	return asset.Clip{Name: "arrow", Facings: 8, Frames: facings}
}

func glowClips(camera render3d.Camera) []asset.Clip {
	return []asset.Clip{glow("small", camera, 1), glow("medium", camera, 2), glow("large", camera, 3.5)}
}

// glow is a white pool on the floor, which fades to nothing at radius.
func glow(name string, camera render3d.Camera, radius float64) asset.Clip {
	reach := int(radius*camera.Right.Len()) + 1
	return pipeline.Still(name, render3d.Paint(image.Rect(-reach, -reach, reach, reach), func(x, y int) color.NRGBA {
		near := render3d.Smoothstep(radius, 0, camera.Ground(float64(x)+.5, float64(y)+.5).Len())
		if alpha := uint8(63*math.Pow(near, 1.4)) * 4; alpha > 0 {
			return color.NRGBA{R: 255, G: 255, B: 255, A: alpha}
		}
		return color.NRGBA{}
	}))
}

var (
	dusty = ramp{0xa8947400, 0xb09c7c70, 0xc4b090c0, 0xd8c8a8f0}
	sooty = ramp{0x58504800, 0x50484090, 0x3c3630d8, 0x2c2824f0}
)

func lightning(c canvas, ahead vec, phase float64) {
	r := render3d.Rand(11 + int(phase*60))
	for strand, strength := range []float64{1.4, .55} {
		from := ahead.Scale(.3)
		for i := range 7 {
			fade := strength * (1 - float64(i)/8)
			across := ahead.Cross(render3d.Z).Add(v(0, 0, r.Range(-1, 1))).Scale(sides[(i+strand)%2] * r.Range(.03, .14))
			to := ahead.Scale(.1 - .22*float64(i) + r.Range(-.05, .05)).Add(across)
			c.streak(from, to, 1.6, fade, fade)
			c.streak(from, to, 6, .13*fade, .13*fade)
			from = to
		}
	}
	c.star(ahead.Scale(.3), 7, 1)
}

// stoneshotClip tumbles ahead of a trail of dust.
func stoneshotClip(camera render3d.Camera) asset.Clip {
	clip := missile("stoneshot", camera, dusty, func(c canvas, ahead vec, phase float64) {
		particles(9, phase, func(age float64, r *render3d.Rand) {
			c.blot(ahead.Scale(-.15-.75*age).Add(r.Direction().Scale(.1)), 4.5-2*age, .6*(1-age))
		})
	})
	m := newModel("stoneshot", render3d.Fine)
	boulder(m)
	renderer := render3d.Renderer{Camera: camera, Floating: true}
	for i := range clip.Frames {
		roll := render3d.RotateX(-360 * float64(i/8*8) / float64(len(clip.Frames)))
		clip.Frames[i].Image = render3d.Over(clip.Frames[i].Image, renderer.Render(m.cloud.Transform(roll.Then(render3d.Face(i%8)))))
	}
	return clip
}

// blastClip is a flash, a ball of fire and the smoke that it leaves, anchored on the ground.
func blastClip(camera render3d.Camera) asset.Clip {
	const frames = 10
	return animate("blast", frames, 900, asset.Once, func(phase float64) *image.NRGBA {
		phase += .5 / frames
		reach := 1 - math.Pow(1-phase, 4)
		billow := func(p vec) float64 { return render3d.Fractal(p.Scale(.09).Add(v(0, phase*2, phase)), 2) }
		puff := func(r *render3d.Rand, size float64) vec {
			p := r.Direction().Scale(size * reach * r.Range(.35, 1))
			return v(p.X, p.Y, math.Abs(p.Z)*1.2+phase*phase*size*.7)
		}
		smoke, flame := newCanvas(camera), newCanvas(camera)
		particles(40, 0, func(_ float64, r *render3d.Rand) {
			smoke.blot(puff(r, 1.35), r.Range(14, 22), 2.8*phase*math.Pow(1-phase, 1.25))
		})
		particles(60, 0, func(_ float64, r *render3d.Rand) {
			flame.blot(puff(r, 1.15), r.Range(10, 19), .85*math.Pow(max(1-phase*1.25, 0), 1.3))
		})
		smoke.roughen(.8, billow)
		flame.roughen(.5+phase, billow)
		particles(22, 0, func(_ float64, r *render3d.Rand) {
			speed := r.Direction().Add(v(0, 0, 1)).Scale(r.Range(1.2, 1.9))
			at := func(t float64) vec { return speed.Scale(t).Sub(v(0, 0, 1.6*t*t)) }
			flame.streak(at(max(phase-.1, 0)), at(phase), 1.4, .2, 1.5*(1-phase))
		})
		flame.star(v(0, 0, .2), 44, max(1.4-6*phase, 0))
		return render3d.Over(smoke.picture(sooty), flame.picture(fiery))
	})
}
