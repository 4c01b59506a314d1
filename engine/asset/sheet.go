package asset

import (
	"errors"
	"fmt"
	"image"
	"strconv"
)

// MaxMillis is the longest that a clip may take.
const MaxMillis = 3_600_000

// The other limits of a sheet.
const (
	maxClips       = 4096
	maxSheetFrames = 65536
	maxFrameSide   = 4096 // also the furthest a frame may start from its anchor
	// Frames may overlap, so the size of the PNG does not bound what they cost to encode.
	maxFrameMegapixels = 256
)

// Sheet is a set of named clips, stored as a PNG and a TOML file.
type Sheet struct {
	Clips  []Clip
	Undyed Undyed // nil if a dye takes every pixel
}

// Clip is a still picture or an animation, in one facing or in eight.
type Clip struct {
	Name     string
	Facings  int // 1 or 8
	Millis   int // for one pass; 0 for a still
	Playback Playback
	Frames   []SheetFrame // index = frame*Facings + facing
	// Drawn has a bit for each facing that has art of its own, if the others repeat the nearest. Otherwise it is 0.
	Drawn uint8
}

// SheetFrame is one picture.
type SheetFrame struct {
	// Image has straight alpha, and its Rect is relative to the anchor. Nil is
	// blank. The images of a sheet that was read share their memory: treat them
	// as read-only, and mind their Stride.
	Image  *image.NRGBA
	Behind bool // a worn part that goes behind the body in this frame
}

// Playback says what follows a clip's last frame.
type Playback uint8

// The kinds of playback.
const (
	Loop   Playback = iota
	Once            // holds the last frame
	Bounce          // plays backward, then starts again
)

var playbackNames = []string{"loop", "once", "bounce"}

func (p Playback) String() string {
	if int(p) < len(playbackNames) {
		return playbackNames[p]
	}
	return strconv.Itoa(int(p))
}

// Clip returns the clip of a name, in any letter case, or nil.
func (s *Sheet) Clip(name string) *Clip {
	name = Fold(name)
	for i := range s.Clips {
		if Fold(s.Clips[i].Name) == name {
			return &s.Clips[i]
		}
	}
	return nil
}

// Len returns the number of frames in each facing.
func (c *Clip) Len() int { return len(c.Frames) / c.Facings }

// At returns a frame in a facing. A clip with one facing has it for all.
func (c *Clip) At(frame, facing int) SheetFrame { return c.Frames[frame*c.Facings+facing%c.Facings] }

// check returns what is wrong with a clip of some frames, and the key at fault.
func (c *Clip) check(frames int) (key string, err error) {
	switch {
	case Fold(c.Name) == "":
		return "name", errors.New("it needs a name")
	case c.Facings != 1 && c.Facings != 8:
		return "facings", fmt.Errorf("facings is %d; it must be 1 or 8", c.Facings)
	case c.Millis < 0 || c.Millis > MaxMillis:
		return "millis", fmt.Errorf("millis is %d; it must be from 0 to %d", c.Millis, MaxMillis)
	case int(c.Playback) >= len(playbackNames):
		return "playback", errors.New("playback must be loop, once or bounce")
	case frames <= 0:
		return "frames", errors.New("it has no frames")
	case frames%c.Facings != 0:
		return "frames", fmt.Errorf("%d frames do not divide among %d facings", frames, c.Facings)
	}
	return "", nil
}

// Trim returns the part of img that holds its visible pixels, sharing its
// memory, or nil if there are none.
func Trim(img *image.NRGBA) *image.NRGBA {
	if img == nil || img.Rect.Empty() {
		return nil
	}
	ink := img.Rect
	for ink.Min.Y < ink.Max.Y && blankLine(img, ink.Min, 4, ink.Dx()) {
		ink.Min.Y++
	}
	if ink.Empty() {
		return nil
	}
	for blankLine(img, image.Pt(ink.Min.X, ink.Max.Y-1), 4, ink.Dx()) {
		ink.Max.Y--
	}
	for blankLine(img, ink.Min, img.Stride, ink.Dy()) {
		ink.Min.X++
	}
	for blankLine(img, image.Pt(ink.Max.X-1, ink.Min.Y), img.Stride, ink.Dy()) {
		ink.Max.X--
	}
	return img.SubImage(ink).(*image.NRGBA)
}

// blankLine reports whether count pixels, which are step bytes apart, are all invisible.
func blankLine(img *image.NRGBA, from image.Point, step, count int) bool {
	for alpha := img.PixOffset(from.X, from.Y) + 3; count > 0; alpha, count = alpha+step, count-1 {
		if img.Pix[alpha] != 0 {
			return false
		}
	}
	return true
}

func rowOf(img *image.NRGBA, y int) []uint8 {
	return img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
}
