package main

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/check"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/vram"
)

type checkFlags struct {
	content               contentFlag
	vram                  vram.Size
	size                  parsed[image.Point]
	plan, statics, asJSON bool
}

func checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use: "check PATH", Short: "Validate a content folder, a map, a sprite, a save or a recording", Args: cobra.ExactArgs(1),
		Long:    "Validate a content folder, a Tiled or Flare map, a sprite, one of Siege of Avalon's files, a save or a recording.\nTo hear one of a folder's sounds, write it with: sapper sound NAME -o FILE.wav --content FOLDER",
		Example: "  sapper check mygame\n  sapper check mygame --vram 2MiB --statics\n  sapper check quick.sav --content mygame",
		RunE:    f.run,
	}
	f.content.register(cmd)
	flags := cmd.Flags()
	flags.Var(&f.vram, "vram", "VRAM budget to plan for (default 4MiB at 800x600, and more for a larger size)")
	registerSize(cmd, &f.size, "screen size to plan for")
	flags.BoolVar(&f.plan, "plan", false, "print how each level's art fits in VRAM; --vram, --size and --statics do too")
	flags.BoolVar(&f.statics, "statics", false, "list every static in each level's VRAM plan")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	switch info, err := os.Stat(args[0]); {
	case err != nil:
		return err
	case info.IsDir():
		return f.checkFolder(cmd, args[0])
	case strings.EqualFold(info.Name(), "game.toml"):
		return f.checkFolder(cmd, filepath.Dir(args[0]))
	}
	summary, err := check.File(args[0], f.content.open, warner(cmd))
	if f.asJSON {
		return errors.Join(err, printJSON(cmd, check.FileReport(summary, err)))
	} else if err != nil {
		return err
	}
	return printf(cmd, "%s: %s\n", args[0], summary)
}

func (f *checkFlags) checkFolder(cmd *cobra.Command, dir string) error {
	renderer, err := render.NewCached(render.Options{Viewport: ui.PlayArea(f.size.value).Size(), VRAM: f.vram})
	if err != nil {
		return usagef("--vram: %w", err)
	}
	fsys, err := scenario.Confine(dir)
	if err != nil {
		return err
	}
	report, err := check.Folder(fsys, renderer)
	if err != nil {
		return usagef("--vram: %w", err)
	}
	if f.asJSON {
		return errors.Join(report.Err(dir, false), printJSON(cmd, report))
	}
	for _, p := range report.Warnings {
		cmd.PrintErrln("sapper: warning:", check.InFolder(dir, p))
	}
	if err := report.Err(dir, true); err != nil {
		return err
	}
	tables := ""
	if f.plan || f.statics || cmd.Flags().Changed("vram") || cmd.Flags().Changed("size") {
		tables = report.PlanTables(f.statics)
	}
	return printf(cmd, "%s: %s\n%s", dir, report.Summary, tables)
}
