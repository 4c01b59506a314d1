package asset

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"image"
	"io"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// The colour types of a PNG.
const (
	pngGrey      = 0
	pngRGB       = 2
	pngPaletted  = 3
	pngGreyAlpha = 4
	pngRGBA      = 6
)

var errNotPNG = errors.New("not a PNG file")

// pixelChunks reads a PNG without the chunks that make no pixels, as libpng does.
type pixelChunks struct {
	file          *bufio.Reader
	ready         bytes.Buffer // to be read first
	left          int64        // of an IDAT, which passes straight through
	sum           hash.Hash32
	last          string // the type of the chunk last kept
	depth, colour byte
}

func newPixelChunks(file io.Reader) (*pixelChunks, error) {
	c := &pixelChunks{file: bufio.NewReader(file), sum: crc32.NewIEEE()}
	if _, err := io.CopyN(&c.ready, c.file, int64(len(pngSignature))); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	} else if isAsepriteFile(c.ready.Bytes()) {
		return nil, ErrAsepriteFile
	} else if c.ready.String() != pngSignature {
		return nil, errNotPNG
	}
	return c, nil
}

func (c *pixelChunks) Read(p []byte) (n int, err error) {
	for c.ready.Len() == 0 && c.left == 0 && err == nil {
		if c.last == "IEND" {
			return 0, io.EOF
		}
		err = c.next()
	}
	if err == nil && c.ready.Len() > 0 {
		return c.ready.Read(p)
	} else if err == nil {
		n, err = io.TeeReader(c.file, c.sum).Read(p[:min(int64(len(p)), c.left)])
		if c.left -= int64(n); c.left == 0 {
			err = c.endData()
		}
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

func (c *pixelChunks) next() error {
	var head [8]byte
	if _, err := io.ReadFull(c.file, head[:]); err != nil {
		return err
	}
	length, kind := int64(binary.BigEndian.Uint32(head[:])), string(head[4:])
	c.sum.Reset()
	c.sum.Write(head[4:])
	switch {
	case kind == "IDAT":
		c.ready.Write(head[:])
		if c.last, c.left = kind, length; length == 0 {
			return c.endData()
		}
		return nil
	case kind == "IEND":
		c.keep(kind, nil)
		_, err := c.file.Discard(crc32.Size)
		return err
	case !c.makesPixels(kind, length):
		_, err := io.CopyN(io.Discard, c.file, length+crc32.Size)
		return err
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(io.TeeReader(c.file, c.sum), data); err != nil {
		return err
	}
	if err := c.checkSum(kind); errors.Is(err, errDamaged) && kind == "tRNS" {
		return nil
	} else if err != nil {
		return err
	}
	if kind == "IHDR" {
		c.depth, c.colour = data[8], data[9]
	} else if c.colour == pngPaletted && kind == "PLTE" { // no pixel can name the colours past these
		data = data[:min(len(data), 3<<min(c.depth, 8))]
	}
	c.keep(kind, data)
	return nil
}

// makesPixels reports whether a chunk other than IDAT means something where it stands.
func (c *pixelChunks) makesPixels(kind string, length int64) bool {
	switch {
	case kind == "IHDR":
		return c.last == "" && length == 13
	case kind == "PLTE":
		return c.last == "IHDR" && c.colour == pngPaletted && length <= 3*256
	case kind != "tRNS":
		return false
	case c.colour == pngPaletted:
		return c.last == "PLTE" && length <= 256
	}
	return c.last == "IHDR" && (c.colour == pngGrey && length == 2 || c.colour == pngRGB && length == 6)
}

func (c *pixelChunks) keep(kind string, data []byte) {
	c.last = kind
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind...), data...)
	c.ready.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
}

var errDamaged = errors.New("the PNG is damaged")

func (c *pixelChunks) checkSum(kind string) error {
	var stated [crc32.Size]byte
	if _, err := io.ReadFull(c.file, stated[:]); err != nil {
		return err
	} else if binary.BigEndian.Uint32(stated[:]) != c.sum.Sum32() {
		return fmt.Errorf("%w: its %s chunk has the wrong checksum", errDamaged, kind)
	}
	return nil
}

func (c *pixelChunks) endData() error {
	c.ready.Write(c.sum.Sum(nil))
	return c.checkSum("IDAT")
}

// verify reads to the end, checking every sum, and fails if the bytes read are too few for a size.
func (c *pixelChunks) verify(size image.Point) (int64, error) {
	const bestRatio = 1032 // of DEFLATE
	n, err := io.Copy(io.Discard, c)
	channels := map[byte]int64{pngGrey: 1, pngRGB: 3, pngPaletted: 1, pngGreyAlpha: 2, pngRGBA: 4}[c.colour]
	if err == nil && n*bestRatio < int64(size.X*size.Y)*channels*int64(c.depth)/8 {
		err = fmt.Errorf("%w: %d bytes cannot hold the %dx%d pixels that it states", errDamaged, n, size.X, size.Y)
	}
	return n, err
}
