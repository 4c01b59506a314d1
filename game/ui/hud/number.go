package hud

import (
	"cmp"
	"image"
	"math"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
)

// number is the answer to a question with no choices, as it is being set.
type number struct {
	*dialog
	value   int
	typing  *typing
	devices *Devices
}

func (n *number) set(value int) { n.value, n.typing.line = min(max(value, n.Low), n.High), "" }

// step stops at the ends, so it cannot overflow.
func (n *number) step(by int) {
	value := n.value
	for ; by > 0 && value < n.High; by-- {
		value++
	}
	for ; by < 0 && value > n.Low; by++ {
		value--
	}
	n.set(value)
}

func (n *number) keys(in *input.State) {
	t := n.typing
	t.edit(in, func(r rune) bool { return r >= '0' && r <= '9' || r == '-' && t.line == "" && n.Low < 0 })
	const page = 10
	switch t.repeated(in, input.KeyBackspace, input.KeyPageDown, input.KeyPageUp) {
	case input.KeyBackspace:
		t.backspace()
	case input.KeyPageDown:
		n.step(-page)
	case input.KeyPageUp:
		n.step(page)
	}
	if step := n.devices.nudge.step; step != (image.Point{}) {
		n.step(step.X - step.Y)
	}
	if t.line != "" && t.line != "-" {
		typed, _ := strconv.Atoi(t.line) // the nearest int if it is too long
		n.value = min(max(typed, n.Low), n.High)
	}
	if n.devices.entered(in) {
		n.accept()
	}
}

// accept first corrects a typed number that is out of range, so that the player sees what they give.
func (n *number) accept() {
	if typed, err := strconv.Atoi(n.typing.line); n.typing.line != "" && (err != nil || typed != n.value) {
		n.set(n.value)
		return
	}
	n.answer(n.value)
}

func (n *number) compose(p *pane, r image.Rectangle) {
	const knob, fieldWidth, buttonWidth = 12, 90, 70
	row := sized(r.Dx(), fieldHeight).Add(r.Min)
	less, more := sized(fieldHeight, fieldHeight).Add(row.Min), image.Rect(row.Max.X-fieldHeight, row.Min.Y, row.Max.X, row.Max.Y)
	track := image.Rect(less.Max.X+sectionGap, row.Min.Y, more.Min.X-sectionGap, row.Max.Y)
	p.add(control{area: p.picture.Rect, scroll: func(rows int) { n.step(-rows) }})
	p.button(control{area: less, name: "«", click: func() { n.step(-1) }})
	p.button(control{area: more, name: "»", click: func() { n.step(1) }})

	low, span, travel := float64(n.Low), float64(n.High)-float64(n.Low), float64(max(track.Dx()-knob, 1))
	offset := int((float64(n.value) - low) / max(span, 1) * travel)
	p.Bar(p.picture, image.Rect(track.Min.X, centre(track).Y-4, track.Max.X, centre(track).Y+4), ui.Gauge{Value: offset + knob/2, Most: track.Dx(), Color: ui.Brass})
	p.Frame(p.picture, sized(knob, fieldHeight).Add(track.Min).Add(image.Pt(offset, 0)), p.Button)
	p.add(control{area: track, name: "slider", slide: func(at image.Point) {
		if part := float64(at.X-track.Min.X-knob/2) / travel; part >= 1 {
			n.set(n.High)
		} else {
			n.set(int(low + math.Round(max(part, 0)*span)))
		}
	}})

	row = image.Rect(r.Min.X, r.Max.Y-fieldHeight, r.Max.X, r.Max.Y)
	field, text := sized(fieldWidth, fieldHeight).Add(row.Min), cmp.Or(n.typing.line, strconv.Itoa(n.value))
	if p.field(field, text, ""); n.typing.line == "" { // shown as selected, since typing replaces it
		p.Blitter.Shade(p.picture, sized(ui.Body().Width(text)+2, fieldHeight-6).Add(field.Min).Add(image.Pt(5, 3)).Intersect(field), ui.Gold, blitter.Opaque/3)
	}
	cancel := image.Rect(row.Max.X-buttonWidth, row.Min.Y, row.Max.X, row.Max.Y)
	ok := cancel.Sub(image.Pt(buttonWidth+sectionGap, 0))
	limits := strconv.Itoa(n.Low) + " to " + strconv.Itoa(n.High)
	p.Pen(ui.Small(), ui.Chalk).Within(p.picture, baseOf(row).Add(image.Pt(fieldWidth+8, 0)), limits, ok.Min.X-row.Min.X-fieldWidth-12)
	p.button(control{area: ok, name: "OK", hint: n.devices.either("Enter", "A"), click: n.accept})
	p.button(control{area: cancel, name: "Cancel", hint: n.devices.cancelName(), click: n.cancel})
}
