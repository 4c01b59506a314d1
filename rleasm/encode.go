package rleasm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/bits"

	"github.com/sapper-engine/sapper/internal/spare"
)

// Encode compresses img, keeping partial transparency in 32 steps. Its only
// error is a side longer than MaxSide.
func Encode(img image.Image) (Sprite, error) { return encodeImage(img, &softCovers) }

// EncodeCut is Encode with every pixel made opaque or invisible, whichever is nearer.
func EncodeCut(img image.Image) (Sprite, error) { return encodeImage(img, &cutCovers) }

// The cover for each alpha.
var softCovers, cutCovers = func() (soft, cut [256]uint8) {
	for alpha := range 256 {
		soft[alpha], cut[alpha] = uint8((alpha*FullCover+127)/255), uint8(alpha>>7*FullCover)
	}
	return soft, cut
}()

// Room returns memory for a sprite, as CopyTo needs it. A nil Room allocates.
type Room func(bytes int) []byte

// EncodeRows is Encode for a picture of at most MaxSide a side that is never whole in
// memory. It asks for each row in turn, as straight RGBA bytes.
func EncodeRows(size image.Point, row func(y int) []uint8, room Room) Sprite {
	return encodeRows(size, row, &softCovers, room)
}

// encoder is scratch space. A level shows thousands of small sprites, and
// fresh space for each would be ten times their size in garbage.
type encoder struct {
	row       plane
	homes     []uint8 // the stream of each pixel of the row
	streams   [streamCount]stream
	assembler assembler
}

var encoders spare.Slot[encoder]

// free keeps the encoder for the next sprite, unless this one was unusually large.
func (e *encoder) free() {
	const mostWords = 1 << 19
	if cap(e.streams[opaqueStream].words)+cap(e.streams[softStream].words) <= mostWords {
		encoders.Put(e)
	}
}

func encodeImage(img image.Image, coverOf *[256]uint8) (Sprite, error) {
	bounds := img.Bounds()
	if size := bounds.Size(); size.X > MaxSide || size.Y > MaxSide {
		return Sprite{}, fmt.Errorf("sprite is %dx%d pixels: the limit is %d a side", size.X, size.Y, MaxSide)
	}
	var converted []uint8
	return encodeRows(bounds.Size(), func(y int) []uint8 {
		if straight, ok := img.(*image.NRGBA); ok {
			return straight.Pix[y*straight.Stride:]
		}
		converted = appendRow(converted[:0], img, bounds.Min.Y+y)
		return converted
	}, coverOf, nil), nil
}

func encodeRows(size image.Point, row func(y int) []uint8, coverOf *[256]uint8, room Room) Sprite {
	return encode(size, func(into *plane, y int) { into.read(row(y), coverOf) }, room)
}

// encode has fill set a plane of one row to each row of the picture.
func encode(size image.Point, fill func(row *plane, y int), room Room) Sprite {
	if size.X <= 0 || size.Y <= 0 {
		return Sprite{}
	}
	e := encoders.Get()
	defer e.free()
	e.row.reset(image.Pt(size.X, 1))
	e.homes = resized(e.homes, size.X)
	for which := range e.streams {
		s := &e.streams[which]
		*s = stream{width: size.X, rows: s.rows[:0], words: s.words[:0], cover: s.cover[:0]}
	}
	for y := range size.Y {
		fill(&e.row, y)
		assignStreams(e.homes, e.row.cover)
		for which := range e.streams {
			e.streams[which].addRow(y, &e.row, e.homes, uint8(which))
		}
	}
	return e.assembler.assemble(room, size, e.streams)
}

// noStream is the home of an invisible pixel.
const noStream = streamCount

// maxAbsorbed is the longest stretch of opaque pixels that joins a soft run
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
func (s *stream) addRow(y int, row *plane, homes []uint8, which uint8) {
	if bytes.IndexByte(homes, which) < 0 {
		return
	}
	if len(s.rows) == 0 {
		s.top = y
	}
	for s.top+len(s.rows) < y {
		s.rows = append(s.rows, uint32(len(s.words)))
		s.addRun(s.width, nil, nil, which)
	}
	s.rows = append(s.rows, uint32(len(s.words)))
	for x := 0; x < len(homes); {
		from, start := x, x+lengthBefore(homes[x:], which)
		if x = start; x < len(homes) {
			x += repeats(homes[x:])
		}
		s.addRun(start-from, row.color[start:x], row.cover[start:x], which)
	}
}

func (s *stream) addRun(skip int, colors []uint16, covers []uint8, which uint8) {
	s.words = append(append(s.words, uint16(skip), uint16(len(colors))), colors...)
	if which == softStream {
		s.cover = append(append(s.cover, 0, 0), covers...)
	}
}
