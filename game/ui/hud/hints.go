package hud

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	second               = 1000 / world.TickMillis // in ticks
	mostQueued           = 16                      // of hints, and of news
	hintWidth, hintLines = 380, 8                  // at most
)

// taughtOnce are the controls of which a player who has used them needs no hint. Others, such as a spell's, depend on the moment.
var taughtOnce = []settings.Control{settings.Use, settings.Names, settings.Wait, settings.View, settings.Quicksave, settings.Quickload}

// queue is texts that are shown in turn, in a pane that takes no input.
type queue struct {
	*pane
	texts   []string // the first is showing
	age     int      // of the first, in ticks
	showing bool
}

func (q *queue) add(text string) {
	if len(q.texts) < mostQueued && !slices.Contains(q.texts, text) {
		q.texts = append(q.texts, text)
	}
}

// advance takes how long the first is shown. Its time stands still while it is hidden.
func (q *queue) advance(hidden bool, ticks int) {
	const pause = second / 3 // so that the next is noticed
	if q.showing = false; hidden || len(q.texts) == 0 {
		return
	}
	q.age++
	if q.showing = q.age <= ticks; q.age > ticks+pause {
		q.texts, q.age = slices.Delete(q.texts, 0, 1), 0
	}
}

// hints is advice for a new player. It stands over the spell bar, and beside the inventory if that is open.
type hints struct {
	queue
	desktop *desktop
	// untried has, for each hint that names controls, those that the player has yet to use.
	untried map[string][]settings.Control
	opened  [settings.Controls]bool // whether the window of each has ever been open, or one of taughtOnce used
}

// add drops a hint that only tells of windows and keys which the player has found already.
func (h *hints) add(text string) {
	var untried []settings.Control
	named := false
	for c := range settings.Controls {
		if strings.Contains(ui.Wording(text, h.Devices.device), "{"+c.String()+"}") {
			if named = true; !h.opened[c] {
				untried = append(untried, c)
			}
		}
	}
	if named && len(untried) == 0 {
		return
	}
	if h.queue.add(text); named && slices.Contains(h.texts, text) {
		h.untried[text] = untried
	}
}

// promote shows a hint that is waiting at once. The one that it displaces is shown again afterwards.
func (h *hints) promote(text string) {
	if i := slices.Index(h.texts, text); i > 0 {
		h.texts, h.age = slices.Insert(slices.Delete(h.texts, i, i+1), 0, text), 0
	}
}

// withdraw takes a hint away, whether it is showing or waiting.
func (h *hints) withdraw(text string) {
	delete(h.untried, text)
	if i := slices.Index(h.texts, text); i >= 0 {
		if h.texts = slices.Delete(h.texts, i, i+1); i == 0 {
			h.age, h.showing = 0, false
		}
	}
}

// tried withdraws each hint that names a control, and no other that the player has yet to use.
// Saving counts for loading too, which nobody tries for practice.
func (h *hints) tried(c settings.Control) {
	if c == settings.Quicksave {
		h.opened[settings.Quickload] = true
		h.tried(settings.Quickload)
	}
	for text, untried := range h.untried {
		if h.untried[text] = slices.DeleteFunc(untried, func(other settings.Control) bool { return other == c }); len(h.untried[text]) == 0 {
			h.withdraw(text)
		}
	}
}

// handle notes the controls that the player uses.
func (h *hints) handle(in *input.State) {
	for c := range settings.Controls {
		if h.Devices.Pressed(in, c) {
			h.opened[c] = h.opened[c] || slices.Contains(taughtOnce, c)
			h.tried(c)
		}
	}
}

// noteWindow counts an open window as the use of its control, however it was opened.
func (h *hints) noteWindow(c settings.Control, w *pane) {
	if !h.opened[c] && h.desktop.isOpen(w) {
		h.opened[c] = true
		h.tried(c)
	}
}

// update allows a slow reader time. A hint waits for a window that is in its place, or whose tooltips may be.
func (h *hints) update() {
	if !h.Devices.settings.Hints || h.sim.Outcome() != "" || len(h.texts) == 0 {
		h.texts, h.age, h.showing = nil, 0, false
		clear(h.untried)
		return
	}
	d, letters := h.desktop, utf8.RuneCountInString(ui.Wording(h.texts[0], h.Devices.device))
	if h.Begin(d.signDigest().Text(h.texts[0]).Int(d.bar.Bounds().Dy())) {
		h.compose(h.Devices.keyCaps(h.texts[0]))
	}
	ticks := 4*second + letters*second/12
	if len(h.texts) > 1 { // the next may be urgent
		ticks = 3*second + letters*second/20
	}
	h.advance(h.sim.Modal() || d.choosing || h.Devices.focusing() && len(d.windows) > 0 || h.sim.Hurry() > 0 || d.reading() || d.underWindow(h.Bounds()), ticks)
}

func (h *hints) compose(text ui.KeyText) {
	const badge, pitch = 26, 19
	d, width := h.desktop, min(hintWidth, h.play.Dx()-2*edgeMargin)
	if beside := h.play.Max.X - d.inventory.Bounds().Max.X - 2*edgeMargin; d.isOpen(d.inventory) && beside > hintWidth/2 {
		width = min(width, beside)
	}
	width, lines := h.Fonts.Body().Measure(text.Text, width-badge-2*pageMargin.X)
	height := min(lines, hintLines)*pitch + 2*pageMargin.Y + 2
	h.plaque(width+badge+2*pageMargin.X, height, h.Parchment)
	mark := image.Pt(pageMargin.X+8, height/2) // which must not look like a key
	h.Diamond(mark, 11, keywordInk)
	h.Pen(h.Fonts.Bold(), ui.Chalk).Centred(ui.Around(mark, 8).Add(image.Pt(1, 0)), mark.Y+5, "!")
	text.Draw(h.Canvas, ui.Box(pageMargin.X+badge, pageMargin.Y+1, width, height-2*pageMargin.Y+1), pitch)
	d.placeSign(h.pane, h.play.Max.Y-d.bar.Bounds().Dy()-height-2*edgeMargin)
}

// news tells of changes to the journal, by the quests' titles.
type news struct {
	queue
	desktop *desktop
}

// update takes whether the journal is open, and where the note ends that the news goes under.
func (n *news) update(read bool, top int) {
	if read {
		n.texts, n.age = nil, 0
	}
	age := n.age
	if n.advance(n.sim.Hurry() > 0 || n.desktop.reading(), 4*second); n.sim.Modal() {
		n.age = age // since ticks now follow input, and not time
	}
	if !n.showing || !n.Begin(n.Devices.Digest().Text(n.texts[0]).Int(top, n.sim.Board.Revision)) {
		return
	}
	title, what := n.texts[0], "Journal updated"
	if q := n.quest(title); q != nil && q.Todo == "" {
		what = "Quest finished"
	} else if q != nil && len(q.Entries) == 1 {
		what = "New quest"
	}
	if key := n.Devices.Name(settings.Journal); key != "" {
		what = n.Sprintf("%s  [%s]", what, key)
	}
	width := min(max(n.Fonts.Body().Width(title), n.Fonts.Bold().Width(what))+2*pageMargin.X, noteWidth)
	inner := n.plaque(width, 2*linePitch+2*ui.PlaqueBorder+4, n.Parchment).Inset(1)
	n.Pen(n.Fonts.Bold(), keywordInk).Centred(inner, inner.Min.Y+ui.SmallPitch, what)
	n.Pen(n.Fonts.Body(), ui.Ink).Centred(inner, inner.Min.Y+ui.SmallPitch+linePitch-1, title)
	n.MoveTo(image.Pt(n.play.Max.X, top+edgeMargin), n.play.Inset(edgeMargin))
}
