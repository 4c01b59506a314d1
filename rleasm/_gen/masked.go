package main

import (
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// maskedLoop writes the copy for AVX-512, where a mask gives a span its length. So four classes share one loop.
func (e *emitter) maskedLoop(name string, v variant) {
	e.begin(name, spanParams)
	w, ones := e.spanWriter(v), e.number(1<<32-1)

	e.Comment("Single words, if they are enough to pay for a loop of their own")
	const many = 24
	w.next, w.end = w.spanAt("from", 0), w.spanAt("to", 0)
	count := e.GP64()
	e.MOVQ(w.end, count)
	e.SUBQ(w.next, count)
	e.CMPQ(count, U8(many*spanBytes))
	e.JLT(LabelRef("few"))
	e.MOVQ(e.argument("to"), count)
	e.XORQ(e.argument("from"), count)
	e.ANDL(U32(1<<markBits-1), count.As32())
	e.XORQ(count, e.argument("from")) // which leaves the class empty
	w.loop("single", 0, 1, func() { w.move(1) })
	e.Label("few")

	e.Comment("Up to 16 words: one range if the classes adjoin, and otherwise one for each")
	const short = 4
	from, to, gaps := e.load("from"), e.load("to"), e.GP64()
	e.MOVQ(to, gaps)
	e.SHLQ(U8(markBits), gaps)
	e.XORQ(from, gaps)
	e.SHLQ(U8(64-short*markBits), to)
	e.SHRQ(U8(64-short*markBits), to)
	e.BTSQ(U8(short*markBits), to) // all that is left once the marks are used up
	e.SHLQ(U8(64-short*markBits), gaps)
	e.JNZ(LabelRef("class"))
	e.SHRQ(U8((short-1)*markBits), to)
	e.Label("class")
	e.MOVQ(from, e.argument("origin")) // registers are short, and these two have been read
	e.MOVQ(to, e.argument("op"))
	w.next, w.end = w.firstMarked(from), w.firstMarked(to)
	w.maskedMoves("short", short-1, ones)
	e.MOVQ(e.argument("origin"), from)
	e.MOVQ(e.argument("op"), to)
	e.SHRQ(U8(markBits), from)
	e.SHRQ(U8(markBits), to)
	e.CMPQ(to, U8(1))
	e.JNE(LabelRef("class"))

	e.Comment("Up to 32 words")
	w.next, w.end = w.spanAt("from", short), w.spanAt("to", short)
	w.maskedMoves("long", short, ones)
	w.finish()
}

func (w *spanWriter) maskedMoves(label string, class int, ones reg.GPVirtual) {
	w.eachGroup(label, class, 1, func() {
		lanes, row, word, mask, pixels := w.field(w.next, spanN), w.field(w.next, spanY), w.GP64(), w.K(), w.vector(4*pieces[class])
		w.BZHIL(lanes.As32(), ones.As32(), lanes.As32())
		w.KMOVD(lanes.As32(), mask)
		w.IMULQ(w.stride, row)
		w.ADDQ(w.corner, row)
		w.MOVWLZX(Mem{Base: w.next, Disp: spanWord}, word.As32())
		w.VMOVDQU16_Z(Mem{Base: w.words, Index: word, Scale: 2}, mask, pixels)
		w.VMOVDQU16(pixels, mask, Mem{Base: row, Index: w.field(w.next, spanX), Scale: 2})
	})
}
