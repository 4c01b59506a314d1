// Package spare keeps scratch space between uses.
package spare

import "sync/atomic"

// Slot holds one spare T. Unlike a sync.Pool it is not emptied by the collector, so a
// goroutine that has it to itself never allocates again. The zero Slot is empty.
type Slot[T any] struct{ held atomic.Pointer[T] }

// Get takes the spare, or makes a new one if another goroutine has it.
func (s *Slot[T]) Get() *T {
	if t := s.held.Swap(nil); t != nil {
		return t
	}
	return new(T)
}

// Put makes t the spare.
func (s *Slot[T]) Put(t *T) { s.held.Store(t) }
