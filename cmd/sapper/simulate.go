package main

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/simulate"
)

const maxHours = 100_000

type simulateFlags struct {
	game    gameFlags
	hours   float64
	options simulate.Options
	asJSON  bool
}

func simulateCommand() *cobra.Command {
	var f simulateFlags
	cmd := &cobra.Command{
		Use: "simulate --hours N", Short: "Run the world without a player or a window", Args: cobra.NoArgs, RunE: f.run,
		Example: "  sapper simulate --hours 12 --save evening.sav\n  sapper simulate --hours 12 --load evening.sav --json",
	}
	f.game.register(cmd)
	flags := cmd.Flags()
	flags.Float64Var(&f.hours, "hours", 0, "how many game hours to run, such as 24 or 0.5 (required)")
	flags.StringVar(&f.options.Save, "save", "", "save to this `file` at the end")
	flags.BoolVar(&f.options.Force, "force", false, "let --save set aside a file that is damaged, newer or of another game")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	return cmd
}

func (f *simulateFlags) run(cmd *cobra.Command, _ []string) error {
	if inRange := f.hours >= 0 && f.hours <= maxHours; !inRange || !cmd.Flags().Changed("hours") {
		return usagef("--hours must be given, from 0 to %d", maxHours)
	}
	if err := f.game.check(cmd); err != nil {
		return err
	}
	sc, err := f.game.content.open()
	if err != nil {
		return err
	}
	s, extras, err := f.game.start(sc)
	if err != nil {
		return err
	}
	defer s.Close()
	f.options.Ticks, f.options.Extras, f.options.Warn = int(math.Round(f.hours*float64(world.Hour))), extras, warner(cmd)
	result, err := simulate.Run(sc, s, f.options)
	if err != nil {
		return err
	}
	return printResult(cmd, f.asJSON, result)
}
