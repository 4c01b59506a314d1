package land

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// rock is weathered, bedded in level strata and stained by rain.
func rock(base colour) render3d.Material {
	return func(p, n vec) render3d.Surface {
		bed := render3d.Fractal(v(p.X*0.7, p.Y*0.7, p.Z*6), 3)
		rough := render3d.Fractal(p.Scale(7), 3)
		_, border, flake := render3d.Cells(p.Mul(v(2.6, 2.6, 4.5)).Add(v(rough, bed, rough).Scale(0.35)))
		crack := render3d.Smoothstep(0.11, 0.01, border) * render3d.Smoothstep(-0.2, 0.3, render3d.Noise(p.Scale(1.7)))
		c := base.Mix(base.Mul(colour{R: 1.2, G: 0.95, B: 0.66}), 0.4+1.5*bed)
		c = c.Scale((0.85 + 0.3*flake + 0.4*rough + 0.35*render3d.Noise(p.Mul(v(6, 6, 0.6)))*(1-n.Z)) * (1 - 0.7*crack))
		return render3d.Surface{Albedo: c, Height: 0.02*rough + 0.03*bed - 0.012*crack}
	}
}

// mossy grows on what faces the sky. Cover runs from 0 to 1.
func mossy(m render3d.Material, cover float64) render3d.Material {
	return func(p, n vec) render3d.Surface {
		f := m(p, n)
		amount := render3d.Smoothstep(0, 0.18, n.Z+0.9*render3d.Fractal(p.Scale(3), 3)-1.45+cover)
		f.Albedo = f.Albedo.Mix(hex(0x445430).Mix(hex(0x687040), 0.5+render3d.Noise(p.Scale(22))+render3d.Noise(p.Scale(2))), amount)
		return f
	}
}

var (
	granite = rock(hex(0x7E7B74))
	basalt  = rock(hex(0x665E5A))
)

// chunk is an ellipsoid that has been split along random planes.
func chunk(r *random, centre, radii vec) render3d.Shape {
	const faces = 15
	var normals [faces]vec
	var offsets [faces]float64
	turn := r.Range(0, 6)
	for i := range normals {
		z := 1 - 2*float64(i)/(faces-1)
		n := bearing(turn + 2.4*float64(i)).Scale(math.Sqrt(1 - z*z)).Add(up.Scale(z)).Add(r.Direction().Scale(0.3)).Unit()
		stretched := v(n.X/radii.X, n.Y/radii.Y, n.Z/radii.Z)
		normals[i], offsets[i] = stretched.Unit(), r.Range(0.68, 0.92)/stretched.Len()
	}
	shape := render3d.Shape{
		Bounds: render3d.Bounds{Min: centre.Sub(radii.Scale(1.4)), Max: centre.Add(radii.Scale(1.4))},
		Distance: func(p vec) float64 {
			p, d := p.Sub(centre), math.Inf(-1)
			for i, n := range normals {
				d = max(d, p.Dot(n)-offsets[i])
			}
			return d
		},
	}
	return shape.Displace(0.07*min(radii.X, 0.7), func(p vec) float64 { return render3d.Noise(p.Scale(4)) }).Cut(vec{}, up.Scale(-1))
}

// addTufts plants grass on the level parts of what there is so far, and about its foot.
func (p *plant) addTufts(tufts int) {
	for try, solid := 0, len(p.cloud); tufts > 0 && try < 5000; try++ {
		if s := p.cloud[int(p.Float()*float64(solid))]; s.Normal.Z > 0.8 && s.Albedo.G > s.Albedo.R || s.Position.Z < 0.03 && s.Normal.Z > -0.5 {
			blades := &plant{random: p.random}
			blades.grass(12, 0.07, 0.2)
			p.cloud = blades.AppendTransformed(p.cloud, render3d.Move(s.Position))
			tufts--
		}
	}
}

// rocks is one stone with smaller ones about it.
func rocks(size float64, count int) func(*plant) {
	return func(p *plant) {
		var pieces []render3d.Piece
		for at, s := (vec{}), size; len(pieces) < count; at, s = p.randomHeading().Scale(p.Range(size, max(size+0.2, 0.55))), size*p.Range(0.3, 0.6) {
			pieces = append(pieces, chunk(p.random, at.Add(up.Scale(0.35*s)), v(s, s*p.Range(0.75, 1), s*p.Range(0.65, 0.95))).Of(mossy(granite, 0.45)))
		}
		p.cloud = render3d.Sample(0.015, pieces...)
	}
}

func menhir(p *plant) {
	p.cloud = render3d.Sample(0.015, chunk(p.random, up.Scale(0.7), v(0.42, 0.3, 1.3)).Of(mossy(granite, 0.6)))
	p.addTufts(10)
}

func stalagmites(p *plant) {
	var cones []render3d.Shape
	for at, height := (vec{}), p.Range(1, 1.6); len(cones) < 4; at, height = p.randomHeading().Scale(0.3), p.Range(0.3, 0.8) {
		cones = append(cones, render3d.Capsule(at, at.Add(p.inDisc(0.08)).Add(up.Scale(height)), 0.1+0.1*height, 0.025))
	}
	p.cloud = render3d.Sample(0.015, render3d.Blend(0.12, cones...).Roughen(0.05, 6).Cut(vec{}, up.Scale(-1)).Of(basalt))
}

// cliff is a stack of split slabs on 2×2 cells, flush enough to join its neighbours.
func cliff(height float64, grassy bool) func(*plant) {
	return func(p *plant) {
		var pieces []render3d.Piece
		side, top, tufts := basalt, basalt, 0
		if grassy {
			side, top, tufts = mossy(granite, 0.55), mossy(granite, 0.95), 70
		}
		for column := range 5 {
			at := bearing(math.Pi/4 + math.Pi/2*float64(column) + p.Range(-0.3, 0.3)).Scale(0.72)
			tall := height * p.Range(0.7, 1)
			if column == 4 {
				at, tall = vec{}, height
			}
			for z := 0.2; z < tall; {
				thick, wide, m := p.Range(0.55, 1), p.Range(0.78, 1)*(1.05-0.06*z), side
				centre := at.Scale(1 - 0.07*z).Add(p.inDisc(0.14)).Add(up.Scale(z))
				if z += 0.85 * thick; z >= tall {
					m = top
				}
				slab := chunk(p.random, centre, v(wide, wide, 1.6*thick)).Cut(centre.Add(up.Scale(0.55*thick)), up.Add(p.inDisc(0.16)).Unit())
				pieces = append(pieces, slab.Cut(centre.Sub(up.Scale(0.6*thick)), up.Scale(-1)).Of(m))
			}
		}
		for range 6 {
			size := p.Range(0.14, 0.4)
			pieces = append(pieces, chunk(p.random, p.randomHeading().Scale(1.45).Add(up.Scale(0.3*size)), v(size, size, 0.8*size)).Of(side))
		}
		p.cloud = render3d.Sample(0.024, pieces...)
		p.addTufts(tufts)
	}
}

// mountain is a peak of leaning crags on 4×4 cells.
func mountain(p *plant) {
	var pieces []render3d.Piece
	height := p.Range(5.2, 6.4)
	for i := range 44 {
		out := math.Sqrt(float64(i) / 44)
		tall, wide := height*(1.05-0.92*out)*p.Range(0.82, 1.05), p.Range(0.8, 1.25)
		at := bearing(2.4 * float64(i)).Scale(2.7 * out).Add(up.Scale(tall - 1.3))
		pieces = append(pieces, chunk(p.random, at, v(wide, wide, 1.7)).Roughen(0.09, 1.8).Of(mossy(granite, 0.35+0.4*out)))
	}
	p.cloud = render3d.Sample(0.03, pieces...)
	p.addTufts(30)
}

// sawn shows rings where a surface faces along the z axis, and bark elsewhere.
func sawn(p, n vec) render3d.Surface {
	if math.Abs(n.Z) < 0.9 {
		return oakBark(p, n)
	}
	return render3d.Surface{Albedo: hex(0xB4925E).Scale(0.85 + 0.2*math.Sin(80*math.Hypot(p.X, p.Y)+3*render3d.Noise(p.Scale(8))))}
}

func stump(p *plant) {
	radius := p.Range(0.2, 0.26)
	p.cloud = render3d.Sample(render3d.Fine, render3d.Cylinder(radius, 0, p.Range(0.3, 0.42), 0.01).Of(sawn))
	for i := range 6 {
		out := bearing(float64(i) + p.Range(0, 0.7)).Scale(radius)
		p.limb(arc(out.Scale(0.7).Add(up.Scale(0.24)), out, out.Scale(p.Range(1.6, 2.1))), 0.08, 0.03, oakBark)
	}
	p.addTufts(5)
}

func fallenLog(p *plant) {
	trunk := render3d.Sample(render3d.Fine, render3d.Cylinder(0.18, -0.7, 0.7, 0.01).Roughen(0.012, 4).Of(sawn),
		render3d.Capsule(up.Scale(0.2), v(-0.36, 0.1, 0.35), 0.06, 0.04).Of(oakBark))
	p.cloud = trunk.Transform(render3d.RotateY(90).Then(render3d.RotateZ(p.Range(-20, 110))).Then(render3d.Move(up.Scale(0.16))))
	p.addTufts(6)
}
