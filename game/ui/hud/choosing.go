package hud

import (
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
)

// firstChoice returns the answer that a modal pane opens with marked. That is none, or -1, for a player who points.
func (h *HUD) firstChoice(likely int) int {
	if h.choosing || h.Devices.Padded() && !h.pointing() {
		return likely
	}
	return -1
}

// stepped moves round a list. From none it goes to either end.
func stepped(chosen, step, count int) int {
	if chosen < 0 && step < 0 {
		return count - 1
	}
	return (chosen + step + count) % count
}

// mark shows which answer Enter gives.
func (p *pane) mark(area image.Rectangle) {
	p.Blitter.Shade(p.picture, area, ui.Amber, blitter.Opaque/5)
	p.Outline(p.picture, area, ui.Amber)
	p.Outline(p.picture, area.Inset(-1), ui.Chalk)
}

// reveal scrolls a list, which has room for some rows, no further than shows one.
func (p *pane) reveal(list string, row, room int) {
	p.scrollTo(list, max(min(p.tops[list], row), row-room+1, 0))
}

// turnPages scrolls a list by Page Up and Page Down, or by the shoulder buttons.
func (h *HUD) turnPages(p *pane, list string, in *input.State) {
	const rows = 3
	for _, c := range p.controls {
		switch {
		case c.scroll == nil || c.name != list:
		case in.Pressed(input.KeyPageUp) || h.Devices.padPressed(in, input.PadLeftShoulder):
			c.scroll(-rows)
		case in.Pressed(input.KeyPageDown) || h.Devices.padPressed(in, input.PadRightShoulder):
			c.scroll(rows)
		}
	}
}

// placeOfWord takes a word's number among all the rows. The row of none is -1.
func placeOfWord(rows [][]prompt.Word, n int) (row, column int) {
	for row, words := range rows {
		if n >= 0 && n < len(words) {
			return row, n
		}
		n -= len(words)
	}
	return -1, 0
}

// wordBeside returns the number of the word that is a step from another, or from none.
func wordBeside(rows [][]prompt.Word, n int, step image.Point) int {
	before := func(row int) (count int) {
		for _, words := range rows[:row] {
			count += len(words)
		}
		return count
	}
	if n < 0 || step.Y == 0 || len(rows) == 1 {
		return stepped(n, step.X+step.Y, before(len(rows)))
	}
	row, column := placeOfWord(rows, n)
	row = stepped(row, step.Y, len(rows))
	return before(row) + min(column, len(rows[row])-1)
}

// likelyWord returns the first on offer that has not been asked, and one that the speech has just raised if there is one.
func likelyWord(c prompt.Conversation) int {
	speech := strings.ToLower(c.Speech)
	if i := slices.IndexFunc(c.Words, func(w prompt.Word) bool { return !w.Asked && strings.Contains(speech, "["+w.Text+"]") }); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(c.Words, func(w prompt.Word) bool { return !w.Asked }), 0)
}
