// Package paperdoll composes characters from layers of sprites at draw time, so that
// art is stored once for each item rather than once for each character.
//
// A monster drawn in one piece is a doll with one slot. Start with Doll.
package paperdoll

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
)

// Facings is the number of directions that art is drawn in.
const Facings = 8

// Action numbers what a character does. Action 0 stands in for any that a template lacks.
type Action uint8

// Slot numbers a place on the body, from 0.
type Slot uint8

// Playback says what follows an action's last frame.
type Playback uint8

// The kinds of playback.
const (
	Loop   Playback = iota
	Once            // holds the last frame
	Bounce          // plays backward, then starts again
)

// Timing is the pace of one action.
type Timing struct {
	Frames   int // 0 means that the template lacks the action
	Millis   int // for one pass through the frames; 0 holds the first
	Playback Playback
	Drawn    uint8 // a bit for each facing with art of its own, if the others repeat the nearest; otherwise 0
}

// Part returns the timing of the frames between two percentages, at the same pace, and the first of them. There is always one.
func (t Timing) Part(from, to int) (part Timing, first int) {
	first = min(t.Frames*from/100, t.Frames-1)
	frames := max(t.Frames*to/100-first, 1)
	t.Frames, t.Millis = frames, t.Millis*frames/t.Frames
	return t, first
}

// FrameAt returns the frame that shows at some time after the action began.
func (t Timing) FrameAt(millis int64) int {
	if t.Frames <= 0 || t.Millis <= 0 || millis < 0 {
		return 0
	}
	step := millis * int64(t.Frames) / int64(t.Millis)
	frames := int64(t.Frames)
	switch t.Playback {
	case Once:
		return int(min(step, frames-1))
	case Bounce:
		step %= 2 * frames
		return int(min(step, 2*frames-1-step))
	default:
		return int(step % frames)
	}
}

// Template is what all characters of one build share.
type Template struct {
	Timings []Timing        // by Action
	Clips   []string        // the names of those, if they have any
	Stride  int             // the world's units that one pass of walking covers; with 0 it plays by time
	Order   [Facings][]Slot // from back to front; a slot left out is not drawn
	Body    Slot            // what a frame marked Behind goes behind
	Plain   bool            // it is one sheet, of any size and with any clips
}

// Has reports whether the template has art for an action.
func (t *Template) Has(action Action) bool {
	return int(action) < len(t.Timings) && t.Timings[action].Frames > 0
}

// Clip returns the action whose art has a name, or else 0 and false.
func (t *Template) Clip(name string) (Action, bool) {
	if i := slices.Index(t.Clips, name); i >= 0 && t.Has(Action(i)) {
		return Action(i), true
	}
	return 0, false
}

// resolve returns the action whose art shows for action.
func (t *Template) resolve(action Action) Action {
	if !t.Has(action) {
		return 0
	}
	return action
}

// Pose selects one picture from each part.
type Pose struct {
	Action Action
	Frame  int
	Facing uint8 // under Facings
}

func (p Pose) hash(of uint64) uint64 {
	return picture.Mix(picture.Mix(0, of), uint64(p.Frame)<<16|uint64(p.Action)<<8|uint64(p.Facing))
}

// Pose returns the pose at some time after an action began.
func (t *Template) Pose(action Action, facing uint8, millis int) Pose {
	action = t.resolve(action)
	pose := Pose{Action: action, Facing: facing % Facings}
	if len(t.Timings) > 0 {
		pose.Frame = t.Timings[action].FrameAt(int64(millis))
	}
	return pose
}
