package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sapper-engine/sapper/bench"
	"github.com/sapper-engine/sapper/bench/peer"
	"github.com/sapper-engine/sapper/vram"
)

type benchFlags struct {
	options                                     bench.Options
	size                                        parsed[image.Point]
	coldSize                                    vram.Size
	sprites, cell, html, svg, markdown, profile string
	asJSON, benchstat                           bool
}

func benchCommand() *cobra.Command {
	var f benchFlags
	cmd := &cobra.Command{Use: "bench", Short: "Measure blit throughput: sprite set by mode by kernel, hot and cold", Args: cobra.NoArgs, RunE: f.run}
	flags := cmd.Flags()
	flags.StringVar(&f.sprites, "sprites", "", "the `path` of a PNG, a folder of them, or Flare's mods (default the game's own art)")
	flags.StringVar(&f.cell, "cell", "", "cut each PNG into a grid of frames of `WxH` pixels")
	flags.StringSliceVar(&f.options.Sets, "set", nil, "only these `sets`: those of the art, clipped, sweep, screen, threads, threads-long")
	flags.StringSliceVar(&f.options.Modes, "mode", nil, "only these `modes`: "+strings.Join(bench.Modes(), ", "))
	flags.StringSliceVar(&f.options.Kernels, "kernel", nil, "only these `kernels`")
	flags.StringSliceVar(&f.options.Caches, "cache", nil, "only these `states` of the cache: "+strings.Join(bench.Caches(), ", "))
	flags.StringSliceVar(&f.options.Formats, "format", nil, "only these `formats`: "+strings.Join(bench.Formats(), ", "))
	registerSize(cmd, &f.size, "screen size in pixels")
	flags.Var(&f.coldSize, "cold-size", "the frames that each contender draws from when cold (default 1.5 times the last-level cache)")
	flags.IntVar(&f.options.Rounds, "rounds", 0, "take `N` samples of each contender (default 11, or 8 with --quick)")
	flags.BoolVar(&f.options.Quick, "quick", false, "take fewer and shorter samples")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.BoolVar(&f.benchstat, "benchstat", false, "print Go's benchmark format")
	flags.StringVar(&f.markdown, "markdown", "", "write the main tables to this `file`")
	flags.StringVar(&f.html, "html", "", "write a report with charts to this `file`")
	flags.StringVar(&f.svg, "svg", "", "write the report's first chart to this `file`")
	flags.StringVar(&f.profile, "cpuprofile", "", "write a CPU profile to this `file`; with --kernel, nothing else runs")
	cmd.AddCommand(compareCommand())
	return cmd
}

func compareCommand() *cobra.Command {
	var threshold float64
	cmd := &cobra.Command{
		Use: "compare OLD.json NEW.json", Short: "Compare two reports of bench --json, and fail on a real slowdown",
		Args: cobra.ExactArgs(2), ValidArgsFunction: filesEnding("json"),
		RunE: func(cmd *cobra.Command, files []string) error {
			if !(threshold >= 0 && threshold <= 1000) {
				return usagef("--threshold must be from 0 to 1000 percent")
			}
			before, badOld := bench.ReadReport(files[0])
			after, badNew := bench.ReadReport(files[1])
			if err := errors.Join(badOld, badNew); err != nil {
				return err
			}
			comparison, err := bench.Compare(before, after, threshold)
			if err != nil {
				return fmt.Errorf("%s and %s: %w", files[0], files[1], err)
			}
			return errors.Join(comparison.WriteText(cmd.OutOrStdout()), comparison.Err())
		},
	}
	cmd.Flags().Float64Var(&threshold, "threshold", 5, "the `percent` by which a time may grow")
	return cmd
}

func (f *benchFlags) run(cmd *cobra.Command, _ []string) (err error) {
	cell, sized := parsePair(f.cell, "x")
	switch {
	case f.cell != "" && (!sized || min(cell.X, cell.Y) < 1 || f.sprites == ""):
		return usagef("--cell needs a size, such as 32x48, and --sprites")
	case f.asJSON && f.benchstat:
		return usagef("--json and --benchstat both print the results: give one")
	case cmd.Flags().Changed("rounds") && f.options.Rounds < 1:
		return usagef("--rounds must be from 1 to %d", bench.MaxRounds)
	}
	if f.options.Art, err = bench.LoadSets(f.sprites, cell); err != nil {
		return err
	}
	f.options.Size, f.options.ColdBytes = f.size.value, int(f.coldSize)
	f.options.Alone = f.profile != "" && len(f.options.Kernels) > 0
	f.options.Contenders, f.options.Absent = peer.All()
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
	if f.benchstat {
		err = report.WriteBenchstat(cmd.OutOrStdout())
	} else {
		err = printResult(cmd, f.asJSON, report)
	}
	return errors.Join(err, writeFile(f.html, report.WriteHTML), writeFile(f.svg, report.WriteSVG), writeFile(f.markdown, report.WriteMarkdown))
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
