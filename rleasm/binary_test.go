package rleasm

import (
	"bytes"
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

func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/v1.rle")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVersion1Opens(t *testing.T) {
	s, err := Decode(fixture(t))
	if want := sketch("....", "##.+", ".#.."); err != nil || !bytes.Equal(s.Image().Pix, want.Pix) {
		t.Fatalf("%v, %v", s.Image().Pix, err)
	}
}

func TestDecodeReadsWhatWasWritten(t *testing.T) {
	for n := range 100 {
		d := diceFor(n)
		data := marshal(t, mustEncode(t, d.picture(image.Pt(d.IntN(40), d.IntN(9)), 30, n%2 == 0)))
		s, err := Decode(data)
		if err != nil || !bytes.Equal(marshal(t, s), data) {
			t.Fatalf("case %d: %v", n, err)
		}
	}
}

func TestDecodeNamesThePlaceAndCause(t *testing.T) {
	for _, c := range []struct {
		at    int
		value byte
		want  string
	}{
		{0, 'X', "byte 0: not a sprite"},
		{4, 2, "byte 4: version 2"},
		{7, 0x20, "byte 6: size 8196x3"},
		{10, 2, "byte 10: 2 rows from row 2 pass the height of 3"},
		{17, 0x7f, "byte 10: the stream needs"},
		{22, 5, "byte 38: row 2 starts here, at word 6, but the row table says 5"},
		{28, 5, "byte 26: a run in row 1 ends at 5, past the width of 4"},
		{28, 0, "byte 26: an empty run in the middle of row 1"},
		{68, 33, "byte 68: pixel (3,1) has cover 33"},
	} {
		data := fixture(t)
		data[c.at] = c.value
		if _, err := Decode(data); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%v, want %s", err, c.want)
		}
	}
	whole := fixture(t)
	for length := range len(whole) {
		if _, err := Decode(whole[:length]); err == nil {
			t.Errorf("%d of %d bytes decoded", length, len(whole))
		}
	}
	if _, err := Decode(append(whole, 0)); err == nil {
		t.Error("a trailing byte decoded")
	}
}

func TestDecodeRefusesAPixelInBothStreams(t *testing.T) {
	both := new(assembler).assemble(nil, image.Pt(1, 1), [streamCount]stream{
		mustEncode(t, sketch("#")).h.stream(opaqueStream), mustEncode(t, sketch("+")).h.stream(softStream),
	})
	if _, err := Decode(marshal(t, both)); err == nil || !strings.Contains(err.Error(), "both streams") {
		t.Error(err)
	}
}

// Whatever decodes must draw as its own picture does, under every kernel.
func FuzzDecode(f *testing.F) {
	f.Add(fixture(f))
	f.Add(marshal(f, mustEncode(f, diceFor(1).picture(image.Pt(50, 3), 25, true))))
	kernels := allKernels(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Decode(data)
		if err != nil {
			return
		}
		if !bytes.Equal(marshal(t, s), data) {
			t.Fatal("it was not written back as it was read")
		}
		dst, at := framebuf.New(48, 8), image.Pt(-1, 0)
		want := clone(dst)
		recipe{}.paint(want, s.Crop(image.Rect(0, 0, 50, 8)).Image(), at)
		compareKernels(t, kernels, 0, dst, want, func(k *Kernel) { k.Draw(dst, s, at, Op{}) })
	})
}
