package rleasm

import (
	"image"
	"math/bits"
	"slices"
	"unsafe"
)

// Transform picks a part of a sprite, then flips it, then enlarges it. The zero Transform changes nothing.
type Transform struct {
	Source       image.Rectangle // as for Sprite.Crop; the zero rectangle is the whole sprite
	FlipX, FlipY bool
	Scale        uint8 // each pixel becomes a square of this side; 0 counts as 1
}

// DrawTransformed is Draw with the corner of what t gives at the point at.
//
// No loop knows of transforms. A source is a clip, and a vertical flip is a
// negative stride; for the other two, the visible spans are rewritten in scratch space.
func (k *Kernel) DrawTransformed(dst *Canvas, s Sprite, at image.Point, op Op, t *Transform) {
	part, n := image.Rectangle{Max: s.Size()}, max(int(t.Scale), 1)
	if t.Source != (image.Rectangle{}) {
		part = part.Intersect(t.Source)
	}
	x, y, width, height := at.X-dst.corner.X, at.Y-dst.corner.Y, n*part.Dx(), n*part.Dy()
	if width == 0 || dst.width == 0 || x >= dst.width || y >= dst.height || x <= -width || y <= -height {
		return
	}
	if s.h.format != dst.format {
		panic(formatFault(s.h, dst))
	}
	view := *dst
	x, y = view.clip(x, y, width, height)
	if t.FlipY {
		view.pix, view.stride, y = unsafe.Add(view.pix, (view.height-1)*view.stride), -view.stride, view.height-y-height
	}
	if t.FlipX {
		part.Min.X = s.Size().X - part.Max.X
	}
	x, y, op = x-n*part.Min.X, y-n*part.Min.Y, op.in(view.format)
	if n == 1 {
		k.drawClipped(&view, s.h, x, y, op, t.FlipX)
		return
	}
	const widest = MaxSide / 2 // leaves room for whole pixels at both ends
	for left := 0; left < view.width; left += widest {
		strip := view
		strip.clip(left, 0, widest, view.height)
		k.drawEnlarged(&strip, s.h, x-left, y, n, op, t.FlipX)
	}
}

// drawEnlarged widens what shows of a sprite that covers dst, and draws that n times: on every nth row.
func (k *Kernel) drawEnlarged(dst *Canvas, h *header, x, y, n int, op Op, mirror bool) {
	seen := image.Rect(-x/n, -y/n, (dst.width-x+n-1)/n, (dst.height-y+n-1)/n)
	x += n * seen.Min.X
	if mirror {
		seen.Min.X, seen.Max.X = int(h.width)-seen.Max.X, int(h.width)-seen.Min.X
	}
	wide := k.widener.widen(h, seen, n)
	for first := range min(n, dst.height) {
		rows := *dst
		rows.pix, rows.stride, rows.height = unsafe.Add(dst.pix, first*dst.stride), n*dst.stride, (dst.height-first+n-1)/n
		k.drawClipped(&rows, wide, x, -((first - y) / n), op, mirror)
	}
}

// widener is scratch space for one widened sprite.
type widener struct {
	streams   [streamCount]stream
	assembler assembler
	block     []uint64
}

// widen returns the columns of part with each pixel n times. Rows keep their numbers.
func (w *widener) widen(h *header, part image.Rectangle, n int) *header {
	shift := wordShift(h.format)
	left, right := part.Min.X<<shift, part.Max.X<<shift
	for which := range w.streams {
		from, to := h.stream(which), &w.streams[which]
		to.reset(n*(right-left), from.covered)
		at := to.width
		for r := range from.runs(part.Min.Y, part.Max.Y) {
			first, end := max(r.x, left), min(r.x+r.n, right)
			if first >= end {
				continue
			}
			at = to.moveTo(at, r.y)
			word, start := r.word+first-r.x, n*(first-left)
			to.words = append(to.words, uint16(start-at), uint16(n*(end-first)))
			if at = start + n*(end-first); shift == 0 {
				to.words = appendRepeated(to.words, from.words[word:][:end-first], n)
			} else {
				to.words = appendPairsRepeated(to.words, from.words[word:][:end-first], n)
			}
			if from.covered {
				to.cover = appendRepeated(append(to.cover, 0, 0), from.cover[word:][:end-first], n)
			}
		}
		to.endRow(at)
	}
	return w.assembler.assemble(w.room, h.format, image.Pt(n*part.Dx(), int(h.height)), w.streams).h
}

func (w *widener) room(bytes int) []byte {
	w.block = resized(w.block, bytes/8)
	return unsafe.Slice((*byte)(unsafe.Pointer(&w.block[0])), bytes)
}

func appendRepeated[T uint8 | uint16](to, from []T, n int) []T {
	to = slices.Grow(to, n*len(from))
	out := to[len(to):][:n*len(from)]
	for phase := range n {
		for i, value := range from {
			out[i*n+phase] = value
		}
	}
	return to[:len(to)+len(out)]
}

func appendPairsRepeated(to, from []uint16, n int) []uint16 {
	to = slices.Grow(to, n*len(from))
	out := to[len(to):][:n*len(from)]
	for phase := range n {
		for i := 0; i < len(from); i += 2 {
			*(*[2]uint16)(out[i*n+2*phase:]) = [2]uint16(from[i:])
		}
	}
	return to[:len(to)+len(out)]
}

// mirrored is scratch space for one panel, reversed.
type mirrored struct {
	spans [panelSpans]span
	words [panelSpans * maxSpan]uint16
	cover [panelSpans*maxSpan + 8]uint8
}

// mirror returns some spans of a panel, each at the index that it had, with their
// pixels and places reversed. It reads up to 15 words before a span, where the block's header lies at worst.
func (k *Kernel) mirror(h *header, p *panel, from, to marks) (words, cover, spans unsafe.Pointer) {
	if k.mirrored == nil {
		k.mirrored = new(mirrored)
	}
	m := k.mirrored
	words, cover, spans = unsafe.Pointer(&m.words), unsafe.Pointer(&m.cover), unsafe.Pointer(&m.spans)
	// Swapping the halves of a uint64 reverses two pixels of 32 bits. Four of 16 need a swap within each half too.
	swap, alternate := uint(16), uint64(0x0000ffff_0000ffff)
	if wordShift(h.format) != 0 {
		swap, alternate = 0, ^uint64(0)
	}
	source, covers, right, out := h.at(p.words), h.at(p.cover), uint8(p.box.x1-p.box.x0), 0
	for class, longest := range [classCount]int{1, 4, 8, 16, maxSpan} {
		for i := from.of(class); i < to.of(class); i++ {
			s := (*span)(unsafe.Add(h.at(p.spans), i*spanBytes))
			end := int(s.word[0]) + int(s.word[1])<<8 + int(s.n)
			for x := 0; x < longest; x += 4 {
				v := bits.RotateLeft64(load64(source, 2*(end-x-4)), 32)
				store64(words, 2*(out+x), v>>(swap&63)&alternate|v&alternate<<(swap&63))
			}
			for x := 0; p.cover != 0 && x < longest; x += 8 {
				store64(cover, out+x, bits.ReverseBytes64(load64(covers, end-x-8)))
			}
			m.spans[i] = span{[2]byte{byte(out), byte(out >> 8)}, right - s.x - s.n, s.y, s.n}
			out += int(s.n)
		}
	}
	return words, cover, spans
}
