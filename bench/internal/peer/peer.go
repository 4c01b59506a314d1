// Package peer runs other libraries' blitters for comparison. Without the build
// tag peers it has none, and needs no cgo.
package peer

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
)

// Draw puts a frame's corner at a point. C reads it too.
type Draw struct{ Frame, X, Y int32 }

// Job is what a peer is asked to draw.
type Job struct {
	Mode   string
	Frames []*image.NRGBA    // trimmed; opaque or clear unless Mode is pixelalpha
	Screen *framebuf.Surface // with no padding between rows
	Alpha  uint8             // of 255
	Tint   [3]uint8          // of 128
}

// Blitter is a peer that has converted and compressed a Job's frames.
type Blitter struct {
	Name   string
	Note   string // what a reader should know before comparing its time
	Unlike bool   // its arithmetic is not ours, so its picture cannot be checked

	Draw  func(draws []Draw) // the timed loop
	Show  func(draws []Draw) // Draw, starting from the job's screen and ending on it
	Close func()
}

// Converter is a peer's way from RGB565 to XRGB.
type Converter struct {
	Name    string
	Convert func(dst []uint32, src *framebuf.Surface)
}
