package hud

import (
	"errors"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
)

const shapesSheet = "art/ui/windows/windows"

// shape returns a new picture of the art of a name, or nil for a plain frame. Its Rect is from the window's corner.
func (h *HUD) shape(name string) *image.NRGBA {
	if name != "" && h.shapes == nil {
		var err error
		if h.shapes, err = asset.OpenCompiled(h.Art, shapesSheet); err != nil {
			h.shapes = new(asset.Compiled)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			h.report(err)
		}
	}
	if name == "" || h.shapes.Clip(name) == nil {
		return nil
	}
	art := h.shapes.Clip(name).Image(0)
	if art != nil {
		art.Rect = art.Rect.Sub(image.Pt(min(art.Rect.Min.X, 0), min(art.Rect.Min.Y, 0))) // an anchor inside it is no corner
	}
	return art
}
