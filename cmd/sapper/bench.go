package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sapper-engine/sapper/bench"
)

type benchFlags struct {
	options                     bench.Options
	sprites, html, svg, profile string
	asJSON                      bool
}

func benchCommand() *cobra.Command {
	var f benchFlags
	cmd := &cobra.Command{Use: "bench", Short: "Measure blit throughput: sprite set by mode by kernel", Args: cobra.NoArgs, RunE: f.run}
	flags := cmd.Flags()
	flags.StringVar(&f.sprites, "sprites", "", "a `folder` of PNGs, or Flare's mods (default the game's own art)")
	flags.StringSliceVar(&f.options.Sets, "set", nil, "only these `sets`: those of the art, clipped, sweep, screen")
	flags.StringSliceVar(&f.options.Modes, "mode", nil, "only these `modes`: "+strings.Join(bench.Modes(), ", "))
	flags.StringSliceVar(&f.options.Kernels, "kernel", nil, "only these `kernels`")
	flags.BoolVar(&f.options.Quick, "quick", false, "take fewer and shorter samples")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.StringVar(&f.html, "html", "", "write a report with charts to this `file`")
	flags.StringVar(&f.svg, "svg", "", "write the report's first chart to this `file`")
	flags.StringVar(&f.profile, "cpuprofile", "", "write a CPU profile to this `file`")
	return cmd
}

func (f *benchFlags) run(cmd *cobra.Command, _ []string) (err error) {
	if f.options.Art, err = bench.LoadSets(f.sprites); err != nil {
		return err
	}
	if err := f.options.Check(); err != nil {
		return usageError{err}
	}
	var report *bench.Report
	clearProgress := f.showProgress(cmd.ErrOrStderr())
	err = profiled(f.profile, func() error { report, err = bench.Run(cmd.Context(), f.options); return err })
	if clearProgress(); err != nil {
		return err
	}
	// The results are printed first, so that a bad file name does not lose them.
	if f.asJSON {
		err = printJSON(cmd.OutOrStdout(), report)
	} else {
		err = report.WriteText(cmd.OutOrStdout())
	}
	return errors.Join(err, writeFile(f.html, report.WriteHTML), writeFile(f.svg, report.WriteSVG))
}

// showProgress rewrites one line between trials, if to is a terminal.
func (f *benchFlags) showProgress(to io.Writer) (finish func()) {
	if file, ok := to.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	show := func(line string) { fmt.Fprintf(to, "\r%-60.60s\r", line) }
	f.options.Progress = func(done, total int, next string) { show(fmt.Sprintf("%d/%d %s", done, total, next)) }
	return func() { show("") }
}
