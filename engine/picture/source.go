package picture

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/scratch"
	"github.com/sapper-engine/sapper/rleasm"
)

// Source paints the frames of some art. Any goroutine may use it.
type Source interface {
	// Paint draws the part of a frame that lies in dst.Rect. dst is blank, and its rows have no gaps between them.
	Paint(dst *image.NRGBA, frame int)
}

// Make encodes a part of a source's frame under a key that the cache lacks. The part's corner is the Offset.
func (c *Cache) Make(key Key, from Source, frame int, part image.Rectangle, behind bool) Placed {
	if part.Empty() {
		return c.Add(key, Placed{})
	}
	var r *record
	Encode(from, frame, part, func(bytes int) []byte {
		r = c.add(key, bytes)
		return r.picture()
	})
	r.x, r.y, r.behind = int32(part.Min.X), int32(part.Min.Y), behind
	return r.frame(key)
}

// Encode returns a part of a source's frame, of at most rleasm.MaxSide a side, without a cache.
func Encode(from Source, frame int, part image.Rectangle, room rleasm.Room) rleasm.Sprite {
	b := newBand(from, frame, part)
	defer b.free()
	return rleasm.EncodeRows(part.Size(), b.row, room)
}

// faintest is the least alpha that a sprite keeps.
const faintest = 4

// Rows calls visit with each row of a part of a source's frame, as straight RGBA bytes.
func Rows(from Source, frame int, part image.Rectangle, visit func(y int, row []uint8)) {
	b := newBand(from, frame, part)
	defer b.free()
	for y := 0; y < part.Dy() && part.Dx() > 0; y++ {
		visit(part.Min.Y+y, b.row(y))
	}
}

// Ink returns the smallest rectangle that holds the pixels which a sprite of a part of a frame would have.
func Ink(from Source, frame int, part image.Rectangle) (ink image.Rectangle) {
	Rows(from, frame, part, func(y int, row []uint8) { ink = ink.Union(rowInk(row, image.Pt(part.Min.X, y))) })
	return ink
}

// ImageInk is Ink for a part of an image.
func ImageInk(img *image.NRGBA, part image.Rectangle) (ink image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		ink = ink.Union(rowInk(img.Pix[img.PixOffset(part.Min.X, y):][:4*part.Dx()], image.Pt(part.Min.X, y)))
	}
	return ink
}

func rowInk(row []uint8, at image.Point) image.Rectangle {
	left, right := 0, len(row)/4
	for left < right && row[4*left+3] < faintest {
		left++
	}
	for left < right && row[4*right-1] < faintest {
		right--
	}
	return image.Rect(left, 0, right, 1).Add(at)
}

// Black reports whether every pixel of a sprite of an image would be, as in a painted shadow.
func Black(img *image.NRGBA) bool {
	for y := range img.Rect.Dy() {
		for row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]; len(row) > 0; row = row[4:] {
			if row[3] >= faintest && framebuf.RGB(row[0], row[1], row[2]) != 0 {
				return false
			}
		}
	}
	return true
}

const bandPixels = 16 << 10

// band holds a few rows of a frame at a time, so that a large one needs little scratch space.
type band struct {
	image.NRGBA
	from  Source
	frame int
	part  image.Rectangle
}

var bands scratch.Slot[band]

func newBand(from Source, frame int, part image.Rectangle) *band {
	b := bands.Get()
	*b = band{image.NRGBA{Pix: b.Pix, Stride: 4 * part.Dx()}, from, frame, part}
	return b
}

func (b *band) free() {
	if b.from = nil; len(b.Pix) <= 4*bandPixels {
		bands.Put(b)
	}
}

// row counts from the top of the part. The rows must be asked for in order.
func (b *band) row(y int) []uint8 {
	const mostBands = 16 // since each may cost a pass over the source
	if y += b.part.Min.Y; b.Rect.Empty() || y >= b.Rect.Max.Y {
		rows := min(max(bandPixels/b.part.Dx(), b.part.Dy()/mostBands, 1), b.part.Max.Y-y)
		b.Rect, b.Pix = image.Rect(b.part.Min.X, y, b.part.Max.X, y+rows), slices.Grow(b.Pix[:0], max(rows*b.Stride, 4*bandPixels))[:rows*b.Stride]
		clear(b.Pix)
		b.from.Paint(&b.NRGBA, b.frame)
	}
	return b.Pix[(y-b.Rect.Min.Y)*b.Stride:][:b.Stride]
}
