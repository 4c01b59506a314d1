package town

import (
	"math"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

type (
	vec      = render3d.Vec
	colour   = render3d.Color
	material = render3d.Material
)

func v(x, y, z float64) vec { return vec{X: x, Y: y, Z: z} }

// transposed swaps south and east. Both cameras see only those two sides, so a
// model that is finished on them serves in both its turns.
var transposed = render3d.Transform{X: render3d.Y, Y: render3d.X, Z: render3d.Z}

// A model is a cloud under construction, with its front to the south.
type model struct {
	render3d.Rand
	step         float64
	phase        float64 // from 0 up to 1, for what is animated
	lamplit      bool    // its windows shine
	cloud        render3d.Cloud
	fires        []fire
	smokeSources []vec // where smoke rises
	frameStart   int   // the first surfel of the innermost call of in
}

// in runs build in a frame of its own, then maps what it made by t.
func (m *model) in(t render3d.Transform, build func(*model)) {
	outer, fires, smokeSources := m.frameStart, len(m.fires), len(m.smokeSources)
	m.frameStart = len(m.cloud)
	build(m)
	m.cloud = m.cloud[m.frameStart:].AppendTransformed(m.cloud[:m.frameStart], t)
	m.frameStart = outer
	for i := fires; i < len(m.fires); i++ {
		m.fires[i].at = t.Point(m.fires[i].at)
	}
	for i := smokeSources; i < len(m.smokeSources); i++ {
		m.smokeSources[i] = t.Point(m.smokeSources[i])
	}
}

// at builds something at a place.
func (m *model) at(x, y, z float64, build func(*model)) { m.in(render3d.Move(v(x, y, z)), build) }

// turned builds something at a place, turned clockwise.
func (m *model) turned(degrees float64, place vec, build func(*model)) {
	m.in(render3d.RotateZ(degrees).Then(render3d.Move(place)), build)
}

// scaled builds something at a place, at another size.
func (m *model) scaled(k float64, place vec, build func(*model)) {
	m.in(render3d.Scale(k).Then(render3d.Move(place)), build)
}

// made is what has been built so far in this frame.
func (m *model) made() render3d.Cloud { return m.cloud[m.frameStart:] }

// remove deletes part of what has been built in this frame.
func (m *model) remove(inside func(p vec) bool) {
	kept := slices.DeleteFunc(m.made(), func(s render3d.Surfel) bool { return inside(s.Position) })
	m.cloud = m.cloud[:m.frameStart+len(kept)]
}

// stain mixes c into what has been built in this frame.
func (m *model) stain(c colour, amount func(p, n vec) float64) {
	for i := m.frameStart; i < len(m.cloud); i++ {
		s := &m.cloud[i]
		s.Albedo = s.Albedo.Mix(c, amount(s.Position, s.Normal))
	}
}

// vary makes c a little lighter or darker, and warmer or cooler.
func (m *model) vary(c colour, amount float64) colour {
	warm := amount * m.Range(-.25, .25)
	return c.Mul(colour{R: 1 + warm, G: 1, B: 1 - 1.4*warm}).Scale(1 + m.Range(-amount, amount))
}

// pick returns one of the colours, varied.
func (m *model) pick(colors []colour, amount float64) colour {
	return m.vary(colors[int(m.Float()*float64(len(colors)))], amount)
}

func (m *model) add(pieces ...render3d.Piece) {
	m.cloud = append(m.cloud, render3d.Sample(m.step, pieces...)...)
}

func (m *model) shape(s render3d.Shape, mat material) { m.add(s.Of(mat)) }

func (m *model) patch(mat material, surface func(u, w float64) vec) {
	m.cloud = append(m.cloud, render3d.Patch(m.step, mat, surface)...)
}

// speck adds one matt surfel, seen from both sides.
func (m *model) speck(p, n vec, radius float64, c colour) {
	m.cloud = append(m.cloud, render3d.Surfel{Position: p, Normal: n, Radius: radius, Surface: render3d.Surface{Albedo: c}, TwoSided: true})
}

// cuboid is the box between two opposite corners.
func cuboid(a, b vec, round float64) render3d.Shape {
	half := v(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y), math.Abs(b.Z-a.Z)).Scale(.5)
	return render3d.Box(a.Lerp(b, .5), half, min(round, half.X, half.Y, half.Z))
}

func (m *model) box(a, b vec, mat material) { m.shape(cuboid(a, b, .014), mat) }

func (m *model) ball(centre vec, radius float64, mat material) {
	m.shape(render3d.Sphere(centre, radius), mat)
}

func (m *model) lump(centre, radii vec, mat material) {
	m.shape(render3d.Ellipsoid(centre, radii), mat)
}

func (m *model) rod(radius float64, mat material, points ...vec) {
	m.shape(render3d.Tube(radius, radius, points...), mat)
}

// lathe spins pairs of radius and height about the z axis.
func (m *model) lathe(mat material, outline ...float64) { m.shape(render3d.Lathe(outline...), mat) }

func (m *model) ring(z, radius, thickness float64, mat material) {
	m.shape(render3d.Torus(v(0, 0, z), radius, thickness), mat)
}

// sides holds the signs of a symmetric pair.
var sides = [2]float64{-1, 1}

// spread calls place with n numbers evenly spaced from lo to hi, inclusive.
func spread(n int, lo, hi float64, place func(at float64)) {
	for i := range n {
		place(render3d.Lerp(lo, hi, float64(i)/float64(n-1)))
	}
}

// around builds something n times about the z axis.
func (m *model) around(n int, build func(*model)) {
	for i := range n {
		m.in(render3d.RotateZ(360*(float64(i)+.3)/float64(n)), build)
	}
}

// polar is the point at a bearing in radians from the z axis.
func polar(radians, radius, z float64) vec {
	return v(radius*math.Cos(radians), radius*math.Sin(radians), z)
}
