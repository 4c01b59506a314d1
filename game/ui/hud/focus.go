package hud

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

// cursorSpeed is how many pixels the d-pad moves crosshairs in a tick.
const cursorSpeed = 4

// focus works menus and windows by a gamepad's buttons alone. It is on one control of the menu or else of the
// top window, unless the picker has it on the map. A modal pane marks its own answer.
type focus struct {
	*env
	desktop *desktop
	picker  *picker
}

// pane returns the one that has the focus, or nil.
func (f *focus) pane() *pane {
	switch d := f.desktop; {
	case !f.Devices.focusing() || d.modal != nil || f.sim.Hurry() > 0:
	case d.menu != nil:
		return d.menu
	case f.picker.request == nil && len(d.windows) > 0:
		return d.windows[len(d.windows)-1]
	}
	return nil
}

// active reports whether the d-pad and the face buttons are taken from the hero.
func (f *focus) active() bool { return f.pane() != nil || f.picker.request != nil }

// takesFocus leaves out what a button does anyway. Text that scrolls takes it if it has nothing else to stand on.
func (p *pane) takesFocus(c *ui.Control) bool {
	if answersClicks(c) {
		return c.Name != closeName && c.Drag == nil
	}
	return c.Scroll != nil && !slices.ContainsFunc(p.Controls, func(inner ui.Control) bool {
		return inner.Drag == nil && answersClicks(&inner) && inner.Area.Overlaps(c.Area)
	})
}

// focused returns the control that is nearest to the pane's focus, so that one which goes hands it on. It may be nil.
func (p *pane) focused() (best *ui.Control) {
	switch {
	case p == nil:
		return nil
	case p.crosshairs:
		return p.ControlAt(p.focus.Add(p.At), answersClicks)
	case p.focus == image.Point{}:
		p.focus = p.firstFocus()
	}
	least := 0
	for i := range p.Controls {
		c := &p.Controls[i]
		off := ui.Confine(image.Pt(1, 1), p.focus, c.Area).Min.Sub(p.focus)
		if distance := off.X*off.X + off.Y*off.Y; (best == nil || distance <= least) && p.takesFocus(c) {
			best, least = c, distance
		}
	}
	return best
}

// firstFocus is on Take all, or else on the first thing in the pack, the first thing or the first control.
func (p *pane) firstFocus() image.Point {
	if c := p.Named(takeAllName); c != nil {
		return ui.Centre(c.Area)
	} else if c := p.Named(packList); c != nil {
		return c.Area.Min
	}
	i := slices.IndexFunc(p.Controls, func(c ui.Control) bool { return c.Item != 0 })
	if i < 0 {
		i = slices.IndexFunc(p.Controls, func(c ui.Control) bool { return c.Activate != nil && p.takesFocus(&c) })
	}
	if i < 0 {
		return image.Point{}
	}
	return ui.Centre(p.Controls[i].Area)
}

func (f *focus) handle(in *input.State) {
	d, p := f.Devices, f.pane()
	if !f.active() {
		d.navigator.Release()
		return
	}
	d.reserve(input.PadA, input.PadX, input.PadLeftShoulder, input.PadRightShoulder, input.PadUp, input.PadDown, input.PadLeft, input.PadRight)
	c := p.focused()
	switch steering := dPad(in); {
	case p == nil:
		f.picker.handle(in)
	case d.move.Turn != 0 && p != f.desktop.menu:
		f.turn(p, d.move.Turn)
	case c == nil:
	case in.Pressed(input.PadA):
		f.press(p, c)
	case in.Pressed(input.PadX) && c.Item != 0 && !c.Pressable() && f.sim.Board.Target == nil:
		f.desktop.openMenu(world.PropID(c.Item), ui.Centre(c.Area).Add(p.At), f.picker.placings(world.PropID(c.Item))...)
	case p.crosshairs:
		p.focus = ui.Confine(image.Pt(1, 1), p.focus.Add(steering.Mul(cursorSpeed)), p.Named(mapName).Area).Min
	case d.move.Step != image.Point{} && (steering != image.Point{} || p == f.desktop.menu): // the stick still walks while a window is open
		f.move(p, c, d.move.Step)
	}
}

func (f *focus) press(p *pane, c *ui.Control) {
	switch id := world.PropID(c.Item); {
	case id != world.NoProp && f.orders.wantsThing() && p != f.desktop.menu:
		f.orders.useOn(id)
	case c.Pressable():
		c.Press(p.focus)
	default:
		f.desktop.act(f.firstVerb(id), id)
	}
}

// turn goes to the next window, or to the next page of the only one.
func (f *focus) turn(p *pane, by int) {
	switch d := f.desktop; {
	case len(d.windows) > 1 && by > 0:
		d.raise(d.windows[0])
	case len(d.windows) > 1:
		d.hide(p)
		d.windows = slices.Insert(d.windows, 0, p)
	case p.turn != nil:
		p.turn()
		p.focus = image.Point{}
	}
}

// move takes a step within a pane, scrolling at the end of a list, or else to a window that lies that way. A menu goes round.
func (f *focus) move(p *pane, from *ui.Control, step image.Point) {
	d, area := f.desktop, from.Area.Add(p.At)
	to := p.beside(area, step)
	if list := p.ControlAt(ui.Centre(area), scrolls); list != nil && step.Y != 0 && (to == nil || !to.Area.Overlaps(list.Area)) {
		if list.Scroll(step.Y); p.Stale() {
			return
		}
	}
	if p == d.menu {
		to = p.Toward(from, step)
	}
	for _, w := range slices.Backward(d.windows) {
		if to == nil && !w.crosshairs {
			p, to = w, w.beside(area, step)
		}
	}
	if to == nil {
		return
	}
	if p.focus = ui.Centre(to.Area); p != d.menu {
		d.raise(p)
	}
}

// beside returns the control that a step leads to from an area of the screen, or nil.
func (p *pane) beside(from image.Rectangle, step image.Point) (best *ui.Control) {
	least := 0
	for i := range p.Controls {
		c := &p.Controls[i]
		if cost, ahead := stepCost(from, c.Area.Add(p.At), step); ahead && (best == nil || cost < least) && p.takesFocus(c) {
			best, least = c, cost
		}
	}
	return best
}

// stepCost reports whether an area lies wholly beyond another in the direction of a step, and how well it lines up.
func stepCost(from, to image.Rectangle, step image.Point) (cost int, ahead bool) {
	const sidewaysCost = 3
	off := ui.Centre(to).Sub(ui.Centre(from))
	along, aside := max(to.Min.Y-from.Max.Y, from.Min.Y-to.Max.Y), max(to.Min.X-from.Max.X, from.Min.X-to.Max.X)
	if step.X != 0 {
		along, aside = aside, along
	}
	return 8*(along+sidewaysCost*max(aside+1, 0)) + max(off.X, -off.X) + max(off.Y, -off.Y), along >= 0 && off.X*step.X+off.Y*step.Y > 0
}

// hover is what the tooltip tells of. It stands beside a window, so that it hides nothing in it.
func (f *focus) hover() hover {
	p := f.pane()
	if p == nil {
		return f.picker.hover()
	}
	c := p.focused()
	if c == nil || p.crosshairs || !answersClicks(c) {
		return hover{}
	}
	return hover{pane: p, area: c.Area, prop: world.PropID(c.Item), listed: c.Pressable(), beside: image.Rect(p.Bounds().Min.X, c.Area.Min.Y+p.At.Y, p.Bounds().Max.X, c.Area.Max.Y+p.At.Y)}
}

// addTo marks the focus if it is in a pane, which has just been listed.
func (f *focus) addTo(list *ui.DisplayList, p *pane) {
	if p != f.pane() {
		return
	}
	if p.crosshairs {
		addCrosshairs(list, p.focus.Add(p.At))
	} else if c := p.focused(); c != nil {
		r := c.Area.Add(p.At)
		for i, color := range [...]framebuf.Color{ui.Night, ui.Chalk, ui.Amber, ui.Night} { // so that it shows on wood and on parchment
			ring := r.Inset(i - 3)
			for _, edge := range [...]image.Rectangle{ui.CutTop(&ring, 1, 0), ui.CutBottom(&ring, 1, 0), ui.CutLeft(&ring, 1, 0), ui.CutRight(&ring, 1, 0)} {
				list.Fill(edge, color)
			}
		}
	}
}

// prompts says what the buttons do just now.
func (f *focus) prompts() (does buttonPrompts) {
	d, p := f.desktop, f.pane()
	if p == nil {
		return f.picker.prompts()
	}
	does.b = "Close"
	switch c := p.focused(); {
	case c == nil:
	case p.crosshairs:
		does.a = "Walk there"
	case c.Item != 0 && f.orders.wantsThing() || c.Pressable():
		does.a = cmp.Or(f.takeAllPrompt(c), "Choose")
	case c.Item != 0:
		does.a, does.x = f.firstVerb(world.PropID(c.Item)).name, "More"
	}
	switch {
	case p == d.menu:
	case len(d.windows) > 1:
		does.shoulders = "Other window"
	case p.turn != nil:
		does.shoulders = "Other page"
	}
	if f.sim.Board.Target != nil {
		does.x, does.b = "", "Cancel"
	}
	return does
}

func (f *focus) takeAllPrompt(c *ui.Control) string {
	if c.Name == takeAllName {
		return c.Label
	}
	return ""
}

// Choices returns what a gamepad's buttons can choose among at present, with areas on the screen, and the
// index of the one that is marked, or -1. With nothing open, that is what the Use control would act on.
func (h *HUD) Choices() (choices []ui.Control, marked int) {
	p, marked := cmp.Or(h.desktop.modal, h.focus.pane()), -1
	if p == nil {
		props, chosen := h.focus.picker.props, h.focus.picker.prop
		if h.focus.picker.request == nil {
			props, chosen = []world.PropID{h.labels.offer.prop}, h.labels.offer.prop
		}
		for _, id := range props {
			choices = append(choices, ui.Control{Area: h.view.headOf(id), Name: h.firstVerb(id).name, Item: uint64(id)})
		}
		return choices, slices.Index(props, chosen)
	}
	area := p.marked
	if c := h.focus.pane().focused(); c != nil {
		area = c.Area
	}
	for _, c := range p.Controls {
		if p.takesFocus(&c) {
			if c.Area == area {
				marked = len(choices)
			}
			c.Area = c.Area.Add(p.At)
			choices = append(choices, c)
		}
	}
	return choices, marked
}
