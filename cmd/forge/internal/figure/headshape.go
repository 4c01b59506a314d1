package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// headShape reshapes a finished head together with its hair and hat, so that
// they still fit. Each measure runs from about -1 to 1, and 0 changes nothing.
type headShape struct {
	wide, long   float64
	jowls, chin  float64 // negative is gaunt; receding
	apart, eyes  float64 // the spacing of the eyes, and their size
	hook, mouth  float64 // negative is a snub nose; a small mouth
	cheer        float64 // the corners of the mouth
	tilt, lifted float64 // the head, to one side and back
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
	move.X += 0.15 * l.jowls * q.X * smoothstep(0.1, 0, math.Abs(q.Z+0.085))
	move = move.Add(v(0, 0.012, -0.011).Scale(l.chin * near(v(0, 0.08, -0.11), 0.04)))
	move = move.Add(v(0, 0.004, -0.009).Scale(l.hook * near(v(0, 0.125, -0.035), 0.022)))
	move.Y += 0.009 * l.hook * near(v(0, 0.11, -0.008), 0.018)
	move.Z += 0.007 * l.cheer * near(v(0.036, 0.085, mouthZ+0.005), 0.024) * offMiddle
	q = q.Add(move).Mul(v(side*(1+0.11*l.wide), 1, 1+0.11*l.long))
	return render3d.Rotate(v(8*l.lifted, 7*l.tilt, 0)).Point(q)
}

// apply reshapes the head of a standing figure in place, and leaves the shoulders alone.
func (l headShape) apply(c cloud) cloud {
	const nudge = 1e-4
	centre := v(0, 0.012, headZ)
	warp := func(p vec) vec {
		moulded := l.deform(p.Sub(centre).Scale(1 / headScale)).Scale(headScale).Add(centre)
		return p.Lerp(moulded, smoothstep(1.37, 1.47, p.Z))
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
