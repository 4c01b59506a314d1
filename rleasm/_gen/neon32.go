package main

import "github.com/sapper-engine/sapper/rleasm/gen/arm64"

// The formulas of rleasm.Mode on premultiplied 32-bit pixels in NEON, a byte to a lane.

// rounded255 divides by 255, to the nearest.
func rounded255(l arm64.Long) vector { return l.Raddhn(arm64.Long{l[0].Urshr(8), l[1].Urshr(8)}) }

// spread fills each pixel with the byte at an index in it.
func (n neon) spread(p vector, index int) vector {
	return p.Tbl(n.table(func(i int) int { return i&^3 + index }))
}

// shown fills each pixel with its cover*alpha/255, to the nearest. Sqrdmulh is
// a*b>>31, rounded, and 0x808080 is 1<<31 over 255.
func (n neon) shown(p, alpha vector) vector {
	factor := alpha.Lanes(32).Ushr(24).Mul(n.Repeat(0x808080))
	return n.spread(p.Lanes(32).Ushr(24).Sqrdmulh(factor), 0)
}

func (n neon) formula32(v variant) neonFormula {
	op, alpha := n.parameter(0, 32, 32).Bytes(), n.parameter(opFullAlpha, 8, 8)
	return func(s, d, _ vector) vector {
		s, d = s.Bytes(), d.Bytes()
		cover, shown := n.spread(s, 3), alpha
		if v.soft {
			shown = n.shown(s, alpha)
		}
		if v.tinted {
			if s = s.Umull(op).Uqshrn(7); v.combine == "Add" { // only there is alpha tinted
				cover = n.spread(s, 3)
			}
			if v.soft {
				s = s.Umin(cover)
			}
		}
		switch v.combine {
		case "Alpha":
			return rounded255(s.Umull(alpha).Umlal(d, shown.Mvn()))
		case "Silhouette":
			return rounded255(d.Umull(shown.Mvn()).Umlal(op, shown))
		case "Add":
			return s.Uqadd(d)
		case "Subtract":
			return d.Uqsub(s.And(n.Repeat(0x00ffffff)))
		case "Multiply":
			return rounded255(d.Umull(s.Add(cover.Mvn())))
		}
		if v.soft {
			return rounded255(d.Umull(cover.Mvn())).Add(s)
		}
		return s
	}
}
