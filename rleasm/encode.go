package rleasm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/bits"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/scratch"
)

// Options says how to encode a picture. The zero Options gives RGB565 with soft edges in 32 steps.
type Options struct {
	Format framebuf.Format // that of the targets which the sprite is for
	Cut    bool            // makes every pixel opaque or invisible, whichever is nearer
	Dither bool            // hides the bands that RGB565 gives a gradient, with a fine pattern
}

// Encode compresses img for a framebuf.Surface. Its only error is a side longer than MaxSide.
func Encode(img image.Image) (Sprite, error) { return EncodeWith(img, Options{}) }

// EncodeCut is Encode with the option Cut.
func EncodeCut(img image.Image) (Sprite, error) { return EncodeWith(img, Options{Cut: true}) }

// EncodeRGBA is Encode for an image.RGBA. The sprite keeps 8 bits of each channel and of alpha.
func EncodeRGBA(img image.Image) (Sprite, error) {
	return EncodeWith(img, Options{Format: framebuf.RGBA8888})
}

// EncodeWith is Encode with options.
func EncodeWith(img image.Image, o Options) (Sprite, error) {
	size := img.Bounds().Size()
	if size.X > MaxSide || size.Y > MaxSide {
		return Sprite{}, fmt.Errorf("sprite is %dx%d pixels: the limit is %d a side", size.X, size.Y, MaxSide)
	}
	if o.Format > framebuf.RGBA8888 {
		return Sprite{}, fmt.Errorf("sprite cannot be encoded in the unknown %v", o.Format)
	}
	source := imageRows{img: img}
	return encode(o.Format, size, func(row *row, y int) { source.read(row, y, o) }, nil), nil
}

// Room returns memory for a sprite, as CopyTo needs it. A nil Room allocates.
type Room func(bytes int) []byte

// EncodeRows is Encode for a picture of at most MaxSide a side that is never whole in
// memory. It asks for each row in turn, as straight RGBA bytes.
func EncodeRows(size image.Point, pixels func(y int) []uint8, room Room) Sprite {
	return encode(framebuf.RGB565, size, func(row *row, y int) { row.narrow(pixels(y), &softCovers) }, room)
}

// encoder is scratch space. A level shows thousands of small sprites, and
// fresh space for each would be ten times their size in garbage.
type encoder struct {
	row       row
	homes     []uint8 // the stream of each word of the row
	streams   [streamCount]stream
	assembler assembler
}

var encoders scratch.Slot[encoder]

// free keeps the encoder for the next sprite, unless this one was unusually large.
func (e *encoder) free() {
	const mostWords = 1 << 19
	if cap(e.streams[opaqueStream].words)+cap(e.streams[softStream].words) <= mostWords {
		encoders.Put(e)
	}
}

// encode has fill set each row of the picture.
func encode(format framebuf.Format, size image.Point, fill func(row *row, y int), room Room) Sprite {
	if size.X <= 0 || size.Y <= 0 {
		return Sprite{}
	}
	e, width := encoders.Get(), size.X<<wordShift(format)
	defer e.free()
	e.row.resize(width)
	e.homes = resized(e.homes, width)
	for which := range e.streams {
		e.streams[which].reset(width, isCovered(format, which))
	}
	for y := range size.Y {
		fill(&e.row, y)
		assignStreams(e.homes, e.row.cover)
		for which := range e.streams {
			e.streams[which].addRow(y, &e.row, e.homes, uint8(which))
		}
	}
	return e.assembler.assemble(room, format, size, e.streams)
}

// noStream is the home of an invisible pixel.
const noStream = streamCount

// maxAbsorbed is the longest stretch of opaque words that joins a soft run
// beside it. One longer run is smaller and quicker to draw than three short ones.
const maxAbsorbed = 16

// assignStreams chooses the stream that holds each pixel of a row.
func assignStreams(homes, cover []uint8) {
	isSoft := func(x int) bool { return x >= 0 && x < len(cover) && cover[x]-1 < FullCover-1 }
	for x := 0; x < len(cover); {
		if isSoft(x) {
			homes[x] = softStream
			x++
			continue
		}
		home, end := uint8(noStream), x+repeats(cover[x:])
		if cover[x] == FullCover {
			if home = softStream; end-x > maxAbsorbed || !isSoft(x-1) && !isSoft(end) {
				home = opaqueStream
			}
		}
		for ; x < end && x+8 <= len(homes); x += 8 { // what spills over is written again
			binary.LittleEndian.PutUint64(homes[x:], uint64(home)*everyByte)
		}
		for ; x < end; x++ {
			homes[x] = home
		}
		x = end
	}
}

const everyByte = 0x0101010101010101

// repeats counts the bytes at the start of s that equal the first. There must be one.
func repeats(s []uint8) (n int) {
	for ; n+8 <= len(s); n += 8 {
		if other := binary.LittleEndian.Uint64(s[n:]) ^ uint64(s[0])*everyByte; other != 0 {
			return n + bits.TrailingZeros64(other)/8
		}
	}
	for n < len(s) && s[n] == s[0] {
		n++
	}
	return n
}

// addRow appends the pixels whose home is which. A stream has no blank rows at its top or its bottom.
func (s *stream) addRow(y int, row *row, homes []uint8, which uint8) {
	if bytes.IndexByte(homes, which) < 0 {
		return
	}
	if len(s.rows) == 0 {
		s.top = y
	}
	for s.top+len(s.rows) < y {
		s.rows = append(s.rows, uint32(len(s.words)))
		s.addRun(s.width, nil, nil)
	}
	s.rows = append(s.rows, uint32(len(s.words)))
	for x := 0; x < len(homes); {
		from, start := x, x+lengthBefore(homes[x:], which)
		if x = start; x < len(homes) {
			x += repeats(homes[x:])
		}
		s.addRun(start-from, row.words[start:x], row.cover[start:x])
	}
}
