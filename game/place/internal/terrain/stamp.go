package terrain

import (
	"image"
	"image/color"
)

var diamondBounds = image.Rect(-32, -16, 32, 16)

// stamp paints a diamond or a square, as img has the bounds of, from its lowest kind up.
func (m dressed) stamp(img *image.NRGBA, key *diamondKey) {
	var pixels, pattern [64]color.NRGBA
	for y := diamondBounds.Min.Y; y < diamondBounds.Max.Y; y++ {
		reach := 32 - max(2*y+1, -2*y-1) // rows of neighbouring diamonds interlock exactly
		if img.Rect == squareBounds {
			reach = squareBounds.Max.X
		}
		left, row := image.Pt(-reach, y), pixels[:2*reach]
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
		pix := img.Pix[img.PixOffset(left.X, y):]
		for x, c := range row {
			pix[4*x], pix[4*x+1], pix[4*x+2], pix[4*x+3] = c.R, c.G, c.B, c.A
		}
	}
}

// span returns the part of a row that a picture covers, as an index into the row and the picture's bytes.
func span(img *image.NRGBA, left image.Point, length int) (start int, pix []uint8) {
	if img == nil {
		return 0, nil
	}
	r := img.Rect.Intersect(image.Rectangle{Min: left, Max: left.Add(image.Pt(length, 1))})
	if r.Empty() {
		return 0, nil
	}
	return r.Min.X - left.X, img.Pix[img.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
}

// stencil lets the pattern through by the edge's alpha, shaded by its colour.
func stencil(row, pattern []color.NRGBA, edge *image.NRGBA, left image.Point) {
	for x, e := span(edge, left, len(row)); len(e) >= 4; x, e = x+1, e[4:] {
		if p := pattern[x]; e[3] != 0 {
			row[x] = over(row[x], color.NRGBA{scale(p.R, e[0]), scale(p.G, e[1]), scale(p.B, e[2]), e[3]})
		}
	}
}

func cut(row []color.NRGBA, edge *image.NRGBA, left image.Point) {
	for x, e := span(edge, left, len(row)); len(e) >= 4; x, e = x+1, e[4:] {
		row[x].A = scale(row[x].A, 255-e[3])
	}
}

func overlay(row []color.NRGBA, bank *image.NRGBA, left image.Point) {
	for x, c := span(bank, left, len(row)); len(c) >= 4; x, c = x+1, c[4:] {
		if c[3] != 0 {
			row[x] = over(row[x], color.NRGBA{c[0], c[1], c[2], c[3]})
		}
	}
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
