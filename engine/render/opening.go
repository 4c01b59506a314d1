package render

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// openingBuffer is where a renderer paints the scene as it looks without the statics
// that open, before the oval of it is laid over the frame.
type openingBuffer struct {
	pixels framebuf.Surface
	alphas []uint8 // of a whole oval, with the stride of pixels
	size   image.Point
}

func newOpeningBuffer() openingBuffer {
	size := scene.Opening{Size: scene.FullOpening}.Bounds().Size()
	return openingBuffer{pixels: *framebuf.New(size.X, size.Y), alphas: make([]uint8, size.X*size.Y)}
}

// place returns the surface to paint, or nil if none of the oval is in view.
func (p *openingBuffer) place(o scene.Opening, view image.Rectangle) *framebuf.Surface {
	if p.pixels.Rect = o.Bounds().Intersect(view); p.pixels.Rect.Empty() {
		return nil
	}
	return &p.pixels
}

// show lays the oval over view.
func (p *openingBuffer) show(b *blitter.Blitter, view *framebuf.Surface, o scene.Opening) {
	bounds := o.Bounds()
	if bounds.Size() != p.size {
		p.shape(bounds.Size())
	}
	cut := p.pixels.Rect.Min.Sub(bounds.Min)
	b.Blend(view, &p.pixels, p.pixels.Rect.Min, p.alphas[cut.Y*p.pixels.Stride+cut.X:])
}

// shape works out an oval, whose sides are even. Siege's rim was chequered; this one fades.
func (p *openingBuffer) shape(size image.Point) {
	const (
		one = 1 << 24
		// The squared radius falls by this much from the edge to where the oval is clear.
		rim = one / 2
	)
	p.size = size
	perX, perY := one/(size.X*size.X), one/(size.Y*size.Y)
	for y := range size.Y / 2 {
		row, dy := p.alphas[y*p.pixels.Stride:][:size.X], 2*y+1-size.Y
		for x := range size.X / 2 {
			dx := 2*x + 1 - size.X
			depth := min(max(one-dy*dy*perY-dx*dx*perX, 0), rim)
			row[x] = uint8(max(depth/(rim/256)-1, 0))
			row[size.X-1-x] = row[x]
		}
		copy(p.alphas[(size.Y-1-y)*p.pixels.Stride:], row)
	}
}

// drawOpening needs the plan that drawMovers made.
func (c *Cached) drawOpening(view *framebuf.Surface) {
	clip := c.inOpening.place(c.opening, view.Rect)
	if clip == nil {
		return
	}
	t, statics := &c.touchUp, &c.buffer.statics
	first := c.restoreGround(clip)
	t.found = statics.index.appendNear(t.found[:0], clip.Rect, first)
	waiting := t.found
	drawStatics := func(end int) {
		for ; len(waiting) > 0 && waiting[0] < end; waiting = waiting[1:] {
			if static := &statics.list[waiting[0]]; !c.opening.Removes(static) {
				c.buffer.painter.art(clip, static.Art, static.Corner)
			}
		}
	}
	for _, m := range t.movers {
		if m.bounds.Overlaps(clip.Rect) {
			drawStatics(m.firstInFront)
			c.movers.Draw(clip, m.mover)
		}
	}
	drawStatics(len(statics.list))
	c.inOpening.show(c.blit, view, c.opening)
}
