package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/vram"
)

// shownStatics is how many of a level's are listed without --statics.
const shownStatics = 3

// folderFlags are those of check that are for a content folder.
type folderFlags struct {
	vram            vram.Size
	size            screenSize
	statics, asJSON bool
}

func (f *folderFlags) register(cmd *cobra.Command) {
	f.size = screenSize(defaultScreen)
	flags := cmd.Flags()
	flags.Var(&f.vram, "vram", "VRAM budget to plan for (default 4MiB at 800x600, and more for a larger size)")
	flags.Var(&f.size, "size", "screen size to plan for")
	flags.BoolVar(&f.statics, "statics", false, "list every static in each level's VRAM plan")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
}

type checkReport struct {
	Summary  string             `json:"summary,omitzero"` // blank if there are problems
	Problems []scenario.Problem `json:"problems"`
	Warnings []scenario.Problem `json:"warnings,omitempty"` // of a folder
	Plans    []levelPlan        `json:"plans"`
}

type levelPlan struct {
	Level string `json:"level"`
	View  string `json:"view"`
	render.Plan
}

func (f *folderFlags) check(dir string, stdout, stderr io.Writer) error {
	r, err := f.inspect(dir)
	if err != nil {
		return err
	}
	for _, p := range r.Warnings {
		if !f.asJSON {
			printWarnings(stderr, []string{within(dir, p).Error()})
		}
	}
	switch {
	case f.asJSON:
		err = printJSON(stdout, r)
	case len(r.Problems) == 0:
		_, err = fmt.Fprintf(stdout, "%s: %s\n%s", dir, r.Summary, planTables(r.Plans, f.statics))
	}
	if len(r.Problems) == 0 {
		return err
	}
	lines := []error{fmt.Errorf("%s has %d problems", dir, len(r.Problems))}
	if len(r.Problems) == 1 {
		lines[0] = fmt.Errorf("%s has 1 problem", dir)
	}
	for _, p := range r.Problems {
		if !f.asJSON {
			lines = append(lines, within(dir, p))
		}
	}
	return errors.Join(append(lines, err)...)
}

// within gives a problem a path that an editor can follow.
func within(dir string, p scenario.Problem) scenario.Problem {
	if p.File != "" {
		p.File = filepath.Join(dir, p.File)
	}
	return p
}

func (f *folderFlags) inspect(dir string) (*checkReport, error) {
	renderer, err := render.NewCached(render.Options{Viewport: ui.PlayArea(image.Point(f.size)).Size(), VRAM: f.vram})
	if err != nil {
		return nil, usagef("--vram: %w", err)
	}
	fsys, err := scenario.Confine(dir)
	if err != nil {
		return nil, err
	}
	r := &checkReport{Plans: []levelPlan{}}
	var unplanned error
	sc, problems, warnings := content.Opener().Review(fsys, func(level string, in view.Projection, s *scene.Scene) {
		if err := renderer.Load(s); err != nil {
			unplanned = usagef("--vram: %w", err)
		} else {
			r.Plans = append(r.Plans, levelPlan{level, in.String(), renderer.Plan()})
		}
	})
	if r.Warnings = warnings; sc != nil && len(problems) == 0 {
		_, err := hud.ReadSkin(sc.FS)
		problems = scenario.Problems(errors.Join(err, worldview.CheckSpells(sc.FS, view.Iso), worldview.CheckSpells(sc.FS, view.Top)))
	}
	if r.Problems = append([]scenario.Problem{}, problems...); len(problems) > 0 {
		return r, unplanned
	}
	defs := sc.Content.Defs
	r.Summary = fmt.Sprintf("%s is sound: levels %d, objects %d, species %d, people %d, schedules %d; digest %s",
		sc.Title, len(defs.Maps), len(defs.Objects), len(defs.Species), len(defs.People), len(sc.Content.Timetables), sc.Digest)
	if len(r.Plans) == 0 {
		r.Summary += ". It has no art, so it can be simulated but not played"
	}
	return r, unplanned
}

func planTables(plans []levelPlan, everyStatic bool) string {
	if len(plans) == 0 {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\nVRAM plan for %v. Sizes are KiB resident, of KiB in all.\n", plans[0].Budget)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\tview\tmap buffer\tground\tstatics\tvariants\tstatics resident\tmost used")
	for _, p := range plans {
		var all render.Residency
		var first []string
		for _, s := range p.Statics {
			all.Bytes, all.ResidentBytes = all.Bytes+s.Bytes, all.ResidentBytes+s.ResidentBytes
			if len(first) < shownStatics && s.Name != "" {
				first = append(first, fmt.Sprintf("%s x%d", s.Name, s.Uses))
			}
		}
		whole := slices.DeleteFunc(slices.Clone(p.Statics), func(s render.Residency) bool { return s.ResidentPictures < s.Pictures })
		fmt.Fprintf(table, "%s\t%s\t%d\t%d of %d\t%d of %d\t%d\t%d of %d\t%s\n", p.Level, p.View, kib(p.MapBuffer),
			kib(p.Tiles.ResidentBytes+p.Quadrants.ResidentBytes), kib(p.Tiles.Bytes+p.Quadrants.Bytes),
			kib(all.ResidentBytes), kib(all.Bytes), kib(p.VariantRoom), len(whole), len(p.Statics), strings.Join(first, ", "))
	}
	for _, p := range plans {
		if everyStatic {
			listStatics(table, p)
		}
	}
	_ = table.Flush() // a Builder takes everything
	return text.String()
}

func listStatics(table io.Writer, p levelPlan) {
	fmt.Fprintf(table, "\n%s, %s\nuses\tbytes\tresident\tstatic\n", p.Level, p.View)
	for _, s := range p.Statics {
		resident := "partly"
		switch s.ResidentPictures {
		case s.Pictures:
			resident = "yes"
		case 0:
			resident = "no"
		}
		if s.Name == "" {
			s.Name = "(ground outside the blocks)"
		}
		fmt.Fprintf(table, "%d\t%d\t%s\t%s\n", s.Uses, int64(s.Bytes), resident, s.Name)
	}
}

func kib(size vram.Size) int64 { return int64((size + vram.KiB - 1) / vram.KiB) }
