package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

type (
	vec      = studio.Vec
	hue      = studio.Color
	material = studio.Material
)

func v(x, y, z float64) vec { return vec{X: x, Y: y, Z: z} }

// transposed swaps south and east. Both cameras see only those two sides, so a
// model that is finished on them serves in both its turns.
var transposed = studio.Transform{X: studio.Y, Y: studio.X, Z: studio.Z}

// A model is a cloud under construction, with its front to the south.
type model struct {
	studio.Rand
	step    float64
	phase   float64 // from 0 up to 1, for what stirs
	lamplit bool    // its windows shine
	cloud   studio.Cloud
	fires   []fire
	flues   []vec // where smoke rises
	opened  int   // the first surfel of the innermost call of in
}

// in runs build in a frame of its own, then maps what it made by t.
func (m *model) in(t studio.Transform, build func(*model)) {
	outer, fires, flues := m.opened, len(m.fires), len(m.flues)
	m.opened = len(m.cloud)
	build(m)
	m.cloud = m.cloud[m.opened:].AppendTransformed(m.cloud[:m.opened], t)
	m.opened = outer
	for i := fires; i < len(m.fires); i++ {
		m.fires[i].at = t.Point(m.fires[i].at)
	}
	for i := flues; i < len(m.flues); i++ {
		m.flues[i] = t.Point(m.flues[i])
	}
}

// at builds something at a place.
func (m *model) at(x, y, z float64, build func(*model)) { m.in(studio.Move(v(x, y, z)), build) }

// turned builds something at a place, turned clockwise.
func (m *model) turned(degrees float64, place vec, build func(*model)) {
	m.in(studio.RotateZ(degrees).Then(studio.Move(place)), build)
}

// scaled builds something at a place, at another size.
func (m *model) scaled(k float64, place vec, build func(*model)) {
	m.in(studio.Scale(k).Then(studio.Move(place)), build)
}

// made is what has been built so far in this frame.
func (m *model) made() studio.Cloud { return m.cloud[m.opened:] }

// remove deletes part of what has been built in this frame.
func (m *model) remove(inside func(p vec) bool) {
	kept := m.opened
	for i := m.opened; i < len(m.cloud); i++ {
		if !inside(m.cloud[i].Position) {
			m.cloud[kept] = m.cloud[i]
			kept++
		}
	}
	m.cloud = m.cloud[:kept]
}

// stain mixes c into what has been built in this frame.
func (m *model) stain(c hue, amount func(p, n vec) float64) {
	for i := m.opened; i < len(m.cloud); i++ {
		s := &m.cloud[i]
		s.Albedo = s.Albedo.Mix(c, amount(s.Position, s.Normal))
	}
}

// vary makes c a little lighter or darker, and warmer or cooler.
func (m *model) vary(c hue, amount float64) hue {
	warm := amount * m.Range(-.25, .25)
	return c.Mul(hue{R: 1 + warm, G: 1, B: 1 - 1.4*warm}).Scale(1 + m.Range(-amount, amount))
}

// pick returns one of the colours, varied.
func (m *model) pick(colors []hue, amount float64) hue {
	return m.vary(colors[int(m.Float()*float64(len(colors)))], amount)
}

func (m *model) add(pieces ...studio.Piece) {
	m.cloud = append(m.cloud, studio.Sample(m.step, pieces...)...)
}

func (m *model) shape(s studio.Shape, mat material) { m.add(s.Of(mat)) }

func (m *model) patch(mat material, surface func(u, w float64) vec) {
	m.cloud = append(m.cloud, studio.Patch(m.step, mat, surface)...)
}

// speck adds one matt surfel, seen from both sides.
func (m *model) speck(p, n vec, radius float64, c hue) {
	m.cloud = append(m.cloud, studio.Surfel{Position: p, Normal: n, Radius: radius, Finish: studio.Finish{Albedo: c}, TwoSided: true})
}

// cuboid is the box between two opposite corners.
func cuboid(a, b vec, round float64) studio.Shape {
	half := v(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y), math.Abs(b.Z-a.Z)).Scale(.5)
	return studio.Box(a.Lerp(b, .5), half, min(round, half.X, half.Y, half.Z))
}

func (m *model) box(a, b vec, mat material) { m.shape(cuboid(a, b, .014), mat) }

func (m *model) ball(centre vec, radius float64, mat material) {
	m.shape(studio.Sphere(centre, radius), mat)
}

func (m *model) lump(centre, radii vec, mat material) { m.shape(studio.Ellipsoid(centre, radii), mat) }

func (m *model) rod(radius float64, mat material, points ...vec) {
	m.shape(studio.Tube(radius, radius, points...), mat)
}

// lathe spins pairs of radius and height about the z axis.
func (m *model) lathe(mat material, outline ...float64) { m.shape(studio.Lathe(outline...), mat) }

func (m *model) ring(z, radius, thickness float64, mat material) {
	m.shape(studio.Torus(v(0, 0, z), radius, thickness), mat)
}

// sides holds the signs of a symmetric pair.
var sides = [2]float64{-1, 1}

// spread calls place with n numbers evenly spaced from lo to hi, inclusive.
func spread(n int, lo, hi float64, place func(at float64)) {
	for i := range n {
		place(studio.Lerp(lo, hi, float64(i)/float64(n-1)))
	}
}

// around builds something n times about the z axis.
func (m *model) around(n int, build func(*model)) {
	for i := range n {
		m.in(studio.RotateZ(360*(float64(i)+.3)/float64(n)), build)
	}
}

// polar is the point at a bearing in radians from the z axis.
func polar(radians, radius, z float64) vec {
	return v(radius*math.Cos(radians), radius*math.Sin(radians), z)
}
