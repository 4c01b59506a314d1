package hud

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

const (
	barSlots     = 8
	signMargin   = 6 // from the edge of the play area
	hurryDimming = blitter.Opaque * 5 / 8
)

// hang centres a sign at a height, or puts it right of the inventory if it would be under that.
func (h *HUD) hang(p *pane, top int) {
	p.moveTo(image.Pt(centre(h.play).X-p.picture.Rect.Dx()/2, top), h.play.Inset(signMargin))
	if inventory := h.inventory.bounds(); h.InventoryIsOpen() && inventory.Overlaps(p.bounds()) {
		p.moveTo(image.Pt(inventory.Max.X+signMargin, top), h.play.Inset(signMargin))
	}
}

// hanging covers what hang depends on.
func (h *HUD) hanging() digest {
	if !h.InventoryIsOpen() {
		return 0
	}
	return digest(1).number(h.inventory.at.X).number(h.inventory.at.Y)
}

// newBar shows the spells and skills that have keys.
func (h *HUD) newBar() *pane {
	p := &pane{Canvas: h.Canvas, state: func() digest { return h.held(h.keyed(h.hanging()), world.Hero) }}
	p.compose = func() {
		known := h.contents(world.Hero, isKeyed)
		if known = known[:min(len(known), barSlots)]; len(known) == 0 {
			p.picture = nil
			return
		}
		p.plaque(sized(len(known)*cellSide+2*ui.PlaqueBorder, cellSide+2*ui.PlaqueBorder))
		for i, id := range known {
			cell := sized(cellSide, cellSide).Add(image.Pt(ui.PlaqueBorder+i*cellSide, ui.PlaqueBorder))
			p.recess(cell)
			h.icon(p, cell, id)
			if key := h.Devices.Name(settings.Spell1 + settings.Control(i)); key != "" {
				badge := sized(min(ui.Bold().Width(key)+5, cellSide), 13).Add(cell.Min)
				p.Blitter.Fill(p.picture, badge, ui.Night)
				p.Pen(ui.Bold(), ui.Gold).Centred(p.picture, badge, baseOf(badge).Y+1, key)
			}
			p.add(control{area: cell, prop: id, real: true, click: func() { h.do(sim.Command{Verb: sim.Use, Prop: id}) }})
		}
		h.hang(p, h.play.Max.Y)
	}
	return p
}

// newBanner says what a script wants a target for.
func (h *HUD) newBanner() *pane {
	p := &pane{Canvas: h.Canvas, state: func() digest { return h.keyed(h.hanging()).number(h.revision) }}
	p.compose = func() {
		target := h.sim.Board.Target
		if target == nil {
			p.picture = nil
			return
		}
		text, hint := target.Text, "Click a thing or a place."
		if !target.At {
			hint = "Click a thing or a person."
		} else if !target.On {
			hint = "Click a place."
		}
		if h.Devices.Padded() {
			hint = "Point with the right stick, and press A."
		}
		hint += " " + h.Devices.cancelName() + " cancels."
		if text == "" {
			text = "Use " + h.name(target.Prop) + "…"
		}
		const gap = 8
		width := min(max(ui.Body().Width(text), ui.Small().Width(hint))+cellSide+2*gap+2*ui.PlaqueBorder, h.play.Dx())
		p.plaque(sized(width, cellSide+2*ui.PlaqueBorder))
		inner := p.picture.Rect.Inset(ui.PlaqueBorder)
		cell := sized(cellSide, cellSide).Add(inner.Min)
		p.recess(cell)
		h.icon(p, cell, target.Prop)
		inner.Min.X = cell.Max.X
		p.Pen(ui.Body(), ui.Gold).Label(p.picture, inner, inner.Min.Y+15, text)
		p.Pen(ui.Small(), ui.Chalk).Label(p.picture, inner, inner.Min.Y+30, hint)
		h.hang(p, 0)
	}
	return p
}

// newHurrySign shows the clock while time is made to pass.
func (h *HUD) newHurrySign() *pane {
	p := &pane{Canvas: h.Canvas}
	p.state = func() digest {
		if h.sim.Hurry() == 0 {
			return 0
		}
		return digest(1).number(int(h.world.Clock / world.Minute))
	}
	p.compose = func() {
		r := sized(220, 104)
		p.resize(r)
		p.Cover(p.picture, r, p.Wood)
		p.Frame(p.picture, r, p.Window)
		hour, minute := h.world.Clock.HourMinute()
		p.Pen(ui.Body(), ui.Chalk).Label(p.picture, r, 31, "Time passes…")
		p.Pen(ui.Heading(), ui.Gold).Label(p.picture, r, 58, fmt.Sprintf("%s, %02d:%02d", worldview.Period(h.world.Clock), hour, minute))
		p.Pen(ui.Small(), ui.Ash).Label(p.picture, r, 82, h.Devices.cancelName()+" stops it.")
		p.moveTo(centre(h.play).Sub(centre(r)), h.play)
	}
	return p
}
