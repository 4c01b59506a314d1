package hud

import (
	"cmp"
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
	leather  = framebuf.RGB(0x58, 0x18, 0x12)
)

// journal is a book: the to-do list on the left, and one quest's page on the right.
type journal struct {
	*pane
	guide    *guide
	turnedTo string    // the title of the quest that the player turned to; blank is the tracked one
	scrolled ui.Digest // of the page that was last scrolled to its end
}

// journalLine is a line of either page.
type journalLine struct {
	pen   ui.Pen
	text  string
	quest *prompt.Quest // in the list, the one that it belongs to
	first bool          // of that quest's lines
}

func newJournal(d *desktop, g *guide) *journal {
	j := &journal{guide: g}
	j.pane = d.newWindow(j.update)
	j.close = func() {
		d.hide(j.pane)
		j.turnedTo, j.scrolled = "", 0
		j.ScrollTo("to do", 0)
	}
	j.At, j.placed, j.fullView = ui.Centre(d.play).Sub(ui.Centre(j.rect())), true, true
	return j
}

func (j *journal) rect() image.Rectangle {
	return ui.Sized(min(bookSize.X, j.play.Dx()-2*edgeMargin), min(bookSize.Y, j.play.Dy()-2*edgeMargin))
}

func (j *journal) update() {
	if !j.Begin(j.Devices.Digest().Int(j.sim.Board.Revision).Text(j.turnedTo).Text(j.guide.pinned)) {
		return
	}
	shown := cmp.Or(j.quest(j.turnedTo), j.guide.tracked())
	if quests := j.sim.Board.Quests; shown == nil && len(quests) > 0 {
		shown = &quests[len(quests)-1]
	}
	left, right := j.composeBook(j.rect())
	if j.composeList(j.heading(left, "To Do"), shown); shown != nil {
		j.composeEntries(j.heading(right, shown.Title), shown)
	} else {
		j.heading(right, "Journal")
	}
	j.closeButton(j.rect().Max.X-buttonSide-3, 3)
}

// quest returns the one of a title, or nil.
func (e *env) quest(title string) *prompt.Quest {
	quests := e.sim.Board.Quests
	if i := slices.IndexFunc(quests, func(q prompt.Quest) bool { return q.Title == title }); i >= 0 {
		return &quests[i]
	}
	return nil
}

// appendText adds the lines of a paragraph, and a blank one.
func (j *journal) appendText(lines []journalLine, text string, width int, q *prompt.Quest) []journalLine {
	for _, line := range j.Fonts.Body().Wrap(text, width-ui.ScrollBarWidth-2) {
		lines = append(lines, journalLine{j.Pen(j.Fonts.Body(), ui.Ink), line, q, false})
	}
	return append(lines, journalLine{})
}

// list has the open quests with their next steps, and then the finished ones. In each part the latest to change is first.
func (j *journal) list(width int) (lines []journalLine) {
	var finished []journalLine
	for i := range slices.Backward(j.sim.Board.Quests) {
		if q := &j.sim.Board.Quests[i]; q.Todo == "" {
			finished = append(finished, journalLine{j.Pen(j.Fonts.Body(), ui.Sepia), q.Title, q, true})
		} else {
			lines = j.appendText(append(lines, journalLine{j.Pen(j.Fonts.Bold(), keywordInk), q.Title, q, true}), q.Todo, width-markIndent, q)
		}
	}
	if len(lines) == 0 {
		lines = []journalLine{{pen: j.Pen(j.Fonts.Body(), ui.Sepia), text: "Nothing, for now."}, {}}
	}
	if len(finished) == 0 {
		return lines[:len(lines)-1]
	}
	return slices.Concat(lines, []journalLine{{pen: j.Pen(j.Fonts.Bold(), doneInk), text: "Finished"}}, finished)
}

func (j *journal) composeList(r image.Rectangle, shown *prompt.Quest) {
	j.Pen(j.Fonts.Small(), ui.Sepia).Centred(r, r.Max.Y, j.Devices.worded("Click a quest to read it and follow it.{gamepad}Choose a quest to read it and follow it."))
	r.Max.Y -= ui.SmallPitch
	lines := j.list(r.Dx())
	j.Rows("to do", r, len(lines), linePitch, func(i int, row image.Rectangle) {
		l, at := lines[i], ui.Baseline(row)
		if q := l.quest; q != nil {
			if q == shown {
				j.Shade(row, ui.Sepia, blitter.Opaque/8)
			}
			if mark := image.Pt(row.Min.X+markIndent/2-1, ui.Centre(row).Y); l.first && q == j.guide.tracked() {
				ui.Ring(j.Dst, mark)
			} else if l.first {
				j.checkBox(mark, q.Todo == "")
			}
			if l.first || row.Min.Y == r.Min.Y {
				j.Add(ui.Control{Area: row, Name: q.Title, Activate: func() { j.turnTo(q) }})
			}
			j.Controls[len(j.Controls)-1].Area.Max.Y = row.Max.Y
			at.X += markIndent
		}
		if l.text != "" {
			l.pen.Within(at, l.text, row.Max.X-at.X)
		}
	})
}

func (j *journal) turnTo(q *prompt.Quest) {
	if j.turnedTo = q.Title; q.Todo != "" {
		j.guide.pinned = q.Title
	}
}

// composeEntries opens at the latest.
func (j *journal) composeEntries(r image.Rectangle, q *prompt.Quest) {
	var lines []journalLine
	for _, e := range q.Entries {
		if hour, minute := e.Time.HourMinute(); !j.Clockless {
			lines = append(lines, journalLine{pen: j.Pen(j.Fonts.Bold(), ui.Sepia), text: j.Sprintf("Day %d, %02d:%02d", e.Time/world.Day+1, hour, minute)})
		}
		lines = j.appendText(lines, e.Text, r.Dx(), nil)
	}
	if q.Todo == "" {
		lines = append(lines, journalLine{pen: j.Pen(j.Fonts.Bold(), doneInk), text: "Finished."})
	} else {
		lines = lines[:max(len(lines)-1, 0)]
	}
	if now := ui.Digest(1).Text(q.Title).Int(len(lines)); now != j.scrolled {
		j.scrolled = now
		j.ScrollTo("entries", len(lines))
	}
	j.Rows("entries", r, len(lines), linePitch, func(i int, row image.Rectangle) { lines[i].pen.Text(ui.Baseline(row), lines[i].text) })
}

// composeBook starts an open book, and returns the room for text on each page.
func (j *journal) composeBook(r image.Rectangle) (left, right image.Rectangle) {
	const cover, leaves, gutter, corner = 9, 3, 22, 22
	j.Resize(r)
	j.Cover(r, j.Panel)
	j.Shade(r, leather, blitter.Opaque*3/4)
	j.Outline(r, ui.Night)
	j.Outline(r.Inset(4), ui.Brass)
	for y := range corner { // brass guards
		for _, at := range [...]image.Point{{1, 1 + y}, {1, r.Max.Y - 2 - y}, {r.Max.X - 1 - corner + y, 1 + y}, {r.Max.X - 1 - corner + y, r.Max.Y - 2 - y}} {
			j.Fill(ui.Box(at.X, at.Y, corner-y, 1), ui.Brass)
		}
	}
	pages := r.Inset(cover)
	for range leaves {
		j.Cover(pages, j.Parchment)
		j.Outline(pages, ui.Sepia)
		pages = image.Rect(pages.Min.X+2, pages.Min.Y, pages.Max.X-2, pages.Max.Y-2)
	}
	spine := ui.Centre(r).X
	for i := range gutter {
		alpha := uint8((gutter - i) * (gutter - i) * blitter.Opaque / (2 * gutter * gutter))
		for _, x := range [...]int{spine - 1 - i, spine + i} {
			j.Shade(image.Rect(x, pages.Min.Y, x+1, r.Max.Y-cover), ui.Ink, alpha)
		}
	}
	for x := range 7 { // a ribbon, cut to a swallow's tail
		j.Fill(image.Rect(spine+x-2, pages.Min.Y, spine+x-1, r.Dy()*2/3+max(x-3, 3-x)), keywordInk)
	}
	left, right = pages.Inset(pageMargin.X), pages.Inset(pageMargin.X)
	left.Max.X, right.Min.X = spine-gutter+4, spine+gutter
	return left, right
}

// heading titles a page, and returns the rest of it.
func (j *journal) heading(page image.Rectangle, title string) image.Rectangle {
	pen, base := j.Pen(j.Fonts.Heading(), ui.Ink), page.Min.Y+linePitch
	if pen.Font.Width(title) > page.Dx() {
		pen.Font = j.Fonts.Body()
	}
	pen.Centred(page, base, title)
	j.Shade(ui.Box(page.Min.X+markIndent, base+9, page.Dx()-2*markIndent, 1), ui.Sepia, blitter.Opaque*3/4)
	j.Diamond(image.Pt(ui.Centre(page).X, base+9), 3, keywordInk)
	page.Min.Y = base + linePitch + 2
	return page
}

func (j *journal) checkBox(middle image.Point, ticked bool) {
	j.Outline(ui.Box(-4, -4, 9, 9).Add(middle), ui.Sepia)
	for x := -3; x <= 5 && ticked; x++ {
		j.Fill(ui.Box(x, 1-max(x+1, -x-1), 1, 3).Add(middle), doneInk)
	}
}
