package ui

import (
	"image"

	"golang.org/x/image/font/gofont/gosmallcaps"
)

// Lettering returns a line in Heading's face at any size: white, with its
// coverage as alpha, and with the start of its base line at the origin.
func Lettering(text string, size int) (*image.NRGBA, error) {
	face, err := newFace(gosmallcaps.TTF, size)
	if err != nil {
		return nil, err
	}
	var letters []*image.NRGBA
	var bounds image.Rectangle
	pen := 0
	for _, r := range text {
		g, err := face.glyph(r)
		if err != nil {
			return nil, err
		}
		letter := g.sprite.Image()
		letter.Rect = letter.Rect.Add(g.offset).Add(image.Pt(pen, 0))
		letters, bounds, pen = append(letters, letter), bounds.Union(letter.Rect), pen+g.advance
	}
	line := image.NewNRGBA(bounds)
	for _, letter := range letters {
		for y := letter.Rect.Min.Y; y < letter.Rect.Max.Y; y++ {
			coverWith(line.Pix[line.PixOffset(letter.Rect.Min.X, y):], letter.Pix[letter.PixOffset(letter.Rect.Min.X, y):][:4*letter.Rect.Dx()])
		}
	}
	return line, nil
}

// coverWith is draw.Over for a row of white, which that does through an interface for each pixel.
func coverWith(row, white []uint8) {
	for i := 3; i < len(white); i += 4 {
		if top, under := uint32(white[i])*0x101, uint32(row[i])*0x101; top != 0 {
			row[i-3], row[i-2], row[i-1], row[i] = 255, 255, 255, uint8((top+under*(0xFFFF-top)/0xFFFF)>>8)
		}
	}
}
