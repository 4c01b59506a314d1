package hud

import (
	"errors"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// Update brings the pictures into step with the world.
func (h *HUD) Update() {
	d := h.desktop
	h.takeNotices()
	h.followBoard()
	h.followFocus()
	h.side.update()
	h.explorer.update(d.isOpen(h.levelMap.pane))
	h.overhead.update()
	h.labels.update(h.focus.active())
	h.debug.update()
	h.guide.update()
	if h.effects.update(); h.effects.titled > 0 && h.labels.offer.area.Overlaps(h.effects.titleArea()) {
		h.labels.offer.prop = world.NoProp
	}
	h.combat.update()
	for _, w := range d.windows {
		w.refresh()
	}
	if d.menu != nil {
		d.menu.refresh()
	}
	h.bar.update()
	h.banner.update()
	h.clock.update()
	if d.trade != nil {
		d.trade.refresh()
	}
	if d.modal != nil {
		d.modal.refresh()
	}
	h.news.update(d.isOpen(h.journal.pane), h.guide.Bounds().Max.Y)
	h.hints.noteWindow(settings.Inventory, h.inventory.pane)
	h.hints.noteWindow(settings.Journal, h.journal.pane)
	h.hints.noteWindow(settings.Map, h.levelMap.pane)
	h.hints.noteWindow(settings.Log, h.history.pane)
	h.hints.update()
	if d.modal != nil && d.trade == nil && h.Devices.focusing() {
		h.prompts.update(d.modal.prompts)
	} else {
		h.prompts.update(h.focus.prompts())
	}
	h.tooltip.update()
}

// takeNotices empties the board of them. What would be seen or heard while time is hurried is dropped.
func (h *HUD) takeNotices() {
	board := &h.sim.Board
	for _, n := range board.Notices {
		switch {
		case n.Kind == prompt.Message:
			h.log.Say(h.Devices.withKeys(h.Theme.Fonts.Translation().Formatted(n.Text, prompt.NoAnswer)))
		case n.Kind == prompt.Fault:
			h.Fault(errors.New(n.Text))
		case n.Kind == prompt.Hint:
			h.hints.add(ui.Shortened(n.Text))
			if n.Urgent {
				h.hints.promote(ui.Shortened(n.Text))
			}
		case n.Kind == prompt.HintOver:
			h.hints.withdraw(ui.Shortened(n.Text))
		case n.Kind == prompt.Journal:
			h.news.add(n.Text)
		case h.sim.Hurry() > 0:
		case n.Kind == prompt.Bark:
			h.overhead.addBark(n.Prop, ui.Shortened(n.Text))
		case n.Kind == prompt.Float:
			h.overhead.addFloat(n)
		case n.Kind == prompt.Sound && h.Sound != nil:
			h.Sound(n)
		}
	}
	board.Notices = board.Notices[:0]
}

// followBoard opens and closes panes to match the board.
func (h *HUD) followBoard() {
	board, d := &h.sim.Board, h.desktop
	if board.Revision == h.revision {
		return
	}
	h.revision = board.Revision
	d.followTrade(board.Trading())
	switch h.scripts.follow(board.Windows); {
	case board.Question != nil:
		d.setModal(newQuestion(d, *board.Question))
	case board.Conversation != nil:
		d.setModal(newConversation(d, *board.Conversation))
	case d.trade != nil:
		d.setModal(d.trade.pane)
	default:
		d.modal = nil
	}
}
