package asset

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func chequers(width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, color.NRGBA{uint8((i%width + i/width) % 2 * 255), 0, 0, 255})
	}
	return img
}

func TestAnIconOfPixelArtStaysSharpAtAnySavedSize(t *testing.T) {
	want := Magnify(chequers(16, 16), 2)
	for scale := 1; scale <= 5; scale++ {
		if got := FitWhole(Magnify(chequers(16, 16), scale), image.Pt(32, 40)); !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("saved %d times enlarged, it became other pixels, in %v", scale, got.Rect)
		}
	}
}

func TestFitKeepsTheWholePictureAndItsShape(t *testing.T) {
	for size, want := range map[image.Point]image.Point{{320, 180}: {800, 450}, {1000, 2000}: {300, 600}, {4000, 1}: {800, 1}} {
		img := chequers(size.X, size.Y)
		for y := range size.Y {
			img.SetNRGBA(size.X-1, y, color.NRGBA{0, 255, 0, 255})
		}
		if got := Fit(img, image.Pt(800, 600)); got.Rect.Size() != want || got.NRGBAAt(want.X-1, 0).G == 0 {
			t.Errorf("%v became %v, with %v at its edge", size, got.Rect, got.NRGBAAt(want.X-1, 0))
		}
	}
}
