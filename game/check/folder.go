// Package check finds what is wrong with a content folder or with one file, and plans
// a folder's VRAM. It is what sapper check does. Start at [Folder] or [File].
package check

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/icon"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Folder checks a content folder, and loads each level's scenes into renderer to plan their
// VRAM. What is wrong with the folder is in the report: the error is for too small a budget.
func Folder(fsys fs.FS, renderer *render.Cached) (*Report, error) {
	r := &Report{Plans: []LevelPlan{}}
	var overBudget error
	warnings := watch(fsys)
	opener := content.Opener()
	opener.KeyNames = keyNames()
	found := opener.Examine(warnings.folder, func(level string, in view.Projection, s *scene.Scene) {
		if err := renderer.Load(s); err != nil {
			overBudget = err
		} else {
			r.Plans = append(r.Plans, LevelPlan{level, in.String(), renderer.Plan()})
		}
	})
	sc := found.Draft
	if sc != nil {
		_, badIcon := icon.Read(warnings.folder)
		_, err := hud.ReadSkin(sc.FS)
		for _, p := range sc.Views {
			err = errors.Join(err, worldview.CheckSpells(sc.FS, sc.Content.Defs, p))
		}
		for _, p := range scenario.Problems(errors.Join(err, badIcon)) {
			if !slices.ContainsFunc(found.Problems, func(told scenario.Problem) bool { return strings.Contains(p.Error(), told.Error()) }) {
				found.Problems = append(found.Problems, p)
			}
		}
	}
	r.Warnings = warnings.find(found)
	if r.Problems = append([]scenario.Problem{}, found.Problems...); len(r.Problems) > 0 {
		return r, overBudget
	}
	defs := sc.Content.Defs
	r.Summary = fmt.Sprintf("%s is sound: levels %d, objects %d, species %d, people %d, schedules %d; digest %s",
		sc.Title, len(defs.Maps), len(defs.Objects), len(defs.Species), len(defs.People), len(sc.Content.Timetables), sc.Digest)
	if len(r.Plans) == 0 {
		r.Summary += ". It has no art, so it can be simulated but not played"
	}
	return r, overBudget
}

// keyNames lists what hints, messages, scenes and the help replace, if it is in braces.
func keyNames() (names []string) {
	for c := range settings.Controls {
		names = append(names, c.String())
	}
	return slices.Concat(names, []string{"menu"}, ui.ButtonNames())
}
