package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/check"
	"github.com/sapper-engine/sapper/game/pack"
	"github.com/sapper-engine/sapper/game/scenario"
)

type packFlags struct {
	output, runtime string
	web             bool
}

func packCommand() *cobra.Command {
	var f packFlags
	cmd := &cobra.Command{
		Use: "pack DIR -o OUT", Short: "Make a content folder into one program, one archive or a web page, to hand out",
		Args: func(cmd *cobra.Command, args []string) error {
			if f.web && len(args) == 0 {
				return nil
			}
			return exactlyOne("content folder")(cmd, args)
		},
		Example: "  sapper pack mygame -o mygame.tar.gz\n  sapper pack mygame -o mygame.exe --runtime sapper-1.0.0-windows-amd64.zip\n" +
			"  sapper pack mygame --web -o site --runtime sapper-1.0.0-web.zip",
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case f.output == "":
				return usagef("name the file to write with -o")
			case f.web:
				return f.runWeb(cmd, args)
			}
			return f.run(cmd, args[0])
		},
	}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the `file` to write: a program, or an archive if it ends in .zip or .tar.gz")
	cmd.Flags().StringVar(&f.runtime, "runtime", "", "the Sapper program or release archive `file` to pack with (default this program)")
	cmd.Flags().BoolVar(&f.web, "web", false, "write a web page, as a folder or a .zip; without DIR, it plays the built-in game")
	for _, name := range []string{"output", "runtime"} {
		_ = cmd.RegisterFlagCompletionFunc(name, anyFile) // which fails only for an unknown flag
	}
	return cmd
}

func (f *packFlags) run(cmd *cobra.Command, dir string) (err error) {
	if f.runtime == "" {
		if f.runtime, err = os.Executable(); err != nil {
			return err
		}
	}
	runtime, err := pack.ReadRuntime(f.runtime)
	if err != nil {
		return err
	}
	game, err := gather(cmd, dir)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	if err := game.Write(ctx, f.output, runtime); err != nil {
		return err
	}
	printWarnings(cmd, runtime.Warnings())
	return printf(cmd, "Packed %s for %s/%s as %s, with %d files of %d KiB.\n%s",
		game.Scenario.Title, runtime.OS, runtime.Arch, f.output, len(game.Files), (game.Size+1023)/1024, listLeftOut(game.LeftOut))
}

func (f *packFlags) runWeb(cmd *cobra.Command, dirs []string) error {
	if f.runtime == "" {
		return usagef("--web needs the web runtime: give --runtime the release's sapper-VERSION-web.zip, which make dist builds")
	}
	runtime, err := pack.ReadWebRuntime(f.runtime)
	if err != nil {
		return err
	}
	game := pack.BuiltIn()
	if len(dirs) > 0 {
		if game, err = gather(cmd, dirs[0]); err != nil {
			return err
		}
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	size, err := game.WriteWeb(ctx, f.output, runtime)
	if err != nil {
		return err
	}
	printWarnings(cmd, runtime.Warnings())
	return printf(cmd, "Packed %s for the web as %s. Its title screen takes %.1f MB of %.1f MB.\n%s",
		game.Scenario.Title, f.output, float64(size.Early)/1e6, float64(size.All)/1e6, listLeftOut(game.LeftOut))
}

// gather reports on a folder as check does.
func gather(cmd *cobra.Command, dir string) (*pack.Game, error) {
	if strings.EqualFold(filepath.Base(dir), "game.toml") {
		dir = filepath.Dir(dir)
	}
	folder, err := scenario.Confine(dir)
	if err != nil {
		return nil, err
	}
	game, report, err := pack.Gather(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	for _, p := range report.Warnings {
		cmd.PrintErrln("sapper: warning:", check.InFolder(dir, p))
	}
	return game, report.Err(dir, true)
}

// listLeftOut gives a line to each reason.
func listLeftOut(leftOut []pack.LeftOut) string {
	const mostNames = 20
	var reasons []string
	names := map[string][]string{}
	for _, l := range leftOut {
		if names[l.Reason] == nil {
			reasons = append(reasons, l.Reason)
		}
		names[l.Reason] = append(names[l.Reason], l.Name)
	}
	var text strings.Builder
	for _, reason := range reasons {
		list := names[reason]
		if more := len(list) - mostNames; more > 0 {
			list = append(list[:mostNames], fmt.Sprintf("and %d more", more))
		}
		fmt.Fprintf(&text, "Left out (%s): %s\n", reason, strings.Join(list, ", "))
	}
	return text.String()
}
