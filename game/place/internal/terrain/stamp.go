package terrain

import (
	"image"
	"image/color"
)

var diamondBounds = image.Rect(-32, -16, 32, 16)

// stamp paints a diamond or a square, as img has the bounds of, from its lowest kind up.
func (m dressed) stamp(img *image.NRGBA, key *diamondKey) {
	var pattern [4 * 64]uint8
	for y := diamondBounds.Min.Y; y < diamondBounds.Max.Y; y++ {
		reach := 32 - max(2*y+1, -2*y-1) // rows of neighbouring diamonds interlock exactly
		if img.Rect == squareBounds {
			reach = squareBounds.Max.X
		}
		left, row := image.Pt(-reach, y), img.Pix[img.PixOffset(-reach, y):][:4*2*reach]
		clear(row)
		for i, k := range m.kinds {
			switch s := key.shape(i); {
			case s == 0:
			case k.Liquid():
				cut(row, key.edges[i], left)
			case s == whole:
				k.readRow(row, key.centres[i].Add(left), 0)
			default:
				k.readRow(pattern[:len(row)], key.centres[i].Add(left), 0)
				stencil(row, pattern[:], key.edges[i], left)
			}
			overlay(row, key.banks[i], left)
		}
	}
}

// span returns the part of a row of RGBA that a picture covers, as an index into the row and the picture's bytes.
func span(img *image.NRGBA, left image.Point, row []uint8) (start int, pix []uint8) {
	if img == nil {
		return 0, nil
	}
	r := img.Rect.Intersect(image.Rectangle{Min: left, Max: left.Add(image.Pt(len(row)/4, 1))})
	if r.Empty() {
		return 0, nil
	}
	return 4 * (r.Min.X - left.X), img.Pix[img.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
}

// stencil lets the pattern through by the edge's alpha, shaded by its colour.
func stencil(row, pattern []uint8, edge *image.NRGBA, left image.Point) {
	for x, e := span(edge, left, row); len(e) >= 4; x, e = x+4, e[4:] {
		if p := pattern[x:][:4]; e[3] != 0 {
			lay(row[x:], color.NRGBA{scale(p[0], e[0]), scale(p[1], e[1]), scale(p[2], e[2]), e[3]})
		}
	}
}

func cut(row []uint8, edge *image.NRGBA, left image.Point) {
	for x, e := span(edge, left, row); len(e) >= 4; x, e = x+4, e[4:] {
		row[x+3] = scale(row[x+3], 255-e[3])
	}
}

func overlay(row []uint8, bank *image.NRGBA, left image.Point) {
	for x, c := span(bank, left, row); len(c) >= 4; x, c = x+4, c[4:] {
		if c[3] != 0 {
			lay(row[x:], color.NRGBA{c[0], c[1], c[2], c[3]})
		}
	}
}

// lay puts a colour over the first pixel of a row.
func lay(row []uint8, top color.NRGBA) {
	p := (*[4]uint8)(row)
	if top.A != 255 {
		top = over(color.NRGBA{p[0], p[1], p[2], p[3]}, top)
	}
	p[0], p[1], p[2], p[3] = top.R, top.G, top.B, top.A
}

func scale(v, by uint8) uint8 { return uint8((uint32(v)*uint32(by) + 127) / 255) }

// over blends in straight alpha. The top must not be clear.
func over(under, top color.NRGBA) color.NRGBA {
	if top.A == 255 {
		return top
	}
	shown, own := uint32(scale(under.A, 255-top.A)), uint32(top.A)
	mix := func(a, b uint8) uint8 {
		return uint8((uint32(a)*shown + uint32(b)*own + (shown+own)/2) / (shown + own))
	}
	return color.NRGBA{mix(under.R, top.R), mix(under.G, top.G), mix(under.B, top.B), uint8(shown + own)}
}
