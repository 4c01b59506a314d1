// Package aseprite reads the JSON that Aseprite exports with a sprite sheet, in
// its hash form and its array form. It decodes no pixels.
//
// Frames keep the order of the file, whatever their names. Errors and warnings
// start with the file and line. Layers, tag colours and user data are skipped.
package aseprite

import "image"

// The limits of a file.
const (
	MaxBytes      = 8 << 20
	maxFrames     = 65536 // in the file, and in all its clips together
	maxTags       = 4096
	maxSide       = 4096  // of a frame and of the canvas
	maxCoordinate = 16384 // in the picture
	maxMillis     = 65535 // of a frame, as in Aseprite
	maxWarnings   = 20
)

// Export is what a file says of its picture.
type Export struct {
	Image  string      // the picture's path as written; may be blank
	Size   image.Point // the picture's; zero if it is not stated
	Frames []Frame
	Clips  []Clip
	// Anchor is on the canvas: the pivot of the first slice that has one, or else the middle of the bottom edge.
	Anchor   image.Point
	Warnings []string
}

// Frame is a rectangle of the picture.
type Frame struct {
	Name   string
	Line   int
	Rect   image.Rectangle // empty if the frame is blank
	Corner image.Point     // where Rect lies on the canvas, from which it may have been trimmed
	Millis int
}

// Clip is a tag, or tags named NAME:FACING together. A file with no tags has one clip, "stand".
type Clip struct {
	Name    string
	Line    int
	Facings int   // 1 or 8
	Frames  []int // into Export.Frames, in the order of playing; index = step*Facings + facing
	Once    bool  // it holds its last frame; otherwise it loops
}

// Millis returns how long each step of a clip lasts. The first facing sets the time.
func (e *Export) Millis(c Clip) []int {
	millis := make([]int, len(c.Frames)/c.Facings)
	for step := range millis {
		millis[step] = e.Frames[c.Frames[step*c.Facings]].Millis
	}
	return millis
}
