package pipeline

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func TestQuantiseKeepsOpaqueSoftAndBlankApart(t *testing.T) {
	picture := render3d.Render(render3d.Iso, render3d.Sample(render3d.Coarse, render3d.Sphere(render3d.Vec{}, 0.4).Of(render3d.Stone(render3d.Clay))))
	before := image.NRGBA{Pix: bytes.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	Quantise(8, picture)
	colors := map[color.NRGBA]bool{}
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			was, is := before.NRGBAAt(x, y), picture.NRGBAAt(x, y)
			if colors[is] = true; (was.A == 0) != (is.A == 0) || (was.A == 255) != (is.A == 255) {
				t.Fatalf("%v became %v", was, is)
			}
		}
	}
	if len(colors) != 8 {
		t.Errorf("%d colours", len(colors))
	}
}
