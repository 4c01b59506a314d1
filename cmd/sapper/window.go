package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/sounds"
)

// windowFlags are the flags of every command that can open a window.
type windowFlags struct {
	scaling    scalingFlag
	fullscreen bool
}

func (f *windowFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(&f.scaling, "scaling", "how the picture fills the window: integer or fit")
	cmd.Flags().BoolVar(&f.fullscreen, "fullscreen", false, "start in fullscreen")
}

func (f *windowFlags) open(size image.Point, kernel string) (*sdl.Window, error) {
	return openWindow(sdl.Config{Title: "Sapper", Size: size, Scaling: f.scaling.Scaling, Fullscreen: f.fullscreen, Kernel: kernel})
}

func openWindow(c sdl.Config) (*sdl.Window, error) {
	window, err := sdl.Open(c)
	if errors.Is(err, sdl.ErrNoDisplay) {
		return nil, fmt.Errorf("%w\nThese need no window: sapper timedemo, sapper render MAP -o F.png, sapper simulate, sapper check, sapper bench", err)
	}
	return window, err
}

// settable is a window as the shell's settings see it.
type settable struct{ *sdl.Window }

func scalingOf(fit bool) sdl.Scaling {
	if fit {
		return sdl.Fit
	}
	return sdl.Integer
}

func (w settable) Mode() (fit, fullscreen bool) { return w.Scaling() == sdl.Fit, w.Fullscreen() }

func (w settable) SetMode(fit, fullscreen bool) error {
	if w.SetScaling(scalingOf(fit)); fullscreen == w.Fullscreen() {
		return nil
	}
	return w.SetFullscreen(fullscreen)
}

// playWindow drops the events that the game does not accept. Its sound begins
// after its first frame, and stops while it is minimised.
type playWindow struct {
	*sdl.Window
	sounds  *sounds.Player
	accepts func(input.Event) bool
}

func (w playWindow) Poll() (input.Event, bool) {
	for {
		e, ok := w.Window.Poll()
		if e.Kind == input.Minimise || e.Kind == input.Restore {
			w.sounds.SetMinimised(e.Kind == input.Minimise)
		}
		if !ok || w.accepts(e) {
			return e, ok
		}
	}
}

func (w playWindow) Present(frame *framebuf.Surface) error {
	defer w.sounds.Pulse()
	return w.Window.Present(frame)
}

func (w playWindow) PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error {
	defer w.sounds.Pulse()
	return w.Window.PresentRects(frame, changed)
}

type scalingFlag struct{ sdl.Scaling }

func (*scalingFlag) Type() string { return "mode" }

func (s *scalingFlag) Set(name string) (err error) {
	s.Scaling, err = sdl.ParseScaling(name)
	return err
}
