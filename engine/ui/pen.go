package ui

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

const ellipsis = "…"

// Neighbours are the offsets of the pixels beside one, from which an outline is drawn.
var Neighbours = [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// Pen writes on a surface in one font and colour. Points are on the base line.
type Pen struct {
	Blitter *blitter.Blitter
	Dst     *framebuf.Surface
	Font    *Font
	Color   framebuf.Color
	Palette Palette
}

// In returns the pen with another colour.
func (p Pen) In(color framebuf.Color) Pen { return Pen{p.Blitter, p.Dst, p.Font, color, p.Palette} }

// Text draws one line, and returns the point where the next text would start.
func (p Pen) Text(at image.Point, text string) image.Point {
	if text == "" { // which even the zero Pen can draw
		return at
	}
	text = p.Font.translation.Text(text)
	p.report(text, false)
	style := blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque, Color: p.Palette.Of(p.Color)}
	for _, r := range text {
		g := p.Font.glyph(r)
		p.Blitter.Draw(p.Dst, g.sprite, at.Add(g.offset), style)
		at.X += g.advance
	}
	return at
}

// report copies the text, which would otherwise have to be on the heap even when nothing watches.
func (p Pen) report(text string, cut bool) {
	if p.Font.watch != nil {
		p.Font.watch(strings.Clone(text), cut)
	}
}

// Tight is Label for a word with little room. It first sets the letters up to a pixel closer.
func (p Pen) Tight(r image.Rectangle, base int, text string) {
	text = p.Font.translation.Text(text)
	excess, gaps := p.Font.Width(text)-r.Dx(), utf8.RuneCountInString(text)-1
	if excess <= 0 || excess > gaps {
		p.Label(r, base, text)
		return
	}
	at := image.Pt(r.Min.X, base)
	for i, letter := range []rune(text) {
		at = p.Text(at, string(letter))
		at.X -= (i+1)*excess/gaps - i*excess/gaps
	}
}

// Number draws n divided by ten to the power of decimals, ending at right: 1234
// with two decimals is "12.34". It returns the point where the number starts.
func (p Pen) Number(right image.Point, n uint64, decimals int) image.Point {
	digits := strconv.AppendUint(make([]byte, 0, 24), n, 10)
	for len(digits) <= decimals {
		digits = slices.Insert(digits, 0, '0')
	}
	if decimals > 0 {
		digits = slices.Insert(digits, len(digits)-decimals, '.')
	}
	return p.textBefore(right, string(digits))
}

// textBefore draws text that ends at right, and returns where it starts.
func (p Pen) textBefore(right image.Point, text string) image.Point {
	right.X -= p.Font.Width(text)
	p.Text(right, text)
	return right
}

// Within draws as much of text as fits in width, with an ellipsis for the rest.
func (p Pen) Within(at image.Point, text string, width int) {
	if text = p.Font.translation.Text(text); p.Font.Width(text) <= width {
		p.Text(at, text)
		return
	}
	p.report(text, true)
	width -= p.Font.Width(ellipsis)
	for i, r := range text {
		if width -= p.Font.glyph(r).advance; width < 0 {
			text = text[:i]
			break
		}
	}
	p.Text(p.Text(at, text), ellipsis)
}

// Centred draws text across the middle of r, on the given base line.
func (p Pen) Centred(r image.Rectangle, base int, text string) {
	p.Within(image.Pt(r.Min.X+max(r.Dx()-p.Font.Width(text), 0)/2, base), text, r.Dx())
}

// Label is Centred, over a drop shadow.
func (p Pen) Label(r image.Rectangle, base int, text string) {
	p.In(0).Centred(r.Add(image.Pt(1, 0)), base+1, text)
	p.Centred(r, base, text)
}

// Middle is Label, halfway down r.
func (p Pen) Middle(r image.Rectangle, text string) { p.Label(r, Baseline(r).Y, text) }

// Left is Middle, at the left of r.
func (p Pen) Left(r image.Rectangle, text string) {
	p.In(0).Within(Baseline(r).Add(image.Pt(1, 1)), text, r.Dx())
	p.Within(Baseline(r), text, r.Dx())
}

// Outlined draws text that can be read on any background.
func (p Pen) Outlined(at image.Point, text string) {
	for _, offset := range Neighbours {
		p.In(0).Text(at.Add(offset), text)
	}
	p.Text(at, text)
}

// Lines draws one under another, and returns the point where the next would start.
func (p Pen) Lines(at image.Point, pitch int, lines []string) image.Point {
	for _, line := range lines {
		p.Text(at, line)
		at.Y += pitch
	}
	return at
}

// Paragraph writes wrapped text from the top of r, and leaves out what does not fit. All but dark ink has a shadow.
func (p Pen) Paragraph(r image.Rectangle, pitch int, text string) {
	p.Dst = new(p.Dst.Sub(r))
	at := image.Pt(r.Min.X, r.Min.Y+pitch-4)
	for _, line := range p.Font.Lines(p.Font.translation.Text(text), r.Dx()) {
		if p.Color != Ink && p.Color != Sepia {
			p.In(0).Text(at.Add(image.Pt(1, 1)), line)
		}
		p.Text(at, line)
		if at.Y += pitch; at.Y > r.Max.Y {
			return
		}
	}
}
