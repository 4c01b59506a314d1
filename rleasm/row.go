package rleasm

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
)

// row is one row of a sprite, uncompressed: its words, and a cover for each.
// The covers of 32-bit pixels only tell invisible, soft and opaque apart.
type row struct {
	words []uint16
	cover []uint8
}

func (r *row) resize(words int) { r.words, r.cover = resized(r.words, words), resized(r.cover, words) }

// resized returns n elements of any value, in the memory of s if that is enough.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// The cover for each alpha.
var softCovers, cutCovers = func() (soft, cut [256]uint8) {
	for alpha := range 256 {
		soft[alpha], cut[alpha] = uint8((alpha*FullCover+127)/255), uint8(alpha>>7*FullCover)
	}
	return soft, cut
}()

// imageRows reads the rows of any image.
type imageRows struct {
	img     image.Image
	scratch image.RGBA
}

func (m *imageRows) read(into *row, y int, o Options) {
	bounds := m.img.Bounds()
	if o.Format == framebuf.RGB565 {
		pixels, covers := m.straight(y), &softCovers
		if o.Cut {
			covers = &cutCovers
		}
		if into.narrow(pixels, covers); o.Dither {
			into.dither(pixels, y)
		}
		return
	}
	if o.Cut {
		pixels := m.straight(y)[:4*bounds.Dx()]
		m.scratch.Pix = append(m.scratch.Pix[:0], pixels...)
		for i := 3; i < len(pixels); i += 4 {
			m.scratch.Pix[i] = pixels[i] >> 7 * 255
		}
	} else {
		m.scratch = image.RGBA{Pix: resized(m.scratch.Pix, 4*bounds.Dx()), Stride: 4 * bounds.Dx(), Rect: image.Rect(0, 0, bounds.Dx(), 1)}
		draw.Draw(&m.scratch, m.scratch.Rect, m.img, bounds.Min.Add(image.Pt(0, y)), draw.Src)
	}
	into.keep(m.scratch.Pix, o.Format)
}

// straight returns a row as RGBA bytes that are not premultiplied.
func (m *imageRows) straight(y int) []uint8 {
	if img, ok := m.img.(*image.NRGBA); ok {
		return img.Pix[y*img.Stride:]
	}
	bounds, pixels := m.img.Bounds(), m.scratch.Pix[:0]
	for x := bounds.Min.X; x < bounds.Max.X; x++ {
		c := color.NRGBAModel.Convert(m.img.At(x, bounds.Min.Y+y)).(color.NRGBA)
		pixels = append(pixels, c.R, c.G, c.B, c.A)
	}
	m.scratch.Pix = pixels
	return pixels
}

// narrowed holds what each 8-bit level of red, green and blue adds to a pixel.
var narrowed = func() (table [3][256]uint16) {
	for i := range 256 {
		level := uint8(i)
		table[0][i], table[1][i], table[2][i] = uint16(framebuf.RGB(level, 0, 0)), uint16(framebuf.RGB(0, level, 0)), uint16(framebuf.RGB(0, 0, level))
	}
	return table
}()

// narrow fills the row with RGB565 from straight RGBA bytes.
func (r *row) narrow(pixels []uint8, coverOf *[256]uint8) {
	words, covers := r.words, r.cover[:len(r.words)]
	for x := range words {
		c := binary.LittleEndian.Uint32(pixels[4*x:])
		words[x], covers[x] = narrowed[0][uint8(c)]|narrowed[1][uint8(c>>8)]|narrowed[2][uint8(c>>16)], coverOf[c>>24]
	}
}

// bayer holds the thresholds of an ordered dither. Unlike diffused error, its pattern stays still between an animation's frames.
var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// dither chooses the colours of row y again, each from the two levels around it. A colour that RGB565 has is kept.
func (r *row) dither(pixels []uint8, y int) {
	for x := range r.words {
		channel := func(value uint8, bits int) uint16 {
			widened := func(level int) int { return level<<(8-bits) | level>>(2*bits-8) }
			level := int(value >> (8 - bits))
			if widened(level) > int(value) {
				level--
			}
			if low := widened(level); 32*(int(value)-low) > (2*bayer[y&3][x&3]+1)*(widened(level+1)-low) {
				level++
			}
			return uint16(level)
		}
		r.words[x] = channel(pixels[4*x], 5)<<11 | channel(pixels[4*x+1], 6)<<5 | channel(pixels[4*x+2], 5)
	}
}

// keep fills the row with 32-bit pixels from premultiplied RGBA bytes. A colour
// above its alpha, which no valid image has, is lowered, since the loops rely on that.
func (r *row) keep(pixels []uint8, format framebuf.Format) {
	for x := 0; x < len(r.words); x += 2 {
		p := pixels[2*x:][:4]
		alpha, cover := p[3], min(p[3], 1)
		out := pixelBytes(r.words[x:])
		*out = [4]byte{min(p[0], alpha), min(p[1], alpha), min(p[2], alpha), alpha}
		if format == framebuf.XRGB8888 {
			out[0], out[2] = out[2], out[0]
		}
		if alpha == 255 {
			cover = FullCover
		}
		r.cover[x], r.cover[x+1] = cover, cover
	}
}
