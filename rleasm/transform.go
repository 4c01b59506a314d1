package rleasm

import (
	"image"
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
	} else {
		k.drawEnlarged(&view, s.h, x, y, n, op, t.FlipX)
	}
}
