package light

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/internal/procgen"
)

const (
	variants   = 4
	flickerFor = 3 // ticks that a variant lasts
)

// LampShape describes the light of one source.
type LampShape struct {
	Radii   image.Point   // in pixels; at least 1
	Color   procgen.Color // added at the centre; may overshoot 255, which widens the brightest part
	Flicker int           // by how many 256ths it dims and shrinks at most
}

// Falloff is a LampShape worked out for the grid. It is read-only, so many sources may share one.
type Falloff struct {
	variants []*image.RGBA // of cells about the centre
}

// NewFalloff returns that of a shape.
func NewFalloff(s LampShape) *Falloff {
	half := s.Radii.Div(cellSide).Add(image.Pt(1, 1))
	g := &Falloff{}
	for i := 0; i == 0 || i < variants && s.Flicker > 0; i++ {
		dip := s.Flicker * i / (variants - 1)
		g.variants = append(g.variants, falloffCells(half, s.Radii.Mul(512-dip).Div(512), s.Color.Lit(256-dip)))
	}
	return g
}

func (g *Falloff) variant(at image.Point, tick int) *image.RGBA {
	return g.variants[procgen.Hash(at.X, at.Y, tick/flickerFor)%len(g.variants)]
}

func falloffCells(half, radii image.Point, colour procgen.Color) *image.RGBA {
	cells := image.NewRGBA(image.Rectangle{Min: half.Mul(-1), Max: half})
	for y := range half.Y {
		for x := 0; x < half.X && strength(x, y, radii) > 0; x++ {
			c := colour.Lit(strength(x, y, radii)).Alpha(0)
			for _, at := range [...]image.Point{{x, y}, {-1 - x, y}, {x, -1 - y}, {-1 - x, -1 - y}} {
				cells.SetRGBA(at.X, at.Y, color.RGBA{R: c.R, G: c.G, B: c.B})
			}
		}
	}
	return cells
}

// strength falls from 256 to 0 at the rim, easing at both ends so that neither shows.
func strength(x, y int, radii image.Point) int {
	across, down := (2*x+1)*cellSide*128/max(radii.X, 1), (2*y+1)*cellSide*128/max(radii.Y, 1)
	near := max(256-procgen.Sqrt(across*across+down*down), 0)
	return near * near * (768 - 2*near) >> 16
}
