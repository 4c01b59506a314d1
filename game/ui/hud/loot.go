package hud

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const takeAllName = "Take all"

// lootOf returns the first container or corpse whose contents a window shows, or NoProp.
func (h *HUD) lootOf(w prompt.Window) world.PropID {
	for _, widget := range w.Widgets {
		if c := h.world.Character(widget.Of); widget.Kind == prompt.Contents && (c == nil || c.Dead) {
			return widget.Of
		}
	}
	return world.NoProp
}

// searching reports whether a prop is a corpse whose window is open.
func (h *HUD) searching(id world.PropID) bool {
	return h.world.Character(id) != nil && slices.ContainsFunc(h.sim.Board.Windows, func(w prompt.Window) bool { return h.lootOf(w) == id })
}

// stripped reports whether a prop is a corpse with nothing to take.
func (h *HUD) stripped(id world.PropID) bool {
	c := h.world.Character(id)
	var room [16]world.PropID
	return c != nil && c.Dead && !slices.ContainsFunc(h.world.AppendContents(room[:0], id), func(inside world.PropID) bool { return isGoods(h.world.Prop(inside)) })
}

// takeAll closes the window once it is empty.
func (h *HUD) takeAll(holder world.PropID) {
	h.looting = loot{holder: holder, left: h.contents(holder, isGoods)}
	h.lootRest()
}

// loot is a Take all that is under way.
type loot struct {
	holder world.PropID
	asked  world.PropID // the latest thing that the hero was told to take
	left   []world.PropID
}

// lootRest takes one thing after another. It waits while the hero walks up, and gives up at the first that stays put.
func (h *HUD) lootRest() {
	l := &h.looting
	for l.holder != world.NoProp && (l.asked == world.NoProp || h.sim.Planner.Doing(world.Hero) == "") {
		switch p := h.world.Prop(l.asked); {
		case p != nil && p.Where != world.OnMap && p.Holder == l.holder || h.Modal():
			*l = loot{}
		case len(l.left) == 0:
			h.closeLoot(l.holder)
		default:
			l.asked, l.left = l.left[0], l.left[1:]
			h.sim.Do(sim.Command{Verb: sim.Take, Prop: l.asked})
		}
	}
}

func (h *HUD) closeLoot(holder world.PropID) {
	h.looting = loot{}
	if i := slices.IndexFunc(h.sim.Board.Windows, func(w prompt.Window) bool { return h.lootOf(w) == holder }); i >= 0 {
		h.do(sim.Command{Verb: sim.Close, Prop: h.sim.Board.Windows[i].Owner})
	}
}
