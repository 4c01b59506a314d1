package main

// What the blends share in amd64, on premultiplied 32-bit pixels, whose last byte is alpha.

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
func (c channels) over255() *term                { return channels{over255(c[0]), over255(c[1])}.join() }

// over255 divides by 255, to the nearest.
func over255(t *term) *term { return t.plus(words(128)).timesHigh(words(257)) }

func inverse(alpha *term) *term { return alpha.xor(words(255)) }

// terms32 is what a blend works on. Those that it does not use are never emitted.
type terms32 struct {
	soft          bool
	s, d          *term
	source, color channels // of s, and of the op: its colour or its tint
	cover, alpha  *term    // of s, and of the op
	shown, rest   *term    // their product, and 255 less that
}

// mix adds a share of some channels to the rest of d.
func (p terms32) mix(c channels, share *term) *term {
	return c.times(both(share)).plus(split(p.d).times(both(p.rest))).over255()
}

// alphaOf puts the byte at an index of each pixel in both its lanes. If it is not the last, the last must be 0.
func (e *emitter) alphaOf(p *term, index uint8) *term {
	if e.vex() {
		first := 0x8000_8000 + 0x0001_0001*uint64(index)
		pair := first | (first+0x0004_0004)<<32
		return p.op("PSHUFB", &term{constant: &pattern{pair, pair + 0x0008_0008_0008_0008}})
	}
	down, up := 8*index, uint8(16)
	low := p.op("PSRLL", &term{count: &down})
	return low.op("PSLLL", &term{count: &up}).or(low)
}

// formula32 emits what loads a variant's parameters.
func (e *emitter) formula32(v variant) formula {
	var color channels
	var alpha, rest *term
	if v.tinted || v.flat {
		op := split(value(e.opPixel()))
		color = channels(e.hold(e.bytes, op[:]...))
	}
	if v.usesAlpha {
		alpha = e.parameter(opFullAlpha, 0)
		rest = e.hold(e.bytes, inverse(alpha))[0]
	}
	return func(s, d, _ *term) *term {
		p := terms32{soft: v.soft, s: s, d: d, source: split(s), color: color, cover: words(255), alpha: alpha, shown: alpha, rest: rest}
		if v.soft {
			p.cover = e.alphaOf(s, 3)
			p.shown = over255(p.cover.times(alpha))
			p.rest = inverse(p.shown)
		}
		if v.tinted {
			product := p.source.times(color)
			p.source = channels{product[0].right(7), product[1].right(7)}
			if v.saturates { // TintAdd, the only mode whose alpha is tinted
				p.cover = e.alphaOf(p.source[1], 2)
			}
			p.source = p.source.op("PMINSW", both(p.cover))
			p.s = p.source.join()
		}
		return v.amd32(p)
	}
}
