package contactsheet

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// Frame draws one cell on transparency. Its Rect is relative to the anchor, and
// the same for every cell of a clip.
func (s *Sheet) Frame(blit *blitter.Blitter, n int) (*image.NRGBA, error) {
	rest := n
	for i := range s.Clips {
		clip := &s.Clips[i]
		if rest >= 0 && rest < len(clip.Cells) {
			bounds := clip.bounds()
			if err := checkSize(bounds.Size()); err != nil {
				return nil, err
			}
			return cutOut(blit, clip.Cells[rest], bounds), nil
		}
		rest -= len(clip.Cells)
	}
	return nil, fmt.Errorf("there is no frame %d: the frames are 0 to %d", n, s.Len()-1)
}

// cutOut takes a cell's colours from the engine's own painter, working over
// black, and its alpha from the layers.
func cutOut(blit *blitter.Blitter, cell scene.Mover, bounds image.Rectangle) *image.NRGBA {
	out := image.NewNRGBA(bounds)
	if len(cell.Layers) == 1 && cell.Fade == 0 && cell.Layers[0].Style == (blitter.Style{}) {
		// Faint pixels keep their exact colour this way.
		layer, art := cell.Layers[0], cell.Layers[0].Sprite.Image()
		for y := range art.Rect.Dy() {
			copy(out.Pix[out.PixOffset(layer.Offset.X, layer.Offset.Y+y):], art.Pix[y*art.Stride:][:art.Stride])
		}
		return out
	}
	cover := image.NewAlpha(bounds)
	for _, layer := range cell.Layers {
		art, strength := layer.Sprite.Image(), uint8(255)
		if layer.Style.Mode == blitter.Alpha {
			strength = layer.Style.Alpha
		}
		draw.DrawMask(cover, art.Rect.Add(layer.Offset), art, image.Point{}, image.NewUniform(color.Alpha{strength}), image.Point{}, draw.Over)
	}
	solid := framebuf.New(bounds.Dx(), bounds.Dy()).Moved(bounds.Min)
	render.NewMoverPainter(blit).Draw(&solid, &scene.Mover{Layers: cell.Layers})
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if alpha := int(cover.AlphaAt(x, y).A); alpha > 0 {
				straight := func(c uint8) uint8 { return uint8(min(int(c)*255/alpha, 255)) }
				r, g, b := solid.Pixel(x, y).RGB()
				out.SetNRGBA(x, y, color.NRGBA{straight(r), straight(g), straight(b), uint8(alpha * (blitter.Opaque - int(cell.Fade)) / blitter.Opaque)})
			}
		}
	}
	return out
}
