// Package indexed stores a list of values as a palette, and indexes of as few
// bits as that needs. Pixel art has few colours, so it shrinks to about a third.
// This is a form for memory, not for files: Decode trusts its input.
package indexed

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
)

const (
	// maxPalette is the most distinct values that are indexed. A list with more is stored as it is.
	maxPalette = 256
	// group is how many indexes are handled in one word. At n bits each, they fill n bytes.
	group = 8
)

// Value is a colour or a cover.
type Value interface{ uint8 | uint16 }

// coder is scratch space.
type coder struct {
	places  [1 << 16]uint16 // 1 + the index of each value in the palette; all zero between uses
	palette []uint16
	indexes []uint8
}

var coders = sync.Pool{New: func() any { return new(coder) }}

// Append adds values to dst. It does not record how many they are.
func Append[T Value](dst []byte, values []T) []byte {
	c := coders.Get().(*coder)
	defer coders.Put(c)
	if !index(c, values) {
		dst = binary.LittleEndian.AppendUint16(dst, maxPalette+1)
		for _, v := range values {
			dst = binary.LittleEndian.AppendUint16(dst, uint16(v))
		}
		return dst
	}
	dst = binary.LittleEndian.AppendUint16(dst, uint16(len(c.palette)))
	for _, v := range c.palette {
		dst = binary.LittleEndian.AppendUint16(dst, v)
	}
	width := widthOf(len(c.palette))
	if width == 0 {
		return dst
	}
	end := len(dst)
	dst = slices.Grow(dst, len(c.indexes)/group*width+group)
	for rest := c.indexes; len(rest) > 0; rest, end = rest[group:], end+width {
		// Close the gaps between neighbours, then between pairs, then between fours.
		word := binary.LittleEndian.Uint64(rest)
		word = word&0x00FF00FF00FF00FF | word&0xFF00FF00FF00FF00>>(8-width)
		word = word&0x0000FFFF0000FFFF | word&0xFFFF0000FFFF0000>>(16-2*width)
		word = word&0x00000000FFFFFFFF | word&0xFFFFFFFF00000000>>(32-4*width)
		binary.LittleEndian.PutUint64(dst[end:end+group], word)
	}
	return dst[:end+group-width] // the last group too is read as a whole word
}

// index fills the palette, and the indexes up to a whole group. It fails if the values are too varied.
func index[T Value](c *coder, values []T) bool {
	palette, padded := c.palette[:0], (len(values)+group-1)/group*group
	c.indexes = slices.Grow(c.indexes[:0], padded)[:padded]
	indexes := c.indexes[:len(values)]
	for i, v := range values {
		place := c.places[v]
		if place == 0 {
			if palette = append(palette, uint16(v)); len(palette) > maxPalette {
				break
			}
			place = uint16(len(palette))
			c.places[v] = place
		}
		indexes[i] = uint8(place - 1)
	}
	clear(c.indexes[len(values):])
	for _, v := range palette {
		c.places[v] = 0
	}
	c.palette = palette
	return len(palette) <= maxPalette
}

func widthOf(colours int) int { return bits.Len(uint(max(colours, 1) - 1)) }

// Decode fills values, which is as long as the list that Append was given, and returns what follows it in src.
func Decode[T Value](values []T, src []byte) (rest []byte) {
	colours, src := int(binary.LittleEndian.Uint16(src)), src[2:]
	if colours > maxPalette {
		return decodePlain(values, src)
	}
	var palette [maxPalette]T
	src = decodePlain(palette[:colours], src)
	width := widthOf(colours)
	if width == 0 {
		for i := range values {
			values[i] = palette[0]
		}
		return src
	}
	mask, step := uint8(1<<width-1), uint(width)&15
	for ; len(values) >= group; values, src = values[group:], src[width:] {
		word, out := binary.LittleEndian.Uint64(src), (*[group]T)(values)
		out[0], out[1], word = palette[uint8(word)&mask], palette[uint8(word>>step)&mask], word>>(2*step)
		out[2], out[3], word = palette[uint8(word)&mask], palette[uint8(word>>step)&mask], word>>(2*step)
		out[4], out[5], word = palette[uint8(word)&mask], palette[uint8(word>>step)&mask], word>>(2*step)
		out[6], out[7] = palette[uint8(word)&mask], palette[uint8(word>>step)&mask]
	}
	if len(values) == 0 {
		return src[group-width:]
	}
	word := binary.LittleEndian.Uint64(src)
	for i := range values {
		values[i], word = palette[uint8(word)&mask], word>>step
	}
	return src[group:]
}

func decodePlain[T Value](values []T, src []byte) (rest []byte) {
	for i := range values {
		values[i] = T(binary.LittleEndian.Uint16(src[2*i:]))
	}
	return src[2*len(values):]
}
