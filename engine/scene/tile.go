package scene

import (
	"slices"
	"time"

	"github.com/sapper-engine/sapper/framebuf"
)

// Tile is an opaque, block-sized picture, or a loop of them. It is read-only.
type Tile struct {
	Timeline
	Frames []*framebuf.Surface // by phase
	Unlit  bool                // it keeps its own colours when light is baked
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
