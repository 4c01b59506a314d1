package picture

import (
	"math/bits"
	"sync/atomic"
)

// Key names a picture. The zero Key names none.
type Key uint64

var lastKey atomic.Uint64

// NewKeys returns the first of some consecutive keys that have not been used.
func NewKeys(count int) Key { return Key(lastKey.Add(uint64(count)) - uint64(count) + 1) }

// Either of these may be added to a key, so that the pictures which a crowd goes through do not push the scenery out.
const (
	Brief    Key = 1 << 62 // seldom wanted for long, such as a frame of a walk
	Fleeting Key = 1 << 61 // seldom wanted again, such as a walker's shadow, or the original of a lit copy
)

// HashKey returns a key for a picture that is named by a hash. NewKeys never gives the same.
func HashKey(hash uint64) Key { return (Key(hash) | 1<<63) &^ (Brief | Fleeting) }

// Mix adds a value to a hash.
func Mix(hash, value uint64) uint64 {
	high, low := bits.Mul64(hash^value^0xA0761D6478BD642F, 0x9E3779B97F4A7C15)
	return high ^ low
}

// table is an open hash table of where in the ring each picture is.
type table []slot

// slot is stale once the ring's tail has passed it.
type slot struct {
	key Key
	at  int64
}

// probes is how many neighbouring slots a key may be in.
const probes = 16

func (t table) slotsOf(key Key) []slot {
	if t == nil {
		return nil
	}
	first, _ := bits.Mul64(uint64(key)*0x9E3779B97F4A7C15, uint64(len(t)-probes))
	return t[first:][:probes]
}

// find returns nil if a key has no slot.
func (t table) find(key Key, tail int64) *slot {
	slots := t.slotsOf(key)
	for i := 0; i < len(slots) && slots[i].key != 0; i++ {
		if slots[i].key == key && slots[i].at >= tail {
			return &slots[i]
		}
	}
	return nil
}

// vacancy returns the first slot of a key that is unused or stale, or else the oldest.
func (t table) vacancy(key Key, tail int64) *slot {
	slots := t.slotsOf(key)
	oldest := &slots[0]
	for i := range slots {
		if slots[i].key == 0 || slots[i].at < tail {
			return &slots[i]
		} else if slots[i].at < oldest.at {
			oldest = &slots[i]
		}
	}
	return oldest
}

func (t table) drop(which func(slot) bool) {
	for i, s := range t {
		if which(s) {
			t[i].at = -1
		}
	}
}
