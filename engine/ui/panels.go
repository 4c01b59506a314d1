package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	margin     = 8
	lineHeight = 15
)

// Panels covers the right and the bottom of the screen. Both pictures are
// composed when their text changes, so a frame only copies them.
type Panels struct {
	Minimap *Minimap

	canvas       *Canvas
	side, bottom framebuf.Surface // in screen coordinates
	blankBottom  framebuf.Surface
	titleArea    image.Rectangle
	logArea      image.Rectangle

	title    string
	clock    Clock
	messages [3]string // the newest last
	stale    bool      // bottom does not show them yet

	hasSide, hasBottom buffers
}

// NewPanels composes the panels for a screen. Controls that do not fit are left out.
func NewPanels(c *Canvas, screen image.Point, name string, controls []Control) *Panels {
	play := render.PlayArea(screen)
	p := &Panels{
		canvas:      c,
		side:        framebuf.New(render.SidePanelWidth, screen.Y).Moved(image.Pt(play.Max.X, 0)),
		bottom:      framebuf.New(play.Dx(), render.BottomPanelHeight).Moved(image.Pt(0, play.Max.Y)),
		blankBottom: framebuf.New(play.Dx(), render.BottomPanelHeight).Moved(image.Pt(0, play.Max.Y)),
		stale:       true,
	}
	for _, panel := range []*framebuf.Surface{&p.side, &p.blankBottom} {
		c.Cover(panel, image.Rectangle{Max: screen}, c.Panel)
		c.Frame(panel, play.Inset(-PlaqueBorder), c.Plaque)
	}
	p.composeSide(name, controls)
	p.composeBottom()
	return p
}

func (p *Panels) composeSide(name string, controls []Control) {
	column := image.Rect(p.side.Rect.Min.X+margin, margin/2, p.side.Rect.Max.X-3, p.side.Rect.Max.Y-margin+2)

	chart := column
	chart.Max.Y = chart.Min.Y + 96
	p.canvas.Inlay(&p.side, chart, p.canvas.Wood)
	p.Minimap = newMinimap(p.canvas.Blitter, chart.Inset(PlaqueBorder))

	badge := column
	badge.Min.Y = column.Max.Y - 38
	p.canvas.Inlay(&p.side, badge, p.canvas.Wood)
	p.canvas.Pen(Heading(), Gold).Label(&p.side, badge.Inset(PlaqueBorder), badge.Min.Y+25, name)

	list := column
	list.Min.Y = chart.Max.Y + margin
	list.Max.Y = badge.Min.Y - margin
	p.canvas.listControls(&p.side, list, controls)
}

func (p *Panels) composeBottom() {
	r := p.bottom.Rect
	row := image.Rect(r.Min.X+margin-2, r.Min.Y+margin+4, r.Max.X, r.Max.Y-margin+2)
	title, log := row, row
	title.Max.X = row.Min.X + min(row.Dx()*2/5, 260)
	log.Min.X = title.Max.X + margin
	p.canvas.Inlay(&p.blankBottom, title, p.canvas.Wood)
	p.canvas.Inlay(&p.blankBottom, log, p.canvas.Parchment)
	p.titleArea, p.logArea = title.Inset(PlaqueBorder+4), log.Inset(PlaqueBorder+6)
}

// SetTitle names the place.
func (p *Panels) SetTitle(title string) { p.title, p.stale = title, true }

// Clock is the time of day.
type Clock struct {
	Hour, Minute int
	Period       string // such as "Dusk"
}

// SetClock shows the time under the title. It costs nothing while that stays the same.
func (p *Panels) SetClock(c Clock) { p.clock, p.stale = c, p.stale || c != p.clock }

// Say adds a line to the messages, and drops the oldest.
func (p *Panels) Say(message string) {
	copy(p.messages[:], p.messages[1:])
	p.messages[len(p.messages)-1], p.stale = message, true
}

// Draw paints everything outside the play area. It copies a panel only to a
// buffer that lacks it, so call Forget after anything else has drawn there.
func (p *Panels) Draw(dst *framebuf.Surface) {
	if p.stale {
		p.canvas.Blitter.Tile(&p.bottom, &p.blankBottom, p.bottom.Rect.Min)
		p.writeTitle()
		p.writeMessages()
		p.stale, p.hasBottom = false, buffers{}
	}
	if p.hasSide.add(dst) {
		p.canvas.Blitter.Tile(dst, &p.side, p.side.Rect.Min)
	}
	if p.hasBottom.add(dst) {
		p.canvas.Blitter.Tile(dst, &p.bottom, p.bottom.Rect.Min)
	}
	p.Minimap.draw(dst)
}

// Forget makes the next Draw on each buffer paint the panels whole.
func (p *Panels) Forget() { p.hasSide, p.hasBottom = buffers{}, buffers{} }

// buffers is the latest two surfaces: the front and the back.
type buffers [2]*framebuf.Surface

// add reports whether s is new.
func (b *buffers) add(s *framebuf.Surface) bool {
	if b[0] == s || b[1] == s {
		return false
	}
	b[0], b[1] = s, b[0]
	return true
}

func (p *Panels) writeTitle() {
	pen, r := p.canvas.Pen(Heading(), Gold), p.titleArea
	if pen.Font.Width(p.title) > r.Dx() {
		pen.Font = Body()
	}
	base := r.Min.Y + r.Dy()/2 - 4
	pen.Label(&p.bottom, r, base, p.title)
	p.canvas.Blitter.Shade(&p.bottom, image.Rect(r.Min.X+r.Dx()/6, base+7, r.Max.X-r.Dx()/6, base+8), Gold, blitter.Opaque/3)

	hour, minute := byte(p.clock.Hour), byte(p.clock.Minute)
	digits := [...]byte{'0' + hour/10, '0' + hour%10, ':', '0' + minute/10, '0' + minute%10}
	p.canvas.Pen(Body(), Chalk).Label(&p.bottom, r, base+24, p.clock.Period+", "+string(digits[:]))
}

func (p *Panels) writeMessages() {
	pen, at := p.canvas.Pen(Body(), sepia), p.logArea.Min.Add(image.Pt(2, 13))
	for i, message := range p.messages {
		if i == len(p.messages)-1 {
			pen.Color = Ink
		}
		if message != "" {
			pen.Within(&p.bottom, at, message, p.logArea.Dx()-2)
			at.Y += lineHeight + 1
		}
	}
}
