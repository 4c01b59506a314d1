package hud

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	questionWidth = 420 // at most
	choicePitch   = 23
	numberHeight  = 2*fieldHeight + 3*sectionGap
)

// dialog is a question and what to do with its answer.
type dialog struct {
	prompt.Question
	title  string
	answer func(n int)
	cancel func()
}

func (h *HUD) boardDialog(q prompt.Question) *dialog {
	return &dialog{
		Question: q, title: cmp.Or(h.name(q.Speaker), "Choose"),
		answer: func(n int) { h.do(sim.Command{Verb: sim.Answer, N: n}) },
		cancel: func() { h.do(sim.Command{Verb: sim.Cancel}) },
	}
}

// face returns someone's portrait, or the icon of a thing.
func (h *HUD) face(id world.PropID) (face rleasm.Sprite) {
	if h.world.Character(id) != nil {
		face = h.theatre.Portrait(id)
	} else if p := h.world.Prop(id); p != nil && p.Object != nil {
		face, _ = h.theatre.Icon(p)
	}
	return face
}

func (h *HUD) newQuestion(d *dialog) *pane {
	p := &pane{Canvas: h.Canvas, close: d.cancel}
	if len(d.Choices) == 0 {
		n := &number{dialog: d, value: d.Start, typing: &h.typing, devices: h.Devices}
		p.state = func() digest { return digest(0).text(h.typing.line).number(n.value) }
		p.compose = func() { n.compose(p, h.composeQuestion(p, d, numberHeight)) }
		p.keys, p.typed = n.keys, true
		return p
	}
	room, chosen := max(h.play.Dy()/2/choicePitch, 1), h.firstChoice(0)
	p.state = func() digest { return digest(0).number(chosen) }
	p.compose = func() {
		p.rows("choices", h.composeQuestion(p, d, min(len(d.Choices), room)*choicePitch), len(d.Choices), choicePitch, func(i int, row image.Rectangle) {
			row.Max.Y--
			p.Blitter.Shade(p.picture, row, ui.Night, blitter.Opaque/3)
			if i == chosen {
				p.mark(row)
			}
			if i < digitKeys {
				p.Key(p.picture, sized(buttonSide, buttonSide).Add(row.Min).Add(image.Pt(2, 2)), digitName(i+1))
			}
			const indent = buttonSide + 10
			p.Pen(ui.Body(), ui.Chalk).Within(p.picture, baseOf(row).Add(image.Pt(indent, 0)), d.Choices[i], row.Dx()-indent)
			c := control{area: row, name: d.Choices[i], click: func() { d.answer(i) }}
			if ui.Body().Width(c.name) > row.Dx()-indent {
				c.hint = c.name
			}
			p.add(c)
		})
	}
	p.keys = func(in *input.State) {
		for i := range min(len(d.Choices), digitKeys) { // whether or not it has scrolled away
			if digitPressed(in, i+1) {
				d.answer(i)
				return
			}
		}
		h.turnPages(p, "text", in)
		if step := h.Devices.nudge.step.Y; step != 0 {
			chosen, h.choosing = stepped(chosen, step, len(d.Choices)), true
			p.reveal("choices", chosen, room)
		}
		if h.Devices.entered(in) && (chosen >= 0 || len(d.Choices) == 1) {
			d.answer(max(chosen, 0))
		}
	}
	return p
}

// composeQuestion leaves some height for the answers, and returns their area.
func (h *HUD) composeQuestion(p *pane, d *dialog, height int) image.Rectangle {
	width, pageLeft, pageHeight := min(questionWidth, h.play.Dx()), 0, 0
	face := h.face(d.Speaker)
	if !face.Ink().Empty() {
		pageLeft, pageHeight = portraitSize.X+sectionGap, portraitSize.Y
	}
	lines := wrap(ui.Body(), d.Text, pageWidth(width-2*padding-pageLeft))
	rest := titleHeight + 2*sectionGap + height + padding
	room := max((h.play.Dy()-rest-2*pageMargin.Y)/linePitch, 1)
	pageHeight = max(min(len(lines), room)*linePitch+2*pageMargin.Y, pageHeight)

	inner := p.frame(sized(width, rest+pageHeight), d.title)
	if pageLeft > 0 {
		p.portrait(image.Rectangle{Max: portraitSize}.Add(inner.Min), face)
	}
	p.write("text", image.Rect(inner.Min.X+pageLeft, inner.Min.Y, inner.Max.X, inner.Min.Y+pageHeight), lines)
	p.moveTo(centre(h.play).Sub(centre(p.picture.Rect)), h.play)
	inner.Min.Y = inner.Max.Y - height
	return inner
}
