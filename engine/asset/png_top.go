package asset

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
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

// readTop returns at least the first rows of a PNG whose header gave it a size.
// Standing and walking come first in a part and are a third of it, and image/png
// cannot stop early. Anything unusual, and so every error, is left to ReadPNG.
func readTop(fsys fs.FS, name string, size image.Point, rows int) (*image.NRGBA, error) {
	if info, err := fs.Stat(fsys, name); err == nil && rows < size.Y && info.Size() <= maxQuickBytes {
		data, _ := fs.ReadFile(fsys, name)
		if img := decodeTop(data, size, rows); img != nil {
			return img, nil
		}
	}
	return ReadPNG(fsys, name)
}

// decodeTop returns nil unless the PNG is of that size, paletted, unfiltered and not interlaced.
func decodeTop(data []byte, size image.Point, rows int) *image.NRGBA {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	palette, paletted := header.ColorModel.(color.Palette)
	if err != nil || !paletted || image.Pt(header.Width, header.Height) != size || string(data[12:16]) != "IHDR" || data[pngInterlace] != 0 {
		return nil
	}
	pixels, err := zlib.NewReader(bytes.NewReader(imageData(data)))
	if err != nil {
		return nil
	}
	depth, colors := uint(data[pngDepth]), paletteTable(palette)
	img, line := image.NewNRGBA(image.Rect(0, 0, size.X, rows)), make([]byte, 1+(size.X*int(depth)+7)/8)
	for y := range rows {
		if _, err := io.ReadFull(pixels, line); err != nil || line[0] != 0 {
			return nil
		}
		row, mask := rowOf(img, y), byte(1<<depth-1)
		for x, bit := 0, uint(8); x < len(row); x, bit = x+4, bit+depth {
			*(*[4]uint8)(row[x:]) = colors[line[bit/8]>>((8-depth-bit)%8)&mask]
		}
	}
	return img
}

// imageData joins the IDAT chunks. It returns nil for a file that is damaged or cut short.
func imageData(data []byte) (joined []byte) {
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
