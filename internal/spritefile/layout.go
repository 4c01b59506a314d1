package spritefile

import (
	"io/fs"
	"path/filepath"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// OpenGrid cuts a PNG into cells.
func OpenGrid(file string, cells *asset.Cells) (*contactsheet.Sheet, error) {
	return openLayout(file, cells.Layout)
}

// CheckSize refuses a sheet that is too large to show whole, by what its files state. Cells is
// nil unless the file is for OpenGrid. Any other fault is left to be found when it is opened.
func CheckSize(file string, cells *asset.Cells) error {
	fsys, err := scenario.Confine(filepath.Dir(file))
	if err != nil {
		return nil
	}
	var layout *asset.Layout
	switch name := filepath.Base(file); {
	case cells != nil:
		layout, _ = cells.Layout(fsys, name)
	case importer.HasExtension(file, ".toml"):
		layout, _ = asset.ReadLayout(fsys, name)
	case importer.HasExtension(file, ".json"):
		if export, err := asset.ReadAseprite(fsys, name); err == nil {
			layout, _ = export.Layout(false)
		}
	}
	if layout == nil {
		return nil
	}
	return contactsheet.CheckLayout(layout)
}

// openLayout decodes nothing unless the sheet's layout is sound.
func openLayout(file string, read func(fsys fs.FS, name string) (*asset.Layout, error)) (*contactsheet.Sheet, error) {
	if err := checkRegular(file); err != nil {
		return nil, err
	}
	dir, name := filepath.Dir(file), filepath.Base(file)
	fsys, err := scenario.Confine(dir)
	if err != nil {
		return nil, err
	}
	layout, err := read(fsys, name)
	if err != nil {
		return nil, inFolder(dir, err)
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
	if err == nil {
		sheet.Warnings = layout.Warnings
	}
	return sheet, err
}

// openAseprite shows each step of a clip once, with its duration.
func openAseprite(file string) (*contactsheet.Sheet, error) {
	var export *asset.Aseprite
	sheet, err := openLayout(file, func(fsys fs.FS, name string) (layout *asset.Layout, err error) {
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
