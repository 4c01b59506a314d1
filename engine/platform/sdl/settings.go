//go:build cgo

package sdl

import (
	"fmt"
	"image"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
)

// Scaling returns the present mode, which F10 may have changed.
func (w *Window) Scaling() Scaling { return w.layout.scaling }

// SetScaling changes the mode, and asks for the frame again with an Expose event.
func (w *Window) SetScaling(s Scaling) {
	l := w.layout
	l.scaling = s
	w.setLayout(l)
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
	l := w.layout
	if size == l.frame {
		return nil
	}
	l.frame = size
	w.setLayout(l)
	w.resizeDue = true
	w.resize()
	return nil
}

// resize waits for the end of fullscreen, as a window manager would then put the old size back.
func (w *Window) resize() {
	if size := w.layout.frame; w.resizeDue && !w.Fullscreen() {
		w.resizeDue = false
		w.limitSize(size)
		size = w.naturalSize(size)
		w.handle.SetSize(int32(size.X), int32(size.Y))
	}
}

// naturalSize enlarges a frame as the desktop does its own windows, as far as the screen has room.
func (w *Window) naturalSize(frame image.Point) image.Point {
	room, err := sdl2.GetDisplayUsableBounds(0)
	if err != nil {
		return frame
	}
	return frame.Mul(max(min(w.desktopScale, int(room.W)/frame.X, int(room.H)/frame.Y), 1))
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

// SetKernel chooses the kernel that scales and converts the frames. After an error it is as it was.
func (w *Window) SetKernel(name string) error {
	blit, err := blitter.New(name)
	if err == nil {
		w.blit = blit
	}
	return err
}

// SetGamma brightens the picture for less than 1 and darkens it for more, keeping black and white.
// It must be positive. A change asks for the frame again with an Expose event.
func (w *Window) SetGamma(gamma float64) {
	if gamma != w.gamma {
		w.gamma, w.scaler = gamma, nil
		w.emit(input.Event{Kind: input.Expose})
	}
}

// SetTextInput turns typing on or off; it begins on. While it is on, an input
// method may take keys for itself, and a phone shows its keyboard.
func (*Window) SetTextInput(on bool) {
	if on {
		sdl2.StartTextInput()
	} else {
		sdl2.StopTextInput()
	}
}

// AllowScreenSaver lets the screen saver start, or holds it off, as it is at first.
func (*Window) AllowScreenSaver(allow bool) {
	if allow {
		sdl2.EnableScreenSaver()
	} else {
		sdl2.DisableScreenSaver()
	}
}
