package hud

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// dragDistance is how many pixels the pointer moves before a press becomes a drag.
const dragDistance = 5

// pointer is the state of the mouse.
type pointer struct {
	at      image.Point
	clicked image.Point // where it last clicked a control, in that pane's picture
	over    hover
	grip    grip
	acted   bool // it clicked a control in this tick
	walking bool // its button went down on the ground, and is still held
}

// grip is what the left button went down on. One of window, slide and prop is set while it is held.
type grip struct {
	held     bool
	from     image.Point
	window   *pane
	slide    func(image.Point)
	prop     world.PropID
	dragging bool        // the prop has left its place
	origin   image.Point // of the window's bounds, or of the slider's pane
}

// handlePointer reports whether it used a left click.
func (h *HUD) handlePointer(in *input.State) (used bool) {
	h.pointer.acted = false
	at, clicked := in.Clicked(input.ButtonLeft)
	if clicked {
		h.pointer.grip, h.choosing, h.travelling = grip{}, false, false
		used = h.press(at)
	}
	if g := &h.pointer.grip; g.held && in.ButtonDown(input.ButtonLeft) {
		h.hold(g, in.Pointer())
	} else if g.held {
		h.release(in.Pointer())
	}
	if at, clicked := in.Clicked(input.ButtonRight); clicked && h.modal == nil {
		h.pressRight(at)
	}
	if c := h.livePane(in.Pointer()).controlAt(in.Pointer(), scrolls); c != nil && in.Scroll() != 0 {
		c.scroll(-in.Scroll())
	}
	return used
}

func pressedLeft(in *input.State) bool {
	_, pressed := in.Clicked(input.ButtonLeft)
	return pressed
}

// livePane is paneAt, but only a modal pane counts while there is one.
func (h *HUD) livePane(at image.Point) *pane {
	if p := h.paneAt(at); h.modal == nil || p == h.modal {
		return p
	}
	return nil
}

// press reports false for a click that is left to the game.
func (h *HUD) press(at image.Point) bool {
	p := h.livePane(at)
	switch {
	case h.menu != nil && p != h.menu:
		h.menu = nil
	case p != nil:
		h.pressPane(p, at)
	case h.modal != nil:
	case at.In(h.Panels.LogArea()):
		h.toggle(h.history)
	case at.In(h.Panels.Minimap.Area()):
		h.toggle(h.chart)
	case !at.In(h.play):
		return false
	case h.sim.Board.Target != nil:
		h.aim(h.pick(at), at)
	case h.pick(at) == world.NoProp:
		return false
	default:
		h.pressProp(h.pick(at), at)
	}
	return true
}

func (h *HUD) pressPane(p *pane, at image.Point) {
	window := h.raise(p)
	c, target := p.controlAt(at, answersClicks), h.sim.Board.Target
	switch {
	case c == nil && window:
		h.pointer.grip = grip{held: true, from: at, window: p, origin: p.bounds().Min}
	case c == nil:
	case c.prop != world.NoProp && target != nil && target.On && p != h.bar:
		h.do(sim.Command{Verb: sim.UseOn, Prop: target.Prop, Target: c.prop})
	case c.slide != nil:
		h.pointer.grip = grip{held: true, slide: c.slide, origin: p.at}
	case c.click != nil:
		h.pointer.acted, h.pointer.clicked = true, at.Sub(p.at)
		c.click()
	default:
		h.pressProp(c.prop, at)
	}
}

// pressProp acts at once on what cannot be dragged.
func (h *HUD) pressProp(id world.PropID, at image.Point) {
	if p := h.world.Prop(id); p != nil && p.Object != nil && !p.Object.Fixed && p.Where != world.Known {
		h.pointer.grip = grip{held: true, from: at, prop: id}
	} else {
		h.act(h.firstVerb(id), id)
	}
}

func (h *HUD) pressRight(at image.Point) {
	h.menu, h.pointer.grip = nil, grip{}
	if h.sim.Board.Target != nil {
		h.do(sim.Command{Verb: sim.Cancel})
	} else if p := h.paneAt(at); p == nil {
		h.openMenu(h.pick(at), at)
	} else if c := p.controlAt(at, answersClicks); c != nil && c.real {
		h.openMenu(c.prop, at)
	}
}

func (h *HUD) hold(g *grip, at image.Point) {
	switch moved := at.Sub(g.from); {
	case g.window != nil:
		g.window.moveTo(g.origin.Add(moved), image.Rectangle{Max: h.Screen})
	case g.slide != nil:
		g.slide(at.Sub(g.origin))
	case max(moved.X, -moved.X, moved.Y, -moved.Y) > dragDistance:
		g.dragging = true
	}
}

func (h *HUD) release(at image.Point) {
	g := h.pointer.grip
	h.hold(&g, at)
	h.pointer.grip = grip{}
	if g.dragging {
		h.dropAt(g.prop, at)
	} else if g.prop != world.NoProp {
		h.act(h.firstVerb(g.prop), g.prop)
	}
}

// dropAt ends a drag.
func (h *HUD) dropAt(id world.PropID, at image.Point) {
	if p := h.paneAt(at); p != nil {
		if c := p.controlAt(at, takesDrops); c != nil {
			c.drop(id)
		}
	} else if onto := h.pick(at); onto != id && h.receives(onto) {
		h.put(id, onto)
	} else if at.In(h.play) {
		h.do(sim.Command{Verb: sim.Drop, Prop: id, Pos: h.placeAt(onto, at)})
	}
}

// receives reports whether a prop is a character or a container.
func (h *HUD) receives(id world.PropID) bool {
	p := h.world.Prop(id)
	return h.world.Character(id) != nil || p != nil && p.Object != nil && p.Object.Holds > 0
}

// aim answers the request for a target with a click on the map.
func (h *HUD) aim(id world.PropID, at image.Point) {
	switch target := h.sim.Board.Target; {
	case id != world.NoProp && target.On:
		h.do(sim.Command{Verb: sim.UseOn, Prop: target.Prop, Target: id})
	case target.At:
		h.do(sim.Command{Verb: sim.UseAt, Prop: target.Prop, Pos: h.placeAt(id, at)})
	}
}

// pick returns the prop on the map at a point of the screen, or under a label there.
func (h *HUD) pick(at image.Point) world.PropID {
	if !at.In(h.play) {
		return world.NoProp
	}
	if id := cmp.Or(h.overhead.labelAt(at), h.goalAt(at)); id != world.NoProp {
		return id
	}
	return h.display.Pick(at)
}

// placeAt returns the place that is meant by a point of the screen, where a prop
// may be. The ground seen at a table's top is behind the table.
func (h *HUD) placeAt(id world.PropID, at image.Point) world.Pos {
	v, p := &h.display.View, h.world.Prop(id)
	if p == nil {
		return v.Pick(at)
	}
	if p.Object == nil || p.Object.Surface == 0 {
		return h.world.Locate(id).Pos
	}
	rise := v.Projection.Project(world.Pos{}).Sub(v.Projection.Project(world.Pos{Z: p.Object.Surface}))
	pos, cells := v.Pick(at.Add(rise)), h.world.Footprint(id)
	const rim = world.CellSize / 4
	pos.X = min(max(pos.X, world.Unit(cells.Min.X)*world.CellSize+rim), world.Unit(cells.Max.X)*world.CellSize-rim)
	pos.Y = min(max(pos.Y, world.Unit(cells.Min.Y)*world.CellSize+rim), world.Unit(cells.Max.Y)*world.CellSize-rim)
	return pos
}
