package hud

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// Unused is the input of a tick that the interface had no use for.
type Unused struct {
	Click  bool // a left click, so one on the map is an order to walk
	Keys   bool // hotkeys and walking
	Escape bool
}

// Handle turns a tick's input into commands.
func (h *HUD) Handle(in *input.State) (left Unused) {
	d, p := h.desktop, h.pointer
	p.at, h.labels.showAll = in.Pointer(), false
	if modal := d.modal; modal != nil {
		if p.handle(in); ui.Cancelled(in) && d.menu == nil {
			modal.close()
		} else if !p.acted {
			modal.keys(in)
		}
		return Unused{}
	}
	if h.sim.Hurry() > 0 {
		d.menu, d.grab = nil, grab{}
		if _, clicked := in.Clicked(input.ButtonRight); clicked || ui.Cancelled(in) {
			h.orders.cancel()
		}
		return Unused{}
	}
	h.Devices.leaveModal(in)
	h.combat.passOnDifficulty()
	h.orders.proceed()
	h.pending.handle()
	h.focus.handle(in)
	h.hints.handle(in)
	left.Click = !p.handle(in)
	p.walking = left.Click && in.ButtonHeld(input.ButtonLeft) && (p.walking || pressedLeft(in))
	if ui.Cancelled(in) && !h.focus.picker.cancel() && !d.escape() {
		if left.Escape = in.Pressed(input.KeyEscape); !left.Escape {
			h.showActions()
		}
	}
	if h.followFocus(); !d.choosing || h.sim.Board.Target != nil {
		h.Watch(in)
	}
	if !d.choosing {
		h.handleCommandKeys(in)
	}
	left.Keys = !h.Modal()
	return left
}

// followFocus notes whether a gamepad is making a choice that the world waits for.
func (h *HUD) followFocus() {
	h.focus.picker.update()
	h.desktop.choosing = h.focus.picker.request != nil || h.desktop.menu != nil && h.Devices.focusing()
}

// Watch is Handle for a spectator. It answers only the keys that give no command.
func (h *HUD) Watch(in *input.State) {
	switch h.labels.handle(in); {
	case h.Devices.Pressed(in, settings.Inventory):
		h.desktop.toggle(h.inventory.pane)
	case h.Devices.Pressed(in, settings.Map):
		h.desktop.toggle(h.levelMap.pane)
	case h.Devices.Pressed(in, settings.Journal) && h.Devices.sharesMapButton():
		h.turnJournalAndMap()
	case h.Devices.Pressed(in, settings.Journal):
		h.desktop.toggle(h.journal.pane)
	case h.Devices.Pressed(in, settings.Log):
		h.desktop.toggle(h.history.pane)
	case h.Devices.Pressed(in, settings.Plans):
		h.debug.toggle()
	}
}

// turnJournalAndMap opens the journal, then the map in its place, and then closes that.
func (h *HUD) turnJournalAndMap() {
	switch d := h.desktop; {
	case d.isOpen(h.levelMap.pane):
		h.levelMap.close()
	case d.isOpen(h.journal.pane):
		h.journal.close()
		d.show(h.levelMap.pane)
	default:
		d.show(h.journal.pane)
	}
}

func (h *HUD) handleCommandKeys(in *input.State) {
	switch {
	case h.Devices.Pressed(in, settings.Use):
		h.useNearest()
	case h.Devices.Pressed(in, settings.Attack):
		if enemy := h.combat.target(); enemy != world.NoProp {
			h.desktop.act(attack, enemy)
		} else {
			h.log.Say("There is no enemy in sight.")
		}
	case h.Devices.Pressed(in, settings.Wait):
		h.orders.do(sim.Command{Verb: sim.Wait, N: int(world.Hour / world.Minute)})
	}
	if !h.scripts.pressDigits(in) {
		h.bar.handle(in)
	}
}

// inReach returns what the Use control acts on: what is being searched, or else what is nearest. It may be NoProp.
func (e *env) inReach() world.PropID {
	if id := e.orders.searched(); id != world.NoProp {
		return id
	}
	return e.view.nearest()
}

// useNearest empties what is being searched, or else does what a click would to the nearest thing or person.
func (h *HUD) useNearest() {
	switch id := h.inReach(); {
	case id == world.NoProp:
		h.log.Say("There is nothing within reach.")
	case h.orders.wantsThing():
		h.orders.useOn(id)
	case id == h.orders.searched():
		h.orders.takeAll(id)
	default:
		h.desktop.act(h.firstVerb(id), id)
	}
}
