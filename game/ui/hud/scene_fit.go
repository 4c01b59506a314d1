package hud

import (
	"image"

	"golang.org/x/image/draw"
)

// fitted scales a picture to fit a size. A small one grows by a whole number, which keeps pixel art sharp.
func fitted(img *image.NRGBA, room image.Point) *image.NRGBA {
	from := img.Rect.Size()
	size, scaler := from.Mul(min(room.X/from.X, room.Y/from.Y)), draw.NearestNeighbor
	if size.X <= from.X {
		size, scaler = image.Pt(min(room.X, from.X*room.Y/from.Y), min(room.Y, from.Y*room.X/from.X)), draw.BiLinear
	}
	out := image.NewNRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	scaler.Scale(out, out.Rect, img, img.Rect, draw.Src, nil)
	return out
}
