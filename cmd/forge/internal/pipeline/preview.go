package pipeline

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"strings"

	xdraw "golang.org/x/image/draw"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// WritePreview saves the pictures side by side over mid-tone ground, enlarged
// zoom times. It stops when the page is full.
func WritePreview(file string, zoom int, pictures ...*image.NRGBA) error {
	const pageWidth, pageHeight, gap = 1800, 2000, 2
	width := pageWidth / zoom
	for _, p := range pictures {
		width = max(width, p.Rect.Dx())
	}
	var places []image.Rectangle
	var used image.Rectangle
	var at image.Point
	for _, p := range pictures {
		if at.X+p.Rect.Dx() > width {
			at = image.Pt(0, used.Max.Y+gap)
		}
		if at.Y*zoom > pageHeight {
			break
		}
		place := image.Rectangle{at, at.Add(p.Rect.Size())}
		places, used, at.X = append(places, place), used.Union(place), place.Max.X+gap
	}
	page := image.NewRGBA(used)
	draw.Draw(page, used, image.NewUniform(color.RGBA{104, 106, 76, 255}), image.Point{}, draw.Src)
	for i, place := range places {
		draw.Draw(page, place, pictures[i], pictures[i].Rect.Min, draw.Over)
	}
	large := image.NewRGBA(image.Rectangle{Max: used.Size().Mul(zoom)})
	xdraw.NearestNeighbor.Scale(large, large.Rect, page, used, xdraw.Src, nil)
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(f, large), f.Close())
}

// Previews returns a sheet's frames, with each still over its shadow.
func (o Output) Previews() (pictures []*image.NRGBA) {
	for _, clip := range o.Sheet.Clips {
		if strings.HasSuffix(clip.Name, ".shadow") {
			continue
		}
		shadow := new(image.NRGBA)
		if c := o.Sheet.Clip(clip.Name + ".shadow"); c != nil {
			shadow = c.Frames[0].Image
		}
		for _, frame := range clip.Frames {
			pictures = append(pictures, render3d.Over(shadow, frame.Image))
		}
	}
	return pictures
}
