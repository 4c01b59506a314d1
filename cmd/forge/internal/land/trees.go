package land

import (
	"cmp"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// broadleaf is a tree whose branches fork to reach clumps of leaves spread through its crown.
type broadleaf struct {
	bark                  render3d.Material
	girth, trunk          float64 // the radius of the trunk, and its height at the first fork
	height, spread        float64
	clumps                int
	clumpRadius, drooping float64
	leaves                foliage
	fruit                 uint32
}

var (
	oakBark   = furrowed(0x6A5640)
	oak       = broadleaf{bark: oakBark, girth: 0.21, trunk: 1.3, height: 5, spread: 1.75, clumps: 62, clumpRadius: 0.43, leaves: foliage{0x34502C, 0x7E8C42, 0.115, 190}}
	youngOak  = broadleaf{bark: oakBark, girth: 0.1, trunk: 1, height: 3.4, spread: 1, clumps: 30, clumpRadius: 0.35, leaves: foliage{0x405C30, 0x86964A, 0.105, 140}}
	autumnOak = broadleaf{bark: oakBark, girth: 0.17, trunk: 1.25, height: 4.5, spread: 1.5, clumps: 50, clumpRadius: 0.41, leaves: foliage{0x5E5228, 0xB88840, 0.115, 170}}
	birch     = broadleaf{bark: papery, girth: 0.085, trunk: 1.6, height: 4.9, spread: 0.95, clumps: 40, clumpRadius: 0.32, drooping: 0.35, leaves: foliage{0x587034, 0xA4A854, 0.08, 100}}
	willow    = broadleaf{bark: oakBark, girth: 0.22, trunk: 1.5, height: 4.4, spread: 1.6, clumps: 44, clumpRadius: 0.4, drooping: 1.7, leaves: foliage{0x4C663E, 0x94A066, 0.09, 110}}
	apple     = broadleaf{bark: oakBark, girth: 0.11, trunk: 0.8, height: 3, spread: 1.1, clumps: 32, clumpRadius: 0.35, leaves: foliage{0x3A562E, 0x788C44, 0.1, 150}, fruit: 0xA83C26}
	blossom   = broadleaf{bark: furrowed(0x54402F), girth: 0.11, trunk: 0.9, height: 3.2, spread: 1.15, clumps: 36, clumpRadius: 0.32, leaves: foliage{0xA07880, 0xDCC8BC, 0.085, 130}}
	deadTree  = broadleaf{bark: furrowed(0x756A5C), girth: 0.17, trunk: 1.1, height: 4, spread: 1.4, clumps: 46}
)

func (b broadleaf) grow(p *plant) {
	size := p.Range(0.92, 1.08)
	fork := p.inDisc(0.16).Add(up.Scale(b.trunk))
	heart := fork.Add(up.Scale((b.height*size - b.trunk) * 0.42))
	p.limb(arc(vec{}, p.inDisc(0.12).Add(up.Scale(b.trunk/2)), fork), 1.15*b.girth, 0.9*b.girth, b.bark)
	for i := range 6 {
		out := bearing(float64(i) + p.Range(0, 0.7)).Scale(b.girth)
		p.limb(arc(out.Scale(0.4).Add(up.Scale(2.6*b.girth)), out.Scale(0.8), out.Scale(p.Range(1.9, 2.8))), 0.6*b.girth, 0.15*b.girth, b.bark)
	}
	tips, lumps := make([]vec, b.clumps), p.Direction().Scale(20)
	for i := range tips {
		z := 1 - 1.6*(float64(i)+0.5)/float64(len(tips))
		out := bearing(2.4*float64(i) + p.Range(-0.4, 0.4)).Scale(math.Sqrt(1 - z*z)).Add(up.Scale(z))
		reach := p.Range(0.68, 1.05) + 0.4*render3d.Noise(out.Scale(1.6).Add(lumps))
		tips[i] = heart.Add(out.Mul(v(b.spread*size, b.spread*size, b.height*size-heart.Z-0.2)).Scale(reach))
	}
	b.branch(p, fork, up, tips)
	for _, tip := range tips {
		b.addLeaves(p, tip, tip.Sub(heart).Unit())
	}
}

// branch grows toward some tips, and then forks to share them.
func (b broadleaf) branch(p *plant, from, heading vec, tips []vec) {
	thickness := func(tips int) float64 { return max(0.9*b.girth*math.Pow(float64(tips)/float64(b.clumps), 0.52), 0.014) }
	var middle vec
	for _, tip := range tips {
		middle = middle.Add(tip.Scale(1 / float64(len(tips))))
	}
	to, end := tips[0], 0.008
	if len(tips) > 1 {
		to, end = from.Lerp(middle, 0.36).Add(p.Direction().Scale(0.1)), thickness(len(tips)*2/3)
	}
	via := from.Add(heading.Scale(0.45 * to.Sub(from).Len()))
	p.limb(arc(from, via, to), thickness(len(tips)), end, b.bark)
	if len(tips) == 1 {
		return
	}
	axis := slices.MaxFunc(tips, func(a, b vec) int { return cmp.Compare(a.Sub(middle).Len(), b.Sub(middle).Len()) }).Sub(middle)
	slices.SortFunc(tips, func(a, b vec) int { return cmp.Compare(a.Dot(axis), b.Dot(axis)) })
	split := max(int(float64(len(tips))*p.Range(0.35, 0.6)), 1)
	b.branch(p, to, to.Sub(via).Unit(), tips[:split])
	b.branch(p, to, to.Sub(via).Unit(), tips[split:])
}

func (b broadleaf) addLeaves(p *plant, tip, outward vec) {
	tone := 0.36 + 0.22*outward.Z + p.Range(-0.2, 0.2)
	p.clump(b.leaves, tip, outward, b.clumpRadius*p.Range(0.8, 1.2), tone)
	for i := 0; b.fruit != 0 && i < 2; i++ {
		p.ball(tip.Add(outward.Add(p.Direction()).Unit().Scale(0.85*b.clumpRadius)), 0.042, hex(b.fruit))
	}
	for i := 0; b.drooping > 0 && i < 8; i++ {
		out := p.randomHeading().Scale(b.clumpRadius)
		fall := min(b.drooping*p.Range(0.5, 1.1), tip.Z-0.6)
		twig := arc(tip, tip.Add(out.Scale(1.2)), tip.Add(out).Sub(up.Scale(fall)))
		c := hex(b.leaves.dark).Mix(hex(b.leaves.light), tone+p.Range(-0.1, 0.4))
		for t := 0.3; t < 1; t += 0.035 / max(fall, 0.3) {
			p.leaf(twig(t).Add(p.Direction().Scale(0.02)), outward.Add(up.Scale(0.6)).Add(p.Direction().Scale(0.6)).Unit(), 0.8*b.leaves.length, c)
		}
	}
}

// pine has whorls of boughs that sag, and turn up at their tips.
func pine(height float64) func(*plant) {
	return func(p *plant) {
		bark, top := furrowed(0x64483A), height*p.Range(0.88, 1.08)
		p.limb(arc(vec{}, p.inDisc(0.06).Add(up.Scale(top/2)), up.Scale(top)), 0.026*top, 0.012, bark)
		for z := 0.2 * top; z < top; z += p.Range(0.3, 0.42) * (1.15 - 0.55*z/top) {
			turn := p.Range(0, 6)
			for i := range 7 {
				length := (0.1 + 0.3*(top-z)) * p.Range(0.7, 1.12)
				out, root := bearing(turn+0.9*float64(i)+p.Range(-0.2, 0.2)), up.Scale(z+p.Range(-0.08, 0.08))
				bough := arc(root, root.Add(out.Scale(0.6*length)).Sub(up.Scale(0.42*length)), root.Add(out.Scale(length)).Sub(up.Scale(0.3*length)))
				p.limb(bough, 0.02, 0.008, bark)
				p.needles(bough, out, length)
			}
		}
	}
}

func (p *plant) needles(bough func(float64) vec, out vec, length float64) {
	side, tone := out.Cross(up), p.Range(-0.15, 0.15)
	for range 14 + int(110*length*length) {
		t, across := math.Sqrt(p.Range(0.05, 1)), p.Range(-1, 1)
		wide := across * (0.05 + 0.42*length*(1-t))
		at := bough(t).Add(side.Scale(wide)).Sub(up.Scale(0.45 * math.Abs(wide)))
		along := out.Add(side.Scale(across)).Add(p.Direction().Scale(0.4)).Sub(up.Scale(0.3)).Unit()
		normal := up.Add(out.Scale(0.6)).Add(p.Direction().Scale(0.45)).Unit()
		for k := 0.0; k < 6; k++ {
			p.dot(at.Add(along.Scale(0.024*k)), normal, 0.022-0.002*k, hex(0x2A4234).Mix(hex(0x627A4E), tone+0.55*t*t+0.06*k))
		}
	}
}
