package render3d

import (
	"image"
	"image/color"
	"image/draw"
)

// Paint makes a picture, a pixel at a time.
func Paint(bounds image.Rectangle, pixel func(x, y int) color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			picture.SetNRGBA(x, y, pixel(x, y))
		}
	}
	return picture
}

// Over lays pictures one on another, the first at the bottom.
func Over(pictures ...*image.NRGBA) *image.NRGBA {
	var rect image.Rectangle
	for _, p := range pictures {
		rect = rect.Union(p.Rect)
	}
	out := image.NewNRGBA(rect)
	for _, p := range pictures {
		draw.Draw(out, p.Rect, p, p.Rect.Min, draw.Over)
	}
	return out
}

// Crop cuts or pads a picture to a size about its origin, and anchors it at the top left corner.
func Crop(picture *image.NRGBA, width, height int) *image.NRGBA {
	out := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(out, out.Rect, picture, image.Pt(-width/2, -height/2), draw.Src)
	return out
}
