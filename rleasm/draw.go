package rleasm

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// Draw draws s with its corner at the point at, clipped to dst. It reads and
// writes only the pixels of dst that the sprite covers.
func (k *Kernel) Draw(dst *framebuf.Surface, s Sprite, at image.Point, op Op) {
	h := s.h
	width, height := dst.Rect.Max.X-dst.Rect.Min.X, dst.Rect.Max.Y-dst.Rect.Min.Y
	x, y := at.X-dst.Rect.Min.X, at.Y-dst.Rect.Min.Y
	// Past this test the coordinates are too small to overflow.
	if h == nil || width <= 0 || height <= 0 || x >= width || y >= height || x <= -MaxSide || y <= -MaxSide {
		return
	}
	mustHold(len(dst.Pix), dst.Stride, width, height)
	pix, stride := unsafe.Pointer(unsafe.SliceData(dst.Pix)), 2*dst.Stride
	x0, y0 := x+int(h.ink.x0), y+int(h.ink.y0)
	if x0|y0|(width-x-int(h.ink.x1))|(height-y-int(h.ink.y1)) < 0 || h.panelCount != 1 || k.stream != nil {
		k.drawPanels(pix, stride, h, x, y, width, height, op)
		return
	}
	// A small sprite takes so little time that a loop here, and what it must save across the call, would show.
	p := (*panel)(h.at(uint32(unsafe.Sizeof(*h))))
	k.spans[op.mode()][p.stream&1](pix, y0*stride+2*x0, stride, h.at(p.words), h.at(p.cover), unsafe.Add(unsafe.Pointer(p), unsafe.Sizeof(*p)), p.ends<<markBits, p.ends, op.bits)
}

// drawPanels is Draw for any sprite and any clip.
func (k *Kernel) drawPanels(pix unsafe.Pointer, stride int, h *header, x, y, width, height int, op Op) {
	byStream := k.stream != nil && op.mode() == Copy
	if byStream {
		k.drawStream(pix, stride, h, x, y, width, height)
	}
	loops := &k.spans[op.mode()]
	panels := h.panels()
	for i := range panels {
		p := &panels[i]
		if byStream && p.stream == opaqueStream {
			continue
		}
		x0, y0, x1, y1 := x+int(p.box.x0), y+int(p.box.y0), x+int(p.box.x1), y+int(p.box.y1)
		spans, from, to := h.at(p.spans), p.ends<<markBits, p.ends
		if x0|y0|(width-x1)|(height-y1) < 0 {
			if x0 >= width || y0 >= height || x1 <= 0 || y1 <= 0 {
				continue
			}
			if y0 < 0 {
				from = firstAtRow(spans, from, to, -y0)
			}
			if y1 > height {
				to = firstAtRow(spans, from, to, height-y0)
			}
			if x0 < 0 || x1 > width {
				left, right := max(-x0, 0), min(width, x1)-x0
				if cut := k.tier.cuts[p.stream&1]; cut != nil && op.mode() == Copy {
					cut(pix, y0*stride+2*x0, stride, h.at(p.words), h.at(p.cover), spans, from, to, op.bits, cutAt(left), cutAt(right))
					continue
				}
				to = k.clipColumns(spans, from, to, left, right)
				spans, from = unsafe.Pointer(&k.clipped), clippedStarts
			}
		}
		loops[p.stream&1](pix, y0*stride+2*x0, stride, h.at(p.words), h.at(p.cover), spans, from, to, op.bits)
	}
}

// drawStream copies the opaque pixels straight from the stream.
func (k *Kernel) drawStream(pix unsafe.Pointer, stride int, h *header, x, y, width, height int) {
	head := &h.heads()[opaqueStream]
	y += int(head.top)
	left, right := max(0, -x), min(int(h.width), width-x)
	top, bottom := max(0, -y), min(int(head.rows), height-y)
	if left < right && top < bottom {
		words, table := h.at(head.table+4*uint32(head.rows)), h.at(head.table+4*uint32(top))
		k.stream(unsafe.Add(pix, (y+top)*stride+2*(x+left)), stride, words, table, bottom-top, left, right-left)
	}
}

// mustHold panics unless length elements hold a rectangle of positive size.
// The loops check nothing, so this is what keeps them inside a caller's slice.
func mustHold(length, stride, width, height int) {
	if stride < width || uint64(stride|height) >= 1<<30 || uint64(height-1)*uint64(stride)+uint64(width) > uint64(length) {
		panic("rleasm: the pixels are too few for the stride and rectangle")
	}
}
