package hud

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/settings"
)

// updateOffer labels the nearest thing with what the Use control would do to it.
func (h *HUD) updateOffer() {
	o, id, key := &h.overhead, world.NoProp, ""
	if !h.pointing() && !h.Modal() && !o.labelling && h.sim.Hurry() == 0 && !h.world.Character(world.Hero).Dead {
		id = h.nearest()
	}
	if id != world.NoProp { // naming a key asks the window system
		key = h.Devices.Name(settings.Use)
	}
	if key == "" {
		o.offer, o.offered = label{}, 0
		return
	}
	does := h.firstVerb(id).name
	if target := h.sim.Board.Target; target != nil && target.On {
		does = "Choose"
	} else if h.searching(id) {
		does = "Take all"
	}
	if now := digest(0).text(key).text(does).id(id).prop(h.world.Prop(id)); now != o.offered {
		o.offer.text, o.offered = h.title(id)+"  ["+key+"] "+does, now
	}
	var room [1]label
	o.offer = h.appendLabel(room[:0], id, o.offer.text)[0]
	o.offer.area = o.offer.area.Add(image.Pt(0, healthBar.Min.Y))
}
