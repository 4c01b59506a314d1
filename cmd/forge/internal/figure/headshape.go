package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// headShape reshapes a finished head together with its hair and hat, so that
// they still fit. Each measure runs from about -1 to 1, and 0 changes nothing.
type headShape struct {
	wide, long    float64
	dome, jowls   float64 // the width of the forehead, and of the cheeks
	chin, lantern float64 // how far the chin juts; the length of the face below the eyes
	apart, eyes   float64 // the spacing of the eyes, and their size
	mouth         float64 // its width
	neck          float64 // its thickness, and the width of the shoulders
	tilt, lifted  float64 // the head, to one side and back
}

// deform moves a point of a head, which is about the origin.
func (l headShape) deform(p vec) vec {
	side := math.Copysign(1, p.X)
	q := v(math.Abs(p.X), p.Y, p.Z)
	near := func(centre vec, reach float64) float64 {
		d := q.Sub(centre)
		return math.Exp(-d.Dot(d) / (reach * reach))
	}
	eye := v(eyeX, 0.09, eyeZ)
	offMiddle := smoothstep(0, 0.025, q.X)
	move := q.Sub(eye).Mul(v(offMiddle, 0, 1)).Scale(0.3 * l.eyes * near(eye, 0.032))
	move.X += 0.006*l.apart*near(eye, 0.04)*offMiddle + 0.35*l.mouth*q.X*near(v(0, 0.095, mouthZ), 0.04)
	move.X += 0.2 * l.jowls * q.X * smoothstep(0.11, 0, math.Abs(q.Z+0.085))
	move = move.Add(v(0, 0.012, -0.011).Scale(l.chin * near(v(0, 0.08, -0.11), 0.04)))
	move.X += 0.12 * l.dome * q.X * smoothstep(-0.02, 0.08, q.Z)
	move.Z += 0.014*l.dome*smoothstep(0.02, 0.12, q.Z) - 0.018*l.lantern*smoothstep(0, -0.12, q.Z)
	q = q.Add(move).Mul(v(side*(1+0.13*l.wide), 1, 1+0.11*l.long))
	return render3d.Rotate(v(8*l.lifted, 7*l.tilt, 0)).Point(q)
}

// apply reshapes the head of a standing figure in place.
func (l headShape) apply(c cloud) cloud {
	const nudge = 1e-4
	centre := v(0, 0.012, headZ)
	warp := func(p vec) vec {
		moulded := l.deform(p.Sub(centre).Scale(1 / headScale)).Scale(headScale).Add(centre)
		return p.Mul(v(1+0.22*l.neck, 1+0.1*l.neck, 1)).Lerp(moulded, smoothstep(1.37, 1.47, p.Z))
	}
	for i := range c {
		s := &c[i]
		u, w := s.Normal.Tangents()
		at := warp(s.Position)
		du, dw := warp(s.Position.Add(u.Scale(nudge))).Sub(at), warp(s.Position.Add(w.Scale(nudge))).Sub(at)
		normal := du.Unit().Cross(dw.Unit()).Unit()
		s.Position, s.Normal = at, normal.Scale(math.Copysign(1, normal.Dot(s.Normal)))
		s.Radius *= max(du.Len(), dw.Len()) / nudge
	}
	return c
}
