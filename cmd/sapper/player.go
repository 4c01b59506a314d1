package main

import (
	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/settings"
)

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

func warner(cmd *cobra.Command) func(error) {
	return func(err error) { cmd.PrintErrln("sapper:", err) }
}
