package ui

import (
	"slices"
	"sync"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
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
