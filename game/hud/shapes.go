package hud

import (
	"errors"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
)

const shapesSheet = "art/ui/windows/windows"

// shapes is the art of scripts' windows, read when one first needs it.
type shapes struct {
	read  bool
	sheet *asset.Sheet // nil if there is none
}

// shape returns the art of a name, or nil for a plain frame. Its Rect is from the window's corner.
func (h *HUD) shape(name string) *image.NRGBA {
	if name != "" && !h.shapes.read {
		sheet, err := asset.ReadSheet(h.Art, shapesSheet)
		if h.shapes = (shapes{true, sheet}); !errors.Is(err, fs.ErrNotExist) {
			h.report(err)
		}
	}
	if name == "" || h.shapes.sheet == nil {
		return nil
	}
	clip := h.shapes.sheet.Clip(name)
	if clip == nil || clip.Frames[0].Image == nil {
		return nil
	}
	art := *clip.Frames[0].Image
	art.Rect = art.Rect.Sub(image.Pt(min(art.Rect.Min.X, 0), min(art.Rect.Min.Y, 0))) // an anchor inside it is no corner
	return &art
}
