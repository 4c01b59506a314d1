//go:build cgo

package sdl

import (
	"fmt"
	"image"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/input"
)

// Scaling returns the present mode, which F10 may have changed.
func (w *Window) Scaling() Scaling { return w.scaler.layout.scaling }

// SetScaling changes the mode, and asks for the frame again with an Expose event.
func (w *Window) SetScaling(s Scaling) {
	l := w.scaler.layout
	l.scaling = s
	w.scaler.setLayout(l)
	w.emit(input.Event{Kind: input.Expose})
}

// Fullscreen reports whether the window fills the screen, which F11 may have changed.
func (w *Window) Fullscreen() bool { return w.handle.GetFlags()&sdl2.WINDOW_FULLSCREEN != 0 }

// SetFullscreen fills the screen at the desktop's resolution, or goes back to
// a window. After an error the window is as it was.
func (w *Window) SetFullscreen(on bool) error {
	if on {
		return w.handle.SetFullscreen(sdl2.WINDOW_FULLSCREEN_DESKTOP)
	}
	err := w.handle.SetFullscreen(0)
	w.resize()
	return err
}

// SetFrameSize changes the size that Present takes, and resizes the window to
// it: at once, or else on leaving fullscreen.
func (w *Window) SetFrameSize(size image.Point) error {
	if size.X <= 0 || size.Y <= 0 {
		return fmt.Errorf("frame size %dx%d: both sides must be positive", size.X, size.Y)
	}
	l := w.scaler.layout
	if size == l.frame {
		return nil
	}
	l.frame = size
	w.scaler.setLayout(l)
	w.resizeDue = true
	w.resize()
	return nil
}

// resize waits for the end of fullscreen, as a window manager would then put the old size back.
func (w *Window) resize() {
	if size := w.scaler.layout.frame; w.resizeDue && !w.Fullscreen() {
		w.resizeDue = false
		w.limitSize(size)
		w.handle.SetSize(int32(size.X), int32(size.Y))
	}
}

// limitSize keeps the window from going below half the frame's size, where two taps would skip pixels.
func (w *Window) limitSize(frame image.Point) {
	w.handle.SetMinimumSize(int32(frame.X+1)/2, int32(frame.Y+1)/2)
}

func (w *Window) toggleScaling() {
	if w.Scaling() == Fit {
		w.SetScaling(Integer)
	} else {
		w.SetScaling(Fit)
	}
}
