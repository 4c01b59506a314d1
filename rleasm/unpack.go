package rleasm

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// pixelBytes returns the 32-bit pixel at the start of words.
func pixelBytes(words []uint16) *[4]byte { return (*[4]byte)(unsafe.Pointer((*[2]uint16)(words))) }

// unpack fills the row from that of a sprite, starting at a pixel.
func (r *row) unpack(h *header, from image.Point) {
	clear(r.cover)
	left := from.X << wordShift(h.format)
	for which := range streamCount {
		st := h.stream(which)
		for run := range st.runs(from.Y, from.Y+1) {
			for x := max(run.x, left); x < min(run.x+run.n, left+len(r.words)); x++ {
				word := run.word + x - run.x
				r.words[x-left], r.cover[x-left] = st.words[word], FullCover
				if st.covered {
					r.cover[x-left] = st.cover[word]
				} else if which == softStream && pixelBytes(st.words[word-x&1:])[3] < 255 {
					r.cover[x-left] = 1
				}
			}
		}
	}
}

// Crop returns a new sprite of the part of s inside r, whose corner is that of
// the overlap.
func (s Sprite) Crop(r image.Rectangle) Sprite {
	r = r.Intersect(image.Rectangle{Max: s.Size()})
	return encode(s.Format(), r.Size(), func(row *row, y int) { row.unpack(s.h, r.Min.Add(image.Pt(0, y))) }, nil)
}

// Image expands the sprite. Encoding that in the same format gives the same sprite back.
func (s Sprite) Image() *image.NRGBA {
	img, format := image.NewNRGBA(image.Rectangle{Max: s.Size()}), s.Format()
	var r row
	r.resize(img.Rect.Dx() << wordShift(format))
	for y := range img.Rect.Dy() {
		r.unpack(s.h, image.Pt(0, y))
		for x := range img.Rect.Dx() {
			switch out, cover := (*[4]byte)(img.Pix[img.PixOffset(x, y):]), r.cover[x<<wordShift(format)]; {
			case cover == 0:
			case format == framebuf.RGB565:
				out[0], out[1], out[2] = framebuf.Color(r.words[x]).RGB()
				out[3] = uint8((int(cover)*255 + FullCover/2) / FullCover)
			default:
				*out = straighten(*pixelBytes(r.words[2*x:]), format)
			}
		}
	}
	return img
}

// straighten undoes premultiplying. It rounds up, because image/draw rounds down.
func straighten(p [4]byte, format framebuf.Format) [4]byte {
	if format == framebuf.XRGB8888 {
		p[0], p[2] = p[2], p[0]
	}
	for c, alpha := 0, int(p[3]); c < 3; c++ {
		p[c] = uint8((int(p[c])*256*255 + 257*alpha - 1) / (257 * alpha))
	}
	return p
}
