package main

import (
	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
)

// contentFlag is a content folder. Blank is the built-in one.
type contentFlag string

func (f *contentFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(f), "content", "", "the content `folder` of another game than the built-in one")
}

func (f contentFlag) open() (*scenario.Scenario, error) {
	if f == "" {
		return scenario.Open(content.FS())
	}
	return content.Opener().OpenDir(string(f))
}

// gameFlags choose a game, and where it starts from.
type gameFlags struct {
	content contentFlag
	load    string
	seed    uint64
}

func (f *gameFlags) register(cmd *cobra.Command) {
	f.content.register(cmd)
	cmd.Flags().StringVar(&f.load, "load", "", "go on from this save `file`")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "of a new game's chances")
}

// check refuses the flags that only a new game can use, if there is a save to load.
func (f *gameFlags) check(cmd *cobra.Command) error {
	for _, name := range []string{"seed", "new", "hour"} {
		if f.load != "" && cmd.Flags().Changed(name) {
			return usagef("--%s is for a new game, and cannot be used with --load", name)
		}
	}
	return nil
}

// start returns the game, and the extras of its save if it has one.
func (f *gameFlags) start(sc *scenario.Scenario) (*sim.Sim, map[string][]byte, error) {
	if f.load != "" {
		return sc.Load(f.load)
	}
	s, err := sim.New(sc.Content, f.seed)
	return s, nil, err
}
