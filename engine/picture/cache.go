// Package picture makes pictures ready to draw when they are first wanted, and
// keeps the recent ones in a fixed amount of memory. Start with Cache; a Source paints
// the pixels that Cache.Make encodes.
package picture

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/rleasm"
)

// Budget returns the bytes of cache that suit a viewport with some people in it: enough for its scenery at night
// in every state of the lights' flicker, and for their poses and shadows. In a street most stand, and need few.
func Budget(viewport image.Point, people int) int {
	const perPixel, street, crowd, perPerson, most = 16, 3584 << 10, 16, 512 << 10, 256 << 20
	poses := int64(street)
	if people > crowd {
		poses = perPerson * int64(people)
	}
	return int(min(poses+perPixel*int64(viewport.X)*int64(viewport.Y), most))
}

// Cache is a ring of memory. New pictures go in at its head, and room is made at its
// tail: the oldest picture is dropped or, if it is still in use, moved to the head.
//
// A picture from the cache is valid until the next Release. If the ring cannot hold
// all that is used between two of those, the rest is allocated and lasts as long.
// So the zero Cache, which has no ring, keeps everything. A cache belongs to one goroutine.
type Cache struct {
	memory []byte // the table, then the ring
	table  table
	ring   []byte

	// Positions count the bytes that have been handed out, and never wrap.
	head, tail int64
	lap        int64 // where the ring's first byte is, at or before head
	mark       int64 // where Clear moves head back to, unless tail has passed it

	overflow map[Key]*record
	releases uint32 // is the cache's clock
	deferred uint32 // calls of ReleaseIfFull since it moved
	pressure int    // bytes moved, less those made up for by drops
	made     int64

	side *Cache // nil until it is wanted, unless there was a block
}

// record precedes each picture. One with no key fills the end of the ring.
type record struct {
	key          Key
	bytes        int32  // with the record; a multiple of recordBytes
	placed, used uint32 // when
	x, y         int32
	behind       bool
	_            [3]byte
}

const (
	recordBytes = int(unsafe.Sizeof(record{}))
	// bytesPerSlot is less than half of a usual picture, so the table is seldom crowded.
	bytesPerSlot = 512
	// freeShare is the part of the ring that Release frees. Later on, a picture that is held may block the tail.
	freeShare = 12
	// lingering is for how many releases a picture counts as in use, at most. A Brief one has a share of that.
	lingering, briefShare = 768, 3
	// movesPerDrop is about the most bytes that are moved for each that is freed.
	movesPerDrop = 4
	// The Side cache has this part of the budget, but no less than leastSide.
	sideShare, leastSide = 24, 256 << 10
)

// NewCache returns a cache that takes its memory from a block, as far as that goes,
// and touches no more of it than Resize asks for. The block must be kept for this cache alone.
func NewCache(block []uint64) *Cache {
	split := len(block) - len(block)/(sideShare+1)
	return &Cache{memory: bytesOf(block[:split])[:0], side: &Cache{memory: bytesOf(block[split:])[:0]}}
}

// Side returns a small cache of its own for pictures that are seldom wanted twice, and that would push out those that are.
// It follows c's budget, so this counts as a Release of it.
func (c *Cache) Side() *Cache {
	if c.side == nil {
		c.side = new(Cache)
	}
	c.side.Resize(max(c.Size()/sideShare, leastSide))
	c.side.Release()
	return c.side
}

func bytesOf(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

// Resize sets the budget in bytes. A change of it empties the cache, and so counts as a Release.
func (c *Cache) Resize(budget int) {
	if budget = max(budget, 2*probes*bytesPerSlot) &^ (2*bytesPerSlot - 1); budget == len(c.memory) {
		return
	}
	if budget > cap(c.memory) {
		c.memory = bytesOf(make([]uint64, budget/8))
	}
	c.memory = c.memory[:budget]
	c.table = unsafe.Slice((*slot)(unsafe.Pointer(&c.memory[0])), budget/bytesPerSlot)
	c.ring = c.memory[len(c.table)*int(unsafe.Sizeof(slot{})):]
	clear(c.table)
	c.Unmark()
	c.Clear()
}

// Clear is a Release that forgets every picture, as when the level or the view changes, or those since Mark.
func (c *Cache) Clear() {
	if c.pressure = 0; c.mark <= c.tail {
		c.lap, c.tail = c.head, c.head
		c.Release()
		return
	}
	c.table.drop(func(s slot) bool { return s.at >= c.mark })
	if c.head = c.mark; c.lap > c.head {
		c.lap -= int64(len(c.ring))
	}
	c.Release()
}

// Mark is a Release after which Clear spares the pictures that are now in the cache, for a level that may be
// shown again. They no longer count as in use, so new pictures take their room once a third of the ring is full.
func (c *Cache) Mark() {
	c.release(len(c.ring) / 3)
	c.mark, c.releases = c.head, c.releases+lingering+1
}

// Unmark undoes Mark.
func (c *Cache) Unmark() { c.mark = 0 }

// Forget drops the pictures of some keys from NewKeys, and so spares those that are still wanted. Any that is held stays valid.
func (c *Cache) Forget(first Key, count int) {
	c.table.drop(func(s slot) bool { return s.key&^(Brief|Fleeting)-first < Key(count) })
}

// Release says that no picture from the cache is held any longer. Call it once a tick.
func (c *Cache) Release() { c.release(len(c.ring) / freeShare) }

// ReleaseForRepaint is Release before a frame in which the whole view may have to be made.
func (c *Cache) ReleaseForRepaint() { c.release(len(c.ring) * 2 / 3) }

// ReleaseIfFull is Release for a holder that would rather keep its pictures: it does
// nothing for a while, as long as there is room. Releases tells whether it has.
func (c *Cache) ReleaseIfFull() {
	const mostDeferred, spareShare = 32, 64
	if c.deferred++; c.deferred == mostDeferred || c.overflow != nil || c.free() <= len(c.ring)/freeShare {
		c.release(len(c.ring)/freeShare + len(c.ring)/spareShare)
	}
}

func (c *Cache) release(free int) {
	c.releases, c.deferred, c.overflow = c.releases+max(c.deferred, 1), 0, nil
	for c.free() < free {
		c.pop()
	}
}

// Releases changes with each release, so that a holder of pictures can tell whether they are still valid.
func (c *Cache) Releases() uint32 { return c.releases }

// Crowded reports whether pictures that were used a few seconds ago are being dropped for want of room.
func (c *Cache) Crowded() bool { return c.pressure > len(c.ring)/4 }

// Size returns the budget.
func (c *Cache) Size() int { return len(c.memory) }

// Made returns how many bytes of pictures have been added, ever.
func (c *Cache) Made() int64 { return c.made }

func (c *Cache) free() int { return len(c.ring) - int(c.head-c.tail) }

// find returns nil if the picture is not there.
func (c *Cache) find(key Key) *record {
	s := c.table.find(key, c.tail)
	if s == nil {
		return c.overflow[key]
	}
	r := c.recordAt(s.at)
	r.used = c.releases
	return r
}

// add returns a blank record for a picture that find did not, with room for some bytes after it.
func (c *Cache) add(key Key, bytes int) (r *record) {
	bytes = (2*recordBytes + bytes - 1) &^ (recordBytes - 1)
	c.made += int64(bytes)
	at, fits := c.push(bytes)
	for ; !fits && 2*bytes <= len(c.ring) && c.recordAt(c.tail).used != c.releases; at, fits = c.push(bytes) {
		c.pop()
	}
	if fits {
		r, *c.table.vacancy(key, c.tail) = c.recordAt(at), slot{key, at}
	} else {
		if c.overflow == nil {
			c.overflow = map[Key]*record{}
		}
		r = (*record)(unsafe.Pointer(&make([]uint64, bytes/8)[0]))
		c.overflow[key] = r
	}
	*r = record{key: key, bytes: int32(bytes), placed: c.releases, used: c.releases}
	return r
}

// push takes bytes at the head, if they are free.
func (c *Cache) push(bytes int) (at int64, fits bool) {
	if left := len(c.ring) - int(c.head-c.lap); left < bytes && left+bytes <= c.free() {
		*c.recordAt(c.head) = record{bytes: int32(left), used: c.releases - 1}
		c.head, c.lap = c.head+int64(left), c.head+int64(left)
	} else if left < bytes || bytes > c.free() {
		return 0, false
	}
	if at, c.head = c.head, c.head+int64(bytes); int(c.head-c.lap) == len(c.ring) {
		c.lap = c.head
	}
	return at, true
}

// pop frees the tail, and moves its picture to the head if that is still in use.
func (c *Cache) pop() {
	r := c.recordAt(c.tail)
	s, bytes := c.table.find(r.key, c.tail), int(r.bytes)
	// The more that has had to be moved of late, the more recent a use must be to count.
	recent := uint32(int64(lingering) * int64(len(c.ring)-2*c.pressure) / int64(len(c.ring)))
	switch {
	case r.key&Fleeting != 0:
		recent = 0
	case r.key&Brief != 0:
		recent /= briefShare
	case bytes <= bytesPerSlot: // it costs next to nothing to keep
		recent = lingering
	}
	wanted := s != nil && s.at == c.tail && r.placed != c.releases && c.releases-r.used <= max(recent, 1)
	if c.tail += int64(bytes); !wanted {
		c.pressure = max(c.pressure-movesPerDrop*bytes, 0)
		return
	}
	c.pressure = min(c.pressure+bytes, len(c.ring)/2) // so that no release goes all the way round
	if at, fits := c.push(bytes); fits {
		r.placed, s.at = c.releases, at
		copy(c.recordAt(at).whole(bytes), r.whole(bytes))
	}
}

func (c *Cache) recordAt(at int64) *record {
	if at -= c.lap; at < 0 {
		at += int64(len(c.ring))
	}
	return (*record)(unsafe.Pointer(&c.ring[at]))
}

func (r *record) whole(bytes int) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(r)), bytes) }

func (r *record) picture() []byte { return r.whole(int(r.bytes))[recordBytes:] }

func (r *record) words() []uint16 {
	return unsafe.Slice((*uint16)(unsafe.Pointer(r)), r.bytes/2)[recordBytes/2:]
}

// Placed is a sprite and where it goes. The zero value draws nothing.
type Placed struct {
	Sprite rleasm.Sprite
	Offset image.Point // of the sprite's top-left corner, from the anchor
	Behind bool        // of a worn part: it is drawn before the body, whatever the slot order
}

func (r *record) frame(key Key) Placed {
	f := Placed{Offset: image.Pt(int(r.x), int(r.y)), Behind: r.behind}
	if int(r.bytes) > recordBytes {
		f.Sprite = rleasm.SpriteIn(r.picture(), uint64(key))
	}
	return f
}

// Frame returns the frame of a key, if the cache has it.
func (c *Cache) Frame(key Key) (f Placed, found bool) {
	r := c.find(key)
	if r == nil {
		return Placed{}, false
	}
	return r.frame(key), true
}

// Add copies a frame into the cache, under a key that it lacks, and returns the copy.
// The caller may change the copy's colours at once.
func (c *Cache) Add(key Key, f Placed) Placed {
	r := c.add(key, f.Sprite.Bytes())
	f.Sprite.CopyTo(r.picture())
	r.x, r.y, r.behind = int32(f.Offset.X), int32(f.Offset.Y), f.Behind
	return r.frame(key)
}

// Pixels returns memory for an opaque picture. Unless it was found, the caller must fill it.
func (c *Cache) Pixels(key Key, count int) (pixels []uint16, found bool) {
	r := c.find(key)
	if found = r != nil; !found {
		r = c.add(key, 2*count)
	}
	return r.words()[:count], found
}

// Words returns what Pixels was filled with, and perhaps some words more, or nil.
func (c *Cache) Words(key Key) []uint16 {
	if r := c.find(key); r != nil {
		return r.words()
	}
	return nil
}
