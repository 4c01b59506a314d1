package hud

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const markIndent = 18 // of a quest in the list, after its ring or tick

var (
	bookSize = image.Pt(600, 420) // at most
	doneInk  = framebuf.RGB(0x38, 0x68, 0x28)
)

// journal is a book: the to-do list on the left, and one quest's page on the right.
type journal struct {
	*pane
	hud   *HUD
	dated digest // the page that was last scrolled to its end
	page  string // the title of the quest that the player turned to; blank is the tracked one
}

// entry is a line of either page.
type entry struct {
	pen   ui.Pen
	text  string
	quest *prompt.Quest // in the list, the one that it belongs to
	first bool          // of that quest's lines
}

func (h *HUD) newJournal() *pane {
	p := h.newWindow()
	j := &journal{hud: h, pane: p}
	p.close = func() {
		h.shut(p)
		j.page, j.dated, p.tops = "", 0, nil
	}
	r := sized(min(bookSize.X, h.play.Dx()-2*signMargin), min(bookSize.Y, h.play.Dy()-2*signMargin))
	p.at, p.placed = centre(h.play).Sub(centre(r)), true
	p.state = func() digest { return digest(0).number(h.revision).text(j.page).text(h.guide.pinned) }
	p.compose = func() {
		left, right := p.book(r)
		j.composeList(left)
		j.composePage(right)
		p.closeButton(image.Pt(r.Max.X-buttonSide-3, r.Min.Y+3))
	}
	return p
}

// shownQuest is nil only while the journal is empty.
func (j *journal) shownQuest() *prompt.Quest {
	q := cmp.Or(j.hud.quest(j.page), j.hud.tracked())
	if quests := j.hud.sim.Board.Quests; q == nil && len(quests) > 0 {
		return &quests[len(quests)-1]
	}
	return q
}

// list has the open quests with their next steps, and then the finished ones. In each part the latest to change is first.
func (j *journal) list(width int) (lines []entry) {
	var finished []entry
	quests := j.hud.sim.Board.Quests
	for i := range slices.Backward(quests) {
		q := &quests[i]
		if q.Todo == "" {
			finished = append(finished, entry{j.Pen(ui.Body(), ui.Sepia), q.Title, q, true})
			continue
		}
		lines = append(lines, entry{j.Pen(ui.Bold(), keywordInk), q.Title, q, true})
		for _, l := range wrap(ui.Body(), q.Todo, width-markIndent) {
			lines = append(lines, entry{j.Pen(ui.Body(), ui.Ink), l.text, q, false})
		}
		lines = append(lines, entry{})
	}
	if len(lines) == 0 {
		lines = append(lines, entry{pen: j.Pen(ui.Body(), ui.Sepia), text: "Nothing, for now."}, entry{})
	}
	if len(finished) == 0 {
		return lines[:len(lines)-1]
	}
	return slices.Concat(lines, []entry{{pen: j.Pen(ui.Bold(), doneInk), text: "Finished"}}, finished)
}

func (j *journal) composeList(r image.Rectangle) {
	r = j.heading(r, "To Do")
	r.Max.Y -= smallPitch
	j.Pen(ui.Small(), ui.Sepia).Centred(j.picture, r, r.Max.Y+smallPitch, "Click a quest to read it and follow it.")
	lines, shown, tracked := j.list(r.Dx()-barWidth-2), j.shownQuest(), j.hud.tracked()
	var block int // the control of the quest whose lines are being drawn
	j.rows("to do", r, len(lines), linePitch, func(i int, row image.Rectangle) {
		l, at := lines[i], baseOf(row)
		if q := l.quest; q != nil {
			if q == shown {
				j.Blitter.Shade(j.picture, row, ui.Sepia, blitter.Opaque/8)
			}
			if mark := image.Pt(row.Min.X+markIndent/2-1, centre(row).Y); l.first && q == tracked {
				ui.Ring(j.picture, mark)
			} else if l.first {
				j.checkBox(mark, q.Todo == "")
			}
			if l.first || row.Min.Y == r.Min.Y {
				block = len(j.controls)
				j.add(control{area: row, name: q.Title, click: func() { j.turnTo(q) }})
			}
			j.controls[block].area.Max.Y = row.Max.Y
			at.X += markIndent
		}
		if l.text != "" {
			l.pen.Within(j.picture, at, l.text, row.Max.X-at.X)
		}
	})
}

func (j *journal) turnTo(q *prompt.Quest) {
	if j.page = q.Title; q.Todo != "" {
		j.hud.guide.pinned = q.Title
	}
}

// composePage opens at the latest entry.
func (j *journal) composePage(r image.Rectangle) {
	q := j.shownQuest()
	if q == nil {
		j.heading(r, "Journal")
		return
	}
	r = j.heading(r, q.Title)
	var lines []entry
	for _, e := range q.Entries {
		hour, minute := e.Time.HourMinute()
		lines = append(lines, entry{pen: j.Pen(ui.Bold(), ui.Sepia), text: fmt.Sprintf("Day %d, %02d:%02d", e.Time/world.Day+1, hour, minute)})
		for _, l := range wrap(ui.Body(), e.Text, r.Dx()-barWidth-2) {
			lines = append(lines, entry{pen: j.Pen(ui.Body(), ui.Ink), text: l.text})
		}
		lines = append(lines, entry{})
	}
	if q.Todo == "" {
		lines = append(lines, entry{pen: j.Pen(ui.Bold(), doneInk), text: "Finished."})
	} else {
		lines = lines[:max(len(lines)-1, 0)]
	}
	if now := digest(1).text(q.Title).number(len(lines)); now != j.dated {
		j.dated = now
		j.scrollTo("entries", len(lines))
		j.fresh = true
	}
	j.rows("entries", r, len(lines), linePitch, func(i int, row image.Rectangle) {
		if l := lines[i]; l.text != "" {
			l.pen.Text(j.picture, baseOf(row), l.text)
		}
	})
}
