package town

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

var (
	fiery   = ramp{0x80180800, 0xc8380ca0, 0xf07818f0, 0xffb838ff, 0xffe890ff, 0xfffbe8ff}
	frosty  = ramp{0x2048b000, 0x3878e080, 0x68b8f8e0, 0xb8ecffff, 0xffffffff}
	stormy  = ramp{0x5040d000, 0x7068f070, 0xa8b0ffd0, 0xe0e8ffff, 0xffffffff}
	verdant = ramp{0x28903800, 0x50c05078, 0x98e870d0, 0xe0f8a8ff, 0xffffe8ff}
	smoky   = ramp{0xd8d6d200, 0xcfcdc958, 0xb8b6b490, 0x9c9a9ab0}
)

func spellClips(camera studio.Camera) []asset.Clip {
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
func missile(name string, camera studio.Camera, r ramp, draw func(c canvas, ahead vec, phase float64)) asset.Clip {
	const frames = 6
	clip := asset.Clip{Name: name, Facings: 8, Millis: 360}
	for i := range frames * 8 {
		c := newCanvas(camera)
		draw(c, studio.Face(i%8).Y, float64(i/8)/frames)
		clip.Frames = append(clip.Frames, asset.SheetFrame{Image: c.picture(r)})
	}
	return clip
}

// particles calls draw for n particles, with each one's age from 0 to 1 in a loop and its own random numbers.
func particles(n int, phase float64, draw func(age float64, r *studio.Rand)) {
	for i := range n {
		r := studio.Rand(i*7919 + n)
		draw(wrap(phase+float64(i)/float64(n), 1), &r)
	}
}

func fireball(c canvas, ahead vec, phase float64) {
	particles(44, phase, func(age float64, r *studio.Rand) {
		p := ahead.Scale(-age * r.Range(.6, 1.15)).Add(r.Direction().Scale(.1 + .07*age))
		c.blot(p, studio.Lerp(7, 3.5, age), .24*(1-age*.45))
	})
	c.roughen(.5, func(p vec) float64 { return drifting(p.Scale(.3), v(0, 0, 3), phase) })
	particles(7, phase, func(age float64, r *studio.Rand) {
		c.blot(ahead.Scale(-1.2*age).Add(r.Direction().Scale(.1+.25*age)), 1.4, 1-age*.6)
	})
	c.blot(vec{}, 8, .9)
	c.blot(vec{}, 15, .16)
}

func frostbolt(c canvas, ahead vec, phase float64) {
	c.streak(ahead.Scale(.15), ahead.Scale(-.9), 7, .35, 0)
	for i := range 3 {
		sin, cos := math.Sincos((phase + float64(i)) * 2 * math.Pi / 3)
		barb := ahead.Cross(studio.Z).Scale(.13 * cos).Add(v(0, 0, .13*sin))
		c.streak(ahead.Scale(.35), barb.Sub(ahead.Scale(.3)), 1.6, .7, .3)
	}
	c.streak(ahead.Scale(.3), ahead.Scale(-.5), 2.4, .6, .1)
	particles(10, phase, func(age float64, r *studio.Rand) {
		c.star(ahead.Scale(-.2-age).Add(r.Direction().Scale(.08+.2*age)), r.Range(1.5, 3.5), .6*(1-age))
	})
}

func thunderbolt(c canvas, phase float64) {
	r := studio.Rand(3 + int(phase*3))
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
		c.streak(polar(a, radius, 0), polar(a, radius, 1.3*swell*studio.Hash(i, 0, 0)), 2, .17*swell, 0)
	}
	particles(14, 0, func(lag float64, r *studio.Rand) {
		if age := phase*1.6 - lag*.6; age > 0 && age < 1 {
			c.star(polar(r.Range(0, 7)+age*4, .45-.15*age, 2.1*age), r.Range(3, 6), .8*math.Sin(age*math.Pi))
		}
	})
}

func impact(c canvas, phase float64) {
	reach := 1 - (1-phase)*(1-phase)*(1-phase)
	particles(46, 0, func(_ float64, r *studio.Rand) {
		p := r.Direction().Scale(.62 * reach * r.Range(.4, 1)).Add(v(0, 0, .35*phase*phase))
		c.blot(p, r.Range(6, 11), .6*math.Pow(1-phase, 1.2)*r.Range(.5, 1))
	})
	c.roughen(.3+.6*phase, func(p vec) float64 { return studio.Fractal(p.Scale(.2).Add(v(0, 0, phase*2)), 2) })
	sparks(c, phase)
}

func sparks(c canvas, phase float64) {
	particles(16, 0, func(_ float64, r *studio.Rand) {
		speed := r.Direction().Add(v(0, 0, .6)).Scale(r.Range(.5, 1))
		at := func(t float64) vec { return speed.Scale(t).Sub(v(0, 0, .7*t*t)) }
		c.streak(at(max(phase-.16, 0)), at(phase), 1.2, .2, 1.3-phase)
	})
	c.star(vec{}, 9, max(1-3.5*phase, 0))
}

// smokeClip rises from a point and drifts east.
func smokeClip(name string, camera studio.Camera, from vec) asset.Clip {
	return animate(name, 16, 2400, asset.Loop, func(phase float64) *image.NRGBA {
		c := newCanvas(camera)
		particles(9, phase, func(age float64, r *studio.Rand) {
			p := from.Add(v(.5*age*age, -.2*age*age, 1.35*age)).Add(r.Direction().Scale(.16 * age))
			c.blot(p, 4+10*age, .62*(1-age)*min(age*12, 1))
		})
		c.roughen(.5, func(p vec) float64 { return drifting(p.Scale(.2), v(-2, 8, 0), phase) })
		return c.picture(smoky)
	})
}

func arrowClip(camera studio.Camera) asset.Clip {
	m := newModel("arrow", studio.Fine/2)
	m.pole(v(0, -.4, 0), v(0, .32, 0), .016, sapwood)
	m.shape(studio.Capsule(v(0, .3, 0), v(0, .45, 0), .038, .006), steel)
	m.in(studio.RotateX(-90), func(m *model) {
		m.around(3, func(m *model) {
			m.shape(studio.Prism(.008, 0, -.4, .065, -.44, .055, -.3, 0, -.2), studio.Plain(studio.Linen))
		})
	})
	clip, stage := asset.Clip{Name: "arrow", Facings: 8}, studio.Stage{Camera: camera, Afloat: true, NoOutline: true}
	for facing := range 8 {
		clip.Frames = append(clip.Frames, asset.SheetFrame{Image: stage.Render(m.cloud.Transform(studio.Face(facing)))})
	}
	return clip
}

func glowClips(camera studio.Camera) []asset.Clip {
	return []asset.Clip{glow("small", camera, 1), glow("medium", camera, 2), glow("large", camera, 3.5)}
}

// glow is a white pool on the floor, which fades to nothing at radius.
func glow(name string, camera studio.Camera, radius float64) asset.Clip {
	reach := int(radius*camera.Right.Len()) + 1
	img := image.NewNRGBA(image.Rect(-reach, -reach, reach, reach))
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			near := studio.Smoothstep(radius, 0, camera.Ground(float64(x)+.5, float64(y)+.5).Len())
			if alpha := uint8(63*math.Pow(near, 1.4)) * 4; alpha > 0 {
				img.SetNRGBA(x, y, color.NRGBA{R: 255, G: 255, B: 255, A: alpha})
			}
		}
	}
	return studio.Still(name, img)
}
