package blitter

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
)

// overlap returns the part of dst that a picture with the given bounds covers
// when its corner is put at the point at, and the picture's first pixel in that part.
func overlap(dst *framebuf.Surface, bounds image.Rectangle, at image.Point) (part framebuf.Surface, first image.Point) {
	part = dst.Sub(bounds.Add(at.Sub(bounds.Min)))
	return part, part.Rect.Min.Sub(at).Add(bounds.Min)
}

// Tile copies all of src to dst with its corner at the point at. The two must
// not share pixels: Surface.Shift is for that.
func (b *Blitter) Tile(dst, src *framebuf.Surface, at image.Point) {
	part, first := overlap(dst, src.Rect, at)
	width, from := part.Rect.Dx(), src.Offset(first.X, first.Y)
	for y := range part.Rect.Dy() {
		copy(part.Pix[y*part.Stride:][:width], src.Pix[from+y*src.Stride:])
	}
}

// Keyed is Tile without the pixels that equal key.
func (b *Blitter) Keyed(dst, src *framebuf.Surface, at image.Point, key framebuf.Color) {
	if part, first := overlap(dst, src.Rect, at); !part.Rect.Empty() {
		b.kernel.Keyed(&part, src.Pix[src.Offset(first.X, first.Y):], src.Stride, key)
	}
}

// Expand is Tile for 8-bit art, whose pixels index palette. src.Palette is not used.
func (b *Blitter) Expand(dst *framebuf.Surface, src *image.Paletted, at image.Point, palette *[256]framebuf.Color) {
	if part, first := overlap(dst, src.Rect, at); !part.Rect.Empty() {
		b.kernel.Expand(&part, src.Pix[src.PixOffset(first.X, first.Y):], src.Stride, palette)
	}
}

// Fill paints r in c.
func (b *Blitter) Fill(dst *framebuf.Surface, r image.Rectangle, c framebuf.Color) {
	part := dst.Sub(r)
	b.kernel.Fill(&part, c)
}

// Shade is a translucent Fill, with alpha from 0 to Opaque.
func (b *Blitter) Shade(dst *framebuf.Surface, r image.Rectangle, c framebuf.Color, alpha uint8) {
	part := dst.Sub(r)
	b.kernel.Shade(&part, c, alpha)
}

// Grey takes the colour out of dst.
func (b *Blitter) Grey(dst *framebuf.Surface) { b.kernel.Grey(dst) }

// Light darkens dst by a grid of light levels, where white changes nothing. The
// grid's pixel (i, j) lights the square of dst at (i, j) times rleasm.LightCell.
func (b *Blitter) Light(dst *framebuf.Surface, grid *image.RGBA) { b.kernel.Light(dst, grid) }

// Convert writes src to dst as 0xffRRGGBB, in rows dstStride pixels apart. It
// panics if dst is too short.
func (b *Blitter) Convert(dst []uint32, dstStride int, src *framebuf.Surface) {
	b.kernel.Convert(dst, dstStride, src)
}
