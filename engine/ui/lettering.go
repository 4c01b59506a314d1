package ui

import (
	"image"
	"image/draw"

	"golang.org/x/image/font/gofont/gosmallcaps"
)

// Lettering returns a line in Heading's face at any size: white, with its
// coverage as alpha, and with the start of its base line at the origin.
func (f Fonts) Lettering(text string, size int) *image.NRGBA {
	font, pen := &Font{face: goTypeface(gosmallcaps.TTF).at(size, nil)}, 0
	if f.own != nil && f.own.typeface != nil {
		builtIn := font
		font = &Font{face: f.own.typeface.at(size, nil), fallback: func() *Font { return builtIn }}
	}
	var letters []*image.NRGBA
	var bounds image.Rectangle
	for _, r := range f.Translation().Text(text) {
		g := font.glyph(r)
		letter := g.sprite.Image()
		letter.Rect = letter.Rect.Add(g.offset).Add(image.Pt(pen, 0))
		letters, bounds, pen = append(letters, letter), bounds.Union(letter.Rect), pen+g.advance
	}
	line := image.NewNRGBA(bounds)
	for _, letter := range letters {
		draw.Draw(line, letter.Rect, letter, letter.Rect.Min, draw.Over)
	}
	return line
}
