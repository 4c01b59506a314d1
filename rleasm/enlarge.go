package rleasm

import "unsafe"

// enlarger draws a panel with each pixel n times as wide and as tall. It widens the
// spans into scratch space, and draws those n times over, each time on every nth row.
type enlarger struct {
	k    *Kernel
	dst  Canvas
	op   Op
	n    int
	loop spanLoop

	shift               uint
	words, cover, spans unsafe.Pointer // of the panel; cover may be nil

	origin, repeats int // the first byte of dst for the widened spans, and how many rows each is drawn on
	ends            marks
	count, used     int // spans, and words of the scratch space
}

// widened is an enlarger's scratch space. It is drawn and emptied when the next span might not fit.
type widened struct {
	words [widenedWords]uint16
	cover [widenedWords]uint8
}

const (
	widenedWords = 1 << 13
	// widestSpan is a panel's width, with a whole pixel beyond each end and room for a store to spill.
	widestSpan = panelSide + 4*255 + 32
)

// drawEnlarged is drawClipped at a scale of n.
func (k *Kernel) drawEnlarged(dst *Canvas, h *header, x, y, n int, op Op, mirror bool) {
	if k.widened == nil {
		k.widened = new(widened)
	}
	e := enlarger{k: k, dst: *dst, op: op, n: n, shift: wordShift(h.format), ends: clippedStarts}
	panels := h.panels()
	for i := range panels {
		p := &panels[i]
		left, right := h.columns(p, mirror)
		x0, y0 := x<<e.shift+n*left, y+n*int(p.box.y0)
		width, height := min(n*(right-left), dst.width<<e.shift-x0), min(n*int(p.box.y1-p.box.y0), dst.height-y0)
		if width <= max(-x0, 0) || height <= max(-y0, 0) {
			continue
		}
		e.loop, e.words, e.cover, e.spans = k.spans[e.shift][op.mode()][p.stream], h.at(p.words), h.at(p.cover), h.at(p.spans)
		if mirror {
			e.words, e.cover, e.spans = k.mirror(h, p)
		}
		if p.cover == 0 {
			e.cover = nil
		}
		// A row that an edge cuts is drawn fewer times than the rest, and so by itself.
		for row := max(-y0, 0); row < height; {
			first, rows := row/n, 1
			if e.repeats = min(n-row%n, height-row); e.repeats == n {
				rows = (height - row) / n
			}
			from, to := p.ends<<markBits, p.ends
			if rows < int(p.box.y1-p.box.y0) {
				from, to = firstAtRow(e.spans, from, to, first), firstAtRow(e.spans, from, to, first+rows)
			}
			for column := max(-x0, 0); column < width; column += panelSide {
				e.origin = (y0+row-n*first)*dst.stride + 2*(x0+column)
				e.drawColumns(from, to, column, min(column+panelSide, width))
			}
			row += rows * e.repeats
		}
	}
}

// drawColumns draws what some spans become between two columns, at most a panel's width apart.
func (e *enlarger) drawColumns(from, to marks, left, right int) {
	for class := range classCount {
		for i := from.of(class); i < to.of(class); i++ {
			s := (*span)(unsafe.Add(e.spans, i*spanBytes))
			if start, end := e.n*int(s.x), e.n*(int(s.x)+int(s.n)); start < right && end > left {
				e.widen(s, max(start, left)-start, min(end, right)-start, start-left)
			}
		}
	}
	e.flush()
}

// widen adds the words from first up to end of a span's enlargement, whose word 0 is at column x.
func (e *enlarger) widen(s *span, first, end, x int) {
	if e.used > widenedWords-widestSpan || e.count > panelSpans-panelSide/maxSpan {
		e.flush()
	}
	skipped, words := 0, int(s.n)
	if end-first < e.n*words {
		skipped = first / e.n >> e.shift << e.shift
		words = ((end-1)/e.n>>e.shift+1)<<e.shift - skipped
	}
	word, out := int(s.word[0])+int(s.word[1])<<8+skipped, e.k.widened
	if e.shift == 0 {
		repeat[uint16](unsafe.Pointer(&out.words[e.used]), unsafe.Add(e.words, 2*word), words, e.n)
	} else {
		repeat[uint32](unsafe.Pointer(&out.words[e.used]), unsafe.Add(e.words, 2*word), words/2, e.n)
	}
	if e.cover != nil {
		repeat[uint8](unsafe.Pointer(&out.cover[e.used]), unsafe.Add(e.cover, word), words, e.n)
	}
	for at := first; at < end; at += maxSpan {
		n, word := uint8(min(end-at, maxSpan)), e.used+at-e.n*skipped
		e.k.clipped[e.ends>>(slots.shift[n]&63)&markMask] = span{[2]byte{byte(word), byte(word >> 8)}, uint8(x + at), s.y, n}
		e.ends += slots.step[n]
		e.count++
	}
	e.used += e.n * words
}

func (e *enlarger) flush() {
	k, stride := e.k, e.dst.stride
	for row := range min(e.count, 1) * e.repeats {
		e.loop(e.dst.pix, e.origin+row*stride, e.n*stride, unsafe.Pointer(&k.widened.words), unsafe.Pointer(&k.widened.cover),
			unsafe.Pointer(&k.clipped), clippedStarts, e.ends, e.op.bits, &k.ahead)
	}
	e.ends, e.count, e.used = clippedStarts, 0, 0
}

// repeat writes each of count elements n times. It may read three more, and spill 32 bytes.
func repeat[T uint8 | uint16 | uint32](out, in unsafe.Pointer, count, n int) {
	size, every := int(unsafe.Sizeof(T(0))), ^uint64(0)/uint64(^T(0))
	bytes := n * size
	if bytes <= 8 { // one store each, and four at a time end the loop where the CPU expects
		for ; count > 0; count, in, out = count-4, unsafe.Add(in, 4*size), unsafe.Add(out, 4*bytes) {
			four := (*[4]T)(in)
			*(*uint64)(out) = uint64(four[0]) * every
			*(*uint64)(unsafe.Add(out, bytes)) = uint64(four[1]) * every
			*(*uint64)(unsafe.Add(out, 2*bytes)) = uint64(four[2]) * every
			*(*uint64)(unsafe.Add(out, 3*bytes)) = uint64(four[3]) * every
		}
		return
	}
	for i, value := range unsafe.Slice((*T)(in), count) {
		for at := 0; at < bytes; at += 8 {
			store64(out, i*bytes+at, uint64(value)*every)
		}
	}
}
