package hud

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	questionWidth = 420 // unless a choice needs more
	choiceIndent  = buttonSide + 10
)

// newQuestion returns the modal pane for one. During a trade, it is a part of that screen if it fits there.
func newQuestion(d *desktop, asked prompt.Question) *pane {
	e, q := d.env, question{Question: asked}
	if d.trade != nil && len(asked.Choices)*answerPitch <= detailsHeight-2*gap {
		q.dock = d.trade.dock()
	}
	if len(asked.Choices) == 0 {
		n := &numberQuestion{question: q, value: asked.Start, line: ui.TextField{Limit: longestLine}}
		n.pane = e.newModal(n.update, n.handle)
		n.typed, n.prompts = true, buttonPrompts{a: "OK", shoulders: "Ten at a time", b: "Cancel"}
		return n.pane
	}
	if d.trade == nil { // where each question is the player's own doing
		e.Devices.unread = unreadTicks
	}
	c := &choiceQuestion{q, e.Devices.firstChoice(0), max(e.play.Dy()/2/answerPitch, 1)}
	c.pane = e.newModal(c.update, c.handle)
	c.prompts = buttonPrompts{a: "Choose", b: "Cancel"}
	return c.pane
}

// question is what both kinds share.
type question struct {
	*pane
	prompt.Question
	dock image.Rectangle // of the screen, which it fills; empty for a window of its own
}

func (q *question) answer(n int) { q.orders.do(sim.Command{Verb: sim.Answer, N: n}) }

// compose leaves some height for the answers, and returns their area.
func (q *question) compose(height int) image.Rectangle {
	if !q.dock.Empty() {
		return q.composeDocked(height)
	}
	width, pageLeft, pageHeight := questionWidth, 0, 0
	for _, choice := range q.Choices {
		width = max(width, q.Fonts.Body().Width(choice)+choiceIndent+2*padding+ui.ScrollBarWidth)
	}
	width = min(width, q.play.Dx())
	face := q.face(q.Speaker)
	if !face.Ink().Empty() {
		pageLeft, pageHeight = portraitSize.X+gap, portraitSize.Y
	}
	_, lines := q.Fonts.Body().Measure(q.Text, pageWidth(width-2*padding-pageLeft))
	rest := titleHeight + 2*gap + height + padding
	room := max((q.play.Dy()-rest-2*pageMargin.Y)/linePitch, 1)
	pageHeight = max(min(lines, room)*linePitch+2*pageMargin.Y, pageHeight)

	inner := q.window(ui.Sized(width, rest+pageHeight), cmp.Or(q.name(q.Speaker), "Choose"))
	if pageLeft > 0 {
		q.Portrait(image.Rectangle{Max: portraitSize}.Add(inner.Min), face)
	}
	q.textPage("text", ui.Box(inner.Min.X+pageLeft, inner.Min.Y, inner.Dx()-pageLeft, pageHeight), q.Fonts.Body(), linePitch, q.Text)
	q.centre()
	return ui.CutBottom(&inner, height, 0)
}

// composeDocked puts the text beside the answers.
func (q *question) composeDocked(height int) image.Rectangle {
	const answersWidth = 300
	r := image.Rectangle{Max: q.dock.Size()}
	q.card(r.Dx(), r.Dy())
	q.At, r = q.dock.Min, r.Inset(gap)
	answers := ui.CutRight(&r, answersWidth, 2*gap)
	q.textPage("text", r, q.Fonts.Body(), linePitch, q.Text)
	return ui.Box(answers.Min.X, ui.Centre(answers).Y-height/2, answersWidth-gap, height)
}

// choiceQuestion is answered from a list.
type choiceQuestion struct {
	question
	chosen int // -1 is none
	room   int // for rows
}

func (q *choiceQuestion) update() {
	indent := choiceIndent
	if q.Devices.Padded() { // which has no digits to show
		indent = 2 * gap
	}
	if q.chosen < 0 && q.Devices.focusing() {
		q.chosen = 0
	}
	if !q.Begin(q.Devices.Digest().Int(q.chosen)) {
		return
	}
	q.Rows("choices", q.compose(min(len(q.Choices), q.room)*answerPitch), len(q.Choices), answerPitch, func(i int, row image.Rectangle) {
		row.Max.Y--
		if q.Shade(row, ui.Night, blitter.Opaque/3); i == q.chosen {
			q.mark(row)
		}
		if i < digitKeys && !q.Devices.Padded() {
			q.Key(ui.Box(row.Min.X+2, row.Min.Y+2, buttonSide, buttonSide), digitName(i))
		}
		c := ui.Control{Area: row, Name: q.Choices[i], Activate: func() { q.answer(i) }}
		q.Pen(q.Fonts.Body(), ui.Chalk).Within(ui.Baseline(row).Add(image.Pt(indent, 0)), c.Name, row.Dx()-indent)
		if q.Fonts.Body().Width(c.Name) > row.Dx()-indent {
			c.Hint = c.Name
		}
		q.Add(c)
	})
}

func (q *choiceQuestion) handle(in *input.State) {
	for i := range min(len(q.Choices), digitKeys) { // whether or not it has scrolled away
		if digitPressed(in, i) {
			q.answer(i)
			return
		}
	}
	q.turnPages("text")
	if step := q.Devices.move.Step.Y; step != 0 {
		q.chosen, q.Devices.choosing = ui.Cycle(q.chosen, step, len(q.Choices)), true
		q.Reveal("choices", q.chosen, q.room)
	}
	switch {
	case !q.Devices.entered(in):
	case q.chosen >= 0 || len(q.Choices) == 1:
		q.answer(max(q.chosen, 0))
	default: // mark what a second Enter will answer
		q.chosen, q.Devices.choosing = 0, true
	}
}
