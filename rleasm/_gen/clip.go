package main

import (
	"github.com/mmcloughlin/avo/attr"
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// clipSpans is how many spans fit in an AVX-512 vector.
const clipSpans = 64 / spanBytes

// bin is a class of the output, and the lengths that go to it.
type bin struct{ class, least, most int }

// clipLoops writes an rleasm.clipLoop for loops that tell every class apart, and one for masked loops.
func (e *emitter) clipLoops() {
	orders := [3]Mem{
		e.byteTable("clipPlaces", func(i int) int { return i/4*spanBytes + i%4 }),
		e.byteTable("clipLengths", func(i int) int { return i/4*spanBytes + spanN }),
		e.byteTable("clipSpans", func(i int) int { return i/spanBytes*4 + i%spanBytes/4*64 + i%spanBytes%4 }),
	}
	e.clipLoop("avx512Clip", orders, []bin{{0, 1, 1}, {1, 2, 4}, {2, 5, 8}, {3, 9, 16}, {4, 17, 32}})
	e.clipLoop("avx512ClipMasked", orders, []bin{{3, 1, 16}, {4, 17, 32}})
}

func (e *emitter) byteTable(name string, at func(i int) int) Mem {
	table := e.StaticGlobal(name)
	e.DataAttributes(attr.RODATA | attr.NOPTR)
	for start := 0; start < 64; start += 8 {
		var word uint64
		for i := range 8 {
			word |= uint64(at(start+i)&127) << (8 * i)
		}
		e.AddDatum(start, U64(word))
	}
	return table
}

// clipLoop gives each span a 32-bit lane for its place and one for its length, cuts
// them, and for each bin packs those that belong there back into spans.
func (e *emitter) clipLoop(name string, orders [3]Mem, bins []bin) {
	e.begin(name, clipParams)
	vector := func(from Op) reg.VecVirtual {
		v := e.ZMM()
		e.VMOVDQU64(from, v)
		return v
	}
	broadcast := func(argument string) reg.VecVirtual {
		v := e.ZMM()
		e.VPBROADCASTD(e.load(argument).As32(), v)
		return v
	}
	placeOrder, lengthOrder, spanOrder := vector(orders[0]), vector(orders[1]), vector(orders[2])
	left, right, top, bottom := broadcast("left"), broadcast("right"), broadcast("top"), broadcast("bottom")
	next, bytes, out, ones, lowBytes := e.load("spans"), e.load("bytes"), e.load("out"), e.GP64(), e.K()
	e.MOVQ(U64(0x1111_1111_1111), ones)
	e.KMOVQ(ones, lowBytes)
	e.MOVQ(I32(-1), ones)
	ends := make([]reg.GPVirtual, len(bins))
	for i, b := range bins {
		ends[i] = e.load("ends")
		e.SHRQ(U8(b.class*markBits), ends[i])
		e.ANDL(U32(1<<markBits-1), ends[i].As32())
	}

	e.Label("spans")
	count, inside := e.GP64(), e.K()
	e.MOVL(U32(clipSpans*spanBytes), count.As32())
	e.CMPQ(bytes, count)
	e.CMOVQLT(bytes, count)
	e.BZHIQ(count, ones, count)
	e.KMOVQ(count, inside)
	raw, places, lengths, x, y := e.ZMM(), e.ZMM(), e.ZMM(), e.ZMM(), e.ZMM()
	e.VMOVDQU8_Z(Mem{Base: next}, inside, raw)
	e.VPERMB(raw, placeOrder, places)
	e.VPERMB_Z(raw, lengthOrder, lowBytes, lengths)
	e.VPSRLD(U8(8*spanY), places, y)
	e.VPSRLD(U8(8*spanX), places, x)
	e.VPANDD(e.repeated(pixelPattern(0xff)), x, x)
	const less, notLess = U8(1), U8(5)
	shown, first, lost := e.K(), e.ZMM(), e.ZMM()
	e.VPCMPD(notLess, top, y, shown)
	e.VPCMPD(less, bottom, y, shown, shown)
	e.VPMAXSD(left, x, first)
	e.VPADDD(x, lengths, lengths)
	e.VPMINSD(right, lengths, lengths)
	e.VPSUBD(first, lengths, lengths)
	e.VPSUBD(x, first, lost)
	e.VPADDD(lost, places, places) // to the word, and then to x
	e.VPSLLD(U8(8*spanX), lost, lost)
	e.VPADDD(lost, places, places)
	for i, b := range bins {
		e.Commentf("Lengths %d to %d", b.least, b.most)
		chosen, packed, packedLengths, at := e.K(), e.ZMM(), e.ZMM(), e.GP64()
		e.VPCMPD(notLess, e.repeated(pixelPattern(uint32(b.least))), lengths, shown, chosen)
		e.VPCMPD(less, e.repeated(pixelPattern(uint32(b.most+1))), lengths, chosen, chosen)
		e.VPCOMPRESSD_Z(places, chosen, packed)
		e.VPCOMPRESSD_Z(lengths, chosen, packedLengths)
		e.VPERMT2B(packedLengths, spanOrder, packed)
		e.LEAQ(Mem{Base: ends[i], Index: ends[i], Scale: spanBytes - 1}, at)
		e.VMOVDQU64(packed, Mem{Base: out, Index: at, Scale: 1})
		e.KMOVW(chosen, at.As32())
		e.POPCNTL(at.As32(), at.As32())
		e.ADDL(at.As32(), ends[i].As32())
	}
	e.ADDQ(U8(clipSpans*spanBytes), next)
	e.SUBQ(U8(clipSpans*spanBytes), bytes)
	e.JGT(LabelRef("spans"))

	result := e.load("ends") // the bins are the last classes
	e.ANDQ(e.number(uint64(1)<<(bins[0].class*markBits)-1), result)
	for i, b := range bins {
		e.SHLQ(U8(b.class*markBits), ends[i])
		e.ORQ(ends[i], result)
	}
	e.Store(result, e.ReturnIndex(0))
	e.end()
}

func (e *emitter) number(n uint64) reg.GPVirtual {
	r := e.GP64()
	e.MOVQ(U64(n), r)
	return r
}
