package ui

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

const margin = 8

// Panels covers the right and the bottom of the screen. Both pictures are
// composed when their text changes, so a frame only copies them.
type Panels struct {
	Minimap *Minimap

	canvas       *Canvas
	layout       Layout
	side, bottom framebuf.Surface // in screen coordinates
	blankBottom  framebuf.Surface
	titleArea    image.Rectangle
	gaugeArea    image.Rectangle // of the first
	controlAreas []image.Rectangle

	gauges []Gauge
	title  string
	clock  Clock
	log    log
	stale  bool // bottom does not show the last three yet

	sideVersion, bottomVersion int
}

// Layout is what the panels hold.
type Layout struct {
	Name     string    // on the badge
	Controls []Control // those that do not fit are left out
	Dense    bool      // four lines of messages in place of three, and one row to each control
}

// NewPanels composes the panels for a screen.
func NewPanels(c *Canvas, screen image.Point, layout Layout) *Panels {
	play := PlayArea(screen)
	p := &Panels{
		canvas:      c,
		layout:      layout,
		side:        framebuf.New(SidePanelWidth, screen.Y).Moved(image.Pt(play.Max.X, 0)),
		bottom:      framebuf.New(play.Dx(), BottomPanelHeight).Moved(image.Pt(0, play.Max.Y)),
		blankBottom: framebuf.New(play.Dx(), BottomPanelHeight).Moved(image.Pt(0, play.Max.Y)),
		stale:       true,
	}
	p.composeSide()
	p.composeBottom()
	return p
}

// wall paints a panel's part of the wall round the play area.
func (p *Panels) wall(panel *framebuf.Surface) {
	screen := p.side.Rect.Max
	p.canvas.Cover(panel, image.Rectangle{Max: screen}, p.canvas.Panel)
	p.canvas.Frame(panel, PlayArea(screen).Inset(-PlaqueBorder), p.canvas.Plaque)
}

func (p *Panels) composeSide() {
	p.wall(&p.side)
	column := image.Rect(p.side.Rect.Min.X+margin, margin/2, p.side.Rect.Max.X-3, p.side.Rect.Max.Y-margin+2)

	chart := column
	chart.Max.Y = chart.Min.Y + 96
	p.canvas.Inlay(&p.side, chart, p.canvas.Wood)
	if p.Minimap == nil {
		p.Minimap = newMinimap(p.canvas.Blitter, chart.Inset(PlaqueBorder))
	}

	badge := column
	badge.Min.Y = column.Max.Y - 38
	p.canvas.Inlay(&p.side, badge, p.canvas.Wood)
	p.canvas.Pen(Heading(), Gold).Label(&p.side, badge.Inset(PlaqueBorder), badge.Min.Y+25, p.layout.Name)

	list := column
	list.Min.Y = chart.Max.Y + margin
	list.Max.Y = badge.Min.Y - margin
	if len(p.gauges) > 0 {
		box := image.Rect(column.Min.X, chart.Max.Y+2, column.Max.X, chart.Max.Y+2+len(p.gauges)*gaugePitch+2*PlaqueBorder)
		p.canvas.Inlay(&p.side, box, p.canvas.Wood)
		p.gaugeArea, list.Min.Y = box.Inset(PlaqueBorder), box.Max.Y+margin/2
		p.gaugeArea.Max.Y = p.gaugeArea.Min.Y + gaugePitch
	}
	p.controlAreas = p.canvas.listControls(&p.side, list, p.layout)
	p.writeGauges()
}

func (p *Panels) composeBottom() {
	p.wall(&p.blankBottom)
	r := p.bottom.Rect
	row := image.Rect(r.Min.X+margin-2, r.Min.Y+margin+4, r.Max.X, r.Max.Y-margin+2)
	title, messages := row, row
	title.Max.X = row.Min.X + min(row.Dx()*2/5, 260)
	messages.Min.X = title.Max.X + margin
	p.canvas.Inlay(&p.blankBottom, title, p.canvas.Wood)
	p.canvas.Inlay(&p.blankBottom, messages, p.canvas.Parchment)
	p.titleArea, p.log = title.Inset(PlaqueBorder+4), newLog(messages, p.layout.Dense)
}

// ControlAt returns the index of the control that is listed at a point of the screen.
func (p *Panels) ControlAt(at image.Point) (int, bool) {
	i := slices.IndexFunc(p.controlAreas, at.In)
	return i, i >= 0
}

// About returns the tooltip of the gauge or the control at a point of the screen, or blank.
func (p *Panels) About(at image.Point) string {
	for i, g := range p.gauges {
		if at.In(p.gaugeArea.Add(image.Pt(0, i*gaugePitch))) {
			return g.About
		}
	}
	if i, found := p.ControlAt(at); found {
		return p.layout.Controls[i].About
	}
	return ""
}

// LogArea returns the part of the screen that shows the messages.
func (p *Panels) LogArea() image.Rectangle { return p.log.area }

// SetTitle names the place.
func (p *Panels) SetTitle(title string) { p.title, p.stale = title, true }

// Clock is the time of day.
type Clock struct {
	Hour, Minute int
	Period       string // such as "Dusk"
}

// SetClock shows the time under the title. It costs nothing while that stays the same.
func (p *Panels) SetClock(c Clock) { p.clock, p.stale = c, p.stale || c != p.clock }

// Say adds a message, wrapped, and drops the oldest lines.
func (p *Panels) Say(message string) {
	p.log.add(message)
	p.stale = true
}

// Areas returns the parts of the screen that the panels cover.
func (p *Panels) Areas() [2]image.Rectangle { return [...]image.Rectangle{p.side.Rect, p.bottom.Rect} }

// AddTo lists everything outside the play area.
func (p *Panels) AddTo(list *List) {
	if p.stale {
		p.canvas.Blitter.Tile(&p.bottom, &p.blankBottom, p.bottom.Rect.Min)
		p.writeTitle()
		p.log.write(p.canvas, &p.bottom)
		p.stale = false
		p.bottomVersion++
	}
	list.Widget(p, p.side.Rect, p.sideVersion)
	list.Widget(p, p.bottom.Rect, p.bottomVersion)
	p.Minimap.addTo(list)
}

// Draw implements Widget.
func (p *Panels) Draw(clip *framebuf.Surface) {
	p.canvas.Blitter.Tile(clip, &p.side, p.side.Rect.Min)
	p.canvas.Blitter.Tile(clip, &p.bottom, p.bottom.Rect.Min)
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

// The panels cover the right and the bottom of the screen.
const (
	SidePanelWidth    = 96
	BottomPanelHeight = 88
)

// PlayArea returns the part of the screen that the panels leave for the map.
func PlayArea(screen image.Point) image.Rectangle {
	return image.Rect(0, 0, max(screen.X-SidePanelWidth, 0), max(screen.Y-BottomPanelHeight, 0))
}
