package asset

import "image"

// FitWhole is Fit for an icon or a portrait, which it enlarges only by a whole number of times.
// Pixel art that was saved enlarged counts as its own smaller self. The result may be the same picture.
func FitWhole(img *image.NRGBA, room image.Point) *image.NRGBA {
	size := img.Rect.Size()
	pixel := pixelSide(img)
	small := size.Div(pixel)
	if times := min(room.X/small.X, room.Y/small.Y); times > 0 {
		return resample(img, small.Mul(times), false)
	}
	return Fit(img, room)
}

// Fit returns a new picture that is as large as fits in some room, with the same shape and with its corner at
// the origin. One with few colours is taken for pixel art: it keeps hard pixels, blended only where two meet.
func Fit(img *image.NRGBA, room image.Point) *image.NRGBA {
	size := img.Rect.Size()
	to := image.Pt(max(min(room.X, size.X*room.Y/size.Y), 1), max(min(room.Y, size.Y*room.X/size.X), 1))
	colours := compiler{indexes: map[uint32]uint32{}}
	colours.addColours(img)
	return resample(img, to, len(colours.palette) > maxPalette)
}

// pixelSide returns the side of the largest squares of one colour that a picture is made of.
func pixelSide(img *image.NRGBA) int {
	r := img.Rect
	side := commonFactor(r.Dx(), r.Dy())
	for y := r.Min.Y; y < r.Max.Y && side > 1; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if x > r.Min.X && img.NRGBAAt(x, y) != img.NRGBAAt(x-1, y) {
				side = commonFactor(side, x-r.Min.X)
			}
			if y > r.Min.Y && img.NRGBAAt(x, y) != img.NRGBAAt(x, y-1) {
				side = commonFactor(side, y-r.Min.Y)
			}
		}
	}
	return side
}

func commonFactor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// tap is the share that a pixel of the source has in one of the result, along one axis.
type tap struct {
	at     int
	weight int64
}

// taps gives each pixel of the result those of the source that it covers. If smooth, it covers at least a whole one.
func taps(from, to int, smooth bool) [][]tap {
	// A pixel of the source is 2*to units long, and one of the result 2*from.
	all, reach := make([][]tap, to), from
	if smooth {
		reach = max(from, to)
	}
	for i := range all {
		low, high := max((2*i+1)*from-reach, 0), min((2*i+1)*from+reach, 2*from*to)
		for at := low / (2 * to); 2*to*at < high; at++ {
			all[i] = append(all[i], tap{at, int64(min(high, 2*to*(at+1)) - max(low, 2*to*at))})
		}
	}
	return all
}

// resample averages the pixels under each new one, each counting for as much as it is opaque.
func resample(img *image.NRGBA, size image.Point, smooth bool) *image.NRGBA {
	out := image.NewNRGBA(image.Rectangle{Max: size})
	columns := taps(img.Rect.Dx(), size.X, smooth)
	for y, rows := range taps(img.Rect.Dy(), size.Y, smooth) {
		for x, column := range columns {
			var red, green, blue, alpha, area int64
			for _, down := range rows {
				row := rowOf(img, img.Rect.Min.Y+down.at)
				for _, across := range column {
					p, weight := row[4*across.at:][:4], down.weight*across.weight
					seen := weight * int64(p[3])
					red, green, blue = red+seen*int64(p[0]), green+seen*int64(p[1]), blue+seen*int64(p[2])
					alpha, area = alpha+seen, area+weight
				}
			}
			if alpha > 0 {
				copy(out.Pix[out.PixOffset(x, y):], []uint8{uint8(red / alpha), uint8(green / alpha), uint8(blue / alpha), uint8(alpha / area)})
			}
		}
	}
	return out
}
