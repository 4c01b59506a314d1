package rleasm

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// Canvas is a target whose pixels have been checked against its rectangle, which
// is what keeps the loops inside a caller's slice. One serves any number of draws.
type Canvas struct {
	pix           unsafe.Pointer
	stride        int // in bytes; negative if it is upside down
	width, height int // in pixels
	corner        image.Point
	format        framebuf.Format
}

// Set makes c the canvas of t. It panics if the pixels are too few for the stride and rectangle.
func (c *Canvas) Set(t *framebuf.Target) {
	c.set(unsafe.Pointer(unsafe.SliceData(t.Pix)), len(t.Pix), t.Stride, &t.Rect, t.Format)
}

// SetSurface is Set for a surface.
func (c *Canvas) SetSurface(s *framebuf.Surface) {
	c.set(unsafe.Pointer(unsafe.SliceData(s.Pix)), 2*len(s.Pix), 2*min(max(s.Stride, -1), maxStride/2), &s.Rect, framebuf.RGB565)
}

func (c *Canvas) set(pix unsafe.Pointer, bytes, stride int, r *image.Rectangle, format framebuf.Format) {
	c.pix, c.stride, c.corner, c.format = pix, stride, r.Min, format
	if c.width, c.height = r.Max.X-r.Min.X, r.Max.Y-r.Min.Y; c.width <= 0 || c.height <= 0 {
		c.width, c.height = 0, 0
		return
	}
	mustHold(bytes, stride, min(c.width, maxStride/4)*format.Bytes(), c.height)
}

// maxStride is more than any stride or height, and too little to overflow.
const maxStride = 1 << 30

// mustHold panics unless length elements hold a rectangle of positive size.
func mustHold(length, stride, width, height int) {
	if stride < width || uint64(stride|height) >= maxStride || uint64(height-1)*uint64(stride)+uint64(width) > uint64(length) {
		panic("rleasm: the pixels are too few for the stride and rectangle")
	}
}

// clip narrows c to a rectangle that overlaps it, and returns where that rectangle's corner then is.
func (c *Canvas) clip(x, y, width, height int) (int, int) {
	left, top := max(x, 0), max(y, 0)
	c.pix = unsafe.Add(c.pix, top*c.stride+left*c.format.Bytes())
	c.width, c.height = min(c.width, x+width)-left, min(c.height, y+height)-top
	return x - left, y - top
}

// wordShift turns a format's pixels into 16-bit words. Streams, spans and panels count
// words, so they and the loops that only move pixels are the same in every format.
func wordShift(format framebuf.Format) uint { return uint(min(format, 1)) }
