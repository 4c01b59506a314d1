package render

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// scratchSide is that of the square in which a faded mover is assembled. A
// larger mover is done a square at a time.
const scratchSide = 128

// MoverPainter draws movers, for the renderers and for previews in the interface.
type MoverPainter struct {
	blit    *blitter.Blitter
	scratch [scratchSide * scratchSide]uint16
	// upcoming is the sprites that will be drawn a few layers from now. Each layer fetches one.
	upcoming []rleasm.Sprite
}

// NewMoverPainter returns a painter that draws with b.
func NewMoverPainter(b *blitter.Blitter) *MoverPainter { return &MoverPainter{blit: b} }

// expect takes the sprites of the next calls of Draw, in order, to have each in the cache when its turn comes.
func (p *MoverPainter) expect(sprites []rleasm.Sprite) {
	const lead = 3 // layers
	rleasm.Expect(sprites)
	p.upcoming = sprites[min(lead, len(sprites)):]
}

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
		if !shows(layer, mover.Anchor, dst.Rect) {
			continue
		}
		if len(p.upcoming) > 0 {
			p.upcoming[0].Prefetch()
			p.upcoming = p.upcoming[1:]
		}
		p.blit.Draw(dst, layer.Sprite, mover.Anchor.Add(layer.Offset), layer.Style)
	}
}

// shows reads none of the sprite's memory.
func shows(layer *scene.Layer, anchor image.Point, clip image.Rectangle) bool {
	ink, at := layer.Sprite.Ink(), anchor.Add(layer.Offset)
	return (at.X+ink.Min.X-clip.Max.X)&(at.Y+ink.Min.Y-clip.Max.Y)&(clip.Min.X-at.X-ink.Max.X)&(clip.Min.Y-at.Y-ink.Max.Y) < 0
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
