package rleasm

import "unsafe"

// A frame draws hundreds of sprites that have left the cache since their last
// use, and waiting for each in turn takes as long as drawing it.

const cacheLine = 64

// Expect has the CPU look up the pages of sprites that are about to be drawn.
// It overlaps look-ups that come together, but each one alone stalls a Prefetch.
func Expect(sprites []Sprite) {
	for _, s := range sprites {
		prefetch(unsafe.Pointer(s.h), 1)
	}
}

// Prefetch asks the CPU for a sprite without waiting for it. Of a large one,
// which is usually clipped, it asks only for the start.
func (s Sprite) Prefetch() {
	const mostLines = 64
	prefetch(unsafe.Pointer(s.h), int(min(s.brief>>(4*sideBits), mostLines))*cacheLine)
}
