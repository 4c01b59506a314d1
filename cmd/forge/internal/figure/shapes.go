package figure

import (
	"math"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// Short names for what every model here uses.
type (
	vec      = render3d.Vec
	shape    = render3d.Shape
	piece    = render3d.Piece
	cloud    = render3d.Cloud
	material = render3d.Material
)

var (
	v          = render3d.V
	sphere     = render3d.Sphere
	ellipsoid  = render3d.Ellipsoid
	capsule    = render3d.Capsule
	tube       = render3d.Tube
	box        = render3d.Box
	torus      = render3d.Torus
	lathe      = render3d.Lathe
	union      = render3d.Union
	blend      = render3d.Blend
	merge      = slices.Concat[cloud]
	banded     = render3d.Banded
	smoothstep = render3d.Smoothstep
)

// ring is a level ellipse of a loft: its height, its radii, and how far forward its centre is.
type ring struct{ z, wide, deep, forward float64 }

// loft is the solid through rings, given from the bottom up.
func loft(rings ...ring) shape {
	bottom, top := rings[0].z, rings[len(rings)-1].z
	bounds := render3d.Bounds{Min: v(0, 0, bottom), Max: v(0, 0, top)}
	for _, r := range rings {
		bounds = bounds.Union(render3d.Bounds{Min: v(-r.wide, r.forward-r.deep, r.z), Max: v(r.wide, r.forward+r.deep, r.z)})
	}
	return shape{Bounds: bounds, Distance: func(p vec) float64 {
		i := 1
		for i < len(rings)-1 && rings[i].z < p.Z {
			i++
		}
		a, b := rings[i-1], rings[i]
		t := render3d.Clamp((p.Z-a.z)/(b.z-a.z), 0, 1)
		wide, deep := render3d.Lerp(a.wide, b.wide, t), render3d.Lerp(a.deep, b.deep, t)
		x, y := p.X/wide, (p.Y-render3d.Lerp(a.forward, b.forward, t))/deep
		k := math.Sqrt(x*x+y*y) + 1e-9
		side := (k - 1) * k / (v(x/wide, y/deep, 0).Len() + 1e-9/deep)
		return -render3d.SmoothMin(-side, -max(bottom-p.Z, p.Z-top), 0.01)
	}}
}

// between keeps the slice of s from one height to another.
func between(s shape, bottom, top float64) shape {
	b := s.Bounds
	b.Min.Z, b.Max.Z = max(b.Min.Z, bottom), min(b.Max.Z, top)
	return shape{Bounds: b, Distance: func(p vec) float64 { return max(s.Distance(p), bottom-p.Z, p.Z-top) }}
}

// within keeps the part of s in which edge, a rough distance, is negative.
func within(s shape, edge func(p vec) float64) shape {
	return s.Intersect(shape{Distance: edge}, 0.008)
}

// bearing is the angle of p round the z axis, in radians from straight ahead.
func bearing(p vec) float64 { return math.Atan2(p.X, p.Y) }

// pleats is a height field of about n hanging folds round the z axis.
func pleats(p vec, n float64) float64 {
	a := bearing(p)
	return 2*math.Abs(math.Sin(a*n/2+1.3*render3d.Noise(v(2*math.Sin(a), 2*math.Cos(a), p.Z*2.2)))) - 1
}

// rumpled adds the slanting creases of a sleeve or a trouser leg.
func rumpled(s shape, depth float64) shape {
	return s.Displace(depth, func(p vec) float64 { return render3d.Noise(v(p.X*11, p.Y*11, (p.Z+0.6*p.Y)*24)) })
}

// stripe is true for the first share of every period of x.
func stripe(x, period, share float64) bool { return x/period-math.Floor(x/period) < share }
