package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var (
	tarredOak = render3d.Hex(0x4d3927)
	greyOak   = render3d.Hex(0x80705a)
	warmOak   = render3d.Hex(0x7e6142)
	doorOak   = render3d.Hex(0x6e5036)
	sapwood   = render3d.Hex(0xc4a06a)
	bark      = render3d.Hex(0x54422f)

	iron     = render3d.Metal(render3d.Hex(0x505157)).Stain(render3d.Hex(0x5e3820), func(p, _ vec) float64 { return render3d.Noise(p.Scale(11)) })
	steel    = render3d.Metal(render3d.Steel)
	brass    = render3d.Metal(render3d.Brass)
	darkness = render3d.Plain(render3d.Hex(0x17130f))
	hemp     = render3d.Cloth(render3d.Hex(0xa08a5c))
)

// wood is a piece with a tone, a grain and stains of its own.
func (m *model) wood(c colour, along vec) material {
	grain, offset := render3d.Wood(m.vary(c, .24), along), m.Direction().Scale(9)
	worn := grain.Stain(c.Mix(render3d.Granite, .25).Scale(.45), func(p, _ vec) float64 { return .9 * render3d.Noise(p.Scale(5)) })
	return func(p, n vec) render3d.Surface { return worn(p.Add(offset), n) }
}

// board fills the box between two corners, with the grain along its length.
func (m *model) board(a, b vec, c colour) {
	s := cuboid(a, b, .016)
	size, along := s.Bounds.Max.Sub(s.Bounds.Min), render3d.Z
	if size.X >= max(size.Y, size.Z) {
		along = render3d.X
	} else if size.Y >= size.Z {
		along = render3d.Y
	}
	m.shape(s, m.wood(c, along))
}

// boards fills a box with n planks, side by side along an axis, with dark joints.
func (m *model) boards(a, b, across vec, n int, c colour) {
	pitch := across.Scale(b.Sub(a).Dot(across) / float64(n))
	for i := range n {
		from, to := a.Add(pitch.Scale(float64(i))), b.Sub(pitch.Scale(float64(n-1-i)))
		m.in(render3d.Move(m.Direction().Scale(.005)), func(m *model) {
			m.board(from, to, c)
			m.stain(render3d.Soot, func(p, _ vec) float64 { return .85 * render3d.Smoothstep(.026, .01, math.Abs(p.Sub(from).Dot(across))) })
		})
	}
}

// between is a frame at a whose z axis points at b, and whose y axis is as near south as it can be.
func between(a, b vec) render3d.Transform {
	z, y := b.Sub(a).Unit(), render3d.Y
	if math.Abs(z.Y) > .9 {
		y = render3d.X
	}
	x := y.Cross(z).Unit()
	return render3d.Transform{X: x, Y: z.Cross(x), Z: z, Shift: a}
}

// beam is a hewn timber from a to b. It looks wide across when seen from the south.
func (m *model) beam(a, b vec, wide, thick float64, c colour) {
	seed := m.Range(0, 99)
	m.in(between(a, b), func(m *model) {
		m.shape(cuboid(v(-wide/2, -thick/2, 0), v(wide/2, thick/2, b.Sub(a).Len()), .02), m.wood(c, render3d.Z))
		for i := range m.made() {
			p := &m.made()[i].Position
			p.X += .1 * wide * render3d.Noise(v(seed, p.X*5, p.Z*2.5))
		}
	})
}

// pole is a round timber.
func (m *model) pole(a, b vec, radius float64, c colour) { m.rod(radius, m.wood(c, b.Sub(a)), a, b) }

// roundLog has bark, and pale sawn ends.
func roundLog(m *model, a, b vec, radius float64) {
	length, rough, end := b.Sub(a).Len(), render3d.Fur(m.vary(bark, .3), render3d.Z), m.vary(sapwood, .3)
	m.in(between(a, b), func(m *model) {
		m.shape(render3d.Cylinder(radius, 0, length, .01), func(p, n vec) render3d.Surface {
			if r := math.Hypot(p.X, p.Y); math.Abs(n.Z) > .7 && r < radius-.016 {
				return render3d.Surface{Albedo: end.Scale(.8 + .2*math.Sin(r*110))}
			}
			return rough(p, n)
		})
	})
}

// staveVessel builds an open vessel of staves, whose radius is given for each height,
// with a hoop at each of the given heights.
func staveVessel(m *model, height float64, radius func(z float64) float64, c colour, hoops ...float64) {
	staves := 8 + int(radius(height/2)*26)
	for i := range staves {
		grain := m.wood(c, render3d.Z)
		for _, inset := range []float64{0, .012, .026} {
			m.patch(grain.Stain(render3d.Soot, func(p, _ vec) float64 {
				return .7 * render3d.Smoothstep(.2, .08, render3d.Wrap(math.Atan2(p.Y, p.X)*float64(staves)/(2*math.Pi), 1))
			}), func(u, w float64) vec {
				return polar((float64(i)+u)*2*math.Pi/float64(staves), radius(w*height)-inset, w*height)
			})
		}
	}
	m.ring(height-.008, radius(height)-.014, .016, m.wood(c.Scale(1.3), render3d.X))
	for _, z := range hoops {
		m.patch(iron, func(u, w float64) vec {
			at := z + (w-.5)*.05
			return polar(u*2*math.Pi, radius(at)+.012, at)
		})
	}
}

// roundBoards is a disc of planks whose top is at z.
func roundBoards(m *model, radius, z, thick float64, c colour) {
	m.at(0, 0, z, func(m *model) {
		m.boards(v(-radius, -radius, -thick), v(radius, radius, 0), render3d.Y, 2+int(radius*7), c)
		m.remove(func(p vec) bool { return math.Hypot(p.X, p.Y) > radius })
	})
}

// wheel stands in the plane y = 0, about the origin.
func wheel(m *model, radius float64) {
	m.in(render3d.RotateX(90), func(m *model) {
		m.shape(render3d.Cylinder(radius, -.04, .04, .01).Subtract(render3d.Cylinder(radius-.08, -1, 1, 0), 0),
			m.wood(greyOak, render3d.X).Where(func(p vec) bool { return math.Hypot(p.X, p.Y) > radius-.02 }, iron))
		m.shape(render3d.Cylinder(.085, -.1, .1, .03), m.wood(tarredOak, render3d.Z))
		m.around(10, func(m *model) { m.pole(vec{}, v(radius-.05, 0, 0), .021, greyOak) })
	})
}
