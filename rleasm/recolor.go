package rleasm

import (
	"bytes"
	"image"
	"iter"
	"unsafe"
)

// Strip is some neighbouring pixels of one row of a sprite.
type Strip struct {
	At     image.Point // of the first
	Pixels []uint16
	Cover  []uint8 // for each pixel; nil if all are opaque
}

// Strips yields every visible pixel once: the opaque runs from the top down, then
// the soft ones. They are the sprite's own memory, and must not be changed.
func (s Sprite) Strips() iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		if s.h == nil {
			return
		}
		for which := range streamCount {
			st := s.h.stream(which)
			for r := range st.runs(0, MaxSide) {
				out := Strip{At: image.Pt(r.x, r.y), Pixels: st.words[r.word:][:r.n]}
				if which == softStream {
					out.Cover = st.cover[r.word:][:r.n]
				}
				if !yield(out) {
					return
				}
			}
		}
	}
}

// Recolored returns a copy of s whose pixels paint has changed in place, a run
// at a time. The shape stays the same, so nothing is encoded again.
func (s Sprite) Recolored(paint func(at image.Point, pixels []uint16)) Sprite {
	if s.h == nil {
		return s
	}
	words := make([]uint64, s.Bytes()/8)
	return s.RecolorTo(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), s.Bytes()), paint)
}

// RecolorTo is Recolored with the copy living in mem, as for CopyTo.
func (s Sprite) RecolorTo(mem []byte, paint func(at image.Point, pixels []uint16)) Sprite {
	s = s.CopyTo(mem)
	for r := range s.Strips() {
		paint(r.At, r.Pixels)
	}
	return s
}

// Stencil returns a sprite that is black where mask is 0xff, for the mode
// Silhouette. Every other value of mask must be 0, and no side above MaxSide.
func Stencil(mask *image.Alpha) Sprite {
	size := mask.Rect.Size()
	if mask.Rect.Empty() {
		return Sprite{}
	}
	if size.X > MaxSide || size.Y > MaxSide {
		panic("rleasm: Stencil's mask is too large")
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	s := &e.streams[opaqueStream]
	*s = stream{width: size.X, rows: s.rows[:0], words: s.words[:0]}
	rows, words := 0, 0 // down to the last row that is not blank
	for y := range size.Y {
		row := mask.Pix[y*mask.Stride:][:size.X]
		blank := bytes.IndexByte(row, 0xff) < 0
		if blank && rows == 0 {
			s.top++
			continue
		}
		s.rows = append(s.rows, uint32(len(s.words)))
		for len(row) > 0 {
			skip := lengthBefore(row, 0xff)
			count := lengthBefore(row[skip:], 0)
			s.words = append(append(s.words, uint16(skip), uint16(count)), make([]uint16, count)...)
			row = row[skip+count:]
		}
		if !blank {
			rows, words = len(s.rows), len(s.words)
		}
	}
	if rows == 0 {
		return Sprite{}
	}
	s.rows, s.words = s.rows[:rows], s.words[:words]
	h := e.packer.pack(size, [streamCount]stream{opaqueStream: *s, softStream: {width: size.X}}).h
	return spriteAt(h, h.streams) // Silhouette reads only the draw list
}

func lengthBefore(row []byte, value byte) int {
	if i := bytes.IndexByte(row, value); i >= 0 {
		return i
	}
	return len(row)
}
