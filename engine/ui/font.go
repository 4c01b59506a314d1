package ui

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sapper-engine/sapper/internal/scratch"
	"github.com/sapper-engine/sapper/rleasm"
)

// The ranges of characters that a font has.
var (
	usual = [][2]rune{{' ', '~'}, {0xA0, 0xFF}, {0x2013, 0x2026}}     // Latin-1 and punctuation
	rare  = [][2]rune{{0x100, 0x17F}, {0x384, 0x3CE}, {0x400, 0x45F}} // Latin Extended-A, Greek and Cyrillic
)

// The Go fonts all have the same characters.
var regular = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(goregular.TTF) })

// Lacks reports whether the fonts show a question mark or a box in place of a character.
func Lacks(r rune) bool {
	if r <= usual[1][1] {
		return false
	}
	font, err := regular()
	if err != nil || !slices.ContainsFunc(slices.Concat(usual, rare), func(span [2]rune) bool { return span[0] <= r && r <= span[1] }) {
		return true
	}
	index, err := font.GlyphIndex(nil, r)
	return err != nil || index == 0
}

// Font is a typeface at one size, as soft sprites. It can be shared among goroutines.
// Drawing with it allocates nothing, once its alphabet has been used.
type Font struct {
	latin  [256]glyph
	others map[rune]glyph
	rare   func() map[rune]glyph // made when the first of them is wanted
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
		f, err := newFont(ttf, size)
		if err != nil {
			panic(fmt.Sprintf("ui: built-in font: %v", err))
		}
		return f
	})
}

func newFont(ttf []byte, size int) (*Font, error) {
	face, err := newFace(ttf, size)
	if err != nil {
		return nil, err
	}
	face.room = scratch.Lasting // each font is made once
	glyphs, err := face.glyphs(usual)
	if err != nil {
		return nil, err
	}
	f := &Font{others: map[rune]glyph{}}
	for r, g := range glyphs {
		if int(r) < len(f.latin) {
			f.latin[r] = g
		} else {
			f.others[r] = g
		}
	}
	f.rare = sync.OnceValue(func() map[rune]glyph {
		glyphs, _ := face.glyphs(rare) // without them, the font shows question marks
		return glyphs
	})
	return f, nil
}

// glyph gives a question mark for a character that the font lacks.
func (f *Font) glyph(r rune) glyph {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	if g, found := f.others[r]; found {
		return g
	}
	if g, found := f.rare()[r]; found {
		return g
	}
	return f.latin['?']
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
	buffer  sfnt.Buffer
	size    fixed.Int26_6
	room    rleasm.Room // of the glyphs
	xHeight int         // in outline units
}

func newFace(ttf []byte, size int) (*face, error) {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		return nil, err
	}
	f := &face{font: parsed, size: fixed.I(size)}
	metrics, err := parsed.Metrics(&f.buffer, f.size, font.HintingNone)
	f.xHeight = int(max(metrics.XHeight, -metrics.XHeight))
	return f, err
}

// snap stretches a height so that lower-case letters end on a pixel's edge, which keeps them crisp.
func (f *face) snap(y int) int {
	return y * ((f.xHeight + subpixels/2) &^ (subpixels - 1)) / f.xHeight
}

func (f *face) glyphs(spans [][2]rune) (_ map[rune]glyph, err error) {
	all := map[rune]glyph{}
	for _, span := range spans {
		for r := span[0]; r <= span[1]; r++ {
			if all[r], err = f.glyph(r); err != nil {
				return nil, fmt.Errorf("glyph %q: %w", r, err)
			}
		}
	}
	return all, nil
}

func (f *face) glyph(r rune) (glyph, error) {
	index, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil {
		return glyph{}, err
	}
	advance, err := f.font.GlyphAdvance(&f.buffer, index, f.size, font.HintingNone)
	if err != nil {
		return glyph{}, err
	}
	segments, err := f.font.LoadGlyph(&f.buffer, index, f.size, nil)
	if err != nil {
		return glyph{}, err
	}
	coverage, offset := flatten(segments, f.snap).fill()
	sprite := rleasm.EncodeRows(coverage.Rect.Size(), func(y int) []uint8 { return coverage.Pix[y*coverage.Stride:][:coverage.Stride] }, f.room)
	return glyph{sprite, offset, advance.Round()}, nil
}
