package game

import (
	"image"
	"slices"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
)

const arrowWidth = 20

// form lays out labelled rows from the top of an area.
type form struct {
	*page
	room              image.Rectangle
	pitch, labelWidth int
}

// row starts one, and returns the widget's place and the part of it that is right of the label.
func (f *form) row(name, label string) (whole, value image.Rectangle) {
	whole = cutTop(&f.room, f.pitch, 0)
	color := ui.Chalk
	if name == f.focus {
		f.glow(whole)
		color = ui.Gold
	}
	value = whole.Inset(3)
	value.Min.X += 5
	f.text(cutLeft(&value, f.labelWidth, 0), ui.Body(), color, label)
	return whole, value
}

// heading divides the rows.
func (f *form) heading(text string) {
	r := cutTop(&f.room, f.pitch, 0)
	r.Min.X += 8
	f.text(r, ui.Bold(), ui.Gold, text)
	f.Blitter.Fill(f.dst, image.Rect(r.Min.X+ui.Bold().Width(text)+gap, centre(r).Y, r.Max.X-3, centre(r).Y+1), ui.Sepia)
}

func (p *page) well(r image.Rectangle) {
	p.Blitter.Shade(p.dst, r, ui.Night, blitter.Opaque*3/5)
	p.Outline(p.dst, r, ui.Sepia)
}

// stepper shows a value between two arrows, and returns a click that adjusts by them or else activates.
func (p *page) stepper(r image.Rectangle, value string, w widget) func(at image.Point) {
	if w.adjust == nil {
		p.well(r)
		p.Pen(ui.Body(), ui.Ash).Label(p.dst, r, baseOf(r), value)
		return nil
	}
	less, more := cutLeft(&r, arrowWidth, 2), cutRight(&r, arrowWidth, 2)
	for direction, key := range [...]image.Rectangle{less, more} {
		p.Frame(p.dst, key, p.Button)
		p.arrow(centre(key), 2*direction-1, ui.Ink)
	}
	p.well(r)
	p.Pen(ui.Body(), ui.Chalk).Label(p.dst, r.Inset(2), baseOf(r), value)
	return func(at image.Point) {
		switch {
		case at.In(less.Inset(-2)):
			w.adjust(-1)
		case at.In(more.Inset(-2)):
			w.adjust(1)
		case at.In(r):
			w.activate()
		}
	}
}

// option is a value to choose, and its name.
type option[T comparable] struct {
	label string
	value T
}

// choice is a row that holds one of some values.
type choice[T comparable] struct {
	label, hint string
	options     []option[T]
	value       T
	other       string // the label of a value that is not among the options
	set         func(T)
}

// choose adds a choice. Activating it takes the next option, or opens a list if there are more than two.
func choose[T comparable](s *Game, f *form, c choice[T]) {
	at := slices.IndexFunc(c.options, func(o option[T]) bool { return o.value == c.value })
	shown := c.other
	if at >= 0 {
		shown = c.options[at].label
	}
	whole, value := f.row(c.label, c.label)
	w := widget{name: c.label, hint: c.hint, area: whole}
	if count := len(c.options); count > 1 || count == 1 && at < 0 {
		w.adjust = func(by int) { c.set(c.options[(max(at, min(-by, 0))+by+count)%count].value) }
		w.activate = func() { w.adjust(1) }
	}
	if len(c.options) > 2 && len(c.options) <= longestList {
		w.activate = func() {
			var actions []action
			for _, o := range c.options {
				actions = append(actions, action{label: o.label, do: func() { c.set(o.value) }})
			}
			s.showList(c.label, shown, actions)
		}
	}
	w.click = f.stepper(value, shown, w)
	f.add(w)
}

// slider adds a row for a percentage.
func (f *form) slider(label, hint string, value, low, high int, set func(int)) {
	const step, knob, figureWidth = 5, 10, 44
	whole, track := f.row(label, label)
	figure := cutRight(&track, figureWidth, 2)
	f.Pen(ui.Body(), ui.Chalk).Label(f.dst, figure, baseOf(figure), strconv.Itoa(value)+"%")
	travel := track.Dx() - knob
	x, y := track.Min.X+travel*(value-low)/(high-low), centre(track).Y
	f.well(image.Rect(track.Min.X, y-4, track.Max.X, y+4))
	f.Blitter.Fill(f.dst, image.Rect(track.Min.X+1, y-3, x+1, y+3), ui.Brass)
	f.Frame(f.dst, image.Rect(x, track.Min.Y, x+knob, track.Max.Y), f.Button)
	within := func(n int) { set(min(max(n, low), high)) }
	f.add(widget{name: label, hint: hint, area: whole, drags: true, adjust: func(by int) { within(value + by*step) }, click: func(at image.Point) {
		if at.X >= track.Min.X-arrowWidth { // and not on the label
			within((low + (at.X-track.Min.X-knob/2)*(high-low)/travel + step/2) / step * step)
		}
	}})
}

// tabs adds a row of them, as one widget.
func (p *page) tabs(r image.Rectangle, labels []string, chosen int, set func(int)) {
	const name = "tabs"
	areas := make([]image.Rectangle, len(labels))
	row := r
	for i, label := range labels {
		areas[i] = cutLeft(&row, (r.Dx()+2)/len(labels)-2, 2)
		if i != chosen {
			p.well(areas[i])
			p.Pen(ui.Bold(), ui.Ash).Label(p.dst, areas[i], baseOf(r), label)
			continue
		}
		if p.Key(p.dst, areas[i], label); p.focus == name {
			p.Outline(p.dst, areas[i].Inset(-1), ui.Night)
			p.Outline(p.dst, areas[i].Inset(-2), ui.Gold)
		}
	}
	next := func(by int) { set((chosen + by + len(labels)) % len(labels)) }
	p.add(widget{
		name: name, hint: "Page Up and Page Down, or LB and RB, turn the page.", area: r, adjust: next, activate: func() { next(1) },
		click: func(at image.Point) { set(min((at.X-r.Min.X)*len(labels)/r.Dx(), len(labels)-1)) },
	})
}
