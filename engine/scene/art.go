package scene

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

// Art is a sprite, or a loop of sprites that share a top-left corner. It is
// read-only. Make it once and place it many times: uses of one *Art share their
// cut pieces and their place in VRAM.
type Art struct {
	Timeline
	Frames []rleasm.Sprite // by phase; nil in lazy art, where only the methods serve
	Name   string          // for reports; may be blank

	lazy *lazyArt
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
	if a.lazy != nil {
		return a.lazy.ink.rectangle()
	}
	return ink
}

// Len returns how many frames there are.
func (a *Art) Len() int {
	if a.lazy != nil {
		return a.Phases()
	}
	return len(a.Frames)
}

// Frame returns the sprite of a phase. That of lazy art comes from its cache, and lasts as that says.
func (a *Art) Frame(phase int) rleasm.Sprite {
	if a.lazy != nil {
		return a.lazy.frame(phase)
	}
	return a.Frames[phase]
}

// CopyFrame adds a frame to a cache under a key that it lacks, for the caller to recolour.
// Lazy art keeps the original only briefly, and only if a scene shows it in several places.
func (a *Art) CopyFrame(cache *picture.Cache, key picture.Key, phase int) rleasm.Sprite {
	if l := a.lazy; l != nil {
		own := l.keys + picture.Key(phase)
		if _, found := l.cache.Frame(own); !found && l.repeated {
			return cache.Add(key, picture.Placed{Sprite: l.frameAs(own+picture.Fleeting, phase)}).Sprite
		} else if !found {
			return cache.Make(key, l.source, phase, l.part.rectangle(), false).Sprite
		}
	}
	return cache.Add(key, picture.Placed{Sprite: a.Frame(phase)}).Sprite
}

// FrameBytes returns the memory of a frame's sprite.
func (a *Art) FrameBytes(phase int) int { return a.Frame(phase).Bytes() }

// Covers reports whether a pixel of a frame is visible.
func (a *Art) Covers(phase int, p image.Point) bool {
	return p.In(a.Ink()) && a.Frame(phase).Covers(p)
}

// Black reports whether every visible pixel is known to be, as in a painted shadow.
func (a *Art) Black() bool {
	for _, frame := range a.Frames {
		for strip := range frame.Strips() {
			if slices.Max(strip.Pixels) != 0 {
				return false
			}
		}
	}
	return a.lazy == nil || a.lazy.source.(ArtSource).Black()
}

// Feet returns, for each x from the corner, the y just below the first frame's lowest
// pixel that is more than half opaque, or 0. It uses no cache, so any goroutine may call it.
func (a *Art) Feet() []int {
	feet := make([]int, a.Ink().Max.X)
	if a.lazy != nil {
		a.lazy.findFeet(feet)
		return feet
	}
	for strip := range a.Frames[0].Strips() {
		for i := range strip.Pixels {
			if strip.Cover == nil || strip.Cover[i] > rleasm.FullCover/2 {
				feet[strip.At.X+i] = max(feet[strip.At.X+i], strip.At.Y+1)
			}
		}
	}
	return feet
}

// crop returns the part of every frame inside r, with r.Min as its corner.
func (a *Art) crop(r image.Rectangle) *Art {
	if l := a.lazy; l != nil {
		return newLazyArt(Art{Timeline: a.Timeline, Name: a.Name}, l.cache, l.source.(ArtSource), r.Add(l.part.rectangle().Min))
	}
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
	for phase := range a.Len() {
		frame := a.Frame(phase)
		fmt.Fprint(sum, frame.Size())
		sum.Write(frame.Image().Pix)
	}
	return string(sum.Sum(nil))
}
