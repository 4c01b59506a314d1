package rleasm

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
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
	for _, format := range formats {
		s, err := EncodeWith(img, Options{Format: format, Cut: true})
		if err != nil || s.Soft() || !bytes.Equal(s.Image().Pix, sketch(".#").Pix) {
			t.Errorf("%v: %v, %v", format, s.Image().Pix, err)
		}
	}
}

func TestEveryFormatMeasuresInPixels(t *testing.T) {
	for _, format := range formats {
		s := encodeIn(t, format, sketch(".....", ".##.+"))
		runs := slices.Collect(s.Runs())
		if s.Ink() != image.Rect(1, 1, 5, 2) || s.Stats().Pixels != 3 || !s.Covers(image.Pt(2, 1)) || s.Covers(image.Pt(3, 1)) ||
			!slices.Equal(runs, []image.Rectangle{image.Rect(1, 1, 3, 2), image.Rect(4, 1, 5, 2)}) {
			t.Errorf("%v: ink %v, runs %v, %+v", format, s.Ink(), runs, s.Stats())
		}
	}
}

func TestDitherKeepsTheMeanAndExactColours(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 4, 4))
	for level := range 256 {
		draw.Draw(img, img.Rect, image.NewUniform(color.Gray{uint8(level)}), image.Point{}, draw.Src)
		s, err := EncodeWith(img, Options{Dither: true})
		if err != nil {
			t.Fatal(err)
		}
		exact, _, _ := framebuf.RGB(uint8(level), 0, 0).RGB()
		var sums [4]int
		for i, value := range s.Image().Pix {
			if sums[i%4] += int(value); i%4 == 0 && int(exact) == level && value != exact {
				t.Fatalf("red %d became %d", level, value)
			}
		}
		if off := max(slices.Max(sums[:3])-16*level, 16*level-slices.Min(sums[:3])); off > 5 {
			t.Fatalf("level %d is off by %d/16", level, off)
		}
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
		format := formats[n%3]
		cropped := encodeIn(t, format, img).Crop(r)
		want := marshal(t, encodeIn(t, format, img.SubImage(r)))
		if !bytes.Equal(marshal(t, cropped), want) || !bytes.Equal(marshal(t, encodeIn(t, format, cropped.Image())), want) {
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
