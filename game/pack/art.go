package pack

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// reachable returns those of a runtime's sheets that the game can show: what it borrows, and what the engine draws in every game.
func (g *Game) reachable(all []content.Sheet) ([]content.Sheet, error) {
	sc := g.Scenario
	withArt, drawn := watch(content.WithArt(sc.FS))
	_, err := hud.ReadSkin(withArt)
	for _, p := range sc.Views {
		err = errors.Join(err, worldview.CheckSpells(withArt, sc.Content.Defs, p))
	}
	return slices.DeleteFunc(slices.Clone(all), func(sheet content.Sheet) bool {
		return !isBuiltIn(sc.FS, sheet.Name) && (!drawn(sheet.Name+".toml") || !isBuiltIn(withArt, sheet.Name))
	}), err
}

// isBuiltIn reports whether a folder takes either file of a sheet from the built-in art.
func isBuiltIn(folder fs.FS, sheet string) bool {
	return slices.ContainsFunc([]string{".toml", ".png"}, func(extension string) bool {
		file, err := folder.Open(sheet + extension)
		if err != nil {
			return false
		}
		defer file.Close()
		_, compiled := file.(asset.CompiledFile)
		return compiled
	})
}

// dropArt leaves only the reachable sheets in a program. Zeros take the place of the
// rest, so that nothing else in the program moves, and an archive has almost nothing to store.
func (g *Game) dropArt(program []byte) error {
	art, all := content.FindArt(program)
	sheets, err := g.reachable(all)
	if err != nil || len(sheets) == len(all) {
		return err
	}
	kept, err := content.JoinArt(sheets)
	if err == nil {
		clear(art[copy(art, kept):])
	}
	return err
}
