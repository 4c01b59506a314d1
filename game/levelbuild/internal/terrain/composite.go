package terrain

import (
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// pieceSide is the size of the pieces that composite tiles are put together from.
const pieceSide = 8

// findSubstitutes gives each piece of the pattern another of about its colour, which can stand in for it without a seam.
func (k *Kind) findSubstitutes() {
	const candidates = 48
	across := k.size.X / pieceSide
	quarters := make([][4]procgen.Color, across*(k.size.Y/pieceSide))
	picture.Rows(k.pattern, 0, image.Rectangle{Max: k.size}, func(y int, row []uint8) {
		for x := range k.size.X {
			c, sum := row[4*x:][:3], &quarters[y/pieceSide*across+x/pieceSide][2*x/pieceSide%2+2*y/pieceSide%2*2]
			*sum = procgen.Color{R: sum.R + int(c[0]), G: sum.G + int(c[1]), B: sum.B + int(c[2])}
		}
	})
	k.substitutes = make([]image.Point, len(quarters))
	for piece := range quarters {
		least := -1
		for try := range candidates {
			other, gap := (procgen.Hash(piece, try, 0)<<8|procgen.Hash(piece, try, 1))%len(quarters), 0
			for i, a := range quarters[piece] {
				b := quarters[other][i]
				gap += (a.R-b.R)*(a.R-b.R) + (a.G-b.G)*(a.G-b.G) + (a.B-b.B)*(a.B-b.B)
			}
			if other != piece && (least < 0 || gap < least) {
				least, k.substitutes[piece] = gap, image.Pt(other%across, other/across).Mul(pieceSide)
			}
		}
	}
}

// mixPieces makes a tile a composite, by swapping half of its pieces for their substitutes.
func (k *Kind) mixPieces(tile []uint16, within image.Point) {
	const across = view.TopCell / pieceSide
	for i := range across * across {
		to := image.Pt(i%across, i/across).Mul(pieceSide)
		piece := within.Add(to).Div(pieceSide)
		if procgen.Hash(piece.X, piece.Y, 2)%2 == 0 {
			continue
		}
		from := k.substitutes[piece.Y*(k.size.X/pieceSide)+piece.X]
		var pixels [4 * pieceSide * pieceSide]uint8
		substitute := image.NRGBA{Pix: pixels[:], Stride: 4 * pieceSide, Rect: image.Rect(0, 0, pieceSide, pieceSide).Add(from)}
		k.pattern.Paint(&substitute, 0)
		for y := range pieceSide {
			narrow(tile[(to.Y+y)*view.TopCell+to.X:][:pieceSide], pixels[y*substitute.Stride:])
		}
	}
}
