package studio

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/content"
)

// Main runs the forge's command line over the jobs, and exits if it fails.
func Main(jobs []Job) {
	if Command(jobs).Execute() != nil {
		os.Exit(1)
	}
}

type options struct {
	dir, preview          string
	zoom                  int
	list, dryRun, compile bool
}

// Command is the forge's command line.
func Command(jobs []Job) *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:          "forge [PATTERN...]",
		Short:        "Render the game's art: every job, or those whose name contains or matches a pattern",
		SilenceUsage: true,
		RunE: func(cmd *cobra.Command, patterns []string) error {
			chosen := Select(jobs, patterns...)
			if len(chosen) == 0 {
				return fmt.Errorf("no job matches %q; --list names them", patterns)
			}
			return o.run(cmd, chosen)
		},
	}
	cmd.Flags().StringVarP(&o.dir, "out", "o", "game/content/data/art", "the art folder, which must exist")
	cmd.Flags().StringVar(&o.preview, "preview", "", "also draw the frames, enlarged, in this PNG file")
	cmd.Flags().IntVar(&o.zoom, "zoom", 3, "how much the preview is enlarged, from 1 to 16")
	cmd.Flags().BoolVar(&o.list, "list", false, "name the jobs instead of running them")
	cmd.Flags().BoolVarP(&o.dryRun, "dry-run", "n", false, "write no sheets")
	cmd.Flags().BoolVar(&o.compile, "compile", false, "run no job, and only compile the sheets as they are")
	return cmd
}

func (o options) run(cmd *cobra.Command, jobs []Job) error {
	if o.list {
		for _, job := range jobs {
			fmt.Fprintln(cmd.OutOrStdout(), job.Name)
		}
		return nil
	}
	if o.compile {
		return compile(o.dir)
	}
	if o.zoom < 1 || o.zoom > 16 {
		return fmt.Errorf("--zoom %d is not from 1 to 16", o.zoom)
	}
	if _, err := os.Stat(o.dir); err != nil && !o.dryRun {
		return fmt.Errorf("run from the repository's root, or name the art folder with --out: %w", err)
	}
	previews, failures := make([][]*image.NRGBA, len(jobs)), make([]error, len(jobs))
	var progress sync.Mutex
	done := 0
	Parallel(len(jobs), func(i int) {
		for _, output := range jobs[i].Outputs() {
			if !o.dryRun {
				failures[i] = errors.Join(failures[i], output.Write(o.dir))
			}
			if o.preview != "" {
				previews[i] = append(previews[i], output.previews()...)
			}
		}
		progress.Lock()
		defer progress.Unlock()
		done++
		fmt.Fprintf(cmd.ErrOrStderr(), "%d/%d %s\n", done, len(jobs), jobs[i].Name)
	})
	if _, err := os.Stat(compiledPath(o.dir)); err == nil && !o.dryRun { // only the built-in folder has one
		failures = append(failures, compile(o.dir))
	}
	if o.preview != "" {
		failures = append(failures, WritePreview(o.preview, o.zoom, slices.Concat(previews...)...))
	}
	return errors.Join(failures...)
}

// compiledPath returns where the game's build expects the sheets of an art folder, compiled.
func compiledPath(dir string) string { return filepath.Join(dir, "..", "..", "art.bin") }

func compile(dir string) error {
	compiled, err := content.CompileArt(os.DirFS(filepath.Join(dir, "..")))
	if err != nil {
		return err
	}
	return os.WriteFile(compiledPath(dir), compiled, 0o644)
}
