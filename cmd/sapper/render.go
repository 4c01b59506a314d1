package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/worldview"
)

type renderFlags struct {
	draw      drawFlags
	output    string
	tilesOnly bool
}

func renderCommand() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{Use: "render MAP -o F.png", Short: "Draw a whole map as a PNG", Args: exactlyOne("map file"), RunE: f.run}
	f.draw.register(cmd)
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the PNG `file` to write (required)")
	cmd.Flags().BoolVar(&f.tilesOnly, "tiles-only", false, "leave out the characters and objects")
	return cmd
}

func (f *renderFlags) run(cmd *cobra.Command, args []string) error {
	if f.output == "" {
		return usagef("name the PNG to write with -o")
	}
	renderer, err := f.draw.newRenderer()
	if err != nil {
		return err
	}
	file, err := importer.Open(args[0])
	if err != nil {
		return err
	}
	l, err := file.Still(f.tilesOnly)
	if err != nil {
		return err
	}
	printWarnings(cmd, file.Warnings())
	if l.Views[l.FirstView()].Scene.Bounds.Empty() {
		return fmt.Errorf("%s: the map has no tiles to draw", args[0])
	}
	if err := f.draw.look.apply(l); err != nil {
		return err
	}
	picture, origin, err := worldview.DrawWhole(l, f.draw.look.settings(), renderer)
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	origin = origin.Add(file.Origin())
	if err := writeFile(f.output, picture.WritePNG); err != nil {
		return err
	}
	return printf(cmd, "%s: %dx%d, with the map's origin at %v\n",
		f.output, picture.Rect.Dx(), picture.Rect.Dy(), origin)
}
