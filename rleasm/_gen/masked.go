package main

import (
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// maskedWriter writes a span loop for AVX-512, where a mask gives a span its
// length. So four classes share one loop, and a mask can cut columns too.
type maskedWriter struct {
	spanWriter
	ones        reg.GPVirtual
	left, right reg.GPVirtual // in rleasm.fromColumn; nil if no columns are cut
}

// maskedLoop writes an rleasm.spanLoop, or with cuts an rleasm.cutLoop.
func (e *emitter) maskedLoop(name string, v variant, cuts bool) {
	params := spanParams
	if cuts {
		params = cutParams
	}
	e.begin(name, params)
	w := maskedWriter{spanWriter: e.spanWriter(v), ones: e.GP64()}
	e.MOVL(U32(1<<32-1), w.ones.As32())
	if cuts {
		w.left, w.right = e.load("left"), e.load("right")
	}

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
	w.loop("short", 32)
	e.MOVQ(e.argument("origin"), from)
	e.MOVQ(e.argument("op"), to)
	e.SHRQ(U8(markBits), from)
	e.SHRQ(U8(markBits), to)
	e.CMPQ(to, U8(1))
	e.JNE(LabelRef("class"))

	e.Comment("Up to 32 words")
	w.next, w.end = w.spanAt("from", short), w.spanAt("to", short)
	w.loop("long", 64)
	w.finish()
}

func (w *maskedWriter) loop(label string, bytes int) {
	done := label + "Done"
	w.CMPQ(w.next, w.end)
	w.JCC(LabelRef(done))
	w.Label(label)
	w.fetchAhead(1)
	w.span(bytes)
	w.ADDQ(U8(spanBytes), w.next)
	w.CMPQ(w.next, w.end)
	w.JCS(LabelRef(label))
	w.Label(done)
}

func (w *maskedWriter) span(bytes int) {
	lanes, x, row, mask := w.field(w.next, spanN), w.field(w.next, spanX), w.field(w.next, spanY), w.K()
	w.BZHIL(lanes.As32(), w.ones.As32(), lanes.As32())
	if w.left != nil {
		past := w.GP32()
		w.ANDL(Mem{Base: w.left, Index: x, Scale: 4}, lanes.As32())
		w.MOVL(Mem{Base: w.right, Index: x, Scale: 4}, past)
		w.ANDNL(lanes.As32(), past, lanes.As32())
	}
	w.KMOVD(lanes.As32(), mask)
	w.IMULQ(w.stride, row)
	w.ADDQ(w.corner, row)
	dst, word := Mem{Base: row, Index: x, Scale: 2}, w.GP64()
	if w.readsSource() || w.covered() {
		w.MOVWLZX(Mem{Base: w.next, Disp: spanWord}, word.As32())
	}
	load := func(wanted bool, instruction func(from, mask, to Op), from Mem) *term {
		if !wanted {
			return nil
		}
		v := w.vector(bytes)
		instruction(from, mask, v)
		return value(v)
	}
	s := load(w.readsSource(), w.VMOVDQU16_Z, Mem{Base: w.words, Index: word, Scale: 2})
	cover := load(w.covered(), w.VPMOVZXBW_Z, Mem{Base: w.cover, Index: word, Scale: 1})
	d := load(w.readsDest(), w.VMOVDQU16_Z, dst)
	w.VMOVDQU16(w.evaluate(bytes, w.formula(s, d, cover))[0], mask, dst)
}
