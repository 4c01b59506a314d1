package ui

import (
	"image"
	"slices"
	"strconv"
)

const (
	rowPitch    = 27
	longestList = 12 // of choices that open as a dialog
)

// Form lays out labelled rows from the top of a part of a page.
type Form struct {
	*Page
	Room       image.Rectangle // that is left
	LabelWidth int
}

// Row starts one, and returns its control's area and the part of that which is right of the label.
func (f *Form) Row(name, label string) (whole, value image.Rectangle) {
	whole = CutTop(&f.Room, rowPitch, 0)
	color := Chalk
	if name == f.Focus {
		f.Highlight(whole)
		color = Gold
	}
	value = whole.Inset(3)
	value.Min.X += 5
	f.Pen(f.Fonts.Body(), color).Left(CutLeft(&value, f.LabelWidth, 0), label)
	return whole, value
}

// Section divides the rows with a heading.
func (f *Form) Section(title string) {
	r := CutTop(&f.Room, rowPitch, 0)
	r.Min.X += 8
	f.Pen(f.Fonts.Bold(), Gold).Left(r, title)
	f.Fill(image.Rect(r.Min.X+f.Fonts.Bold().Width(title)+Gap, Centre(r).Y, r.Max.X-3, Centre(r).Y+1), Sepia)
}

// Choice adds a row that shows a value, and offers some options by their names. The value need not be among them.
// Activating it takes the next option, or opens a list if there are more than two.
func Choice[T comparable](f *Form, label, hint string, value T, options []T, name func(T) string, set func(T)) {
	whole, box := f.Row(label, label)
	c, at := Control{Area: whole, Name: label, Hint: hint}, slices.Index(options, value)
	if len(options) > 1 || len(options) == 1 && at < 0 {
		c.Adjust = func(by int) { set(options[Cycle(at, by, len(options))]) }
	}
	if len(options) > 2 && len(options) <= longestList {
		c.Activate = func() {
			var actions []Action
			for _, option := range options {
				actions = append(actions, Action{Label: name(option), Do: func() { set(option) }})
			}
			f.stack.showList(label, name(value), actions)
		}
	}
	f.Stepper(box, name(value), c)
}

// Slider adds a row for a percentage.
func (f *Form) Slider(label, hint string, value, low, high int, set func(int)) {
	const step, knob, figureWidth = 5, 10, 44
	whole, track := f.Row(label, label)
	f.Pen(f.Fonts.Body(), Chalk).Middle(CutRight(&track, figureWidth, 2), strconv.Itoa(value)+"%")
	travel := track.Dx() - knob
	x, y := track.Min.X+travel*(value-low)/(high-low), Centre(track).Y
	f.Well(image.Rect(track.Min.X, y-4, track.Max.X, y+4))
	f.Fill(image.Rect(track.Min.X+1, y-3, x+1, y+3), Brass)
	f.Frame(Box(x, track.Min.Y, knob, track.Dy()), f.ButtonFrame)
	within := func(n int) { set(min(max(n, low), high)) }
	f.Add(Control{Area: whole, Name: label, Hint: hint, Adjust: func(by int) { within(value + by*step) }, Drag: func(at image.Point) {
		if at.X >= track.Min.X-ArrowWidth { // and not on the label
			within((low + (at.X-track.Min.X-knob/2)*(high-low)/travel + step/2) / step * step)
		}
	}})
}
