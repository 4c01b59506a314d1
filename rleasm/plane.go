package rleasm

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/framebuf"
)

// plane is an uncompressed sprite: a colour and a cover for every pixel.
type plane struct {
	size  image.Point
	color []uint16
	cover []uint8
}

func newPlane(size image.Point) plane {
	return plane{size, make([]uint16, size.X*size.Y), make([]uint8, size.X*size.Y)}
}

func planeOf(img image.Image, coverOf func(alpha uint8) uint8) plane {
	bounds := img.Bounds()
	at := func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA) }
	if straight, ok := img.(*image.NRGBA); ok {
		at = straight.NRGBAAt
	}
	p := newPlane(bounds.Size())
	i := 0
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if c := at(x, y); c.A != 0 {
				p.color[i], p.cover[i] = uint16(framebuf.RGB(c.R, c.G, c.B)), coverOf(c.A)
			}
			i++
		}
	}
	return p
}

// unpack expands the part r of the sprite, which must lie inside it.
func (s Sprite) unpack(r image.Rectangle) plane {
	p := newPlane(r.Size())
	if r.Empty() {
		return p
	}
	for which := range streamCount {
		st := s.h.stream(which)
		for run := range st.runs(r.Min.Y, r.Max.Y) {
			for x := max(run.x, r.Min.X); x < min(run.x+run.n, r.Max.X); x++ {
				to, from := (run.y-r.Min.Y)*p.size.X+x-r.Min.X, run.word+x-run.x
				p.color[to], p.cover[to] = st.words[from], Opaque
				if which == softStream {
					p.cover[to] = st.cover[from]
				}
			}
		}
	}
	return p
}

// Crop returns a new sprite of the part of s inside r, whose corner is that of
// the overlap.
func (s Sprite) Crop(r image.Rectangle) Sprite {
	return s.unpack(r.Intersect(image.Rectangle{Max: s.Size()})).encode()
}

// Image expands the sprite. Encode gives the same picture back.
func (s Sprite) Image() *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: s.Size()})
	p := s.unpack(img.Rect)
	for i, cover := range p.cover {
		if cover > 0 {
			out := img.Pix[4*i:]
			out[0], out[1], out[2] = framebuf.Color(p.color[i]).RGB()
			out[3] = uint8((int(cover)*255 + Opaque/2) / Opaque)
		}
	}
	return img
}
