package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

var compressions = []string{"gzip", "zlib", "zstd"}

const (
	cellBytes = 4
	// headroom is two zstd blocks. With less, a stream that is too long ends in
	// the middle of a block, and is reported as damaged.
	headroom = 256 << 10
)

// base64Decoder keeps its buffers and decompressors, since an infinite map has thousands of small chunks.
type base64Decoder struct {
	packed, plain []byte

	source bytes.Reader
	gzip   gzip.Reader
	zlib   io.ReadCloser
	zstd   *zstd.Decoder // it decodes whole buffers on this goroutine, and so need not be closed
}

// decode fills cells from the text of e. It never inflates much more than they need.
func (d *base64Decoder) decode(e element, compression string, cells []Cell) error {
	text, want := strings.TrimSpace(e.text()), len(cells)*cellBytes
	for _, space := range []string{" ", "\t"} {
		if strings.Contains(text, space) && e.spend(len(text)) {
			text = strings.ReplaceAll(text, space, "")
		}
	}
	if !e.grow(&d.packed, base64.StdEncoding.DecodedLen(len(text))) {
		return nil
	}
	data, err := base64.StdEncoding.AppendDecode(d.packed, []byte(text))
	if err != nil {
		return err
	}
	if compression != "" && e.grow(&d.plain, want+headroom) {
		data, err = d.decompress(compression, data, want+1)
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

// decompress writes into d.plain, and may stop after limit bytes.
func (d *base64Decoder) decompress(compression string, packed []byte, limit int) (_ []byte, err error) {
	var stream io.Reader
	switch d.source.Reset(packed); {
	case compression == "zstd":
		if d.zstd == nil {
			d.zstd, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)) // only bad options fail
		}
		return d.zstd.DecodeAll(packed, d.plain)
	case compression == "gzip":
		stream, err = &d.gzip, d.gzip.Reset(&d.source)
	case d.zlib == nil:
		d.zlib, err = zlib.NewReader(&d.source)
		stream = d.zlib
	default:
		stream, err = d.zlib, d.zlib.(zlib.Resetter).Reset(&d.source, nil)
	}
	plain := bytes.NewBuffer(d.plain)
	if err == nil {
		_, err = plain.ReadFrom(io.LimitReader(stream, int64(limit)))
	}
	return plain.Bytes(), err
}
