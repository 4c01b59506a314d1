package rleasm

import "unsafe"

// The mean runs, in words, from which walking the stream copies a sprite faster than its spans do.
const (
	leastLongRun  = 224 // for the go kernel
	longVectorRun = 384
)

// drawStream copies the opaque pixels straight from the stream. x and width count words.
func drawStream(loop streamLoop, dst *Canvas, h *header, x, y, width int) {
	head := &h.heads()[opaqueStream]
	y += int(head.top)
	left, right := max(0, -x), min(int(h.width)<<wordShift(h.format), width-x)
	top, bottom := max(0, -y), min(int(head.rows), dst.height-y)
	if left < right && top < bottom {
		first := unsafe.Add(dst.pix, (y+top)*dst.stride+2*(x+left))
		loop(first, dst.stride, h.at(head.words), h.at(head.table+4*uint32(top)), bottom-top, left, right-left)
	}
}

// goStream is a streamLoop for long runs, which it leaves to the runtime's memmove.
func goStream(dst unsafe.Pointer, stride int, words, table unsafe.Pointer, rows, left, width int) {
	for y, start := range unsafe.Slice((*uint32)(table), rows) {
		row := unsafe.Slice((*uint16)(unsafe.Add(dst, y*stride)), width)
		for word, x := int(start), -left; x < width; {
			pair := (*[2]uint16)(unsafe.Add(words, 2*word))
			x += int(pair[0])
			n := int(pair[1])
			if first, end := max(x, 0), min(x+n, width); first < end {
				copy(row[first:end], unsafe.Slice((*uint16)(unsafe.Add(words, 2*(word+2+first-x))), end-first))
			}
			word, x = word+2+n, x+n
		}
	}
}
