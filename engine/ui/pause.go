package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// Pause greys the play area and hangs a sign over it.
type Pause struct {
	blit *blitter.Blitter
	sign *framebuf.Surface
	play image.Rectangle
}

// NewPause composes the sign, with a line that says how to go on.
func NewPause(c *Canvas, play image.Rectangle, hint string) *Pause {
	sign := framebuf.New(Body().Width(hint)+60, 88)
	c.Cover(sign, sign.Rect, c.Wood)
	c.Frame(sign, sign.Rect, c.Window)
	c.Pen(Heading(), Gold).Label(sign, sign.Rect, 38, "Paused")
	c.Pen(Body(), Chalk).Label(sign, sign.Rect, 62, hint)
	return &Pause{blit: c.Blitter, sign: sign, play: play}
}

// Bounds returns the play area.
func (p *Pause) Bounds() image.Rectangle { return p.play }

// Draw implements Widget.
func (p *Pause) Draw(clip *framebuf.Surface) {
	p.blit.Grey(clip)
	p.blit.Shade(clip, p.play, Night, blitter.Opaque/4)
	corner := p.play.Size().Sub(p.sign.Rect.Size()).Div(2)
	p.blit.Shade(clip, p.sign.Rect.Add(corner).Add(image.Pt(4, 5)), 0, blitter.Opaque/2)
	p.blit.Tile(clip, p.sign, corner)
}
