package rleasm

import (
	"encoding/binary"
	"sync"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// colorTable holds the 32-bit form of every colour. A picture uses a small part of it, which
// stays in the cache, and one look-up is twice as quick as a look-up for each byte.
type colorTable [1 << 16]uint32

func newColorTable(pack func(r, g, b uint8) uint32) *colorTable {
	table := new(colorTable)
	for c := range table {
		table[c] = pack(framebuf.Color(c).RGB())
	}
	return table
}

func xrgbOf(r, g, b uint8) uint32 { return 0xff<<24 | uint32(r)<<16 | uint32(g)<<8 | uint32(b) }

func rgbaOf(r, g, b uint8) uint32 { return binary.NativeEndian.Uint32([]byte{r, g, b, 0xff}) }

// goConvert returns a ConvertPass. The few columns that it finishes for other tiers do not make it build its table.
func goConvert(pack func(r, g, b uint8) uint32) areaLoop {
	table := sync.OnceValue(func() *colorTable { return newColorTable(pack) })
	return func(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, _ unsafe.Pointer, _ uint64) {
		if width >= 8 {
			table().convert(dst, dstStride, src, srcStride, width, rows)
			return
		}
		for y := range rows {
			out := rowOf[uint32](dst, dstStride, y, width)
			for x, c := range rowOf[uint16](src, srcStride, y, width) {
				out[x] = pack(framebuf.Color(c).RGB())
			}
		}
	}
}

func (t *colorTable) convert(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int) {
	for y := range rows {
		out, in := rowOf[uint32](dst, dstStride, y, width), rowOf[uint16](src, srcStride, y, width)
		for ; len(in) >= 8 && len(out) >= 8; out, in = out[8:], in[8:] {
			out[0], out[1], out[2], out[3] = t[in[0]], t[in[1]], t[in[2]], t[in[3]]
			out[4], out[5], out[6], out[7] = t[in[4]], t[in[5]], t[in[6]], t[in[7]]
		}
		for x, c := range in {
			out[x] = t[c]
		}
	}
}
