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
	size                                        screenSize
	coldSize                                    vram.Size
	sprites, cell, html, svg, markdown, profile string
	asJSON, benchstat                           bool
}

func benchCommand() *cobra.Command {
	f := benchFlags{size: screenSize(defaultScreen)}
	cmd := &cobra.Command{Use: "bench", Short: "Measure blit throughput: sprite set by mode by kernel, hot and cold", Args: cobra.NoArgs, RunE: f.run}
	flags := cmd.Flags()
	flags.StringVar(&f.sprites, "sprites", "", "the `path` of a PNG, a folder of them, or Flare's mods (default the game's own art)")
	flags.StringVar(&f.cell, "cell", "", "cut each PNG into a grid of frames of `WxH` pixels")
	flags.StringSliceVar(&f.options.Sets, "set", nil, "only these `sets`: those of the art, clipped, sweep, screen, threads")
	flags.StringSliceVar(&f.options.Modes, "mode", nil, "only these `modes`: "+strings.Join(bench.Modes(), ", "))
	flags.StringSliceVar(&f.options.Kernels, "kernel", nil, "only these `kernels`")
	flags.StringSliceVar(&f.options.Caches, "cache", nil, "only these `states` of the cache: "+strings.Join(bench.Caches(), ", "))
	flags.StringSliceVar(&f.options.Formats, "format", nil, "only these `formats`: "+strings.Join(bench.Formats(), ", "))
	flags.Var(&f.size, "size", "screen size in pixels")
	flags.Var(&f.coldSize, "cold-size", "the frames that each contender draws from when cold (default 1.5 times the last-level cache)")
	flags.IntVar(&f.options.Rounds, "rounds", 0, "take `N` samples of each contender (default 11, or 8 with --quick)")
	flags.BoolVar(&f.options.Quick, "quick", false, "take fewer and shorter samples")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.BoolVar(&f.benchstat, "benchstat", false, "print Go's benchmark format")
	flags.StringVar(&f.markdown, "markdown", "", "write the main tables to this `file`")
	flags.StringVar(&f.html, "html", "", "write a report with charts to this `file`")
	flags.StringVar(&f.svg, "svg", "", "write the report's first chart to this `file`")
	flags.StringVar(&f.profile, "cpuprofile", "", "write a CPU profile to this `file`; with --kernel, nothing else runs")
	cmd.MarkFlagsMutuallyExclusive("json", "benchstat")
	return cmd
}

func (f *benchFlags) run(cmd *cobra.Command, _ []string) (err error) {
	cell, sized := parsePair(f.cell, "x")
	switch {
	case f.cell != "" && (!sized || min(cell.X, cell.Y) < 1 || f.sprites == ""):
		return usagef("--cell needs a size, such as 32x48, and --sprites")
	case cmd.Flags().Changed("rounds") && f.options.Rounds < 1:
		return usagef("--rounds must be from 1 to %d", bench.MaxRounds)
	}
	if f.options.Art, err = bench.LoadSets(f.sprites, cell); err != nil {
		return err
	}
	f.options.Size, f.options.ColdBytes = image.Point(f.size), int(f.coldSize)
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
	switch {
	case f.asJSON:
		err = printJSON(cmd.OutOrStdout(), report)
	case f.benchstat:
		err = report.WriteBenchstat(cmd.OutOrStdout())
	default:
		err = report.WriteText(cmd.OutOrStdout())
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
