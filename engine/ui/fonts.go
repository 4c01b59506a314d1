package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/image/math/fixed"
)

// The sizes that a game may give its running text, in pixels.
const (
	MinFontSize = 6
	MaxFontSize = 24
)

// Fonts are those of one game. The zero value has the built-in ones.
type Fonts struct{ own *ownFonts }

type ownFonts struct {
	typeface                   *typeface
	small, body, bold, heading Font
}

// ReadFonts returns a TrueType or OpenType font at each size of the interface, with the built-in fonts for the
// characters that it lacks. size is that of Body, and 0 means the built-in one's. The file is read as glyphs are needed.
func ReadFonts(file io.ReaderAt, size int) (Fonts, error) {
	var start [4]byte
	_, _ = file.ReadAt(start[:], 0) // a file that is too short has no signature
	switch string(start[:]) {
	case "\x00\x01\x00\x00", "true", "OTTO", "ttcf":
	case "wOFF", "wOF2":
		return Fonts{}, errors.New("this is a web font (WOFF); use its TTF or OTF file")
	default:
		return Fonts{}, errors.New("this is not a TTF, OTF or TTC font")
	}
	t, err := parseTypeface(file)
	if errors.Is(err, io.EOF) {
		return Fonts{}, errors.New("the font is cut short; copy it again")
	} else if err != nil {
		return Fonts{}, fmt.Errorf("the font is damaged, or of a kind that cannot be drawn: %s", strings.TrimPrefix(err.Error(), "sfnt: "))
	}
	at := func(usual int) *face { return t.at((usual*cmp.Or(size, bodySize)+bodySize/2)/bodySize, nil) }
	small := at(smallSize)
	return Fonts{&ownFonts{
		typeface: t,
		small:    Font{face: small, fallback: goSmall},
		body:     Font{face: at(bodySize), fallback: goBody},
		bold:     Font{face: small, fallback: goBold},
		heading:  Font{face: at(headingSize), fallback: goHeading},
	}}, nil
}

// Watched returns fonts that tell a function of each line that is drawn with them, and whether it had to be cut short.
func (f Fonts) Watched(watch func(text string, cut bool)) Fonts {
	return f.changed(func(font *Font) { font.watch = watch })
}

// changed returns a copy, with a change to each font.
func (f Fonts) changed(change func(*Font)) Fonts {
	own := &ownFonts{small: *f.Small(), body: *f.Body(), bold: *f.Bold(), heading: *f.Heading()}
	if f.own != nil {
		own.typeface = f.own.typeface
	}
	for _, font := range []*Font{&own.small, &own.body, &own.bold, &own.heading} {
		change(font)
	}
	return Fonts{own}
}

// Lacks reports whether the fonts show a question mark or a box in place of a character.
func (f Fonts) Lacks(r rune) bool {
	if lacks := builtInLacks(r); !lacks || f.own == nil || f.own.typeface == nil {
		return lacks
	}
	t := f.own.typeface
	t.mu.Lock()
	defer t.mu.Unlock()
	_, _, has := t.load(r, fixed.I(bodySize))
	return !has
}

// Small is for labels and notes.
func (f Fonts) Small() *Font {
	if f.own == nil {
		return goSmall()
	}
	return &f.own.small
}

// Body is for running text.
func (f Fonts) Body() *Font {
	if f.own == nil {
		return goBody()
	}
	return &f.own.body
}

// Bold is for buttons and small headings.
func (f Fonts) Bold() *Font {
	if f.own == nil {
		return goBold()
	}
	return &f.own.bold
}

// Heading is for titles.
func (f Fonts) Heading() *Font {
	if f.own == nil {
		return goHeading()
	}
	return &f.own.heading
}
