package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

type compression uint8

const (
	uncompressed compression = iota
	withGzip
	withZlib
	withZstd
)

const (
	cellBytes = 4
	// headroom is two zstd blocks. With less, a stream that is too long ends in
	// the middle of a block, and is reported as damaged.
	headroom = 256 << 10
)

// inflater decodes base64 cells. It keeps its buffers and decompressors, since
// an infinite map has thousands of small chunks.
type inflater struct {
	encoded, packed, plain []byte

	source bytes.Reader
	gzip   gzip.Reader
	zlib   io.ReadCloser
	zstd   *zstd.Decoder
}

func (f *inflater) close() {
	if f.zstd != nil {
		f.zstd.Close()
	}
}

// cost returns the memory that decode may add to its buffers.
func (f *inflater) cost(text string, method compression, cells int) (bytes int) {
	if len(text) > cap(f.encoded) {
		bytes = len(text) * 9 / 4 // encoded and packed, with the room that they grow by
	}
	if limit := cells*cellBytes + headroom; method != uncompressed && limit > cap(f.plain) {
		bytes += limit * 5 / 4
	}
	return bytes
}

// decode fills cells. It never inflates much more than they need.
func (f *inflater) decode(text string, method compression, cells []Cell) (err error) {
	text = strings.TrimSpace(text)
	f.encoded = append(f.encoded[:0], text...)
	if strings.Contains(text, " ") || strings.Contains(text, "\t") {
		f.encoded = slices.DeleteFunc(f.encoded, func(c byte) bool { return isSpace[c] })
	}
	if f.packed, err = base64.StdEncoding.AppendDecode(f.packed[:0], f.encoded); err != nil {
		return err
	}
	data, want := f.packed, len(cells)*cellBytes
	if method != uncompressed {
		data, err = f.inflate(method, want+headroom)
	}
	switch {
	case len(data) > want || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return fmt.Errorf("the data holds more than its %d cells", len(cells))
	case err != nil:
		return fmt.Errorf("the compressed data is damaged or cut short: %w", err)
	case len(data) < want:
		return fmt.Errorf("the data holds only %d of its %d cells", len(data)/cellBytes, len(cells))
	}
	for i := range cells {
		cells[i] = Cell(binary.LittleEndian.Uint32(data[i*cellBytes:]))
	}
	return nil
}

// inflate decompresses up to limit bytes.
func (f *inflater) inflate(method compression, limit int) (data []byte, err error) {
	f.plain = slices.Grow(f.plain[:0], limit)
	data = f.plain[:0:limit]
	if method == withZstd {
		if f.zstd == nil {
			f.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
			if err != nil {
				return nil, err
			}
		}
		return f.zstd.DecodeAll(f.packed, data)
	}
	stream, err := f.openStream(method)
	if err != nil {
		return nil, err
	}
	for len(data) < limit {
		n, err := stream.Read(data[len(data):limit])
		data = data[:len(data)+n]
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
	}
	return data, nil
}

func (f *inflater) openStream(method compression) (stream io.Reader, err error) {
	f.source.Reset(f.packed)
	if method == withGzip {
		return &f.gzip, f.gzip.Reset(&f.source)
	}
	if used, ok := f.zlib.(zlib.Resetter); ok {
		return f.zlib, used.Reset(&f.source, nil)
	}
	f.zlib, err = zlib.NewReader(&f.source)
	return f.zlib, err
}
