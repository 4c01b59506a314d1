package hud

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const tooltipWidth = 220 // at most

// tooltip names what the pointer is over, with its traits if it is in a window, and says what a click does.
type tooltip struct {
	*pane
	pointer *pointer
	over    hover
}

// hover is what the pointer is over.
type hover struct {
	pane   *pane           // nil on the map
	area   image.Rectangle // of the control
	prop   world.PropID
	hint   string
	beside image.Rectangle // of the screen, which the tooltip stands next to; empty means at the pointer
	listed bool            // the prop is a row of a script's list, whose caption has any price that counts there
}

// omitted returns the trait that the tooltip leaves out, or blank.
func (h hover) omitted() string {
	if h.listed {
		return priceTrait
	}
	return ""
}

// tooltipText is a paragraph of one.
type tooltipText struct {
	font  *ui.Font
	color framebuf.Color
	text  string
}

func (t *tooltip) update() {
	if t.over = t.pointer.hover(); t.over.pane == nil {
		t.view.display.Highlight(cmp.Or(t.over.prop, t.pointer.labels.offer.prop))
	} else {
		t.view.display.Highlight(world.NoProp)
	}
	over := t.over
	if !t.Begin(t.propDigest(over.prop).Text(over.hint).Mix(t.contentsDigest(world.Hero)).Int(min(over.area.Dx(), 1)).Text(over.omitted()).Int(int(t.Devices.device))) {
		return
	}
	parts, hint := []tooltipText{{t.Fonts.Bold(), ui.Gold, t.title(over.prop)}}, tooltipText{t.Fonts.Small(), ui.Ash, t.Devices.pointerHint(over.hint)}
	if thing := t.thing(over.prop); thing != nil && (over.pane != nil || thing.Object.Slot != "") {
		parts = append(parts, t.describeTraits(thing, over.omitted())...)
	}
	if over.prop == world.NoProp {
		hint.color = ui.Chalk
	}
	t.compose(append(parts, hint))
}

func (t *tooltip) compose(parts []tooltipText) {
	margin := image.Pt(6, 4)
	var size image.Point
	for _, part := range parts {
		width, lines := part.font.Measure(part.text, tooltipWidth)
		size = image.Pt(max(size.X, width), size.Y+lines*ui.SmallPitch)
	}
	if size.Y == 0 {
		t.Dst = nil
		return
	}
	t.card(size.X+2*margin.X, size.Y+2*margin.Y)
	at := margin.Add(image.Pt(0, ui.SmallPitch-3))
	for _, part := range parts {
		at = t.Pen(part.font, part.color).Lines(at, ui.SmallPitch, part.font.Wrap(part.text, tooltipWidth))
	}
}

func (t *tooltip) addTo(list *ui.DisplayList) {
	if t.Dst == nil {
		return
	}
	at, size := t.pointer.at, t.Dst.Rect.Size()
	corner := at.Add(image.Pt(14, 20))
	if beside := t.over.beside; !beside.Empty() {
		if corner = image.Pt(beside.Max.X+gap, beside.Min.Y); corner.X+size.X > t.room.Max.X && beside.Min.X > t.room.Max.X-beside.Max.X {
			corner.X = beside.Min.X - gap - size.X
		}
		corner.Y = min(corner.Y, t.play.Max.Y-size.Y)
	} else if at.X >= t.play.Max.X && t.over.pane == nil { // beside the side panel, which it would hide
		corner = image.Pt(t.play.Max.X-size.X-ui.ShadowOffset.X, at.Y-size.Y/2)
	} else if corner.Y+size.Y > t.Screen.Y {
		corner.Y = at.Y - size.Y - 6
	}
	t.MoveTo(corner, t.room)
	t.AddTo(list)
}

// light brightens the control of a pane that the pointer is over.
func (t *tooltip) light(list *ui.DisplayList, p *pane) {
	if p == t.over.pane && t.over.beside.Empty() {
		list.Shade(t.over.area.Add(p.At).Intersect(p.Bounds()), ui.Gold, blitter.Opaque/5)
	}
}

func (p *pointer) hover() (over hover) {
	d, at := p.desktop, p.at
	if p.Devices.focusing() {
		return p.focus.hover()
	}
	g, under := &d.grab, d.livePane(at)
	switch {
	case at == image.Point{} || p.sim.Hurry() > 0 && d.modal == nil: // the pointer is at the origin until it first moves
	case !p.Devices.pointing() && !g.held:
	case g.dragging:
		return p.dropHover(under)
	case p.walking && d.modal == nil:
	case g.held && g.prop == world.NoProp || d.menu != nil && under != d.menu:
	case d.trade != nil && under == d.trade.pane: // which has a place for what a tooltip would say
		if c := under.ControlAt(at, answersClicks); c != nil && c.Item == 0 {
			over = hover{pane: under, area: c.Area}
		}
	case under != nil:
		if c := under.ControlAt(at, answersClicks); c != nil && c.Click == nil { // a click on a picture means a point, not all of it
			over = hover{pane: under, area: c.Area, prop: world.PropID(c.Item), hint: c.Hint, listed: c.Pressable() && under != d.bar}
		}
	case d.modal != nil:
	case at.In(p.log.Area):
		over.hint = "Click for earlier messages"
	case at.In(p.Panels.Minimap.Area) && !d.isOpen(p.levelMap):
		over.hint = "Click for the map"
	case !at.In(p.play):
		over.hint = p.Panels.About(at)
	default:
		if id := p.pick(at); id != p.orders.searched() || p.sim.Board.Target != nil { // or the tooltip would cover its open window
			over.prop = id
		}
	}
	if target := p.sim.Board.Target; over.prop != world.NoProp && target != nil && under != d.bar && (target.On || under == nil) {
		over.hint = "Click to choose"
	} else if over.hint == "" {
		over.hint = p.firstVerb(over.prop).hint
	}
	return over
}

// dropHover is what would take the prop that is being dragged.
func (p *pointer) dropHover(under *pane) hover {
	if c := under.controlAt(p.at, takesDrops); c != nil {
		return hover{pane: under, area: c.Area}
	}
	id := p.pick(p.at)
	switch c := p.world.Character(id); {
	case under != nil || id == p.desktop.grab.prop || !p.receives(id):
		return hover{}
	case c == nil || c.Dead:
		return hover{prop: id, hint: "Let go to put it in"}
	case id == world.Hero:
		return hover{prop: id, hint: "Let go to carry it"}
	}
	return hover{prop: id, hint: "Let go to give it"}
}
