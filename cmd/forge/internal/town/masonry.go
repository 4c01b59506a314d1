package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// stonework is a way of laying stones.
type stonework struct {
	colors         []colour
	mortar         colour
	course, length float64 // of a typical stone
	rough          float64 // 0 is sawn, 1 is rubble
}

var (
	rubble = stonework{
		[]colour{render3d.Hex(0x9a917f), render3d.Hex(0x8a857a), render3d.Hex(0xa49679), render3d.Hex(0x7c7a74), render3d.Hex(0x948269)},
		render3d.Hex(0x544d41), .2, .34, 1,
	}
	sandstone = stonework{
		[]colour{render3d.Hex(0xb3a385), render3d.Hex(0xa89a80), render3d.Hex(0xb9a57e), render3d.Hex(0x9c9483)},
		render3d.Hex(0x6a604e), .22, .42, .55,
	}
	basalt = stonework{
		[]colour{render3d.Hex(0x5c6064), render3d.Hex(0x54595c), render3d.Hex(0x65655f), render3d.Hex(0x4d5458)},
		render3d.Hex(0x22252a), .275, .5, .45,
	}
	brick = stonework{
		[]colour{render3d.Hex(0x8e5e48), render3d.Hex(0x825240), render3d.Hex(0x987054), render3d.Hex(0x6e5044)},
		render3d.Hex(0x7a6d5a), .11, .24, .3,
	}
	drystone = stonework{rubble.colors, render3d.Hex(0x2c2a24), .135, .28, 1.3}

	dressed = render3d.Hex(0xb8ad94)
)

// stone is one block between two corners, knocked out of true as far as rough says.
func stone(r *render3d.Rand, a, b vec, c colour, rough float64) render3d.Piece {
	centre, offset := a.Lerp(b, .5), r.Direction().Scale(20)
	block := cuboid(a.Sub(centre), b.Sub(centre), .016+.03*rough)
	tilt, bulge := r.Range(-.09, .09)*rough, r.Range(-.12, .12)*rough
	shape := render3d.Shape{Bounds: block.Bounds.Grow(.03 * rough), Distance: func(p vec) float64 {
		d := block.Distance(v(p.X+2*tilt*p.Z, p.Y+bulge*p.X, p.Z-tilt*p.X))
		if math.Abs(d) > .06 {
			return d
		}
		return d + .013*rough*render3d.Noise(p.Scale(11).Add(offset))
	}}
	return shape.At(centre).Of(func(p, _ vec) render3d.Surface {
		p = p.Sub(centre).Add(offset)
		mottle := render3d.Noise(p.Scale(17))
		return render3d.Surface{Albedo: c.Scale(1 + .24*mottle + .2*render3d.Noise(p.Scale(46))), Height: .007 * mottle}
	})
}

// block adds one dressed stone.
func (m *model) block(a, b vec, c colour) { m.add(stone(&m.Rand, a, b, m.vary(c, .16), .3)) }

// courses divides a height into uneven courses, always in the same way.
func (s stonework) courses(bottom, top float64) []float64 {
	n := max(math.Round((top-bottom)/s.course), 1)
	levels := []float64{bottom}
	for i := 1.0; i < n; i++ {
		levels = append(levels, render3d.Lerp(bottom, top, (i+.45*s.rough*(render3d.Hash(int(i), 3, 1)-.5))/n))
	}
	return append(levels, top)
}

// row lays one course along x, between two corners.
func (s stonework) row(m *model, a, b vec) (stones []render3d.Piece) {
	for x := a.X; x < b.X-.01; {
		end := x + s.length*m.Range(.55, 1.45)
		if end > b.X-s.length*.4 {
			end = b.X
		}
		proud := m.Range(-.008, .016) * s.rough
		stones = append(stones, stone(&m.Rand, v(x+.006, a.Y-proud, a.Z+.006), v(end-.006, b.Y+proud, b.Z-.006), m.pick(s.colors, .2), s.rough))
		x = end
	}
	return stones
}

// core is the mortar in the box between two corners.
func (s stonework) core(a, b vec) render3d.Piece {
	inset := v(.022, .022, .022)
	return cuboid(a.Add(v(.022, .022, -.02)), b.Sub(inset), 0).Of(render3d.Plain(s.mortar))
}

// lay fills the box between two corners with courses that run along x.
func (s stonework) lay(m *model, a, b vec) {
	pieces := []render3d.Piece{s.core(a, b)}
	levels := s.courses(a.Z, b.Z)
	for i, top := range levels[1:] {
		pieces = append(pieces, s.row(m, v(a.X, a.Y, levels[i]), v(b.X, b.Y, top))...)
	}
	m.add(pieces...)
}

// face is the front of a wall in the plane y = 0, centred on x = 0.
func (s stonework) face(m *model, width, top float64) {
	m.in(render3d.Identity, func(m *model) {
		s.lay(m, v(-width/2, -.14, 0), v(width/2, 0, top))
		m.remove(func(p vec) bool { return p.Y < -.105 })
	})
}

// pier fills the box between two corners, with stones on all four sides.
func (s stonework) pier(m *model, a, b vec) {
	pieces := []render3d.Piece{s.core(a, b)}
	levels := s.courses(a.Z, b.Z)
	for i, top := range levels[1:] {
		split := render3d.Lerp(a.Y, b.Y, .36+.28*float64(i%2))
		pieces = append(pieces, s.row(m, v(a.X, a.Y, levels[i]), v(b.X, split, top))...)
		pieces = append(pieces, s.row(m, v(a.X, split, levels[i]), v(b.X, b.Y, top))...)
	}
	m.add(pieces...)
}

// drum lays a round wall about the z axis.
func (s stonework) drum(m *model, radius, thick, bottom, top float64) {
	levels := s.courses(bottom, top)
	n := int(2 * math.Pi * radius / s.length)
	half := math.Pi * (radius - thick/4) / float64(n)
	for i, z := range levels[1:] {
		m.turned(float64(i)*180/float64(n), vec{}, func(m *model) {
			m.around(n, func(m *model) {
				m.add(stone(&m.Rand, v(-half, radius-thick, levels[i]), v(half, radius, z-.008), m.pick(s.colors, .2), s.rough))
			})
		})
	}
	m.shape(render3d.Cylinder(radius-.035, bottom, top-.03, 0).Subtract(render3d.Cylinder(radius-thick+.035, -9, 9, 0), 0), render3d.Plain(s.mortar))
}

// quoins dresses the three corners that can be seen of a building of some width and depth.
func quoins(m *model, width, depth, top float64) {
	for _, corner := range []vec{v(-1, 1, 1), v(1, 1, 1), v(1, -1, 1)} {
		levels := stonework{course: .27}.courses(0, top)
		for i, z := range levels[1:] {
			long := .2 * float64(i%2)
			m.block(v(width/2-.22-long, depth/2-.42+long, levels[i]+.006).Mul(corner), v(width/2+.03, depth/2+.03, z-.006).Mul(corner), dressed)
		}
	}
}

// voussoirs is a half ring of stones about a centre, reaching thick each way along y.
func voussoirs(m *model, centre vec, radius, width, thick float64, c colour) {
	n := 5 + 2*int(radius*5)
	half := math.Pi * (radius + width*.7) / float64(2*n)
	for i := range n {
		m.in(render3d.RotateY(180*(float64(i)+.5)/float64(n)-90).Then(render3d.Move(centre)), func(m *model) {
			m.block(v(-half+.008, -thick, radius), v(half-.008, thick, radius+width), c)
		})
	}
}

// chimney stands on the origin, and smokes.
func chimney(m *model, s stonework, half, height float64) {
	s.pier(m, v(-half, -half, 0), v(half, half, height))
	m.at(0, 0, height, func(m *model) {
		s.pier(m, v(-half-.05, -half-.05, 0), v(half+.05, half+.05, .12))
		m.shape(render3d.Lathe(.15, .1, .12, .38, .15, .4, .15, .45).Subtract(render3d.Cylinder(.095, .2, 1, 0), 0), render3d.Stone(render3d.Clay))
		m.stain(render3d.Soot, func(p, _ vec) float64 { return render3d.Smoothstep(.3, .03, math.Hypot(p.X, p.Y)) * (.2 + 1.7*p.Z) })
		m.smokeSources = append(m.smokeSources, v(0, 0, .45))
	})
}
