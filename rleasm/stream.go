package rleasm

import (
	"iter"

	"github.com/sapper-engine/sapper/framebuf"
)

const (
	opaqueStream = iota
	softStream
	streamCount
)

// FullCover is the cover of an RGB565 pixel that hides what is beneath. 0 is invisible.
const FullCover = 32

// stream is a picture in the Siege Engine's format. Each row is pairs of words,
// skip and count, each followed by count words of pixels. A row that ends in
// transparency closes with a pair whose count is 0. Every width and place
// counts words, so a 32-bit pixel is two wide.
type stream struct {
	width int
	top   int      // the first row that is not blank
	rows  []uint32 // where each row starts in words, down to the last that is not blank
	words []uint16
	// The soft stream of RGB565 is covered: it has 1 to FullCover for each pixel,
	// at the pixel's index in words. A 32-bit pixel holds its own alpha.
	covered bool
	cover   []uint8
}

func isCovered(format framebuf.Format, which int) bool {
	return format == framebuf.RGB565 && which == softStream
}

// reset empties s, and keeps its memory.
func (s *stream) reset(width int, covered bool) {
	*s = stream{width: width, rows: s.rows[:0], words: s.words[:0], covered: covered, cover: s.cover[:0]}
}

func (s *stream) addRun(skip int, words []uint16, covers []uint8) {
	s.words = append(append(s.words, uint16(skip), uint16(len(words))), words...)
	if s.covered {
		s.cover = append(append(s.cover, 0, 0), covers...)
	}
}

// run is n words from (x, y) rightward, stored from words[word] on.
type run struct{ x, y, n, word int }

func (s *stream) bytes() int { return 4*len(s.rows) + 2*len(s.words) + len(s.cover) }

// meanRun returns the mean length of a run, or 0 where it is plainly too short to matter.
func (s *stream) meanRun() uint16 {
	if len(s.words) <= leastLongRun*len(s.rows) {
		return 0
	}
	words, runs := 0, 0
	for r := range s.runs(0, MaxSide) {
		words, runs = words+r.n, runs+1
	}
	return uint16(words / runs)
}

// runs yields the runs of rows y0 up to y1, in order.
func (s *stream) runs(y0, y1 int) iter.Seq[run] {
	return func(yield func(run) bool) {
		for y := max(y0, s.top); y < min(y1, s.top+len(s.rows)); y++ {
			word := int(s.rows[y-s.top])
			for x := 0; x < s.width; {
				skip, n := int(s.words[word]), int(s.words[word+1])
				if n > 0 && !yield(run{x + skip, y, n, word + 2}) {
					return
				}
				x += skip + n
				word += 2 + n
			}
		}
	}
}
