package rleasm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/bits"
	"sync"
)

// Encode compresses img, keeping partial transparency in 32 steps. Its only
// error is a side longer than MaxSide.
func Encode(img image.Image) (Sprite, error) { return encodeImage(img, &softCovers) }

// EncodeCut is Encode with every pixel made opaque or invisible, whichever is nearer.
func EncodeCut(img image.Image) (Sprite, error) { return encodeImage(img, &cutCovers) }

// The cover for each alpha.
var softCovers, cutCovers = func() (soft, cut [256]uint8) {
	for alpha := range 256 {
		soft[alpha], cut[alpha] = uint8((alpha*Opaque+127)/255), uint8(alpha>>7*Opaque)
	}
	return soft, cut
}()

// encoder is scratch space. A level loads thousands of small sprites, and
// fresh space for each would be ten times their size in garbage.
type encoder struct {
	plane     plane
	homes     []uint8 // the stream of each pixel
	streams   [streamCount]stream
	assembler assembler
}

var encoders = sync.Pool{New: func() any { return new(encoder) }}

func encodeImage(img image.Image, coverOf *[256]uint8) (Sprite, error) {
	size := img.Bounds().Size()
	if size.X > MaxSide || size.Y > MaxSide {
		return Sprite{}, fmt.Errorf("sprite is %dx%d pixels: the limit is %d a side", size.X, size.Y, MaxSide)
	}
	if img.Bounds().Empty() {
		return Sprite{}, nil
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.plane.read(img, coverOf)
	return e.encode(), nil
}

func (e *encoder) encode() Sprite {
	p := &e.plane
	if len(p.cover) == 0 {
		return Sprite{}
	}
	e.homes = resized(e.homes, len(p.cover))
	for start := 0; start < len(e.homes); start += p.size.X {
		assignStreams(e.homes[start:start+p.size.X], p.cover[start:start+p.size.X])
	}
	for which := range e.streams {
		e.streams[which].gather(p, e.homes, uint8(which))
	}
	return e.assembler.assemble(nil, p.size, e.streams)
}

// noStream is the home of an invisible pixel.
const noStream = streamCount

// maxAbsorbed is the longest stretch of opaque pixels that joins a soft run
// beside it. One longer run is smaller and quicker to draw than three short ones.
const maxAbsorbed = 16

// assignStreams chooses the stream that holds each pixel of a row.
func assignStreams(homes, cover []uint8) {
	isSoft := func(x int) bool { return x >= 0 && x < len(cover) && cover[x]-1 < Opaque-1 }
	for x := 0; x < len(cover); {
		if isSoft(x) {
			homes[x] = softStream
			x++
			continue
		}
		home, end := uint8(noStream), x+repeats(cover[x:])
		if cover[x] == Opaque {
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

// gather refills s with the pixels whose home is which.
func (s *stream) gather(p *plane, homes []uint8, which uint8) {
	width := p.size.X
	*s = stream{width: width, rows: s.rows[:0], words: s.words[:0], cover: s.cover[:0]}
	first := bytes.IndexByte(homes, which)
	if first < 0 {
		return
	}
	last := bytes.LastIndexByte(homes, which)
	s.top = first / width
	for y := s.top; y <= last/width; y++ {
		s.rows = append(s.rows, uint32(len(s.words)))
		for i, rowEnd := y*width, (y+1)*width; i < rowEnd; {
			from := i
			start := i + lengthBefore(homes[i:rowEnd], which)
			if i = start; i < rowEnd {
				i += repeats(homes[i:rowEnd])
			}
			s.words = append(append(s.words, uint16(start-from), uint16(i-start)), p.color[start:i]...)
			if which == softStream {
				s.cover = append(append(s.cover, 0, 0), p.cover[start:i]...)
			}
		}
	}
}
