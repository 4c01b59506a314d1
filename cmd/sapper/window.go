package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/blitter"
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
	window, err := sdl.Open(sdl.Config{Title: "Sapper", Size: size, Scaling: f.scaling.Scaling, Fullscreen: f.fullscreen, Convert: b.Convert})
	if errors.Is(err, sdl.ErrNoDisplay) {
		return nil, fmt.Errorf("%w\nThese need no window: sapper timedemo, sapper render MAP -o F.png, sapper kernels", err)
	}
	return window, err
}

type scalingFlag struct{ sdl.Scaling }

func (*scalingFlag) Type() string { return "mode" }

func (s *scalingFlag) Set(name string) (err error) {
	s.Scaling, err = sdl.ParseScaling(name)
	return err
}
