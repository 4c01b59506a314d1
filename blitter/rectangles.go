package blitter

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// overlap returns the part of dst that a picture with the given bounds covers
// when its corner is put at the point at, and the picture's first pixel in that part.
func overlap(dst *framebuf.Surface, bounds image.Rectangle, at image.Point) (part framebuf.Surface, first image.Point) {
	part = dst.Sub(bounds.Add(at.Sub(bounds.Min)))
	return part, part.Rect.Min.Sub(at).Add(bounds.Min)
}

// Tile copies all of src to dst with its corner at the point at.
func (b *Blitter) Tile(dst, src *framebuf.Surface, at image.Point) {
	if part, first := overlap(dst, src.Rect, at); !part.Rect.Empty() {
		b.kernel.Tile(&part, src.Pix[src.Offset(first.X, first.Y):], src.Stride)
	}
}

// Mix is a translucent Tile, with alpha from 0 to Opaque.
func (b *Blitter) Mix(dst, src *framebuf.Surface, at image.Point, alpha uint8) {
	if part, first := overlap(dst, src.Rect, at); !part.Rect.Empty() {
		b.kernel.Mix(&part, src.Pix[src.Offset(first.X, first.Y):], src.Stride, alpha)
	}
}

// Blend is Mix with an alpha for each pixel, at that pixel's index in src.Pix.
func (b *Blitter) Blend(dst, src *framebuf.Surface, at image.Point, alphas []uint8) {
	if part, first := overlap(dst, src.Rect, at); !part.Rect.Empty() {
		from := src.Offset(first.X, first.Y)
		b.kernel.Blend(&part, src.Pix[from:], alphas[from:], src.Stride)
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

// Brighten adds strength 256ths of glow, moved by offset, to a grid for Light.
// Each level stops at 255, and strength at 256.
func (b *Blitter) Brighten(grid, glow *image.RGBA, offset image.Point, strength uint) {
	b.kernel.Brighten(grid, glow, offset, strength)
}

// Convert writes src to dst as 0xffRRGGBB, in rows dstStride pixels apart. It
// panics if dst is too short.
func (b *Blitter) Convert(dst []uint32, dstStride int, src *framebuf.Surface) {
	b.kernel.Convert(dst, dstStride, src)
}

// ConvertRGBA copies src to dst where their rectangles overlap, as draw.Src would.
func (b *Blitter) ConvertRGBA(dst *image.RGBA, src *framebuf.Surface) {
	if part := src.Sub(dst.Rect); !part.Rect.Empty() {
		b.kernel.ConvertRGBA(dst.Pix[dst.PixOffset(part.Rect.Min.X, part.Rect.Min.Y):], dst.Stride, &part)
	}
}

// Scale is Convert to the size that s gives, in one pass. It writes only the
// pixels that depend on a part of src, and returns their rectangle in dst.
func (b *Blitter) Scale(dst []uint32, dstStride int, src *framebuf.Surface, s *rleasm.Scaler, part image.Rectangle) image.Rectangle {
	return b.kernel.Scale(dst, dstStride, src, s, part)
}
