package ui

import (
	"cmp"
	"fmt"
	"strings"
)

// Translation has a game's own words for the engine's texts, by their English. It may be nil.
//
// Fonts that are Translated measure and draw any text that is a key as its value, so a label needs
// nothing more. A text that is put together, or is changed before it is drawn, must use Sprintf or Text.
type Translation map[string]string

// Text returns the translation of a text, or else the text.
func (t Translation) Text(english string) string { return cmp.Or(t[english], english) }

// Sprintf translates the format, and each argument that is a string.
func (t Translation) Sprintf(format string, args ...any) string {
	for i, arg := range args {
		if text, is := arg.(string); is {
			args[i] = t.Text(text)
		}
	}
	return fmt.Sprintf(t.Text(format), args...)
}

// Formatted is Text for one that may have been made already, from one of some formats that each have one %s.
func (t Translation) Formatted(text string, formats ...string) string {
	for _, format := range formats {
		before, after, _ := strings.Cut(format, "%s")
		if rest, begins := strings.CutPrefix(text, before); begins && strings.HasSuffix(rest, after) {
			return t.Sprintf(format, strings.TrimSuffix(rest, after))
		}
	}
	return t.Text(text)
}

// Translated returns fonts that show texts as t has them.
func (f Fonts) Translated(t Translation) Fonts {
	return f.changed(func(font *Font) { font.translation = t })
}

// Translation returns what the fonts were Translated with.
func (f Fonts) Translation() Translation {
	if f.own == nil {
		return nil
	}
	return f.own.body.translation
}

// Translate is Text of the fonts' Translation.
func (t *Theme) Translate(english string) string { return t.Fonts.Translation().Text(english) }

// Sprintf is that of the fonts' Translation.
func (t *Theme) Sprintf(format string, args ...any) string {
	return t.Fonts.Translation().Sprintf(format, args...)
}

// Worded translates a text, and returns it Labelled for the device in use.
func (p *Page) Worded(text string) string { return Labelled(p.Translate(text), p.Device) }
