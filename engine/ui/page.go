package ui

import (
	"image"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// The measures of a menu.
const (
	Padding      = 16 // from a window's edge to what it holds
	TitleHeight  = 40
	ButtonHeight = 24
	ButtonWidth  = 112
	ArrowWidth   = 20 // of a stepper's buttons
	EntryPitch   = 26
	Gap          = 8
	LinePitch    = 17 // of Body
	SmallPitch   = 13 // of Small
	TextMargin   = 12 // round the text on parchment
)

// LargeWindow is the size of the menus that have much to show. It fits the smallest resolution.
var LargeWindow = image.Pt(628, 468)

// Page is the pane on which a Screen is composed. It covers the screen.
type Page struct {
	Pane
	Device input.Device // in use
	stack  *Stack
}

// Action is a choice of a menu. Without Do it is dimmed, and Hint says why.
type Action struct {
	Label, Hint string
	Do          func()
}

func (a Action) control(area image.Rectangle) Control {
	return Control{Area: area, Name: a.Label, Hint: a.Hint, Activate: a.Do}
}

// RaisedBoard is Board, over a shadow.
func (c Canvas) RaisedBoard(r image.Rectangle) {
	c.Shade(r.Add(image.Pt(4, 5)), 0, blitter.Opaque/2)
	c.Board(r)
}

// Window opens one in the middle of the screen, and returns the room under its title.
func (p *Page) Window(size image.Point, title string) image.Rectangle {
	return p.windowAt(Centre(p.Dst.Rect), size, title)
}

func (p *Page) windowAt(middle, size image.Point, title string) image.Rectangle {
	r := image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2)))
	p.RaisedBoard(r)
	inner := r.Inset(Padding)
	p.Pen(p.Fonts.Heading(), Gold).Label(inner, r.Min.Y+30, title)
	inner.Min.Y = r.Min.Y + TitleHeight
	return inner
}

// Rule takes a gap from the top of r, with a line that parts a title from entries.
func (p *Page) Rule(r *image.Rectangle) { p.Fill(CutTop(r, 1, Gap-1), Brass) }

// sheet writes lines on parchment.
func (p *Page) sheet(r image.Rectangle, lines []string) {
	p.Inlay(r, p.Parchment)
	p.Pen(p.Fonts.Body(), Ink).Lines(r.Min.Add(image.Pt(TextMargin, TextMargin+LinePitch-5)), LinePitch, lines)
}

// Hint describes the control that has the focus, so it comes after them all. The text is Worded.
func (p *Page) Hint(r image.Rectangle) {
	if c := p.Named(p.Focus); c != nil {
		p.Pen(p.Fonts.Small(), Chalk).Middle(r, p.Worded(c.Hint))
	}
}

// note hangs a sign at the top of the screen, unless the text is blank.
func (p *Page) note(text string) {
	const mostLines = 4
	if text == "" {
		return
	}
	room := LargeWindow.X - 2*Padding
	width, _ := p.Fonts.Body().Measure(text, room)
	lines := p.Fonts.Body().Wrap(strings.TrimSpace(text), room)
	lines, width = lines[:min(len(lines), mostLines)], width+2*TextMargin
	r := Box((p.Dst.Rect.Dx()-width)/2, 2, width, len(lines)*LinePitch+2*TextMargin-2)
	p.Shade(r.Add(ShadowOffset), 0, blitter.Opaque/2)
	p.sheet(r, lines)
}

// Highlight marks what has the focus.
func (p *Page) Highlight(r image.Rectangle) {
	p.Shade(r, Gold, blitter.Opaque/7)
	p.Outline(r, Gold)
}

// Buttons centres a row of them in r.
func (p *Page) Buttons(r image.Rectangle, actions ...Action) {
	width := ButtonWidth
	for _, a := range actions {
		width = max(width, p.Fonts.Bold().Width(a.Label)+2*Padding)
	}
	width = min(width, (r.Dx()+Gap)/len(actions)-Gap)
	r.Min.X += (r.Dx() + Gap - len(actions)*(width+Gap)) / 2
	for _, a := range actions {
		p.Button(a.control(CutLeft(&r, width, Gap)))
	}
}

// Entries lists the large choices of a main menu, from the top of r.
func (p *Page) Entries(r image.Rectangle, actions ...Action) {
	for _, a := range actions {
		row, color := CutTop(&r, EntryPitch, 0), Chalk
		if p.Add(a.control(row)) {
			color = Gold
			p.Shade(row, Night, blitter.Opaque/3)
			p.triangle(image.Pt(row.Min.X+10, Centre(row).Y), 1, Gold)
			p.triangle(image.Pt(row.Max.X-11, Centre(row).Y), -1, Gold)
		}
		if a.Do == nil {
			color = Dim
		}
		p.Pen(p.Fonts.Heading(), color).Label(row, Centre(row).Y+6, a.Label)
	}
}

// triangle draws one about a point, toward the left for -1 and the right for 1.
func (p *Page) triangle(at image.Point, direction int, color framebuf.Color) {
	const length = 5
	for i := range length {
		p.Fill(Box(at.X+direction*(length/2-i), at.Y-i, 1, 2*i+1), color)
	}
}

// Stepper adds a control that shows a value in r, between two arrows if it can Adjust. It reports whether that has the focus.
func (p *Page) Stepper(r image.Rectangle, value string, c Control) (focused bool) {
	focused = p.Add(c)
	if c.Adjust == nil {
		p.Well(r)
		p.Pen(p.Fonts.Body(), Ash).Middle(r, value)
		return focused
	}
	less, more := CutLeft(&r, ArrowWidth, 2), CutRight(&r, ArrowWidth, 2)
	for direction, key := range [...]image.Rectangle{less, more} {
		p.Frame(key, p.ButtonFrame)
		p.triangle(Centre(key), 2*direction-1, Ink)
	}
	p.Well(r)
	p.Pen(p.Fonts.Body(), Chalk).Middle(r.Inset(2), value)
	added := &p.Controls[len(p.Controls)-1]
	added.Click = func(at image.Point) {
		switch {
		case at.In(less.Inset(-2)):
			added.Adjust(-1)
		case at.In(more.Inset(-2)):
			added.Adjust(1)
		case at.In(r):
			added.Activate()
		}
	}
	return focused
}

// Tabs adds a row of them, as one control.
func (p *Page) Tabs(r image.Rectangle, labels []string, chosen int, set func(int)) {
	focused := p.Add(Control{
		Area: r, Name: "tabs", Hint: "Page Up and Page Down turn the page.{gamepad}{LB} and {RB} turn the page.",
		Adjust: func(by int) { set(Cycle(chosen, by, len(labels))) },
		Click:  func(at image.Point) { set(min((at.X-r.Min.X)*len(labels)/r.Dx(), len(labels)-1)) },
	})
	row := r
	for i, label := range labels {
		if tab := CutLeft(&row, (r.Dx()+2)/len(labels)-2, 2); i != chosen {
			p.Well(tab)
			p.Pen(p.Fonts.Bold(), Ash).Middle(tab, label)
		} else if p.Key(tab, label); focused {
			p.FocusRing(tab)
		}
	}
}
