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
	prefetch(unsafe.Pointer(s.h), min(s.lines(), mostLines)*cacheLine)
}

// lines returns how many cache lines drawing s reads, without reading any.
func (s Sprite) lines() int { return int(s.brief >> (4 * sideBits)) }

// Fetch makes the next draw, which is to be of the sprite now, bring next into the cache as it goes.
func (k *Kernel) Fetch(now, next Sprite) {
	k.ahead = lookahead{}
	if now.h != nil {
		k.ahead = lookahead{uintptr(unsafe.Pointer(next.h)), uintptr(min(uint32(next.lines()*cacheLine)/(now.h.spanCount|1)+1, cacheLine))}
	}
}

// lookahead is memory that a loop prefetches, by a step for each span.
type lookahead struct{ next, step uintptr }
