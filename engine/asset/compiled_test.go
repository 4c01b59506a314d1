package asset

import (
	"image"
	"image/color"
	"testing"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/rleasm"
)

func TestAnyPartOfACompiledFrameIsPaintedExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colours := rapid.SampledFrom([]int{1, 2, 20, 256, 5000}).Draw(t, "colours")
		img := image.NewNRGBA(image.Rect(-20, -9, rapid.IntRange(-19, 90).Draw(t, "right"), rapid.IntRange(-8, 9).Draw(t, "bottom")))
		for i, n := 0, 0; i < len(img.Pix)/4; i += n {
			n = rapid.SampledFrom([]int{1, 1, 1, 1, 2, 7, 60}).Draw(t, "run")
			c := rapid.IntRange(0, colours).Draw(t, "colour")
			for j := i; j < min(i+n, len(img.Pix)/4) && c > 0; j++ {
				copy(img.Pix[4*j:], []uint8{uint8(c - 1), uint8(c >> 5), 0, []uint8{255, 3, 4, 128}[c%4]})
			}
		}
		clip := &(&Sheet{Clips: []Clip{{Facings: 1, Frames: []SheetFrame{{}, {Image: img}}}}}).Compiled().Clips[0]
		side := rapid.IntRange(-25, 95)
		part := image.NewNRGBA(image.Rect(side.Draw(t, "x0"), side.Draw(t, "y0")/8, side.Draw(t, "x1"), side.Draw(t, "y1")/8))
		clip.Paint(part, 0)
		clip.Paint(part, 1)
		for i := range len(part.Pix) / 4 {
			if x, y := part.Rect.Min.X+i%part.Rect.Dx(), part.Rect.Min.Y+i/part.Rect.Dx(); part.NRGBAAt(x, y) != img.NRGBAAt(x, y) {
				t.Fatalf("%d,%d is %v, not %v", x, y, part.NRGBAAt(x, y), img.NRGBAAt(x, y))
			}
		}
		if want, _ := rleasm.Encode(img); !clip.Info(1).Ink.Eq(want.Ink().Add(img.Rect.Min)) {
			t.Fatalf("the ink is %v, not %v", clip.Info(1).Ink, want.Ink().Add(img.Rect.Min))
		}
	})
}

func TestASheetOfManyColoursIsCompiledExactly(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 40, 40))
	for i := range 40 * 40 {
		img.SetNRGBA(i%40, i/40, color.NRGBA{uint8(i), uint8(i >> 8), 200, uint8(255 - i%7)})
	}
	clip := (&Sheet{Clips: []Clip{{Facings: 1, Frames: []SheetFrame{{Image: img}}}}}).Compiled().Clips[0]
	if string(clip.Image(0).Pix) != string(img.Pix) || clip.Info(0).Black {
		t.Error("its pixels have changed")
	}
}
