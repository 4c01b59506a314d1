package main

import "github.com/sapper-engine/sapper/rleasm/gen/arm64"

// What the blends share, on premultiplied 32-bit pixels in NEON, a byte to a lane.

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

// vectors32 is what a blend works on, with the names of terms32.
type vectors32 struct {
	neon
	soft                             bool
	s, d, color, cover, alpha, shown vector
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
			if s = s.Umull(op).Uqshrn(7); v.saturates { // TintAdd, the only mode whose alpha is tinted
				cover = n.spread(s, 3)
			}
			if v.soft {
				s = s.Umin(cover)
			}
		}
		return v.neon32(vectors32{n, v.soft, s, d, op, cover, alpha, shown})
	}
}
