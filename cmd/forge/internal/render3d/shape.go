package render3d

import (
	"math"
	"slices"
)

// Bounds is an axis-aligned box.
type Bounds struct{ Min, Max Vec }

// Grow moves every side out by d.
func (b Bounds) Grow(d float64) Bounds {
	return Bounds{b.Min.Sub(Vec{d, d, d}), b.Max.Add(Vec{d, d, d})}
}

// Union returns the least box that holds both.
func (b Bounds) Union(o Bounds) Bounds {
	return Bounds{
		Vec{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y), min(b.Min.Z, o.Min.Z)},
		Vec{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y), max(b.Max.Z, o.Max.Z)},
	}
}

// beyond reports whether p is more than d outside some side.
func (b *Bounds) beyond(p Vec, d float64) bool {
	return p.Z < b.Min.Z-d || p.Z > b.Max.Z+d || p.X < b.Min.X-d || p.X > b.Max.X+d || p.Y < b.Min.Y-d || p.Y > b.Max.Y+d
}

// Shape is a solid. Distance is negative inside it, and may overstate the true
// distance by half at most. Nothing outside Bounds is sampled.
type Shape struct {
	Distance func(p Vec) float64
	Bounds   Bounds
}

// Sphere is a ball.
func Sphere(centre Vec, radius float64) Shape {
	return Shape{func(p Vec) float64 { return p.Sub(centre).Len() - radius }, Bounds{centre, centre}.Grow(radius)}
}

// Ellipsoid is a ball with a radius for each axis.
func Ellipsoid(centre, radii Vec) Shape {
	inverse := Vec{1 / radii.X, 1 / radii.Y, 1 / radii.Z}
	return Shape{func(p Vec) float64 {
		q := p.Sub(centre).Mul(inverse)
		k := q.Len()
		if k < 1e-9 {
			return -min(radii.X, radii.Y, radii.Z)
		}
		return k * (k - 1) / q.Mul(inverse).Len()
	}, Bounds{centre.Sub(radii), centre.Add(radii)}}
}

// Capsule is a round-ended rod from a to b, whose radius goes from ra to rb.
func Capsule(a, b Vec, ra, rb float64) Shape {
	axis := b.Sub(a)
	perLength := 1 / max(axis.Dot(axis), 1e-12)
	return Shape{func(p Vec) float64 {
		q := p.Sub(a)
		t := Clamp(q.Dot(axis)*perLength, 0, 1)
		return q.Sub(axis.Scale(t)).Len() - Lerp(ra, rb, t)
	}, Bounds{a, a}.Grow(ra).Union(Bounds{b, b}.Grow(rb))}
}

// Tube is a chain of capsules through two or more points, tapering from ra to rb.
func Tube(ra, rb float64, points ...Vec) Shape {
	links := make([]Shape, len(points)-1)
	n := float64(len(links))
	for i := range links {
		links[i] = Capsule(points[i], points[i+1], Lerp(ra, rb, float64(i)/n), Lerp(ra, rb, float64(i+1)/n))
	}
	return Union(links...)
}

// Box reaches half each way from centre, with its edges rounded off.
func Box(centre, half Vec, round float64) Shape {
	return Shape{func(p Vec) float64 {
		x := math.Abs(p.X-centre.X) - half.X + round
		y := math.Abs(p.Y-centre.Y) - half.Y + round
		z := math.Abs(p.Z-centre.Z) - half.Z + round
		return Vec{max(x, 0), max(y, 0), max(z, 0)}.Len() + min(max(x, y, z), 0) - round
	}, Bounds{centre.Sub(half), centre.Add(half)}}
}

// Cylinder stands on the z axis from bottom to top, with its rims rounded off.
func Cylinder(radius, bottom, top, round float64) Shape {
	return Shape{func(p Vec) float64 {
		r := math.Sqrt(p.X*p.X+p.Y*p.Y) - radius + round
		z := max(bottom-p.Z, p.Z-top) + round
		return Vec{max(r, 0), max(z, 0), 0}.Len() + min(max(r, z), 0) - round
	}, Bounds{Vec{-radius, -radius, bottom}, Vec{radius, radius, top}}}
}

// Torus is a level ring about centre, made of a tube whose radius is thickness.
func Torus(centre Vec, radius, thickness float64) Shape {
	reach := Vec{radius, radius, 0}
	return Shape{func(p Vec) float64 {
		q := p.Sub(centre)
		return Vec{math.Sqrt(q.X*q.X+q.Y*q.Y) - radius, q.Z, 0}.Len() - thickness
	}, Bounds{centre.Sub(reach), centre.Add(reach)}.Grow(thickness)}
}

// Lathe spins an outline about the z axis. The outline is pairs of radius and
// height, from the bottom up; both ends are closed flat.
func Lathe(outline ...float64) Shape {
	corners := polygon(outline)
	for _, c := range slices.Backward(corners) {
		corners = append(corners, Vec{-c.X, c.Y, 0})
	}
	b := boundsOf(corners)
	return Shape{
		func(p Vec) float64 { return polygonDistance(corners, Vec{math.Sqrt(p.X*p.X + p.Y*p.Y), p.Z, 0}) },
		Bounds{Vec{b.Min.X, b.Min.X, b.Min.Y}, Vec{b.Max.X, b.Max.X, b.Max.Y}},
	}
}

// Prism is an upright plate that reaches half each way along y. Its outline is pairs of x and z.
func Prism(half float64, outline ...float64) Shape {
	corners := polygon(outline)
	b := boundsOf(corners)
	return Shape{
		func(p Vec) float64 { return max(polygonDistance(corners, Vec{p.X, p.Z, 0}), math.Abs(p.Y)-half) },
		Bounds{Vec{b.Min.X, -half, b.Min.Y}, Vec{b.Max.X, half, b.Max.Y}},
	}
}

func polygon(pairs []float64) (corners []Vec) {
	for xy := range slices.Chunk(pairs, 2) {
		corners = append(corners, Vec{xy[0], xy[1], 0})
	}
	return corners
}

func boundsOf(points []Vec) Bounds {
	b := Bounds{points[0], points[0]}
	for _, p := range points {
		b = b.Union(Bounds{p, p})
	}
	return b
}

func polygonDistance(corners []Vec, p Vec) float64 {
	nearest, sign, a := math.Inf(1), 1.0, corners[len(corners)-1]
	for _, b := range corners {
		edge, q := b.Sub(a), p.Sub(a)
		off := q.Sub(edge.Scale(Clamp(q.Dot(edge)/(edge.Dot(edge)+1e-18), 0, 1)))
		if d := off.Dot(off); d < nearest {
			nearest = d
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && q.X < edge.X*q.Y/edge.Y {
			sign = -sign
		}
		a = b
	}
	return sign * math.Sqrt(nearest)
}
