package hud

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	rosterWidth, rosterHeight = 236, 560 // at most
	rosterPitch               = 14
)

// newRoster is the debug view's list of everyone, and the planner's account of the one chosen.
func (h *HUD) newRoster() *pane {
	p := h.newWindow()
	p.at, p.placed = image.Pt(max(h.play.Max.X-rosterWidth-signMargin, 0), signMargin), true
	p.state = func() digest { return digest(h.debug.ticks / describeEvery).id(h.debug.chosen) }
	p.compose = func() {
		inner := p.frame(sized(rosterWidth, min(rosterHeight, h.play.Dy()-2*signMargin)), "Everyone")
		list, account := inner, inner
		list.Max.Y = list.Min.Y + inner.Dy()/2/rosterPitch*rosterPitch
		account.Min.Y = list.Max.Y + sectionGap
		p.Blitter.Shade(p.picture, list, ui.Night, blitter.Opaque/2)
		everyone := h.everyone()
		p.rows("everyone", list, len(everyone), rosterPitch, func(i int, row image.Rectangle) { h.rosterRow(p, row, everyone[i]) })

		lines := wrap(ui.Small(), h.account(h.debug.chosen), pageWidth(account.Dx()))
		p.rows("account", p.page(account), len(lines), smallPitch, func(i int, row image.Rectangle) {
			p.Pen(ui.Small(), ui.Ink).Text(p.picture, baseOf(row), lines[i].text)
		})
	}
	return p
}

// rosterRow dims those on other levels.
func (h *HUD) rosterRow(p *pane, row image.Rectangle, c *world.Character) {
	id, pen := c.ID, p.Pen(ui.Small(), ui.Chalk)
	if id == h.debug.chosen {
		pen.Color = ui.Gold
		p.Blitter.Shade(p.picture, row, ui.Gold, blitter.Opaque/6)
	} else if h.world.Locate(id).Level != h.hero().Level {
		pen.Color = ui.Ash
	}
	split := row.Dx() * 3 / 5
	pen.Within(p.picture, baseOf(row).Add(image.Pt(3, 0)), h.name(id), split-6)
	pen.Within(p.picture, baseOf(row).Add(image.Pt(split, 0)), h.doing(id), row.Dx()-split-2)
	p.add(control{area: row, name: h.name(id), click: func() { h.debug.chosen = id }})
}

// account says where someone is and what they are about, or sums up the planner for nobody.
func (h *HUD) account(id world.PropID) string {
	if h.world.Character(id) == nil {
		s := h.sim.Planner.Stats()
		return fmt.Sprintf("Click a name to see its plans.\n\nTasks done: %d\nTasks failed: %d\nDeadlocks: %d\nStuck: %d %s",
			s.TasksDone, s.TasksFailed, s.Deadlocks, s.Stuck, strings.Join(s.StuckNames, ", "))
	}
	at := h.world.Locate(id)
	return fmt.Sprintf("%s: %s at %d,%d\n%s", h.name(id), h.world.Defs.Maps[at.Level].Title, at.Cell().X, at.Cell().Y,
		strings.Join(h.sim.Planner.Describe(id).Lines, "\n"))
}
