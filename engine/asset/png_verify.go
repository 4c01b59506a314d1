package asset

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"image"
	"io"
	"io/fs"

	"github.com/klauspost/compress/zlib"
)

// verifiedPixels is the size above which a PNG is read through once before any
// memory is given to it, so that a damaged one is refused cheaply.
const verifiedPixels = 4 << 20

// The passes of an interlaced PNG, each from its first pixel by its step.
var adam7 = [][2]image.Point{
	{{0, 0}, {8, 8}}, {{4, 0}, {8, 8}}, {{0, 4}, {4, 8}}, {{2, 0}, {4, 4}}, {{0, 2}, {2, 4}}, {{1, 0}, {2, 2}}, {{0, 1}, {1, 2}},
}

var errDamaged = errors.New("the PNG is damaged")

// VerifyPNG reads a PNG through without keeping its pixels, and returns its size.
func VerifyPNG(fsys fs.FS, name string) (image.Point, error) {
	size, err := PNGSize(fsys, name)
	if err == nil {
		_, err = decodePNG(fsys, name, verifyPNG)
	}
	return size, err
}

// verifyPNG checks all that follows a header which image/png has accepted.
func verifyPNG(file io.Reader) (none struct{}, err error) {
	var head [33]byte
	if _, err := io.ReadFull(file, head[:]); err != nil {
		return none, err
	}
	size := image.Pt(int(binary.BigEndian.Uint32(head[16:])), int(binary.BigEndian.Uint32(head[20:])))
	bits := int(head[24]) * map[byte]int{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[head[25]]
	passes := adam7
	if head[28] == 0 {
		passes = [][2]image.Point{{{0, 0}, {1, 1}}}
	}
	chunks := &pixelChunks{file: file, sum: crc32.NewIEEE()}
	pixels, err := zlib.NewReader(bufio.NewReader(chunks))
	if err != nil {
		return none, err
	}
	for _, pass := range passes {
		first, step := pass[0], pass[1]
		row := make([]byte, 1+((size.X-first.X+step.X-1)/step.X*bits+7)/8)
		for y := first.Y; y < size.Y && len(row) > 1; y += step.Y {
			if _, err := io.ReadFull(pixels, row); errors.Is(err, io.EOF) {
				return none, io.ErrUnexpectedEOF
			} else if err != nil {
				return none, err
			} else if row[0] > 4 {
				return none, fmt.Errorf("%w: row %d has an unknown filter", errDamaged, y)
			}
		}
	}
	if n, err := io.CopyN(io.Discard, pixels, 1); n > 0 {
		return none, fmt.Errorf("%w: it holds more than its %dx%d pixels", errDamaged, size.X, size.Y)
	} else if !errors.Is(err, io.EOF) {
		return none, err
	}
	_, err = io.Copy(io.Discard, chunks)
	return none, err
}

// pixelChunks reads the data of the IDAT chunks, and checks the others on the way to the end.
type pixelChunks struct {
	file  io.Reader
	sum   hash.Hash32
	kind  string // of the present chunk
	left  int64
	begun bool // an IDAT has been met
	ended bool
}

func (c *pixelChunks) Read(p []byte) (n int, err error) {
	for err == nil && !c.ended && (c.left == 0 || c.kind != "IDAT") {
		err = c.next()
	}
	if c.ended {
		return 0, io.EOF
	} else if err == nil {
		n, err = io.TeeReader(c.file, c.sum).Read(p[:min(int64(len(p)), c.left)])
		c.left -= int64(n)
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

func (c *pixelChunks) next() error {
	var field [8]byte
	if c.kind != "" {
		if _, err := io.CopyN(c.sum, c.file, c.left); err != nil {
			return err
		} else if _, err := io.ReadFull(c.file, field[:4]); err != nil {
			return err
		} else if binary.BigEndian.Uint32(field[:]) != c.sum.Sum32() {
			return fmt.Errorf("%w: its %q chunk has the wrong checksum", errDamaged, c.kind)
		}
	}
	if c.ended = c.kind == "IEND"; c.ended {
		return nil
	}
	if _, err := io.ReadFull(c.file, field[:]); err != nil {
		return err
	}
	c.kind, c.left = string(field[4:]), int64(binary.BigEndian.Uint32(field[:]))
	if c.begun && (c.kind == "IHDR" || c.kind == "PLTE" || c.kind == "tRNS") || c.kind == "IEND" && c.left > 0 {
		return fmt.Errorf("%w: its %q chunk is out of place", errDamaged, c.kind)
	}
	c.begun = c.begun || c.kind == "IDAT"
	c.sum.Reset()
	_, err := c.sum.Write(field[4:])
	return err
}
