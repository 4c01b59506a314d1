// Package scratch keeps scratch space between uses, and memory that lasts as long as the process.
package scratch

import "sync/atomic"

// Slot holds a few spare Ts. Unlike a sync.Pool it is not emptied by the collector, so a
// goroutine that has it to itself never allocates again. The zero Slot is empty.
type Slot[T any] struct{ held [4]atomic.Pointer[T] }

// Get takes a spare, or makes a new one if other goroutines have them all.
func (s *Slot[T]) Get() *T {
	for i := range s.held {
		if t := s.held[i].Swap(nil); t != nil {
			return t
		}
	}
	return new(T)
}

// Put keeps t, if there is room.
func (s *Slot[T]) Put(t *T) {
	for i := 0; i < len(s.held) && !s.held[i].CompareAndSwap(nil, t); {
		i++
	}
}
