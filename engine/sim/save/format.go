package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Magic is how a save starts.
const Magic = "SAPRSAVE"

// preamble is the same in every version, and has a checksum of its own, so
// that a newer file is never taken for a damaged one, or the other way about.
type preamble struct {
	Magic                          [len(Magic)]byte
	Version, HeaderSize, HeaderSum uint32
	Sum                            uint32 // of the fields above
}

const preambleSize = len(Magic) + 16

// index is the header as it is stored. The sections follow it in order, each one zstd frame.
type index struct {
	Header
	Sections []section `json:"sections"`
}

type section struct {
	Name   string `json:"name"`
	Size   uint32 `json:"size"`
	Stored uint32 `json:"stored"`
	Sum    uint32 `json:"sum"` // of the stored bytes

	offset int64
}

// Neither constructor can fail with these options.
var (
	// newCompressor is made for each file, since it would hold 0.5 MB between saves.
	newCompressor = func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithLowerEncoderMem(true),
			zstd.WithWindowSize(64<<10), zstd.WithEncoderCRC(false))
		return e
	}
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(MaxSize))
		return d
	})
)

// Encode refuses a file that is past a limit of Decode.
func (f *File) Encode() ([]byte, error) {
	ix := index{Header: f.Header}
	var body []byte
	packer := newCompressor()
	for _, name := range slices.Sorted(maps.Keys(f.Sections)) {
		start, data := len(body), f.Sections[name]
		if len(data) > MaxSize {
			return nil, errTooLarge
		}
		body = packer.EncodeAll(data, body)
		stored := body[start:]
		ix.Sections = append(ix.Sections, section{Name: name, Size: uint32(len(data)), Stored: uint32(len(stored)), Sum: crc32.ChecksumIEEE(stored)})
	}
	header, err := json.Marshal(ix)
	if err != nil {
		return nil, err
	}
	data := slices.Concat(encodePreamble(Version, header), header, body)
	if _, err := readIndex(bytes.NewReader(data), int64(len(data))); err != nil {
		return nil, errTooLarge
	}
	return data, nil
}

var errTooLarge = fmt.Errorf("a save is limited to %d MiB in %d sections, with a thumbnail of %d MiB", MaxSize>>20, maxSections, maxThumbnail>>20)

// encodePreamble returns the preamble of a header.
func encodePreamble(version uint32, header []byte) []byte {
	data := []byte(Magic)
	for _, n := range []uint32{version, uint32(len(header)), crc32.ChecksumIEEE(header)} {
		data = binary.LittleEndian.AppendUint32(data, n)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// readAt is for ranges that are known to be inside the file.
func readAt(r io.ReaderAt, offset int64, size int) ([]byte, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(io.NewSectionReader(r, offset, int64(size)), data)
	return data, err
}

func readPreamble(r io.ReaderAt, size int64) (p preamble, err error) {
	data, err := readAt(r, 0, int(min(size, int64(preambleSize))))
	if err != nil {
		return p, err
	}
	if start := data[:min(len(data), len(Magic))]; !bytes.HasPrefix([]byte(Magic), start) {
		return p, Damagedf("it does not start as a save does")
	}
	if _, err := binary.Decode(data, binary.LittleEndian, &p); err != nil {
		return p, Damagedf("it is cut off after %d bytes", size)
	}
	if p.Sum != crc32.ChecksumIEEE(data[:preambleSize-4]) || p.Version == 0 {
		return p, Damagedf("its first %d bytes fail their checksum", preambleSize)
	}
	if p.Version > Version {
		return p, fmt.Errorf("%w: its format is version %d, and this program reads up to %d", ErrNewer, p.Version, Version)
	}
	return p, nil
}

// readIndex reads no section, but checks that they add up to the size of the file.
func readIndex(r io.ReaderAt, size int64) (*index, error) {
	p, err := readPreamble(r, size)
	if err != nil {
		return nil, err
	}
	end := int64(preambleSize) + int64(p.HeaderSize)
	if p.HeaderSize > maxHeader || size > MaxSize {
		return nil, Damagedf("%w", errTooLarge)
	} else if end > size {
		return nil, Damagedf("it is cut off after %d bytes", size)
	}
	header, err := readAt(r, int64(preambleSize), int(p.HeaderSize))
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(header) != p.HeaderSum {
		return nil, Damagedf("its header fails its checksum")
	}
	ix := new(index)
	if err := json.Unmarshal(header, ix); err != nil {
		return nil, Damagedf("its header: %w", err)
	}
	if err := ix.layOut(end, size); err != nil {
		return nil, Damagedf("%w", err)
	}
	return ix, nil
}

func (ix *index) layOut(offset, size int64) error {
	var expanded int64
	for i := range ix.Sections {
		s := &ix.Sections[i]
		s.offset = offset
		offset, expanded = offset+int64(s.Stored), expanded+int64(s.Size)
		switch {
		case i == maxSections || expanded > MaxSize || s.Name == Thumbnail && s.Size > maxThumbnail:
			return errTooLarge
		case i > 0 && s.Name <= ix.Sections[i-1].Name:
			return errors.New("its sections are out of order")
		case offset > size:
			return fmt.Errorf("it is cut off after %d bytes, in section %q", size, s.Name)
		}
	}
	if offset < size {
		return fmt.Errorf("it has %d bytes after its end", size-offset)
	}
	return nil
}

func (s section) read(r io.ReaderAt) ([]byte, error) {
	stored, err := readAt(r, s.offset, int(s.Stored))
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(stored) != s.Sum {
		return nil, Damagedf("section %q fails its checksum", s.Name)
	}
	data, err := decompressor().DecodeAll(stored, make([]byte, 0, s.Size))
	if err != nil || len(data) != int(s.Size) {
		return nil, Damagedf("section %q does not expand to its %d bytes", s.Name, s.Size)
	}
	return data, nil
}
