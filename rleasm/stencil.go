package rleasm

import (
	"bytes"
	"image"

	"github.com/sapper-engine/sapper/framebuf"
)

// Stencil returns an RGB565 sprite that is black where mask is 0xff, for the mode
// Silhouette. A value between 0 and 0xff counts as the one to its left, or as 0
// at the edge. It panics if a side is above MaxSide. room may be nil.
func Stencil(mask *image.Alpha, room Room) Sprite {
	size := mask.Rect.Size()
	if mask.Rect.Empty() {
		return Sprite{}
	}
	if size.X > MaxSide || size.Y > MaxSide {
		panic("rleasm: Stencil's mask is too large")
	}
	e := encoders.Get()
	defer e.free()
	s := &e.streams[opaqueStream]
	s.reset(size.X, false)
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
	h := e.assembler.assemble(room, framebuf.RGB565, size, [streamCount]stream{opaqueStream: *s, softStream: {width: size.X}}).h
	return spriteAt(h, h.heads()[opaqueStream].words) // Silhouette reads only the draw list
}

func lengthBefore(row []byte, value byte) int {
	if i := bytes.IndexByte(row, value); i >= 0 {
		return i
	}
	return len(row)
}
