// Package blitter draws sprites on 16-bit and 32-bit targets, and rectangles on RGB565 surfaces.
//
// Every draw is clipped to the destination's Rect, so Surface.Sub makes a clip.
// All kernels give the same pixels, whatever the arguments. A Blitter keeps its
// scratch space, so draws allocate only until that has grown. A source which shares
// memory with its destination is first copied there; Surface.Shift scrolls without that copy.
package blitter

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// Blitter draws with one kernel. Each goroutine needs its own.
type Blitter struct {
	worker
	helpers []*worker
	batch   batch
}

// New returns a Blitter on the named kernel, or on the best one for "". The
// error for a name that is unknown, or that this CPU cannot run, lists the valid ones.
func New(kernel string) (*Blitter, error) {
	k, err := rleasm.NewKernel(kernel)
	if err != nil {
		return nil, err
	}
	return &Blitter{worker: worker{kernel: k}}, nil
}

// Kernel returns the name of the kernel in use.
func (b *Blitter) Kernel() string { return b.kernel.Name() }

// Code names the kernel whose loop draws an RGB565 sprite's opaque or soft pixels in a
// style. It differs from Kernel where that one inherits the loop.
func (b *Blitter) Code(style Style, soft bool) string {
	return b.FormatCode(framebuf.RGB565, style, soft)
}

// FormatCode is Code for any format.
func (b *Blitter) FormatCode(format framebuf.Format, style Style, soft bool) string {
	return b.kernel.ModeCode(format, style.kernelMode(), soft)
}

// PassCode is Code for a whole-rectangle operation.
func (b *Blitter) PassCode(pass rleasm.Pass) string { return b.kernel.PassCode(pass) }

// Sprite copies s to dst with its top left corner at the point at.
func (b *Blitter) Sprite(dst *framebuf.Surface, s rleasm.Sprite, at image.Point) {
	b.kernel.DrawOn(dst, s, at, rleasm.Op{})
}

// Draw is Sprite in a style.
func (b *Blitter) Draw(dst *framebuf.Surface, s rleasm.Sprite, at image.Point, style Style) {
	b.kernel.DrawOn(dst, s, at, style.op())
}

// DrawRGBA is Draw for a sprite from rleasm.EncodeRGBA. The zero Style is draw.Over, alpha included.
func (b *Blitter) DrawRGBA(dst *image.RGBA, s rleasm.Sprite, at image.Point, style Style) {
	b.Blit(framebuf.RGBATarget(dst), Item{Sprite: s, At: at, Style: style})
}
