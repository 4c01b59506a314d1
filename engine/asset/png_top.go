package asset

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// Where things lie in a PNG file.
const (
	pngFirstChunk = 8
	pngDepth      = 24
	pngInterlace  = 28
	chunkOverhead = 12 // length, type and checksum
)

// maxQuickBytes bounds the files that readTop holds in memory.
const maxQuickBytes = 16 << 20

// readTop returns at least the rows from first up to rows of a PNG whose header gave it a size.
// Standing and walking come first in a part and are a third of it, and image/png
// cannot stop early. Anything unusual, and so every error, is left to ReadPNG.
// The picture may be in the memory of spare.
func readTop(fsys fs.FS, name string, size image.Point, first, rows int, spare []byte) (*image.NRGBA, error) {
	if size.X*(rows-first) > 4*largePNG {
		return ReadPNG(fsys, name)
	}
	if img := readQuickly(fsys, name, size, first, rows, spare); img != nil {
		return img, nil
	}
	return ReadPNG(fsys, name)
}

// inflater is the memory that decoding reuses.
type inflater struct {
	file, joined, line []byte
	pixels             io.ReadCloser
}

var (
	inflaters = sync.Pool{New: func() any { return new(inflater) }}
	// atlases holds the pixels of sheets that have been released.
	atlases = sync.Pool{New: func() any { return new([]byte) }}
)

func readQuickly(fsys fs.FS, name string, size image.Point, first, rows int, spare []byte) *image.NRGBA {
	file, err := fsys.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Size() < 0 || info.Size() > maxQuickBytes {
		return nil
	}
	f := inflaters.Get().(*inflater)
	defer inflaters.Put(f)
	f.file = resized(f.file, int(info.Size()))
	if _, err := io.ReadFull(file, f.file); err != nil {
		return nil
	}
	return f.decodeTop(f.file, size, first, min(rows, size.Y), spare)
}

func resized(b []byte, n int) []byte { return slices.Grow(b[:0], n)[:n] }

// decodeTop returns nil unless the PNG is of that size, paletted, unfiltered and not interlaced.
func (f *inflater) decodeTop(data []byte, size image.Point, first, rows int, spare []byte) *image.NRGBA {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	palette, paletted := header.ColorModel.(color.Palette)
	if err != nil || !paletted || image.Pt(header.Width, header.Height) != size || string(data[12:16]) != "IHDR" || data[pngInterlace] != 0 || !f.start(data) {
		return nil
	}
	depth, colors := uint(data[pngDepth]), paletteTable(palette)
	img := &image.NRGBA{Pix: resized(spare, 4*size.X*(rows-first)), Stride: 4 * size.X, Rect: image.Rect(0, first, size.X, rows)}
	f.line = resized(f.line, 1+(size.X*int(depth)+7)/8)
	for y := range rows {
		if _, err := io.ReadFull(f.pixels, f.line); err != nil || f.line[0] != 0 {
			return nil
		}
		if y >= first {
			expandRow(rowOf(img, y), f.line[1:], depth, &colors)
		}
	}
	if rows == size.Y { // reaching the end checks the sum
		if _, err := io.ReadFull(f.pixels, f.line[:1]); err != io.EOF {
			return nil
		}
	}
	return img
}

func expandRow(row, indexes []byte, depth uint, colors *[256][4]uint8) {
	switch depth {
	case 8:
		for x, index := range indexes {
			*(*[4]uint8)(row[4*x:]) = colors[index]
		}
		return
	case 4:
		for ; len(row) >= 8; row, indexes = row[8:], indexes[1:] {
			*(*[4]uint8)(row), *(*[4]uint8)(row[4:]) = colors[indexes[0]>>4], colors[indexes[0]&15]
		}
	}
	mask := byte(1<<depth - 1)
	for x, bit := 0, uint(0); x < len(row); x, bit = x+4, bit+depth {
		*(*[4]uint8)(row[x:]) = colors[indexes[bit/8]>>((8-depth-bit)%8)&mask]
	}
}

// start begins to inflate a file's pixels, and reports whether it could.
func (f *inflater) start(data []byte) bool {
	if f.joined = appendImageData(f.joined[:0], data); len(f.joined) == 0 {
		return false
	}
	var err error
	if f.pixels == nil {
		f.pixels, err = zlib.NewReader(bytes.NewReader(f.joined))
	} else {
		err = f.pixels.(zlib.Resetter).Reset(bytes.NewReader(f.joined), nil)
	}
	if err != nil {
		f.pixels = nil
	}
	return err == nil
}

// appendImageData joins the IDAT chunks. It returns nil for a file that is damaged or cut short.
func appendImageData(joined, data []byte) []byte {
	for rest := data[pngFirstChunk:]; len(rest) >= chunkOverhead; {
		length := binary.BigEndian.Uint32(rest)
		if uint64(length) > uint64(len(rest)-chunkOverhead) {
			return nil
		}
		chunk := rest[4:][:4+length]
		if crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(rest[8+length:]) {
			return nil
		}
		switch string(chunk[:4]) {
		case "IDAT":
			joined = append(joined, chunk[4:]...)
		case "IEND":
			return joined
		}
		rest = rest[chunkOverhead+length:]
	}
	return nil
}
