package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// Pause greys the play area and hangs a sign over it.
type Pause struct {
	theme *Theme
	play  image.Rectangle
	hint  string
}

// NewPause takes a line that says how to go on.
func NewPause(t *Theme, play image.Rectangle, hint string) *Pause { return &Pause{t, play, hint} }

// Bounds returns the play area.
func (p *Pause) Bounds() image.Rectangle { return p.play }

// Draw implements Widget.
func (p *Pause) Draw(clip *framebuf.Surface) {
	c, sign := p.theme.On(clip), Sized(Body().Width(p.hint)+60, 88)
	sign = sign.Add(p.play.Size().Sub(sign.Size()).Div(2))
	c.Blitter.Grey(clip)
	c.Shade(p.play, Night, blitter.Opaque/4)
	c.RaisedBoard(sign)
	c.Pen(Heading(), Gold).Label(sign, sign.Min.Y+38, "Paused")
	c.Pen(Body(), Chalk).Label(sign, sign.Min.Y+62, p.hint)
}
