package terrain

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// Jitter is Delver's pixel distortion. It returns -1 or 1 for one pixel in
// four, which then shows its neighbour on that side, and 0 for the rest.
func Jitter(p image.Point, phase int) int {
	return [8]int{-1, 1}[procgen.Hash(p.X, p.Y, phase)%8]
}

// Durations shares the time of a loop evenly among its phases. A single one has none, since it is still.
func Durations(phases, millis int) []time.Duration {
	if phases <= 1 {
		return nil
	}
	return slices.Repeat([]time.Duration{time.Duration(millis) * time.Millisecond / time.Duration(phases)}, phases)
}

// cycle is palette animation: a picture that stays indexed, and a palette for each phase.
type cycle struct {
	picture  *image.Paletted
	palettes [][256]framebuf.Color
	blit     *blitter.Blitter
	tile     framebuf.Surface // kept here, as a local's address would escape
}

// newCycle takes a picture whose rows are rings of colours. A pixel of the
// pattern that has one of them moves a place along its ring with each phase.
func newCycle(pattern *image.NRGBA, rings *asset.CompiledClip) (*cycle, error) {
	ring := rings.Image(0)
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
	c := &cycle{picture: image.NewPaletted(pattern.Rect, nil), palettes: make([][256]framebuf.Color, length), blit: blit}
	indexes := map[uint32]int{}
	for i := range c.picture.Pix {
		word := binary.LittleEndian.Uint32(pattern.Pix[4*i:])
		index, known := indexes[word]
		if !known {
			if index = len(indexes); index == 256 {
				return nil, errors.New("a pattern with rings has at most 256 colours")
			}
			indexes[word] = index
			colour := pattern.NRGBAAt(i%c.picture.Stride, i/c.picture.Stride)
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

// paint fills a tile with a part of the pattern, in one phase. The tile must not straddle a repeat.
func (k *Kind) paint(tile []uint16, within image.Point, phase int) {
	size := k.tileSize()
	if c := k.cycle; c != nil {
		c.tile = framebuf.Surface{Pix: tile, Stride: size.X, Rect: image.Rectangle{Max: size}}
		c.blit.Expand(&c.tile, c.picture, image.Point{}.Sub(within), &c.palettes[phase])
	} else {
		var room canvas
		img := room.blank(image.Rectangle{Max: size})
		k.readPattern(&img, within, phase)
		narrow(tile, img.Pix)
	}
	var line [64]uint16
	for y := 0; y < size.Y && k.Distort; y++ {
		pixels := tile[y*size.X:][:size.X]
		copy(line[:], pixels)
		for x := range pixels {
			pixels[x] = line[min(max(x+Jitter(within.Add(image.Pt(x, y)), phase), 0), size.X-1)]
		}
	}
}

// narrowed holds what each level of red, green and blue adds to a pixel.
var narrowed = func() (table [3][256]framebuf.Color) {
	for i := range 256 {
		table[0][i], table[1][i], table[2][i] = framebuf.RGB(uint8(i), 0, 0), framebuf.RGB(0, uint8(i), 0), framebuf.RGB(0, 0, uint8(i))
	}
	return table
}()

// narrow fills pixels from RGBA bytes.
func narrow(pixels []uint16, rgba []uint8) {
	for i := range pixels {
		c := binary.LittleEndian.Uint32(rgba[4*i:])
		pixels[i] = uint16(narrowed[0][uint8(c)] | narrowed[1][uint8(c>>8)] | narrowed[2][uint8(c>>16)])
	}
}
