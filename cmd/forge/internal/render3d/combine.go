package render3d

import "math"

// Union joins shapes with sharp creases.
func Union(shapes ...Shape) Shape { return Blend(0, shapes...) }

// Blend joins shapes, filling their creases over a width of about k.
func Blend(k float64, shapes ...Shape) Shape {
	bounds := shapes[0].Bounds
	for _, s := range shapes {
		bounds = bounds.Union(s.Bounds)
	}
	return Shape{func(p Vec) float64 {
		d := shapes[0].Distance(p)
		for i := 1; i < len(shapes); i++ {
			if s := &shapes[i]; !s.Bounds.beyond(p, math.Abs(d)+k) {
				d = SmoothMin(d, s.Distance(p), k)
			}
		}
		return d
	}, bounds.Grow(k / 2)}
}

// SmoothMin is the lesser of a and b, rounded off where they are within k.
func SmoothMin(a, b, k float64) float64 {
	if b < a {
		a, b = b, a
	}
	if h := k - (b - a); h > 0 {
		return a - h*h/(4*k)
	}
	return a
}

// Subtract carves hole out of s, rounding the rim by k.
func (s Shape) Subtract(hole Shape, k float64) Shape {
	return Shape{func(p Vec) float64 { return -SmoothMin(-s.Distance(p), hole.Distance(p), k) }, s.Bounds}
}

// Intersect keeps what is also inside other, rounding the rim by k.
func (s Shape) Intersect(other Shape, k float64) Shape {
	return Shape{func(p Vec) float64 { return -SmoothMin(-s.Distance(p), -other.Distance(p), k) }, s.Bounds}
}

// Cut removes everything on the side of a plane that its normal points to.
func (s Shape) Cut(point, normal Vec) Shape {
	normal = normal.Unit()
	return Shape{func(p Vec) float64 { return max(s.Distance(p), p.Sub(point).Dot(normal)) }, s.Bounds}
}

// Grow moves the surface out by d.
func (s Shape) Grow(d float64) Shape {
	return Shape{func(p Vec) float64 { return s.Distance(p) - d }, s.Bounds.Grow(max(d, 0))}
}

// Displace moves the surface out by amount times height, which lies between -1 and 1.
func (s Shape) Displace(amount float64, height func(p Vec) float64) Shape {
	return Shape{func(p Vec) float64 {
		return s.Distance(p) - amount*height(p)
	}, s.Bounds.Grow(amount)}
}

// Roughen displaces by fractal noise with frequency features to the unit.
func (s Shape) Roughen(amount, frequency float64) Shape {
	return s.Displace(amount, func(p Vec) float64 { return Fractal(p.Scale(frequency), 3) })
}

// Mirror replaces the western half of s with the reflection of the eastern.
func (s Shape) Mirror() Shape {
	b := s.Bounds
	b.Min.X = -b.Max.X
	return Shape{func(p Vec) float64 { return s.Distance(Vec{math.Abs(p.X), p.Y, p.Z}) }, b}
}

// At shifts s by v.
func (s Shape) At(v Vec) Shape {
	return Shape{func(p Vec) float64 { return s.Distance(p.Sub(v)) }, Bounds{s.Bounds.Min.Add(v), s.Bounds.Max.Add(v)}}
}

// Transform maps s by t.
func (s Shape) Transform(t Transform) Shape {
	inverse, k := t.Inverse(), min(t.X.Len(), t.Y.Len(), t.Z.Len())
	var corners []Vec
	for _, x := range []float64{s.Bounds.Min.X, s.Bounds.Max.X} {
		for _, y := range []float64{s.Bounds.Min.Y, s.Bounds.Max.Y} {
			corners = append(corners, t.Point(Vec{x, y, s.Bounds.Min.Z}), t.Point(Vec{x, y, s.Bounds.Max.Z}))
		}
	}
	return Shape{func(p Vec) float64 { return s.Distance(inverse.Point(p)) * k }, boundsOf(corners)}
}
