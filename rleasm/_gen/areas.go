package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// areaLoops writes the tier's rleasm.areaLoop for each pass that it improves, and their table.
func (e *emitter) areaLoops() {
	e.stubs.areaTable(e.name, func(function string, p areaPass) bool {
		if !slices.Contains(p.tiers, e.tier) {
			return false
		}
		e.begin(function, areaParams)
		p.amd(e)
		e.end()
		return true
	})
	if e.masks() {
		e.begin(e.name+"ShiftedLight", areaParams)
		e.shiftedLight()
		e.end()
	}
}

// layout is how a pass's rows lie in memory.
type layout struct {
	dstPixel, srcPixel uint8 // in bytes
	anyWidth           bool  // from one vector up: the last of a row may overlap the one before
}

var lanes = layout{dstPixel: 2, srcPixel: 2}

// eachVector emits body inside loops over rows and columns.
func (e *emitter) eachVector(l layout, body func(dst, src Mem)) {
	dst, src, width, rows, x := e.load("dst"), e.load("src"), e.load("width"), e.load("rows"), e.GP64()
	bodyAt := func(x reg.GPVirtual) {
		body(Mem{Base: dst, Index: x, Scale: l.dstPixel}, Mem{Base: src, Index: x, Scale: l.srcPixel})
	}
	if l.anyWidth {
		e.SUBQ(U8(e.bytes/2), width)
	}
	e.Label("row")
	e.XORL(x.As32(), x.As32())
	e.Label("column")
	bodyAt(x)
	e.ADDQ(U8(e.bytes/2), x)
	e.CMPQ(x, width)
	e.JLT(LabelRef("column"))
	if l.anyWidth {
		bodyAt(width)
	}
	e.ADDQ(e.argument("dstStride"), dst)
	e.ADDQ(e.argument("srcStride"), src)
	e.DECQ(rows)
	e.JNZ(LabelRef("row"))
}

// prefetchBelow asks for some bytes a row below dst. A window's pixels have
// left the cache since the last frame, and each row is on a page of its own.
func (e *emitter) prefetchBelow(dst Mem, bytes int) {
	below := e.GP64()
	e.MOVQ(dst.Base, below)
	e.ADDQ(e.argument("dstStride"), below)
	for at := 0; at < bytes; at += 64 {
		e.PREFETCHT0(Mem{Base: below, Index: dst.Index, Scale: dst.Scale, Disp: at})
	}
}

func (e *emitter) read(from Mem) *term { return value(e.gather([]Mem{from}, e.bytes)) }

func (e *emitter) write(to Mem, formula *term) { e.unary("MOVOU", e.evaluate(e.bytes, formula)[0], to) }

func (e *emitter) fill() {
	color := e.parameter(opColor, 0)
	e.eachVector(lanes, func(dst, _ Mem) { e.write(dst, color) })
}

func (e *emitter) tile() {
	e.eachVector(layout{dstPixel: 2, srcPixel: 2, anyWidth: true}, func(dst, src Mem) { e.write(dst, e.read(src)) })
}

func (e *emitter) mix() {
	formula := e.formula565(alphaBlend.variant())
	e.eachVector(lanes, func(dst, src Mem) {
		e.PREFETCHT0(src.Offset(2048))
		e.write(dst, formula(e.read(src), e.read(dst), nil))
	})
}

// blend finds a pixel's alpha in table, half as far in as the pixel is in src.
func (e *emitter) blend() {
	formula := e.formula565(variant{mode: mode{blend: copyBlend}, soft: true})
	e.eachVector(lanes, func(dst, src Mem) {
		row := e.GP64()
		e.MOVQ(src.Base, row)
		e.SUBQ(e.argument("src"), row)
		e.SHRQ(U8(1), row)
		e.ADDQ(e.argument("table"), row)
		alphas := e.gatherCovers([]Mem{{Base: row, Index: src.Index, Scale: 1}}, e.bytes/2)
		e.write(dst, formula(e.read(src), e.read(dst), value(alphas).plus(words(1)).right(3)))
	})
}

func (e *emitter) brighten() {
	strength := e.parameter(opColor, 0)
	e.eachVector(lanes, func(dst, src Mem) {
		s := e.read(src)
		even, odd := s.mask(0x00ff).times(strength).right(8), s.right(8).times(strength).mask(0xff00)
		e.write(dst, even.or(odd).op("PADDUSB", e.read(dst)))
	})
}

func (e *emitter) shade() {
	formula := e.formula565(silhouetteBlend.variant())
	e.eachVector(lanes, func(dst, _ Mem) { e.write(dst, formula(nil, e.read(dst), nil)) })
}

func (e *emitter) keyed() {
	key := e.parameter(opColor, 0)
	e.eachVector(lanes, func(dst, src Mem) {
		s := e.read(src)
		e.write(dst, e.read(dst).xor(s).and(s.op("PCMPEQW", key)).xor(s))
	})
}

func (e *emitter) grey() {
	e.eachVector(lanes, func(dst, _ Mem) { e.write(dst, grey(e.read(dst))) })
}

// light goes down each column, so that its cells are unpacked once for all its rows.
// A cell's four bytes widen to the four lanes of its own pixels.
func (e *emitter) light() {
	dst, cells, width, stride := e.load("dst"), e.load("src"), e.load("width"), e.load("dstStride")
	e.Label("column")
	levels := e.gatherCovers([]Mem{{Base: cells}}, e.bytes/2)
	e.binary("PADDW", levels, e.constant(1), levels)
	var factors []*term
	for channel := range 3 {
		f := e.vector(e.bytes)
		e.unary("PSHUFLW", U8(channel*0x55), levels, f)
		e.unary("PSHUFHW", U8(channel*0x55), f, f)
		if channel < 2 {
			e.binary("PSLLW", f, U8(3), f)
		}
		factors = append(factors, invariant(f))
	}
	e.darkenColumn(factors, dst, cells, width, stride)
}

// shiftedLight is light for rows that start inside a cell, so that the vectors
// can stay on the surface's cache lines. For each lane, table numbers the word
// with its red and green, and op has a bit for each word that a vector needs.
func (e *emitter) shiftedLight() {
	dst, cells, width, stride := e.load("dst"), e.load("src"), e.load("width"), e.load("dstStride")
	first, second, needed := e.gather([]Mem{{Base: e.load("table")}}, 64), e.ZMM(), e.K()
	e.VPADDW(e.constant(1), first, second)
	e.KMOVD(e.load("op").As32(), needed)
	e.Label("column")
	levels, redGreen, blue := e.ZMM(), e.ZMM(), e.ZMM()
	e.VMOVDQU16_Z(Mem{Base: cells}, needed, levels)
	e.VPERMW(levels, first, redGreen)
	e.VPERMW(levels, second, blue)
	both, next := value(redGreen), func(level *term) *term { return level.plus(words(1)) }
	factors := e.hold(64, next(both.mask(0xff)).left(3), next(both.right(8)).left(3), next(value(blue).mask(0xff)))
	e.darkenColumn(factors, dst, cells, width, stride)
}

// darkenColumn ends the loop that starts at the label "column".
func (e *emitter) darkenColumn(factors []*term, dst, cells, width, stride reg.GPVirtual) {
	pixels, rows := e.GP64(), e.load("rows")
	e.MOVQ(dst, pixels)
	e.Label("row")
	e.write(Mem{Base: pixels}, darken(e.read(Mem{Base: pixels}), factors[0], factors[1], factors[2]))
	e.ADDQ(stride, pixels)
	e.DECQ(rows)
	e.JNZ(LabelRef("row"))
	e.ADDQ(U8(e.bytes), dst)
	e.ADDQ(U8(e.bytes/2), cells)
	e.SUBQ(U8(e.bytes/2), width)
	e.JGT(LabelRef("column"))
}

// reverse reads backward from src, and reorders each 16 bytes by table.
func (e *emitter) reverse() {
	src, order := e.load("src"), e.YMM()
	e.VBROADCASTI128(Mem{Base: e.load("table")}, order)
	e.eachVector(lanes, func(dst, _ Mem) {
		pixels := e.YMM()
		e.SUBQ(U8(e.bytes), src)
		e.VPERMQ(U8(0x4e), Mem{Base: src}, pixels)
		e.write(dst, value(pixels).op("PSHUFB", invariant(order)))
	})
}

// expand keeps the palette in eight registers. A permute looks up the low six
// bits of an index in two of them, and the top two bits choose among the answers.
func (e *emitter) expand() {
	table := e.load("table")
	var palette [8]reg.VecVirtual
	for i := range palette {
		palette[i] = e.gather([]Mem{{Base: table, Disp: 64 * i}}, 64)
	}
	e.eachVector(layout{dstPixel: 2, srcPixel: 1}, func(dst, src Mem) {
		indices, bit6, bit7 := e.ZMM(), e.K(), e.K()
		e.VPMOVZXBW(src, indices)
		e.VPTESTMW(e.constant(0x40), indices, bit6)
		e.VPTESTMW(e.constant(0x80), indices, bit7)
		var found [4]reg.VecVirtual
		for i := range found {
			found[i] = e.ZMM()
			e.VMOVDQA64(indices, found[i])
			e.VPERMI2W(palette[2*i+1], palette[2*i], found[i])
		}
		e.VMOVDQU16(found[1], bit6, found[0])
		e.VMOVDQU16(found[3], bit6, found[2])
		e.VMOVDQU16(found[2], bit7, found[0])
		e.VMOVDQU64(found[0], dst)
	})
}

// convert first reorders wide vectors, because unpacking works within each 16 bytes.
func (e *emitter) convert(swapped bool) {
	e.eachVector(layout{dstPixel: 4, srcPixel: 2}, func(dst, src Mem) {
		e.prefetchBelow(dst, 2*e.bytes)
		pixels := e.vector(e.bytes)
		if e.vex() {
			e.VPERMQ(U8(0xd8), src, pixels)
		} else {
			e.MOVOU(src, pixels)
		}
		low, high := widen(value(pixels), swapped)
		for i, half := range e.evaluate(e.bytes, low.op("PUNPCKLWL", high), low.op("PUNPCKHWL", high)) {
			e.unary("MOVOU", half, dst.Offset(i*e.bytes))
		}
	})
}
