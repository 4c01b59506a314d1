// Package figure models people: their bodies, what they wear and hold, how they
// move, and their portraits. Each part is rendered alone, for the game to layer.
//
// To add something to wear or hold, write its model as those in clothes.go are, and list it in parts.go.
package figure

import (
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// colors is the size of a part's palette. A dozen shades are enough for one
// material, and the parts are most of the game's size on disk.
func (p part) colors() int {
	switch {
	case slices.Contains(manyColoured, p.name):
		return 24
	case p.thin || p.base || strings.HasPrefix(p.name, "head"):
		return 16
	default:
		return 11
	}
}

// The sizes of the palettes for trim. With a part's own colours, its pixels still fit in four bits.
const partTrimColors, iconTrimColors = 6, 56

var manyColoured = []string{"plate", "tabard", "great_helm", "nasal_helm", "kite_shield", "basket", "pack", "circlet"}

// Jobs lists a job for the parts of each template in each view, the icons and the portraits.
func Jobs() (jobs []pipeline.Job) {
	for _, b := range bodyTypes {
		for _, view := range render3d.Views {
			jobs = append(jobs, partsJob(b, view))
		}
	}
	return append(jobs, pipeline.Job{Name: "icons/items", Run: iconSheet}, pipeline.UI("portraits/people", -1, portraits))
}

func iconSheet() []pipeline.Output {
	return []pipeline.Output{{Path: "ui/icons/items", Sheet: asset.Sheet{Clips: icons()}, Colors: 256 - iconTrimColors, TrimColors: iconTrimColors}}
}

func partsJob(b *bodyType, view render3d.Camera) pipeline.Job {
	return pipeline.Job{Name: path.Join("parts", b.name, view.Name), Run: func() (outputs []pipeline.Output) {
		parts := b.wornParts()
		for i, sheet := range newPartRenderer(b, view).sheets(parts, actions) {
			outputs = append(outputs, pipeline.Output{Path: b.sheetPath(view, parts[i]), Sheet: sheet, Colors: parts[i].colors(), TrimColors: partTrimColors})
		}
		return outputs
	}}
}

func (b *bodyType) sheetPath(view render3d.Camera, p part) string {
	return path.Join(view.Name, "parts", b.name, p.name)
}
