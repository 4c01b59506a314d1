package terrain

import (
	"errors"
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
)

// Jitter is Delver's pixel distortion. It returns -1 or 1 for one pixel in
// four, which then shows its neighbour on that side, and 0 for the rest.
func Jitter(p image.Point, phase int) int {
	return [8]int{-1, 1}[paint.Hash(p.X, p.Y, phase)%8]
}

// cycle is palette animation: a picture that stays indexed, and a palette for each phase.
type cycle struct {
	picture  *image.Paletted
	palettes [][256]framebuf.Color
	blit     *blitter.Blitter
}

// newCycle takes a picture whose rows are rings of colours. A pixel of the
// pattern that has one of them moves a place along its ring with each phase.
func newCycle(pattern *image.NRGBA, rings *asset.Clip) (*cycle, error) {
	ring := rings.Frames[0].Image
	if ring == nil || ring.Rect.Dx() < 2 || rings.Millis <= 0 {
		return nil, errors.New("the rings need two colours or more, and millis")
	}
	blit, err := blitter.New("")
	if err != nil {
		return nil, err
	}
	length := ring.Rect.Dx()
	places := map[color.NRGBA]image.Point{}
	for i := range length * ring.Rect.Dy() {
		at := image.Pt(i%length, i/length)
		places[ring.NRGBAAt(ring.Rect.Min.X+at.X, ring.Rect.Min.Y+at.Y)] = at
	}
	c := &cycle{image.NewPaletted(pattern.Rect, nil), make([][256]framebuf.Color, length), blit}
	indexes := map[color.NRGBA]int{}
	for i := range c.picture.Pix {
		colour := pattern.NRGBAAt(i%c.picture.Stride, i/c.picture.Stride)
		index, known := indexes[colour]
		if !known {
			if index = len(indexes); index == 256 {
				return nil, errors.New("a pattern with rings has at most 256 colours")
			}
			indexes[colour] = index
			for phase := range c.palettes {
				shown := colour
				if at, cycles := places[colour]; cycles {
					shown = ring.NRGBAAt(ring.Rect.Min.X+(at.X+phase)%length, ring.Rect.Min.Y+at.Y)
				}
				c.palettes[phase][index] = framebuf.RGB(shown.R, shown.G, shown.B)
			}
		}
		c.picture.Pix[i] = uint8(index)
	}
	return c, nil
}

// paint fills a tile with the pattern at a map pixel, in one phase. The tile must not straddle a repeat.
func (k *Kind) paint(tile *framebuf.Surface, corner image.Point, phase int) {
	var row [4 * 64]uint8
	var line [64]uint16
	width, within := tile.Rect.Dx(), k.wrap(corner)
	if k.cycle != nil {
		k.cycle.blit.Expand(tile, k.cycle.picture, image.Point{}.Sub(within), &k.cycle.palettes[phase])
	}
	for y := range tile.Rect.Dy() {
		pixels := tile.Row(y)
		if k.cycle == nil {
			k.readRow(row[:4*width], corner.Add(image.Pt(0, y)), phase%k.pattern.Len())
			for x := range pixels {
				pixels[x] = uint16(framebuf.RGB(row[4*x], row[4*x+1], row[4*x+2]))
			}
		}
		if k.Distort {
			copy(line[:], pixels)
			for x := range pixels {
				pixels[x] = line[min(max(x+Jitter(within.Add(image.Pt(x, y)), phase), 0), width-1)]
			}
		}
	}
}
