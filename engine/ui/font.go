package ui

import (
	"fmt"
	"image"
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sapper-engine/sapper/internal/scratch"
	"github.com/sapper-engine/sapper/rleasm"
)

// alphabets are the ranges of characters that a font has: Latin-1 and Latin Extended-A, Greek, Cyrillic and punctuation.
var alphabets = [][2]rune{{' ', '~'}, {0xA0, 0x17F}, {0x384, 0x3CE}, {0x400, 0x45F}, {0x2013, 0x2026}}

func inAlphabets(r rune) bool {
	return slices.ContainsFunc(alphabets, func(span [2]rune) bool { return span[0] <= r && r <= span[1] })
}

// The Go fonts all have the same characters.
var regular = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(goregular.TTF)) })

// Lacks reports whether the fonts show a question mark or a box in place of a character.
func Lacks(r rune) bool {
	return r > unicode.MaxLatin1 && (!inAlphabets(r) || must(regular().GlyphIndex(nil, r)) == 0)
}

// must is for reading the fonts, which are built in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("ui: built-in font: %v", err))
	}
	return value
}

// Font is a typeface at one size, as soft sprites. It can be shared among goroutines.
// Drawing with it allocates nothing, except at the first use of a character beyond Latin-1.
type Font struct {
	latin [unicode.MaxLatin1 + 1]glyph
	face  *face
}

type glyph struct {
	sprite  rleasm.Sprite
	offset  image.Point // from the pen, on the base line
	advance int
}

// The Go fonts, each made on first use.
var (
	Tiny    = goFont(goregular.TTF, 9)
	Small   = goFont(goregular.TTF, 11)
	Body    = goFont(goregular.TTF, 13)
	Bold    = goFont(gobold.TTF, 11)
	Heading = goFont(gosmallcaps.TTF, 19)
)

// PrepareFonts makes them all, which is slow enough to be worth doing beside other loading.
func PrepareFonts() {
	for _, font := range []func() *Font{Small, Body, Bold, Tiny, Heading} {
		font()
	}
}

func goFont(ttf []byte, size int) func() *Font {
	return sync.OnceValue(func() *Font {
		f := &Font{face: newFace(ttf, size, scratch.Lasting)}
		for r := range rune(len(f.latin)) {
			if inAlphabets(r) {
				f.latin[r] = f.face.glyph(r)
			}
		}
		return f
	})
}

// glyph gives a question mark for a character that the font lacks.
func (f *Font) glyph(r rune) glyph {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	if !inAlphabets(r) {
		return f.latin['?']
	}
	return f.face.glyph(r)
}

// Width returns how far drawing text moves the pen.
func (f *Font) Width(text string) int {
	width := 0
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

// ink returns the bounds of text that is drawn at the origin.
func (f *Font) ink(text string) (bounds image.Rectangle) {
	x := 0
	for _, r := range text {
		g := f.glyph(r)
		bounds, x = bounds.Union(g.sprite.Ink().Add(g.offset).Add(image.Pt(x, 0))), x+g.advance
	}
	return bounds
}

// face turns a TrueType font's outlines into glyphs.
type face struct {
	font    *sfnt.Font
	size    fixed.Int26_6
	room    rleasm.Room // of the glyphs
	xHeight int         // in outline units

	mu     sync.Mutex // guards the rest
	buffer sfnt.Buffer
	made   map[rune]glyph
}

func newFace(ttf []byte, size int, room rleasm.Room) *face {
	f := &face{font: must(sfnt.Parse(ttf)), size: fixed.I(size), room: room, made: map[rune]glyph{}}
	metrics := must(f.font.Metrics(&f.buffer, f.size, font.HintingNone))
	f.xHeight = int(max(metrics.XHeight, -metrics.XHeight))
	return f
}

// snap stretches a height so that lower-case letters end on a pixel's edge, which keeps them crisp.
func (f *face) snap(y int) int {
	return y * ((f.xHeight + subpixels/2) &^ (subpixels - 1)) / f.xHeight
}

// glyph makes each once.
func (f *face) glyph(r rune) glyph {
	f.mu.Lock()
	defer f.mu.Unlock()
	if g, found := f.made[r]; found {
		return g
	}
	index := must(f.font.GlyphIndex(&f.buffer, r))
	advance := must(f.font.GlyphAdvance(&f.buffer, index, f.size, font.HintingNone))
	coverage, offset := flatten(must(f.font.LoadGlyph(&f.buffer, index, f.size, nil)), f.snap).fill()
	sprite := rleasm.EncodeRows(coverage.Rect.Size(), func(y int) []uint8 { return coverage.Pix[y*coverage.Stride:][:coverage.Stride] }, f.room)
	f.made[r] = glyph{sprite, offset, advance.Round()}
	return f.made[r]
}

// Fonts are those of one game. The zero value has the built-in ones.
type Fonts struct{}

// Tiny is for the smallest labels.
func (Fonts) Tiny() *Font { return Tiny() }

// Small is for labels and notes.
func (Fonts) Small() *Font { return Small() }

// Body is for running text.
func (Fonts) Body() *Font { return Body() }

// Bold is for buttons and small headings.
func (Fonts) Bold() *Font { return Bold() }

// Heading is for titles.
func (Fonts) Heading() *Font { return Heading() }
