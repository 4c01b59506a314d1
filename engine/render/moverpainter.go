package render

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// scratchSide is that of the square in which a faded mover is assembled. A
// larger mover is done a square at a time.
const scratchSide = 128

// MoverPainter draws movers, for the renderers and for previews in the interface.
type MoverPainter struct {
	blit    *blitter.Blitter
	scratch [scratchSide * scratchSide]uint16
}

// NewMoverPainter returns a painter that draws with b.
func NewMoverPainter(b *blitter.Blitter) *MoverPainter { return &MoverPainter{blit: b} }

// Draw draws a mover, clipped to dst. It does not allocate.
func (p *MoverPainter) Draw(dst *framebuf.Surface, mover *scene.Mover) {
	switch {
	case mover.Fade == 0:
		p.drawLayers(dst, mover)
	case mover.Fade < blitter.Opaque:
		p.drawFaded(dst, mover)
	}
}

func (p *MoverPainter) drawLayers(dst *framebuf.Surface, mover *scene.Mover) {
	for i := range mover.Layers {
		layer := &mover.Layers[i]
		p.blit.Draw(dst, layer.Sprite, mover.Anchor.Add(layer.Offset), layer.Style)
	}
}

// drawFaded assembles the mover, solid, over a copy of what is behind it, and
// mixes that into dst. Pixels that it does not cover mix with themselves, so
// soft edges and added layers need no mask.
func (p *MoverPainter) drawFaded(dst *framebuf.Surface, mover *scene.Mover) {
	bounds := mover.Bounds().Intersect(dst.Rect)
	for top := bounds.Min.Y; top < bounds.Max.Y; top += scratchSide {
		for left := bounds.Min.X; left < bounds.Max.X; left += scratchSide {
			square := image.Rect(left, top, left+scratchSide, top+scratchSide).Intersect(bounds)
			solid := framebuf.Surface{Pix: p.scratch[:], Stride: square.Dx(), Rect: square}
			p.blit.Tile(&solid, dst, dst.Rect.Min)
			p.drawLayers(&solid, mover)
			p.blit.Mix(dst, &solid, square.Min, blitter.Opaque-mover.Fade)
		}
	}
}
