package rleasm

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// Draw draws s with its corner at the point at, clipped to dst. It reads and writes only
// the pixels of dst that the sprite covers. It panics if the two differ in format.
func (k *Kernel) Draw(dst *Canvas, s Sprite, at image.Point, op Op) {
	h := s.h
	x, y := at.X-dst.corner.X, at.Y-dst.corner.Y
	// Past this test the coordinates are too small to overflow.
	if h == nil || x >= dst.width || y >= dst.height || x <= -MaxSide || y <= -MaxSide || dst.width == 0 {
		return
	}
	x0, y0 := x+int(h.ink.x0), y+int(h.ink.y0)
	inside := x0|y0|(dst.width-x-int(h.ink.x1))|(dst.height-y-int(h.ink.y1)) >= 0 && h.meanRun < k.streamsFrom
	if !inside || h.panelCount != 1 || h.format != dst.format || h.format != framebuf.RGB565 && op.mode() >= Silhouette {
		k.drawPanels(dst, h, x, y, op, inside)
		return
	}
	// A small sprite takes so little time that a loop or a call here, and what must be saved across it, would show.
	p, shift := (*panel)(h.at(uint32(unsafe.Sizeof(*h)))), wordShift(h.format)&1
	k.spans[shift][op.mode()][p.stream&1](dst.pix, y0*dst.stride+2*x0<<shift, dst.stride,
		h.at(p.words), h.at(p.cover), unsafe.Add(unsafe.Pointer(p), unsafe.Sizeof(*p)), p.ends<<markBits, p.ends, op.bits, &k.ahead)
}

// drawPanels is Draw for any sprite. inside says that none of it needs clipping.
func (k *Kernel) drawPanels(dst *Canvas, h *header, x, y int, op Op, inside bool) {
	if h.format != dst.format {
		panic(formatFault(h, dst))
	}
	if op = op.in(h.format); !inside {
		k.drawClipped(dst, h, x, y, op, false)
		return
	}
	shift := wordShift(h.format)
	loops, origin := &k.spans[shift&1][op.mode()], y*dst.stride+2*x<<shift
	for i, panels := 0, h.panels(); i < len(panels); i++ {
		p := &panels[i]
		loops[p.stream&1](dst.pix, origin+int(p.box.y0)*dst.stride+2*int(p.box.x0), dst.stride,
			h.at(p.words), h.at(p.cover), h.at(p.spans), p.ends<<markBits, p.ends, op.bits, &k.ahead)
	}
}

func formatFault(h *header, dst *Canvas) string {
	return fmt.Sprintf("rleasm: the sprite is %v and the target is %v: give EncodeWith the target's format", h.format, dst.format)
}

// drawClipped is Draw for any clip, with the sprite's columns reversed if mirror is set.
func (k *Kernel) drawClipped(dst *Canvas, h *header, x, y int, op Op, mirror bool) {
	shift := wordShift(h.format)
	x, width, height := x<<shift, dst.width<<shift, dst.height
	byStream := h.meanRun >= k.streamsFrom && op.mode() == Copy && !mirror
	if byStream {
		drawStream(k.stream, dst, h, x, y, width)
	}
	loops := &k.spans[shift&1][op.mode()]
	panels := h.panels()
	for i := range panels {
		p := &panels[i]
		left, right := h.columns(p, mirror)
		x0, y0, x1, y1 := x+left, y+int(p.box.y0), x+right, y+int(p.box.y1)
		if x0 >= width || y0 >= height || x1 <= 0 || y1 <= 0 || byStream && p.stream == opaqueStream {
			continue
		}
		words, cover, spans, from, to := h.at(p.words), h.at(p.cover), h.at(p.spans), p.ends<<markBits, p.ends
		if mirror {
			words, cover, spans = k.mirror(h, p)
		}
		clip := k.tier.clip
		if op.mode() == Copy && p.stream == opaqueStream {
			clip = k.tier.clipCopy
		}
		if count := to.of(classCount - 1); clip != nil && count <= fewSpans && x0|y0|(width-x1)|(height-y1) < 0 {
			to = clip(unsafe.Pointer(&k.clipped), spans, count*spanBytes, -x0, width-x0, -y0, height-y0, clippedStarts)
			spans, from = unsafe.Pointer(&k.clipped), clippedStarts
		} else {
			if y0 < 0 {
				from = firstAtRow(spans, from, to, -y0)
			}
			if y1 > height {
				to = firstAtRow(spans, from, to, height-y0)
			}
			if x0 < 0 || x1 > width {
				if clip == nil {
					clip = goClip
				}
				to = k.clipColumns(clip, spans, from, to, max(-x0, 0), min(width, x1)-x0)
				spans, from = unsafe.Pointer(&k.clipped), clippedStarts
			}
		}
		loops[p.stream&1](dst.pix, y0*dst.stride+2*x0, dst.stride, words, cover, spans, from, to, op.bits, &k.ahead)
	}
}

// fewSpans is as many as vectors cut to a box in less time than the search for its rows takes.
const fewSpans = 64
