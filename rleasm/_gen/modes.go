package main

// mode is an rleasm.Mode: an optional tint of the source, then a blend.
type mode struct {
	name   string
	tinted bool
	*blend
}

// modes are in the order of rleasm.Mode.
var modes = []mode{
	{"Copy", false, copyBlend},
	{"Half", false, halfBlend},
	{"Alpha", false, alphaBlend},
	{"Add", false, addBlend},
	{"Subtract", false, subtractBlend},
	{"Multiply", false, multiplyBlend},
	{"Silhouette", false, silhouetteBlend},
	{"Tint", true, copyBlend},
	{"TintAlpha", true, alphaBlend},
	{"TintAdd", true, addBlend},
}

// blend is a way to combine a source with the pixels beneath it. It has a formula for each
// generator and size of pixel, since each instruction set has its own shortest way to the same bits.
// In RGB565 the generators add the fading of a soft edge. In 32 bits, that is the formula's job.
//
// A formula does not compute pixels: it emits the code that will. p.s is the source and p.d what is beneath.
// The amd64 ones chain the terms of formula.go, the NEON ones call the instructions of arm64.Vector,
// and the Go ones write lines in which s and d are uint64s of several pixels. multiplyBlend is one to copy.
type blend struct {
	replaces  bool // an opaque pixel does not read the one beneath
	usesAlpha bool
	flat      bool // the op's colour stands for the source's
	saturates bool // in 32 bits it multiplies by no alpha, so Go takes two soft pixels at a time

	// Which 32-bit loops it can do without.
	softOnly bool  // an opaque pixel would save little or nothing
	as32     *mode // whose loops draw it

	amd565  func(p terms565) *term
	neon565 func(p vectors565) rgb
	go565   func(g goLoop, lanes int)
	amd32   func(p terms32) *term
	neon32  func(p vectors32) vector
	go32    func(g goLoop)
}

var copyBlend = &blend{
	replaces: true,
	amd565:   func(p terms565) *term { return p.s },
	neon565:  func(p vectors565) rgb { return p.s },
	go565:    func(goLoop, int) {},
	amd32: func(p terms32) *term {
		if !p.soft {
			return p.s
		}
		return split(p.d).times(both(inverse(p.cover))).over255().plus(p.s)
	},
	neon32: func(p vectors32) vector {
		if !p.soft {
			return p.s
		}
		return rounded255(p.d.Umull(p.cover.Mvn())).Add(p.s)
	},
	go32: func(g goLoop) {
		if g.soft {
			g.onePixel("s +=", goSpread("d")+"*(255-s>>24)")
		}
	},
}

var halfBlend = &blend{
	as32:   &mode{"Alpha", false, alphaBlend},
	amd565: func(p terms565) *term { return p.s.xor(p.d).mask(0xf7de).right(1).plus(p.s.and(p.d)) },
	neon565: func(p vectors565) rgb {
		return p.unpack(p.s.pixels.And(p.d.pixels).Usra(p.s.pixels.Eor(p.d.pixels).And(p.words(0xf7de)), 1))
	},
	go565: func(g goLoop, _ int) { g.line("s = %s", goAverage) },
}

var alphaBlend = &blend{
	usesAlpha: true,
	amd565:    terms565.lerp,
	neon565:   vectors565.lerp,
	go565:     goLoop.lerp,
	amd32:     func(p terms32) *term { return p.mix(p.source, p.alpha) },
	neon32:    func(p vectors32) vector { return rounded255(p.s.Umull(p.alpha).Umlal(p.d, p.shown.Mvn())) },
	go32:      goLoop.mix32,
}

var silhouetteBlend = &blend{
	usesAlpha: true,
	flat:      true,
	amd565:    terms565.lerp,
	neon565:   vectors565.lerp,
	go565:     goLoop.lerp,
	amd32:     func(p terms32) *term { return p.mix(p.color, p.shown) },
	neon32:    func(p vectors32) vector { return rounded255(p.d.Umull(p.shown.Mvn()).Umlal(p.color, p.shown)) },
	go32:      goLoop.mix32,
}

var addBlend = &blend{
	saturates: true,
	softOnly:  true,
	amd565: func(p terms565) *term {
		outer := p.s.mask(outerBits).op("PADDUSB", p.d.mask(outerBits)).op("PMINUB", words(outerBits))
		return outer.or(p.s.mask(greenBits).plus(p.d.mask(greenBits)).atMost(greenBits))
	},
	// The bits above each channel of d are filled, so that the channel overflows when its lane does.
	neon565: func(p vectors565) rgb {
		s, d, outer, green := p.s.pixels, p.d.pixels, p.words(outerBits), p.words(greenBits)
		return p.unpack(d.Orr(green).Bytes().Uqadd(s.And(outer)).Bit(d.Orr(outer).Uqadd(s.And(green)), green))
	},
	go565:  func(g goLoop, _ int) { g.addLanes() },
	amd32:  func(p terms32) *term { return p.s.op("PADDUSB", p.d) },
	neon32: func(p vectors32) vector { return p.s.Uqadd(p.d) },
	go32:   goLoop.addBytes,
}

var subtractBlend = &blend{
	saturates: true,
	softOnly:  true,
	amd565: func(p terms565) *term {
		outer := p.d.mask(outerBits).op("PSUBUSB", p.s.mask(outerBits))
		return outer.or(p.d.mask(greenBits).op("PSUBUSW", p.s.mask(greenBits)))
	},
	neon565: func(p vectors565) rgb {
		outer := p.words(outerBits)
		return p.unpack(p.d.pixels.And(outer).Bytes().Uqsub(p.s.pixels.And(outer)).Orr(p.d.green.Uqsub(p.s.green)))
	},
	go565: func(g goLoop, _ int) {
		g.line("d = ^d")
		g.addLanes()
		g.line("s = ^s")
		if g.soft {
			g.line("d = ^d")
		}
	},
	amd32:  func(p terms32) *term { return p.d.op("PSUBUSB", p.s.and(pixels(0x00ffffff))) },
	neon32: func(p vectors32) vector { return p.d.Uqsub(p.s.And(p.Repeat(0x00ffffff))) },
	go32: func(g goLoop) {
		g.line("s, d = s&0x00ffffff_00ffffff, ^d")
		g.addBytes()
		g.line("s = ^s")
	},
}

var multiplyBlend = &blend{
	softOnly: true,
	amd565: func(p terms565) *term {
		red := p.d.mask(redBits).right(5).times(p.s.right(11).plus(words(1))).mask(redBits)
		green := p.d.mask(greenBits).timesHigh(p.s.mask(greenBits).plus(words(32))).left(5)
		blue := p.d.mask(blueBits).times(p.s.mask(blueBits).plus(words(1))).right(5)
		return red.or(green).or(blue)
	},
	neon565: func(p vectors565) rgb {
		s, d, one := p.s, p.d, p.words(1)
		return pack(s.red.Add(one).Mul(d.red).Ushr(5), s.green.Add(p.words(32)).Sqdmulh(d.green).Ushr(1), s.blue.Add(one).Mul(d.blue).Ushr(5))
	},
	go565: func(g goLoop, lanes int) {
		g.line("var product uint64")
		for lane := range lanes {
			g.line("{\ns, d := s>>%d, d>>%[1]d", 16*lane)
			g.line("product |= (d&0xf800*(s>>11&31+1)>>5&0xf800 | d&0x07e0*(s>>5&63+1)>>6&0x07e0 | d&31*(s&31+1)>>5) << %d\n}", 16*lane)
		}
		g.line("s = product")
	},
	amd32:  func(p terms32) *term { return p.source.plus(both(inverse(p.cover))).times(split(p.d)).over255() },
	neon32: func(p vectors32) vector { return rounded255(p.d.Umull(p.s.Add(p.cover.Mvn()))) },
	go32: func(g goLoop) {
		g.line("s += (255 - s>>24) * 0x010101")
		g.onePixel("s =", "(d&0xff*(s&0xff) | d&0xff0000*(s>>16&0xff) | d&0xff00*(s&0xff00)<<16 | d>>24*255<<48)")
	},
}
