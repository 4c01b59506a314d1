package ui

import (
	"image"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/blitter"
)

// TextField is a line that is being typed.
type TextField struct {
	Text     string
	Selected bool                // the next edit replaces all of it
	Limit    int                 // in letters
	Clean    func(string) string // is applied at each letter; may be nil
}

// Clear empties the field.
func (f *TextField) Clear() { f.Text, f.Selected = "", false }

// Insert adds a letter, if there is room.
func (f *TextField) Insert(r rune) {
	if f.Selected {
		f.Clear()
	}
	longer := f.Text + string(r)
	if f.Clean != nil {
		longer = f.Clean(longer)
	}
	if utf8.RuneCountInString(longer) <= f.Limit {
		f.Text = longer
	}
}

// Backspace removes the last letter, or all that is selected.
func (f *TextField) Backspace() {
	_, size := utf8.DecodeLastRuneInString(f.Text)
	if f.Text = f.Text[:len(f.Text)-size]; f.Selected {
		f.Clear()
	}
}

// Draw writes the end of the text in a box. With the focus, it has a caret or shows as selected.
func (f *TextField) Draw(c Canvas, box image.Rectangle, focused bool) {
	font := *c.Fonts.Body()
	font.translation = nil // what is typed shows as it is
	c, width := c.Clipped(box.Inset(1)), font.Width(f.Text)
	at := image.Pt(min(box.Min.X+6, box.Max.X-6-width), Baseline(box).Y)
	if focused && f.Selected {
		c.Shade(image.Rect(-1, -12, width+1, 4).Add(at), Brass, blitter.Opaque*2/3)
	}
	if end := c.Pen(&font, Chalk).Text(at, f.Text); focused && !f.Selected {
		c.Fill(image.Rect(1, -11, 2, 3).Add(end), Gold)
	}
}
