package rleasm

import (
	"encoding/binary"
	"fmt"
	"image"
)

const (
	fileMagic   = "SRLE"
	fileVersion = 1
)

// MarshalBinary returns the sprite's stored form, which Decode reads. It is
// little-endian, has no draw list, and is described in docs/sprites.md.
func (s Sprite) MarshalBinary() ([]byte, error) {
	le := binary.LittleEndian
	out := le.AppendUint16([]byte(fileMagic), fileVersion)
	out = le.AppendUint16(le.AppendUint16(out, uint16(s.Size().X)), uint16(s.Size().Y))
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
		out = append(out, st.cover...)
	}
	return out, nil
}

// Decode reads what MarshalBinary wrote, and checks everything that the kernels
// rely on. Its errors give the byte offset and the cause. It does not keep data.
func Decode(data []byte) (Sprite, error) {
	const headerBytes = len(fileMagic) + 6
	if len(data) < headerBytes || string(data[:len(fileMagic)]) != fileMagic {
		return Sprite{}, faultAt(0, "not a sprite: it lacks the %d-byte header that starts with %q", headerBytes, fileMagic)
	}
	d := decoder{data: data, at: len(fileMagic)}
	if version := d.uint16(); version != fileVersion {
		return Sprite{}, faultAt(d.at-2, "version %d; this release reads version %d", version, fileVersion)
	}
	size := image.Pt(d.uint16(), d.uint16())
	if size.X > MaxSide || size.Y > MaxSide || (size.X == 0) != (size.Y == 0) {
		return Sprite{}, faultAt(d.at-4, "size %dx%d: sides must be 1 to %d, or both 0", size.X, size.Y, MaxSide)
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
	if at, fault := checkSoft(&streams[opaqueStream], &streams[softStream]); fault != "" {
		return Sprite{}, faultAt(len(data)-len(streams[softStream].cover)+at, "%s", fault)
	}
	if size.X == 0 {
		return Sprite{}, nil
	}
	return new(assembler).assemble(nil, size, streams), nil
}

func faultAt(offset int, format string, args ...any) error {
	return fmt.Errorf("byte %d: %s", offset, fmt.Sprintf(format, args...))
}

// decoder reads numbers; its callers check that the bytes are there.
type decoder struct {
	data []byte
	at   int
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
	if which == softStream {
		need += uint64(words)
	}
	if left := uint64(len(d.data) - d.at); need > left {
		return stream{}, faultAt(start, "the stream needs %d bytes and %d are left", need, left)
	}
	s := stream{width: size.X, top: top, rows: make([]uint32, rows), words: make([]uint16, words)}
	for i := range s.rows {
		s.rows[i] = d.uint32()
	}
	wordsAt := d.at
	for i := range s.words {
		s.words[i] = uint16(d.uint16())
	}
	if which == softStream {
		s.cover = d.data[d.at : d.at+len(s.words)]
		d.at += len(s.cover)
	}
	if word, fault := s.check(); fault != "" {
		return stream{}, faultAt(wordsAt+2*word, "%s", fault)
	}
	return s, nil
}
