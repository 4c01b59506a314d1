package rleasm

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// The go kernel works on four pixels in a uint64. Its span loops, which are
// generated, use these constants; its passes use the functions too.

const (
	each = 0x0001_0001_0001_0001 // times a 16-bit value, gives it in every lane

	topBits = 0x8410 * each // of each channel
	lowBits = 0x0821 * each

	// Alternate channels, with five free bits above each for a multiplication.
	// The second set is of the pixels shifted right by 5.
	firstChannels  = 0x07e0f81f_07e0f81f
	secondChannels = 0x07c0f83f_07c0f83f

	// For 32-bit pixels: every other byte, with room to be multiplied, and 128 in each such place.
	evenBytes  = 0x00ff * each
	halfLevels = 0x0080 * each

	// Red and blue from the first lane and green from the second, which repeats it.
	apart = 0x07e0_f81f
)

// held has constants as variables, which a loop keeps in registers. The compiler would
// build a wide constant again at each use, and turn a multiplication by one into three steps.
var held = struct {
	firstChannels, secondChannels, evenBytes, halfLevels uint64
	twice                                                uint32
}{firstChannels, secondChannels, evenBytes, halfLevels, 0x10001}

// spanArguments is what a span loop needs only once for each span.
type spanArguments struct {
	dst, words, cover, spans unsafe.Pointer
	origin, stride           int
}

// Loads and stores of any alignment.

func load8(p unsafe.Pointer, at int) uint64 { return uint64(*(*uint8)(unsafe.Add(p, at))) }

func load16(p unsafe.Pointer, at int) uint64 {
	return uint64(binary.NativeEndian.Uint16((*[2]byte)(unsafe.Add(p, at))[:]))
}

func load32(p unsafe.Pointer, at int) uint64 {
	return uint64(binary.NativeEndian.Uint32((*[4]byte)(unsafe.Add(p, at))[:]))
}

func load64(p unsafe.Pointer, at int) uint64 {
	return binary.NativeEndian.Uint64((*[8]byte)(unsafe.Add(p, at))[:])
}

func store16(p unsafe.Pointer, at int, v uint64) { *(*uint16)(unsafe.Add(p, at)) = uint16(v) }

func store64(p unsafe.Pointer, at int, v uint64) {
	binary.NativeEndian.PutUint64((*[8]byte)(unsafe.Add(p, at))[:], v)
}

func opField(op uint64, shift int) uint64 { return op >> shift & 0xff }

func opColors(op uint64) uint64 { return op >> opColor & 0xffff * each }

// lerp is d + (s-d)*alpha>>5. A negative difference borrows from the channel
// above, and adding d pays it back.
func lerp(s, d, alpha uint64) uint64 {
	d1, d2 := d&firstChannels, d>>5&secondChannels
	return (d1<<5+(s&firstChannels-d1)*alpha)>>5&firstChannels | (d2<<5+(s>>5&secondChannels-d2)*alpha)&(secondChannels<<5)
}

func reds(p uint64) uint64   { return p >> 11 & (31 * each) }
func greens(p uint64) uint64 { return p >> 5 & (63 * each) }
func blues(p uint64) uint64  { return p & (31 * each) }

// swapPixels reverses the bytes of each of two 32-bit pixels.
func swapPixels(pair uint64) uint64 { return bits.RotateLeft64(bits.ReverseBytes64(pair), 32) }
