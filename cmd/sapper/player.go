package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/game"
)

const (
	minFPS = 10 // below this the loop would drop ticks
	maxFPS = 1000
)

// playable is what a window shows.
type playable interface {
	// open reads the input, so that a fault in it is found before there is a window.
	open(cmd *cobra.Command, args []string, look *lookFlags) (title string, err error)
	start(game.Options) (engine.Game, error)
	// finish is called if open succeeded.
	finish() error
}

type player struct {
	draw   drawFlags
	window windowFlags
	fps    int
	what   playable
}

// withPlayer makes cmd play something in a window.
func withPlayer(cmd *cobra.Command, what playable) *cobra.Command {
	p := &player{what: what}
	p.draw.register(cmd)
	p.window.register(cmd)
	cmd.Flags().IntVar(&p.fps, "fps", 60, "most frames a second; 0 for no cap")
	cmd.RunE = p.run
	return cmd
}

func (p *player) run(cmd *cobra.Command, args []string) (err error) {
	options := engine.Options{Size: p.draw.screen(), FrameCap: p.fps}
	if p.fps == 0 {
		options.FrameCap = -1
	} else if p.fps < minFPS || p.fps > maxFPS {
		return usagef("--fps must be 0, or from %d to %d", minFPS, maxFPS)
	}
	renderer, err := p.draw.newRenderer()
	if err != nil {
		return err
	}
	title, err := p.what.open(cmd, args, &p.draw.look)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.what.finish()) }()
	kernel := renderer.Stats().Kernel
	window, err := p.window.open(options.Size, kernel)
	if err != nil {
		return err
	}
	defer window.Close()
	g, err := p.what.start(game.Options{
		Size: options.Size, Renderer: renderer, Display: p.draw.look.settings(), KeyName: window.KeyName,
		Warn: func(err error) { cmd.PrintErrln("sapper:", err) },
	})
	if err != nil {
		return err
	}
	debug.FreeOSMemory() // play makes little garbage, so nothing else would soon collect what loading left
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: kernel %s; %s\n", title, kernel, window.Describe())
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	if living, ok := p.what.(*livingGame); ok {
		return engine.Run(ctx, audible{window, living.sounds}, g, options)
	}
	return engine.Run(ctx, window, g, options)
}
