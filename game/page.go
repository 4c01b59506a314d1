package game

import (
	"image"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	padding      = 16 // from a window's edge to what it holds
	titleHeight  = 40
	buttonHeight = 24
	buttonWidth  = 112
	gap          = 8
	linePitch    = 17 // of ui.Body
	smallPitch   = 13 // of ui.Small
	pageMargin   = 12 // round the text on parchment
)

var (
	// largeWindow is the size of the screens that have much to show. It fits the smallest resolution.
	largeWindow = image.Pt(628, 468)
	alarm       = framebuf.RGB(0xFF, 0x88, 0x68)
)

// page is a screen that is being composed.
type page struct {
	*ui.Canvas
	dst     *framebuf.Surface
	focus   string
	widgets []widget
}

func sized(width, height int) image.Rectangle { return image.Rect(0, 0, width, height) }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// baseOf returns the base line that centres a line of small text in r.
func baseOf(r image.Rectangle) int { return centre(r).Y + 4 }

// cutTop takes a strip, and a space after it, from the top of r.
func cutTop(r *image.Rectangle, height, space int) image.Rectangle {
	strip := image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+height)
	r.Min.Y += height + space
	return strip
}

func cutBottom(r *image.Rectangle, height, space int) image.Rectangle {
	strip := image.Rect(r.Min.X, r.Max.Y-height, r.Max.X, r.Max.Y)
	r.Max.Y -= height + space
	return strip
}

func cutLeft(r *image.Rectangle, width, space int) image.Rectangle {
	strip := image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y)
	r.Min.X += width + space
	return strip
}

func cutRight(r *image.Rectangle, width, space int) image.Rectangle {
	strip := image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y)
	r.Max.X -= width + space
	return strip
}

// add reports whether the widget has the focus.
func (p *page) add(w widget) bool {
	p.widgets = append(p.widgets, w)
	return w.name == p.focus
}

// board draws a framed piece of wood, and its shadow.
func (p *page) board(r image.Rectangle) {
	p.Blitter.Shade(p.dst, r.Add(image.Pt(4, 5)), 0, blitter.Opaque/2)
	p.Cover(p.dst, r, p.Wood)
	p.Frame(p.dst, r, p.Window)
}

// window opens one in the middle of the screen, and returns the room under its title.
func (p *page) window(size image.Point, title string) image.Rectangle {
	return p.windowAt(centre(p.dst.Rect), size, title)
}

func (p *page) windowAt(middle, size image.Point, title string) image.Rectangle {
	r := image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2)))
	p.board(r)
	inner := r.Inset(padding)
	p.Pen(ui.Heading(), ui.Gold).Label(p.dst, inner, r.Min.Y+30, title)
	inner.Min.Y = r.Min.Y + titleHeight
	return inner
}

// rule takes a gap from the top of r, with a line that parts a title from entries.
func (p *page) rule(r *image.Rectangle) { p.Blitter.Fill(p.dst, cutTop(r, 1, gap-1), ui.Brass) }

// text writes one line at the left of r, over a shadow.
func (p *page) text(r image.Rectangle, font *ui.Font, color framebuf.Color, text string) {
	at := image.Pt(r.Min.X, baseOf(r))
	p.Pen(font, 0).Within(p.dst, at.Add(image.Pt(1, 1)), text, r.Dx())
	p.Pen(font, color).Within(p.dst, at, text, r.Dx())
}

// wrap breaks text into lines of ui.Body.
func wrap(text string, width int) (lines []string) {
	for _, line := range ui.Body().Lines(strings.TrimSpace(text), width) {
		lines = append(lines, line)
	}
	return lines
}

// parchment writes lines on a sheet of it.
func (p *page) parchment(r image.Rectangle, lines []string) {
	p.Inlay(p.dst, r, p.Parchment)
	at := r.Min.Add(image.Pt(pageMargin, pageMargin+linePitch-5))
	for i, line := range lines {
		p.Pen(ui.Body(), ui.Ink).Text(p.dst, at.Add(image.Pt(0, i*linePitch)), line)
	}
}

// hint describes the widget that has the focus, so it comes after them all.
func (p *page) hint(r image.Rectangle) {
	for _, w := range p.widgets {
		if w.name == p.focus {
			p.Pen(ui.Small(), ui.Chalk).Label(p.dst, r, baseOf(r), w.hint)
		}
	}
}

// notice hangs a sign at the top of the screen, unless the text is blank.
func (p *page) notice(text string) {
	const mostLines = 4
	if text == "" {
		return
	}
	room := largeWindow.X - 2*padding
	width, _ := ui.Body().Measure(text, room)
	lines := wrap(text, room)
	lines = lines[:min(len(lines), mostLines)]
	r := sized(width+2*pageMargin, len(lines)*linePitch+2*pageMargin-2)
	r = r.Add(image.Pt((p.dst.Rect.Dx()-r.Dx())/2, 2))
	p.Blitter.Shade(p.dst, r.Add(image.Pt(3, 4)), 0, blitter.Opaque/2)
	p.parchment(r, lines)
}

// glow marks what has the focus.
func (p *page) glow(r image.Rectangle) {
	p.Blitter.Shade(p.dst, r, ui.Gold, blitter.Opaque/7)
	p.Outline(p.dst, r, ui.Gold)
}

// button draws a widget as a key with a label.
func (p *page) button(w widget, label string) {
	p.Key(p.dst, w.area, label)
	if p.add(w) {
		p.Outline(p.dst, w.area.Inset(-1), ui.Night)
		p.Outline(p.dst, w.area.Inset(-2), ui.Gold)
	} else {
		p.Blitter.Shade(p.dst, w.area.Inset(1), ui.Ink, blitter.Opaque/5)
	}
}

// action is a choice of a menu. Without do it is dimmed, and hint says why.
type action struct {
	label, hint string
	do          func()
}

// buttons centres a row of them in r.
func (p *page) buttons(r image.Rectangle, actions ...action) {
	width := buttonWidth
	for _, a := range actions {
		width = max(width, ui.Bold().Width(a.label)+2*padding)
	}
	width = min(width, (r.Dx()+gap)/len(actions)-gap)
	r.Min.X += (r.Dx() + gap - len(actions)*(width+gap)) / 2
	for _, a := range actions {
		p.button(widget{name: a.label, hint: a.hint, area: cutLeft(&r, width, gap), activate: a.do}, a.label)
	}
}

// entries lists the large choices of a main menu, from the top of r.
func (p *page) entries(r image.Rectangle, pitch int, actions ...action) {
	for _, a := range actions {
		row, color := cutTop(&r, pitch, 0), ui.Chalk
		focused := p.add(widget{name: a.label, hint: a.hint, area: row, activate: a.do})
		if focused {
			color = ui.Gold
			p.Blitter.Shade(p.dst, row, ui.Night, blitter.Opaque/3)
			p.arrow(image.Pt(row.Min.X+10, centre(row).Y), 1, ui.Gold)
			p.arrow(image.Pt(row.Max.X-11, centre(row).Y), -1, ui.Gold)
		}
		if a.do == nil {
			color = framebuf.RGB(0x84, 0x74, 0x60)
		}
		p.Pen(ui.Heading(), color).Label(p.dst, row, centre(row).Y+6, a.label)
	}
}

// arrow draws a triangle about a point, toward the left for -1 and the right for 1.
func (p *page) arrow(at image.Point, direction int, color framebuf.Color) {
	const length = 5
	for i := range length {
		x := at.X + direction*(length/2-i)
		p.Blitter.Fill(p.dst, image.Rect(x, at.Y-i, x+1, at.Y+i+1), color)
	}
}
