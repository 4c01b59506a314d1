package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
)

const noReloadFlag = "no-reload"

// watchContent has the shell told of changes to the content folder, until stop is called.
// The built-in game cannot change, and a recording must keep to one version.
func (g *livingGame) watchContent(cmd *cobra.Command) (stop func()) {
	ctx, stop := context.WithCancel(cmd.Context())
	if off, _ := cmd.Flags().GetBool(noReloadFlag); off || g.flags.content == "" || g.record != "" {
		return stop
	}
	folder, err := scenario.Confine(string(g.flags.content))
	if err != nil {
		return stop // opening the game reports it
	}
	updates := make(chan scenario.Update, 1)
	g.config.Updates = updates
	reloader := content.Opener().Reloader(folder)
	if hour := g.player.draw.look.hour; hour.text != "" {
		reloader.Start = &hour.time
	}
	go reloader.Run(ctx, updates)
	return stop
}
