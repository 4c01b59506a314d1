package ui

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lines breaks text at spaces and newlines into lines of at most width. A word
// that is too long is broken anywhere. Each line is a part of text, and comes with its offset.
func (f *Font) Lines(text string, width int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); {
			end, next := f.firstLine(text[start:], width)
			if !yield(start, strings.TrimRight(text[start:start+end], " \r")) {
				return
			}
			start += next
		}
	}
}

// Wrap returns the lines of Lines.
func (f *Font) Wrap(text string, width int) (lines []string) {
	for _, line := range f.Lines(text, width) {
		lines = append(lines, line)
	}
	return lines
}

// firstLine returns where the first line ends, and where the second starts.
func (f *Font) firstLine(text string, width int) (end, next int) {
	space := 0
	for i, r := range text {
		switch width -= f.glyph(r).advance; {
		case r == '\n':
			return i, i + 1
		case r == ' ':
			space = i
		case width >= 0 || i == 0:
		case space > 0:
			return space, space + 1
		default:
			return i, i
		}
	}
	return len(text), len(text)
}

// Capitalised returns text with its first letter in upper case.
func Capitalised(text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	return strings.Replace(text, string(first), string(unicode.ToUpper(first)), 1)
}

// Measure returns the width of the widest of Lines, and how many there are.
func (f *Font) Measure(text string, width int) (widest, lines int) {
	for _, line := range f.Lines(text, width) {
		widest, lines = max(widest, f.Width(line)), lines+1
	}
	return widest, lines
}
