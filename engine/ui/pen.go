package ui

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

const ellipsis = "…"

// Pen writes in one font and colour. Points are on the base line, and each
// method returns the point where the next text would start.
type Pen struct {
	Blitter *blitter.Blitter
	Font    *Font
	Color   framebuf.Color
}

// Text draws one line.
func (p Pen) Text(dst *framebuf.Surface, at image.Point, text string) image.Point {
	style := blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque, Color: p.Color}
	for _, r := range text {
		g := p.Font.glyph(r)
		p.Blitter.Draw(dst, g.sprite, at.Add(g.offset), style)
		at.X += g.advance
	}
	return at
}

// Number draws n divided by ten to the power of decimals, ending at right: 1234
// with two decimals is "12.34". It returns the point where the number starts.
func (p Pen) Number(dst *framebuf.Surface, right image.Point, n uint64, decimals int) image.Point {
	var buffer [20]byte
	digits := strconv.AppendUint(buffer[:0], n, 10)
	for place := range max(len(digits), decimals+1) {
		if place == decimals && place > 0 {
			right = p.textBefore(dst, right, ".")
		}
		digit := 0
		if place < len(digits) {
			digit = int(digits[len(digits)-1-place] - '0')
		}
		right = p.textBefore(dst, right, "0123456789"[digit:digit+1])
	}
	return right
}

// textBefore draws text that ends at right, and returns where it starts.
func (p Pen) textBefore(dst *framebuf.Surface, right image.Point, text string) image.Point {
	right.X -= p.Font.Width(text)
	p.Text(dst, right, text)
	return right
}

// Within draws as much of text as fits in width, with an ellipsis for the rest.
func (p Pen) Within(dst *framebuf.Surface, at image.Point, text string, width int) {
	if p.Font.Width(text) <= width {
		p.Text(dst, at, text)
		return
	}
	width -= p.Font.Width(ellipsis)
	for i, r := range text {
		if width -= p.Font.glyph(r).advance; width < 0 {
			text = text[:i]
			break
		}
	}
	p.Text(dst, p.Text(dst, at, text), ellipsis)
}

// Label centres text across r on the given base line, over a drop shadow.
func (p Pen) Label(dst *framebuf.Surface, r image.Rectangle, base int, text string) {
	shadow := p
	shadow.Color = 0
	shadow.Centred(dst, r.Add(image.Pt(1, 0)), base+1, text)
	p.Centred(dst, r, base, text)
}

// Centred is Label without the shadow.
func (p Pen) Centred(dst *framebuf.Surface, r image.Rectangle, base int, text string) {
	p.Within(dst, image.Pt(r.Min.X+max(r.Dx()-p.Font.Width(text), 0)/2, base), text, r.Dx())
}
