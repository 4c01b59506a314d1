package framebuf

import (
	"image"
	"image/color"
	"testing"
)

func TestTargetsShareTheirPixelsInEveryFormat(t *testing.T) {
	orange, r := color.RGBA{255, 130, 0, 255}, image.Rect(-1, 5, 3, 8)
	surface, img, window := New(4, 3).Moved(r.Min), image.NewRGBA(r), NewTarget(XRGB8888, 4, 3)
	window.Rect = r
	targets := map[string]Target{"rgb565": surface.Target(), "rgba8888": RGBATarget(img), "xrgb8888": window}
	surface.Set(2, 7, orange)
	img.Set(2, 7, orange)
	copy(window.Pix[len(window.Pix)-4:], []byte{0, 130, 255, 0})
	for name, whole := range targets {
		corner := whole.Sub(image.Rect(1, 6, 9, 9))
		if corner.Format.String() != name || corner.Bounds() != image.Rect(1, 6, 3, 8) || corner.At(2, 7) != orange || corner.At(0, 7) != (color.RGBA{}) {
			t.Errorf("%s: %v of %v has %v", name, corner.Bounds(), corner.Format, corner.At(2, 7))
		}
	}
}
