package ground

import "math"

var pebbleColours = []int{0x6E675C, 0x8E8574, 0xA39478, 0xB4AC9A}

func grass() *field {
	const t = torus(12)
	green := func(x, y float64) rgb {
		return shade(0.5+0.26*t.rough(x, y, 0.35, 1)+0.2*t.noise(x, y, 2.2, 4), 0x465C32, 0x596C38, 0x6C7A3E, 0x858648)
	}
	f := newField(t, func(x, y float64) (rgb, float64) {
		return green(x, y).times(0.78).mix(hex(0x5E5034), smoothstep(0.1, 0.7, t.rough(x, y, 1.2, 5))), 0.02 * t.rough(x, y, 1.5, 8)
	})
	f.pebbles(0.5, 0.07, pebbleColours...)
	f.scatter(85, func(x, y float64) {
		if thin := t.rough(x, y, 1.2, 5); thin < f.between(0.3, 1) {
			f.tuft(x, y, 7, 0.085+0.035*t.noise(x, y, 1.6, 9), green(x, y).times(f.between(0.93, 1.1)))
		}
	})
	f.scatter(1.3, func(x, y float64) {
		f.tuft(x, y, 16, 0.16, green(x, y).mix(shade(f.random.Float64(), 0x3A5A2C, 0xA09C54), 0.5))
	})
	return f
}

func meadow() *field {
	const t = torus(8)
	straw := func(x, y float64) rgb { return shade(0.5+0.4*t.rough(x, y, 0.8, 11), 0x68743E, 0x838446, 0x9E9256) }
	f := newField(t, func(x, y float64) (rgb, float64) { return straw(x, y).times(0.7), 0 })
	f.scatter(70, func(x, y float64) {
		f.tuft(x, y, 7, 0.13+0.05*t.noise(x, y, 1.6, 14), straw(x, y).times(f.between(0.9, 1.08)))
	})
	f.scatter(9, func(x, y float64) {
		if drift := t.noise(x, y, 0.6, 15); math.Abs(drift) > 0.3 {
			flower := hex(0xE4DEC4)
			if drift > 0 {
				flower = hex(0xDCBC48)
			}
			f.blades = append(f.blades, blade{x: x, y: y, height: 0.19, colour: straw(x, y), flower: flower})
		}
	})
	return f
}

// moss is the floor of a wood.
func moss() *field {
	const t = torus(8)
	f := newField(t, func(x, y float64) (rgb, float64) {
		cushion := t.rough(x, y, 0.9, 21)
		return shade(0.5+0.7*cushion+0.25*t.noise(x, y, 14, 24), 0x4C3E2A, 0x4E482C, 0x48542E, 0x586636), 0.03*cushion + 0.006*t.noise(x, y, 12, 25)
	})
	f.scatter(60, func(x, y float64) {
		if t.rough(x, y, 0.9, 21) < f.between(-0.5, 0.2) {
			f.lump(x, y, 0.05, 0.028, 0.008, shade(f.random.Float64(), 0x4E3C26, 0x70522C, 0x8C6632, 0x807438))
		}
	})
	f.scatter(1, func(x, y float64) { f.lump(x, y, f.between(0.1, 0.25), 0.014, 0.018, hex(0x6C5A40)) })
	f.scatter(26, func(x, y float64) {
		if t.rough(x, y, 0.9, 21) > f.between(-0.3, 0.3) {
			f.tuft(x, y, 6, 0.09, shade(f.random.Float64(), 0x42562E, 0x5E6E38))
		}
	})
	return f
}

func sand() *field {
	const t = torus(8)
	f := newField(t, func(x, y float64) (rgb, float64) {
		ripple := t.grain(x+0.2*t.noise(x, y, 1, 31), y, 5, 1, 32)
		return shade(0.5+0.3*t.rough(x, y, 0.7, 33)+0.22*t.noise(x, y, 22, 36), 0x8E7C58, 0xAE9A70, 0xC2B088), 0.012 * ripple
	})
	f.pebbles(9, 0.08, pebbleColours...)
	return f
}

func dirt() *field {
	const t = torus(8)
	f := newField(t, func(x, y float64) (rgb, float64) {
		wear := t.rough(x, y, 0.6, 41)
		crack := smoothstep(0.02, 0, t.mosaic(x+0.05*t.noise(x, y, 5, 44), y, 2.5, 1, 45).inset) * smoothstep(0.15, 0.6, wear)
		colour := shade(0.52+0.3*wear+0.22*t.rough(x, y, 3, 49)+0.24*t.noise(x, y, 17, 46), 0x62503A, 0x836D4E, 0x9E8964)
		return colour.times(1 - 0.18*crack), 0.028*t.rough(x, y, 2.4, 47) + 0.004*t.noise(x, y, 13, 48) - 0.012*crack
	})
	f.scatter(26, func(x, y float64) { f.lump(x, y, f.between(0.02, 0.05), 0.025, 0.018, f.at(x, y).colour) })
	f.pebbles(6, 0.09, 0x625C54, 0x847A68, 0x9C9078)
	f.scatter(0.3, func(x, y float64) { f.tuft(x, y, 6, 0.07, hex(0x70783C)) })
	return f
}

// plough has two furrows to a cell, running east.
func plough() *field {
	const t = torus(4)
	f := newField(t, func(x, y float64) (rgb, float64) {
		ridge := math.Cos(4 * math.Pi * (y + 0.035*t.rough(x, y, 1.2, 51)))
		return shade(0.45+0.24*ridge+0.25*t.rough(x, y, 5, 54), 0x403022, 0x5E462E, 0x7C6040), 0.04*ridge + 0.014*t.rough(x, y, 6, 57)
	})
	f.scatter(30, func(x, y float64) { f.lump(x, y, f.between(0.025, 0.06), 0.03, 0.022, f.at(x, y).colour.times(1.06)) })
	f.pebbles(1.5, 0.05, pebbleColours...)
	return f
}

func cave() *field {
	const t = torus(8)
	f := newField(t, func(x, y float64) (rgb, float64) {
		s := t.mosaic(x+0.12*t.rough(x, y, 1.5, 61), y+0.12*t.rough(x, y, 1.5, 64), 1.1, 1, 67)
		slab := smoothstep(0.005, 0.06, s.inset) * (0.03 + 0.05*s.id + 0.012*math.Round(2*t.rough(x, y, 1.6, 71)))
		grit := 0.025 + 0.05*t.rough(x, y, 0.5, 74) + 0.004*t.noise(x, y, 16, 77)
		if grit > slab {
			return shade(0.5+0.5*t.noise(x, y, 18, 78), 0x40382F, 0x5A4E42), grit
		}
		return shade(0.2+0.5*s.id+0.25*t.rough(x, y, 4, 79), 0x484442, 0x5E5850, 0x766C60), slab
	})
	f.pebbles(7, 0.11, 0x4A4642, 0x7C7468)
	return f
}
