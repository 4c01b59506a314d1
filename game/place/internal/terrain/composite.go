package terrain

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
)

// pieceSide is the size of the pieces that composite tiles are glued from.
const pieceSide = 8

// findTwins gives each piece of the pattern another of about its colour, which can stand in for it without a seam.
func (k *Kind) findTwins() {
	const candidates = 48
	img, across := k.pattern.Frames[0].Image, k.size.X/pieceSide
	quarters := make([][4]paint.Color, across*(k.size.Y/pieceSide))
	for i := range k.size.X * k.size.Y {
		x, y := i%k.size.X, i/k.size.X
		c, sum := img.NRGBAAt(x, y), &quarters[y/pieceSide*across+x/pieceSide][2*x/pieceSide%2+2*y/pieceSide%2*2]
		*sum = paint.Color{R: sum.R + int(c.R), G: sum.G + int(c.G), B: sum.B + int(c.B)}
	}
	k.twins = make([]image.Point, len(quarters))
	for piece := range quarters {
		least := -1
		for try := range candidates {
			other, gap := (paint.Hash(piece, try, 0)<<8|paint.Hash(piece, try, 1))%len(quarters), 0
			for i, a := range quarters[piece] {
				b := quarters[other][i]
				gap += (a.R-b.R)*(a.R-b.R) + (a.G-b.G)*(a.G-b.G) + (a.B-b.B)*(a.B-b.B)
			}
			if other != piece && (least < 0 || gap < least) {
				least, k.twins[piece] = gap, image.Pt(other%across, other/across).Mul(pieceSide)
			}
		}
	}
}

// glue makes a tile a composite, by swapping half of its pieces for their twins.
func (k *Kind) glue(tile *framebuf.Surface, within image.Point) {
	img, across := k.pattern.Frames[0].Image, tile.Rect.Dx()/pieceSide
	for i := range across * (tile.Rect.Dy() / pieceSide) {
		to := image.Pt(i%across, i/across).Mul(pieceSide)
		piece := within.Add(to).Div(pieceSide)
		if paint.Hash(piece.X, piece.Y, 2)%2 == 0 {
			continue
		}
		from := k.twins[piece.Y*(k.size.X/pieceSide)+piece.X]
		for j := range pieceSide * pieceSide {
			x, y := j%pieceSide, j/pieceSide
			c := img.NRGBAAt(from.X+x, from.Y+y)
			tile.Row(to.Y + y)[to.X+x] = uint16(framebuf.RGB(c.R, c.G, c.B))
		}
	}
}
