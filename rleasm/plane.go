package rleasm

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
)

// plane is an uncompressed sprite: a colour and a cover for every pixel.
type plane struct {
	size  image.Point
	color []uint16
	cover []uint8
}

// reset makes the plane blank and of the given size.
func (p *plane) reset(size image.Point) {
	p.size, p.color, p.cover = size, resized(p.color, size.X*size.Y), resized(p.cover, size.X*size.Y)
	clear(p.cover)
}

// resized returns n elements of any value, in the memory of s if that is enough.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// narrowed holds what each 8-bit level of red, green and blue adds to a pixel.
var narrowed = func() (table [3][256]uint16) {
	for i := range 256 {
		level := uint8(i)
		table[0][i], table[1][i], table[2][i] = uint16(framebuf.RGB(level, 0, 0)), uint16(framebuf.RGB(0, level, 0)), uint16(framebuf.RGB(0, 0, level))
	}
	return table
}()

// read fills the plane from straight RGBA bytes.
func (p *plane) read(pixels []uint8, coverOf *[256]uint8) {
	colors, covers := p.color, p.cover[:len(p.color)]
	for x := range colors {
		c := binary.LittleEndian.Uint32(pixels[4*x:])
		colors[x], covers[x] = narrowed[0][uint8(c)]|narrowed[1][uint8(c>>8)]|narrowed[2][uint8(c>>16)], coverOf[c>>24]
	}
}

// appendRow appends a row of img as straight RGBA bytes.
func appendRow(row []uint8, img image.Image, y int) []uint8 {
	for x, end := img.Bounds().Min.X, img.Bounds().Max.X; x < end; x++ {
		c := color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)
		row = append(row, c.R, c.G, c.B, c.A)
	}
	return row
}

// unpack expands the part r of a sprite, which must lie inside it.
func (p *plane) unpack(s Sprite, r image.Rectangle) {
	if p.reset(r.Size()); r.Empty() {
		return
	}
	for which := range streamCount {
		st := s.h.stream(which)
		for run := range st.runs(r.Min.Y, r.Max.Y) {
			for x := max(run.x, r.Min.X); x < min(run.x+run.n, r.Max.X); x++ {
				to, from := (run.y-r.Min.Y)*p.size.X+x-r.Min.X, run.word+x-run.x
				p.color[to], p.cover[to] = st.words[from], FullCover
				if which == softStream {
					p.cover[to] = st.cover[from]
				}
			}
		}
	}
}

// Crop returns a new sprite of the part of s inside r, whose corner is that of
// the overlap.
func (s Sprite) Crop(r image.Rectangle) Sprite {
	r = r.Intersect(image.Rectangle{Max: s.Size()})
	return encode(r.Size(), func(row *plane, y int) { row.unpack(s, image.Rect(r.Min.X, r.Min.Y+y, r.Max.X, r.Min.Y+y+1)) }, nil)
}

// Image expands the sprite. Encode gives the same picture back.
func (s Sprite) Image() *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: s.Size()})
	var p plane
	p.unpack(s, img.Rect)
	for i, cover := range p.cover {
		if cover > 0 {
			out := img.Pix[4*i:]
			out[0], out[1], out[2] = framebuf.Color(p.color[i]).RGB()
			out[3] = uint8((int(cover)*255 + FullCover/2) / FullCover)
		}
	}
	return img
}
