package rleasm

import "fmt"

// check returns the first fault in the shape of s and the word where it lies, or "".
func (s *stream) check() (word int, fault string) {
	for i, start := range s.rows {
		y := s.top + i
		if int64(start) != int64(word) {
			return word, fmt.Sprintf("row %d starts here, at word %d, but the row table says %d", y, word, start)
		}
		for x := 0; x < s.width; {
			if word+2 > len(s.words) {
				return word, fmt.Sprintf("the stream ends inside row %d", y)
			}
			skip, n := int(s.words[word]), int(s.words[word+1])
			switch {
			case x+skip+n > s.width:
				return word, fmt.Sprintf("a run in row %d ends at %d, past the width of %d", y, x+skip+n, s.width)
			case n == 0 && x+skip < s.width, skip == 0 && x > 0:
				return word, fmt.Sprintf("an empty run in the middle of row %d", y)
			case skip == s.width && (i == 0 || i == len(s.rows)-1):
				return word, fmt.Sprintf("row %d is blank and should have been trimmed", y)
			case word+2+n > len(s.words):
				return word, fmt.Sprintf("the stream ends inside a run of row %d", y)
			}
			x += skip + n
			word += 2 + n
		}
	}
	if word != len(s.words) {
		return word, fmt.Sprintf("%d words after the last row", len(s.words)-word)
	}
	return 0, ""
}

// checkSoft is check for the covers, and for pixels that are in both streams.
func checkSoft(opaque, soft *stream) (word int, fault string) {
	taken := make([]bool, soft.width)
	for y := soft.top; y < soft.top+len(soft.rows); y++ {
		clear(taken)
		for r := range opaque.runs(y, y+1) {
			for i := range r.n {
				taken[r.x+i] = true
			}
		}
		for r := range soft.runs(y, y+1) {
			for i, cover := range soft.cover[r.word : r.word+r.n] {
				if cover == 0 || cover > FullCover {
					return r.word + i, fmt.Sprintf("pixel (%d,%d) has cover %d, not 1 to %d", r.x+i, y, cover, FullCover)
				}
				if taken[r.x+i] {
					return r.word + i, fmt.Sprintf("pixel (%d,%d) is in both streams", r.x+i, y)
				}
			}
		}
	}
	return 0, ""
}
