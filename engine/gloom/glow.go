package gloom

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
)

const (
	variants   = 4
	flickerFor = 3 // ticks that a variant lasts
)

// Shape describes the light of one source.
type Shape struct {
	Radii   image.Point // in pixels; at least 1
	Color   paint.Color // added at the centre; may overshoot 255, which widens the brightest part
	Flicker int         // by how many 256ths it dims and shrinks at most
}

// Glow is a Shape worked out for the grid. It is read-only, so many sources may share one.
type Glow struct {
	bounds   image.Rectangle // in cells about the centre
	variants [][][]byte      // rows of cells, each centred and ending in a dark cell
}

// NewGlow returns the glow of a shape.
func NewGlow(s Shape) *Glow {
	half := s.Radii.Div(cellSide).Add(image.Pt(2, 1))
	g := &Glow{bounds: image.Rectangle{Min: half.Mul(-1), Max: half}}
	for i := 0; i == 0 || i < variants && s.Flicker > 0; i++ {
		dip := s.Flicker * i / (variants - 1)
		g.variants = append(g.variants, stamp(half, s.Radii.Mul(512-dip).Div(512), s.Color.Lit(256-dip)))
	}
	return g
}

func (g *Glow) variant(at image.Point, tick int) [][]byte {
	return g.variants[paint.Hash(at.X, at.Y, tick/flickerFor)%len(g.variants)]
}

func stamp(half, radii image.Point, colour paint.Color) [][]byte {
	rows := make([][]byte, 2*half.Y)
	for y := range half.Y {
		width := 0
		for width < half.X-1 && strength(width, y, radii) > 0 {
			width++
		}
		row := make([]byte, 2*(width+1)*cellBytes)
		for x := range width {
			c := colour.Lit(strength(x, y, radii)).Alpha(0)
			copy(row[(width+1+x)*cellBytes:], []byte{c.R, c.G, c.B})
			copy(row[(width-x)*cellBytes:], []byte{c.R, c.G, c.B})
		}
		rows[half.Y+y], rows[half.Y-1-y] = row, row
	}
	return rows
}

// strength falls from 256 to 0 at the rim, easing at both ends so that neither shows.
func strength(x, y int, radii image.Point) int {
	across, down := (2*x+1)*cellSide*128/max(radii.X, 1), (2*y+1)*cellSide*128/max(radii.Y, 1)
	near := max(256-paint.Sqrt(across*across+down*down), 0)
	return near * near * (768 - 2*near) >> 16
}
