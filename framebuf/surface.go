// Package framebuf holds RGB565 surfaces: plain pixels, a stride and a rectangle.
package framebuf

import (
	"image"
	"image/color"
	"image/png"
	"io"
)

// Surface is a rectangle of RGB565 pixels, and a draw.Image.
//
// The pixel at (x, y) is Pix[(y-Rect.Min.Y)*Stride+(x-Rect.Min.X)]. Pix may end
// at the last pixel of the last row.
type Surface struct {
	Pix    []uint16
	Stride int // in pixels
	Rect   image.Rectangle
}

// New returns a black surface with its corner at the origin.
func New(width, height int) *Surface {
	return &Surface{Pix: make([]uint16, width*height), Stride: width, Rect: image.Rect(0, 0, width, height)}
}

// Offset returns the index in Pix of the pixel at (x, y).
func (s *Surface) Offset(x, y int) int {
	return (y-s.Rect.Min.Y)*s.Stride + x - s.Rect.Min.X
}

// Row returns the pixels of row y, which must lie in the surface.
func (s *Surface) Row(y int) []uint16 {
	start := (y - s.Rect.Min.Y) * s.Stride
	return s.Pix[start : start+s.Rect.Dx()]
}

// Sub returns the part of s inside r. It shares the pixels and coordinates of
// s, so it serves as a clip.
func (s *Surface) Sub(r image.Rectangle) Surface {
	r = r.Intersect(s.Rect)
	if r.Empty() {
		return Surface{}
	}
	return Surface{Pix: s.Pix[s.Offset(r.Min.X, r.Min.Y) : s.Offset(r.Max.X-1, r.Max.Y-1)+1], Stride: s.Stride, Rect: r}
}

// Moved returns the same pixels with their top-left corner named corner.
func (s *Surface) Moved(corner image.Point) Surface {
	return Surface{Pix: s.Pix, Stride: s.Stride, Rect: s.Rect.Add(corner.Sub(s.Rect.Min))}
}

// Shift moves the picture by delta within the surface. The edges that it
// exposes keep their old pixels, for the caller to repaint.
func (s *Surface) Shift(delta image.Point) {
	to := s.Rect.Add(delta).Intersect(s.Rect)
	// Rows go in the order that reads each before it is overwritten; within a row, copy allows overlap.
	y, step := to.Min.Y, 1
	if delta.Y > 0 {
		y, step = to.Max.Y-1, -1
	}
	for range to.Dy() {
		dst, src := s.Offset(to.Min.X, y), s.Offset(to.Min.X-delta.X, y-delta.Y)
		copy(s.Pix[dst:dst+to.Dx()], s.Pix[src:])
		y += step
	}
}

// Pixel returns the colour at (x, y), or black outside the surface.
func (s *Surface) Pixel(x, y int) Color {
	if !image.Pt(x, y).In(s.Rect) {
		return 0
	}
	return Color(s.Pix[s.Offset(x, y)])
}

// Bounds implements image.Image.
func (s *Surface) Bounds() image.Rectangle { return s.Rect }

// ColorModel implements image.Image.
func (s *Surface) ColorModel() color.Model { return Model }

// At implements image.Image.
func (s *Surface) At(x, y int) color.Color { return s.Pixel(x, y) }

// Set implements draw.Image.
func (s *Surface) Set(x, y int, c color.Color) {
	if image.Pt(x, y).In(s.Rect) {
		s.Pix[s.Offset(x, y)] = uint16(Model.Convert(c).(Color))
	}
}

// WritePNG writes the surface as an 8-bit RGB PNG.
func (s *Surface) WritePNG(w io.Writer) error { return png.Encode(w, &eightBit{Surface: s}) }

// eightBit lets image/png read a surface in place, with no allocation for each pixel.
type eightBit struct {
	*Surface
	last color.RGBA
}

func (*eightBit) ColorModel() color.Model { return color.RGBAModel }

func (*eightBit) Opaque() bool { return true }

// At returns a colour that is valid until the next call.
func (e *eightBit) At(x, y int) color.Color {
	r, g, b := e.Pixel(x, y).RGB()
	e.last = color.RGBA{R: r, G: g, B: b, A: 0xff}
	return &e.last
}
