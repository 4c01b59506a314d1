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

	// The least and the most height that a control takes.
	tightPitch = 38
	loosePitch = 54
)

// Control is an entry in the side panel's list of keys.
type Control struct{ Key, Does string }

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
	messages [3]string // the newest last
	stale    bool      // bottom does not show them yet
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
	room := (list.Dy() - 2*margin) / tightPitch
	if controls = controls[:min(max(room, 0), len(controls))]; len(controls) > 0 {
		list.Max.Y = min(list.Max.Y, list.Min.Y+len(controls)*loosePitch+2*margin)
		p.canvas.Inlay(&p.side, list, p.canvas.Wood)
		p.listControls(list.Inset(PlaqueBorder), controls)
	}
}

func (p *Panels) listControls(r image.Rectangle, controls []Control) {
	pitch := (r.Dy() - margin/2) / len(controls)
	for i, c := range controls {
		top, width := r.Min.Y+(pitch-26)/2+i*pitch, min(Bold().Width(c.Key), r.Dx()-14)
		left := r.Min.X + (r.Dx()-width)/2
		p.canvas.Key(&p.side, image.Rect(left-7, top, left+width+7, top+18), c.Key)
		p.canvas.Pen(Small(), Chalk).Label(&p.side, r, top+30, c.Does)
	}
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

// Say adds a line to the messages, and drops the oldest.
func (p *Panels) Say(message string) {
	copy(p.messages[:], p.messages[1:])
	p.messages[len(p.messages)-1], p.stale = message, true
}

// Draw paints everything outside the play area.
func (p *Panels) Draw(dst *framebuf.Surface) {
	if p.stale {
		p.canvas.Blitter.Tile(&p.bottom, &p.blankBottom, p.bottom.Rect.Min)
		p.writeTitle()
		p.writeMessages()
		p.stale = false
	}
	p.canvas.Blitter.Tile(dst, &p.side, p.side.Rect.Min)
	p.canvas.Blitter.Tile(dst, &p.bottom, p.bottom.Rect.Min)
	p.Minimap.draw(dst)
}

func (p *Panels) writeTitle() {
	pen, r := p.canvas.Pen(Heading(), Gold), p.titleArea
	if pen.Font.Width(p.title) > r.Dx() {
		pen.Font = Body()
	}
	base := r.Min.Y + r.Dy()/2 + 4
	pen.Label(&p.bottom, r, base, p.title)
	for inset, y := r.Dx()/6, base+9; y < base+13; inset, y = inset*2, y+3 {
		p.canvas.Blitter.Shade(&p.bottom, image.Rect(r.Min.X+inset, y, r.Max.X-inset, y+1), Gold, blitter.Opaque/3)
	}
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
