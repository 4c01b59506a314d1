package main

import . "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly

// These loops make one row of XRGB pixels, two lanes to each.

// mixBytes is a*(256-weight) + b*weight >> 8, for each byte. The sum fits a lane, so its terms may wrap.
func mixBytes(a, b, weight *term) *term {
	evenA, oddA := a.mask(0x00ff), a.right(8)
	even := b.mask(0x00ff).minus(evenA).times(weight).plus(evenA.left(8))
	odd := b.right(8).minus(oddA).times(weight).plus(oddA.left(8))
	return even.right(8).or(odd.mask(0xff00))
}

// stretch takes taps in src, and the source row in table. A wide tier loads the
// neighbourhood of a vector's first tap and permutes it, so it can only enlarge.
func (e *emitter) stretch() {
	row := e.load("table")
	e.eachVector(lanes, func(dst, src Mem) {
		pixelOf := func(tap int) Mem {
			index := e.GP64()
			e.MOVWLZX(src.Offset(4*tap), index.As32())
			return Mem{Base: row, Index: index, Scale: 4}
		}
		taps, first, second := e.gather([]Mem{src}, e.bytes), e.vector(e.bytes), e.vector(e.bytes)
		if e.vex() {
			at, places := pixelOf(0), e.vector(e.bytes)
			e.VPBROADCASTD(src, places)
			e.VPSUBD(places, taps, places) // the permutes read only the low bits
			e.VPERMD(at, places, first)
			e.VPERMD(at.Offset(4), places, second)
		} else {
			low, high := e.gather([]Mem{pixelOf(0), pixelOf(1)}, 8), e.gather([]Mem{pixelOf(2), pixelOf(3)}, 8)
			e.binary("SHUFPS", low, high, first, U8(0x88))
			e.binary("SHUFPS", low, high, second, U8(0xdd))
		}
		e.unary("PSHUFLW", U8(0xf5), taps, taps)
		e.unary("PSHUFHW", U8(0xf5), taps, taps)
		e.write(dst, mixBytes(value(first), value(second), value(taps)))
	})
}

// mixRows finds its second row a stride after src.
func (e *emitter) mixRows() {
	weight, lower := e.parameter(opColor, 0), e.load("src")
	e.ADDQ(e.argument("srcStride"), lower)
	e.eachVector(lanes, func(dst, src Mem) {
		e.prefetchBelow(dst, e.bytes)
		e.write(dst, mixBytes(e.read(src), e.read(Mem{Base: lower, Index: src.Index, Scale: 2}), weight))
	})
}
