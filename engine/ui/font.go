package ui

import (
	"fmt"
	"image"
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"

	"github.com/sapper-engine/sapper/internal/scratch"
	"github.com/sapper-engine/sapper/rleasm"
)

// alphabets are the ranges of characters that the built-in fonts have: Latin-1 and Latin Extended-A, Greek, Cyrillic and punctuation.
var alphabets = [][2]rune{{' ', '~'}, {0xA0, 0x17F}, {0x384, 0x3CE}, {0x400, 0x45F}, {0x2013, 0x2026}}

func inAlphabets(r rune) bool {
	return slices.ContainsFunc(alphabets, func(span [2]rune) bool { return span[0] <= r && r <= span[1] })
}

// The Go fonts all have the same characters.
var regular = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(goregular.TTF)) })

// builtInLacks reports whether the built-in fonts show a question mark or a box in place of a character.
func builtInLacks(r rune) bool {
	return r > unicode.MaxLatin1 && !isShape(r) && (!inAlphabets(r) || must(regular().GlyphIndex(nil, r)) == 0)
}

// must is for reading the fonts, which are built in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("ui: built-in font: %v", err))
	}
	return value
}

// Font is a typeface at one size, as soft sprites. It can be shared among goroutines.
// Drawing with it allocates nothing, except when a character is first used.
type Font struct {
	latin    []glyph // of a built-in font: all of Latin-1
	face     *face
	fallback func() *Font                // of a game's own font
	watch    func(text string, cut bool) // see Fonts.Watched; may be nil

	translation Translation
}

type glyph struct {
	sprite  rleasm.Sprite
	offset  image.Point // from the pen, on the base line
	advance int
}

// The sizes of the built-in fonts, for which the interface is laid out.
const (
	smallSize   = 11 // the least: its capitals are 0.9 mm tall on a 3.5-inch screen of 640x480
	bodySize    = 13
	headingSize = 19
)

// The Go fonts, each made on first use. A game's text is drawn with its Theme's Fonts.
var (
	goSmall   = goFont(goregular.TTF, smallSize)
	goBody    = goFont(goregular.TTF, bodySize)
	goBold    = goFont(gobold.TTF, smallSize)
	goHeading = goFont(gosmallcaps.TTF, headingSize)
)

// PrepareFonts makes them all, which is slow enough to be worth doing beside other loading.
func PrepareFonts() {
	for _, font := range []func() *Font{goSmall, goBody, goBold, goHeading} {
		font()
	}
}

func goFont(ttf []byte, size int) func() *Font {
	return sync.OnceValue(func() *Font {
		f := &Font{latin: make([]glyph, unicode.MaxLatin1+1), face: goTypeface(ttf).at(size, scratch.Lasting)}
		for r := range rune(len(f.latin)) {
			if inAlphabets(r) {
				f.latin[r], _ = f.face.glyph(r)
			}
		}
		return f
	})
}

// glyph gives a question mark for a character that neither the font nor its fallback has.
func (f *Font) glyph(r rune) glyph {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	if f.fallback == nil && isShape(r) {
		return shapeGlyphs()[slices.Index(shapeRunes, r)]
	}
	if f.fallback == nil && !inAlphabets(r) {
		return f.glyph('?')
	}
	g, has := f.face.glyph(r)
	if !has && f.fallback != nil {
		return f.fallback().glyph(r)
	}
	return g
}

// Width returns how far drawing text moves the pen.
func (f *Font) Width(text string) int {
	width := 0
	for _, r := range f.translation.Text(text) {
		width += f.glyph(r).advance
	}
	return width
}

// ink returns the bounds of text that is drawn at the origin.
func (f *Font) ink(text string) (bounds image.Rectangle) {
	x := 0
	for _, r := range f.translation.Text(text) {
		g := f.glyph(r)
		bounds, x = bounds.Union(g.sprite.Ink().Add(g.offset).Add(image.Pt(x, 0))), x+g.advance
	}
	return bounds
}
