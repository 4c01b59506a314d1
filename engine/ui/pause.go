package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
)

// Pause greys the play area and hangs a sign over it.
type Pause struct {
	blit *blitter.Blitter
	sign *framebuf.Surface
	play framebuf.Surface // kept here, as a local's address would escape
}

// NewPause composes the sign, with a line that says how to go on.
func NewPause(c *Canvas, hint string) *Pause {
	sign := framebuf.New(Body().Width(hint)+60, 88)
	c.Cover(sign, sign.Rect, c.Wood)
	c.Frame(sign, sign.Rect, c.Window)
	c.Pen(Heading(), Gold).Label(sign, sign.Rect, 38, "Paused")
	c.Pen(Body(), Chalk).Label(sign, sign.Rect, 62, hint)
	return &Pause{blit: c.Blitter, sign: sign}
}

// Draw changes the play area of a finished frame.
func (p *Pause) Draw(dst *framebuf.Surface) {
	p.play = dst.Sub(render.PlayArea(dst.Rect.Size()))
	p.blit.Grey(&p.play)
	p.blit.Shade(&p.play, p.play.Rect, Night, blitter.Opaque/4)
	corner := p.play.Rect.Size().Sub(p.sign.Rect.Size()).Div(2)
	p.blit.Shade(&p.play, p.sign.Rect.Add(corner).Add(image.Pt(4, 5)), 0, blitter.Opaque/2)
	p.blit.Tile(&p.play, p.sign, corner)
}
