package ui

import (
	"image"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
)

const margin = 8

// The panels cover the right and the bottom of the screen.
const sidePanelWidth, bottomPanelHeight = 96, 88

// SideWidth is that of the boxes in the side panel.
const SideWidth = sidePanelWidth - margin - 3

// PlayArea returns the part of the screen that the panels leave for the map.
func PlayArea(screen image.Point) image.Rectangle {
	return Sized(max(screen.X-sidePanelWidth, 0), max(screen.Y-bottomPanelHeight, 0))
}

// StageArea returns the play area in the middle of the screen, where it is while a scene has put the panels away.
func StageArea(screen image.Point) image.Rectangle {
	play := PlayArea(screen)
	return play.Add(screen.Sub(play.Max).Div(2))
}

// Panels covers the right and the bottom of the screen. Both pictures are
// composed when their text changes, so a frame only copies them.
type Panels struct {
	Minimap Minimap
	Log     Log
	Title   string // names the place
	Clock   Clock  // is shown under it, unless it is the zero Clock

	name         string // of the game
	dense        bool
	side, bottom Pane // in screen coordinates
	blankBottom  Pane // which is far quicker to copy than to compose
	titleArea    image.Rectangle
	fill         func(Canvas, image.Rectangle) []Control // as ComposeSide took it; may be nil
}

// Clock is the time of day.
type Clock struct {
	Hour, Minute int
	Period       string // such as "Dusk"
}

// NewPanels composes the panels for a screen. Dense ones have four lines of messages in place of three, and a minimap that grows with the screen.
func NewPanels(t *Theme, screen image.Point, dense bool) *Panels {
	p, play := &Panels{dense: dense, Log: Log{Messages: make([]string, 0, mostMessages)}}, PlayArea(screen)
	p.side.Theme, p.bottom.Theme, p.blankBottom.Theme, p.Minimap.theme = t, t, t, t
	p.side.Resize(Box(play.Max.X, 0, sidePanelWidth, screen.Y))
	p.bottom.Resize(Box(0, play.Max.Y, play.Dx(), bottomPanelHeight))
	p.blankBottom.Resize(p.bottom.Bounds())
	p.composeSide()
	p.composeBottom()
	return p
}

// wall paints a panel's part of the wall round the play area.
func (p *Panels) wall(c Canvas) {
	screen := p.side.Bounds().Max
	c.Cover(image.Rectangle{Max: screen}, c.Panel)
	c.Frame(PlayArea(screen).Inset(-PlaqueBorder), c.PlaqueFrame)
}

func (p *Panels) composeSide() {
	c, r := &p.side, p.side.Bounds()
	c.Controls = nil
	p.wall(c.Canvas)
	column := image.Rect(r.Min.X+margin, margin/2, r.Min.X+margin+SideWidth, r.Max.Y-margin+2)
	chartHeight, space := 96, margin
	if p.dense {
		chartHeight, space = chartHeight+min(max(r.Dy()-480, 0)/4, 64), 3
	}
	chart, badge := CutTop(&column, chartHeight, space), CutBottom(&column, 38, space)
	c.Inlay(chart, c.Wood)
	p.Minimap.Area = chart.Inset(PlaqueBorder)
	c.Inlay(badge, c.Wood)
	p.writeName(badge.Inset(PlaqueBorder))
	if c.version++; p.fill != nil {
		c.Controls = p.fill(c.Canvas, column)
	}
}

// ComposeSide has fill draw in the room between the minimap and the game's name, and return the controls there.
// It is called again whenever the rest of the panel changes.
func (p *Panels) ComposeSide(fill func(c Canvas, room image.Rectangle) []Control) {
	p.fill = fill
	p.composeSide()
}

// SetName puts the game's name at the foot of the side panel.
func (p *Panels) SetName(name string) {
	p.name = name
	p.composeSide()
}

// writeName takes the largest letters that fit, and then a second line.
func (p *Panels) writeName(r image.Rectangle) {
	if p.side.Fonts.Heading().Width(p.name) <= r.Dx() {
		p.side.Pen(p.side.Fonts.Heading(), Gold).Label(r, r.Min.Y+20, p.name)
		return
	}
	pen := p.side.Pen(p.side.Fonts.Bold(), Gold)
	if pen.Font.Width(p.name) > r.Dx() {
		pen.Font = p.side.Fonts.Small()
	}
	lines := pen.Font.Wrap(p.name, r.Dx())
	if len(lines) < 2 {
		pen.Middle(r, p.name)
		return
	}
	pen.Label(r, r.Min.Y+SmallPitch-1, lines[0])
	pen.Label(r, r.Min.Y+2*SmallPitch-2, strings.TrimSpace(strings.TrimPrefix(p.name, lines[0])))
}

func (p *Panels) composeBottom() {
	c, r := p.blankBottom.Canvas, p.bottom.Bounds()
	p.wall(c)
	messages := image.Rect(r.Min.X+margin-2, r.Min.Y+margin+4, r.Max.X, r.Max.Y-margin+2)
	title := CutLeft(&messages, min(messages.Dx()*2/5, 260), margin)
	c.Inlay(title, c.Wood)
	c.Inlay(messages, c.Parchment)
	p.titleArea, p.Log.Area = title.Inset(PlaqueBorder+4), messages
}

// ControlAt returns the control of the side panel at a point of the screen, or nil.
func (p *Panels) ControlAt(at image.Point) *Control { return p.side.ControlAt(at, nil) }

// About returns the tooltip of the control at a point of the screen, or blank.
func (p *Panels) About(at image.Point) string {
	if c := p.ControlAt(at); c != nil {
		return c.Hint
	}
	return ""
}

// AddTo lists everything outside the play area.
func (p *Panels) AddTo(list *DisplayList) {
	if p.bottom.Begin(Digest(p.Log.Count).Text(p.Title).Int(p.Clock.Hour, p.Clock.Minute).Text(p.Clock.Period)) {
		p.bottom.Copy(p.blankBottom.Dst, p.bottom.Bounds().Min)
		p.writeTitle(p.titleArea)
		p.Log.write(p.bottom.Canvas, p.dense)
	}
	list.Widget(&p.side, p.side.Bounds(), p.side.version) // which leaves out their shadows
	list.Widget(&p.bottom, p.bottom.Bounds(), p.bottom.version)
	p.Minimap.addTo(list)
}

func (p *Panels) writeTitle(r image.Rectangle) {
	pen := p.bottom.Pen(p.bottom.Fonts.Heading(), Gold)
	if pen.Font.Width(p.Title) > r.Dx() {
		pen.Font = p.side.Fonts.Body()
	}
	if p.Clock == (Clock{}) {
		pen.Middle(r, p.Title)
		return
	}
	base := Centre(r).Y - 4
	pen.Label(r, base, p.Title)
	p.bottom.Shade(image.Rect(r.Min.X+r.Dx()/6, base+7, r.Max.X-r.Dx()/6, base+8), Gold, blitter.Opaque/3)

	hour, minute := byte(p.Clock.Hour), byte(p.Clock.Minute)
	digits := [...]byte{'0' + hour/10, '0' + hour%10, ':', '0' + minute/10, '0' + minute%10}
	p.bottom.Pen(p.bottom.Fonts.Body(), Chalk).Label(r, base+24, p.bottom.Translate(p.Clock.Period)+", "+string(digits[:]))
}
