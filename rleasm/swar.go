package rleasm

import (
	"encoding/binary"
	"unsafe"
)

// The go kernel's arithmetic, on four pixels in a uint64. Every function here
// is small enough for the compiler to inline, which the loops depend on.

const (
	each = 0x0001_0001_0001_0001 // times a 16-bit value, gives it in every lane

	topBits = 0x8410 * each // of each channel
	lowBits = 0x0821 * each

	// Alternate channels, with five free bits above each for a multiplication.
	// The second set is of the pixels shifted right by 5.
	firstChannels  = 0x07e0f81f_07e0f81f
	secondChannels = 0x07c0f83f_07c0f83f
)

// Loads and stores of any alignment. Lanes come in a different order on a
// big-endian machine, but in the same order for pixels and for covers.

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

func store32(p unsafe.Pointer, at int, v uint64) {
	binary.NativeEndian.PutUint32((*[4]byte)(unsafe.Add(p, at))[:], uint32(v))
}

func store64(p unsafe.Pointer, at int, v uint64) {
	binary.NativeEndian.PutUint64((*[8]byte)(unsafe.Add(p, at))[:], v)
}

func move128(dst, src unsafe.Pointer, at int) {
	*(*[16]byte)(unsafe.Add(dst, at)) = *(*[16]byte)(unsafe.Add(src, at))
}

func opField(op uint64, shift int) uint64 { return op >> shift & 0xff }

func opColors(op uint64) uint64 { return op >> opColor & 0xffff * each }

func average(s, d uint64) uint64 { return s&d + (s^d)&^lowBits>>1 }

// lerp is d + (s-d)*alpha>>5. A negative difference borrows from the channel
// above, and adding d pays it back.
func lerp(s, d, alpha uint64) uint64 {
	d1, d2 := d&firstChannels, d>>5&secondChannels
	return (d1<<5+(s&firstChannels-d1)*alpha)>>5&firstChannels | (d2<<5+(s>>5&secondChannels-d2)*alpha)&(secondChannels<<5)
}

// fillChannels sets every bit of the channels whose top bit is set in tops.
func fillChannels(tops uint64) uint64 {
	return tops<<1 - (tops>>4&(0x0801*each) | tops>>5&(0x0020*each))
}

// addClamped finds the channels that overflow from the top bits of the average.
func addClamped(s, d uint64) uint64 {
	over := average(s, d) & topBits
	return (s + d - over<<1) | fillChannels(over)
}

func reds(p uint64) uint64   { return p >> 11 & (31 * each) }
func greens(p uint64) uint64 { return p >> 5 & (63 * each) }
func blues(p uint64) uint64  { return p & (31 * each) }

// clamp5 and clamp6 finish a tint: they shift a product right by 7 and limit it to 5 or 6 bits.

func clamp5(product uint64) uint64 {
	over := product >> 12 & each
	return (product>>7 | (over<<5 - over)) & (31 * each)
}

func clamp6(product uint64) uint64 {
	over := product >> 13 & each
	return (product>>7 | (over<<6 - over)) & (63 * each)
}

// multiplyPixel is the mode Multiply for the lowest lane alone.
func multiplyPixel(s, d uint64) uint64 {
	return d&0xf800*(s>>11&31+1)>>5&0xf800 | d&0x07e0*(s>>5&63+1)>>6&0x07e0 | d&31*(s&31+1)>>5
}

// spread moves the green of lanes 0 and 2 into lanes 1 and 3, leaving each of
// the two pixels in 32 bits with room to multiply. gather undoes it.
func spread(p uint64) uint64 {
	p &= 0x0000ffff_0000ffff
	return (p | p<<16) & firstChannels
}

func gather(p uint64) uint64 { return (p | p>>16) & 0x0000ffff_0000ffff }

// lerpPair is lerp for two spread pixels, with their alphas in bytes 0 and 2 of covers.
func lerpPair(s, d, covers uint64) uint64 {
	low, high := covers&0xff, covers>>16&0xff
	return (d<<5 + (s-d)*high + uint64(int32(s-d))*(low-high)) >> 5 & firstChannels
}
