package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/game/settings"
)

// windowFlags are the flags of every command that can open a window.
type windowFlags struct {
	scaling    parsed[sdl.Scaling]
	fullscreen bool
}

func (f *windowFlags) register(cmd *cobra.Command) {
	f.scaling.register(cmd, "scaling", "mode", "integer", sdl.ParseScaling, "how the picture fills the window: integer or fit")
	cmd.Flags().BoolVar(&f.fullscreen, "fullscreen", false, "start in fullscreen")
}

func (f *windowFlags) open(size image.Point, kernel string) (*sdl.Window, error) {
	return openWindow(sdl.Config{Title: "Sapper", Size: size, Scaling: f.scaling.value, Fullscreen: f.fullscreen, Kernel: kernel})
}

func openWindow(c sdl.Config) (*sdl.Window, error) {
	window, err := sdl.Open(c)
	if errors.Is(err, sdl.ErrNoDisplay) {
		return nil, fmt.Errorf("%w\nThese need no window: sapper timedemo, sapper render MAP -o F.png, sapper simulate, sapper check, sapper bench", err)
	}
	return window, err
}

// playerFlags are the flags of the commands that let the user play in a window.
type playerFlags struct {
	draw   drawFlags
	window windowFlags
	fps    int
}

func (f *playerFlags) register(cmd *cobra.Command) {
	f.draw.register(cmd)
	f.window.register(cmd)
	cmd.Flags().IntVar(&f.fps, "fps", settings.Default().FrameCap, "most frames a second; 0 for no cap")
}

func (f *playerFlags) check() error {
	if f.fps != 0 && (f.fps < settings.MinFrameCap || f.fps > settings.MaxFrameCap) {
		return usagef("--fps must be 0, or from %d to %d", settings.MinFrameCap, settings.MaxFrameCap)
	}
	return nil
}

// override puts the flags that were given, and the kernel's variable, in place of the settings.
func (f *playerFlags) override(cmd *cobra.Command, s *settings.Settings) {
	for _, o := range [...]struct {
		flag  string
		apply func()
	}{
		{"size", func() { s.Size = f.draw.size.value; s.Machine = s.Sufficient() }},
		{"vram", func() { s.VRAM = f.draw.vram }},
		{"scaling", func() { s.Fit = f.window.scaling.value == sdl.Fit }},
		{"fullscreen", func() { s.Fullscreen = f.window.fullscreen }},
		{"fps", func() { s.FrameCap = f.fps }},
		{"view", func() { s.View = f.draw.look.view.value }},
		{"light", func() { s.Light = f.draw.look.light.value }},
	} {
		if cmd.Flags().Changed(o.flag) {
			o.apply()
		}
	}
	s.Kernel = cmp.Or(f.draw.kernel, os.Getenv(kernelVariable), s.Kernel)
}
