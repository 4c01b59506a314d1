package asset

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"testing/fstest"
)

func TestFramesAreToldFromOnePicture(t *testing.T) {
	// figures draws an oval in each cell, a little different from the one before.
	figures := func(columns, rows, side int, ground color.NRGBA) *image.NRGBA {
		img := image.NewNRGBA(image.Rect(0, 0, columns*side, rows*side))
		for y := range rows * side {
			for x := range columns * side {
				img.SetNRGBA(x, y, ground)
				if dx, dy := x%side-side/2+x/side%2, y%side-side/2; 8*dx*dx+4*dy*dy < side*side {
					img.SetNRGBA(x, y, color.NRGBA{200, 0, 0, 255})
				}
			}
		}
		return img
	}
	blank, green := color.NRGBA{}, color.NRGBA{0, 255, 0, 255}
	for name, c := range map[string]struct {
		picture image.Image
		frames  bool
	}{
		"a grid":            {figures(3, 4, 16, blank), true},
		"a grid on a green": {figures(12, 8, 24, green), true},
		"a row":             {figures(5, 1, 32, blank), true},
		"a column":          {figures(1, 4, 16, blank), true},
		"a giant":           {figures(1, 1, 96, blank), false},
		"a pair of eyes":    {figures(2, 1, 24, blank), false},
		"a slab":            {figures(1, 1, 192, blank).SubImage(image.Rect(48, 10, 144, 130)), false},
		"nothing":           {image.NewNRGBA(image.Rect(0, 0, 48, 48)), false},
	} {
		var file bytes.Buffer
		if err := png.Encode(&file, c.picture); err != nil {
			t.Fatal(err)
		}
		if warning := WarnUncut(fstest.MapFS{"art/ann.png": {Data: file.Bytes()}}, "art/top/ann"); (warning != nil) != c.frames {
			t.Errorf("%s gave %v", name, warning)
		}
	}
}
