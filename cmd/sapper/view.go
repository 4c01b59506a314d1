package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/viewer"
)

func viewCommand() *cobra.Command {
	f := new(playerFlags)
	cmd := &cobra.Command{
		Use: "view MAP", Short: "Walk a map in a window", Args: exactlyOne("map file"),
		Example: "  sapper view mods/empyrean_campaign/maps/perdition_harbor.txt",
		RunE:    func(cmd *cobra.Command, args []string) error { return viewMap(cmd, f, args[0]) },
	}
	f.register(cmd)
	return cmd
}

// viewMap reads the map first, so that a fault in it is found before there is a window.
func viewMap(cmd *cobra.Command, f *playerFlags, path string) error {
	if err := f.check(); err != nil {
		return err
	}
	renderer, err := f.draw.newRenderer()
	if err != nil {
		return err
	}
	file, err := importer.Open(path)
	if err != nil {
		return err
	}
	level, err := file.Level()
	if err != nil {
		return err
	}
	printWarnings(cmd, file.Warnings())
	if err := f.draw.look.apply(level); err != nil {
		return err
	}
	size, kernel := f.draw.size.value, renderer.Stats().Kernel
	window, err := f.window.open(size, kernel)
	if err != nil {
		return err
	}
	defer window.Close()
	g, err := viewer.New(level, screen.Options{Size: size, Renderer: renderer, Display: f.draw.look.settings(), KeyName: window.KeyName, Warn: warner(cmd)})
	if err != nil {
		return err
	}
	cmd.PrintErrf("%s: kernel %s; %s\n", level.Title, kernel, window.Describe())
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	return engine.Run(ctx, window, g, engine.Options{Size: size, FrameCap: cmp.Or(f.fps, -1)})
}
