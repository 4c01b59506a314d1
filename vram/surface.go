package vram

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

const bytesPerPixel = 2

// Tile is a surface that may have a copy in a pool. The pool keeps its address
// from the first use, so it must not be moved after that.
type Tile struct {
	slot
	evictable bool
	system    *framebuf.Surface
	copy      framebuf.Surface
}

// MapBuffer empties the pool and pins a surface of undefined content at its
// bottom. If the budget is too small, the pool is left as it was and the error
// gives the size needed.
func (p *Pool) MapBuffer(size image.Point) (framebuf.Surface, error) {
	if size.X <= 0 || size.Y <= 0 {
		return framebuf.Surface{}, fmt.Errorf("map buffer of %dx%d has no pixels", size.X, size.Y)
	}
	bytes := Size(size.X) * Size(size.Y) * bytesPerPixel
	if bytes > Size(len(p.arena)) {
		return framebuf.Surface{}, fmt.Errorf("VRAM budget %v is too small: the %dx%d map buffer needs %v",
			p.stats.Budget, size.X, size.Y, (bytes+KiB-1)/KiB*KiB)
	}
	p.Reset()
	return surfaceIn(p.pin(int(bytes)), image.Rectangle{Max: size}), nil
}

// PinTile copies pixels into the pool until Reset, if they fit.
func (p *Pool) PinTile(pixels *framebuf.Surface) Tile {
	handle := Tile{system: pixels}
	if mem := p.pin(surfaceBytes(pixels)); mem != nil {
		handle.copy, handle.resident = copySurface(mem, pixels), true
	}
	return handle
}

// VariantTile returns a tile that enters a pool when it is used, and may be evicted.
func VariantTile(pixels *framebuf.Surface) Tile {
	return Tile{system: pixels, evictable: true}
}

// UseTile returns the pixels to draw. They are valid until the next call on the pool.
func (p *Pool) UseTile(t *Tile) *framebuf.Surface {
	if t.resident {
		p.stats.Hits++
		return &t.copy
	}
	p.stats.Misses++
	if t.evictable {
		if mem := p.admit(&t.slot, surfaceBytes(t.system)); mem != nil {
			t.copy = copySurface(mem, t.system)
			return &t.copy
		}
	}
	return t.system
}

func surfaceBytes(s *framebuf.Surface) int { return s.Rect.Dx() * s.Rect.Dy() * bytesPerPixel }

func surfaceIn(mem []byte, rect image.Rectangle) framebuf.Surface {
	pix := unsafe.Slice((*uint16)(unsafe.Pointer(&mem[0])), len(mem)/bytesPerPixel)
	return framebuf.Surface{Pix: pix, Stride: rect.Dx(), Rect: rect}
}

func copySurface(mem []byte, src *framebuf.Surface) framebuf.Surface {
	dst := surfaceIn(mem, src.Rect)
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		copy(dst.Row(y), src.Row(y))
	}
	return dst
}
