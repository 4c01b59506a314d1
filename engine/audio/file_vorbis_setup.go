package audio

import (
	"math"
	"math/bits"
)

// The limits on a file's codebooks, far above what encoders write.
const (
	maxSetupBytes      = 1 << 18
	maxBookEntries     = 1 << 15 // in one; the time to build it grows with their square
	maxCodebookEntries = 1 << 17
	maxCodebookValues  = 1 << 21
)

// safeSetup walks the codebooks of a setup header, and reports whether they are within the limits.
// Encoders do write books with no entries, in which the decoder would search for ever if a packet
// used one, so the header that it returns gives each of those an entry.
func safeSetup(packet []byte) (mended []byte, safe bool) {
	if len(packet) > maxSetupBytes {
		return nil, false
	}
	c := bitCopier{from: packet}
	c.copy(8 * len("\x05vorbis"))
	allEntries, allValues := 0, 0
	for range c.copy(8) + 1 {
		c.copy(24) // the pattern
		dimensions, entries := c.copy(16), c.copy(24)
		if allEntries += entries; dimensions == 0 || entries == 0 || allEntries > maxCodebookEntries || dimensions > maxCodebookValues/entries {
			return nil, false
		}
		if entries > maxBookEntries || !c.copyLengths(entries) {
			return nil, false
		}
		lookup, values := c.copy(4), entries*dimensions
		if lookup == 0 {
			continue
		}
		if allValues += values; allValues > maxCodebookValues {
			return nil, false
		}
		if lookup == 1 {
			values = int(math.Pow(float64(entries), 1/float64(dimensions))) // as the decoder reckons it
		}
		c.copy(64) // the least value, and the step
		width := c.copy(4) + 1
		if c.copy(1 + values*width); c.left() < 0 {
			return nil, false
		}
	}
	safe = c.left() > 0
	c.copy(c.left())
	return c.to, safe
}

// bitCopier copies bits, the lowest first. It reads zeros beyond the end.
type bitCopier struct {
	from, to      []byte
	read, written int
}

func (c *bitCopier) left() int { return 8*len(c.from) - c.read }

func (c *bitCopier) peek(ahead int) int {
	if at := c.read + ahead; at < 8*len(c.from) {
		return int(c.from[at/8] >> (at % 8) & 1)
	}
	return 0
}

func (c *bitCopier) write(bit int) {
	if c.written%8 == 0 {
		c.to = append(c.to, 0)
	}
	c.to[c.written/8] |= byte(bit << (c.written % 8))
	c.written++
}

// copy returns the value of the bits, if they are few enough.
func (c *bitCopier) copy(n int) (value int) {
	for i := range n {
		bit := c.peek(0)
		c.write(bit)
		c.read++
		value |= bit << i
	}
	return value
}

// copyLengths copies the lengths of a book's codes, and reports whether they are possible.
func (c *bitCopier) copyLengths(entries int) bool {
	const longest = 32
	if ordered := c.copy(1) == 1; ordered {
		for length := c.copy(5) + 1; entries > 0 && length <= longest; length++ {
			entries -= c.copy(bits.Len(uint(entries)))
		}
		return entries == 0
	}
	sparse, unused := c.copy(1) == 1, 0
	for sparse && unused < entries && c.peek(unused) == 0 {
		unused++
	}
	if unused == entries {
		for _, bit := range [...]int{1, 0, 0, 0, 0, 0} { // the first is used, and one bit long
			c.write(bit)
		}
		c.read++
		entries--
	}
	for range entries {
		if !sparse || c.copy(1) == 1 {
			c.copy(5)
		}
	}
	return true
}
