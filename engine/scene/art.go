package scene

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/rleasm"
)

// Art is a sprite, or a loop of sprites that share a top-left corner. It is
// read-only. Make it once and place it many times: uses of one *Art share their
// cut pieces and their place in VRAM.
type Art struct {
	Timeline
	Frames []rleasm.Sprite // by phase
	Name   string          // for reports; may be blank
}

// StillArt returns art that does not change.
func StillArt(sprite rleasm.Sprite) *Art {
	return &Art{Frames: []rleasm.Sprite{sprite}}
}

// AnimatedArt returns art that shows each frame for its duration, in a loop.
func AnimatedArt(frames []rleasm.Sprite, durations []time.Duration) (*Art, error) {
	timeline, err := newTimeline(len(frames), durations)
	if err != nil {
		return nil, err
	}
	return &Art{Timeline: timeline, Frames: slices.Clone(frames)}, nil
}

// Ink covers the visible pixels of every frame, relative to the corner.
func (a *Art) Ink() image.Rectangle {
	var ink image.Rectangle
	for _, frame := range a.Frames {
		ink = ink.Union(frame.Ink())
	}
	return ink
}

// crop returns the part of every frame inside r, with r.Min as its corner.
func (a *Art) crop(r image.Rectangle) *Art {
	part := &Art{Timeline: a.Timeline, Frames: make([]rleasm.Sprite, len(a.Frames)), Name: a.Name}
	for i, frame := range a.Frames {
		part.Frames[i] = cropFrom(frame, r)
	}
	return part
}

// cropFrom is Sprite.Crop, but keeps r.Min as the corner when r starts outside the sprite.
func cropFrom(s rleasm.Sprite, r image.Rectangle) rleasm.Sprite {
	if r.Min.X >= 0 && r.Min.Y >= 0 {
		return s.Crop(r)
	}
	padded := image.NewNRGBA(r)
	draw.Draw(padded, r, s.Image(), r.Min, draw.Src)
	part, _ := rleasm.Encode(padded) // only a quadrant starts outside, and it is too small to fail
	return part
}

// digest is equal for art that looks the same at all times.
func (a *Art) digest() string {
	sum := sha256.New()
	fmt.Fprint(sum, a.ends)
	for _, frame := range a.Frames {
		fmt.Fprint(sum, frame.Size())
		sum.Write(frame.Image().Pix)
	}
	return string(sum.Sum(nil))
}
