package bench

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// Contender is a blitter to measure. Its picture is checked before it is timed.
type Contender struct {
	Name    string
	Library string // its name and version, for the head of the report
	// Bitmaps says that it reads the whole rectangle of a frame, and not only the
	// visible pixels. Fewer copies of the frames are then enough to be cold.
	Bitmaps bool
	// Load does all that need not be timed. It returns errors.ErrUnsupported for
	// a mode or a format that the contender does not have.
	Load func(Job) (Drawer, error)

	kind Kind // a Peer, unless this package says otherwise
}

// Job is what a Contender is asked to draw.
type Job struct {
	Mode   string        // one of Modes
	Style  blitter.Style // the mode's alpha, tint and colour
	Screen framebuf.Target
	// Frames are trimmed, with their corners at the origin. Only in the modes
	// pixelalpha and blend are any pixels partly transparent. A cold job repeats
	// its frames, and the contender must keep each entry in memory of its own.
	Frames []*image.NRGBA
	// Distinct is the period of Frames, so that a repeat need not be converted again.
	Distinct int

	trial *trial
}

// Draw puts the corner of Job.Frames[Frame] at a point, which may be off the screen.
type Draw struct{ Frame, X, Y int32 }

// At returns the point.
func (d Draw) At() image.Point { return image.Pt(int(d.X), int(d.Y)) }

// Drawer is a Contender that has loaded a Job.
type Drawer struct {
	Draw   func([]Draw) // draws them in order on the job's screen; this is what is timed
	Close  func()       // may be nil
	Note   string       // what a reader should know before comparing its time
	Unlike bool         // its arithmetic is not ours, so it need only draw something

	code string // the kernel whose loop runs
}

// Kind says what a contender is.
type Kind string

// The kinds.
const (
	Kernel  Kind = "kernel"  // a kernel, through Blitter.Batch
	Variant Kind = "variant" // a kernel called in another way: a sprite at a time, or on two threads
	Peer    Kind = "peer"
	Limit   Kind = "limit" // one memcpy of as many pixels as a sprite has
	// Reference is a loop that no version changes. It shows Compare how fast the machine was.
	Reference Kind = "reference"
)

// copies returns a value for each of the job's frames: the distinct ones, and then clones of them.
func copies[T any](job Job, distinct func(i int) T, clone func(T) T) []T {
	all := make([]T, len(job.Frames))
	for i := range all {
		if i < job.Distinct {
			all[i] = distinct(i)
		} else {
			all[i] = clone(all[i-job.Distinct])
		}
	}
	return all
}
