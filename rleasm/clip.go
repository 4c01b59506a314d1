package rleasm

import (
	"encoding/binary"
	"unsafe"
)

// Clipping decides by arithmetic and tables, because its comparisons could not be
// predicted, and the compiler turns min and max into branches when they lead to a load.

const spanBytes = int(unsafe.Sizeof(span{}))

// everyClass, times an index, gives that mark for every class.
const everyClass marks = 1 | 1<<markBits | 1<<(2*markBits) | 1<<(3*markBits) | 1<<(4*markBits)

// ifAbove returns all the bits of a class's mark if the span that it marks is above row y.
func ifAbove(spans unsafe.Pointer, m marks, class, y int) marks {
	row := (*span)(unsafe.Add(spans, m.of(class)*spanBytes)).y
	return marks(int64(int(row)-y)>>63) & mark(class, markMask)
}

// firstAtRow returns, for each class, the first span between from and to that
// is in row y or below it. The five binary searches run side by side in one word.
func firstAtRow(spans unsafe.Pointer, from, to marks, y int) marks {
	for n := (to - from) & (markMask * everyClass); n != 0; {
		half := n >> 1 & (markMask >> 1 * everyClass)
		middle := from + half
		from += (n - half) & (ifAbove(spans, middle, 0, y) | ifAbove(spans, middle, 1, y) |
			ifAbove(spans, middle, 2, y) | ifAbove(spans, middle, 3, y) | ifAbove(spans, middle, 4, y))
		n = half
	}
	return from
}

// clippedStarts is where each class begins in Kernel.clipped.
const clippedStarts = marks(classRoom) * (1<<markBits + 2<<(2*markBits) + 3<<(3*markBits) + 4<<(4*markBits))

// What a span loses to an edge. goClip offsets these by the edge's column, and indexes them by the span's own.
var lostLeft, lostRight = func() (left [2 * panelSide]uint32, right [2*panelSide + 1]uint8) {
	for i := range panelSide {
		left[i] = uint32(min(panelSide-i, maxSpan)) * 0x10001 // one addition moves both the word and x
		right[panelSide+1+i] = uint8(min(1+i, maxSpan))
	}
	return left, right
}()

// slotTable is indexed by uint8(n), for a span with n words left: shift finds the mark that gives its
// slot, and step advances it. A span with none goes to a slot that the next one takes over.
type slotTable struct {
	step  [256]marks
	shift [256]uint8
}

var slots = func() *slotTable {
	table := new(slotTable)
	for n := 1; n <= maxSpan; n++ {
		table.shift[n], table.step[n] = markBits*classOf[n], mark(int(classOf[n]), 1)
	}
	return table
}()

// clipColumns fills k.clipped with the parts of spans that lie from column left
// up to right, sorted into classes again. It returns where the classes end.
func (k *Kernel) clipColumns(clip clipLoop, spans unsafe.Pointer, from, to marks, left, right int) (ends marks) {
	if ends = clippedStarts; (from^to<<markBits)&(markMask*everyClass) == 0 { // no rows are cut, so the classes adjoin
		from, to = 0, marks(to.of(classCount-1))
	}
	for to &= markMask * everyClass; to != 0; from, to = from>>markBits, to>>markBits {
		if first, end := from.of(0), to.of(0); first < end {
			ends = clip(unsafe.Pointer(&k.clipped), unsafe.Add(spans, first*spanBytes), (end-first)*spanBytes, left, right, 0, panelSide, ends)
		}
	}
	return ends
}

// goClip is a clipLoop that cuts no rows.
func goClip(out, spans unsafe.Pointer, bytes, left, right, _, _ int, ends marks) marks {
	before, after := unsafe.Pointer(&lostLeft[panelSide-left]), unsafe.Pointer(&lostRight[panelSide-right])
	table := slots
	_ = table.step[0] // takes the test for nil out of the loop
	for end := unsafe.Add(spans, bytes); spans != end; spans = unsafe.Add(spans, spanBytes) {
		x, n := int((*span)(spans).x), (*span)(spans).n
		lost := *(*uint32)(unsafe.Add(before, 4*x))
		n -= *(*uint8)(unsafe.Add(after, x+int(n))) + uint8(lost)
		slot := (*[spanBytes]byte)(unsafe.Add(out, int(ends>>(table.shift[n]&63)&markMask)*spanBytes))
		binary.LittleEndian.PutUint32(slot[:], binary.LittleEndian.Uint32((*[4]byte)(spans)[:])+lost)
		slot[4] = n
		ends += table.step[n]
	}
	return ends
}
