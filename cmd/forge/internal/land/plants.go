package land

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// bush is spotted with flowers or berries, unless their colour is zero.
func bush(spots uint32) func(*plant) {
	return func(p *plant) {
		size := p.Range(0.42, 0.58)
		for range 17 {
			out := p.Direction()
			out.Z = math.Abs(out.Z)
			tip := out.Mul(v(size, size, 1.15*size)).Scale(p.Range(0.65, 1)).Add(up.Scale(0.12))
			p.limb(arc(vec{}, tip.Mul(v(0.3, 0.3, 0.7)), tip), 0.02, 0.008, oakBark)
			p.clump(foliage{0x344E2C, 0x748642, 0.085, 85}, tip, out, 0.22, 0.2+0.3*out.Z+p.Range(-0.15, 0.2))
			for i := 0; spots != 0 && i < 4; i++ {
				p.ball(tip.Add(out.Add(p.Direction()).Unit().Scale(0.2)), 0.026, hex(spots))
			}
		}
	}
}

func fern(p *plant) {
	for i := range 13 {
		out, length := bearing(2.4*float64(i)), p.Range(0.35, 0.65)
		frond := arc(vec{}, out.Scale(0.35*length).Add(up.Scale(0.75)), out.Scale(length).Add(up.Scale(0.75-length)))
		c := hex(0x446230).Mix(hex(0x788C44), p.Float())
		for t := 0.2; t < 1; t += 0.075 {
			for _, side := range []float64{-1, 1} {
				tip := frond(t + 0.04).Add(out.Cross(up).Scale(side * 0.15 * (1.05 - t)))
				p.strand(arc(frond(t), tip, tip), 0.03, c.Scale(0.7), c)
			}
		}
	}
}

// stalk grows up from a root and bends over. It returns its tip.
func (p *plant) stalk(root vec, height, bend, width float64, low, high colour) vec {
	lean := root.Scale(1.5).Add(p.inDisc(1)).Scale(bend * height)
	tip := root.Add(lean).Add(up.Scale(height))
	p.strand(arc(root, root.Add(up.Scale(0.8*height)), tip), width, low, high)
	return tip
}

func (p *plant) grass(blades int, radius, height float64) {
	dry := p.Float()
	for range blades {
		p.stalk(p.inDisc(radius), height*p.Range(0.45, 1.1), 0.55, 0.02, hex(0x3C522C), hex(0x6C8040).Mix(hex(0x9C9456), dry*p.Float()*1.5))
	}
}

func tuft(p *plant) {
	p.grass(60, p.Range(0.1, 0.22), p.Range(0.26, 0.42))
}

func reeds(p *plant) {
	p.grass(55, 0.3, 0.85)
	for range 7 {
		tip := p.stalk(p.inDisc(0.25), p.Range(0.8, 1.15), 0.12, 0.02, render3d.Leaf, render3d.Straw)
		p.strand(arc(tip, tip, tip.Add(up.Scale(0.15))), 0.05, render3d.Walnut, render3d.Hide)
	}
}

// rosette spreads broad leaves from one spot.
func (p *plant) rosette(at vec, leaves int, length float64, c colour) {
	for i := range leaves {
		out, size := bearing(2.4*float64(i)+p.Float()), length*(1-0.5*float64(i)/float64(leaves))
		rib, tone := arc(at, at.Add(out.Scale(0.4*size)).Add(up.Scale(0.7*length)), at.Add(out.Scale(size)).Add(up.Scale(1.3*length-size))), p.Range(0.8, 1.25)
		p.cloud = append(p.cloud, render3d.Patch(0.014, render3d.Plain(c.Scale(tone)), func(t, across float64) vec {
			wide := (across - 0.5) * 0.6 * size * math.Sin(math.Pi*math.Pow(t, 1.3))
			return rib(t).Add(out.Cross(up).Scale(wide)).Add(up.Scale(0.4 * math.Abs(wide)))
		})...)
	}
}

func dock(p *plant) {
	for range 3 {
		p.rosette(p.inDisc(0.3), 8, p.Range(0.2, 0.32), hex(0x4E6C38))
	}
}

func flowers(petals uint32) func(*plant) {
	return func(p *plant) {
		p.grass(45, 0.3, 0.22)
		for range 12 {
			tip := p.stalk(p.inDisc(0.33), p.Range(0.18, 0.4), 0.2, 0.014, render3d.Leaf, render3d.Grass)
			p.dot(tip.Add(up.Scale(0.02)), v(0.2, 0.4, 1).Add(p.Direction().Scale(0.4)).Unit(), p.Range(0.024, 0.036), hex(petals))
		}
	}
}

func lupins(p *plant) {
	p.rosette(vec{}, 9, 0.26, render3d.Leaf)
	for range 9 {
		tip, c := p.stalk(p.inDisc(0.22), p.Range(0.25, 0.5), 0.2, 0.018, render3d.Leaf, render3d.Grass), hex(0x585890).Mix(hex(0x8C6898), p.Float())
		for t := 0.0; t < 1; t += 0.06 {
			p.dot(tip.Add(up.Scale(0.22*t)).Add(p.randomHeading().Scale(0.03*(1-t))), up.Add(p.Direction()).Unit(), 0.02, c.Scale(0.8+0.8*t))
		}
	}
}

func mushrooms(p *plant) {
	var pieces []render3d.Piece
	spotted := render3d.Plain(hex(0xB44028)).Where(func(p vec) bool { return render3d.Noise(p.Scale(38)) > 0.35 }, render3d.Plain(render3d.Linen))
	for range 5 {
		at, size := p.inDisc(0.26), p.Range(0.05, 0.1)
		top := at.Add(up.Scale(1.6 * size))
		pieces = append(pieces, render3d.Capsule(at, top, 0.35*size, 0.25*size).Of(render3d.Plain(render3d.Ivory)),
			render3d.Ellipsoid(top, v(size, size, 0.6*size)).Cut(top, up.Scale(-1)).Of(spotted))
	}
	p.cloud = render3d.Sample(render3d.Fine, pieces...)
}

// wheat fills a cell.
func wheat(p *plant) {
	ripeness := p.Float()
	for range 150 {
		root, c := v(p.Range(-0.52, 0.52), p.Range(-0.48, 0.48), 0), hex(0x94783C).Mix(hex(0xC4A45C), 0.6*p.Float()+0.4*ripeness)
		tip := root.Add(p.inDisc(0.1)).Add(v(0.06, -0.04, p.Range(0.42, 0.66)+0.1*ripeness))
		p.strand(arc(root, root.Add(up.Scale(0.4)), tip), 0.02, hex(0x5C5A2E), c)
		p.strand(arc(tip, tip.Add(up.Scale(0.08)), tip.Add(v(0.05, -0.04, 0.11))), 0.038, c, c.Scale(1.2))
	}
}

// cabbages stand on the two ridges of a ploughed cell.
func cabbages(p *plant) {
	for i := range 4 {
		at := v(float64(i%2)*0.5-0.25, float64(i/2)*0.5-0.5, 0).Add(p.inDisc(0.04))
		p.rosette(at, 9, p.Range(0.17, 0.23), hex(0x5C8858))
		p.ball(at.Add(up.Scale(0.12)), 0.075, hex(0xA4BC78))
	}
}

func pumpkins(p *plant) {
	for range 4 {
		p.rosette(p.inDisc(0.42), 5, 0.18, render3d.Leaf)
	}
	for i := range 2 {
		size := p.Range(0.12, 0.19)
		ribbed := render3d.Ellipsoid(vec{}, v(size, size, 0.78*size)).Displace(0.012, func(p vec) float64 { return math.Abs(math.Sin(4.5 * math.Atan2(p.Y, p.X))) })
		at := bearing(3*float64(i) + p.Float()).Scale(0.25).Add(up.Scale(0.7 * size))
		p.cloud = append(p.cloud, render3d.Sample(render3d.Fine, ribbed.At(at).Of(render3d.Leather(hex(0xB86C2C))),
			render3d.Capsule(at, at.Add(v(0.02, 0, size+0.03)), 0.025, 0.015).Of(render3d.Plain(render3d.Moss)))...)
	}
}

func fallenLeaves(p *plant) {
	for range 42 {
		p.leaf(p.randomHeading().Scale(p.Range(0, 0.9)), up.Add(p.Direction().Scale(0.5)).Unit(), 0.1, hex(0x60422A).Mix(hex(0x9C7838), p.Float()))
	}
}

func straw(p *plant) {
	for range 70 {
		at := p.randomHeading().Scale(0.75 * p.Float()).Add(up.Scale(p.Range(0, 0.02)))
		p.strand(arc(at, at, at.Add(p.randomHeading().Scale(0.2))), 0.02, hex(0x8C7440), hex(0xAC9458))
	}
}

func lilies(p *plant) {
	for i := range 7 {
		at, size, notch := bearing(2.4*float64(i)).Scale(0.24*math.Sqrt(float64(i))+p.Range(0, 0.12)), p.Range(0.08, 0.17), p.Range(0, 6)
		p.cloud = append(p.cloud, render3d.Patch(0.014, render3d.Leather(hex(0x40603A).Mix(hex(0x6C7C42), p.Float())), func(turn, out float64) vec {
			return at.Add(bearing(notch + 5.7*turn).Scale(size * out)).Add(up.Scale(0.02 * out * out * out))
		})...)
		for petal := 0; i == 2 && petal < 14; petal++ {
			p.leaf(at.Add(p.inDisc(0.05)).Add(up.Scale(0.06)), up.Add(p.Direction().Scale(0.6)).Unit(), 0.08, hex(0xF0D8DC))
		}
	}
}
