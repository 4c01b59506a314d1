package check

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/vram"
)

// shownStatics is how many of a level's most used statics its row names.
const shownStatics = 3

// Report is what a check found. Its JSON keys are stable.
type Report struct {
	Summary  string             `json:"summary,omitzero"` // blank if there are problems
	Problems []scenario.Problem `json:"problems"`
	Warnings []scenario.Problem `json:"warnings,omitempty"` // of a folder
	Plans    []LevelPlan        `json:"plans"`
}

// LevelPlan is how one level's art fits in VRAM, in one view.
type LevelPlan struct {
	Level string `json:"level"`
	View  string `json:"view"`
	render.Plan
}

// FileReport makes a report of what [File] returned.
func FileReport(summary string, err error) *Report {
	return &Report{Summary: summary, Problems: append([]scenario.Problem{}, scenario.Problems(err)...), Plans: []LevelPlan{}}
}

// Err counts the problems of the folder dir, if it has any, and with list goes on to give each on a line.
func (r *Report) Err(dir string, list bool) error {
	if len(r.Problems) == 0 {
		return nil
	}
	lines := []error{fmt.Errorf("%s has %d problems", dir, len(r.Problems))}
	if len(r.Problems) == 1 {
		lines[0] = fmt.Errorf("%s has 1 problem", dir)
	}
	for _, p := range r.Problems {
		if list {
			lines = append(lines, InFolder(dir, p))
		}
	}
	return errors.Join(lines...)
}

// InFolder gives a problem of the folder dir a path that an editor can follow.
func InFolder(dir string, p scenario.Problem) scenario.Problem {
	if p.File != "" {
		p.File = filepath.Join(dir, p.File)
	}
	return p
}

// PlanTables gives the VRAM plans as text: a row for each level and view and, if asked, one for each static.
func (r *Report) PlanTables(everyStatic bool) string {
	if len(r.Plans) == 0 {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\nVRAM plan for %v. Sizes are KiB resident, of KiB in all.\n", r.Plans[0].Budget)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\tview\tmap buffer\tground\tstatics\tvariants\tstatics resident\tmost used")
	for _, p := range r.Plans {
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
	for _, p := range r.Plans {
		if everyStatic {
			listStatics(table, p)
		}
	}
	_ = table.Flush() // a Builder takes everything
	return text.String()
}

func listStatics(table io.Writer, p LevelPlan) {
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
