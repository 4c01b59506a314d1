package rleasm

import (
	"image"
	"iter"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// MaxSide is the greatest width or height of a sprite.
const MaxSide = 4096

// Sprite is an immutable run-length picture. It is three words, and copies share
// their pixels. The zero Sprite is empty and draws nothing.
type Sprite struct {
	h *header
	// brief repeats the header's ink, with the cache lines to prefetch above it.
	// Sorting out a frame's sprites then waits for none of their memory.
	brief uint64
	id    uint64 // 0 unless it is from SpriteIn
}

const (
	sideBits = 13 // hold 0 to MaxSide
	sideMask = 1<<sideBits - 1
)

// spriteAt takes how many of the bytes are worth prefetching.
func spriteAt(h *header, hot uint32) Sprite {
	brief := uint64(min((hot+cacheLine-1)/cacheLine, 1<<(64-4*sideBits)-1))
	for _, side := range [...]uint16{h.ink.y1, h.ink.x1, h.ink.y0, h.ink.x0} {
		brief = brief<<sideBits | uint64(side)
	}
	return Sprite{h: h, brief: brief}
}

// header starts a sprite's one block of memory. The block holds offsets from
// its start and no pointers, so it can be copied anywhere and the garbage
// collector never scans it. The panels follow the header directly.
type header struct {
	bytes         uint32
	width, height uint16
	ink           box
	panelCount    uint32
	fetches       uint32 // steps of a lookahead that drawing takes: one for a span, and two for one of the last class
	streams       uint32 // offset of a [2]streamHead: opaque, soft
	meanRun       uint16 // of the opaque stream, in words
	format        framebuf.Format
}

// streamHead locates a stream. Its covers, if it has any, follow its words.
type streamHead struct {
	top, rows    uint16
	table, words uint32
	count        uint32 // of words
}

// box is a half-open rectangle in a sprite's own coordinates.
type box struct{ x0, y0, x1, y1 uint16 }

func boxOf(r image.Rectangle) box {
	return box{uint16(r.Min.X), uint16(r.Min.Y), uint16(r.Max.X), uint16(r.Max.Y)}
}

func (h *header) at(offset uint32) unsafe.Pointer { return unsafe.Add(unsafe.Pointer(h), offset) }

func (h *header) panels() []panel {
	return unsafe.Slice((*panel)(h.at(uint32(unsafe.Sizeof(*h)))), h.panelCount)
}

func (h *header) heads() *[2]streamHead { return (*[2]streamHead)(h.at(h.streams)) }

// stream returns a view of the opaque or the soft stream.
func (h *header) stream(which int) stream {
	head := h.heads()[which]
	s := stream{width: int(h.width) << wordShift(h.format), top: int(head.top), covered: isCovered(h.format, which)}
	if head.rows == 0 {
		return s
	}
	s.rows = unsafe.Slice((*uint32)(h.at(head.table)), head.rows)
	s.words = unsafe.Slice((*uint16)(h.at(head.words)), head.count)
	if s.covered {
		s.cover = unsafe.Slice((*uint8)(h.at(head.words+2*head.count)), head.count)
	}
	return s
}

// Size returns the width and height of the picture that was encoded.
func (s Sprite) Size() image.Point {
	if s.h == nil {
		return image.Point{}
	}
	return image.Pt(int(s.h.width), int(s.h.height))
}

// Format returns that of the targets which s can be drawn on.
func (s Sprite) Format() framebuf.Format {
	if s.h == nil {
		return framebuf.RGB565
	}
	return s.h.format
}

// Ink returns the smallest rectangle that holds every visible pixel.
func (s Sprite) Ink() image.Rectangle {
	return image.Rectangle{
		Min: image.Point{X: int(s.brief & sideMask), Y: int(s.brief >> sideBits & sideMask)},
		Max: image.Point{X: int(s.brief >> (2 * sideBits) & sideMask), Y: int(s.brief >> (3 * sideBits) & sideMask)},
	}
}

// Soft reports whether any pixel is partly transparent, in which case drawing
// the sprite twice differs from drawing it once.
func (s Sprite) Soft() bool { return s.h != nil && s.h.heads()[softStream].rows > 0 }

// Covers reports whether the pixel at p is visible.
func (s Sprite) Covers(p image.Point) bool {
	if !p.In(s.Ink()) {
		return false
	}
	for which := range streamCount {
		st := s.h.stream(which)
		for r := range st.runs(p.Y, p.Y+1) {
			if x := p.X << wordShift(s.h.format); r.x <= x && x < r.x+r.n {
				return true
			}
		}
	}
	return false
}

// Runs yields the visible pixels as rectangles one row high, in no particular order.
func (s Sprite) Runs() iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for which := 0; s.h != nil && which < streamCount; which++ {
			st, shift := s.h.stream(which), wordShift(s.h.format)
			for r := range st.runs(0, MaxSide) {
				if !yield(image.Rect(r.x>>shift, r.y, (r.x+r.n)>>shift, r.y+1)) {
					return
				}
			}
		}
	}
}

// Bytes returns all the memory that the sprite occupies: a multiple of 8.
func (s Sprite) Bytes() int {
	if s.h == nil {
		return 0
	}
	return int(s.h.bytes)
}

// CopyTo returns the same sprite living in mem, which must be aligned to 8
// bytes, at least Bytes long, and left alone while the copy is in use.
func (s Sprite) CopyTo(mem []byte) Sprite {
	if s.h == nil {
		return s
	}
	h := headerIn(mem, s.Bytes())
	copy(mem, unsafe.Slice((*byte)(unsafe.Pointer(s.h)), s.h.bytes))
	return Sprite{h, s.brief, s.id}
}

// SpriteIn returns the sprite that was made in mem or copied there. It is for a cache, which
// reuses its memory: id names the picture, so that equal Sprites still have equal pixels.
func SpriteIn(mem []byte, id uint64) Sprite {
	h := headerIn(mem, int(unsafe.Sizeof(header{})))
	s := spriteAt(h, h.streams)
	s.id = id
	return s
}

// Same reports whether two sprites are one picture, which a cache may have moved or made again. It reads neither.
func (s Sprite) Same(other Sprite) bool { return s.id == other.id && (s.id != 0 || s == other) }

// headerIn returns the start of a block that is to be made in mem.
func headerIn(mem []byte, bytes int) *header {
	start := unsafe.Pointer(unsafe.SliceData(mem))
	if len(mem) < bytes || uintptr(start)%8 != 0 {
		panic("rleasm: a sprite needs Bytes of memory aligned to 8")
	}
	return (*header)(start)
}

func aligned(bytes int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&make([]uint64, bytes/8)[0])), bytes)
}

// Stats describes a sprite's stored form.
type Stats struct {
	Pixels      int // that are visible
	Runs        int
	StreamBytes int // of row tables, streams and covers: Bytes without the draw list and headers
}

// Stats counts what is in both streams.
func (s Sprite) Stats() Stats {
	var total Stats
	if s.h == nil {
		return total
	}
	for which := range streamCount {
		st := s.h.stream(which)
		total.StreamBytes += st.bytes()
		for r := range st.runs(0, MaxSide) {
			total.Pixels += r.n >> wordShift(s.h.format)
			total.Runs++
		}
	}
	return total
}
