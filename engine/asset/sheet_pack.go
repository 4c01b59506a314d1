package asset

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"slices"
)

// framePixels is the content of a trimmed frame, wherever it is anchored.
type framePixels struct {
	size   image.Point
	pixels string
}

func pixelsOf(img *image.NRGBA) framePixels {
	pixels := make([]byte, 0, 4*img.Rect.Dx()*img.Rect.Dy())
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		pixels = append(pixels, rowOf(img, y)...)
	}
	clearInvisible(pixels)
	return framePixels{img.Rect.Size(), string(pixels)}
}

// pack returns one picture of every distinct frame, and the cuts by clip and frame.
// Clips keep their order down the picture, so reading the first few can stop early.
func pack(s Sheet) (*image.NRGBA, [][]cut, error) {
	var distinct []framePixels
	users := map[framePixels][]*cut{}
	cuts := make([][]cut, len(s.Clips))
	for i, clip := range s.Clips {
		cuts[i] = make([]cut, len(clip.Frames))
		first := len(distinct)
		for j, frame := range clip.Frames {
			img := Trim(frame.Image)
			if img == nil {
				continue
			}
			if r := img.Rect; !within(-maxFrameSide, maxFrameSide, r.Min.X, r.Min.Y, r.Dx(), r.Dy()) {
				return nil, nil, fmt.Errorf("clip %q: frame %d is over %d pixels in size or from its anchor", clip.Name, j, maxFrameSide)
			}
			f := pixelsOf(img)
			if users[f] == nil {
				distinct = append(distinct, f)
			}
			cuts[i][j].offset = img.Rect.Min
			users[f] = append(users[f], &cuts[i][j])
		}
		slices.SortStableFunc(distinct[first:], func(a, b framePixels) int { return cmp.Compare(b.size.Y, a.size.Y) })
	}
	places, bounds := packRows(distinct)
	if err := checkPNGSize(bounds.Dx(), bounds.Dy()); err != nil {
		return nil, nil, err
	}
	picture := image.NewNRGBA(bounds)
	for i, f := range distinct {
		for y, width := 0, 4*f.size.X; y < f.size.Y; y++ {
			copy(picture.Pix[picture.PixOffset(places[i].Min.X, places[i].Min.Y+y):], f.pixels[y*width:][:width])
		}
		for _, c := range users[f] {
			c.source = places[i]
		}
	}
	return picture, cuts, nil
}

// packRows lays frames out in rows that fill a rough square.
func packRows(frames []framePixels) (places []image.Rectangle, bounds image.Rectangle) {
	area, width := 0.0, 1
	for _, f := range frames {
		area += float64(f.size.X * f.size.Y)
		width = max(width, f.size.X)
	}
	width = max(width, int(math.Sqrt(area)))
	bounds = image.Rect(0, 0, 1, 1) // a PNG cannot be empty
	var at image.Point
	for _, f := range frames {
		if at.X+f.size.X > width {
			at = image.Pt(0, bounds.Max.Y)
		}
		place := image.Rectangle{at, at.Add(f.size)}
		places, bounds = append(places, place), bounds.Union(place)
		at.X = place.Max.X
	}
	return places, bounds
}

func palettedIfPossible(img *image.NRGBA) image.Image {
	paletted := image.NewPaletted(img.Rect, nil)
	indexes := map[uint32]uint8{}
	for i := range paletted.Pix {
		c := binary.LittleEndian.Uint32(img.Pix[4*i:])
		if i > 0 && c == binary.LittleEndian.Uint32(img.Pix[4*i-4:]) {
			paletted.Pix[i] = paletted.Pix[i-1]
			continue
		}
		index, known := indexes[c]
		if !known {
			if len(indexes) == 256 {
				return img
			}
			index = uint8(len(indexes))
			indexes[c], paletted.Palette = index, append(paletted.Palette, img.NRGBAAt(i%img.Rect.Dx(), i/img.Rect.Dx()))
		}
		paletted.Pix[i] = index
	}
	return paletted
}
