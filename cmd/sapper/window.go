package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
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
	b, err := blitter.New(kernel)
	if err != nil {
		return nil, err
	}
	return openWindow(sdl.Config{Title: "Sapper", Size: size, Scaling: f.scaling.Scaling, Fullscreen: f.fullscreen, Convert: b.Convert})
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

// filtered is a window that drops some events.
type filtered struct {
	engine.Platform
	accepts func(input.Event) bool
}

func (f filtered) Poll() (input.Event, bool) {
	for {
		if e, ok := f.Platform.Poll(); !ok || f.accepts(e) {
			return e, ok
		}
	}
}

type scalingFlag struct{ sdl.Scaling }

func (*scalingFlag) Type() string { return "mode" }

func (s *scalingFlag) Set(name string) (err error) {
	s.Scaling, err = sdl.ParseScaling(name)
	return err
}
