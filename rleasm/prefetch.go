package rleasm

import "unsafe"

// A frame draws hundreds of sprites that have left the cache since their last
// use, and waiting for each in turn takes several times as long as drawing it.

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

// Extent is memory that a draw is going to read.
type Extent struct {
	start unsafe.Pointer
	last  int // the offset of the last line, which lies within the sprite
}

// Extent returns the first sixteenths of what drawing s reads, up to a limit. It reads nothing itself.
func (s Sprite) Extent(sixteenths int) Extent {
	const mostLines = 2048 // a group of these fills a second-level cache
	return Extent{unsafe.Pointer(s.h), max(min(s.lines()*min(sixteenths, 16)/16, mostLines)-1, 0) * cacheLine}
}

// lookahead is memory that a loop prefetches, by a step or two for each span.
type lookahead struct{ next, step uintptr }

const (
	// fetchGroup is how many sprites have their pages looked up together.
	fetchGroup = 8
	// fetchLead is how many draws pass between fetching a sprite and drawing it.
	fetchLead = 2
)

// Fetch comes before each of a series of draws. It is given the extents of all their
// sprites, none empty, and the index of this one. It makes the draw fetch for those that follow.
func (k *Kernel) Fetch(extents []Extent, now int) {
	if now%fetchGroup == 0 {
		k.fetchGroup(extents[now:], now == 0)
	}
	k.fetchNothing()
	if k.tier.prefetches && now+fetchLead < len(extents) {
		// A burst of prefetches would fill the CPU's queue and stall, so the loops spread them out.
		next, steps := extents[now+fetchLead], int((*header)(extents[now].start).fetches|1)
		k.ahead = lookahead{uintptr(next.start), uintptr(min(uint32(next.last+cacheLine+steps)/uint32(steps), cacheLine))}
		if rest := next.last - steps*cacheLine; rest > 0 {
			prefetch(unsafe.Add(next.start, steps*cacheLine), rest+1)
		}
	}
}

// fetchNothing points the lookahead at memory that is in use: some CPUs look a bad address up again at each prefetch.
func (k *Kernel) fetchNothing() { k.ahead = lookahead{next: uintptr(unsafe.Pointer(k))} }

// fetchGroup starts the look-ups for the next group. Go has no prefetch, so for
// its loops this group is also read, in one pass whose loads all overlap.
func (k *Kernel) fetchGroup(extents []Extent, first bool) {
	this := extents[:min(len(extents), fetchGroup)]
	next := extents[len(this):min(len(extents), 2*fetchGroup)]
	if first {
		next = extents[:len(this)+len(next)]
	}
	if k.tier.prefetches {
		for _, e := range next {
			prefetch(e.start, 1)
			prefetch(unsafe.Add(e.start, e.last), 1)
		}
		return
	}
	var sum byte
	for _, e := range next {
		sum += *(*byte)(e.start) + *(*byte)(unsafe.Add(e.start, e.last))
	}
	for _, e := range this {
		for at := cacheLine; at < e.last; at += cacheLine {
			sum += *(*byte)(unsafe.Add(e.start, at))
		}
	}
	k.fetched = sum
}
