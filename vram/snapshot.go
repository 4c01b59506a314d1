package vram

import "github.com/sapper-engine/sapper/framebuf"

// Snapshot is a variant with no copy in system memory: once it is evicted, its
// owner has to paint it again. The zero value is empty. The pool keeps its
// address from the first Store, so it must not be moved after that.
type Snapshot struct {
	slot
	pixels framebuf.Surface
}

// VariantRoom returns the space that pinned data leaves for variants.
func (p *Pool) VariantRoom() Size { return Size(len(p.arena) - p.pinned) }

// Store copies pixels into s, if they fit. Every Store into one Snapshot must be of the same size.
func (p *Pool) Store(s *Snapshot, pixels *framebuf.Surface) {
	if s.resident {
		s.pixels = copySurface(p.arena[s.start:][:surfaceBytes(pixels)], pixels)
	} else if mem := p.cache(&s.slot, surfaceBytes(pixels)); mem != nil {
		s.pixels = copySurface(mem, pixels)
	}
}

// Recall returns what was last stored in s, or nil if it is gone. The pixels
// are valid until the next call on the pool.
func (p *Pool) Recall(s *Snapshot) *framebuf.Surface {
	if !s.resident {
		p.stats.Misses++
		return nil
	}
	p.stats.Hits++
	return &s.pixels
}
