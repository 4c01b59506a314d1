// Package vram models a graphics card's memory as one fixed arena.
//
// Pinned data fills the arena from the bottom in the order it is offered, so
// the caller offers what matters most first. The space left over caches
// variants, and evicts the oldest. Whatever does not fit is served from system
// memory with the same pixels. The model bounds memory; it is not a speed-up.
package vram

import (
	"fmt"
	"unsafe"
)

const alignment = 8

// Stats describes a pool since its last Reset.
type Stats struct {
	Budget, Used, Peak Size
	// Hits counts the uses of a sprite or tile that was in the pool, and Misses those of one that was not.
	Hits, Misses uint64
	Evictions    uint64
}

// Pool is the arena. It is not safe for concurrent use.
type Pool struct {
	arena    []byte
	pinned   int // bytes at the bottom of the arena
	reserved int // bytes that pinning must leave
	stats    Stats

	// Variants fill the rest as a ring, and are queued by age.
	rover          int
	oldest, newest *slot
}

// slot is a variant's claim on the ring.
type slot struct {
	resident   bool
	start, end int
	younger    *slot
	misses     uint8
}

// Resident reports whether the pool holds a copy.
func (s *slot) Resident() bool { return s.resident }

// New returns an empty pool of at most MaxBudget bytes.
func New(budget Size) (*Pool, error) { return NewIn(nil, budget, budget) }

// NewIn is New for a user that will offer at most need bytes. It takes no more memory than that,
// and takes it from block if that is enough. Nothing in block changes until the pool is used.
func NewIn(block []uint64, need, budget Size) (*Pool, error) {
	if budget <= 0 || budget > MaxBudget {
		return nil, fmt.Errorf("VRAM budget %v is out of range: it must be positive and at most %v", budget, MaxBudget)
	}
	count := int(min(need, budget) / alignment)
	if len(block) < count {
		block = make([]uint64, count)
	}
	words := block[:count]
	arena := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), len(words)*alignment)
	return &Pool{arena: arena, stats: Stats{Budget: budget}}, nil
}

// Stats returns the pool's counters.
func (p *Pool) Stats() Stats { return p.stats }

// Reset empties the pool. What was pinned before must not be used again.
func (p *Pool) Reset() {
	p.evictAll()
	p.pinned, p.reserved, p.rover, p.stats = 0, 0, 0, Stats{Budget: p.stats.Budget}
}

// Reserve keeps some room for variants, whatever is offered for pinning, until Reset.
func (p *Pool) Reserve(room Size) { p.reserved = int(room) }

// pin returns memory that stays until Reset, or nil if there is no room.
func (p *Pool) pin(bytes int) []byte {
	size := aligned(bytes)
	if size == 0 || size > len(p.arena)-p.pinned-p.reserved {
		return nil
	}
	p.evictAll()
	start := p.pinned
	p.pinned += size
	p.rover = p.pinned
	p.charge(size)
	return p.arena[start : start+bytes : start+bytes]
}

// admit is cache for a variant that is also in system memory. One that would
// evict others gets in only after several misses, or a loop of phases larger
// than the ring would be copied through it for ever, and flush what is reused.
func (p *Pool) admit(s *slot, bytes int) []byte {
	const patience = 16
	if s.misses++; s.misses < patience && p.stats.Evictions > 0 {
		return nil
	}
	return p.cache(s, bytes)
}

// cache makes s resident and returns its memory, or nil if even an empty ring is too small.
func (p *Pool) cache(s *slot, bytes int) []byte {
	size := aligned(bytes)
	if size == 0 || size > len(p.arena)-p.pinned {
		return nil
	}
	if size > len(p.arena)-p.rover {
		p.evictAhead(len(p.arena))
		p.rover = p.pinned
	}
	p.evictAhead(p.rover + size)

	*s = slot{resident: true, start: p.rover, end: p.rover + size}
	if p.oldest == nil {
		p.oldest = s
	} else {
		p.newest.younger = s
	}
	p.newest, p.rover = s, s.end
	p.charge(size)
	return p.arena[s.start : s.start+bytes : s.start+bytes]
}

// evictAhead clears the ring from the rover up to limit. What lies there is always the oldest.
func (p *Pool) evictAhead(limit int) {
	for p.oldest != nil && p.oldest.start >= p.rover && p.oldest.start < limit {
		p.evictOldest()
	}
}

func (p *Pool) evictAll() {
	for p.oldest != nil {
		p.evictOldest()
	}
	p.newest = nil // or it would keep its owner in memory
}

func (p *Pool) evictOldest() {
	s := p.oldest
	p.oldest = s.younger
	p.stats.Used -= Size(s.end - s.start)
	p.stats.Evictions++
	*s = slot{}
}

func (p *Pool) charge(bytes int) {
	p.stats.Used += Size(bytes)
	p.stats.Peak = max(p.stats.Peak, p.stats.Used)
}

func aligned(bytes int) int { return (bytes + alignment - 1) &^ (alignment - 1) }
