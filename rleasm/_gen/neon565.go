package main

// What the blends and passes share, on RGB565 lanes in NEON. Sqdmulh is a*b>>15.

// rgb is pixels, and their channels apart: red and blue in the low bits, and green
// where it lies. The assembler drops whichever form a loop does not use.
type rgb struct{ pixels, red, green, blue vector }

func (n neon) unpack(p vector) rgb {
	p = p.Halfwords()
	return rgb{p, p.Ushr(11), p.And(n.words(greenBits)), p.And(n.words(blueBits))}
}

// pack takes each channel in the low bits.
func pack(red, green, blue vector) rgb {
	return rgb{blue.Sli(green, 5).Sli(red, 11), red, green.Shl(5), blue}
}

// fade is d + (s-d)*cover>>5, with a cover for each lane, times 32.
func (n neon) fade(s, d rgb, cover vector) vector {
	red := d.red.Ssra(s.red.Sub(d.red).Mul(cover), 10)
	blue := d.pixels.Ssra(s.blue.Sub(d.blue).Mul(cover), 10)
	return blue.Mla(s.green.Sub(d.green).Sqdmulh(cover), n.words(32)).Sli(red, 11)
}

// vectors565 is what a blend works on.
type vectors565 struct {
	neon
	s, d  rgb
	alpha vector
}

// lerp is fade with one alpha, in lanes of 32 bits. Alternate channels of
// two pixels then have room to share a multiplication. The second set reaches
// the top bit, so its difference is halved to keep the sign.
func (p vectors565) lerp() rgb {
	s, d := p.s.pixels.Lanes(32), p.d.pixels.Lanes(32)
	first, second := p.Repeat(0x07e0f81f), p.Repeat(0xf81f07e0)
	d1, d2 := d.And(first), d.And(second)
	return p.unpack(d1.Usra(s.And(first).Sub(d1).Mul(p.alpha), 5).Bit(d2.Mla(s.And(second).Uhsub(d2).Sshr(4), p.alpha), second))
}

// tint saturates each channel by shifting it to the top of a lane.
func (n neon) tint(s rgb, factors [3]vector) rgb {
	red, blue := s.red.Mul(factors[0]).Uqshl(4), s.blue.Mul(factors[2]).Uqshl(4)
	green := s.green.Sqdmulh(factors[1].Shl(3)).Uqshl(10)
	return rgb{red.Sri(green, 5).Sri(blue, 11), red.Ushr(11), green.Ushr(5).And(n.words(greenBits)), blue.Ushr(11)}
}

// neonFormula gives the new pixels of a variant. It ignores the inputs that the variant does not read.
type neonFormula func(s, d, covers vector) vector

func (n neon) formula565(v variant) neonFormula {
	alpha, color := n.parameter(opAlpha, 8, 32), n.parameter(opColor, 16, 16)
	factors := [3]vector{n.parameter(opRed, 8, 16), n.parameter(opGreen, 8, 16), n.parameter(opBlue, 8, 16)}
	return func(source, dest, covers vector) vector {
		if v.flat {
			source = color
		}
		s, d := n.unpack(source), n.unpack(dest)
		if v.tinted {
			s = n.tint(s, factors)
		}
		s = v.neon565(vectors565{n, s, d, alpha})
		if v.soft {
			return n.fade(s, d, covers.Ushll(5))
		}
		return s.pixels
	}
}

func (n neon) grey(p rgb) vector {
	luma := p.red.Mul(n.words(157)).Mla(p.green.Ushr(5), n.words(150)).Mla(p.blue, n.words(59)).Shl(2)
	return luma.Sri(luma, 5).Sri(luma, 11)
}

// darken565 takes the factors times 8.
func darken565(p rgb, red, green, blue vector) vector {
	return p.red.Mul(red).Sri(p.green.Sqdmulh(green).Shl(9), 5).Sri(p.blue.Mul(blue), 11)
}

// widen returns the pixels as 0xffRRGGBB, or swapped as 0xffBBGGRR.
func (n neon) widen(p vector, swapped bool) []vector {
	green := p.Ushr(3).Bytes()
	green = green.Sri(green, 6).Orr(n.words(0xff00))
	outer := p.Shl(3).Bit(p, n.words(0xff00)).Bytes()
	if swapped {
		outer = p.Ushr(8).Sli(p, 11).Bytes()
	}
	outer = outer.Sri(outer, 5)
	return []vector{outer.Zip1(green), outer.Zip2(green)}
}
