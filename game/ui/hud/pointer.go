package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

// dragDistance is how many pixels the pointer moves before a press becomes a drag.
const dragDistance = 5

// pointer turns clicks and drags, in panes and on the map, into orders.
type pointer struct {
	*env
	desktop           *desktop
	labels            *labels
	guide             *guide
	focus             *focus
	history, levelMap *pane // which a click on the log and on the minimap opens

	at      image.Point
	acted   bool // it clicked a control in this tick
	walking bool // its button went down on the ground, and is still held
}

// handle reports whether it used a left click.
func (p *pointer) handle(in *input.State) (used bool) {
	d := p.desktop
	p.acted = false
	if at, clicked := in.Clicked(input.ButtonLeft); clicked {
		d.grab, p.Devices.choosing, p.orders.travelling = grab{}, false, false
		used = p.press(at)
	}
	if d.grab.held {
		if d.grab.drag(p.at); !in.ButtonDown(input.ButtonLeft) {
			p.release()
		}
	}
	if at, clicked := in.Clicked(input.ButtonRight); clicked && d.modal == nil {
		p.pressRight(at)
	}
	if c := d.livePane(p.at).controlAt(p.at, scrolls); c != nil && in.Scroll() != 0 {
		c.Scroll(-in.Scroll())
	}
	return used
}

func pressedLeft(in *input.State) bool {
	_, pressed := in.Clicked(input.ButtonLeft)
	return pressed
}

// press reports false for a click that is left to the game.
func (p *pointer) press(at image.Point) bool {
	d, target := p.desktop, p.sim.Board.Target
	switch under, id := d.livePane(at), p.pick(at); {
	case d.menu != nil && under != d.menu:
		d.menu = nil
	case under != nil:
		p.pressPane(under, at)
	case d.modal != nil:
	case at.In(p.log.Area):
		d.toggle(p.history)
	case at.In(p.Panels.Minimap.Area):
		d.toggle(p.levelMap)
	case !at.In(p.play) || target == nil && id == world.NoProp:
		return false
	case target == nil:
		p.pressProp(id, at)
	case target.On && id != world.NoProp:
		p.orders.useOn(id)
	case target.At:
		p.orders.do(sim.Command{Verb: sim.UseAt, Prop: target.Prop, Pos: p.view.placeAt(id, at)})
	}
	return true
}

func (p *pointer) pressPane(under *pane, at image.Point) {
	d := p.desktop
	window, offset := d.isOpen(under), under.At
	if window {
		d.raise(under)
	}
	switch c := under.ControlAt(at, answersClicks); {
	case c == nil && window:
		corner := under.Bounds().Min.Sub(at)
		d.grab = grab{held: true, window: under, drag: func(to image.Point) { under.MoveTo(to.Add(corner), p.room) }}
	case c == nil:
	case c.Item != 0 && p.orders.wantsThing() && under != d.bar:
		p.orders.useOn(world.PropID(c.Item))
	case c.Drag != nil:
		d.grab = grab{held: true, drag: func(to image.Point) { c.Drag(to.Sub(offset)) }}
	case c.Pressable():
		p.acted = true
		c.Press(at.Sub(offset))
	default:
		p.pressProp(world.PropID(c.Item), at)
	}
}

// pressProp acts at once on what cannot be dragged.
func (p *pointer) pressProp(id world.PropID, at image.Point) {
	if thing := p.thing(id); thing != nil && !thing.Object.Fixed && !isKnown(thing) {
		g := &p.desktop.grab
		*g = grab{held: true, prop: id, drag: func(to image.Point) {
			moved := to.Sub(at)
			g.dragging = g.dragging || max(moved.X, -moved.X, moved.Y, -moved.Y) > dragDistance
		}}
	} else {
		p.desktop.act(p.firstVerb(id), id)
	}
}

func (p *pointer) pressRight(at image.Point) {
	d := p.desktop
	d.menu, d.grab = nil, grab{}
	if p.sim.Board.Target != nil {
		p.orders.cancel()
	} else if under := d.paneAt(at); under == nil {
		d.openMenu(p.pick(at), at)
	} else if c := under.ControlAt(at, answersClicks); c != nil && (!c.Pressable() || under == d.bar) { // the thing itself, and not an entry in a list
		d.openMenu(world.PropID(c.Item), at)
	}
}

func (p *pointer) release() {
	d, g := p.desktop, p.desktop.grab
	d.grab = grab{}
	switch under, onto := d.paneAt(p.at), p.pick(p.at); {
	case !g.dragging:
		d.act(p.firstVerb(g.prop), g.prop)
	case under != nil:
		if c := under.ControlAt(p.at, takesDrops); c != nil {
			c.Drop(uint64(g.prop))
		}
	case onto != g.prop && p.receives(onto):
		p.orders.put(g.prop, onto)
	case !p.at.In(p.play):
	case p.thing(onto) != nil && p.thing(onto).Object.Surface > 0:
		p.orders.drop(g.prop, p.view.placeAt(onto, p.at))
	default:
		p.orders.drop(g.prop, p.orders.reachable(p.view.placeAt(onto, p.at)))
	}
}

// pick returns the prop on the map at a point of the screen, or under a label there.
func (p *pointer) pick(at image.Point) world.PropID {
	if !at.In(p.play) {
		return world.NoProp
	}
	if id := p.labels.propAt(at); id != world.NoProp {
		return id
	}
	id := p.guide.goalAt(at)
	if id == world.NoProp {
		id = p.view.display.Pick(at)
	}
	if p.sim.Board.Target != nil || p.desktop.grab.dragging {
		return id
	}
	return p.meantInFight(id, at)
}

// addTo adds to the system's pointer: what it carries or aims, and the tooltip.
func (p *pointer) addTo(list *ui.DisplayList, tip *tooltip) {
	if carried := p.world.Prop(p.desktop.grab.prop); carried != nil && p.desktop.grab.dragging {
		sprite, tint := p.presenter.Icon(carried)
		corner := p.at.Sub(ui.Centre(sprite.Ink()))
		list.Sprite(sprite, corner.Add(ui.ShadowOffset), blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque / 3})
		list.Sprite(sprite, corner, blitter.Style{Tint: tint})
	} else if p.sim.Board.Target != nil && p.desktop.modal == nil && !p.Devices.focusing() {
		addCrosshairs(list, p.at)
	}
	if tip.addTo(list); p.Devices.stick.pointing {
		addCursor(list, p.at)
	}
}

func addCrosshairs(list *ui.DisplayList, at image.Point) {
	const near, far = 5, 14
	for _, arm := range [...]image.Rectangle{
		image.Rect(-far, -1, -near, 1), image.Rect(near, -1, far, 1), image.Rect(-1, -far, 1, -near), image.Rect(-1, near, 1, far),
	} {
		list.Fill(arm.Add(at).Inset(-1), ui.Night)
		list.Fill(arm.Add(at), ui.Gold)
	}
}

// addCursor stands in for the system's pointer, which a gamepad does not move.
func addCursor(list *ui.DisplayList, at image.Point) {
	for grow, color := range [...]framebuf.Color{ui.Night, ui.Chalk} {
		for y, width := range [...]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 6, 4, 2, 1} {
			list.Fill(ui.Box(at.X, at.Y+y, width, 1).Inset(grow-1), color)
		}
	}
}
