package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// Pause greys the play area and hangs a sign over it.
type Pause struct {
	Theme *Theme
	Play  image.Rectangle
	Hint  string // says how to go on
}

// Draw implements Widget.
func (p *Pause) Draw(clip *framebuf.Surface) {
	c, sign := p.Theme.On(clip), Sized(p.Theme.Fonts.Body().Width(p.Hint)+60, 88)
	sign = sign.Add(p.Play.Size().Sub(sign.Size()).Div(2))
	c.Blitter.Grey(clip)
	c.Shade(p.Play, Night, blitter.Opaque/4)
	c.RaisedBoard(sign)
	c.Pen(c.Fonts.Heading(), Gold).Label(sign, sign.Min.Y+38, "Paused")
	c.Pen(c.Fonts.Body(), Chalk).Label(sign, sign.Min.Y+62, p.Hint)
}
