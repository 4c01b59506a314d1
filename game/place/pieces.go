package place

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/rleasm"
)

func (c piece) placed(p scene.Placement, in view.Projection) scene.Placement {
	p.Art, p.Offset, p.Layer = c.art, p.Offset.Add(c.corner), p.Layer+c.layer
	switch c.suffix {
	case ".shadow":
		p.Band, p.Footprint, p.Traits = min(p.Band-1, view.ShadowBand), scene.Footprint{}, scene.Unlit
	case ".flame":
		p.Traits = scene.Unlit
	case ".smoke":
		p.Band = max(p.Band, flying.band(in))
	default:
		if p.Band >= scene.Upright && c.corner.Y <= in.Lift(tall*world.CellSize).Y {
			p.Traits |= scene.Opens
		}
	}
	return p
}

// piece is a clip or one of its companions, ready to draw.
type piece struct {
	art    *scene.Art
	corner image.Point
	layer  int16
	suffix string
}

func pieces(sheetName string, sheet *asset.Sheet, l look) (all []piece, err error) {
	name := l.in(sheet)
	if sheet.Clip(name) == nil {
		return nil, fmt.Errorf("no clip named %q", name)
	}
	for i, suffix := range companions {
		if clip := sheet.Clip(name + suffix); clip != nil {
			p := piece{layer: int16(i), suffix: suffix}
			if l.distorted && suffix == "" {
				clip = stirred(clip)
			}
			if p.art, p.corner, err = encode(clip); err != nil {
				return nil, fmt.Errorf("clip %q: %w", clip.Name, err)
			}
			p.art.Name = sheetName + "/" + name + suffix
			all = append(all, p)
		}
	}
	return all, nil
}

// encode gives a clip's frames one corner, as scene.Art needs.
func encode(clip *asset.Clip) (art *scene.Art, corner image.Point, err error) {
	var bounds image.Rectangle
	for i := range clip.Len() {
		if img := clip.At(i, 0).Image; img != nil {
			bounds = bounds.Union(img.Rect)
		}
	}
	sprites := make([]rleasm.Sprite, clip.Len())
	for i := range sprites {
		if sprites[i], err = rleasm.Encode(padded(clip.At(i, 0).Image, bounds)); err != nil {
			return nil, corner, err
		}
	}
	if len(sprites) == 1 {
		return scene.StillArt(sprites[0]), bounds.Min, nil
	}
	each := time.Duration(clip.Millis) * time.Millisecond / time.Duration(len(sprites))
	art, err = scene.AnimatedArt(sprites, slices.Repeat([]time.Duration{each}, len(sprites)))
	return art, bounds.Min, err
}

func padded(img *image.NRGBA, bounds image.Rectangle) *image.NRGBA {
	if img != nil && img.Rect == bounds {
		return img
	}
	out := image.NewNRGBA(bounds)
	if img != nil {
		for y, r := img.Rect.Min.Y, img.Rect; y < r.Max.Y; y++ {
			copy(out.Pix[out.PixOffset(r.Min.X, y):], img.Pix[img.PixOffset(r.Min.X, y):][:4*r.Dx()])
		}
	}
	return out
}
