package render3d

import "math"

// Hash gives a repeatable number from 0 up to 1 for three integers.
func Hash(x, y, z int) float64 {
	h := uint32(x)*0x8da6b343 + uint32(y)*0xd8163841 + uint32(z)*0xcb1ab31f + 0x9e3779b9
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16) / (1 << 32)
}

// Noise is smooth, lies between -1 and 1, and has features about one unit wide.
func Noise(p Vec) float64 {
	fx, fy, fz := math.Floor(p.X), math.Floor(p.Y), math.Floor(p.Z)
	x, y, z := int(fx), int(fy), int(fz)
	u, v, w := ease(p.X-fx), ease(p.Y-fy), ease(p.Z-fz)
	below := Lerp(Lerp(Hash(x, y, z), Hash(x+1, y, z), u), Lerp(Hash(x, y+1, z), Hash(x+1, y+1, z), u), v)
	above := Lerp(Lerp(Hash(x, y, z+1), Hash(x+1, y, z+1), u), Lerp(Hash(x, y+1, z+1), Hash(x+1, y+1, z+1), u), v)
	return 2*Lerp(below, above, w) - 1
}

func ease(t float64) float64 { return t * t * (3 - 2*t) }

// Fractal sums octaves of Noise, each twice as fine as the last. It lies between -1 and 1.
func Fractal(p Vec, octaves int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for range octaves {
		sum += weight * Noise(p)
		total += weight
		weight *= 0.55
		p = Vec{p.X*2.03 + 17.1, p.Y*2.03 + 5.3, p.Z*2.03 + 9.7}
	}
	return sum / total
}

// Cells divides space into irregular cells about one unit wide. It returns the
// distance to the middle of p's cell, a measure that falls to 0 at the cell's
// border, and a number from 0 up to 1 that is the same all over the cell.
func Cells(p Vec) (middle, border, id float64) {
	cx, cy, cz := int(math.Floor(p.X)), int(math.Floor(p.Y)), int(math.Floor(p.Z))
	first, second := 9.0, 9.0
	for i := range 27 {
		x, y, z := cx+i%3-1, cy+i/3%3-1, cz+i/9-1
		h := Hash(x, y, z)
		to := Vec{float64(x) + h, float64(y) + fraction(h*251), float64(z) + fraction(h*63029)}.Sub(p)
		if d := to.Dot(to); d < first {
			first, second, id = d, first, fraction(h*1021)
		} else if d < second {
			second = d
		}
	}
	return math.Sqrt(first), math.Sqrt(second) - math.Sqrt(first), id
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// Wrap is the remainder from 0 to period, whatever the sign of v.
func Wrap(v, period float64) float64 { return v - period*math.Floor(v/period) }

// Rand is a repeatable random sequence. Any value is a seed: r := Rand(7).
type Rand uint32

// Float returns the next number from 0 up to 1.
func (r *Rand) Float() float64 {
	*r = *r*1664525 + 1013904223
	return Hash(int(*r>>16), int(*r&0xffff), 1)
}

// Range returns the next number from lo up to hi.
func (r *Rand) Range(lo, hi float64) float64 { return Lerp(lo, hi, r.Float()) }

// Direction returns the next unit vector, evenly spread over the sphere.
func (r *Rand) Direction() Vec { return onSphere(r.Range(-1, 1), r.Range(0, 2*math.Pi)) }

func onSphere(z, radians float64) Vec {
	s, c := math.Sincos(radians)
	r := math.Sqrt(1 - z*z)
	return Vec{r * c, r * s, z}
}
