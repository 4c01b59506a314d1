package hud

import (
	"errors"
	"image"
	"io/fs"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/prompt"
)

const shapesSheet = "art/ui/windows/windows"

// shapes is the art of the scripts' windows that are open, by name. Nil stands for art that cannot be had.
type shapes map[string]*image.NRGBA

// shape returns the art of a name, or nil for a plain frame. Its Rect is from the window's corner.
func (h *HUD) shape(name string) *image.NRGBA {
	if _, read := h.shapes[name]; !read && name != "" {
		art, err := readShape(h.Art, name)
		if !errors.Is(err, fs.ErrNotExist) {
			h.report(err)
		}
		if h.shapes == nil {
			h.shapes = shapes{}
		}
		h.shapes[name] = art
	}
	return h.shapes[name]
}

func readShape(fsys fs.FS, name string) (*image.NRGBA, error) {
	sheet, err := asset.OpenCompiled(fsys, shapesSheet)
	if err != nil || sheet.Clip(name) == nil {
		return nil, err
	}
	art := sheet.Clip(name).Image(0)
	if art != nil {
		art.Rect = art.Rect.Sub(image.Pt(min(art.Rect.Min.X, 0), min(art.Rect.Min.Y, 0))) // an anchor inside it is no corner
	}
	return art, nil
}

// keepFor lets go of the art that none of some windows has.
func (s shapes) keepFor(windows []prompt.Window) {
	maps.DeleteFunc(s, func(name string, art *image.NRGBA) bool {
		return art != nil && !slices.ContainsFunc(windows, func(w prompt.Window) bool { return w.Art == name })
	})
}
