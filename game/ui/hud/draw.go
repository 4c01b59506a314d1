package hud

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
)

// AddTo lists what goes over the play area and the panels. The display must have
// composed its frame for the same moment between two ticks.
func (h *HUD) AddTo(list *ui.DisplayList, between int) {
	d, screen := h.desktop, list.Clip
	list.Clip = h.play
	h.debug.addMarks(list, between)
	h.labels.addTo(list, h.tooltip.over.prop, between)
	h.combat.addMarks(list, between)
	h.guide.addArrow(list, between)
	h.labels.offer.addTo(list, h.view, ui.Gold, between)
	h.overhead.addTo(list, between)
	h.effects.addTo(list)
	h.focus.picker.addTo(list)
	list.Clip = screen
	if h.sim.Hurry() > 0 && d.modal == nil {
		list.Shade(h.play, ui.Night, blitter.Opaque*5/8)
		h.clock.AddTo(list)
		return
	}
	list.Clip = h.room
	add := func(p *pane, shown bool) {
		if shown {
			p.AddTo(list)
			h.tooltip.light(list, p)
			h.focus.addTo(list, p)
		}
	}
	add(h.bar.pane, d.modal == nil)
	note := h.guide.Bounds()
	covered := note.Overlaps(h.banner.Bounds().Union(h.combat.Bounds())) || d.modal != nil && note.Overlaps(d.modal.Bounds())
	add(h.guide.pane, !d.reading() && !covered)
	add(h.news.pane, h.news.showing && !d.reading())
	h.combat.addTo(list, h.guide.pane, h.news)
	for _, w := range d.windows {
		add(w, d.trade == nil && h.focus.picker.request == nil)
	}
	add(h.hints.pane, h.hints.showing)
	add(h.banner.pane, true)
	if d.trade != nil && d.trade.pane != d.modal {
		add(d.trade.pane, true)
	}
	add(d.modal, d.modal != nil)
	add(d.menu, d.menu != nil)
	h.prompts.AddTo(list)
	list.Clip = screen
	h.pointer.addTo(list, h.tooltip)
}
