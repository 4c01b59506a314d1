package spritefile

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// openLayout decodes nothing unless the sheet's layout is sound.
func (opt Options) openLayout(file string, read func(fsys fs.FS, name string) (*asset.Layout, error)) (*contactsheet.Sheet, error) {
	dir, name := filepath.Dir(file), filepath.Base(file)
	fsys, err := scenario.Confine(dir)
	if err != nil {
		return nil, err
	}
	layout, err := read(fsys, name)
	if err != nil {
		return nil, inFolder(dir, err)
	}
	if err := contactsheet.CheckLayout(layout); err != nil && opt.Whole {
		return nil, fmt.Errorf("%s: %w; --frame draws one cell", file, err)
	}
	sheet, err := load(name, layout)
	return sheet, inFolder(dir, err)
}

func load(title string, layout *asset.Layout) (*contactsheet.Sheet, error) {
	loaded, err := layout.Load()
	if err != nil {
		return nil, err
	}
	sheet, err := contactsheet.OfSheet(title, loaded)
	if err != nil {
		return nil, err
	}
	if sheet.Warnings = layout.Warnings; layout.ScreenDirections {
		sheet.HeadByScreen()
	}
	return sheet, nil
}

// openAseprite shows each step of a clip once, with its duration.
func (opt Options) openAseprite(file string) (*contactsheet.Sheet, error) {
	var export *asset.Aseprite
	sheet, err := opt.openLayout(file, func(fsys fs.FS, name string) (layout *asset.Layout, err error) {
		if export, err = asset.ReadAseprite(fsys, name); err != nil {
			return nil, err
		}
		return export.Layout(false)
	})
	for i := 0; err == nil && i < len(sheet.Clips); i++ {
		sheet.Clips[i].Steps = export.Clips[i].Millis()
	}
	return sheet, err
}
