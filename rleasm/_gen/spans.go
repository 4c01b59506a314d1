package main

import (
	"fmt"
	"slices"

	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// spanLoops writes the tier's rleasm.spanLoop for each variant, and their table.
func (e *emitter) spanLoops() {
	e.stubs.spanTable(e.name, func(function string, v variant) bool {
		switch {
		case e.masks() && v.onlyMoves(): // a blend would load through a mask from beside the last span's store, and wait for it
			e.maskedLoop(function, v)
		case e.masks() && (v.wide || !v.usesAlpha && !v.soft): // too little arithmetic to pay for joining the pieces
			return false
		default:
			e.spanLoop(function, v)
		}
		return true
	})
	if e.masks() {
		e.clipLoops()
	}
}

// spanWriter writes one span loop.
type spanWriter struct {
	*emitter
	variant
	formula              formula
	corner, words, cover reg.GPVirtual
	stride, step         Op
	next, end            reg.GPVirtual // spans
	ahead                reg.GPVirtual // with step, the lookahead
}

// spanWriter emits the start of a loop, up to its first span.
func (e *emitter) spanWriter(v variant) spanWriter {
	formulaOf := e.formula565
	if v.wide {
		formulaOf = e.formula32
	}
	w := spanWriter{emitter: e, variant: v, formula: formulaOf(v), corner: e.load("dst"), stride: e.argument("stride")}
	e.ADDQ(e.argument("origin"), w.corner)
	if v.readsSource() {
		w.words = e.load("words")
	}
	if v.covered() {
		w.cover = e.load("cover")
	}
	step := e.load("ahead")
	w.ahead = e.GP64()
	e.MOVQ(Mem{Base: step, Disp: aheadNext}, w.ahead)
	e.MOVQ(Mem{Base: step, Disp: aheadStep}, step)
	if v.onlyMoves() {
		w.step, w.stride = step, e.load("stride")
	} else { // registers are short, and this argument has been read
		w.step = e.argument("dst")
		e.MOVQ(step, w.step)
	}
	e.TESTQ(step, step)
	e.JNZ(LabelRef("fetched"))
	w.prefetch()
	e.Label("fetched")
	return w
}

func (e *emitter) spanLoop(name string, v variant) {
	e.begin(name, spanParams)
	w := e.spanWriter(v)
	for class := v.firstClass(); class < len(pieces); class++ {
		piece := pieces[class]
		group := w.groupSize(piece)
		e.Commentf("Pieces of %d", piece)
		w.next, w.end = w.spanAt("from", class), w.spanAt("to", class)
		w.eachGroup(fmt.Sprint("class", class), class, group, func() {
			if v.onlyMoves() {
				w.move(piece)
			} else {
				w.blendGroup(piece, group)
			}
		})
	}
	w.finish()
}

// eachGroup emits body in a loop from next to end, which takes some spans of a class at a time.
func (w *spanWriter) eachGroup(label string, class, group int, body func()) {
	w.CMPQ(w.next, w.end)
	w.JCC(LabelRef(label + "Done"))
	w.loop(label, class, group, body)
	w.Label(label + "Done")
}

// loop is eachGroup for a range that is not empty. With each span, it asks for a little more of the next sprite.
func (w *spanWriter) loop(label string, class, group int, body func()) {
	w.Label(label)
	for range group * fetchesOf(class) {
		w.PREFETCHT0(Mem{Base: w.ahead})
		w.ADDQ(w.step, w.ahead)
	}
	body()
	w.ADDQ(U8(group*spanBytes), w.next)
	w.CMPQ(w.next, w.end)
	w.JCS(LabelRef(label))
}

func (w *spanWriter) finish() {
	w.MOVQ(w.ahead, Mem{Base: w.load("ahead"), Disp: aheadNext})
	w.emitter.end()
}

// prefetch is for a draw outside a batch. It asks for a small sprite's pixels, which
// follow its spans. The count is fixed because a loop's exit would cost more than it saves.
func (w *spanWriter) prefetch() {
	const lines = 8
	at := w.load("spans")
	for i := range lines {
		w.PREFETCHT0(Mem{Base: at, Disp: 64 * (i + 1)})
	}
}

func (w *spanWriter) spanAt(marks string, class int) reg.GPVirtual {
	r := w.load(marks)
	if class > 0 {
		w.SHRQ(U8(class*markBits), r)
	}
	return w.firstMarked(r)
}

// firstMarked turns marks into the address of the span that their lowest gives.
func (w *spanWriter) firstMarked(r reg.GPVirtual) reg.GPVirtual {
	w.ANDL(U32(1<<markBits-1), r.As32())
	w.LEAQ(Mem{Base: r, Index: r, Scale: spanBytes - 1}, r)
	w.ADDQ(w.argument("spans"), r)
	return r
}

// groupSize is how many spans share a vector. More than this would run out of
// registers for their addresses.
func (w *spanWriter) groupSize(piece int) int {
	if w.onlyMoves() || 4*piece >= w.bytes {
		return 1
	}
	return 2
}

func (w *spanWriter) field(span reg.GPVirtual, offset int) reg.GPVirtual {
	r := w.GP64()
	w.MOVBLZX(Mem{Base: span, Disp: offset}, r.As32())
	return r
}

// place is where a piece lies: in the surface, in the stream and among the covers.
type place struct{ dst, src, cover Mem }

// decode reads the span that is i after the next one, and returns its head and
// tail pieces. Past the end it takes the next span again: since a group is
// loaded before any of it is stored, both copies give the same pixels.
func (w *spanWriter) decode(i, piece int) []place {
	s := w.next
	if i > 0 {
		s = w.GP64()
		w.LEAQ(Mem{Base: w.next, Disp: i * spanBytes}, s)
		w.CMPQ(s, w.end)
		w.CMOVQCC(w.next, s)
	}
	dst := w.field(s, spanY)
	w.IMULQ(w.stride, dst)
	w.ADDQ(w.corner, dst)
	w.LEAQ(Mem{Base: dst, Index: w.field(s, spanX), Scale: 2}, dst)
	word := w.GP64()
	if w.readsSource() || w.covered() {
		w.MOVWLZX(Mem{Base: s, Disp: spanWord}, word.As32())
	}
	head := place{Mem{Base: dst}, Mem{Base: w.words, Index: word, Scale: 2}, Mem{Base: w.cover, Index: word, Scale: 1}}
	if piece == 1 {
		return []place{head}
	}
	n, endWord := w.field(s, spanN), w.GP64()
	if w.readsSource() || w.covered() {
		w.LEAQ(Mem{Base: word, Index: n, Scale: 1}, endWord)
	}
	return []place{head, {
		Mem{Base: dst, Index: n, Scale: 2, Disp: -2 * piece},
		Mem{Base: w.words, Index: endWord, Scale: 2, Disp: -2 * piece},
		Mem{Base: w.cover, Index: endWord, Scale: 1, Disp: -piece},
	}}
}

// split cuts pieces that are wider than a vector, and returns their new length.
func (w *spanWriter) split(places []place, piece int) ([]place, int) {
	length := min(piece, w.bytes/2)
	var parts []place
	for _, p := range places {
		for x := 0; x < piece; x += length {
			parts = append(parts, place{p.dst.Offset(2 * x), p.src.Offset(2 * x), p.cover.Offset(x)})
		}
	}
	return parts, length
}

func (w *spanWriter) move(piece int) {
	places, piece := w.split(w.decode(0, piece), piece)
	for _, p := range places {
		r := w.GP64()
		switch piece {
		case 1:
			w.MOVWLZX(p.src, r.As32())
			w.MOVW(r.As16(), p.dst)
		case 2:
			w.MOVL(p.src, r.As32())
			w.MOVL(r.As32(), p.dst)
		case 4:
			w.MOVQ(p.src, r)
			w.MOVQ(r, p.dst)
		default:
			w.scatter(w.gather([]Mem{p.src}, 2*piece), []Mem{p.dst}, 2*piece)
		}
	}
}

// blendGroup loads every piece of a group before it stores any, because pieces overlap.
func (w *spanWriter) blendGroup(piece, group int) {
	var places []place
	for i := range group {
		places = append(places, w.decode(i, piece)...)
	}
	places, piece = w.split(places, piece)
	var stores []func()
	for vector := range slices.Chunk(places, w.bytes/(2*piece)) {
		var dsts, srcs, covers []Mem
		for _, p := range vector {
			dsts, srcs, covers = append(dsts, p.dst), append(srcs, p.src), append(covers, p.cover)
		}
		var s, d, cover *term
		if w.readsSource() {
			s = value(w.gather(srcs, 2*piece))
		}
		if w.covered() {
			cover = value(w.gatherCovers(covers, piece))
		}
		if w.readsDest() {
			d = value(w.gather(dsts, 2*piece))
		}
		result := w.evaluate(2*piece*len(vector), w.formula(s, d, cover))[0]
		stores = append(stores, func() { w.scatter(result, dsts, 2*piece) })
	}
	for _, store := range stores {
		store()
	}
}
