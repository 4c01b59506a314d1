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

// numberQuestion is answered with a number.
type numberQuestion struct {
	question
	value int
	line  ui.TextField
}

func (n *numberQuestion) set(value int) { n.value, n.line.Text = min(max(value, n.Low), n.High), "" }

// step stops at the ends, so it cannot overflow.
func (n *numberQuestion) step(by int) {
	for ; by > 0 && n.value < n.High; by-- {
		n.value++
	}
	for ; by < 0 && n.value > n.Low; by++ {
		n.value--
	}
	n.set(n.value)
}

func (n *numberQuestion) handle(in *input.State) {
	const page = 10
	for _, r := range n.Devices.typed(in) {
		if r >= '0' && r <= '9' || r == '-' && n.line.Text == "" && n.Low < 0 {
			n.line.Insert(r)
		}
	}
	switch m := n.Devices.move; {
	case m.Backspace:
		n.line.Backspace()
	case m.Turn != 0 && in.Held(input.KeyPageUp, input.KeyPageDown):
		n.step(-m.Turn * page)
	case m.Turn != 0: // the shoulder buttons, of which the right gives more
		n.step(m.Turn * page)
	case m.Step != image.Point{}:
		n.step(m.Step.X - m.Step.Y)
	}
	if n.line.Text != "" && n.line.Text != "-" {
		typed, _ := strconv.Atoi(n.line.Text) // the nearest int if it is too long
		n.value = min(max(typed, n.Low), n.High)
	}
	if n.Devices.entered(in) {
		n.accept()
	}
}

// accept first corrects a typed number that is out of range, so that the player sees what they give.
func (n *numberQuestion) accept() {
	if typed, err := strconv.Atoi(n.line.Text); n.line.Text != "" && (err != nil || typed != n.value) {
		n.set(n.value)
	} else {
		n.answer(n.value)
	}
}

func (n *numberQuestion) update() {
	const fieldWidth, buttonWidth = 80, 64
	if !n.Begin(n.Devices.Digest().Text(n.line.Text).Int(n.value)) {
		return
	}
	row := n.compose(2*fieldHeight + 3*gap)
	n.Add(ui.Control{Area: n.Dst.Rect, Scroll: func(rows int) { n.step(-rows) }})
	n.composeSlider(ui.CutTop(&row, fieldHeight, 3*gap))

	field, cancel, ok := ui.CutLeft(&row, fieldWidth, 2*gap), ui.CutRight(&row, buttonWidth, gap), ui.CutRight(&row, buttonWidth, gap)
	text := cmp.Or(n.line.Text, strconv.Itoa(n.value))
	if n.field(field, ui.TextField{Text: text}); n.line.Text == "" { // shown as selected, since typing replaces it
		n.Shade(ui.Box(5, 3, n.Fonts.Body().Width(text)+2, fieldHeight-6).Add(field.Min).Intersect(field), ui.Gold, blitter.Opaque/3)
	}
	n.Pen(n.Fonts.Small(), ui.Chalk).Within(ui.Baseline(row), n.Sprintf("%d to %d", n.Low, n.High), row.Dx())
	n.Button(ui.Control{Area: ok, Name: "OK", Label: n.Devices.worded("OK{gamepad}{A}  OK"), Hint: n.Devices.keyOr("Enter", input.PadA), Activate: n.accept})
	n.Button(ui.Control{Area: cancel, Name: "Cancel", Label: n.Devices.worded("Cancel{gamepad}{B}  Cancel"), Hint: n.Devices.cancelName(), Activate: n.close})
}

func (n *numberQuestion) composeSlider(track image.Rectangle) {
	const knob = 12
	n.Button(ui.Control{Area: ui.CutLeft(&track, fieldHeight, gap), Name: "«", Activate: func() { n.step(-1) }})
	n.Button(ui.Control{Area: ui.CutRight(&track, fieldHeight, gap), Name: "»", Activate: func() { n.step(1) }})
	low, span, travel := float64(n.Low), float64(n.High)-float64(n.Low), float64(max(track.Dx()-knob, 1))
	offset := int((float64(n.value) - low) / max(span, 1) * travel)
	ui.Gauge{Value: offset + knob/2, Most: track.Dx(), Color: ui.Brass}.Bar(ui.Box(track.Min.X, ui.Centre(track).Y-4, track.Dx(), 8), n.Shade)
	n.Frame(ui.Box(track.Min.X+offset, track.Min.Y, knob, fieldHeight), n.ButtonFrame)
	n.Add(ui.Control{Area: track, Name: "slider", Drag: func(at image.Point) {
		if part := float64(at.X-track.Min.X-knob/2) / travel; part >= 1 {
			n.set(n.High)
		} else {
			n.set(int(low + math.Round(max(part, 0)*span)))
		}
	}})
}
