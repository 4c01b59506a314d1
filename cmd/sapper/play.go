package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/flaremap"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	minFPS = 10 // below this the loop would drop ticks
	maxFPS = 1000
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: "Play the built-in level", Args: cobra.NoArgs}
	return withPlayer(cmd, func([]string) (*level.Level, error) { return content.Village(), nil })
}

func viewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "view MAP", Short: "Walk a Flare map in a window", Args: oneMap,
		Example: "  sapper view mods/empyrean_campaign/maps/perdition_harbor.txt",
	}
	return withPlayer(cmd, func(args []string) (*level.Level, error) {
		importer, name, err := flaremap.Locate(args[0])
		if err != nil {
			return nil, err
		}
		return importer.Level(name)
	})
}

type player struct {
	draw   drawFlags
	window windowFlags
	fps    int
	load   func(args []string) (*level.Level, error)
}

// withPlayer makes cmd play the level that load returns.
func withPlayer(cmd *cobra.Command, load func(args []string) (*level.Level, error)) *cobra.Command {
	p := &player{load: load}
	p.draw.register(cmd)
	p.window.register(cmd)
	cmd.Flags().IntVar(&p.fps, "fps", 60, "most frames a second; 0 for no cap")
	cmd.RunE = p.run
	return cmd
}

func (p *player) run(cmd *cobra.Command, args []string) error {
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
	l, err := p.load(args)
	if err != nil {
		return err
	}
	if err := p.draw.look.apply(l); err != nil {
		return err
	}
	kernel := renderer.Stats().Kernel
	window, err := p.window.open(options.Size, kernel)
	if err != nil {
		return err
	}
	defer window.Close()
	g, err := game.New(l, game.Options{
		Size: options.Size, Renderer: renderer, Display: p.draw.look.settings(), KeyName: window.KeyName,
		Warn: func(err error) { cmd.PrintErrln("sapper:", err) },
	})
	if err != nil {
		return err
	}
	debug.FreeOSMemory() // play makes no garbage, so nothing else would collect what loading left
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: kernel %s; %s\n", l.Title, kernel, window.Describe())
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	return engine.Run(ctx, window, g, options)
}
