package land

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var (
	v   = render3d.V
	hex = render3d.Hex
	up  = render3d.Z
)

// bearing returns a level unit vector.
func bearing(radians float64) vec {
	sin, cos := math.Sincos(radians)
	return v(cos, sin, 0)
}

// randomHeading returns a random level unit vector.
func (p *plant) randomHeading() vec { return bearing(p.Range(0, 2*math.Pi)) }

// inDisc returns a place on the ground, evenly spread.
func (p *plant) inDisc(radius float64) vec {
	return p.randomHeading().Scale(radius * math.Sqrt(p.Float()))
}

// arc is a quadratic curve from a to b, pulled toward via.
func arc(a, via, b vec) func(t float64) vec {
	return func(t float64) vec { return a.Lerp(via, t).Lerp(via.Lerp(b, t), t) }
}

// plant gathers the surfels of something that grows or lies on the ground. Thin parts are laid down
// directly, since sampling a solid would miss them.
type plant struct {
	cloud
	*random
}

func (p *plant) dot(at, normal vec, radius float64, c colour) {
	// The glow stands for sunlight that comes through a leaf.
	finish := render3d.Surface{Albedo: c, Glow: c.Mul(colour{R: 0.07, G: 0.08, B: 0.03}), Gloss: 0.12}
	p.cloud = append(p.cloud, render3d.Surfel{Position: at, Normal: normal, Radius: radius, Surface: finish, TwoSided: true})
}

// leaf is three discs that taper to a point.
func (p *plant) leaf(at, normal vec, length float64, c colour) {
	along := normal.Cross(p.Direction()).Unit().Scale(length)
	p.dot(at, normal, 0.27*length, c)
	p.dot(at.Add(along.Scale(0.32)), normal, 0.2*length, c)
	p.dot(at.Add(along.Scale(-0.26)), normal, 0.2*length, c)
}

// strand is a blade or a stem, whose colour runs from root to tip.
func (p *plant) strand(curve func(float64) vec, width float64, root, tip colour) {
	normal := v(0.3, 0.5, 0.9).Add(p.Direction().Scale(0.5)).Unit()
	steps := math.Ceil((curve(0.5).Sub(curve(0)).Len() + curve(1).Sub(curve(0.5)).Len()) / (0.6 * width))
	for i := 0.0; i <= steps; i++ {
		p.dot(curve(i/steps), normal, width*(0.62-0.25*i/steps), root.Mix(tip, i/steps))
	}
}

// ball is a fruit, a berry or a bud.
func (p *plant) ball(at vec, radius float64, c colour) {
	for range 40 {
		n := p.Direction()
		p.cloud = append(p.cloud, render3d.Surfel{Position: at.Add(n.Scale(radius)), Normal: n, Radius: 0.55 * radius, Surface: render3d.Surface{Albedo: c, Gloss: 0.3}})
	}
}

// limb is a round, tapering branch. The bark is given a point on a straightened limb, so that its grain follows the bends.
func (p *plant) limb(curve func(float64) vec, from, to float64, bark render3d.Material) {
	const step = 0.016
	length, offset := curve(0.5).Sub(curve(0)).Len()+curve(1).Sub(curve(0.5)).Len(), p.Range(0, 9)
	for t := 0.0; t <= 1; t += step / length {
		centre, radius := curve(t), render3d.Lerp(from, to, t)
		along := curve(t + 0.01).Sub(centre).Unit()
		side := along.Cross(v(0.71, 0.7, 0.08)).Unit()
		for angle := 0.0; angle < 2*math.Pi; angle += min(step/radius, 1.2) {
			flat := bearing(angle)
			n := side.Scale(flat.X).Add(along.Cross(side).Scale(flat.Y))
			finish := bark(flat.Scale(radius).Add(up.Scale(offset+t*length)), flat)
			p.cloud = append(p.cloud, render3d.Surfel{Position: centre.Add(n.Scale(radius + finish.Height)), Normal: n, Radius: min(step, radius+0.004), Surface: finish})
		}
	}
}

// foliage is a kind of leaf.
type foliage struct {
	dark, light uint32
	length      float64
	perClump    int
}

// clump is a dome of leaves. They face outward on the whole, so that it is lit as one form.
func (p *plant) clump(f foliage, centre, outward vec, radius, tone float64) {
	for range f.perClump {
		out := p.Direction()
		if out.Z < -0.25 {
			out.Z = -out.Z
		}
		reach := radius * (0.45 + 0.55*p.Float() + 0.35*math.Pow(p.Float(), 6))
		normal := out.Scale(0.6).Add(outward.Scale(0.45)).Add(up.Scale(0.45)).Add(p.Direction().Scale(0.55)).Unit()
		c := hex(f.dark).Mix(hex(f.light), tone+0.25*out.Z+p.Range(-0.2, 0.2))
		p.leaf(centre.Add(out.Mul(v(reach, reach, 0.62*reach))), normal, f.length*p.Range(0.75, 1.2), c)
	}
}

func furrowed(rgb uint32) render3d.Material {
	return func(p, _ vec) render3d.Surface {
		ridge := math.Abs(render3d.Fractal(p.Mul(v(15, 15, 2.5)), 2))*3 - 0.6
		c := hex(rgb).Mix(render3d.Moss, 1.4*render3d.Noise(p.Scale(2.5)))
		return render3d.Surface{Albedo: c.Scale(render3d.Clamp(0.95+0.8*ridge, 0.35, 1.5)), Height: 0.008 * ridge}
	}
}

func papery(p, _ vec) render3d.Surface {
	return render3d.Surface{Albedo: hex(0xDCD6C4).Mix(hex(0x34302C), render3d.Smoothstep(0.18, 0.32, render3d.Fractal(p.Mul(v(7, 7, 13)), 2)))}
}
