package terrain

import (
	"image"
	"image/color"
)

var diamondBounds = image.Rect(-32, -16, 32, 16)

// stamp paints a diamond, from its lowest kind up.
func (m *Map) stamp(key *diamondKey) *image.NRGBA {
	img := image.NewNRGBA(diamondBounds)
	var pixels, pattern [64]color.NRGBA
	for y := diamondBounds.Min.Y; y < diamondBounds.Max.Y; y++ {
		reach := 32 - max(2*y+1, -2*y-1) // rows of neighbouring diamonds interlock exactly
		left, row := image.Pt(-reach, y), pixels[:2*reach]
		clear(row)
		for i, k := range m.kinds {
			switch s := key.shape(i); {
			case s == 0:
			case k.Liquid():
				cut(row, key.edges[i], left)
			case s == whole:
				k.readRow(row, key.centres[i].Add(left), 0)
			case key.edges[i] != nil:
				k.readRow(pattern[:len(row)], key.centres[i].Add(left), 0)
				stencil(row, pattern[:], key.edges[i], left)
			}
			overlay(row, key.banks[i], left)
		}
		for x, c := range row {
			img.SetNRGBA(left.X+x, y, c)
		}
	}
	return img
}

// stencil lets the pattern through by the edge's alpha, shaded by its colour.
func stencil(row, pattern []color.NRGBA, edge *image.NRGBA, left image.Point) {
	for x := range row {
		if e, p := edge.NRGBAAt(left.X+x, left.Y), pattern[x]; e.A != 0 {
			row[x] = over(row[x], color.NRGBA{scale(p.R, e.R), scale(p.G, e.G), scale(p.B, e.B), e.A})
		}
	}
}

func cut(row []color.NRGBA, edge *image.NRGBA, left image.Point) {
	for x := 0; edge != nil && x < len(row); x++ {
		row[x].A = scale(row[x].A, 255-edge.NRGBAAt(left.X+x, left.Y).A)
	}
}

func overlay(row []color.NRGBA, bank *image.NRGBA, left image.Point) {
	for x := 0; bank != nil && x < len(row); x++ {
		if c := bank.NRGBAAt(left.X+x, left.Y); c.A != 0 {
			row[x] = over(row[x], c)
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
