package land

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// bush is spotted with flowers or berries, unless their colour is zero.
func bush(spots uint32) func(*random) cloud {
	return func(r *random) cloud {
		p, size := &plant{random: r}, r.Range(0.42, 0.58)
		for range 17 {
			out := r.Direction()
			out.Z = math.Abs(out.Z)
			tip := out.Mul(v(size, size, 1.15*size)).Scale(r.Range(0.65, 1)).Add(up.Scale(0.12))
			p.limb(arc(vec{}, tip.Mul(v(0.3, 0.3, 0.7)), tip), 0.02, 0.008, oakBark)
			p.clump(foliage{0x344E2C, 0x748642, 0.085, 85}, tip, out, 0.22, 0.2+0.3*out.Z+r.Range(-0.15, 0.2))
			for i := 0; spots != 0 && i < 4; i++ {
				p.ball(tip.Add(out.Add(r.Direction()).Unit().Scale(0.2)), 0.026, hex(spots))
			}
		}
		return p.cloud
	}
}

func fern(r *random) cloud {
	p := &plant{random: r}
	for i := range 13 {
		out, length := around(2.4*float64(i)), r.Range(0.35, 0.65)
		frond := arc(vec{}, out.Scale(0.35*length).Add(up.Scale(0.75)), out.Scale(length).Add(up.Scale(0.75-length)))
		c := hex(0x446230).Mix(hex(0x788C44), r.Float())
		for t := 0.2; t < 1; t += 0.075 {
			for _, side := range []float64{-1, 1} {
				tip := frond(t + 0.04).Add(out.Cross(up).Scale(side * 0.15 * (1.05 - t)))
				p.strand(arc(frond(t), tip, tip), 0.03, c.Scale(0.7), c)
			}
		}
	}
	return p.cloud
}

// stalk grows up from a root and bends over. It returns its tip.
func (p *plant) stalk(root vec, height, bend, width float64, low, high colour) vec {
	lean := root.Scale(1.5).Add(inDisc(p.random, 1)).Scale(bend * height)
	tip := root.Add(lean).Add(up.Scale(height))
	p.strand(arc(root, root.Add(up.Scale(0.8*height)), tip), width, low, high)
	return tip
}

func (p *plant) grass(blades int, radius, height float64) {
	dry := p.Float()
	for range blades {
		p.stalk(inDisc(p.random, radius), height*p.Range(0.45, 1.1), 0.55, 0.02, hex(0x3C522C), hex(0x6C8040).Mix(hex(0x9C9456), dry*p.Float()*1.5))
	}
}

func tuft(r *random) cloud {
	p := &plant{random: r}
	p.grass(60, r.Range(0.1, 0.22), r.Range(0.26, 0.42))
	return p.cloud
}

func reeds(r *random) cloud {
	p := &plant{random: r}
	p.grass(55, 0.3, 0.85)
	for range 7 {
		tip := p.stalk(inDisc(r, 0.25), r.Range(0.8, 1.15), 0.12, 0.02, studio.Leaf, studio.Straw)
		p.strand(arc(tip, tip, tip.Add(up.Scale(0.15))), 0.05, studio.Walnut, studio.Hide)
	}
	return p.cloud
}

// rosette spreads broad leaves from one spot.
func (p *plant) rosette(at vec, leaves int, length float64, c colour) {
	for i := range leaves {
		out, size := around(2.4*float64(i)+p.Float()), length*(1-0.5*float64(i)/float64(leaves))
		rib, tone := arc(at, at.Add(out.Scale(0.4*size)).Add(up.Scale(0.7*length)), at.Add(out.Scale(size)).Add(up.Scale(1.3*length-size))), p.Range(0.8, 1.25)
		p.cloud = append(p.cloud, studio.Patch(0.014, studio.Plain(c.Scale(tone)), func(t, across float64) vec {
			wide := (across - 0.5) * 0.6 * size * math.Sin(math.Pi*math.Pow(t, 1.3))
			return rib(t).Add(out.Cross(up).Scale(wide)).Add(up.Scale(0.4 * math.Abs(wide)))
		})...)
	}
}

func dock(r *random) cloud {
	p := &plant{random: r}
	for range 3 {
		p.rosette(inDisc(r, 0.3), 8, r.Range(0.2, 0.32), hex(0x4E6C38))
	}
	return p.cloud
}

func flowers(petals uint32) func(*random) cloud {
	return func(r *random) cloud {
		p := &plant{random: r}
		p.grass(45, 0.3, 0.22)
		for range 12 {
			tip := p.stalk(inDisc(r, 0.33), r.Range(0.18, 0.4), 0.2, 0.014, studio.Leaf, studio.Grass)
			p.dot(tip.Add(up.Scale(0.02)), v(0.2, 0.4, 1).Add(r.Direction().Scale(0.4)).Unit(), r.Range(0.024, 0.036), hex(petals))
		}
		return p.cloud
	}
}

func lupins(r *random) cloud {
	p := &plant{random: r}
	p.rosette(vec{}, 9, 0.26, studio.Leaf)
	for range 9 {
		tip, c := p.stalk(inDisc(r, 0.22), r.Range(0.25, 0.5), 0.2, 0.018, studio.Leaf, studio.Grass), hex(0x585890).Mix(hex(0x8C6898), r.Float())
		for t := 0.0; t < 1; t += 0.06 {
			p.dot(tip.Add(up.Scale(0.22*t)).Add(anyWay(r).Scale(0.03*(1-t))), up.Add(r.Direction()).Unit(), 0.02, c.Scale(0.8+0.8*t))
		}
	}
	return p.cloud
}

func mushrooms(r *random) cloud {
	var pieces []studio.Piece
	spotted := studio.Plain(hex(0xB44028)).Where(func(p vec) bool { return studio.Noise(p.Scale(38)) > 0.35 }, studio.Plain(studio.Linen))
	for range 5 {
		at, size := inDisc(r, 0.26), r.Range(0.05, 0.1)
		top := at.Add(up.Scale(1.6 * size))
		pieces = append(pieces, studio.Capsule(at, top, 0.35*size, 0.25*size).Of(studio.Plain(studio.Ivory)),
			studio.Ellipsoid(top, v(size, size, 0.6*size)).Cut(top, up.Scale(-1)).Of(spotted))
	}
	return studio.Sample(studio.Fine, pieces...)
}

// wheat fills a cell.
func wheat(r *random) cloud {
	p := &plant{random: r}
	ripeness := r.Float()
	for range 150 {
		root, c := v(r.Range(-0.52, 0.52), r.Range(-0.48, 0.48), 0), hex(0x94783C).Mix(hex(0xC4A45C), 0.6*r.Float()+0.4*ripeness)
		tip := root.Add(inDisc(r, 0.1)).Add(v(0.06, -0.04, r.Range(0.42, 0.66)+0.1*ripeness))
		p.strand(arc(root, root.Add(up.Scale(0.4)), tip), 0.02, hex(0x5C5A2E), c)
		p.strand(arc(tip, tip.Add(up.Scale(0.08)), tip.Add(v(0.05, -0.04, 0.11))), 0.038, c, c.Scale(1.2))
	}
	return p.cloud
}

// cabbages stand on the two ridges of a ploughed cell.
func cabbages(r *random) cloud {
	p := &plant{random: r}
	for i := range 4 {
		at := v(float64(i%2)*0.5-0.25, float64(i/2)*0.5-0.5, 0).Add(inDisc(r, 0.04))
		p.rosette(at, 9, r.Range(0.17, 0.23), hex(0x5C8858))
		p.ball(at.Add(up.Scale(0.12)), 0.075, hex(0xA4BC78))
	}
	return p.cloud
}

func pumpkins(r *random) cloud {
	p := &plant{random: r}
	for range 4 {
		p.rosette(inDisc(r, 0.42), 5, 0.18, studio.Leaf)
	}
	for i := range 2 {
		size := r.Range(0.12, 0.19)
		ribbed := studio.Ellipsoid(vec{}, v(size, size, 0.78*size)).Displace(0.012, func(p vec) float64 { return math.Abs(math.Sin(4.5 * math.Atan2(p.Y, p.X))) })
		at := around(3*float64(i) + r.Float()).Scale(0.25).Add(up.Scale(0.7 * size))
		p.cloud = append(p.cloud, studio.Sample(studio.Fine, ribbed.At(at).Of(studio.Leather(hex(0xB86C2C))),
			studio.Capsule(at, at.Add(v(0.02, 0, size+0.03)), 0.025, 0.015).Of(studio.Plain(studio.Moss)))...)
	}
	return p.cloud
}

func fallenLeaves(r *random) cloud {
	p := &plant{random: r}
	for range 42 {
		p.leaf(anyWay(r).Scale(r.Range(0, 0.9)), up.Add(r.Direction().Scale(0.5)).Unit(), 0.1, hex(0x60422A).Mix(hex(0x9C7838), r.Float()))
	}
	return p.cloud
}

func straw(r *random) cloud {
	p := &plant{random: r}
	for range 70 {
		at := anyWay(r).Scale(0.75 * r.Float()).Add(up.Scale(r.Range(0, 0.02)))
		p.strand(arc(at, at, at.Add(anyWay(r).Scale(0.2))), 0.02, hex(0x8C7440), hex(0xAC9458))
	}
	return p.cloud
}

func lilies(r *random) cloud {
	p := &plant{random: r}
	for i := range 7 {
		at, size, notch := around(2.4*float64(i)).Scale(0.24*math.Sqrt(float64(i))+r.Range(0, 0.12)), r.Range(0.08, 0.17), r.Range(0, 6)
		p.cloud = append(p.cloud, studio.Patch(0.014, studio.Leather(hex(0x40603A).Mix(hex(0x6C7C42), r.Float())), func(turn, out float64) vec {
			return at.Add(around(notch + 5.7*turn).Scale(size * out)).Add(up.Scale(0.02 * out * out * out))
		})...)
		for petal := 0; i == 2 && petal < 14; petal++ {
			p.leaf(at.Add(inDisc(r, 0.05)).Add(up.Scale(0.06)), up.Add(r.Direction().Scale(0.6)).Unit(), 0.08, hex(0xF0D8DC))
		}
	}
	return p.cloud
}
