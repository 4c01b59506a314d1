package ui

import (
	"image"
	"strings"
)

// noBreak is a space at which no line ends.
const noBreak = "\u00A0"

// KeyText is running text in which keys are drawn as their caps.
type KeyText struct {
	// Text wraps and measures as any other does, since it has room for the caps.
	Text string
	caps []keyCap
}

// keyCap takes the place of some bytes of the text.
type keyCap struct {
	start, end int
	label      string
}

// NewKeyText asks label about each {name} in a text. One that it gives no label stays as it is.
func NewKeyText(text string, label func(name string) string) (k KeyText) {
	for {
		before, rest, opened := strings.Cut(text, "{")
		if k.Text += before; !opened {
			return k
		}
		name, after, closed := strings.Cut(rest, "}")
		key := label(name)
		if !closed || key == "" {
			k.Text, text = k.Text+"{", rest
			continue
		}
		start := len(k.Text)
		k.Text += noBreak + noBreak + strings.ReplaceAll(key, " ", noBreak) + noBreak + noBreak
		k.caps, text = append(k.caps, keyCap{start, len(k.Text), key}), after
	}
}

// Draw writes the text in ink from the top of r, and leaves out the lines that do not fit. A cap needs a pitch of 18.
func (k KeyText) Draw(c Canvas, r image.Rectangle, pitch int) {
	pen, base := c.Pen(c.Fonts.Body(), Ink), r.Min.Y+pitch-5
	for start, line := range pen.Font.Lines(k.Text, r.Dx()) {
		at, end := image.Pt(r.Min.X, base), start+len(line)
		if base += pitch; at.Y > r.Max.Y {
			return
		}
		for _, key := range k.caps {
			if key.start < start || key.end > end {
				continue
			}
			at = pen.Text(at, k.Text[start:key.start])
			box := Box(at.X, at.Y-13, pen.Font.Width(k.Text[key.start:key.end]), keyHeight)
			c.Frame(box, c.ButtonFrame)
			c.Pen(c.Fonts.Bold(), Ink).Centred(box, at.Y, key.label)
			at.X, start = box.Max.X, key.end
		}
		pen.Text(at, k.Text[start:end])
	}
}
