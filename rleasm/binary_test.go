package rleasm

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

func marshal(t testing.TB, s Sprite) []byte {
	data, err := s.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fixture(t testing.TB, version int) []byte {
	data, err := os.ReadFile(fmt.Sprintf("testdata/v%d.rle", version))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryVersionOpens(t *testing.T) {
	for version, format := range map[int]framebuf.Format{1: framebuf.RGB565, 2: framebuf.XRGB8888} {
		s, err := Decode(fixture(t, version))
		want := sketch("....", "##.+", ".#..")
		if version == 2 {
			copy(want.Pix[want.PixOffset(1, 2):], []uint8{1, 2, 3})
		}
		if err != nil || s.Format() != format || !bytes.Equal(s.Image().Pix, want.Pix) {
			t.Fatalf("version %d: %v, %v", version, s.Image().Pix, err)
		}
	}
}

func TestDecodeReadsWhatWasWritten(t *testing.T) {
	for n := range 100 {
		d := diceFor(n)
		data := marshal(t, encodeIn(t, formats[n%3], d.picture(image.Pt(d.IntN(40), d.IntN(9)), 30, n%2 == 0)))
		s, err := Decode(data)
		if err != nil || !bytes.Equal(marshal(t, s), data) {
			t.Fatalf("case %d: %v", n, err)
		}
	}
}

func TestDecodeNamesThePlaceAndCause(t *testing.T) {
	for _, c := range []struct {
		version, at int
		value       byte
		want        string
	}{
		{1, 0, 'X', "byte 0: not a sprite"},
		{1, 4, 3, "byte 4: version 3"},
		{1, 7, 0x20, "byte 6: size 8196x3"},
		{1, 10, 2, "byte 10: 2 rows from row 2 pass the height of 3"},
		{1, 17, 0x7f, "byte 10: the stream needs"},
		{1, 22, 5, "byte 38: row 2 starts here, at word 6, but the row table says 5"},
		{1, 28, 5, "byte 26: a run in row 1 ends at 5, past the width of 4"},
		{1, 28, 0, "byte 26: an empty run in the middle of row 1"},
		{1, 68, 33, "byte 68: pixel (3,1) has cover 33"},
		{2, 10, 3, "byte 10: format 3"},
		{2, 35, 254, "byte 32: pixel (0,1) has alpha 254"},
		{2, 72, 129, "byte 72: pixel (3,1) has alpha 128"},
	} {
		data := fixture(t, c.version)
		data[c.at] = c.value
		if _, err := Decode(data); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%v, want %s", err, c.want)
		}
	}
	for _, whole := range [][]byte{fixture(t, 1), fixture(t, 2)} {
		for length := range len(whole) {
			if _, err := Decode(whole[:length]); err == nil {
				t.Errorf("%d of %d bytes decoded", length, len(whole))
			}
		}
		if _, err := Decode(append(whole, 0)); err == nil {
			t.Error("a trailing byte decoded")
		}
	}
}

func TestDecodeRefusesAPixelInBothStreams(t *testing.T) {
	both := new(assembler).assemble(nil, framebuf.RGB565, image.Pt(1, 1), [streamCount]stream{
		mustEncode(t, sketch("#")).h.stream(opaqueStream), mustEncode(t, sketch("+")).h.stream(softStream),
	})
	if _, err := Decode(marshal(t, both)); err == nil || !strings.Contains(err.Error(), "both streams") {
		t.Error(err)
	}
}

// Whatever decodes must draw as its own picture does, under every kernel.
func FuzzDecode(f *testing.F) {
	f.Add(fixture(f, 1))
	for _, format := range formats {
		f.Add(marshal(f, encodeIn(f, format, diceFor(1).picture(image.Pt(50, 3), 25, true))))
	}
	kernels := allKernels(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Decode(data)
		if err != nil {
			return
		}
		if !bytes.Equal(marshal(t, s), data) {
			t.Fatal("it was not written back as it was read")
		}
		dst, at := framebuf.NewTarget(s.Format(), 48, 8), image.Pt(-1, 0)
		want := cloneTarget(dst)
		recipe{}.paint(want, s.Crop(image.Rect(0, 0, 50, 8)).Image(), at, Transform{})
		compareKernels(t, kernels, 0, dst, want, func(k *Kernel) { k.Draw(canvasOf(dst), s, at, Op{}) })
	})
}
