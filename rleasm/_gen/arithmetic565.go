package main

import "github.com/mmcloughlin/avo/reg"

// The formulas of rleasm.Mode, on RGB565 lanes.

const (
	redBits   = 0xf800
	greenBits = 0x07e0
	blueBits  = 0x001f
)

// lerp adds each channel's signed step, (s-d)*alpha>>5, to d where it lies: no
// channel leaves its range, so the sums cannot disturb each other.
func lerp(s, d, alpha, alphaTimes64 *term) *term {
	red := s.right(11).minus(d.right(11)).times(alphaTimes64).mask(redBits)
	green := s.mask(greenBits).minus(d.mask(greenBits)).op("PMULHW", alphaTimes64).left(5)
	blue := s.mask(blueBits).minus(d.mask(blueBits)).times(alpha).rightSigned(5)
	return red.plus(green).plus(blue.plus(d))
}

func average(s, d *term) *term { return s.xor(d).mask(0xf7de).right(1).plus(s.and(d)) }

// add takes red and blue together, since each has a byte to itself.
func add(s, d *term) *term {
	outer := s.mask(redBits|blueBits).op("PADDUSB", d.mask(redBits|blueBits)).op("PMINUB", words(redBits|blueBits))
	return outer.or(s.mask(greenBits).plus(d.mask(greenBits)).atMost(greenBits))
}

func subtract(s, d *term) *term {
	outer := d.mask(redBits|blueBits).op("PSUBUSB", s.mask(redBits|blueBits))
	return outer.or(d.mask(greenBits).op("PSUBUSW", s.mask(greenBits)))
}

func multiply(s, d *term) *term {
	next := func(channel *term) *term { return channel.plus(words(1)) }
	red := d.mask(redBits).right(5).times(next(s.right(11))).mask(redBits)
	green := d.mask(greenBits).timesHigh(s.mask(greenBits).plus(words(32))).left(5)
	blue := d.mask(blueBits).times(next(s.mask(blueBits))).right(5)
	return red.or(green).or(blue)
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

// blender gives the new pixels of a variant. Inputs that it does not read may be nil.
type blender interface{ formula(s, d, cover *term) *term }

// blender emits what loads a variant's parameters.
func (e *emitter) blender(v variant) blender {
	if v.wide {
		return e.blender32(v)
	}
	return e.blender565(v)
}

type blender565 struct {
	variant
	tints                      [3]reg.VecVirtual
	alpha, alphaTimes64, color reg.VecVirtual
}

func (e *emitter) blender565(v variant) blender565 {
	b := blender565{variant: v}
	if v.tinted {
		b.tints = [3]reg.VecVirtual{e.parameter(opRed, 0), e.parameter(opGreen, 4), e.parameter(opBlue, 0)}
	}
	if v.usesAlpha() {
		b.alpha, b.alphaTimes64 = e.parameter(opAlpha, 0), e.parameter(opAlpha, 6)
	}
	if !v.readsSource() {
		b.color = e.parameter(opColor, 0)
	}
	return b
}

func (b blender565) formula(s, d, cover *term) *term {
	if b.tinted {
		s = tint(s, invariant(b.tints[0]), invariant(b.tints[1]), invariant(b.tints[2]))
	}
	switch b.combine {
	case "Half":
		s = average(s, d)
	case "Alpha":
		s = lerp(s, d, invariant(b.alpha), invariant(b.alphaTimes64))
	case "Silhouette":
		s = lerp(invariant(b.color), d, invariant(b.alpha), invariant(b.alphaTimes64))
	case "Add":
		s = add(s, d)
	case "Subtract":
		s = subtract(s, d)
	case "Multiply":
		s = multiply(s, d)
	}
	if b.soft {
		s = lerp(s, d, cover, cover.left(6))
	}
	return s
}
