// Package figure models people: their bodies, what they wear and hold, how they
// move, and their portraits. Each part is rendered alone, for the game to layer.
package figure

import (
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// colors is the size of a part's palette. A dozen shades are enough for one
// stuff, and the parts are most of the game's size on disk.
func (p part) colors() int {
	switch {
	case slices.Contains(manyColoured, p.name):
		return 24
	case p.thin || p.inborn || strings.HasPrefix(p.name, "head"):
		return 16
	default:
		return 11
	}
}

var manyColoured = []string{"plate", "tabard", "great_helm", "nasal_helm", "kite_shield", "basket", "pack", "circlet"}

// Jobs lists a job for the parts of each template in each view, the icons and the portraits.
func Jobs() (jobs []studio.Job) {
	for _, b := range builds {
		for _, view := range studio.Views {
			jobs = append(jobs, partsJob(b, view))
		}
	}
	return append(jobs, studio.Job{Name: "icons/items", Run: icons}, studio.Job{Name: "portraits/people", Run: portraits})
}

func partsJob(b *build, view studio.Camera) studio.Job {
	return studio.Job{Name: path.Join("parts", b.name, view.Name), Run: func() (outputs []studio.Output) {
		parts := b.wardrobe()
		for i, sheet := range newFitting(b, view).sheets(parts, actions) {
			outputs = append(outputs, studio.Output{Path: b.sheetPath(view, parts[i]), Sheet: sheet, Colors: parts[i].colors()})
		}
		return outputs
	}}
}

func (b *build) sheetPath(view studio.Camera, p part) string {
	return path.Join(view.Name, "parts", b.name, p.name)
}
