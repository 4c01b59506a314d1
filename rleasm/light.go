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
