package scene

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"iter"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/rleasm"
)

// Art is a sprite, or a loop of sprites that share a top-left corner. It is
// read-only. Make it once and place it many times: uses of one *Art share their
// cut pieces and their place in VRAM.
type Art struct {
	Timeline
	Frames []rleasm.Sprite // by phase; nil in a packed scene, where only the methods serve
	Name   string          // for reports; may be blank

	packed []rleasm.Packed
	black  bool // if it is packed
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
	for i := range a.packed {
		ink = ink.Union(a.packed[i].Ink())
	}
	return ink
}

// Len returns how many frames there are.
func (a *Art) Len() int { return len(a.Frames) + len(a.packed) }

// Frame returns the sprite of a phase. It allocates if the art is packed.
func (a *Art) Frame(phase int) rleasm.Sprite {
	if a.packed != nil {
		return a.packed[phase].Unpack(nil)
	}
	return a.Frames[phase]
}

// FrameBytes returns the memory that FrameTo needs.
func (a *Art) FrameBytes(phase int) int {
	if a.packed != nil {
		return a.packed[phase].Bytes()
	}
	return a.Frames[phase].Bytes()
}

// FrameTo returns a copy of a frame that lives in mem, as for Sprite.CopyTo.
func (a *Art) FrameTo(mem []byte, phase int) rleasm.Sprite {
	if a.packed != nil {
		return a.packed[phase].Unpack(mem)
	}
	return a.Frames[phase].CopyTo(mem)
}

// Covers reports whether a pixel of a frame is visible.
func (a *Art) Covers(phase int, p image.Point) bool {
	if a.packed != nil {
		return a.packed[phase].Covers(p)
	}
	return a.Frames[phase].Covers(p)
}

// Strips yields the visible pixels of a frame, which last until the loop ends.
func (a *Art) Strips(phase int) iter.Seq[rleasm.Strip] {
	return func(yield func(rleasm.Strip) bool) {
		if a.packed != nil {
			a.packed[phase].Strips()(yield)
		} else {
			a.Frames[phase].Strips()(yield)
		}
	}
}

// Black reports whether every visible pixel is, as in a painted shadow.
func (a *Art) Black() bool {
	for _, frame := range a.Frames {
		for strip := range frame.Strips() {
			if slices.Max(strip.Pixels) != 0 {
				return false
			}
		}
	}
	return a.packed == nil || a.black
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
