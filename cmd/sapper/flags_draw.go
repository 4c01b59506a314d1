package main

import (
	"image"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/internal/wiring"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

const kernelVariable = "SAPPER_KERNEL"

var smallestScreen, largestScreen = image.Pt(320, 240), image.Pt(7680, 4320)

// drawFlags are the flags of every command that draws frames.
type drawFlags struct {
	kernel   string
	vram     vram.Size
	size     parsed[image.Point]
	renderer string
	look     lookFlags
}

func (f *drawFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	registerKernel(cmd, &f.kernel)
	flags.Var(&f.vram, "vram", "VRAM budget (default 4MiB at 800x600, and more for a larger size)")
	registerSize(cmd, &f.size, "screen size in pixels")
	flags.StringVar(&f.renderer, "renderer", "cached", "cached, or reference to repaint everything in pure Go")
	f.look.register(cmd)
}

func registerKernel(cmd *cobra.Command, kernel *string) {
	cmd.Flags().StringVar(kernel, "kernel", "",
		"`name` of the pixel kernel: "+strings.Join(rleasm.Available(), ", ")+" (default $"+kernelVariable+", or the best)")
}

func registerSize(cmd *cobra.Command, size *parsed[image.Point], usage string) {
	parse := func(text string) (image.Point, error) { return settings.ParseSize(text, smallestScreen, largestScreen) }
	size.register(cmd, "size", "WxH", "800x600", parse, usage)
}

// newBlitter returns a blitter on the kernel that the flag or else the environment names.
func newBlitter(flag string) (*blitter.Blitter, error) {
	source := "--kernel"
	if flag == "" {
		source, flag = kernelVariable, os.Getenv(kernelVariable)
	}
	b, err := blitter.New(flag)
	if err != nil {
		return nil, usagef("%s: %w", source, err)
	}
	return b, nil
}

func (f *drawFlags) newRenderer() (render.Renderer, error) {
	b, err := newBlitter(f.kernel)
	if err != nil {
		return nil, err
	}
	return f.rendererFor(settings.Machine{Size: f.size.value, VRAM: f.vram, Kernel: b.Kernel()}, nil)
}

// rendererFor heeds only --renderer. Memory is as in render.Options.
func (f *drawFlags) rendererFor(m settings.Machine, memory []uint64) (render.Renderer, error) {
	switch f.renderer {
	case "reference":
		return render.NewReference(ui.PlayArea(m.Size).Size())
	case "cached":
		r, err := wiring.CachedRenderer(m, memory)
		if err != nil {
			return nil, usagef("--vram: %w", err)
		}
		return r, nil
	}
	return nil, usagef("--renderer: unknown renderer %q: the renderers are cached, reference", f.renderer)
}
