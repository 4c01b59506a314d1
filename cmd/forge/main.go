// Forge pre-renders the game's art from 3D models. See docs/forge.md.
//
// Under internal, package render3d models and renders, and package pipeline turns its
// pictures into sheets. The art itself is in figure, beast, land, town and frames, each of which lists its Jobs.
package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/cmd/forge/internal/beast"
	"github.com/sapper-engine/sapper/cmd/forge/internal/figure"
	"github.com/sapper-engine/sapper/cmd/forge/internal/frames"
	"github.com/sapper-engine/sapper/cmd/forge/internal/land"
	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/town"
	"github.com/sapper-engine/sapper/game/content"
)

func main() {
	if command(slices.Concat(figure.Jobs(), land.Jobs(), town.Jobs(), frames.Jobs(), beast.Jobs())).Execute() != nil {
		os.Exit(1)
	}
}

type options struct {
	dir, preview          string
	zoom                  int
	list, dryRun, compile bool
}

// command is the forge's command line.
func command(jobs []pipeline.Job) *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:          "forge [PATTERN...]",
		Short:        "Render the game's art: every job, or those whose name contains or matches a pattern",
		SilenceUsage: true,
		RunE: func(cmd *cobra.Command, patterns []string) error {
			chosen := matching(jobs, patterns)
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

// matching returns the jobs whose name contains a pattern or matches it as a
// glob. With no patterns it returns them all.
func matching(jobs []pipeline.Job, patterns []string) []pipeline.Job {
	return slices.DeleteFunc(slices.Clone(jobs), func(j pipeline.Job) bool {
		return len(patterns) > 0 && !slices.ContainsFunc(patterns, func(pattern string) bool {
			matched, _ := path.Match(pattern, j.Name) // a malformed glob matches nothing
			return matched || strings.Contains(j.Name, pattern)
		})
	})
}

func (o options) run(cmd *cobra.Command, jobs []pipeline.Job) error {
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
	pipeline.Parallel(len(jobs), func(i int) {
		for _, output := range jobs[i].Outputs() {
			if !o.dryRun {
				failures[i] = errors.Join(failures[i], output.Write(o.dir))
			}
			if o.preview != "" {
				previews[i] = append(previews[i], output.Previews()...)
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
		failures = append(failures, pipeline.WritePreview(o.preview, o.zoom, slices.Concat(previews...)...))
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
