// Package aseprite reads the JSON that Aseprite exports with a sprite sheet, in
// its hash form and its array form. It decodes no pixels.
//
// The names of the frames tell which file, layer, tag and frame each is of. Where
// they do not, frames keep the order of the file. Errors and warnings start with
// the file and line. Tag colours and user data are skipped.
//
// Start at Parse. The JSON is read member by member (json.go), since
// the hash form repeats keys, their order matters, and each entry needs its line.
package aseprite

import "image"

// The limits of a file.
const (
	MaxBytes      = 8 << 20
	maxFrames     = 65536 // in the file, and in all its clips together
	maxTags       = 4096
	maxLayers     = 1024
	maxSide       = 4096  // of a frame and of the canvas
	maxCoordinate = 16384 // in the picture
	maxMillis     = 65535 // of a frame, as in Aseprite
	maxWarnings   = 20
)

// Export is what a file says of its picture.
type Export struct {
	Image    string      // the picture's path as written; may be blank
	Size     image.Point // the picture's; zero if it is not stated
	Frames   []Cel
	Clips    []Clip
	Warnings []string
	Pivoted  bool // a slice gave the anchors
}

// Cel is a rectangle of the picture.
type Cel struct {
	Name   string
	Line   int
	Rect   image.Rectangle // empty if the frame is blank
	Corner image.Point     // where Rect lies on the canvas, from which it may have been trimmed
	// Anchor is on the canvas: the pivot of the first slice that has one, or else the middle of the bottom edge.
	Anchor image.Point
	Millis int
}

// Step is what a sprite shows at one time.
type Step struct {
	Layers []int // into Export.Frames, bottom first; none for a blank
	Millis int
}

// Clip is a tag, or tags named NAME:FACING together. A file with no tags has one clip, "stand".
type Clip struct {
	Name    string
	Line    int
	Facings int    // 1 or 8
	Steps   []Step // in the order of playing; index = step*Facings + facing
	Once    bool   // it holds its last frame; otherwise it loops
}

// Millis returns how long each step of a clip lasts. The first facing sets the time.
func (c Clip) Millis() []int {
	millis := make([]int, len(c.Steps)/c.Facings)
	for step := range millis {
		millis[step] = c.Steps[step*c.Facings].Millis
	}
	return millis
}
