package rleasm

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"
)

// sketch makes a picture from rows of '#' (white), '+' (half white) and '.' (nothing).
func sketch(rows ...string) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, c := range row {
			if c != '.' {
				img.SetNRGBA(x, y, color.NRGBA{255, 255, 255, map[rune]uint8{'#': 255, '+': 128}[c]})
			}
		}
	}
	return img
}

func TestStreamIsTheSiegeFormat(t *testing.T) {
	s := mustEncode(t, sketch(".....", "##..#", ".....", ".#...", "....."))
	const w = 0xffff
	got := s.h.stream(opaqueStream)
	words := []uint16{0, 2, w, w, 2, 1, w /**/, 5, 0 /**/, 1, 1, w, 3, 0}
	if got.top != 1 || !slices.Equal(got.rows, []uint32{0, 7, 9}) || !slices.Equal(got.words, words) {
		t.Errorf("top %d, rows %v, words %v", got.top, got.rows, got.words)
	}
	if s.Soft() || s.Ink() != image.Rect(0, 1, 5, 4) || s.Size() != image.Pt(5, 5) {
		t.Errorf("soft %v, ink %v, size %v", s.Soft(), s.Ink(), s.Size())
	}
	if want := (Stats{Pixels: 4, Runs: 3, StreamBytes: 3*4 + 14*2}); s.Stats() != want {
		t.Errorf("%+v, want %+v", s.Stats(), want)
	}
}

func TestSoftRunsTakeInOnlyShortOpaqueStretches(t *testing.T) {
	short, long := strings.Repeat("#", maxAbsorbed), strings.Repeat("#", maxAbsorbed+1)
	for row, runs := range map[string]int{"+" + short + "+": 1, "+" + long + "+": 3, "+.#": 2} {
		if s := mustEncode(t, sketch(row)); s.Stats().Runs != runs || !s.Soft() {
			t.Errorf("%s has %d runs, want %d", row, s.Stats().Runs, runs)
		}
	}
}

func TestEncodeCutSplitsAtHalf(t *testing.T) {
	img := sketch("++")
	img.Pix[3] = 127
	s, err := EncodeCut(img)
	if err != nil || s.Soft() || !bytes.Equal(s.Image().Pix, sketch(".#").Pix) {
		t.Errorf("%v, %v", s.Image().Pix, err)
	}
}

func TestEncodeTakesAnyImage(t *testing.T) {
	straight := sketch("#+.", ".+#")
	premultiplied := image.NewRGBA64(straight.Rect.Add(image.Pt(-7, 3)))
	draw.Draw(premultiplied, premultiplied.Rect, straight, image.Point{}, draw.Src)
	if got := mustEncode(t, premultiplied).Image(); !bytes.Equal(got.Pix, straight.Pix) {
		t.Errorf("%v, want %v", got.Pix, straight.Pix)
	}
}

func TestEncodeRefusesAHugeImageBeforeReadingIt(t *testing.T) {
	if _, err := Encode(image.White); err == nil || !strings.Contains(err.Error(), "4096") {
		t.Error(err)
	}
}

func TestEmptySprites(t *testing.T) {
	for _, s := range []Sprite{{}, mustEncode(t, &image.NRGBA{}), mustEncode(t, sketch("..")), mustEncode(t, sketch("#")).Crop(image.Rect(2, 2, 3, 3))} {
		if !s.Ink().Empty() || s.Soft() || s.Stats().Pixels != 0 || s.Image().Rect.Size() != s.Size() {
			t.Errorf("ink %v, soft %v, %+v", s.Ink(), s.Soft(), s.Stats())
		}
	}
}

func TestCropAndImageKeepThePicture(t *testing.T) {
	for n := range 200 {
		d := diceFor(n)
		img := d.picture(image.Pt(1+d.IntN(60), 1+d.IntN(9)), 30, true)
		r := image.Rect(d.IntN(70)-5, d.IntN(12)-2, d.IntN(70)-5, d.IntN(12)-2)
		cropped := mustEncode(t, img).Crop(r)
		want := marshal(t, mustEncode(t, img.SubImage(r)))
		if !bytes.Equal(marshal(t, cropped), want) || !bytes.Equal(marshal(t, mustEncode(t, cropped.Image())), want) {
			t.Fatalf("case %d: %v of %v differs", n, r, img.Rect)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	var frames []*image.NRGBA
	for n := range 200 {
		frames = append(frames, diceFor(n).picture(image.Pt(30, 40), 12, true))
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		mustEncode(b, frames[i%len(frames)])
	}
}

func TestInkReachesTheLongestSide(t *testing.T) {
	for _, size := range []image.Point{{MaxSide, 2}, {2, MaxSide}} {
		img := image.NewNRGBA(image.Rectangle{Max: size})
		img.Pix[len(img.Pix)-1] = 255
		s := mustEncode(t, img)
		Expect([]Sprite{{}, s})
		s.Prefetch()
		if want := (image.Rectangle{Min: size.Sub(image.Pt(1, 1)), Max: size}); s.Ink() != want {
			t.Errorf("the ink is %v, want %v", s.Ink(), want)
		}
	}
}
