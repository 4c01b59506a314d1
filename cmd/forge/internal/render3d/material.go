package render3d

import "math"

// Surface is what a surface is like at one point.
type Surface struct {
	Albedo Color
	Glow   Color   // light that it gives off
	Gloss  float64 // 0 is matt, 1 polished
	Metal  float64 // 1 reflects the sky in its own colour
	Height float64 // relief in units, whose slope tilts the normal when a shape is sampled
	Trim   bool    // it keeps its colour when the rest of a garment is dyed
}

// Material gives the surface at point p of a shape, where the normal is n.
type Material func(p, n Vec) Surface

// Plain is one matt colour.
func Plain(c Color) Material { return func(_, _ Vec) Surface { return Surface{Albedo: c} } }

// Glowing gives off c and reflects nothing.
func Glowing(c Color) Material { return func(_, _ Vec) Surface { return Surface{Glow: c} } }

// Cloth is woven, a little unevenly dyed, with creases that hang.
func Cloth(c Color) Material {
	return func(p, _ Vec) Surface {
		crease := Noise(p.Mul(Vec{22, 22, 7}))
		return Surface{Albedo: c.Scale(1 + 0.12*Noise(p.Scale(9)) + 0.1*Noise(p.Scale(70)) + 0.1*crease), Height: 0.008 * crease}
	}
}

// Leather is scuffed and has a dull sheen.
func Leather(c Color) Material {
	return func(p, _ Vec) Surface {
		wear := Fractal(p.Scale(18), 3)
		return Surface{Albedo: c.Scale(1 + 0.5*wear), Gloss: 0.3, Height: 0.005 * wear}
	}
}

// Metal is hammered and slightly tarnished.
func Metal(c Color) Material {
	return func(p, _ Vec) Surface {
		tarnish := Fractal(p.Scale(16), 3)
		return Surface{Albedo: c.Scale(1 + 0.3*tarnish), Gloss: 0.75, Metal: 0.85, Height: 0.002 * tarnish}
	}
}

// Mail is rows of rings, drawn larger than life so that they glitter at a distance.
func Mail(c Color) Material {
	return func(p, _ Vec) Surface {
		row := p.Z * 26
		ring := math.Sin(2*math.Pi*row) * math.Sin(math.Atan2(p.Y, p.X)*26+(p.X+p.Y)*40)
		return Surface{Albedo: c.Scale(0.6 + 0.55*ring), Gloss: 0.55, Metal: 0.7, Height: 0.002 * ring}
	}
}

// Wood has its grain along the given axis.
func Wood(c Color, along Vec) Material {
	along = along.Unit()
	return func(p, _ Vec) Surface {
		q := p.Sub(along.Scale(0.93 * p.Dot(along)))
		grain := 0.6*Noise(q.Scale(48)) + 0.4*Noise(q.Scale(17))
		return Surface{Albedo: c.Scale(1 + 0.55*grain + 0.18*Noise(p.Scale(4))), Gloss: 0.1, Height: 0.004 * grain}
	}
}

// Stone is mottled and pitted.
func Stone(c Color) Material {
	return func(p, _ Vec) Surface {
		rough := Fractal(p.Scale(9), 4)
		stained := c.Mix(c.Mul(Color{1.05, 0.9, 0.68}), 0.4+Noise(p.Scale(3)))
		return Surface{Albedo: stained.Scale(1 + 0.45*rough + 0.14*Noise(p.Scale(55))), Height: 0.018 * rough}
	}
}

// Fur lies along the given axis. It also serves for hair and thatch.
func Fur(c Color, along Vec) Material {
	along = along.Unit()
	return func(p, _ Vec) Surface {
		q := p.Sub(along.Scale(0.8 * p.Dot(along)))
		lock := 0.55*Noise(q.Scale(70)) + 0.45*Noise(q.Scale(28))
		return Surface{Albedo: c.Scale(1 + 0.7*lock), Gloss: 0.18, Height: 0.008 * lock}
	}
}

// Skin is faintly flushed in patches.
func Skin(c Color) Material {
	return func(p, _ Vec) Surface {
		return Surface{Albedo: c.Mix(c.Mul(Color{1, 0.8, 0.76}), 0.3+0.4*Noise(p.Scale(14))), Gloss: 0.15}
	}
}

// Stain mixes c into m by amount, from 0 to 1: moss, soot, rust or paint.
func (m Material) Stain(c Color, amount func(p, n Vec) float64) Material {
	return func(p, n Vec) Surface {
		f := m(p, n)
		f.Albedo = f.Albedo.Mix(c, amount(p, n))
		return f
	}
}

// AsTrim is m where it takes no dye.
func (m Material) AsTrim() Material {
	return func(p, n Vec) Surface {
		f := m(p, n)
		f.Trim = true
		return f
	}
}

// Where uses other wherever inside is true.
func (m Material) Where(inside func(p Vec) bool, other Material) Material {
	return func(p, n Vec) Surface {
		if inside(p) {
			return other(p, n)
		}
		return m(p, n)
	}
}

// Banded uses band between two heights, and m elsewhere.
func Banded(m, band Material, bottom, top float64) Material {
	return m.Where(func(p Vec) bool { return p.Z > bottom && p.Z < top }, band)
}
