package rleasm

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// LightCell is the side, in pixels, of the square that one light level covers.
const LightCell = 4

// Light darkens dst. Pixel (i, j) of grid lights the square of dst whose corner
// is (i*LightCell, j*LightCell): a channel c under level l becomes c*(l+1)>>8.
// The grid's alpha is ignored, and pixels beyond the grid are left alone.
func (k *Kernel) Light(dst *framebuf.Surface, grid *image.RGBA) {
	lit := dst.Sub(image.Rectangle{Min: grid.Rect.Min.Mul(LightCell), Max: grid.Rect.Max.Mul(LightCell)})
	if lit.Rect.Empty() {
		return
	}
	mustHold(len(grid.Pix), grid.Stride, 4*grid.Rect.Dx(), grid.Rect.Dy())
	if width := lit.Rect.Dx() &^ (k.tier.lanes - 1); k.tier.shiftedLight != nil && width > 0 {
		k.lightShifted(&lit, grid, width)
		if lit = lit.Sub(lit.Rect.Add(image.Pt(width, 0))); lit.Rect.Empty() {
			return
		}
	}
	pixels, size := surfaceArea(&lit), lit.Rect.Size()
	corner := lit.Rect.Min.Sub(grid.Rect.Min.Mul(LightCell))
	// The loops start at a cell's left edge; this many columns come before the first.
	lead := min(-corner.X&(LightCell-1), size.X)
	for y := 0; y < size.Y; {
		rows := min(LightCell-(corner.Y+y)%LightCell, size.Y-y)
		cells := grid.Pix[(corner.Y+y)/LightCell*grid.Stride+corner.X/LightCell*4:]
		if lead > 0 {
			goLight(pixels.at(0, y), pixels.stride, unsafe.Pointer(&cells[0]), 0, lead, rows, nil, 0)
		}
		if lead < size.X {
			// A cell is 4 bytes and 4 pixels wide, so the grid advances a byte a pixel.
			levels := area{start: unsafe.Pointer(&cells[min(lead, 1)*4]), pixel: 1}
			k.run(LightPass, area{pixels.at(lead, y), pixels.stride, 2}, levels, image.Pt(size.X-lead, rows), nil, 0)
		}
		y += rows
	}
}

// cellWords[x] numbers the first of the two words in the cell that lights column x.
var cellWords = func() (table [32 + LightCell]uint16) {
	for x := range table {
		table[x] = uint16(x / LightCell * 2)
	}
	return table
}()

// lightShifted lights the first columns of lit, which lies within the grid.
func (k *Kernel) lightShifted(lit *framebuf.Surface, grid *image.RGBA, width int) {
	pixels, corner := surfaceArea(lit), lit.Rect.Min.Sub(grid.Rect.Min.Mul(LightCell))
	words := cellWords[corner.X%LightCell:][:k.tier.lanes]
	needed := uint64(1)<<(words[len(words)-1]+2) - 1
	for y := 0; y < lit.Rect.Dy(); {
		rows := min(LightCell-(corner.Y+y)%LightCell, lit.Rect.Dy()-y)
		cells := &grid.Pix[(corner.Y+y)/LightCell*grid.Stride+corner.X/LightCell*4]
		k.tier.shiftedLight(pixels.at(0, y), pixels.stride, unsafe.Pointer(cells), 0, width, rows, unsafe.Pointer(&words[0]), needed)
		y += rows
	}
}

// Brighten adds strength 256ths of glow, moved by offset, to a grid for Light.
// Each byte stops at 255, and strength at 256.
func (k *Kernel) Brighten(grid, glow *image.RGBA, offset image.Point, strength uint) {
	both := glow.Rect.Add(offset).Intersect(grid.Rect)
	if both.Empty() {
		return
	}
	cellsFrom := func(img *image.RGBA, corner image.Point) area {
		cells := areaOf(img.Pix[img.PixOffset(corner.X, corner.Y):], img.Stride, image.Pt(4*both.Dx(), both.Dy()))
		cells.pixel = 2 // the loops count 16-bit lanes
		return cells
	}
	to, size := cellsFrom(grid, both.Min), image.Pt(2*both.Dx(), both.Dy())
	k.run(BrightenPass, to, k.unshared(cellsFrom(glow, both.Min.Sub(offset)), to, size), size, nil, uint64(min(strength, 256))<<opColor)
}
