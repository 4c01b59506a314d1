package rleasm

import (
	"image"
	"iter"
)

// Strip is some neighbouring pixels of one row of a sprite.
type Strip struct {
	At     image.Point // of the first
	Pixels []uint16
	Cover  []uint8 // for each pixel; nil if all are opaque
}

// Strips yields every visible pixel once: the opaque runs from the top down, then
// the soft ones. They are the sprite's own memory: change only the Pixels, and only in a copy.
// It panics unless the sprite is RGB565.
func (s Sprite) Strips() iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		if wordShift(s.Format()) != 0 {
			panic("rleasm: only an RGB565 sprite has strips")
		}
		for which := 0; s.h != nil && which < streamCount; which++ {
			if st := s.h.stream(which); !st.strips(which, yield) {
				return
			}
		}
	}
}

// strips reports whether yield took them all.
func (s *stream) strips(which int, yield func(Strip) bool) bool {
	for r := range s.runs(0, MaxSide) {
		out := Strip{At: image.Pt(r.x, r.y), Pixels: s.words[r.word:][:r.n]}
		if which == softStream {
			out.Cover = s.cover[r.word:][:r.n]
		}
		if !yield(out) {
			return false
		}
	}
	return true
}
