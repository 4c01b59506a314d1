package rleasm

import "iter"

const (
	opaqueStream = iota
	softStream
	streamCount
)

// FullCover is the cover of an RGB565 pixel that hides what is beneath. 0 is invisible.
const FullCover = 32

// stream is a picture in the Siege Engine's format. Each row is pairs of words,
// skip and count, each followed by count pixels. A row that ends in
// transparency closes with a pair whose count is 0.
type stream struct {
	width int
	top   int      // the first row that is not blank
	rows  []uint32 // where each row starts in words, down to the last that is not blank
	words []uint16
	cover []uint8 // soft stream only: 1 to FullCover for each pixel, at the pixel's index in words
}

// run is n pixels from (x, y) rightward, stored from words[word] on.
type run struct{ x, y, n, word int }

func (s *stream) bytes() int { return 4*len(s.rows) + 2*len(s.words) + len(s.cover) }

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
