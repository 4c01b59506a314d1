package scene

import (
	"slices"
	"time"

	"github.com/sapper-engine/sapper/framebuf"
)

// Tile is an opaque, block-sized picture, or a loop of them. It is read-only.
type Tile struct {
	Timeline
	Frames []*framebuf.Surface // by phase; nil in a lazy tile, where only the methods serve
	Unlit  bool                // it keeps its own colours when light is baked

	lazy *lazyTile
}

// StillTile returns a tile that does not change.
func StillTile(pixels *framebuf.Surface) *Tile {
	return &Tile{Frames: []*framebuf.Surface{pixels}}
}

// AnimatedTile returns a tile that shows each frame for its duration, in a loop.
func AnimatedTile(frames []*framebuf.Surface, durations []time.Duration) (*Tile, error) {
	timeline, err := newTimeline(len(frames), durations)
	if err != nil {
		return nil, err
	}
	return &Tile{Timeline: timeline, Frames: slices.Clone(frames)}, nil
}

// Len returns how many frames there are.
func (t *Tile) Len() int {
	if t.lazy != nil {
		return t.Phases()
	}
	return len(t.Frames)
}

// Frame returns the picture of a phase. A lazy tile allocates the Surface, and has its pixels from its cache.
func (t *Tile) Frame(phase int) *framebuf.Surface {
	if t.lazy != nil {
		return new(t.lazy.frame(phase))
	}
	return t.Frames[phase]
}

// FrameTo fills pixels, which is the size of a block, with the rows of a frame.
func (t *Tile) FrameTo(pixels []uint16, phase int) {
	if t.lazy != nil {
		t.lazy.frameTo(pixels, phase)
		return
	}
	frame := t.Frames[phase]
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		pixels = pixels[copy(pixels, frame.Row(y)):]
	}
}
