package ui

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/sapper-engine/sapper/internal/alloctest"
)

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

// stairsFont is a pixel font on a grid of 12, which does not go evenly into its 1,000 units. It has
// the kana, and 4,096 kanji from U+4E00. Each is 12 pixels wide, and is three steps that cover 57 pixels.
func stairsFont() []byte {
	const kanji, glyphs = 4096, 4097
	points := []image.Point{{1, 0}, {1, 9}, {4, 9}, {4, 7}, {7, 7}, {7, 3}, {10, 3}, {10, 0}}
	var xs, ys []int
	var last image.Point
	for _, p := range points {
		p = p.Mul(1000).Div(12)
		xs, ys, last = append(xs, p.X-last.X), append(ys, p.Y-last.Y), p
	}
	stairs := slices.Concat(words(1, 0, 0, 1000, 1000, len(points)-1, 0), bytes.Repeat([]byte{1}, len(points)), words(xs...), words(ys...))
	var offsets []byte
	for i := range glyphs + 1 {
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(i*len(stairs)))
	}
	tables := []struct {
		tag  string
		data []byte
	}{
		{"cmap", words(0, 1, 3, 10, 0, 12, 12, 0, 0, 40, 0, 0, 0, 2, 0, 0x3000, 0, 0x30FF, 0, 1, 0, 0x4E00, 0, 0x4E00+kanji-1, 0, 1)},
		{"glyf", bytes.Repeat(stairs, glyphs)},
		{"head", words(1, 0, 0, 0, 0, 0, 0, 0, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1000, 1000, 0, 0, 0, 1, 0)},
		{"hhea", words(1, 0, 800, -200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1)},
		{"hmtx", append(words(1000, 0), make([]byte, 2*kanji)...)},
		{"loca", offsets},
		{"maxp", append(words(1, 0, glyphs), make([]byte, 26)...)},
		{"post", append(words(3, 0), make([]byte, 28)...)},
	}
	file, body := words(1, 0, len(tables), 0, 0, 0), []byte{}
	for _, t := range tables {
		at := 12 + 16*len(tables) + len(body)
		file = slices.Concat(file, []byte(t.tag), words(0, 0, at>>16, at, len(t.data)>>16, len(t.data)))
		body = slices.Concat(body, t.data, make([]byte, -len(t.data)&3))
	}
	return append(file, body...)
}

func readFonts(t *testing.T, data []byte, size int) Fonts {
	t.Helper()
	fonts, err := ReadFonts(bytes.NewReader(data), size)
	if err != nil {
		t.Fatal(err)
	}
	return fonts
}

func TestAGameHasItsOwnFontAndTheBuiltInOneForTheRest(t *testing.T) {
	own, mono, large := readFonts(t, stairsFont(), 0), readFonts(t, gomono.TTF, 0), readFonts(t, gomono.TTF, 20)
	if own.Body().Width("あ中") != 24 || own.Bold().glyph('Ж') != goBold().glyph('Ж') || own.Body().glyph('😀') != goBody().glyph('?') {
		t.Error("a glyph comes from the wrong font")
	}
	if own.Lacks('あ') || own.Lacks('Ж') || !own.Lacks('😀') || !mono.Lacks('あ') || !(Fonts{}).Lacks('あ') {
		t.Error("Lacks is wrong")
	}
	if got := []int{mono.Body().Width("i"), mono.Body().Width("W"), large.Body().Width("i"), large.Small().Width("i")}; !slices.Equal(got, []int{8, 8, 12, 10}) {
		t.Errorf("widths %v", got)
	}
	if line := own.Lettering("あW", 48); line.NRGBAAt(5, -35).A != 255 || line.Rect.Max.X < 80 {
		t.Errorf("lettering covers %v", line.Rect)
	}
}

func TestAPixelFontIsCrispWhereItFits(t *testing.T) {
	if width := readFonts(t, stairsFont(), MinFontSize).Small().Width("あ"); width != 5 {
		t.Errorf("in lines that are too close for it, it is %d wide", width)
	}
	for size := 9; size <= MaxFontSize; size++ {
		fonts := readFonts(t, stairsFont(), size)
		for _, font := range []*Font{fonts.Small(), fonts.Body(), fonts.Heading()} {
			g, inked := font.glyph('あ'), 0
			for i, alpha := range g.sprite.Image().Pix {
				if i%4 == 3 && alpha != 0 {
					inked += int(alpha)
				}
			}
			if zoom := g.advance / 12; g.advance%12 != 0 || inked != 255*57*zoom*zoom || g.sprite.Ink().Dx() != 9*zoom {
				t.Errorf("size %d: %d wide, with %d of ink in %v", size, g.advance, inked, g.sprite.Ink())
			}
		}
	}
}

func TestGlyphsAreKeptButNotWithoutEnd(t *testing.T) {
	font := readFonts(t, stairsFont(), 0).Body()
	for r := range rune(3000) {
		font.glyph(0x4E00 + r)
	}
	font.Width("あW")
	if allocs := alloctest.Count(func() { font.Width("あW") }); allocs != 0 || len(font.face.made) > maxGlyphs {
		t.Errorf("%v allocations, and %d glyphs kept", allocs, len(font.face.made))
	}
}

func TestJapaneseWrapsWithoutSpaces(t *testing.T) {
	font := readFonts(t, stairsFont(), 0).Body()
	for text, want := range map[string]string{
		"あいうえおかきくけ": "あいうえ|おかきく|け",
		"あいうえ。おか":   "あいう|え。おか",
		"あいう「えお」":   "あいう|「えお」",
		"あいうちょっと":   "あいう|ちょっと",
		"アイウエーオ":    "アイウ|エーオ",
		"あいうword":   "あいう|word",
		"a あいうえお":   "a あいう|えお",
	} {
		if got := strings.Join(font.Wrap(text, 4*12), "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadFontsNameTheirCause(t *testing.T) {
	for data, want := range map[string]string{
		"": "not a TTF", "<html>": "not a TTF", "wOF2....": "web font", string(gomono.TTF[:5000]): "cut short",
		strings.Replace(string(stairsFont()), "cmap", "cmaa", 1): "damaged",
	} {
		if _, err := ReadFonts(strings.NewReader(data), 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzReadFonts(f *testing.F) {
	fonts := [][]byte{stairsFont(), gomono.TTF}
	f.Add(uint8(0), uint32(300), []byte{0x7F, 0xFF})
	f.Add(uint8(1), uint32(20), []byte{0xFF})
	f.Fuzz(func(t *testing.T, which uint8, at uint32, damage []byte) {
		data := slices.Clone(fonts[which%2])
		copy(data[at%uint32(len(data)):], damage)
		if own, err := ReadFonts(bytes.NewReader(data), 0); err == nil && own.Body().ink("Aé\u3000あЖ").Dy() > 1000 {
			t.Error("a glyph is huge")
		}
	})
}
