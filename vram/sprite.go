package vram

import "github.com/sapper-engine/sapper/rleasm"

// Sprite is a sprite that may have a copy in a pool. The pool keeps its address
// from the first use, so it must not be moved after that.
type Sprite struct {
	slot
	evictable    bool
	system, copy rleasm.Sprite
}

// PinSprite copies s into the pool until Reset, if it fits.
func (p *Pool) PinSprite(s rleasm.Sprite) Sprite {
	handle := Sprite{system: s}
	if mem := p.pin(s.Bytes()); mem != nil {
		handle.copy, handle.resident = s.CopyTo(mem), true
	}
	return handle
}

// VariantSprite returns a sprite that enters a pool when it is used, and may be evicted.
func VariantSprite(s rleasm.Sprite) Sprite {
	return Sprite{system: s, evictable: true}
}

// Peek returns where the sprite is now, for a prefetch. It does not count as a use.
func (s *Sprite) Peek() rleasm.Sprite {
	if s.resident {
		return s.copy
	}
	return s.system
}

// UseSprite returns the pixels to draw. They are valid until the next call on the pool.
func (p *Pool) UseSprite(s *Sprite) rleasm.Sprite {
	if s.resident {
		p.stats.Hits++
		return s.copy
	}
	p.stats.Misses++
	if s.evictable {
		if mem := p.admit(&s.slot, s.system.Bytes()); mem != nil {
			s.copy = s.system.CopyTo(mem)
			return s.copy
		}
	}
	return s.system
}
