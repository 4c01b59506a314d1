package asset

import (
	"image"
	"image/color"
)

// remap returns a picture that covers r, and takes each pixel from some point of another.
func remap(img *image.NRGBA, r image.Rectangle, from func(x, y int) (int, int)) *image.NRGBA {
	out := image.NewNRGBA(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := rowOf(out, y)
		for x := range r.Dx() {
			copy(row[4*x:][:4], img.Pix[img.PixOffset(from(r.Min.X+x, y)):])
		}
	}
	return out
}

// mirrored returns a picture flipped about x = 0.
func mirrored(img *image.NRGBA) *image.NRGBA {
	return remap(img, mirroredRect(img.Rect), func(x, y int) (int, int) { return -1 - x, y })
}

func mirroredRect(r image.Rectangle) image.Rectangle {
	return image.Rect(-r.Max.X, r.Min.Y, -r.Min.X, r.Max.Y)
}

// Magnify returns a picture enlarged about the origin, with hard pixels. For a scale of 1 it is the same picture.
func Magnify(img *image.NRGBA, scale int) *image.NRGBA {
	if scale == 1 {
		return img
	}
	corner := img.Rect.Min
	r := image.Rectangle{corner.Mul(scale), img.Rect.Max.Mul(scale)}
	return remap(img, r, func(x, y int) (int, int) { return corner.X + (x-r.Min.X)/scale, corner.Y + (y-r.Min.Y)/scale })
}

// fallen returns a figure darkened and on its side, with its head to the left, lying about the origin.
func fallen(img *image.NRGBA) *image.NRGBA {
	from := img.Rect
	r := fallenRect(from)
	out := remap(img, r, func(x, y int) (int, int) { return from.Max.X - 1 - (y - r.Min.Y), from.Min.Y + x - r.Min.X })
	for i, value := range out.Pix {
		if i%4 != 3 {
			out.Pix[i] = uint8(int(value) * 5 / 8)
		}
	}
	return out
}

func fallenRect(r image.Rectangle) image.Rectangle {
	return image.Rect(0, 0, r.Dy(), r.Dx()).Sub(image.Pt(r.Dy()/2, r.Dx()*3/4))
}

// clearColour makes each pixel of a colour transparent, whatever its alpha.
func clearColour(img *image.NRGBA, key color.NRGBA) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for row := rowOf(img, y); len(row) > 0; row = row[4:] {
			if row[0] == key.R && row[1] == key.G && row[2] == key.B {
				clear(row[:4])
			}
		}
	}
}
