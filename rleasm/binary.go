package rleasm

import (
	"encoding/binary"
	"fmt"
	"image"
	"iter"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

const fileMagic = "SRLE"

// The versions of the stored form. An RGB565 sprite is still written in the first, which every release reads.
const (
	rgb565Version = 1
	formatVersion = 2 // adds a format after the size
)

// MarshalBinary returns the sprite's stored form, which Decode reads. It is
// little-endian, has no draw list, and is described in docs/sprites.md.
func (s Sprite) MarshalBinary() ([]byte, error) {
	le := binary.LittleEndian
	out := le.AppendUint16([]byte(fileMagic), rgb565Version)
	out = le.AppendUint16(le.AppendUint16(out, uint16(s.Size().X)), uint16(s.Size().Y))
	if s.Format() != framebuf.RGB565 {
		out[len(fileMagic)] = formatVersion
		out = le.AppendUint16(out, uint16(s.Format()))
	}
	for which := range streamCount {
		var st stream
		if s.h != nil {
			st = s.h.stream(which)
		}
		out = le.AppendUint16(le.AppendUint16(out, uint16(st.top)), uint16(len(st.rows)))
		out = le.AppendUint32(out, uint32(len(st.words)))
		for _, start := range st.rows {
			out = le.AppendUint32(out, start)
		}
		for _, word := range st.words {
			out = le.AppendUint16(out, word)
		}
		for stored, held := range st.widePixels(out[len(out)-2*len(st.words):], s.Format()) {
			copy(stored, held)
		}
		out = append(out, st.cover...)
	}
	return out, nil
}

// widePixels yields each 32-bit run where it lies among the stored words and in s.
// Such pixels are bytes, which a big-endian CPU must not swap.
func (s *stream) widePixels(stored []byte, format framebuf.Format) iter.Seq2[[]byte, []byte] {
	return func(yield func(stored, held []byte) bool) {
		for r := range s.runs(0, MaxSide*int(wordShift(format))) {
			if !yield(stored[2*r.word:][:2*r.n], unsafe.Slice((*byte)(unsafe.Pointer(&s.words[r.word])), 2*r.n)) {
				return
			}
		}
	}
}

// Decode reads what MarshalBinary wrote, and checks everything that the kernels
// rely on. Its errors give the byte offset and the cause. It does not keep data.
func Decode(data []byte) (Sprite, error) {
	const headerBytes = len(fileMagic) + 6
	if len(data) < headerBytes || string(data[:len(fileMagic)]) != fileMagic {
		return Sprite{}, faultAt(0, "not a sprite: it lacks the %d-byte header that starts with %q", headerBytes, fileMagic)
	}
	d := decoder{data: data, at: len(fileMagic)}
	version := d.uint16()
	if version != rgb565Version && version != formatVersion {
		return Sprite{}, faultAt(d.at-2, "version %d; this release reads versions %d and %d", version, rgb565Version, formatVersion)
	}
	size := image.Pt(d.uint16(), d.uint16())
	if size.X > MaxSide || size.Y > MaxSide || (size.X == 0) != (size.Y == 0) {
		return Sprite{}, faultAt(d.at-4, "size %dx%d: sides must be 1 to %d, or both 0", size.X, size.Y, MaxSide)
	}
	if version == formatVersion {
		if len(data)-d.at < 2 {
			return Sprite{}, faultAt(d.at, "the data ends inside the header")
		}
		format := d.uint16()
		if d.format = framebuf.Format(format); format != int(framebuf.XRGB8888) && format != int(framebuf.RGBA8888) || size.X == 0 {
			return Sprite{}, faultAt(d.at-2, "format %d: version 2 is for a sprite of format 1 or 2 that is not empty", format)
		}
	}
	var streams [streamCount]stream
	for which := range streams {
		var err error
		if streams[which], err = d.stream(size, which); err != nil {
			return Sprite{}, err
		}
	}
	if d.at != len(data) {
		return Sprite{}, faultAt(d.at, "%d bytes after the end of the sprite", len(data)-d.at)
	}
	if word, fault := checkSoft(&streams[opaqueStream], &streams[softStream], d.format); fault != "" {
		soft := &streams[softStream]
		if soft.covered {
			return Sprite{}, faultAt(len(data)-len(soft.cover)+word, "%s", fault)
		}
		return Sprite{}, faultAt(len(data)-2*(len(soft.words)-word), "%s", fault)
	}
	if size.X == 0 {
		return Sprite{}, nil
	}
	return new(assembler).assemble(nil, d.format, size, streams), nil
}

func faultAt(offset int, format string, args ...any) error {
	return fmt.Errorf("byte %d: %s", offset, fmt.Sprintf(format, args...))
}

// decoder reads numbers; its callers check that the bytes are there.
type decoder struct {
	data   []byte
	at     int
	format framebuf.Format
}

func (d *decoder) uint16() int {
	d.at += 2
	return int(binary.LittleEndian.Uint16(d.data[d.at-2:]))
}

func (d *decoder) uint32() uint32 {
	d.at += 4
	return binary.LittleEndian.Uint32(d.data[d.at-4:])
}

func (d *decoder) stream(size image.Point, which int) (stream, error) {
	start := d.at
	if len(d.data)-start < 8 {
		return stream{}, faultAt(start, "the data ends inside a stream's header")
	}
	top, rows, words := d.uint16(), d.uint16(), d.uint32()
	if top+rows > size.Y {
		return stream{}, faultAt(start, "%d rows from row %d pass the height of %d", rows, top, size.Y)
	}
	need := 4*uint64(rows) + 2*uint64(words)
	covered := isCovered(d.format, which)
	if covered {
		need += uint64(words)
	}
	if left := uint64(len(d.data) - d.at); need > left {
		return stream{}, faultAt(start, "the stream needs %d bytes and %d are left", need, left)
	}
	s := stream{width: size.X << wordShift(d.format), top: top, covered: covered, rows: make([]uint32, rows), words: make([]uint16, words)}
	for i := range s.rows {
		s.rows[i] = d.uint32()
	}
	wordsAt := d.at
	for i := range s.words {
		s.words[i] = uint16(d.uint16())
	}
	if covered {
		s.cover = d.data[d.at : d.at+len(s.words)]
		d.at += len(s.cover)
	}
	word, fault := s.check()
	if fault == "" && d.format != framebuf.RGB565 {
		for stored, held := range s.widePixels(d.data[wordsAt:], d.format) {
			copy(held, stored)
		}
		word, fault = s.checkPremultiplied(which)
	}
	if fault != "" {
		return stream{}, faultAt(wordsAt+2*word, "%s", fault)
	}
	return s, nil
}
