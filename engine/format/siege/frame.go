package siege

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/framebuf"
)

const (
	frameHeaderBytes = 32
	rgb555, rgb565   = 1, 2
)

// The opcodes of a pixel stream.
const (
	opEnd = iota
	opPaint
	opSkip
	opNextRow
)

// Picture is one picture of a resource. Its pixels are checked, but stay encoded until Image.
type Picture struct {
	Ink image.Rectangle // the painted part of the cell; often empty

	origin image.Point
	format int
	stream []byte
}

// Image returns the painted part, at its place in the cell.
func (f *Picture) Image() *image.NRGBA {
	img := image.NewNRGBA(f.Ink)
	if f.Ink.Empty() {
		return img
	}
	walk(newCursor("", f.stream), f.origin, f.Ink, func(at image.Point, pixels []byte) {
		for ; len(pixels) > 0; pixels, at.X = pixels[2:], at.X+1 {
			pixel := binary.LittleEndian.Uint16(pixels)
			if f.format == rgb555 {
				pixel = pixel&0x7FE0<<1 | pixel&0x200>>4 | pixel&0x1F
			}
			r, g, b := framebuf.Color(pixel).RGB()
			img.SetNRGBA(at.X, at.Y, color.NRGBA{R: r, G: g, B: b, A: 255})
		}
	})
	return img
}

// walk calls paint for each run of a stream, which must keep within an area.
func walk(c *cursor, at image.Point, within image.Rectangle, paint func(at image.Point, pixels []byte)) {
	for c.err == nil {
		switch op := c.field("a frame's pixels", 1); op {
		case opEnd:
			return
		case opPaint:
			count := c.ranged("the length of a run", 4, 0, maxCellSide)
			if !image.Rect(0, 0, count, 1).Add(at).In(within) {
				c.fail("a run of %d pixels at %v leaves the cell of %dx%d", count, at, within.Dx(), within.Dy())
			}
			if pixels := c.bytes("a run", 2*count); len(pixels) > 0 {
				paint(at, pixels)
			}
			at.X += count
		case opSkip:
			if at.X += c.ranged("a skip", 4, -maxCoordinate, maxCoordinate) / 2; max(at.X, -at.X) > maxCoordinate {
				c.fail("a skip leads to column %d", at.X)
			}
		case opNextRow:
			at.Y++
		default:
			c.fail("unknown opcode %#02x in a frame's pixels", op)
		}
	}
}

// readFrames reads from the count of frames to the end of the pixels.
func readFrames(c *cursor, cell image.Point) []Picture {
	count := c.ranged("the number of frames", 4, 0, maxFrames)
	size := c.ranged("the size of the pixel data", 4, 0, maxFileBytes)
	headers := c.at
	c.bytes("the frame headers", count*frameHeaderBytes)
	data := c.at
	if c.bytes("the pixel data", size); c.err != nil {
		return nil
	}
	c.end = c.at
	frames, first, used, ink := make([]Picture, count), 0, 0, 0
	for i := 0; i < count && c.err == nil; i++ {
		f := &frames[i]
		c.at = headers + i*frameHeaderBytes + 16
		f.origin.X = c.ranged("a frame's left edge", 4, -maxCoordinate, maxCoordinate)
		f.origin.Y = c.ranged("a frame's top edge", 4, -maxCoordinate, maxCoordinate)
		f.format = c.ranged("the pixel format", 4, rgb555, rgb565)
		address := c.field("a frame's position", 4) // in the memory of whatever wrote the file
		if i == 0 {
			first = address
		}
		// Streams may not be shared, so the work of checking them follows the file's size.
		start := int(int32(address - first))
		if start < used || start >= size {
			c.fail("frame %d starts at byte %d of the pixel data, but must start from %d to %d", i, start, used, size-1)
			break
		}
		c.at = data + start
		walk(c, f.origin, image.Rectangle{Max: cell}, func(at image.Point, pixels []byte) {
			f.Ink = f.Ink.Union(image.Rect(0, 0, len(pixels)/2, 1).Add(at))
		})
		f.stream, used = c.data[data+start:c.at], c.at-data
		if ink += f.Ink.Dx() * f.Ink.Dy(); ink > maxInk {
			c.fail("the frames cover more than %d megapixels", maxInk>>20)
		}
	}
	return frames
}
