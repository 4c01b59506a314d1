package sdl

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
)

// scaler paints frames on XRGB pixels. It converts and stretches one row at a
// time, so its working set stays in cache, and allocates only in setLayout.
type scaler struct {
	convert func(dst []uint32, dstStride int, src *framebuf.Surface)

	layout        layout
	picture       image.Rectangle
	multiple      int // of the frame's size that the picture has; 0 if not whole
	columns, rows []tap

	source    framebuf.Surface // the row given to convert; a local would escape
	converted []uint32         // that row, and a spare pixel for the last tap
	stretched [2][]uint32      // the latest even and odd frame rows, at the picture's width
}

func newScaler(convert func(dst []uint32, dstStride int, src *framebuf.Surface)) scaler {
	if convert == nil {
		convert = convertPlain
	}
	return scaler{convert: convert}
}

func convertPlain(dst []uint32, dstStride int, src *framebuf.Surface) {
	for y := range src.Rect.Dy() {
		out := dst[y*dstStride:]
		for x, p := range src.Row(src.Rect.Min.Y + y) {
			r, g, b := framebuf.Color(p).RGB()
			out[x] = uint32(r)<<16 | uint32(g)<<8 | uint32(b)
		}
	}
}

func (s *scaler) setLayout(l layout) {
	s.layout, s.picture = l, l.picture()
	size := s.picture.Size()
	s.multiple = size.X / l.frame.X
	if size != l.frame.Mul(s.multiple) {
		s.multiple = 0
	}
	s.columns, s.rows = newTaps(l.frame.X, size.X), newTaps(l.frame.Y, size.Y)
	s.converted = make([]uint32, l.frame.X+1)
	s.stretched = [2][]uint32{make([]uint32, size.X), make([]uint32, size.X)}
}

// paint fills the whole drawable: the frame, and black around it.
func (s *scaler) paint(dst []uint32, stride int, frame *framebuf.Surface) {
	s.clearLetterbox(dst, stride)
	dst = dst[s.picture.Min.Y*stride+s.picture.Min.X:]
	switch s.multiple {
	case 0:
		s.paintFiltered(dst, stride, frame)
	case 1:
		s.convert(dst, stride, frame)
	default:
		s.paintMultiple(dst, stride, frame)
	}
}

func (s *scaler) clearLetterbox(dst []uint32, stride int) {
	for y := range s.layout.drawable.Y {
		row := dst[y*stride:][:s.layout.drawable.X]
		if y < s.picture.Min.Y || y >= s.picture.Max.Y {
			clear(row)
			continue
		}
		clear(row[:s.picture.Min.X])
		clear(row[s.picture.Max.X:])
	}
}

func (s *scaler) paintMultiple(dst []uint32, stride int, frame *framebuf.Surface) {
	wide := s.stretched[0]
	for y := range s.layout.frame.Y {
		s.convertRow(frame, y)
		repeatPixels(wide, s.converted[:s.layout.frame.X], s.multiple)
		for i := range s.multiple {
			copy(dst[(y*s.multiple+i)*stride:], wide)
		}
	}
}

func (s *scaler) paintFiltered(dst []uint32, stride int, frame *framebuf.Surface) {
	holds := [2]int{-1, -1} // which frame rows are in s.stretched
	stretched := func(y int) []uint32 {
		if holds[y&1] != y {
			holds[y&1] = y
			s.convertRow(frame, y)
			stretchRow(s.stretched[y&1], s.converted, s.columns)
		}
		return s.stretched[y&1]
	}
	for y, t := range s.rows {
		out, upper := dst[y*stride:][:s.picture.Dx()], stretched(int(t.index))
		if t.weight == 0 {
			copy(out, upper)
		} else {
			blendRows(out, upper, stretched(int(t.index)+1), t.weight)
		}
	}
}

// convertRow puts the frame's row y, counted from its top, in s.converted.
func (s *scaler) convertRow(frame *framebuf.Surface, y int) {
	y += frame.Rect.Min.Y
	s.source = frame.Sub(image.Rect(frame.Rect.Min.X, y, frame.Rect.Max.X, y+1))
	s.convert(s.converted, len(s.converted), &s.source)
}
