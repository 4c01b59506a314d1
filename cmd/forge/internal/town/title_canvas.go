package town

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

const titleWidth, titleHeight = 800, 600

// A backdrop is the title picture as linear light, painted from back to front.
type backdrop []colour

// paint replaces each pixel by a function of its place and its colour.
func (pic backdrop) paint(with func(x, y float64, under colour) colour) {
	for i := range pic {
		pic[i] = with(float64(i%titleWidth), float64(i/titleWidth), pic[i])
	}
}

// at reads the nearest pixel that there is.
func (pic backdrop) at(x, y int) colour {
	return pic[min(max(y, 0), titleHeight-1)*titleWidth+min(max(x, 0), titleWidth-1)]
}

func (pic backdrop) mix(x, y int, c colour, amount float64) {
	if image.Pt(x, y).In(image.Rect(0, 0, titleWidth, titleHeight)) {
		pic[y*titleWidth+x] = pic[y*titleWidth+x].Mix(c, amount)
	}
}

// lay draws a rendered picture with its origin at a pixel, through haze. A
// reflection wavers. Highlights regain the strength that rendering took from them.
func (pic backdrop) lay(picture *image.NRGBA, at image.Point, haze float64, reflected bool) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			p := picture.NRGBAAt(x, y)
			c, alpha := render3d.Hex(uint32(p.R)<<16|uint32(p.G)<<8|uint32(p.B)), float64(p.A)/255
			c = c.Scale(1+2*render3d.Smoothstep(.45, .9, c.R)).Mix(duskHaze, haze)
			to := at.Add(image.Pt(x, y))
			if reflected {
				to.X += int(math.Round(3 * ripple(float64(to.X), float64(to.Y))))
				c, alpha = c.Scale(.5), alpha*.8
			}
			pic.mix(to.X, to.Y, c, alpha)
		}
	}
}

// bloom spreads a halo about whatever is brighter than white.
func (pic backdrop) bloom() {
	const reach = 16
	sharp := append(backdrop(nil), pic...)
	for i, c := range sharp {
		if c.R <= 1 {
			continue
		}
		for j := range (2*reach + 1) * (2*reach + 1) {
			dx, dy := j%(2*reach+1)-reach, j/(2*reach+1)-reach
			near := max(1-math.Hypot(float64(dx), float64(dy))/reach, 0)
			pic.mix(i%titleWidth+dx, i/titleWidth+dy, c.Mul(colour{R: 1, G: .65, B: .4}), .004*near*near*near)
		}
	}
}

// picture is dithered, so that the sky does not band in 256 colours.
func (pic backdrop) picture() *image.NRGBA {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return render3d.Paint(image.Rect(0, 0, titleWidth, titleHeight), func(x, y int) color.NRGBA {
		return pic.at(x, y).Scale(1 + (bayer[y%4][x%4]-7.5)*.016).Display()
	})
}
