package rleasm

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// mirrored is scratch space for one panel, reversed.
type mirrored struct {
	spans        [panelSpans + 1]span
	words, cover []uint64
}

// columns returns the words of a row that a panel lies between, in the sprite as it is or mirrored.
func (h *header) columns(p *panel, mirror bool) (left, right int) {
	if left, right = int(p.box.x0), int(p.box.x1); mirror {
		width := int(h.width) << wordShift(h.format)
		return width - right, width - left
	}
	return left, right
}

// mirror returns a panel with its columns reversed. Reversing all its words at once reverses
// each span, and the spans keep their order. They are valid until the next call.
func (k *Kernel) mirror(h *header, p *panel) (words, cover, spans unsafe.Pointer) {
	if k.mirrored == nil {
		k.mirrored = new(mirrored)
	}
	m := k.mirrored
	if words = k.reverse(&m.words, h.at(p.words), 2*int(p.count), h.format.Bytes()); p.cover != 0 {
		cover = k.reverse(&m.cover, h.at(p.cover), int(p.count), 1)
	}
	in, spans := h.at(p.spans), unsafe.Pointer(&m.spans)
	ends := uint32(p.count) + uint32(p.box.x1-p.box.x0)<<16
	for at, end := 0, p.ends.of(classCount-1)*spanBytes; at < end; at += spanBytes {
		from, to := (*[spanBytes]byte)(unsafe.Add(in, at)), (*[spanBytes]byte)(unsafe.Add(spans, at))
		place, n := binary.LittleEndian.Uint32(from[:]), from[4] // one subtraction moves both the word and x
		binary.LittleEndian.PutUint32(to[:], place&^0xffffff+ends-place&0xffffff-uint32(n)*0x10001)
		to[4] = n
	}
	return words, cover, spans
}

// reverseBytes is what ReversePass takes at a time, in any tier.
const reverseBytes = 64

// reverse fills scratch with the elements, of 1, 2 or 4 bytes, in some bytes of a sprite. It may
// read reverseBytes before them, where the block's header and first panel lie at worst.
func (k *Kernel) reverse(scratch *[]uint64, start unsafe.Pointer, bytes, element int) unsafe.Pointer {
	rounded := (bytes + reverseBytes - 1) &^ (reverseBytes - 1)
	*scratch = resized(*scratch, rounded/8+2) // the loops, and repeat, read a little past the end
	out := unsafe.Pointer(&(*scratch)[0])
	k.areas[ReversePass].areas[ReversePass](out, 0, unsafe.Add(start, bytes), 0, rounded/2, 1, unsafe.Pointer(&reversals[element/2]), uint64(element))
	return out
}

// reversals holds, for each size of element, where each of 16 reversed bytes comes from.
var reversals = func() (orders [3][16]uint8) {
	for size := range orders {
		for i := range orders[size] {
			orders[size][i] = uint8(i ^ (16 - 1<<size))
		}
	}
	return orders
}()

// goReverse reads backward from src. op is the size of an element, and table its reversal.
func goReverse(dst unsafe.Pointer, _ int, src unsafe.Pointer, _, width, _ int, _ unsafe.Pointer, op uint64) {
	const alternate = 0x0000ffff_0000ffff
	for at := 0; at < 2*width; at += 8 {
		switch v := load64(src, -8-at); op {
		case 1:
			store64(dst, at, bits.ReverseBytes64(v))
		case 2:
			store64(dst, at, bits.RotateLeft64(v&alternate, 48)|bits.RotateLeft64(v&^alternate, 16))
		default:
			store64(dst, at, bits.RotateLeft64(v, 32))
		}
	}
}
