package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// heroSize is about how much of the screen the hero takes.
var heroSize = image.Pt(72, 110)

func (h *HUD) isOpen(p *pane) bool { return slices.Contains(h.windows, p) }

func (h *HUD) shut(p *pane) {
	if h.pointer.grip.window == p {
		h.pointer.grip = grip{}
	}
	h.windows = slices.DeleteFunc(h.windows, func(other *pane) bool { return other == p })
}

func (h *HUD) underWindow(r image.Rectangle) bool {
	return slices.ContainsFunc(h.windows, func(p *pane) bool { return p.bounds().Overlaps(r) })
}

// newWindow returns one of the interface's own, which remembers its place while it is closed.
func (h *HUD) newWindow() *pane {
	p := &pane{Canvas: h.Canvas}
	p.close = func() { h.shut(p) }
	return p
}

// show opens a window, in a free place unless it has one.
func (h *HUD) show(p *pane) {
	p.fresh = false
	if p.refresh(); !p.placed {
		h.place(p)
	}
	h.windows = append(h.windows, p)
	h.Devices.stick.jump = p.landing()
}

func (h *HUD) toggle(p *pane) {
	if h.isOpen(p) {
		p.close()
	} else {
		h.show(p)
	}
}

// raise puts a pane on top, and reports whether it is a window.
func (h *HUD) raise(p *pane) bool {
	if !h.isOpen(p) {
		return false
	}
	h.shut(p)
	h.windows = append(h.windows, p)
	return true
}

// InventoryIsOpen reports whether the inventory shows.
func (h *HUD) InventoryIsOpen() bool { return h.isOpen(h.inventory) }

func (h *HUD) topScriptWindow() *pane {
	for _, p := range slices.Backward(h.windows) {
		if p.owner != world.NoProp {
			return p
		}
	}
	return nil
}

// place puts a window where it hides least, and otherwise just right of the hero.
// One that things are dragged to keeps clear of the inventory's place even while that is closed.
func (h *HUD) place(p *pane) {
	const step = 4
	type obstacle struct {
		area image.Rectangle
		cost int // of each pixel that is hidden
	}
	feet := h.onScreen(h.hero().Pos, view.Now)
	hero := image.Rectangle{Max: heroSize}.Add(feet.Sub(image.Pt(heroSize.X/2, heroSize.Y*5/6)))
	obstacles := []obstacle{
		{hero, 2}, {h.bar.bounds(), 1},
		{image.Rect(h.play.Max.X, 0, h.Screen.X, h.Screen.Y), 1}, {image.Rect(0, h.play.Max.Y, h.Screen.X, h.Screen.Y), 3},
	}
	if slices.ContainsFunc(p.controls, func(c control) bool { return c.drop != nil }) {
		obstacles = append(obstacles, obstacle{h.inventoryRect().Add(h.inventory.at), 3})
	}
	if len(h.windows) == 0 { // later ones need all the room that there is
		obstacles = append(obstacles, obstacle{image.Rect(h.play.Max.X-noteWidth, 0, h.play.Max.X, cornerHeight), 1})
	}
	for _, other := range h.windows {
		obstacles = append(obstacles, obstacle{other.bounds().Inset(-step), 8})
	}
	size := p.picture.Rect.Size()
	wanted := image.Pt(hero.Max.X+4*step, h.inventory.at.Y) // high up, to leave room for another below
	best, leastCost, leastDistance := image.Point{}, -1, 0
	for y := 0; y+size.Y <= h.Screen.Y || y == 0; y += step {
		for x := 0; x+size.X <= h.Screen.X || x == 0; x += step {
			cost, off := 0, image.Pt(x, y).Sub(wanted)
			for _, o := range obstacles {
				hidden := o.area.Intersect(image.Rect(x, y, x+size.X, y+size.Y))
				cost += hidden.Dx() * hidden.Dy() * o.cost
			}
			if distance := off.X*off.X + off.Y*off.Y; leastCost < 0 || cost < leastCost || cost == leastCost && distance < leastDistance {
				best, leastCost, leastDistance = image.Pt(x, y), cost, distance
			}
		}
	}
	p.placed = true
	p.moveTo(best, image.Rectangle{Max: h.Screen})
}

// onScreen returns where a place on the hero's level is seen.
func (h *HUD) onScreen(at world.Pos, between int) image.Point {
	v := &h.display.View
	return v.Projection.Project(at).Sub(v.Camera(between))
}
