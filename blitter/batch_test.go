package blitter

import (
	"bytes"
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestBatchIsEachItemInTurnOnAnyNumberOfThreads(t *testing.T) {
	b, err := New("")
	if err != nil {
		t.Fatal(err)
	}
	defer func(bytes int) { bandBytes = bytes }(bandBytes)
	bandBytes = 1 // so that one thread has bands too
	for seed := range uint64(30) {
		a := &arguments{Rand: rand.New(rand.NewPCG(seed, 2)), format: framebuf.Format(seed % 3)}
		want := framebuf.NewTarget(a.format, 100, 1+a.IntN([]int{40, 3 * leastBandRows}[seed%2]))
		want.Rect = want.Rect.Sub(image.Pt(9, 5))
		got := want
		got.Pix = slices.Clone(want.Pix)
		var items []Item
		for range 100 {
			item := a.item(t)
			item.At.Y += want.Rect.Min.Y + a.IntN(want.Rect.Dy())
			items = append(items, item, Item{})
			b.Blit(want, item)
		}
		b.SetThreads(int(seed % 5))
		if b.Batch(got, items); !bytes.Equal(got.Pix, want.Pix) || slices.Max(want.Pix) == 0 {
			t.Fatalf("seed %d, %v: equal %v, brightest %d", seed, want.Rect, bytes.Equal(got.Pix, want.Pix), slices.Max(want.Pix))
		}
	}
}

func TestDrawRGBAIsWithinALevelOfDrawOver(t *testing.T) {
	a, r := &arguments{Rand: rand.New(rand.NewPCG(1, 3))}, image.Rect(0, 0, 64, 64)
	random := func() *image.RGBA {
		img := image.NewRGBA(r)
		draw.Draw(img, r, &image.NRGBA{Pix: noise[uint8](a, len(img.Pix)), Stride: img.Stride, Rect: r}, image.Point{}, draw.Src)
		return img
	}
	eachKernel(t, func(t *testing.T, b *Blitter) {
		art, want, got := random(), random(), image.NewRGBA(r)
		copy(got.Pix, want.Pix)
		s, err := rleasm.EncodeRGBA(art)
		if err != nil {
			t.Fatal(err)
		}
		draw.Draw(want, r.Add(image.Pt(3, -2)), art, image.Point{}, draw.Over)
		b.DrawRGBA(got, s, image.Pt(3, -2), Style{})
		for i, level := range got.Pix {
			if off := int(level) - int(want.Pix[i]); off < -1 || off > 1 || level > got.Pix[i|3] {
				t.Fatalf("pixel %d is %v, want %v", i/4, got.Pix[i&^3:][:4], want.Pix[i&^3:][:4])
			}
		}
	})
}
