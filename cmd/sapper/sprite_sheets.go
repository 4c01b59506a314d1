package main

import (
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// cellFlags cut a PNG into a grid.
type cellFlags struct {
	cell, anchor    string
	facings, millis int
}

func (f *cellFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.cell, "cell", "", "cut a PNG into a grid of cells of `WxH` pixels")
	flags.StringVar(&f.anchor, "anchor", "", "the anchor's `X,Y` within a cell (default the middle of its bottom edge)")
	flags.IntVar(&f.facings, "facings", 1, "how many cells in turn show one frame: 1 or 8")
	flags.IntVar(&f.millis, "millis", 0, "how long one pass through the cells takes")
}

func parsePair(text, separator string) (image.Point, bool) {
	first, second, _ := strings.Cut(strings.ToLower(text), separator)
	x, badX := strconv.Atoi(strings.TrimSpace(first))
	y, badY := strconv.Atoi(strings.TrimSpace(second))
	return image.Pt(x, y), badX == nil && badY == nil
}

// cells returns nil if no flag asks for a grid.
func (f *cellFlags) cells(file string) (*asset.Cells, error) {
	if *f == (cellFlags{facings: 1}) {
		return nil, nil
	}
	size, sized := parsePair(f.cell, "x")
	anchor, anchored := parsePair(f.anchor, ",")
	cells := &asset.Cells{Size: size, Facings: f.facings, Millis: f.millis}
	switch {
	case !sized || min(size.X, size.Y) < 1:
		return nil, usagef("a grid needs the size of its cells, such as --cell 32x48")
	case !importer.HasExtension(file, ".png"):
		return nil, usagef("--cell is for a PNG")
	case f.facings != 1 && f.facings != 8:
		return nil, usagef("--facings must be 1 or 8")
	case f.millis < 0 || f.millis > asset.MaxMillis:
		return nil, usagef("--millis must be from 0 to %d", asset.MaxMillis)
	case anchored:
		cells.Anchor = &anchor
	case f.anchor != "":
		return nil, usagef("--anchor %q: want X,Y, such as 16,44", f.anchor)
	}
	return cells, nil
}

// layoutContact decodes nothing unless the sheet's layout is sound.
func layoutContact(file string, read func(fsys fs.FS, name string) (*asset.Layout, error)) (*contactsheet.Sheet, error) {
	if info, err := os.Stat(file); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", file)
	}
	dir, name := filepath.Dir(file), filepath.Base(file)
	return confined(dir, func(fsys fs.FS) (*contactsheet.Sheet, error) {
		layout, err := read(fsys, name)
		if err != nil {
			return nil, inFolder(dir, err)
		}
		sheet, err := loadContact(name, layout)
		return sheet, inFolder(dir, err)
	})
}

// checkPage refuses a sheet that is too large to show whole, by what its files state. Any other fault is left to open.
func (f *spriteFlags) checkPage(file string) error {
	fsys, err := scenario.Confine(filepath.Dir(file))
	if err != nil {
		return nil
	}
	var layout *asset.Layout
	name := filepath.Base(file)
	if cells, _ := f.grid.cells(file); cells != nil {
		layout, _ = cells.Layout(fsys, name)
	} else if importer.HasExtension(file, ".toml") {
		layout, _ = asset.ReadLayout(fsys, name)
	} else if !importer.HasExtension(file, ".json") {
		return nil
	} else if export, err := asset.ReadAseprite(fsys, name); err == nil {
		layout, _ = export.Layout(false)
	}
	if layout == nil {
		return nil
	}
	return contactsheet.CheckLayout(layout)
}

func loadContact(title string, layout *asset.Layout) (*contactsheet.Sheet, error) {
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

// asepriteContact shows each step of a clip once, with its duration.
func asepriteContact(file string) (*contactsheet.Sheet, error) {
	var export *asset.Aseprite
	sheet, err := layoutContact(file, func(fsys fs.FS, name string) (layout *asset.Layout, err error) {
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

func printWarnings(w io.Writer, warnings []string) {
	for _, warning := range warnings {
		_, _ = fmt.Fprintln(w, "sapper: warning:", warning) // there is nowhere else to say it
	}
}
