package render

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// A faded mover must equal a picture of the solid one, blended once by the blitter.
func TestFadedMoversAreAssembledFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDice(rapid.Uint64().Draw(t, "seed"))
		blit := must(blitter.New(rapid.SampledFrom(rleasm.Available()).Draw(t, "kernel")))
		got := d.noise(d.pointIn(image.Rect(1, 1, 300, 200)))
		clone := func() *framebuf.Surface {
			return &framebuf.Surface{Pix: slices.Clone(got.Pix), Stride: got.Stride, Rect: got.Rect}
		}
		whole, want := clone(), clone()
		mover := scene.Mover{Anchor: d.pointIn(got.Rect), Fade: uint8(d.IntN(blitter.Opaque + 1))}
		for range 3 {
			layer := scene.Layer{Sprite: d.lozenge(d.pointIn(image.Rect(1, 1, 200, 200)), true), Offset: d.pointIn(image.Rect(-120, -120, 0, 0)), Style: d.style()}
			mover.Layers = append(mover.Layers, layer)
			blit.Draw(whole, layer.Sprite, mover.Anchor.Add(layer.Offset), layer.Style)
		}
		blit.Draw(want, must(rleasm.Encode(whole)), image.Point{}, blitter.Style{Mode: blitter.Alpha, Alpha: blitter.Opaque - mover.Fade})

		NewMoverPainter(blit).Draw(got, &mover)
		if diff := difference(got, want); diff != "" {
			t.Fatal(diff)
		}
	})
}
