// Package render3d is the forge's modeller and renderer. All art is lit by it, so that it
// shares one light and one palette.
//
// One unit is one map cell; +x is east, +y south and +z up. Angles are in
// degrees. Models stand on z = 0 about the origin, and face south.
//
// A model is a list of pieces, each a [Shape] with a [Material]. [Sample] turns
// it once into a [Cloud] of surface points, to which points can also be added
// directly. A cloud is then posed, turned and rendered by a [Camera]:
//
//	cloud := Sample(Fine, Piece{Cylinder(0.3, 0, 0.8, 0.02), Wood(Oak, Z)}).Occlude()
//	picture, shadow := Render(Iso, cloud), GroundShadow(Iso, cloud)
//
// Shapes are in shape.go and combine.go, materials in material.go, and the drawing starts in renderer.go.
package render3d

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// The axes.
var (
	X = Vec{1, 0, 0}
	Y = Vec{0, 1, 0}
	Z = Vec{0, 0, 1}
)

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul multiplies axis by axis.
func (a Vec) Mul(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Scale multiplies every axis by k.
func (a Vec) Scale(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }

// Dot is the scalar product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the vector product: X.Cross(Y) is Z.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Len is the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit scales to length 1. The zero vector gives Z.
func (a Vec) Unit() Vec {
	if l := a.Len(); l > 1e-12 {
		return a.Scale(1 / l)
	}
	return Z
}

// Lerp goes from a at t = 0 to b at t = 1.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.Add(b.Sub(a).Scale(t)) }

// Tangents returns two unit vectors square to the unit vector a and to each other.
func (a Vec) Tangents() (u, v Vec) {
	if math.Abs(a.Z) < 0.9 {
		u = a.Cross(Z).Unit()
	} else {
		u = a.Cross(X).Unit()
	}
	return u, a.Cross(u)
}

// Clamp limits x to the range from lo to hi.
func Clamp(x, lo, hi float64) float64 {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}

// Lerp goes from a at t = 0 to b at t = 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Smoothstep eases from 0 at x = from to 1 at x = to. Either may be the greater.
func Smoothstep(from, to, x float64) float64 {
	t := Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// Transform is an affine map: where the three axes go, and then a shift.
type Transform struct{ X, Y, Z, Shift Vec }

// Identity changes nothing.
var Identity = Transform{X: X, Y: Y, Z: Z}

// Move shifts by v.
func Move(v Vec) Transform { return Transform{X, Y, Z, v} }

// Scale enlarges about the origin.
func Scale(k float64) Transform { return Stretch(Vec{k, k, k}) }

// Stretch scales each axis; a negative factor mirrors.
func Stretch(k Vec) Transform { return Transform{X: X.Scale(k.X), Y: Y.Scale(k.Y), Z: Z.Scale(k.Z)} }

// RotateX turns y toward z: what points south rises, and what hangs swings south.
func RotateX(degrees float64) Transform {
	s, c := math.Sincos(degrees * math.Pi / 180)
	return Transform{X: X, Y: Vec{0, c, s}, Z: Vec{0, -s, c}}
}

// RotateY turns z toward x: what stands leans east.
func RotateY(degrees float64) Transform {
	s, c := math.Sincos(degrees * math.Pi / 180)
	return Transform{X: Vec{c, 0, -s}, Y: Y, Z: Vec{s, 0, c}}
}

// RotateZ turns x toward y, which is clockwise on the map.
func RotateZ(degrees float64) Transform {
	s, c := math.Sincos(degrees * math.Pi / 180)
	return Transform{X: Vec{c, s, 0}, Y: Vec{-s, c, 0}, Z: Z}
}

// Rotate turns about x, then y, then z.
func Rotate(degrees Vec) Transform {
	return RotateX(degrees.X).Then(RotateY(degrees.Y)).Then(RotateZ(degrees.Z))
}

// Face turns a model, which faces south, to a facing: 0 is north, then clockwise to 7.
func Face(facing int) Transform { return RotateZ(float64(facing-4) * 45) }

// Then applies t and afterwards next.
func (t Transform) Then(next Transform) Transform {
	return Transform{next.Direction(t.X), next.Direction(t.Y), next.Direction(t.Z), next.Point(t.Shift)}
}

// About makes t act about pivot instead of the origin.
func (t Transform) About(pivot Vec) Transform {
	return Move(pivot.Scale(-1)).Then(t).Then(Move(pivot))
}

// Direction maps v without the shift.
func (t Transform) Direction(v Vec) Vec {
	return Vec{
		t.X.X*v.X + t.Y.X*v.Y + t.Z.X*v.Z,
		t.X.Y*v.X + t.Y.Y*v.Y + t.Z.Y*v.Z,
		t.X.Z*v.X + t.Y.Z*v.Y + t.Z.Z*v.Z,
	}
}

// Point maps p.
func (t Transform) Point(p Vec) Vec { return t.Direction(p).Add(t.Shift) }

// forNormals is the inverse transpose, which keeps normals square to their surface.
func (t Transform) forNormals() Transform {
	k := 1 / t.X.Dot(t.Y.Cross(t.Z))
	return Transform{X: t.Y.Cross(t.Z).Scale(k), Y: t.Z.Cross(t.X).Scale(k), Z: t.X.Cross(t.Y).Scale(k)}
}

// Inverse undoes t.
func (t Transform) Inverse() Transform {
	n := t.forNormals()
	inverse := Transform{X: Vec{n.X.X, n.Y.X, n.Z.X}, Y: Vec{n.X.Y, n.Y.Y, n.Z.Y}, Z: Vec{n.X.Z, n.Y.Z, n.Z.Z}}
	inverse.Shift = inverse.Direction(t.Shift).Scale(-1)
	return inverse
}
