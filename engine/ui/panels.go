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

	blit         *blitter.Blitter
	side, bottom framebuf.Surface // in screen coordinates
	blankBottom  framebuf.Surface
	titleArea    image.Rectangle
	logArea      image.Rectangle

	title    string
	messages [3]string // the newest last
	stale    bool      // bottom does not show them yet
}

// NewPanels composes the panels for a screen. Controls that do not fit are left out.
func NewPanels(b *blitter.Blitter, screen image.Point, name string, controls []Control) *Panels {
	play := render.PlayArea(screen)
	p := &Panels{
		blit:        b,
		side:        framebuf.New(render.SidePanelWidth, screen.Y).Moved(image.Pt(play.Max.X, 0)),
		bottom:      framebuf.New(play.Dx(), render.BottomPanelHeight).Moved(image.Pt(0, play.Max.Y)),
		blankBottom: framebuf.New(play.Dx(), render.BottomPanelHeight).Moved(image.Pt(0, play.Max.Y)),
		stale:       true,
	}
	for _, panel := range []*framebuf.Surface{&p.side, &p.blankBottom} {
		cover(panel, panel.Rect, masonry, func(int, int) int { return 256 })
		moulding(panel, play.Inset(-mouldingWidth))
	}
	p.composeSide(name, controls)
	p.composeBottom()
	return p
}

func (p *Panels) composeSide(name string, controls []Control) {
	column := image.Rect(p.side.Rect.Min.X+margin, margin/2, p.side.Rect.Max.X-3, p.side.Rect.Max.Y-margin+2)

	chart := column
	chart.Max.Y = chart.Min.Y + 96
	plaque(&p.side, chart, walnut)
	p.Minimap = newMinimap(p.blit, chart.Inset(mouldingWidth))

	badge := column
	badge.Min.Y = column.Max.Y - 38
	plaque(&p.side, badge, walnut)
	Pen{p.blit, Heading(), gold}.label(&p.side, badge.Inset(mouldingWidth), badge.Min.Y+25, name)

	list := column
	list.Min.Y = chart.Max.Y + margin
	list.Max.Y = badge.Min.Y - margin
	room := (list.Dy() - 2*margin) / tightPitch
	if controls = controls[:min(max(room, 0), len(controls))]; len(controls) > 0 {
		list.Max.Y = min(list.Max.Y, list.Min.Y+len(controls)*loosePitch+2*margin)
		plaque(&p.side, list, walnut)
		p.listControls(list.Inset(mouldingWidth), controls)
	}
}

func (p *Panels) listControls(r image.Rectangle, controls []Control) {
	keys, captions := Pen{p.blit, Bold(), ink}, Pen{p.blit, Small(), chalk}
	pitch := (r.Dy() - margin/2) / len(controls)
	for i, c := range controls {
		top, width := r.Min.Y+(pitch-26)/2+i*pitch, min(keys.Font.Width(c.Key), r.Dx()-14)
		left := r.Min.X + (r.Dx()-width)/2
		keycap(&p.side, image.Rect(left-6, top, left+width+6, top+18))
		keys.within(&p.side, image.Pt(left, top+12), c.Key, width)
		captions.label(&p.side, r, top+30, c.Does)
	}
}

func (p *Panels) composeBottom() {
	r := p.bottom.Rect
	row := image.Rect(r.Min.X+margin-2, r.Min.Y+margin+4, r.Max.X, r.Max.Y-margin+2)
	title, log := row, row
	title.Max.X = row.Min.X + min(row.Dx()*2/5, 260)
	log.Min.X = title.Max.X + margin
	plaque(&p.blankBottom, title, walnut)
	plaque(&p.blankBottom, log, parchment)
	p.titleArea, p.logArea = title.Inset(mouldingWidth+4), log.Inset(mouldingWidth+6)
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
		p.blit.Tile(&p.bottom, &p.blankBottom, p.bottom.Rect.Min)
		p.writeTitle()
		p.writeMessages()
		p.stale = false
	}
	p.blit.Tile(dst, &p.side, p.side.Rect.Min)
	p.blit.Tile(dst, &p.bottom, p.bottom.Rect.Min)
	p.Minimap.draw(dst)
}

func (p *Panels) writeTitle() {
	pen, r := Pen{p.blit, Heading(), gold}, p.titleArea
	if pen.Font.Width(p.title) > r.Dx() {
		pen.Font = Body()
	}
	base := r.Min.Y + r.Dy()/2 + 4
	pen.label(&p.bottom, r, base, p.title)
	for inset, y := r.Dx()/6, base+9; y < base+13; inset, y = inset*2, y+3 {
		p.blit.Shade(&p.bottom, image.Rect(r.Min.X+inset, y, r.Max.X-inset, y+1), gold, blitter.Opaque/3)
	}
}

func (p *Panels) writeMessages() {
	pen, at := Pen{p.blit, Body(), sepia}, p.logArea.Min.Add(image.Pt(2, 13))
	for i, message := range p.messages {
		if i == len(p.messages)-1 {
			pen.Color = ink
		}
		if message != "" {
			pen.within(&p.bottom, at, message, p.logArea.Dx()-2)
			at.Y += lineHeight + 1
		}
	}
}
