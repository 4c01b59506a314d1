package asset

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// presets are the layouts that a sheet can ask for by name. Each stands for keys that it could have written out.
func presets() map[string]sheetFile {
	const still = "{name}_{direction}"
	threeByFour := []clipEntry{{Name: "stand", Cells: []int{1}}, {Name: "walk", Cells: []int{0, 1, 2, 1}}}
	downFirst := []string{"down", "left", "right", "up"}
	lpc := func(name string, row, column, count, millis int, playback string) clipEntry {
		return clipEntry{Name: name, Row: &row, Column: &column, Count: &count, Millis: &millis, Playback: playback}
	}
	falls := lpc("die", 20, 0, 6, 600, "once")
	falls.Rows = []string{"down"}
	return map[string]sheetFile{
		"rpgmaker":      {Grid: []int{3, 4}, Rows: downFirst, Clips: threeByFour, Characters: []int{4, 2}},
		"rpgmaker-2000": {Grid: []int{3, 4}, Rows: []string{"up", "right", "down", "left"}, Clips: threeByFour, Characters: []int{4, 2}, Transparent: cornerColour},
		"rpgmaker-xp":   {Grid: []int{4, 4}, Rows: downFirst, Clips: []clipEntry{{Name: "walk"}}},
		"tuxemon": {Clips: []clipEntry{
			{Name: "stand", Files: []string{still}}, {Name: "walk", Files: []string{still + "_walk.000", still, still + "_walk.001", still}},
		}},
		"lpc": {Cell: []int{64, 64}, Rows: []string{"up", "left", "down", "right"}, Clips: []clipEntry{
			lpc("stand", 8, 0, 1, 0, ""), lpc("walk", 8, 1, 8, 720, ""), lpc("attack", 12, 0, 6, 480, "once"),
			lpc("shoot", 16, 0, 13, 780, "once"), lpc("cast", 0, 0, 7, 630, "once"), lpc("work", 4, 0, 8, 960, ""), falls,
		}},
	}
}

// applyPreset fills in what the file leaves to its layout. The file's own clips replace those of the same name.
func (r *sheetReader) applyPreset() error {
	file := &r.file
	if file.Layout == "" {
		return nil
	}
	preset, known := presets()[Fold(file.Layout)]
	if !known {
		return r.doc.Errorf("layout", "unknown layout %q: the choices are %s", file.Layout, strings.Join(slices.Sorted(maps.Keys(presets())), ", "))
	}
	if file.Characters == nil && r.files.character >= 0 {
		file.Characters = preset.Characters
	}
	if file.Cell == nil && file.Grid == nil {
		file.Cell, file.Grid = preset.Cell, preset.Grid
	}
	if file.Rows == nil && file.Columns == nil {
		file.Rows = preset.Rows
	}
	file.Transparent = cmp.Or(file.Transparent, preset.Transparent)
	for _, clip := range preset.Clips {
		if !slices.ContainsFunc(file.Clips, func(own clipEntry) bool { return Fold(own.Name) == clip.Name }) {
			clip.origin = "layout"
			file.Clips = append(file.Clips, clip)
		}
	}
	return nil
}
