package land

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// rock is weathered, bedded in level strata and stained by rain.
func rock(base colour) studio.Material {
	return func(p, n vec) studio.Finish {
		bed := studio.Fractal(v(p.X*0.7, p.Y*0.7, p.Z*6), 3)
		rough := studio.Fractal(p.Scale(7), 3)
		_, border, flake := studio.Cells(p.Mul(v(2.6, 2.6, 4.5)).Add(v(rough, bed, rough).Scale(0.35)))
		crack := studio.Smoothstep(0.11, 0.01, border) * studio.Smoothstep(-0.2, 0.3, studio.Noise(p.Scale(1.7)))
		c := base.Mix(base.Mul(colour{R: 1.2, G: 0.95, B: 0.66}), 0.4+1.5*bed)
		c = c.Scale((0.85 + 0.3*flake + 0.4*rough + 0.35*studio.Noise(p.Mul(v(6, 6, 0.6)))*(1-n.Z)) * (1 - 0.7*crack))
		return studio.Finish{Albedo: c, Height: 0.02*rough + 0.03*bed - 0.012*crack}
	}
}

// mossy grows on what faces the sky. Cover runs from 0 to 1.
func mossy(m studio.Material, cover float64) studio.Material {
	return func(p, n vec) studio.Finish {
		f := m(p, n)
		amount := studio.Smoothstep(0, 0.18, n.Z+0.9*studio.Fractal(p.Scale(3), 3)-1.45+cover)
		f.Albedo = f.Albedo.Mix(hex(0x445430).Mix(hex(0x687040), 0.5+studio.Noise(p.Scale(22))+studio.Noise(p.Scale(2))), amount)
		return f
	}
}

var (
	granite = rock(hex(0x7E7B74))
	basalt  = rock(hex(0x665E5A))
)

// chunk is an ellipsoid that has been split along random planes.
func chunk(r *random, centre, radii vec) studio.Shape {
	const faces = 15
	var normals [faces]vec
	var offsets [faces]float64
	turn := r.Range(0, 6)
	for i := range normals {
		z := 1 - 2*float64(i)/(faces-1)
		n := around(turn + 2.4*float64(i)).Scale(math.Sqrt(1 - z*z)).Add(up.Scale(z)).Add(r.Direction().Scale(0.3)).Unit()
		stretched := v(n.X/radii.X, n.Y/radii.Y, n.Z/radii.Z)
		normals[i], offsets[i] = stretched.Unit(), r.Range(0.68, 0.92)/stretched.Len()
	}
	shape := studio.Shape{
		Bounds: studio.Bounds{Min: centre.Sub(radii.Scale(1.4)), Max: centre.Add(radii.Scale(1.4))},
		Distance: func(p vec) float64 {
			p, d := p.Sub(centre), math.Inf(-1)
			for i, n := range normals {
				d = max(d, p.Dot(n)-offsets[i])
			}
			return d
		},
	}
	return shape.Displace(0.07*min(radii.X, 0.7), func(p vec) float64 { return studio.Noise(p.Scale(4)) }).Cut(vec{}, up.Scale(-1))
}

// tufted plants grass on the level parts of a cloud, and about its foot.
func tufted(r *random, c cloud, tufts int) cloud {
	p := &plant{cloud: c, random: r}
	for try := 0; tufts > 0 && try < 5000; try++ {
		if s := c[int(r.Float()*float64(len(c)))]; s.Normal.Z > 0.8 && s.Albedo.G > s.Albedo.R || s.Position.Z < 0.03 && s.Normal.Z > -0.5 {
			blades := &plant{random: r}
			blades.grass(12, 0.07, 0.2)
			p.cloud = blades.AppendTransformed(p.cloud, studio.Move(s.Position))
			tufts--
		}
	}
	return p.cloud
}

// rocks is one stone with smaller ones about it.
func rocks(size float64, count int) func(*random) cloud {
	return func(r *random) cloud {
		var pieces []studio.Piece
		for at, s := (vec{}), size; len(pieces) < count; at, s = anyWay(r).Scale(r.Range(size, max(size+0.2, 0.55))), size*r.Range(0.3, 0.6) {
			pieces = append(pieces, chunk(r, at.Add(up.Scale(0.35*s)), v(s, s*r.Range(0.75, 1), s*r.Range(0.65, 0.95))).Of(mossy(granite, 0.45)))
		}
		return studio.Sample(0.015, pieces...)
	}
}

func menhir(r *random) cloud {
	return tufted(r, studio.Sample(0.015, chunk(r, up.Scale(0.7), v(0.42, 0.3, 1.3)).Of(mossy(granite, 0.6))), 10)
}

func stalagmites(r *random) cloud {
	var cones []studio.Shape
	for at, height := (vec{}), r.Range(1, 1.6); len(cones) < 4; at, height = anyWay(r).Scale(0.3), r.Range(0.3, 0.8) {
		cones = append(cones, studio.Capsule(at, at.Add(inDisc(r, 0.08)).Add(up.Scale(height)), 0.1+0.1*height, 0.025))
	}
	return studio.Sample(0.015, studio.Blend(0.12, cones...).Roughen(0.05, 6).Cut(vec{}, up.Scale(-1)).Of(basalt))
}

// cliff is a stack of split slabs on 2×2 cells, flush enough to join its neighbours.
func cliff(height float64, grassy bool) func(*random) cloud {
	return func(r *random) cloud {
		var pieces []studio.Piece
		side, top, tufts := basalt, basalt, 0
		if grassy {
			side, top, tufts = mossy(granite, 0.55), mossy(granite, 0.95), 70
		}
		for column := range 5 {
			at := around(math.Pi/4 + math.Pi/2*float64(column) + r.Range(-0.3, 0.3)).Scale(0.72)
			tall := height * r.Range(0.7, 1)
			if column == 4 {
				at, tall = vec{}, height
			}
			for z := 0.2; z < tall; {
				thick, wide, m := r.Range(0.55, 1), r.Range(0.78, 1)*(1.05-0.06*z), side
				centre := at.Scale(1 - 0.07*z).Add(inDisc(r, 0.14)).Add(up.Scale(z))
				if z += 0.85 * thick; z >= tall {
					m = top
				}
				slab := chunk(r, centre, v(wide, wide, 1.6*thick)).Cut(centre.Add(up.Scale(0.55*thick)), up.Add(inDisc(r, 0.16)).Unit())
				pieces = append(pieces, slab.Cut(centre.Sub(up.Scale(0.6*thick)), up.Scale(-1)).Of(m))
			}
		}
		for range 6 {
			size := r.Range(0.14, 0.4)
			pieces = append(pieces, chunk(r, anyWay(r).Scale(1.45).Add(up.Scale(0.3*size)), v(size, size, 0.8*size)).Of(side))
		}
		return tufted(r, studio.Sample(0.024, pieces...), tufts)
	}
}

// mountain is a peak of leaning crags on 4×4 cells.
func mountain(r *random) cloud {
	var pieces []studio.Piece
	height := r.Range(5.2, 6.4)
	for i := range 44 {
		out := math.Sqrt(float64(i) / 44)
		tall, wide := height*(1.05-0.92*out)*r.Range(0.82, 1.05), r.Range(0.8, 1.25)
		at := around(2.4 * float64(i)).Scale(2.7 * out).Add(up.Scale(tall - 1.3))
		pieces = append(pieces, chunk(r, at, v(wide, wide, 1.7)).Roughen(0.09, 1.8).Of(mossy(granite, 0.35+0.4*out)))
	}
	return tufted(r, studio.Sample(0.03, pieces...), 30)
}

// sawn shows rings where a surface faces along the z axis, and bark elsewhere.
func sawn(p, n vec) studio.Finish {
	if math.Abs(n.Z) < 0.9 {
		return oakBark(p, n)
	}
	return studio.Finish{Albedo: hex(0xB4925E).Scale(0.85 + 0.2*math.Sin(80*math.Hypot(p.X, p.Y)+3*studio.Noise(p.Scale(8))))}
}

func stump(r *random) cloud {
	p, radius := &plant{random: r}, r.Range(0.2, 0.26)
	p.cloud = studio.Sample(studio.Fine, studio.Cylinder(radius, 0, r.Range(0.3, 0.42), 0.01).Of(sawn))
	for i := range 6 {
		out := around(float64(i) + r.Range(0, 0.7)).Scale(radius)
		p.limb(arc(out.Scale(0.7).Add(up.Scale(0.24)), out, out.Scale(r.Range(1.6, 2.1))), 0.08, 0.03, oakBark)
	}
	return tufted(r, p.cloud, 5)
}

func fallenLog(r *random) cloud {
	trunk := studio.Sample(studio.Fine, studio.Cylinder(0.18, -0.7, 0.7, 0.01).Roughen(0.012, 4).Of(sawn),
		studio.Capsule(up.Scale(0.2), v(-0.36, 0.1, 0.35), 0.06, 0.04).Of(oakBark))
	return tufted(r, trunk.Transform(studio.RotateY(90).Then(studio.RotateZ(r.Range(-20, 110))).Then(studio.Move(up.Scale(0.16)))), 6)
}
