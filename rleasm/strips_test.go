package rleasm

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
)

func TestStripsReachEachPixelOfACopy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	before, after := image.NewNRGBA(image.Rect(0, 0, 300, 20)), image.NewNRGBA(image.Rect(0, 0, 300, 20))
	for y := 2; y < 18; y++ {
		for x := range 300 {
			alpha := []uint8{0, 128, 255, 255}[random.IntN(4)]
			before.SetNRGBA(x, y, color.NRGBA{R: 255, A: alpha})
			after.SetNRGBA(x, y, color.NRGBA{R: 255, B: uint8((x + y) % 2 * 255), A: alpha})
		}
	}
	original, _ := Encode(before)
	want, _ := Encode(after)
	kept := original.Image()
	got := original.CopyTo(aligned(original.Bytes()))
	for strip := range got.Strips() {
		for i := range strip.Pixels {
			strip.Pixels[i] ^= uint16((strip.At.X + i + strip.At.Y) % 2 * 31)
		}
	}
	if !bytes.Equal(got.Image().Pix, want.Image().Pix) {
		t.Error("the copy is not the recoloured picture")
	}
	if !bytes.Equal(original.Image().Pix, kept.Pix) {
		t.Error("the original changed")
	}
}

func TestStencilEqualsEncode(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		mask := image.NewAlpha(image.Rect(-3, -2, random.IntN(300), random.IntN(8)))
		for range random.IntN(6) {
			from := random.IntN(len(mask.Pix))
			for i := range mask.Pix[from:min(from+random.IntN(80), len(mask.Pix))] {
				mask.Pix[from+i] = 0xff
			}
		}
		black := image.NewNRGBA(mask.Rect)
		for i, alpha := range mask.Pix {
			black.Pix[4*i+3] = alpha
		}
		encoded, _ := Encode(black)
		want, _ := encoded.MarshalBinary()
		got, _ := Stencil(mask, nil).MarshalBinary()
		if encoded.Ink() != Stencil(mask, nil).Ink() || !encoded.Ink().Empty() && !bytes.Equal(got, want) {
			t.Fatalf("seed %d: the stencil differs from the encoded mask", seed)
		}
	}
}
