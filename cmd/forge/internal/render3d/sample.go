package render3d

import "math"

// Steps for Sample. A square unit of surface has about 1/step² surfels of 200 bytes.
const (
	Fine   = 0.011 // two surfels to a pixel: figures and furniture
	Coarse = 0.02  // about one to a pixel: buildings, trees and rocks
)

// Piece is a part of a model that is all of one material.
type Piece struct {
	Shape    Shape
	Material Material
}

// Of makes a piece of s.
func (s Shape) Of(m Material) Piece { return Piece{s, m} }

// Sample covers the pieces with surfels about step apart, leaving out those
// buried in another piece. Many small pieces are quicker than one great Union.
// Call Occlude on the finished model.
func Sample(step float64, pieces ...Piece) Cloud {
	var cloud Cloud
	for i, piece := range pieces {
		s := sampler{Piece: piece, step: step, cloud: cloud}
		b := piece.Shape.Bounds.Grow(step)
		for j, other := range pieces {
			o := other.Shape.Bounds
			if j != i && o.Min.X < b.Max.X && o.Max.X > b.Min.X && o.Min.Y < b.Max.Y && o.Max.Y > b.Min.Y && o.Min.Z < b.Max.Z && o.Max.Z > b.Min.Z {
				s.neighbours = append(s.neighbours, other.Shape)
			}
		}
		s.visit(s.cellOf(b.Min), s.cellOf(b.Max))
		cloud = s.cloud
	}
	return cloud
}

type sampler struct {
	Piece
	step       float64
	neighbours []Shape
	cloud      Cloud
}

// gridOffset keeps grid points off the round numbers where models put their faces.
const gridOffset = 0.4137

func (s *sampler) cellOf(p Vec) [3]int {
	return [3]int{floor(p.X / s.step), floor(p.Y / s.step), floor(p.Z / s.step)}
}

// visit halves the block of grid points from lo to hi, inclusive, for as long as the surface may cross it.
func (s *sampler) visit(lo, hi [3]int) {
	size := Vec{float64(hi[0] - lo[0]), float64(hi[1] - lo[1]), float64(hi[2] - lo[2])}
	centre := Vec{float64(lo[0]) + gridOffset, float64(lo[1]) + gridOffset, float64(lo[2]) + gridOffset}.Add(size.Scale(0.5)).Scale(s.step)
	d := s.Shape.Distance(centre)
	if math.Abs(d) > (0.8*size.Len()+0.85)*s.step {
		return
	}
	if lo == hi {
		s.emit(centre, d)
		return
	}
	axis := 0
	for a := range 3 {
		if hi[a]-lo[a] > hi[axis]-lo[axis] {
			axis = a
		}
	}
	firstHi, secondLo := hi, lo
	firstHi[axis] = lo[axis] + (hi[axis]-lo[axis])/2
	secondLo[axis] = firstHi[axis] + 1
	s.visit(lo, firstHi)
	s.visit(secondLo, hi)
}

// emit moves p, which is d from the surface, onto it, if p is the nearest grid point of its row.
func (s *sampler) emit(p Vec, d float64) {
	e, f := s.step/8, s.Shape.Distance
	slope := Vec{f(Vec{p.X + e, p.Y, p.Z}) - d, f(Vec{p.X, p.Y + e, p.Z}) - d, f(Vec{p.X, p.Y, p.Z + e}) - d}.Scale(1 / e)
	if math.Abs(d) >= 0.56*s.step*max(math.Abs(slope.X), math.Abs(slope.Y), math.Abs(slope.Z)) {
		return
	}
	n := slope.Unit()
	p = p.Sub(n.Scale(d / slope.Len()))
	for i := range s.neighbours {
		if o := &s.neighbours[i]; !o.Bounds.beyond(p, 0) && o.Distance(p) < -s.step {
			return
		}
	}
	s.cloud = append(s.cloud, finished(p, n, s.step, s.Material))
}

// finished makes a surfel, tilting its normal by the material's relief.
func finished(p, n Vec, step float64, m Material) Surfel {
	const steepest = 0.8
	f := m(p, n)
	if f.Height != 0 {
		e := step / 2
		u, v := n.Tangents()
		du := Clamp((m(p.Add(u.Scale(e)), n).Height-f.Height)/e, -steepest, steepest)
		dv := Clamp((m(p.Add(v.Scale(e)), n).Height-f.Height)/e, -steepest, steepest)
		n = n.Sub(u.Scale(du)).Sub(v.Scale(dv)).Unit()
	}
	return Surfel{Position: p, Normal: n, Radius: 0.9 * step, Surface: f}
}
