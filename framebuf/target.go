package framebuf

import (
	"fmt"
	"image"
	"image/color"
	"unsafe"
)

// Format is how a pixel lies in memory.
type Format uint8

// The formats. Drawing treats the fourth byte of both 32-bit ones as premultiplied alpha.
const (
	RGB565   Format = iota // a Color
	XRGB8888               // the bytes blue, green, red and one unused, as in most windows
	RGBA8888               // the bytes red, green, blue and alpha, as in an image.RGBA
)

// Bytes returns the size of a pixel.
func (f Format) Bytes() int { return 2 << min(f, 1) }

func (f Format) String() string {
	if f > RGBA8888 {
		return fmt.Sprint("format ", uint8(f))
	}
	return [...]string{"rgb565", "xrgb8888", "rgba8888"}[f]
}

// Target is pixels of any Format that sprites can be drawn on, and an image.Image.
// Fill one in to draw on memory that something else owns, such as a window's.
type Target struct {
	Format Format
	Pix    []byte // starts at Rect.Min, and may end at the last pixel
	Stride int    // in bytes, as an image.RGBA's is
	Rect   image.Rectangle
}

// NewTarget returns a target of zeros with its corner at the origin.
func NewTarget(format Format, width, height int) Target {
	stride := width * format.Bytes()
	return Target{format, make([]byte, stride*height), stride, image.Rect(0, 0, width, height)}
}

// Target returns the pixels of s, shared.
func (s *Surface) Target() Target {
	return Target{RGB565, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s.Pix))), 2*len(s.Pix)), 2 * s.Stride, s.Rect}
}

// RGBATarget returns the pixels of img, shared.
func RGBATarget(img *image.RGBA) Target { return Target{RGBA8888, img.Pix, img.Stride, img.Rect} }

// Offset returns the index in Pix of the pixel at (x, y).
func (t Target) Offset(x, y int) int {
	return (y-t.Rect.Min.Y)*t.Stride + (x-t.Rect.Min.X)*t.Format.Bytes()
}

// Sub returns the part of t inside r, as Surface.Sub does.
func (t Target) Sub(r image.Rectangle) Target {
	if r = r.Intersect(t.Rect); r.Empty() {
		return Target{Format: t.Format}
	}
	return Target{t.Format, t.Pix[t.Offset(r.Min.X, r.Min.Y):t.Offset(r.Max.X, r.Max.Y-1)], t.Stride, r}
}

// RGBAAt returns the colour at (x, y). It is opaque unless the format is RGBA8888, and zero outside the target.
func (t Target) RGBAAt(x, y int) color.RGBA {
	if !image.Pt(x, y).In(t.Rect) {
		return color.RGBA{}
	}
	switch p := t.Pix[t.Offset(x, y):][:t.Format.Bytes()]; t.Format {
	case RGB565:
		r, g, b := (*Color)(unsafe.Pointer(&p[0])).RGB()
		return color.RGBA{r, g, b, 0xff}
	case XRGB8888:
		return color.RGBA{p[2], p[1], p[0], 0xff}
	default:
		return color.RGBA{p[0], p[1], p[2], p[3]}
	}
}

// At implements image.Image.
func (t Target) At(x, y int) color.Color { return t.RGBAAt(x, y) }

// Bounds implements image.Image.
func (t Target) Bounds() image.Rectangle { return t.Rect }

// ColorModel implements image.Image.
func (t Target) ColorModel() color.Model { return color.RGBAModel }
