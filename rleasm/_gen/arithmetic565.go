package main

// What the blends and passes share, on RGB565 lanes in amd64.

const (
	redBits   = 0xf800
	greenBits = 0x07e0
	blueBits  = 0x001f
	outerBits = redBits | blueBits // which can be added together, since each has a byte to itself
)

// terms565 is what a blend works on.
type terms565 struct{ s, d, alpha, alphaTimes64 *term }

// lerp adds each channel's signed step, (s-d)*alpha>>5, to d where it lies: no
// channel leaves its range, so the sums cannot disturb each other.
func (p terms565) lerp() *term {
	red := p.s.right(11).minus(p.d.right(11)).times(p.alphaTimes64).mask(redBits)
	green := p.s.mask(greenBits).minus(p.d.mask(greenBits)).op("PMULHW", p.alphaTimes64).left(5)
	blue := p.s.mask(blueBits).minus(p.d.mask(blueBits)).times(p.alpha).rightSigned(5)
	return red.plus(green).plus(blue.plus(p.d))
}

// tint takes the green factor times 16.
func tint(s, redFactor, greenFactor, blueFactor *term) *term {
	red := s.right(11).times(redFactor).right(7).atMost(31).left(11)
	green := s.mask(greenBits).timesHigh(greenFactor).atMost(63).left(5)
	blue := s.mask(blueBits).times(blueFactor).right(7).atMost(31)
	return red.or(green).or(blue)
}

func grey(p *term) *term {
	luma := p.right(11).times(words(157)).
		plus(p.mask(greenBits).right(5).times(words(150))).
		plus(p.mask(blueBits).times(words(59)))
	return luma.right(3).mask(greenBits).or(luma.right(9).times(words(0x0801)))
}

// darken takes the red and green factors times 8.
func darken(p, red, green, blue *term) *term {
	return p.right(11).times(red).mask(redBits).
		or(p.mask(greenBits).timesHigh(green).left(5)).
		or(p.mask(blueBits).times(blue).right(8))
}

// widen returns the low and high halves of each pixel as 0xffRRGGBB, or swapped as 0xffBBGGRR.
// Multiplying by 33 or 65 repeats a channel's top bits below it.
func widen(p *term, swapped bool) (low, high *term) {
	red := p.mask(redBits).timesHigh(words(0x0108))
	green := p.mask(greenBits).timesHigh(words(0x2080))
	blue := p.left(11).timesHigh(words(0x0108))
	if swapped {
		red, blue = blue, red
	}
	return green.left(8).or(blue), red.or(words(0xff00))
}

// formula gives the new pixels of a variant. Inputs that it does not read may be nil.
type formula func(s, d, cover *term) *term

// formula565 emits what loads a variant's parameters.
func (e *emitter) formula565(v variant) formula {
	var red, green, blue, alpha, alphaTimes64, color *term
	if v.tinted {
		red, green, blue = e.parameter(opRed, 0), e.parameter(opGreen, 4), e.parameter(opBlue, 0)
	}
	if v.usesAlpha {
		alpha, alphaTimes64 = e.parameter(opAlpha, 0), e.parameter(opAlpha, 6)
	}
	if v.flat {
		color = e.parameter(opColor, 0)
	}
	return func(s, d, cover *term) *term {
		if v.flat {
			s = color
		}
		if v.tinted {
			s = tint(s, red, green, blue)
		}
		s = v.amd565(terms565{s, d, alpha, alphaTimes64})
		if v.soft {
			return terms565{s, d, cover, cover.left(6)}.lerp()
		}
		return s
	}
}
