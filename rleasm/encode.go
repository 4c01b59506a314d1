package rleasm

import (
	"fmt"
	"image"
	"slices"
)

// Encode compresses img, keeping partial transparency in 32 steps. Its only
// error is a side longer than MaxSide.
func Encode(img image.Image) (Sprite, error) {
	return encodeImage(img, func(alpha uint8) uint8 { return uint8((int(alpha)*Opaque + 127) / 255) })
}

// EncodeCut is Encode with every pixel made opaque or invisible, whichever is nearer.
func EncodeCut(img image.Image) (Sprite, error) {
	return encodeImage(img, func(alpha uint8) uint8 { return alpha >> 7 * Opaque })
}

func encodeImage(img image.Image, coverOf func(alpha uint8) uint8) (Sprite, error) {
	size := img.Bounds().Size()
	if size.X > MaxSide || size.Y > MaxSide {
		return Sprite{}, fmt.Errorf("sprite is %dx%d pixels: the limit is %d a side", size.X, size.Y, MaxSide)
	}
	if img.Bounds().Empty() {
		return Sprite{}, nil
	}
	return planeOf(img, coverOf).encode(), nil
}

func (p plane) encode() Sprite {
	if len(p.cover) == 0 {
		return Sprite{}
	}
	homes := make([]uint8, len(p.cover))
	for start := 0; start < len(homes); start += p.size.X {
		assignStreams(homes[start:start+p.size.X], p.cover[start:start+p.size.X])
	}
	return pack(p.size, [streamCount]stream{p.stream(homes, opaqueStream), p.stream(homes, softStream)})
}

// noStream is the home of an invisible pixel.
const noStream = streamCount

// maxAbsorbed is the longest stretch of opaque pixels that joins a soft run
// beside it. One longer run is smaller and quicker to draw than three short ones.
const maxAbsorbed = 16

// assignStreams chooses the stream that holds each pixel of a row.
func assignStreams(homes, cover []uint8) {
	isSoft := func(x int) bool { return x >= 0 && x < len(cover) && cover[x] > 0 && cover[x] < Opaque }
	for x := 0; x < len(cover); {
		home, end := uint8(softStream), x+1
		switch cover[x] {
		case 0:
			home = noStream
		case Opaque:
			for end < len(cover) && cover[end] == Opaque {
				end++
			}
			if end-x > maxAbsorbed || !isSoft(x-1) && !isSoft(end) {
				home = opaqueStream
			}
		}
		for ; x < end; x++ {
			homes[x] = home
		}
	}
}

// stream gathers the pixels whose home is which.
func (p plane) stream(homes []uint8, which uint8) stream {
	width := p.size.X
	s := stream{width: width}
	first := slices.Index(homes, which)
	if first < 0 {
		return s
	}
	last := len(homes) - 1
	for homes[last] != which {
		last--
	}
	s.top = first / width
	for y := s.top; y <= last/width; y++ {
		s.rows = append(s.rows, uint32(len(s.words)))
		for i, rowEnd := y*width, (y+1)*width; i < rowEnd; {
			from := i
			for i < rowEnd && homes[i] != which {
				i++
			}
			start := i
			for i < rowEnd && homes[i] == which {
				i++
			}
			s.words = append(append(s.words, uint16(start-from), uint16(i-start)), p.color[start:i]...)
			if which == softStream {
				s.cover = append(append(s.cover, 0, 0), p.cover[start:i]...)
			}
		}
	}
	return s
}
