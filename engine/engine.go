// Package engine runs a game: poll, fixed tick, draw, present.
package engine

import (
	"context"
	"fmt"
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// Tick is the game time that one call of Game.Tick stands for.
const Tick = 30 * time.Millisecond

// Game is what Run runs. All its methods are called from Run's goroutine.
type Game interface {
	// Tick advances the game by one step. It must not keep in.
	Tick(in *input.State) (quit bool)
	// Draw makes all of dst show the game. It may be called before the first Tick.
	Draw(dst *framebuf.Surface, frame Frame)
	// Still reports that the picture changes only through input, as in a menu.
	// The loop then sleeps, and answers input with one Tick and one Draw.
	Still() bool
}

// Incremental is a Game that draws only what has changed.
type Incremental interface {
	Game
	// Redraw is Draw on a dst that still holds the last frame. It adds the pixels that it may have changed to damage.
	Redraw(dst *framebuf.Surface, frame Frame, damage *framebuf.Damage)
}

// Interpolated is a Game that says whether it has anything to show between two ticks. Any other always has.
type Interpolated interface {
	Game
	// Moving reports whether anything in the latest frame is on its way from one place to another.
	// If not, the next frame waits for the next tick: waking for it would cost more than drawing it.
	Moving() bool
}

// TextEntry is a Game that says when it wants typing. Any other gets it all the time.
type TextEntry interface {
	Game
	// Typing reports whether a text field has the focus.
	Typing() bool
}

// Adjustable is a Game whose frames may change in size and rate while it runs.
type Adjustable interface {
	Game
	// Frames is asked after each Tick, and stands in for Options.Size and Options.FrameCap.
	Frames() (size image.Point, frameCap int)
}

// Frame tells Draw when it is, and what the previous frame cost.
type Frame struct {
	// Between is how far to go from the previous tick to the current one, in
	// 256ths: 0 to 255. It is 255 while the game is still.
	Between int

	Tick     time.Duration // spent in Game.Tick
	Present  time.Duration // spent in Platform.Present
	Interval time.Duration // from the start of that frame to the start of the next, with its sleep
}

// Platform is a window.
type Platform interface {
	// Poll returns the next event, if there is one. It neither blocks nor allocates.
	Poll() (input.Event, bool)
	// Wait blocks until Poll may have an event, or for timeout at most.
	Wait(timeout time.Duration)
	// Present shows a frame. It must not keep it.
	Present(frame *framebuf.Surface) error
}

// Window is a Platform on a desktop, which keeps its picture from frame to frame.
type Window interface {
	Platform
	// PresentRects is Present for a frame that differs from the last only within some rectangles.
	PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error
	// SetTextInput turns typing on or off. It begins on.
	SetTextInput(on bool)
	// AllowScreenSaver lets the screen saver start, or holds it off, as it is at first.
	AllowScreenSaver(allow bool)
}

// Present shows what is damaged in a frame: nothing if nothing is, and all of it unless p is a Window.
func Present(p Platform, frame *framebuf.Surface, damage *framebuf.Damage) error {
	if len(damage.Rects()) == 0 {
		return nil
	}
	if w, ok := p.(Window); ok {
		return w.PresentRects(frame, damage.Rects())
	}
	return p.Present(frame)
}

// Options configures Run.
type Options struct {
	Size     image.Point // of the frame buffer; required
	FrameCap int         // most frames a second; 0 means 60, and negative means no cap
	Clock    Clock       // nil means the system's
	// IdleWait bounds one wait for events, and so how late Run notices a cancelled context, or
	// a game that stirs with no input. 0 means 100 ms. Each wait costs about a millisecond of CPU time.
	IdleWait time.Duration
	// Memory, which may be nil, holds the frame buffer whenever it is enough.
	Memory []uint16
}

// Run plays g on p until the game quits, the window closes or ctx is done.
// All three return nil. Game time stops while the window is minimised.
func Run(ctx context.Context, p Platform, g Game, opt Options) error {
	if opt.Size.X <= 0 || opt.Size.Y <= 0 {
		return fmt.Errorf("frame size %dx%d: both sides must be positive", opt.Size.X, opt.Size.Y)
	}
	l := newLoop(p, g, opt)
	for !l.quit && ctx.Err() == nil {
		if err := l.step(); err != nil {
			return err
		}
	}
	return nil
}
