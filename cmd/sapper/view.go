package main

import (
	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/flaremap"
	"github.com/sapper-engine/sapper/game/level"
)

func viewCommand() *cobra.Command {
	return withPlayer(&cobra.Command{
		Use: "view MAP", Short: "Walk a Flare map in a window", Args: oneMap,
		Example: "  sapper view mods/empyrean_campaign/maps/perdition_harbor.txt",
	}, new(foreignMap))
}

type foreignMap struct{ level *level.Level }

func (m *foreignMap) open(_ *cobra.Command, args []string, look *lookFlags) (string, error) {
	importer, name, err := flaremap.Locate(args[0])
	if err != nil {
		return "", err
	}
	if m.level, err = importer.Level(name); err != nil {
		return "", err
	}
	return m.level.Title, look.apply(m.level)
}

func (m *foreignMap) start(opt game.Options) (engine.Game, error) { return game.New(m.level, opt) }

func (*foreignMap) finish() error { return nil }
