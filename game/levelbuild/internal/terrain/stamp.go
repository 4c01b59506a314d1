package terrain

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/procgen"
)

var diamondBounds = image.Rect(-32, -16, 32, 16)

// canvas has room for the pixels of a block, a diamond or a square.
type canvas [4 * 64 * 32]uint8

// blank returns a clear picture in the canvas.
func (c *canvas) blank(r image.Rectangle) image.NRGBA {
	pixels := c[:4*r.Dx()*r.Dy()]
	clear(pixels)
	return image.NRGBA{Pix: pixels, Stride: 4 * r.Dx(), Rect: r}
}

// stamp paints a blank img with the ground of a cell, from its lowest kind up. The
// picture's origin is the cell's centre. Its rows have no gaps.
// Unless it is patterned, only its alpha is right.
func (m *mapArt) stamp(img *image.NRGBA, cell world.Cell, patterned bool) {
	var forPattern, forMask canvas
	mask := func(clip *asset.CompiledClip) []uint8 {
		if clip == nil {
			return nil
		}
		picture := forMask.blank(img.Rect)
		clip.Paint(&picture, variant(clip, cell)*clip.Facings)
		return picture.Pix
	}
	read := func(k *Kind, into *image.NRGBA) {
		if patterned {
			k.readPattern(into, m.centreOf(cell), 0)
		}
	}
	at := m.corners(cell)
	for i, k := range m.kinds {
		switch s := at.shape(i); {
		case s == 0 || s == whole && k.Liquid():
		case s == whole:
			read(k, img)
			makeOpaque(img.Pix)
		case k.Liquid():
			cut(img.Pix, mask(k.edges[s]))
			overlay(img.Pix, mask(k.banks[s]))
		default:
			pattern := forPattern.blank(img.Rect)
			read(k, &pattern)
			stencil(img.Pix, pattern.Pix, mask(k.edges[s]))
			overlay(img.Pix, mask(k.banks[s]))
		}
	}
}

// variant picks a cell's picture from a transition, whose frames are a square
// of cells in reading order.
func variant(clip *asset.CompiledClip, c world.Cell) int {
	if clip == nil {
		return 0
	}
	side := procgen.Sqrt(clip.Len())
	return procgen.Mod(c.Y, side)*side + procgen.Mod(c.X, side)
}

// stencil lets the pattern through by the edge's alpha, shaded by its colour.
func stencil(pixels, pattern, edge []uint8) {
	for x, e := 0, edge; len(e) >= 4; x, e = x+4, e[4:] {
		if p := pattern[x:][:4]; e[3] != 0 {
			lay(pixels[x:], color.NRGBA{scale(p[0], e[0]), scale(p[1], e[1]), scale(p[2], e[2]), e[3]})
		}
	}
}

func cut(pixels, edge []uint8) {
	for x := 3; x < len(edge); x += 4 {
		pixels[x] = scale(pixels[x], 255-edge[x])
	}
}

func overlay(pixels, bank []uint8) {
	for x, c := 0, bank; len(c) >= 4; x, c = x+4, c[4:] {
		if c[3] != 0 {
			lay(pixels[x:], color.NRGBA{c[0], c[1], c[2], c[3]})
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
	shown, own := uint32(scale(under.A, 255-top.A)), uint32(top.A)
	mix := func(a, b uint8) uint8 {
		return uint8((uint32(a)*shown + uint32(b)*own + (shown+own)/2) / (shown + own))
	}
	return color.NRGBA{mix(under.R, top.R), mix(under.G, top.G), mix(under.B, top.B), uint8(shown + own)}
}
