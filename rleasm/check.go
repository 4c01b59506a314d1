package rleasm

import (
	"fmt"

	"github.com/sapper-engine/sapper/framebuf"
)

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

// checkPremultiplied is check for the pixels of a 32-bit stream whose shape is sound.
func (s *stream) checkPremultiplied(which int) (word int, fault string) {
	for r := range s.runs(0, MaxSide) {
		if (r.x|r.n)&1 != 0 {
			return r.word - 2, fmt.Sprintf("a run in row %d starts or ends inside a pixel", r.y)
		}
		for i := 0; i < r.n; i += 2 {
			p := pixelBytes(s.words[r.word+i:])
			if p[3] < max(p[0], p[1], p[2], 1) || which == opaqueStream && p[3] != 255 {
				return r.word + i, fmt.Sprintf("pixel (%d,%d) has alpha %d, too little for its colour or its stream", (r.x+i)/2, r.y, p[3])
			}
		}
	}
	return 0, ""
}

// checkSoft is check for the covers, and for pixels that are in both streams.
func checkSoft(opaque, soft *stream, format framebuf.Format) (word int, fault string) {
	taken := make([]bool, soft.width)
	for y := soft.top; y < soft.top+len(soft.rows); y++ {
		clear(taken)
		for r := range opaque.runs(y, y+1) {
			for i := range r.n {
				taken[r.x+i] = true
			}
		}
		for r := range soft.runs(y, y+1) {
			for i := range r.n {
				if soft.covered && soft.cover[r.word+i]-1 >= FullCover {
					return r.word + i, fmt.Sprintf("pixel (%d,%d) has cover %d, not 1 to %d", r.x+i, y, soft.cover[r.word+i], FullCover)
				}
				if taken[r.x+i] {
					return r.word + i, fmt.Sprintf("pixel (%d,%d) is in both streams", (r.x+i)>>wordShift(format), y)
				}
			}
		}
	}
	return 0, ""
}
