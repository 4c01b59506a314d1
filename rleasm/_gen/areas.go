package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// areaLoops writes the tier's rleasm.areaLoop for each pass that it improves, and their table.
func (e *emitter) areaLoops() {
	table := fmt.Sprintf("\nvar %sAreas = [passCount]areaLoop{\n", e.name)
	for _, pass := range []struct {
		name   string
		wanted bool
		write  func()
	}{
		{"Fill", true, e.fill},
		{"Shade", true, e.shade},
		{"Keyed", e.bytes < 64, e.keyed},
		{"Grey", true, e.grey},
		{"Light", true, e.light},
		{"Expand", e.bytes == 64, e.expand},                    // narrower tiers have no table look-up that beats Go's
		{"Convert", e.bytes < 64, func() { e.convert(false) }}, // memory sets its speed, and wider stores lose
		{"ConvertRGBA", e.bytes < 64, func() { e.convert(true) }},
		{"Tile", true, e.tile},
		{"Mix", true, e.mix},
		{"Blend", true, e.blend},
		{"Brighten", true, e.brighten},
		{"Enlarge", true, e.stretch},
		{"Shrink", !e.vex(), e.stretch},
		{"MixRows", true, e.mixRows},
		{"Reverse", e.bytes == 32, e.reverse},
	} {
		if pass.wanted {
			e.begin(e.name+pass.name, areaParams)
			pass.write()
			e.end()
			table += fmt.Sprintf("%sPass: %s%[1]s,\n", pass.name, e.name)
		}
	}
	e.stubs.line("%s}", table)
	if e.masks() {
		e.begin(e.name+"ShiftedLight", areaParams)
		e.shiftedLight()
		e.end()
	}
}

// eachVector emits body inside loops over rows and columns. The sizes are of a pixel, in bytes.
func (e *emitter) eachVector(dstPixel, srcPixel uint8, body func(dst, src Mem)) {
	dst, src, width, rows, x := e.load("dst"), e.load("src"), e.load("width"), e.load("rows"), e.GP64()
	e.Label("row")
	e.XORL(x.As32(), x.As32())
	e.Label("column")
	body(Mem{Base: dst, Index: x, Scale: dstPixel}, Mem{Base: src, Index: x, Scale: srcPixel})
	e.ADDQ(U8(e.bytes/2), x)
	e.CMPQ(x, width)
	e.JLT(LabelRef("column"))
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
	e.eachVector(2, 2, func(dst, _ Mem) { e.write(dst, invariant(color)) })
}

// tile takes any width from one vector up, since the last of a row may overlap the one before.
func (e *emitter) tile() {
	dst, src, last, rows, x := e.load("dst"), e.load("src"), e.load("width"), e.load("rows"), e.GP64()
	move := func(x reg.GPVirtual) {
		e.write(Mem{Base: dst, Index: x, Scale: 2}, e.read(Mem{Base: src, Index: x, Scale: 2}))
	}
	e.SUBQ(U8(e.bytes/2), last)
	e.Label("row")
	e.XORL(x.As32(), x.As32())
	e.Label("column")
	move(x)
	e.ADDQ(U8(e.bytes/2), x)
	e.CMPQ(x, last)
	e.JLT(LabelRef("column"))
	move(last)
	e.ADDQ(e.argument("dstStride"), dst)
	e.ADDQ(e.argument("srcStride"), src)
	e.DECQ(rows)
	e.JNZ(LabelRef("row"))
}

func (e *emitter) mix() {
	b := e.blender(variant{mode: mode{combine: "Alpha"}})
	e.eachVector(2, 2, func(dst, src Mem) {
		e.PREFETCHT0(src.Offset(2048))
		e.write(dst, b.formula(e.read(src), e.read(dst), nil))
	})
}

// blend finds a pixel's alpha in table, half as far in as the pixel is in src.
func (e *emitter) blend() {
	b := e.blender(variant{mode: modes[0], soft: true})
	e.eachVector(2, 2, func(dst, src Mem) {
		row := e.GP64()
		e.MOVQ(src.Base, row)
		e.SUBQ(e.argument("src"), row)
		e.SHRQ(U8(1), row)
		e.ADDQ(e.argument("table"), row)
		alphas := e.gatherCovers([]Mem{{Base: row, Index: src.Index, Scale: 1}}, e.bytes/2)
		e.write(dst, b.formula(e.read(src), e.read(dst), value(alphas).plus(words(1)).right(3)))
	})
}

func (e *emitter) brighten() {
	strength := invariant(e.parameter(opColor, 0))
	e.eachVector(2, 2, func(dst, src Mem) {
		s := e.read(src)
		even, odd := s.mask(0x00ff).times(strength).right(8), s.right(8).times(strength).mask(0xff00)
		e.write(dst, even.or(odd).op("PADDUSB", e.read(dst)))
	})
}

func (e *emitter) shade() {
	b := e.blender(variant{mode: mode{combine: "Silhouette"}})
	e.eachVector(2, 2, func(dst, _ Mem) { e.write(dst, b.formula(nil, e.read(dst), nil)) })
}

func (e *emitter) keyed() {
	key := e.parameter(opColor, 0)
	e.eachVector(2, 2, func(dst, src Mem) {
		s := e.read(src)
		e.write(dst, e.read(dst).xor(s).and(s.op("PCMPEQW", invariant(key))).xor(s))
	})
}

func (e *emitter) grey() {
	e.eachVector(2, 2, func(dst, _ Mem) { e.write(dst, grey(e.read(dst))) })
}

// light goes down each column, so that its cells are unpacked once for all its rows.
// A cell's four bytes widen to the four lanes of its own pixels.
func (e *emitter) light() {
	dst, cells, width, stride := e.load("dst"), e.load("src"), e.load("width"), e.load("dstStride")
	e.Label("column")
	levels := e.gatherCovers([]Mem{{Base: cells}}, e.bytes/2)
	e.binary("PADDW", levels, e.constant(1), levels)
	var factors [3]reg.VecVirtual
	for channel := range factors {
		f := e.vector(e.bytes)
		e.unary("PSHUFLW", U8(channel*0x55), levels, f)
		e.unary("PSHUFHW", U8(channel*0x55), f, f)
		if channel < 2 {
			e.binary("PSLLW", f, U8(3), f)
		}
		factors[channel] = f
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
	factors := e.evaluate(64, next(both.mask(0xff)).left(3), next(both.right(8)).left(3), next(value(blue).mask(0xff)))
	e.darkenColumn([3]reg.VecVirtual(factors), dst, cells, width, stride)
}

// darkenColumn ends the loop that starts at the label "column".
func (e *emitter) darkenColumn(factors [3]reg.VecVirtual, dst, cells, width, stride reg.GPVirtual) {
	pixels, rows := e.GP64(), e.load("rows")
	e.MOVQ(dst, pixels)
	e.Label("row")
	e.write(Mem{Base: pixels}, darken(e.read(Mem{Base: pixels}), invariant(factors[0]), invariant(factors[1]), invariant(factors[2])))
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
	e.eachVector(2, 2, func(dst, _ Mem) {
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
	e.eachVector(2, 1, func(dst, src Mem) {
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
	e.eachVector(4, 2, func(dst, src Mem) {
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
