package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
)

// heroSize is about how much of the screen the hero takes.
var heroSize = image.Pt(72, 110)

// desktop is the panes that take the pointer, and their order.
type desktop struct {
	*env
	bar       *pane        // under all
	windows   []*pane      // the lowest first
	trade     *tradeScreen // the modal pane, or else under it; may be nil
	modal     *pane        // a question, a conversation or a trade; may be nil
	menu      *pane        // of a right click; may be nil
	inventory *pane        // open or not; other panes keep clear of it
	grab      grab
	choosing  bool // a gamepad is in a menu or the picker, so the world waits
}

// grab is what the left button went down on: a prop, or something that follows the pointer.
type grab struct {
	held     bool
	drag     func(to image.Point)
	window   *pane // that drag moves; may be nil
	prop     world.PropID
	dragging bool // the prop has left its place
}

// newWindow returns a closed one, which remembers its place from one opening to the next.
func (d *desktop) newWindow(refresh func()) *pane {
	w := d.newPane()
	w.refresh, w.close = refresh, func() { d.hide(w) }
	return w
}

func (d *desktop) isOpen(w *pane) bool { return slices.Contains(d.windows, w) }

// reading reports whether a window fills the view.
func (d *desktop) reading() bool {
	return d.trade != nil || slices.ContainsFunc(d.windows, func(w *pane) bool { return w.fullView })
}

func (d *desktop) underWindow(r image.Rectangle) bool {
	return slices.ContainsFunc(d.windows, func(w *pane) bool { return w.Bounds().Overlaps(r) })
}

// show opens a window, in a free place unless it has one.
func (d *desktop) show(w *pane) {
	d.menu = nil
	w.Invalidate()
	w.focus = image.Point{}
	if w.refresh(); !w.placed {
		d.place(w)
	}
	d.windows = append(d.windows, w)
}

// raise puts an open window over the others.
func (d *desktop) raise(w *pane) {
	d.hide(w)
	d.windows = append(d.windows, w)
}

// hide closes a window, and with it any menu, which may be for something that the window showed.
func (d *desktop) hide(w *pane) {
	d.menu = nil
	if d.grab.window == w {
		d.grab = grab{}
	}
	d.windows = slices.DeleteFunc(d.windows, func(other *pane) bool { return other == w })
}

func (d *desktop) toggle(w *pane) {
	if d.isOpen(w) {
		w.close()
	} else {
		d.show(w)
	}
}

func (d *desktop) setModal(p *pane) { d.modal, d.menu, d.grab = p, nil, grab{} }

// followTrade keeps the trading screen in step with the board's, which may be nil.
func (d *desktop) followTrade(w *prompt.Window) {
	if w == nil {
		d.trade = nil
		return
	}
	if d.trade == nil || d.trade.keeper != w.Owner {
		d.trade = newTradeScreen(d.env, w.Owner)
	}
	d.trade.follow(*w.Trade)
}

// escape undoes the most recent thing that is pending, and reports whether there was one.
func (d *desktop) escape() bool {
	switch {
	case d.menu != nil:
		d.menu = nil
	case d.grab.dragging:
		d.grab = grab{}
	case d.sim.Board.Target != nil:
		d.orders.cancel()
	case len(d.windows) > 0:
		d.windows[len(d.windows)-1].close()
	default:
		return false
	}
	return true
}

// paneAt returns the topmost pane at a point, or nil.
func (d *desktop) paneAt(at image.Point) *pane {
	for _, layer := range [...][]*pane{{d.menu}, {d.modal}, d.windows, {d.bar}} {
		for _, p := range slices.Backward(layer) {
			if p != nil && p.Covers(at) && at.In(d.room) {
				return p
			}
		}
	}
	return nil
}

// livePane is paneAt, but only a modal pane counts while there is one.
func (d *desktop) livePane(at image.Point) *pane {
	if p := d.paneAt(at); d.modal == nil || p == d.modal {
		return p
	}
	return nil
}

// placeSign centres a sign at a height, or puts it right of the inventory if it would be under that.
func (d *desktop) placeSign(sign *pane, top int) {
	sign.MoveTo(image.Pt(ui.Centre(d.play).X-sign.Dst.Rect.Dx()/2, top), d.play.Inset(edgeMargin))
	if inventory := d.inventory.Bounds(); d.isOpen(d.inventory) && inventory.Overlaps(sign.Bounds()) {
		sign.MoveTo(image.Pt(inventory.Max.X+edgeMargin, top), d.play.Inset(edgeMargin))
	}
}

// signDigest covers what placeSign depends on, and the names of the keys.
func (d *desktop) signDigest() ui.Digest {
	if !d.isOpen(d.inventory) {
		return d.Devices.Digest()
	}
	return d.Devices.Digest().Int(d.inventory.At.X, d.inventory.At.Y)
}

// place puts a window where it hides least, and otherwise just right of the hero.
// One that things are dragged to keeps clear of the inventory's place even while that is closed.
func (d *desktop) place(w *pane) {
	const step = 4
	type obstacle struct {
		area image.Rectangle
		cost int // of each pixel that is hidden
	}
	feet := d.view.onScreen(d.hero().Pos, view.Now)
	hero := ui.Box(feet.X-heroSize.X/2, feet.Y-heroSize.Y*5/6, heroSize.X, heroSize.Y)
	obstacles := []obstacle{
		{hero, 2}, {d.bar.Bounds(), 1},
		{image.Rect(0, d.play.Max.Y, d.room.Max.X, d.room.Max.Y), 3},
	}
	if slices.ContainsFunc(w.Controls, func(c ui.Control) bool { return c.Drop != nil }) {
		obstacles = append(obstacles, obstacle{inventoryRect(d.play).Add(d.inventory.At), 3})
	}
	if len(d.windows) == 0 { // later ones need all the room that there is
		obstacles = append(obstacles, obstacle{image.Rect(d.play.Max.X-noteWidth, 0, d.play.Max.X, cornerHeight), 1})
	}
	for _, other := range d.windows {
		obstacles = append(obstacles, obstacle{other.Bounds().Inset(-step), 8})
	}
	size := w.Dst.Rect.Size()
	wanted := image.Pt(hero.Max.X+4*step, d.inventory.At.Y) // high up, to leave room for another below
	best, leastCost, leastDistance := image.Point{}, -1, 0
	for y := 0; y+size.Y <= d.room.Max.Y || y == 0; y += step {
		for x := 0; x+size.X <= d.room.Max.X || x == 0; x += step {
			cost, off := 0, image.Pt(x, y).Sub(wanted)
			for _, o := range obstacles {
				hidden := o.area.Intersect(ui.Box(x, y, size.X, size.Y))
				cost += hidden.Dx() * hidden.Dy() * o.cost
			}
			if distance := off.X*off.X + off.Y*off.Y; leastCost < 0 || cost < leastCost || cost == leastCost && distance < leastDistance {
				best, leastCost, leastDistance = image.Pt(x, y), cost, distance
			}
		}
	}
	w.placed = true
	w.MoveTo(best, d.room)
}
