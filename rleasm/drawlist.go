package rleasm

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// A span's size class fixes the moves that draw it: two pieces, one from each
// end, that may overlap. So no loop looks at a length or passes a run's end.
//
//	class   0   1    2    3     4
//	words   1   2-4  5-8  9-16  17-32
//	piece   1   2    4    8     16
const (
	classCount = 5
	maxSpan    = 32
)

// classOf maps a length to its class.
var classOf = [maxSpan + 1]uint8{
	0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3,
	4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
}

// span is a run, or part of one, relative to its panel. It is 5 bytes because a
// typical run is only 14.
type span struct {
	word    [2]byte // index of the first pixel, little-endian
	x, y, n uint8
}

// marks packs one index into a list of spans for each class.
type marks uint64

const (
	markBits = 12
	markMask = 1<<markBits - 1
)

func (m marks) of(class int) int { return int(m >> (markBits * class) & markMask) }

func mark(class, index int) marks { return marks(index) << (markBits * class) }

const (
	panelSide = 256
	// classRoom leaves a mark able to index a list where every class has this much room.
	classRoom  = markMask / classCount
	clipSlack  = 64/spanBytes + 1
	panelSpans = classRoom - clipSlack
)

// panel is the draw list for a part of one stream, small enough for a span's
// narrow fields. Most sprites have one panel a stream. Its spans are sorted by
// class, then by row.
type panel struct {
	ends   marks // where each class ends; the next one starts there
	box    box   // tight around the spans, which count from its corner
	spans  uint32
	words  uint32 // offset of the word that spans count from
	cover  uint32 // offset of that word's cover, in a covered stream; otherwise 0
	stream uint16
	count  uint16 // of the words from the first span's start to the last one's end
}

// draft is a panel being gathered.
type draft struct {
	stream int
	runs   []run // none longer than maxSpan
	bounds image.Rectangle
}

// appendDrafts divides the runs of a stream among panels. It reuses the memory of drafts past their length.
func appendDrafts(drafts []draft, s *stream, which int) []draft {
	var open [2 * MaxSide / panelSide]int // for each column of panels, 1 + the index of its latest draft
	for r := range s.runs(0, MaxSide) {
		for r.n > 0 {
			part, column := r, r.x/panelSide
			part.n = min(r.n, maxSpan, panelSide-r.x%panelSide)
			if open[column] == 0 || !drafts[open[column]-1].accepts(part) {
				drafts = slices.Grow(drafts, 1)[:len(drafts)+1]
				open[column] = len(drafts)
				d := &drafts[len(drafts)-1]
				*d = draft{which, d.runs[:0], image.Rect(r.x, r.y, r.x, r.y)}
			}
			d := &drafts[open[column]-1]
			d.runs = append(d.runs, part)
			d.bounds.Min.X, d.bounds.Max = min(d.bounds.Min.X, r.x), image.Pt(max(d.bounds.Max.X, r.x+part.n), r.y+1)
			r.x, r.word, r.n = r.x+part.n, r.word+part.n, r.n-part.n
		}
	}
	return drafts
}

func (d *draft) accepts(r run) bool {
	first := d.runs[0]
	return len(d.runs) < panelSpans && r.y-first.y < panelSide && r.word+r.n-first.word <= math.MaxUint16
}

// sortInto fills spans, one for each run, and returns where each class ends.
func (d *draft) sortInto(spans []span) marks {
	var counts marks
	for _, r := range d.runs {
		counts += slots.step[r.n]
	}
	ends := counts * everyClass & (markMask * everyClass) // the product is the running totals
	next := ends - counts
	for _, r := range d.runs {
		s := &spans[next.of(int(classOf[r.n]))]
		*s = span{x: uint8(r.x - d.bounds.Min.X), y: uint8(r.y - d.bounds.Min.Y), n: uint8(r.n)}
		binary.LittleEndian.PutUint16(s.word[:], uint16(r.word-d.runs[0].word))
		next += slots.step[r.n]
	}
	return ends
}
