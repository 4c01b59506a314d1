package hud

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

const cellSide = 36

// name returns what the player calls a prop. It is blank for one that has gone.
func (h *HUD) name(id world.PropID) string {
	if c := h.world.Character(id); c != nil {
		return ui.Capitalised(c.Name)
	}
	if p := h.world.Prop(id); p != nil && p.Object != nil {
		return ui.Capitalised(p.Object.Name)
	} else if p != nil && p.Egg != nil && p.Egg.Kind == world.WayEgg {
		if to, leads := h.beyond(id); leads {
			return h.world.Defs.Maps[to.Level].Title
		}
	}
	return ""
}

// title is name with the count, and tells a corpse from the living.
func (h *HUD) title(id world.PropID) string {
	if c := h.world.Character(id); c != nil && c.Dead {
		return h.name(id) + " (dead)"
	}
	if p := h.world.Prop(id); p != nil && p.Object != nil && p.Count() > 1 {
		return h.name(id) + " ×" + strconv.Itoa(p.Count())
	}
	return h.name(id)
}

// contents returns what a prop holds in plain sight, if it passes a test.
func (h *HUD) contents(holder world.PropID, test func(*world.Prop) bool) (ids []world.PropID) {
	for _, id := range h.world.AppendContents(nil, holder) {
		if p := h.world.Prop(id); !p.Hidden && p.Object != nil && test(p) {
			ids = append(ids, id)
		}
	}
	return ids
}

func isKnown(p *world.Prop) bool { return p.Where == world.Known }

// isKeyed leaves out a skill that only other things ask about.
func isKeyed(p *world.Prop) bool { return isKnown(p) && p.Object.Script != "" }

func isGoods(p *world.Prop) bool { return !isKnown(p) }

// icon draws a prop and its count. A character is shown by name.
func (h *HUD) icon(p *pane, area image.Rectangle, id world.PropID) {
	prop := h.world.Prop(id)
	if prop == nil || prop.Object == nil {
		p.caption(area, h.name(id), ui.Chalk)
		return
	}
	sprite, tint := h.theatre.Icon(prop)
	at := centre(area).Sub(centre(sprite.Ink()))
	for _, offset := range around { // a pale rim, or a thin dark thing would be lost
		p.Blitter.Draw(p.picture, sprite, at.Add(offset), blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque / 6, Color: ui.Chalk})
	}
	p.Blitter.Draw(p.picture, sprite, at, blitter.Style{Tint: tint})
	if prop.Count() > 1 {
		count := strconv.Itoa(prop.Count())
		outlined(p.picture, p.Pen(ui.Small(), ui.Chalk), area.Max.Sub(image.Pt(ui.Small().Width(count)+3, 4)), count)
	}
}

// thing shows a prop that can be clicked and dragged. What is dropped on a container goes into it.
func (h *HUD) thing(p *pane, area image.Rectangle, id world.PropID) {
	h.icon(p, area, id)
	c := control{area: area, prop: id, real: true}
	if h.world.Prop(id).Object.Holds > 0 {
		c.drop = func(dropped world.PropID) { h.put(dropped, id) }
	}
	p.add(c)
}

// grid shows props in cells, which well draws. The rows scroll if they must.
func (h *HUD) grid(p *pane, list string, r image.Rectangle, ids []world.PropID, well func(image.Rectangle)) {
	columns, rows := max(r.Dx()/cellSide, 1), max(r.Dy()/cellSide, 1)
	if len(ids) > columns*rows {
		columns = max((r.Dx()-barWidth)/cellSide, 1)
		rows = max((len(ids)+columns-1)/columns, rows)
	}
	p.rows(list, r, rows, cellSide, func(row int, area image.Rectangle) {
		corner := area.Min.Add(image.Pt((area.Dx()-columns*cellSide)/2, 0))
		for column := range columns {
			cell := sized(cellSide, cellSide).Add(corner).Add(image.Pt(column*cellSide, 0))
			well(cell)
			if i := row*columns + column; i < len(ids) {
				h.thing(p, cell, ids[i])
			}
		}
	})
}

// put asks for a prop to go into a container or someone's hands, unless it is there already.
func (h *HUD) put(id, holder world.PropID) {
	p := h.world.Prop(id)
	switch {
	case p == nil || id == holder:
	case p.Where == world.Worn && p.Holder == world.Hero && holder == world.Hero:
		h.do(sim.Command{Verb: sim.Remove, Prop: id})
	case p.Where != world.OnMap && p.Holder == holder:
	case holder == world.Hero:
		h.do(sim.Command{Verb: sim.Take, Prop: id})
	default:
		h.do(sim.Command{Verb: sim.Put, Prop: id, Target: holder})
	}
}

func (p *pane) recess(area image.Rectangle) { p.Recess(p.picture, area) }

// hollow is a recess that lets a window's art show through.
func (p *pane) hollow(area image.Rectangle) {
	p.Blitter.Shade(p.picture, area.Inset(1), ui.Night, blitter.Opaque/3)
}
