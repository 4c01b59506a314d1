package main

import "fmt"

// neonSpans writes one span loop.
type neonSpans struct {
	neon
	variant
	formula                      neonFormula
	corner, stride, words, cover scalar
	ahead, step                  scalar // of the lookahead
}

func (n neon) spanLoop(v variant) {
	lookahead, from, to := n.Argument("ahead"), n.Argument("from"), n.Argument("to")
	w := neonSpans{
		neon: n, variant: v, formula: n.formula565(v),
		corner: n.Argument("dst").Plus(n.Argument("origin"), 0), stride: n.Argument("stride"),
		words: n.Argument("words"), cover: n.Argument("cover"),
		ahead: lookahead.Load(aheadNext, 8), step: lookahead.Load(aheadStep, 8),
	}
	if v.wide {
		w.formula = n.formula32(v)
	}
	for class := v.firstClass(); class < len(pieces); class++ {
		loop := fmt.Sprint("class", class)
		first, end := from.Field(class*markBits, markBits), to.Field(class*markBits, markBits)
		first.Compare(end)
		n.Branch("BHS", loop+"Done")
		spans := n.Argument("spans")
		spanAt := func(i scalar) scalar { return spans.Plus(i, 0).Plus(i, 2) }
		w.class(loop, class, spanAt(first), spanAt(end))
		n.Label(loop + "Done")
	}
	n.Argument("ahead").Store(aheadNext, w.ahead)
}

// groupSize is how many spans of a class go together, to fill vectors and to
// give an in-order CPU work while it waits. More would be wasted on small sprites.
func (w neonSpans) groupSize(class int) int {
	if w.onlyMoves() {
		return []int{2, 2, 2, 2, 1}[class]
	}
	return []int{4, 4, 3, 2, 1}[class]
}

// class emits the loop for one class. A group that would pass the end takes the
// last span again: it is loaded before any of it is stored, so the copies agree.
func (w neonSpans) class(loop string, class int, next, end scalar) {
	piece, group := pieces[class], w.groupSize(class)
	back := w.Number(-2 * piece)
	var limits []scalar
	for i := range group {
		limits = append(limits, end.Offset(-(i+1)*spanBytes))
	}
	w.Label(loop)
	var dsts, srcs, covers []address
	for i, limit := range limits {
		span := next
		if i > 0 {
			span = next.Min(limit)
		}
		// One load, since there is one pipe for them: the word is in its low half.
		fields, length := span.Load(i*spanBytes, 4), span.Load(i*spanBytes+spanN, 1)
		dst := w.corner.PlusProduct(fields.Field(8*spanY, 8), w.stride).Plus(fields.Field(8*spanX, 8), 1)
		src, cover := w.words.PlusHalfword(fields, 1), w.cover.PlusHalfword(fields, 0)
		dsts, srcs, covers = append(dsts, dst.At(0)), append(srcs, src.At(0)), append(covers, cover.At(0))
		if piece > 1 {
			tail := back.Plus(length, 1)
			dsts, srcs = append(dsts, address{Base: dst, Index: tail}), append(srcs, address{Base: src, Index: tail})
			covers = append(covers, address{Base: cover, Index: length, Offset: -piece})
		}
		for range fetchesOf(class) {
			w.ahead.Prefetch()
			w.ahead.Set(w.ahead.Plus(w.step, 0))
		}
	}
	if piece > 8 {
		piece, dsts, srcs, covers = 8, halves(dsts, 16), halves(srcs, 16), halves(covers, 8)
	}
	w.draw(piece, dsts, srcs, covers)
	next.Set(next.Offset(group * spanBytes))
	next.Compare(end)
	w.Branch("BLO", loop)
}

// halves cuts each piece in two, of some bytes each.
func halves(pieces []address, bytes int) (parts []address) {
	for _, p := range pieces {
		parts = append(parts, p, p.Plus(bytes))
	}
	return parts
}

// draw packs as many pieces into a vector as fit, unless they are only moved.
func (w neonSpans) draw(piece int, dsts, srcs, covers []address) {
	perVector := min(8/piece, len(dsts))
	if w.onlyMoves() {
		perVector = 1
	}
	var results []vector
	for i := 0; i < len(dsts); i += perVector {
		gather := func(pieces []address, bytes int) vector { return gatherNeon(pieces[i:][:perVector], bytes) }
		results = append(results, w.formula(gather(srcs, 2*piece), gather(dsts, 2*piece), gather(covers, piece)))
	}
	for i, dst := range dsts {
		dst.Store(results[i/perVector], 2*piece, i%perVector)
	}
}
