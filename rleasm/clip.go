package rleasm

import "unsafe"

const spanBytes = int(unsafe.Sizeof(span{}))

func spanAt(spans unsafe.Pointer, i int) *span { return (*span)(unsafe.Add(spans, i*spanBytes)) }

// firstAtRow returns, for each class, the first span between from and to that
// is in row y or below it.
func firstAtRow(spans unsafe.Pointer, from, to marks, y int) (found marks) {
	for class := range classCount {
		first, n := from.of(class), to.of(class)-from.of(class)
		// A binary search by arithmetic: its comparisons could not be predicted.
		for ; n > 0; n >>= 1 {
			above := (int(spanAt(spans, first+n>>1).y) - y) >> 16
			first += (n - n>>1) & above
		}
		found |= mark(class, first)
	}
	return found
}

// clippedStarts is where each class begins in Kernel.clipped. Spans that are
// wholly hidden go to the one slot after the last class.
const clippedStarts = panelSpans * (1<<markBits + 2<<(2*markBits) + 3<<(3*markBits) + 4<<(4*markBits))

// clipColumns fills k.clipped with the parts of spans that lie from column left
// up to right, sorted into classes again.
func (k *Kernel) clipColumns(spans unsafe.Pointer, from, to marks, left, right int) (starts, ends marks) {
	var next [8]uint16
	for class := range classCount + 1 {
		next[class] = uint16(class * panelSpans)
	}
	for class := range classCount {
		for i, end := from.of(class), to.of(class); i < end; i++ {
			s := spanAt(spans, i)
			x := max(int(s.x), left)
			n := max(min(int(s.x)+int(s.n), right)-x, 0)
			into := classOf[n] & 7
			out := &k.clipped[next[into]&markMask]
			out.setSource(s.source() + x - int(s.x))
			out.x, out.y, out.n = uint8(x), s.y, uint8(n)
			next[into] += uint16(n+maxSpan-1) / maxSpan
		}
	}
	for class := range classCount {
		ends |= mark(class, int(next[class]))
	}
	return clippedStarts, ends
}
