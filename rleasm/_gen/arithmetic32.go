package main

import "github.com/mmcloughlin/avo/reg"

// The formulas of rleasm.Mode on premultiplied 32-bit pixels, whose last byte is alpha.

// channels is pixels with each byte widened to a lane: the first and third, then the second and alpha.
type channels [2]*term

func split(p *term) channels { return channels{p.mask(0x00ff), p.right(8)} }

func both(t *term) channels { return channels{t, t} }

func (c channels) join() *term { return c[1].left(8).or(c[0]) }

func (c channels) op(opcode string, other channels) channels {
	return channels{c[0].op(opcode, other[0]), c[1].op(opcode, other[1])}
}

func (c channels) times(other channels) channels { return c.op("PMULLW", other) }
func (c channels) plus(other channels) channels  { return c.op("PADDW", other) }
func (c channels) over255() channels             { return channels{over255(c[0]), over255(c[1])} }

// over255 divides by 255, to the nearest.
func over255(t *term) *term { return t.plus(words(128)).timesHigh(words(257)) }

func inverse(alpha *term) *term { return alpha.xor(words(255)) }

type blender32 struct {
	variant
	shuffles    bool
	op          [2]reg.VecVirtual // the channels of the tint or the colour
	alpha, rest reg.VecVirtual    // rest is 255 - alpha
}

func (e *emitter) blender32(v variant) blender32 {
	b := blender32{variant: v, shuffles: e.vex()}
	if v.tinted || v.combine == "Silhouette" {
		op := split(value(e.opPixel()))
		b.op = [2]reg.VecVirtual(e.evaluate(e.bytes, op[:]...))
	}
	if v.usesAlpha() {
		b.alpha = e.parameter(opFullAlpha, 0)
		b.rest = e.evaluate(e.bytes, inverse(invariant(b.alpha)))[0]
	}
	return b
}

// alphaOf puts the byte at an index of each pixel in both its lanes. If it is not the last, the last must be 0.
func (b blender32) alphaOf(p *term, index uint8) *term {
	if b.shuffles {
		first := 0x8000_8000 + 0x0001_0001*uint64(index)
		pair := first | (first+0x0004_0004)<<32
		return p.op("PSHUFB", &term{constant: &pattern{pair, pair + 0x0008_0008_0008_0008}})
	}
	down, up := 8*index, uint8(16)
	low := p.op("PSRLL", &term{count: &down})
	return low.op("PSLLL", &term{count: &up}).or(low)
}

func (b blender32) formula(s, d, _ *term) *term {
	var source channels
	op, cover := channels{invariant(b.op[0]), invariant(b.op[1])}, words(255)
	if b.readsSource() {
		if source = split(s); b.soft {
			cover = b.alphaOf(s, 3)
		}
	}
	if b.tinted {
		product := source.times(op)
		source = channels{product[0].right(7), product[1].right(7)}
		if b.combine == "Add" { // only there is alpha tinted
			cover = b.alphaOf(source[1], 2)
		}
		source = source.op("PMINSW", both(cover))
		s = source.join()
	}
	alpha, rest := invariant(b.alpha), invariant(b.rest)
	switch b.combine {
	case "Alpha":
		if b.soft {
			rest = inverse(over255(cover.times(alpha)))
		}
		return source.times(both(alpha)).plus(split(d).times(both(rest))).over255().join()
	case "Silhouette":
		if b.soft {
			alpha = over255(cover.times(alpha))
			rest = inverse(alpha)
		}
		return op.times(both(alpha)).plus(split(d).times(both(rest))).over255().join()
	case "Add":
		return s.op("PADDUSB", d)
	case "Subtract":
		return d.op("PSUBUSB", s.and(pixels(0x00ffffff)))
	case "Multiply":
		return source.plus(both(inverse(cover))).times(split(d)).over255().join()
	}
	if b.soft {
		return split(d).times(both(inverse(cover))).over255().join().plus(s)
	}
	return s
}
