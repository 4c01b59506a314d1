package scene

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/indexed"
)

// Tile is an opaque, block-sized picture, or a loop of them. It is read-only.
type Tile struct {
	Timeline
	Frames []*framebuf.Surface // by phase; nil in a packed scene, where only the methods serve
	Unlit  bool                // it keeps its own colours when light is baked

	packed [][]byte
	size   image.Point // if it is packed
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
func (t *Tile) Len() int { return len(t.Frames) + len(t.packed) }

// Frame returns the picture of a phase. It allocates if the tile is packed.
func (t *Tile) Frame(phase int) *framebuf.Surface {
	if t.packed == nil {
		return t.Frames[phase]
	}
	pixels := make([]uint16, t.size.X*t.size.Y)
	t.FrameTo(pixels, phase)
	return &framebuf.Surface{Pix: pixels, Stride: t.size.X, Rect: image.Rectangle{Max: t.size}}
}

// FrameTo fills pixels, which is the size of a block, with the rows of a frame.
func (t *Tile) FrameTo(pixels []uint16, phase int) {
	if t.packed != nil {
		indexed.Decode(pixels, t.packed[phase])
		return
	}
	frame := t.Frames[phase]
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		pixels = pixels[copy(pixels, frame.Row(y)):]
	}
}
