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
	*c = Canvas{format: t.Format}
	if width, height := t.Rect.Dx(), t.Rect.Dy(); width > 0 && height > 0 {
		mustHold(len(t.Pix), t.Stride, min(width, maxStride/4)*t.Format.Bytes(), height)
		c.pix, c.stride, c.width, c.height, c.corner = unsafe.Pointer(&t.Pix[0]), t.Stride, width, height, t.Rect.Min
	}
}

// DrawOn is Draw on a surface.
func (k *Kernel) DrawOn(dst *framebuf.Surface, s Sprite, at image.Point, op Op) {
	if width, height := dst.Rect.Max.X-dst.Rect.Min.X, dst.Rect.Max.Y-dst.Rect.Min.Y; width > 0 && height > 0 {
		mustHold(len(dst.Pix), dst.Stride, width, height)
		var c Canvas // a literal would be built and then copied, which stalls
		c.pix, c.stride, c.width, c.height, c.corner = unsafe.Pointer(unsafe.SliceData(dst.Pix)), 2*dst.Stride, width, height, dst.Rect.Min
		k.Draw(&c, s, at, op)
	}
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
