package rleasm

import (
	"bytes"
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"
	"unsafe"
)

// fewColoured is a random picture with no more than some colours.
func fewColoured(d dice, size image.Point, colours int) *image.NRGBA {
	img := d.picture(size, 1+d.IntN(200), d.IntN(2) == 0)
	for y := range size.Y {
		for x := range size.X {
			c := d.IntN(colours)
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(c << 3), G: uint8(c >> 5 << 2), A: img.NRGBAAt(x, y).A})
		}
	}
	return img
}

func TestAPackedSpriteComesBackTheSame(t *testing.T) {
	var block []byte
	for n := range 120 {
		d := diceFor(n)
		size := image.Pt(d.upTo(400), d.upTo(12))
		want := mustEncode(t, fewColoured(d, size, 1+d.upTo(400)))
		var packed Packed
		block, packed = want.AppendPacked(block)

		var dirty []byte
		if want.Bytes() > 0 {
			dirty = aligned(want.Bytes())
			copy(dirty, bytes.Repeat([]byte{0xA5}, len(dirty)))
		}
		got := packed.Unpack(dirty)
		if got.brief != want.brief || packed.Ink() != want.Ink() || packed.Bytes() != want.Bytes() || !bytes.Equal(got.Image().Pix, want.Image().Pix) {
			t.Fatalf("case %d: the picture has changed", n)
		}
		if fresh := packed.Unpack(nil); !bytes.Equal(memoryOf(fresh), memoryOf(want)) {
			t.Fatalf("case %d: the memory differs", n)
		}
		strips := slices.Collect(want.Strips())
		for strip := range packed.Strips() {
			if len(strips) == 0 || !reflect.DeepEqual(strip, strips[0]) {
				t.Fatalf("case %d: a wrong strip at %v", n, strip.At)
			}
			strips = strips[1:]
		}
		if len(strips) > 0 {
			t.Fatalf("case %d: %d strips are missing", n, len(strips))
		}
		for range 100 {
			if at := image.Pt(d.IntN(size.X+2)-1, d.IntN(size.Y+2)-1); packed.Covers(at) != want.Covers(at) {
				t.Fatalf("case %d: Covers(%v) is %t", n, at, packed.Covers(at))
			}
		}
	}
}

func memoryOf(s Sprite) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(s.h)), s.Bytes()) }

func BenchmarkUnpack(b *testing.B) {
	sprite := mustEncode(b, fewColoured(diceFor(1), image.Pt(200, 200), 30))
	_, packed := sprite.AppendPacked(nil)
	mem := aligned(sprite.Bytes())
	b.SetBytes(int64(len(mem)))
	for b.Loop() {
		packed.Unpack(mem)
	}
}
