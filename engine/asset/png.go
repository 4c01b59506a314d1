package asset

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
)

const (
	maxPNGSide       = 16384
	maxPNGMegapixels = 64
	// largePNG is the number of pixels above which a file is read through before they are allocated.
	largePNG = 4 << 20
)

// ReadPNG decodes any kind of PNG to 8-bit straight alpha, with its top left
// corner at the origin. Fully transparent pixels become zero, whatever colour
// the file hides under them. Images over 16384 pixels a side or 64 megapixels
// are refused before they are allocated. Ancillary chunks that are damaged or out of place are skipped.
func ReadPNG(fsys fs.FS, name string) (*image.NRGBA, error) {
	if size, err := PNGSize(fsys, name); err != nil {
		return nil, err
	} else if size.X*size.Y > largePNG {
		if _, err := decodePNG(fsys, name, func(c *pixelChunks) (int64, error) { return c.verify(size) }); err != nil {
			return nil, err
		}
	}
	decoded, err := decodePNG(fsys, name, func(c *pixelChunks) (image.Image, error) { return png.Decode(c) })
	if err != nil {
		return nil, err
	}
	if paletted, ok := decoded.(*image.Paletted); ok {
		return fromPaletted(paletted), nil
	}
	img := toNRGBA(decoded)
	clearInvisible(img.Pix)
	return img, nil
}

func clearInvisible(pix []uint8) {
	for i := 0; i < len(pix); i += 4 {
		if pix[i+3] == 0 {
			clear(pix[i : i+3])
		}
	}
}

// fromPaletted is the quick way for what most sheets are. image/png gives every index a colour.
func fromPaletted(src *image.Paletted) *image.NRGBA {
	var colors [256][4]uint8
	for i, entry := range src.Palette {
		if c := color.NRGBAModel.Convert(entry).(color.NRGBA); c.A != 0 {
			colors[i] = [4]uint8{c.R, c.G, c.B, c.A}
		}
	}
	dst := image.NewNRGBA(src.Rect)
	for y := range src.Rect.Dy() {
		row := rowOf(dst, y)
		for x, index := range src.Pix[y*src.Stride:][:src.Rect.Dx()] {
			*(*[4]uint8)(row[4*x:]) = colors[index]
		}
	}
	return dst
}

// PNGSize reads only the header, and applies the limits of ReadPNG.
func PNGSize(fsys fs.FS, name string) (image.Point, error) {
	header, err := decodePNG(fsys, name, func(c *pixelChunks) (image.Config, error) { return png.DecodeConfig(c) })
	if err != nil {
		return image.Point{}, err
	}
	if err := checkPNGSize(header.Width, header.Height); err != nil {
		return image.Point{}, fmt.Errorf("%s: %w", name, err)
	}
	return image.Pt(header.Width, header.Height), nil
}

func checkPNGSize(w, h int) error {
	if w > maxPNGSide || h > maxPNGSide || w*h > maxPNGMegapixels<<20 {
		return fmt.Errorf("%dx%d pixels is over the limit of %d a side and %d megapixels", w, h, maxPNGSide, maxPNGMegapixels)
	}
	return nil
}

func decodePNG[T any](fsys fs.FS, name string, decode func(*pixelChunks) (T, error)) (result T, err error) {
	file, err := fsys.Open(name)
	if err != nil {
		return result, err
	}
	defer file.Close()
	chunks, err := newPixelChunks(file)
	if err == nil {
		result, err = decode(chunks)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return result, fmt.Errorf("%s: the PNG is cut short: %w", name, err)
	} else if err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}

// toNRGBA avoids image/draw, which passes colours through premultiplied
// alpha and so rounds away the colour of faint pixels.
func toNRGBA(src image.Image) *image.NRGBA {
	if img, ok := src.(*image.NRGBA); ok {
		return img
	}
	if img, ok := src.(*image.RGBA); ok { // the decoder makes these only for opaque pictures
		return &image.NRGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}
	}
	dst := image.NewNRGBA(src.Bounds())
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			switch c := src.At(x, y).(type) {
			case color.NRGBA64:
				dst.SetNRGBA(x, y, color.NRGBA{uint8(c.R >> 8), uint8(c.G >> 8), uint8(c.B >> 8), uint8(c.A >> 8)})
			default: // the decoder's other colour types are opaque
				dst.Set(x, y, c)
			}
		}
	}
	return dst
}
