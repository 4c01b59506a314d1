// Package gloom is Delver's lighting: a grid of light levels, finer than the
// tiles, by which one pass darkens the finished picture.
package gloom

import (
	"encoding/binary"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	cellSide  = rleasm.LightCell // pixels
	cellBytes = 4
)

// Grid is the light over a viewport. Its cells are fixed to the map, so they do
// not swim as the camera moves. No method allocates.
type Grid struct {
	view  image.Rectangle // in map pixels
	cells image.RGBA      // each row ends in a spare cell, so that it can be written in pairs
}

// NewGrid returns a grid for a viewport of the given size.
func NewGrid(viewport image.Point) *Grid {
	size := viewport.Div(cellSide).Add(image.Pt(2, 2))
	cells := image.NewRGBA(image.Rect(0, 0, size.X+1, size.Y))
	cells.Rect.Max = size
	return &Grid{view: image.Rectangle{Max: viewport}, cells: *cells}
}

// Reset moves the viewport's corner to a map pixel, and leaves only the ambient light.
func (g *Grid) Reset(camera image.Point, ambient paint.Color) {
	g.view = g.view.Add(camera.Sub(g.view.Min))
	g.cells.Rect = g.cells.Rect.Add(cellOf(camera).Sub(g.cells.Rect.Min))
	pix, level := g.cells.Pix, ambient.Alpha(0)
	pix[0], pix[1], pix[2], pix[3] = level.R, level.G, level.B, 0
	for done := cellBytes; done < len(pix); done *= 2 {
		copy(pix[done:], pix[:done])
	}
}

// Add shines a glow about a map pixel. The tick chooses how it flickers.
func (g *Grid) Add(glow *Glow, at image.Point, tick int) {
	centre := cellOf(at.Add(image.Pt(cellSide/2, cellSide/2)))
	reach := glow.bounds.Add(centre).Intersect(g.cells.Rect)
	if reach.Empty() {
		return
	}
	rows := glow.variant(at, tick)
	for y := reach.Min.Y; y < reach.Max.Y; y++ {
		row := rows[y-centre.Y-glow.bounds.Min.Y]
		start := centre.X - len(row)/cellBytes/2
		left, right := max(start, reach.Min.X), min(start+len(row)/cellBytes, reach.Max.X)
		// An odd count takes in the grid's spare cell, or drops the dark one that ends the glow's row.
		if (right-left)%2 != 0 && right < start+len(row)/cellBytes {
			right++
		}
		if left < right {
			brighten(g.cells.Pix[g.cells.PixOffset(left, y):], row[(left-start)*cellBytes:(right-start)*cellBytes])
		}
	}
}

// brighten adds bytes eight at a time, stopping each at 255.
func brighten(dst, src []byte) {
	const high = 0x8080808080808080
	dst = dst[:len(src)]
	for i := 0; i <= len(src)-8; i += 8 {
		a, b := binary.LittleEndian.Uint64(dst[i:i+8]), binary.LittleEndian.Uint64(src[i:i+8])
		low, either := a&^high+b&^high, (a|b)&high
		over := (a&b | low) & either
		binary.LittleEndian.PutUint64(dst[i:i+8], low|either|(over-over>>7))
	}
}

// Darken multiplies the viewport, at the top left of dst, by the light.
func (g *Grid) Darken(b *blitter.Blitter, dst *framebuf.Surface) {
	part := dst.Sub(g.view.Sub(g.view.Min).Add(dst.Rect.Min))
	onMap := part.Moved(g.view.Min)
	b.Light(&onMap, &g.cells)
}

func cellOf(p image.Point) image.Point {
	return image.Pt(p.X-paint.Mod(p.X, cellSide), p.Y-paint.Mod(p.Y, cellSide)).Div(cellSide)
}
