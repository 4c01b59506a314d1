package ui

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lines breaks text at spaces and newlines, and between Chinese or Japanese characters, into lines of at most width.
// A word that is too long is broken anywhere. Each line is a part of text, which is not translated, and comes with its offset.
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

// Wrap returns the Lines of a text's translation.
func (f *Font) Wrap(text string, width int) (lines []string) {
	for _, line := range f.Lines(f.translation.Text(text), width) {
		lines = append(lines, line)
	}
	return lines
}

// firstLine returns where the first line ends, and where the second starts.
func (f *Font) firstLine(text string, width int) (end, next int) {
	var before rune
	for i, r := range text {
		if before != ' ' && i > 0 && breaksBetween(before, r) {
			end, next = i, i
		}
		before = r
		switch width -= f.glyph(r).advance; {
		case r == '\n':
			return i, i + 1
		case r == ' ':
			end, next = i, i+1
		case width >= 0 || i == 0:
		case end > 0:
			return end, next
		default:
			return i, i
		}
	}
	return len(text), len(text)
}

// firstCJK is where the Chinese and Japanese blocks of Unicode begin.
const firstCJK = 0x2E80

// unspaced reports whether a character is of a script that has no spaces between its words, or is its punctuation.
func unspaced(r rune) bool {
	return r >= firstCJK && (r < 0x3100 || 0xFF00 <= r && r < 0xFFA0 || unicode.Is(unicode.Han, r))
}

// breaksBetween keeps opening punctuation off the end of a line, and closing punctuation,
// small kana and the marks that lengthen or repeat a sound off the start of one.
func breaksBetween(before, after rune) bool {
	if !unspaced(before) && !unspaced(after) {
		return false
	}
	return !unicode.In(before, unicode.Ps, unicode.Pi) &&
		!unicode.In(after, unicode.Pe, unicode.Pf, unicode.Po, unicode.Pd, unicode.Lm, unicode.Mark, unicode.Space) &&
		!strings.ContainsRune("ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ～", after)
}

// Capitalised returns text with its first letter in upper case.
func Capitalised(text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	return strings.Replace(text, string(first), string(unicode.ToUpper(first)), 1)
}

// Measure returns the width of the widest line of Wrap, and how many there are.
func (f *Font) Measure(text string, width int) (widest, lines int) {
	for _, line := range f.Lines(f.translation.Text(text), width) {
		widest, lines = max(widest, f.Width(line)), lines+1
	}
	return widest, lines
}
