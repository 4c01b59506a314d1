package ground

import "math"

// edgePeriod is the repeat of the transitions. Cobbles are shaped on it too, so that an edge can follow their joints.
const edgePeriod = torus(4)

func cobbleAt(x, y float64) stone {
	return edgePeriod.mosaic(x+0.012*edgePeriod.noise(x, y, 6, 101), y+0.012*edgePeriod.noise(x, y, 6, 102), 3.25, 0.62, 103)
}

const cobbleJoint = 0.008

func cobble() *field {
	const t = torus(12)
	f := newField(t, func(x, y float64) (rgb, float64) {
		s := cobbleAt(x, y)
		hue, tone := t.rehash(s, 1), t.rehash(s, 2)
		top := 0.046*math.Sqrt(clamp((s.inset-cobbleJoint)/0.055)) - 0.044 + 0.014*(tone-0.5) + 0.006*t.noise(x, y, 10, 107)
		top += 0.14 * ((x-s.x)*(t.rehash(s, 3)-0.5) + (y-s.y)*(t.rehash(s, 4)-0.5))
		silt := -0.026 + 0.034*t.rough(x, y, 0.4, 108)
		if top < silt || s.inset < cobbleJoint {
			earth := shade(0.5+0.4*t.noise(x, y, 16, 111), 0x544836, 0x78684C).mix(hex(0x7C684A), smoothstep(-0.025, 0, silt))
			return earth.mix(hex(0x505C30), smoothstep(0, 0.55, t.rough(x, y, 0.55, 112)+0.3*t.noise(x, y, 14, 113))), silt
		}
		colour := shade(hue, 0x868278, 0x928A7C, 0x9A8E7A, 0x9E9074, 0x98846A).times(0.9 + 0.18*tone*tone + 0.09*t.noise(x, y, 0.3, 115) + 0.1*t.rough(x, y, 9, 116))
		return colour.mix(hex(0x76664A), 0.5*smoothstep(0.025, 0, top-silt)), top
	})
	f.scatter(14, func(x, y float64) {
		if cobbleAt(x, y).inset < 0.012 && t.rough(x, y, 0.55, 112) > 0.3 {
			f.tuft(x, y, 5, 0.075, hex(0x647038))
		}
	})
	return f
}

// course finds a point's piece among rows of oblongs that run east.
func (t torus) course(x, y, length, width float64, seed int) stone {
	row, pieces := floor(y/width), t.features(1/length)
	wrapped := mod(row, t.features(1/width))
	length = float64(t) / float64(pieces)
	joint := func(i int) float64 {
		return (float64(i) + hash(0, wrapped, seed) + 0.5*hash(mod(i, pieces), wrapped, seed+1)) * length
	}
	i := floor(x / length)
	for joint(i) > x {
		i--
	}
	s := stone{x: (joint(i) + joint(i+1)) / 2, y: (float64(row) + 0.5) * width, id: hash(mod(i, pieces), wrapped, seed+2)}
	s.inset = min(x-joint(i), joint(i+1)-x, width/2-math.Abs(y-s.y))
	return s
}

func flagstone() *field {
	const t = torus(8)
	return newField(t, func(x, y float64) (rgb, float64) {
		s := t.course(x, y, 0.85, 4.0/7, 121)
		face := smoothstep(0.008, 0.04, s.inset+0.012*t.rough(x, y, 4, 124))
		if t.rehash(s, 1) < 0.3 {
			face *= 0.35 + 0.65*smoothstep(0, 0.035, math.Abs(t.rough(x, y, 0.9, 127)))
		}
		colour := shade(s.id, 0x747068, 0x837C70, 0x908470).times(1 + 0.08*t.rough(x, y, 2, 130) + 0.06*t.noise(x, y, 18, 133))
		joint := hex(0x4A4438).mix(hex(0x4C5A30), t.noise(x, y, 0.6, 134)*2)
		return joint.mix(colour, face), 0.022*face + 0.003*math.Round(2*t.rough(x, y, 2.5, 135)) - 0.02
	})
}

func boards() *field {
	const t = torus(8)
	return newField(t, func(x, y float64) (rgb, float64) {
		s := t.course(x, y, 2, 1.0/3, 141)
		seed := int(s.id * 200)
		bent := y + 0.02*t.grain(x, y, 1.2, 3, seed)
		grain := 0.6*t.grain(x, bent, 0.8, 18, seed+1) + 0.4*t.grain(x, bent, 3, 30, seed+2)
		colour := shade(0.2+0.5*s.id+0.26*grain+0.15*t.rough(x, y, 0.6, 144), 0x56402C, 0x7A5E3E, 0x987E58)
		if math.Hypot(math.Abs(math.Mod(x, 1)-0.5), math.Abs(y-s.y)-0.08) < 0.02 {
			colour = hex(0x3C342C)
		}
		face := smoothstep(0.006, 0.024, s.inset)
		return hex(0x2C2016).mix(colour, face), 0.014*face + 0.002*grain - 0.014
	})
}
