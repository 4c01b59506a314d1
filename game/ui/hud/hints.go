package hud

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	second               = 1000 / world.TickMillis // in ticks
	mostQueued           = 16                      // of hints, and of news
	hintWidth, hintLines = 380, 8                  // at most
	newsTicks            = 4 * second
)

// queue is texts that are shown in turn, in a box that takes no input.
type queue struct {
	texts []string // the first is showing
	age   int      // of the first, in ticks
	box   *pane
	shown *pane // box, or nil
}

func (q *queue) add(text string) {
	if len(q.texts) < mostQueued && !slices.Contains(q.texts, text) {
		q.texts = append(q.texts, text)
	}
}

// update takes how long the first is shown. Its time stands still while it is hidden.
func (q *queue) update(hidden bool, ticks func(text string) int) {
	const gap = second / 3 // so that the next is noticed
	if q.shown = nil; hidden || len(q.texts) == 0 {
		return
	}
	if q.age++; q.age <= ticks(q.texts[0]) {
		q.shown = q.box
		q.box.refresh()
	} else if q.age > ticks(q.texts[0])+gap {
		q.texts, q.age = slices.Delete(q.texts, 0, 1), 0
	}
}

// updateHints allows a slow reader time. A hint waits for a window that is in its place.
func (h *HUD) updateHints() {
	if !h.Devices.settings.Hints || h.sim.Outcome() != "" {
		h.hints.texts, h.hints.age = nil, 0
	}
	if len(h.hints.texts) > 0 {
		h.hints.box.refresh()
	}
	hidden := h.Modal() || h.sim.Hurry() > 0 || h.reading() || h.underWindow(h.hints.box.bounds())
	h.hints.update(hidden, func(text string) int {
		if len(h.hints.texts) > 1 { // the next may be urgent
			return 3*second + utf8.RuneCountInString(text)*second/20
		}
		return 4*second + utf8.RuneCountInString(text)*second/12
	})
}

// withKeys puts the key of each control that text names in braces.
func (h *HUD) withKeys(text string) string {
	pairs := []string{"{menu}", h.Devices.MenuName()}
	for c := range settings.Controls {
		pairs = append(pairs, "{"+c.String()+"}", cmp.Or(h.Devices.Name(c), "“"+c.Label()+"” (which has no key)"))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// newHint stands over the spell bar, and beside the inventory if that is open.
func (h *HUD) newHint() *pane {
	p := &pane{Canvas: h.Canvas}
	p.state = func() digest { return h.keyed(h.hanging()).text(h.hints.texts[0]).number(h.bar.bounds().Dy()) }
	p.compose = func() {
		const badge = 26
		width := min(hintWidth, h.play.Dx()-2*signMargin)
		if beside := h.play.Max.X - h.inventory.bounds().Max.X - 2*signMargin; h.InventoryIsOpen() && beside > hintWidth/2 {
			width = min(width, beside)
		}
		text := h.withKeys(h.hints.texts[0])
		widest, lines := ui.Body().Measure(text, width-badge-2*pageMargin.X)
		r := sized(widest+badge+2*pageMargin.X, min(lines, hintLines)*linePitch+2*pageMargin.Y+2)
		p.resize(r)
		p.Inlay(p.picture, r, p.Parchment)
		p.Key(p.picture, sized(buttonSide, buttonSide).Add(image.Pt(pageMargin.X-1, (r.Dy()-buttonSide)/2)), "?")
		p.paragraph(image.Rect(pageMargin.X+badge, pageMargin.Y+1, r.Max.X-pageMargin.X, r.Max.Y-pageMargin.Y+2), p.Pen(ui.Body(), ui.Ink), linePitch, text)
		h.hang(p, h.play.Max.Y-h.bar.bounds().Dy()-r.Dy()-2*signMargin)
	}
	return p
}

func (h *HUD) updateNews() {
	if h.isOpen(h.journal) {
		h.news.texts, h.news.age = nil, 0
	}
	age := h.news.age
	if h.news.update(h.sim.Hurry() > 0 || h.reading(), func(string) int { return newsTicks }); h.Modal() {
		h.news.age = age // since ticks now follow input, and not time
	}
}

// newNews tells of a change to the journal, under the note of the next step.
func (h *HUD) newNews() *pane {
	p := &pane{Canvas: h.Canvas}
	p.state = func() digest { return h.keyed(h.guide.note.shown).text(h.news.texts[0]).number(h.revision) }
	p.compose = func() {
		title, what := h.news.texts[0], "Journal updated"
		if q := h.quest(title); q != nil && q.Todo == "" {
			what = "Quest finished"
		} else if q != nil && len(q.Entries) == 1 {
			what = "New quest"
		}
		if key := h.Devices.Name(settings.Journal); key != "" {
			what += "  [" + key + "]"
		}
		r := sized(min(max(ui.Body().Width(title), ui.Bold().Width(what))+2*pageMargin.X, noteWidth), 2*linePitch+2*ui.PlaqueBorder+4)
		p.resize(r)
		p.Inlay(p.picture, r, p.Parchment)
		inner := r.Inset(ui.PlaqueBorder + 1)
		p.Pen(ui.Bold(), keywordInk).Centred(p.picture, inner, inner.Min.Y+smallPitch, what)
		p.Pen(ui.Body(), ui.Ink).Centred(p.picture, inner, inner.Min.Y+smallPitch+linePitch-1, title)
		p.moveTo(image.Pt(h.play.Max.X, h.guide.note.bounds().Max.Y+signMargin), h.play.Inset(signMargin))
	}
	return p
}

// quest returns the one of a title, or nil.
func (h *HUD) quest(title string) *prompt.Quest {
	quests := h.sim.Board.Quests
	if i := slices.IndexFunc(quests, func(q prompt.Quest) bool { return q.Title == title }); i >= 0 {
		return &quests[i]
	}
	return nil
}
