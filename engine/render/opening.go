package render

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// porthole is where a renderer paints the scene as it looks without the statics
// that open, before the oval of it is laid over the frame.
type porthole struct{ pixels framebuf.Surface }

func newPorthole() porthole {
	size := scene.Opening{Size: scene.FullOpening}.Bounds().Size()
	return porthole{*framebuf.New(size.X, size.Y)}
}

// place returns the surface to paint, or nil if none of the oval is in view.
func (p *porthole) place(o scene.Opening, view image.Rectangle) *framebuf.Surface {
	if p.pixels.Rect = o.Bounds().Intersect(view); p.pixels.Rect.Empty() {
		return nil
	}
	return &p.pixels
}

// show lays the oval over view. Siege's rim was chequered; this one fades.
func (p *porthole) show(view *framebuf.Surface, o scene.Opening) {
	const (
		one = 1 << 24
		// The squared radius falls by this much from the edge to where the oval is clear.
		rim = one / 2
	)
	area, size := p.pixels.Rect, o.Bounds().Size()
	perX, perY := one/(size.X*size.X), one/(size.Y*size.Y)
	under := view.Sub(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dst, src := under.Row(y), p.pixels.Row(y)
		dy := 2*(y-o.Centre.Y) + 1
		inside := one - dy*dy*perY
		for i := range src {
			dx := 2*(area.Min.X+i-o.Centre.X) + 1
			switch depth := inside - dx*dx*perX; {
			case depth >= rim:
				dst[i] = src[i]
			case depth > 0:
				dst[i] = mixPixel(dst[i], src[i], uint32(depth/(rim/blitter.Opaque)))
			}
		}
	}
}

// drawOpening needs the plan that drawMovers made.
func (c *Cached) drawOpening(view *framebuf.Surface, frame *scene.Frame) {
	clip := c.porthole.place(frame.Opening, view.Rect)
	if clip == nil {
		return
	}
	t, statics := &c.touchUp, &c.buffer.statics
	first := c.restoreGround(clip)
	t.found = statics.strips.appendNear(t.found[:0], clip.Rect, first)
	waiting := t.found
	drawStatics := func(end int) {
		for ; len(waiting) > 0 && waiting[0] < end; waiting = waiting[1:] {
			if static := &statics.list[waiting[0]]; !frame.Opening.Removes(static) {
				c.buffer.painter.art(clip, static.Art, static.Corner)
			}
		}
	}
	for _, m := range t.movers {
		if m.bounds.Overlaps(clip.Rect) {
			drawStatics(m.firstInFront)
			c.movers.Draw(clip, &frame.Movers[m.index])
		}
	}
	drawStatics(len(statics.list))
	c.porthole.show(view, frame.Opening)
}

// mixPixel rounds as blitter.Alpha does. It spreads a pixel's channels apart, so that one multiplication does all three.
func mixPixel(d, s uint16, alpha uint32) uint16 {
	const channels = 0x07E0F81F
	wideD, wideS := uint32(d)*0x10001&channels, uint32(s)*0x10001&channels
	mixed := (wideD*(blitter.Opaque-alpha) + wideS*alpha) >> 5 & channels
	return uint16(mixed | mixed>>16)
}
