package sim

import (
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// windowCells is how far the hero can be from the owner of an open window.
const windowCells = 4

// access returns what the hero must stand by to get at a prop, or NoProp if they cannot get at it.
func (h *controller) access(id world.PropID) world.PropID {
	switch p := h.world.Prop(id); {
	case id == world.Hero:
		return id
	case p == nil || p.Egg != nil || p.Hidden:
		return world.NoProp
	case p.Where != world.OnMap:
		return h.accessInside(p.Holder)
	case h.world.Locate(id).Level != h.world.Locate(world.Hero).Level:
		return world.NoProp
	}
	return id
}

// accessInside is access for what a holder has, which takes a window that shows it unless the holder is the hero.
func (h *controller) accessInside(holder world.PropID) world.PropID {
	if holder == world.Hero {
		return holder
	}
	for _, window := range h.board.Windows {
		for i := range window.Widgets {
			if w := &window.Widgets[i]; w.Kind == prompt.Contents && w.Of == holder && h.world.Prop(holder) != nil {
				return h.world.Outermost(window.Owner)
			}
		}
	}
	return world.NoProp
}

// spotOnLevel returns a position as a spot on the ground, or false if it is off the map.
func (h *controller) spotOnLevel(p world.Pos) (world.Spot, bool) {
	at := world.Spot{Level: h.world.Locate(world.Hero).Level, Pos: world.Pos{X: p.X, Y: p.Y}}
	return at, p.Cell().In(h.world.GridOf(at.Level).Bounds())
}

// closeStale drops the windows and the request for a target whose props have gone or been left behind.
func (h *controller) closeStale() {
	for i := len(h.board.Windows) - 1; i >= 0; i-- {
		if owner := h.board.Windows[i].Owner; !h.isNear(owner) {
			h.scripts.Windows.Close(owner)
		}
	}
	if t := h.board.Target; t != nil && (h.access(t.Prop) == world.NoProp || h.isDead()) {
		h.scripts.SetTarget(nil)
	}
}

func (h *controller) isNear(id world.PropID) bool {
	hero := h.world.Locate(world.Hero)
	return h.world.Locate(id).Level == hero.Level && hero.Cell().In(h.world.Footprint(id).Inset(-windowCells))
}

func (h *controller) isDead() bool { return h.world.Character(world.Hero).Dead }

// isBeside reports whether a spot on the hero's level is in their cell or the next, with no wall at it or at the corner.
func (h *controller) isBeside(at world.Spot) bool {
	from, to := h.world.Locate(world.Hero).Cell(), at.Cell()
	return from.StepsTo(to) <= 1 && !h.world.Opaque(at.Level, to) &&
		!h.world.Opaque(at.Level, world.Cell{X: from.X, Y: to.Y}) && !h.world.Opaque(at.Level, world.Cell{X: to.X, Y: from.Y})
}
