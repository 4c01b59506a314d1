package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// LookAround names the first entry of the gamepad's menu of actions.
const LookAround = "Look around"

// listedControls are in that menu after the spells, since a small gamepad has no buttons to spare for them.
var listedControls = [...]settings.Control{settings.Map, settings.Log, settings.Wait, settings.Names, settings.View, settings.Quicksave}

// inActions reports whether the menu of actions does what a control does.
func inActions(c settings.Control) bool {
	return c >= settings.Spell1 || slices.Contains(listedControls[:], c)
}

// showActions opens that menu, beside the hero.
func (h *HUD) showActions() {
	entries := []menuEntry{{LookAround, h.focus.picker.lookAround}}
	for _, slot := range h.bar.Controls {
		entries = append(entries, menuEntry{h.name(world.PropID(slot.Item)), slot.Activate})
	}
	for _, c := range listedControls {
		if !h.Devices.settings.Absent.Has(c) && (c != settings.View || !h.SoleView) {
			entries = append(entries, menuEntry{c.Label(), func() { h.Devices.Click(c) }})
		}
	}
	menu := h.desktop.showMenu("Actions", entries)
	menu.MoveTo(ui.Centre(h.play).Sub(image.Pt(menu.Dst.Rect.Dx()+heroSize.X/2, menu.Dst.Rect.Dy()/2)), h.play)
}
