package hud

import (
	"cmp"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const tipWidth = 220 // at most

// hover is what the pointer is over.
type hover struct {
	pane *pane           // nil on the map
	area image.Rectangle // of the control
	prop world.PropID
	hint string
}

func (h *HUD) updateHover() {
	h.pointer.over = h.hoverAt(h.pointer.at)
	if over := h.pointer.over; over.pane == nil {
		h.display.Highlight(cmp.Or(over.prop, h.overhead.offer.prop))
	} else {
		h.display.Highlight(world.NoProp)
	}
}

func (h *HUD) hoverAt(at image.Point) (over hover) {
	g, p := &h.pointer.grip, h.livePane(at)
	switch {
	case at == image.Point{} || h.sim.Hurry() > 0 && h.modal == nil: // the pointer is at the origin until it first moves
	case !h.pointing() && !g.held:
	case g.dragging:
		return h.dropHover(p, at)
	case h.pointer.walking && h.modal == nil:
	case g.held && g.prop == world.NoProp || h.menu != nil && p != h.menu:
	case p != nil:
		if c := p.controlAt(at, answersClicks); c != nil && !c.unlit {
			over = hover{p, c.area, c.prop, c.hint}
		}
	case h.modal != nil:
	case at.In(h.Panels.LogArea()):
		over.hint = "Click for earlier messages"
	case at.In(h.Panels.Minimap.Area()) && !h.isOpen(h.chart):
		over.hint = "Click for the map"
	case !at.In(h.play):
		over.hint = h.Panels.About(at)
	default:
		over.prop = h.pick(at)
	}
	if target := h.sim.Board.Target; over.prop != world.NoProp && target != nil && p != h.bar && (target.On || p == nil) {
		over.hint = "Click to choose"
	} else if over.hint == "" {
		over.hint = h.firstVerb(over.prop).hint
	}
	return over
}

// pointing reports whether the player has moved the pointer since they last used a key or the gamepad for anything else.
func (h *HUD) pointing() bool { return h.Devices.last == mouse || h.Devices.stick.pointing }

// dropHover is what would take the prop that is being dragged.
func (h *HUD) dropHover(p *pane, at image.Point) hover {
	if c := p.controlAt(at, takesDrops); c != nil {
		return hover{pane: p, area: c.area}
	}
	id := h.pick(at)
	switch c := h.world.Character(id); {
	case p != nil || id == h.pointer.grip.prop || !h.receives(id):
		return hover{}
	case c == nil || c.Dead:
		return hover{prop: id, hint: "Let go to put it in"}
	case id == world.Hero:
		return hover{prop: id, hint: "Let go to carry it"}
	}
	return hover{prop: id, hint: "Let go to give it"}
}

// newTip names what the pointer is over, with its traits if it is in a window, and says what a click does.
func (h *HUD) newTip() *pane {
	p, over := &pane{Canvas: h.Canvas}, &h.pointer.over
	p.state = func() digest {
		d := digest(0).id(over.prop).prop(h.world.Prop(over.prop)).text(over.hint)
		return h.held(d, world.Hero).number(min(over.area.Dx(), 1))
	}
	p.compose = func() {
		parts := []tipText{{p.Pen(ui.Bold(), ui.Gold), h.title(over.prop)}}
		if prop := h.world.Prop(over.prop); prop != nil && prop.Object != nil && (over.pane != nil || prop.Object.Slot != "") {
			parts = append(parts, h.describeTraits(prop)...)
		}
		color := ui.Ash
		if over.prop == world.NoProp {
			color = ui.Chalk
		}
		p.composeTip(append(parts, tipText{p.Pen(ui.Small(), color), over.hint}))
	}
	return p
}

type tipText struct {
	pen  ui.Pen
	text string
}

func (p *pane) composeTip(parts []tipText) {
	margin := image.Pt(6, 4)
	var size image.Point
	for _, part := range parts {
		width, lines := part.pen.Font.Measure(part.text, tipWidth)
		size = image.Pt(max(size.X, width), size.Y+lines*smallPitch)
	}
	if size.Y == 0 {
		p.picture = nil
		return
	}
	r := image.Rectangle{Max: size.Add(margin.Mul(2))}
	p.resize(r)
	p.Cover(p.picture, r, p.Wood)
	p.Blitter.Shade(p.picture, r, ui.Night, blitter.Opaque/2)
	p.Outline(p.picture, r, ui.Brass)
	at := margin.Add(image.Pt(0, smallPitch-3))
	for _, part := range parts {
		for _, line := range part.pen.Font.Lines(part.text, tipWidth) {
			part.pen.Text(p.picture, at, line)
			at.Y += smallPitch
		}
	}
}

// spelled turns an id into words.
func spelled(id string) string { return ui.Capitalised(strings.ReplaceAll(id, "_", " ")) }

// listPointer adds to the system's pointer: what it carries or aims, and the tip.
func (h *HUD) listPointer(list *ui.List) {
	at := h.pointer.at
	tipAt := at.Add(image.Pt(14, 20))
	if p := h.world.Prop(h.pointer.grip.prop); p != nil && h.pointer.grip.dragging {
		sprite, tint := h.theatre.Icon(p)
		r := image.Rectangle{Max: sprite.Size()}.Add(at.Sub(centre(sprite.Ink())))
		list.Sprite(sprite, r.Min.Add(shadowOffset), blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque / 3})
		list.Sprite(sprite, r.Min, blitter.Style{Tint: tint})
	} else if h.sim.Board.Target != nil && h.modal == nil {
		listSight(list, at)
	}
	if tip := h.tip; tip.picture != nil {
		if size := tip.picture.Rect.Size(); tipAt.Y+size.Y > h.Screen.Y {
			tipAt.Y = at.Y - size.Y - 6
		}
		if at.X >= h.play.Max.X && h.pointer.over.pane == nil { // beside the side panel, which it would hide
			tipAt = image.Pt(h.play.Max.X-tip.picture.Rect.Dx()-shadowOffset.X, at.Y-tip.picture.Rect.Dy()/2)
		}
		tip.moveTo(tipAt, image.Rectangle{Max: h.Screen})
		h.listPane(list, tip)
	}
	if h.Devices.stick.pointing {
		listCursor(list, at)
	}
}

// listSight draws cross-hairs.
func listSight(list *ui.List, at image.Point) {
	const near, far = 5, 14
	for _, arm := range [...]image.Rectangle{
		image.Rect(-far, -1, -near, 1), image.Rect(near, -1, far, 1), image.Rect(-1, -far, 1, -near), image.Rect(-1, near, 1, far),
	} {
		list.Fill(arm.Add(at).Inset(-1), ui.Night)
		list.Fill(arm.Add(at), ui.Gold)
	}
}

// listCursor stands in for the system's pointer, which a gamepad does not move.
func listCursor(list *ui.List, at image.Point) {
	widths := [...]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 6, 4, 2, 1}
	for grow, color := range [...]framebuf.Color{ui.Night, ui.Chalk} {
		for y, width := range widths {
			list.Fill(image.Rect(0, y, width, y+1).Add(at).Inset(grow-1), color)
		}
	}
}
