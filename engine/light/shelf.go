package light

import (
	"unsafe"

	"github.com/sapper-engine/sapper/rleasm"
)

const maxRoom = 1 << 29

// shelf is a ring of memory in which each new copy overwrites the oldest.
type shelf struct {
	memory []byte
	filled int64 // bytes handed out or skipped, ever
}

// slot is where a copy was put. The zero slot has none.
type slot struct {
	expires int64 // the greatest shelf.filled at which it is intact
	sprite  rleasm.Sprite
}

func newShelf(bytes int) shelf {
	words := make([]uint64, bytes/8+1)
	return shelf{memory: unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words))}
}

func (s *shelf) holds(at *slot) bool { return at.expires != 0 && s.filled <= at.expires }

// put claims memory for a slot: a multiple of 8 bytes, and no more than there is.
func (s *shelf) put(at *slot, bytes int) []byte {
	size := int64(len(s.memory))
	if left := size - s.filled%size; left < int64(bytes) {
		s.filled += left
	}
	at.expires = s.filled + size
	s.filled += int64(bytes)
	return s.bytes(at, bytes)
}

func (s *shelf) bytes(at *slot, count int) []byte {
	return s.memory[at.expires%int64(len(s.memory)):][:count]
}

func (s *shelf) pixels(at *slot, count int) []uint16 {
	return unsafe.Slice((*uint16)(unsafe.Pointer(&s.bytes(at, 2*count)[0])), count)
}
