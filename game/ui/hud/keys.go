package hud

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/settings"
)

// useRange is how far the Use control looks.
const useRange = 2 * world.CellSize

func (h *HUD) handleViewKeys(in *input.State) {
	d, o := h.Devices, &h.overhead
	held := d.bindings.Held(in, settings.Names)
	o.latched = o.latched != d.clicked[settings.Names] && !held // a click cannot be held
	o.labelling = held || o.latched
	switch {
	case d.Pressed(in, settings.Inventory):
		h.toggle(h.inventory)
	case d.Pressed(in, settings.Journal):
		h.toggle(h.journal)
	case d.Pressed(in, settings.Log):
		h.toggle(h.history)
	case d.Pressed(in, settings.Plans):
		h.toggleDebug()
	}
}

func (h *HUD) handleKeys(in *input.State) {
	h.handleViewKeys(in)
	switch d := h.Devices; {
	case d.Pressed(in, settings.Use):
		h.useNearest()
	case d.Pressed(in, settings.Attack):
		h.attackNearest()
	case d.Pressed(in, settings.Wait):
		h.do(sim.Command{Verb: sim.Wait, N: int(world.Hour / world.Minute)})
	}
	if top := h.topScriptWindow(); top != nil && top.pressDigits(in) {
		return
	}
	for i, slot := range h.bar.controls {
		if h.Devices.Pressed(in, settings.Spell1+settings.Control(i)) {
			slot.click()
		}
	}
}

// nearest returns what the Use control would act on, or NoProp. Furniture with no script, and an empty corpse, come last.
func (h *HUD) nearest() world.PropID {
	hero := h.hero()
	cells := int(useRange/world.CellSize) + 1
	near := image.Rectangle{Min: image.Point(hero.Pos.Cell()), Max: image.Point(hero.Pos.Cell()).Add(image.Pt(1, 1))}.Inset(-cells)
	best, least := world.NoProp, 0
	h.overhead.seen = h.appendSeen(h.overhead.seen[:0], near)
	for _, id := range h.overhead.seen {
		if id == world.Hero || h.firstVerb(id) == attack || !h.world.Within(world.Hero, id, useRange) {
			continue
		}
		distance := h.squaredDistance(id)
		if p := h.world.Prop(id); p.Object != nil && p.Object.Fixed && usage(p) == use && p.Script == "" && p.Object.Script == "" || h.stripped(id) {
			distance += 4 * int(useRange*useRange)
		}
		if best == world.NoProp || distance < least {
			best, least = id, distance
		}
	}
	return best
}

// useNearest does what a click would to the nearest thing or person, or empties a corpse that is being searched.
func (h *HUD) useNearest() {
	switch best, target := h.nearest(), h.sim.Board.Target; {
	case best == world.NoProp:
		h.Say("There is nothing within reach.")
	case target != nil && target.On:
		h.do(sim.Command{Verb: sim.UseOn, Prop: target.Prop, Target: best})
	case h.searching(best):
		h.takeAll(best)
	default:
		h.act(h.firstVerb(best), best)
	}
}

func (h *HUD) attackNearest() {
	best := world.NoProp
	for _, id := range h.appendCharacters(nil, anyone) {
		if h.hostile(h.world.Character(id)) && (best == world.NoProp || h.squaredDistance(id) < h.squaredDistance(best)) {
			best = id
		}
	}
	if best == world.NoProp {
		h.Say("There is no enemy in sight.")
	} else {
		h.act(attack, best)
	}
}

// squaredDistance is from the hero to the middle of a prop, or of the nearest cell of a large one.
func (h *HUD) squaredDistance(id world.PropID) int {
	from, to := h.hero().Pos, h.world.Locate(id).Pos
	if cells := h.world.Footprint(id); cells.Dx() > 1 || cells.Dy() > 1 {
		to = world.Cell(confine(image.Point(from.Cell()), image.Pt(1, 1), cells)).Centre()
	}
	dx, dy := int(to.X-from.X), int(to.Y-from.Y)
	return dx*dx + dy*dy
}

// appendCharacters lists those in view who pass a test. The dearer questions are asked of fewer.
func (h *HUD) appendCharacters(ids []world.PropID, test func(*world.Character) bool) []world.PropID {
	cells, level := h.display.View.Projection.Cells(h.display.View.Surroundings()), h.hero().Level
	for i := range h.world.Actors {
		if a := &h.world.Actors[i]; a.Level != level || !image.Point(a.Pos.Cell()).In(cells) {
			continue
		}
		if c := h.world.Character(h.world.PropOf(world.ActorID(i))); c != nil && test(c) && h.inView(c.ID) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func anyone(*world.Character) bool { return true }

// appendSeen lists the characters and the props that are in view and in some cells.
func (h *HUD) appendSeen(ids []world.PropID, cells image.Rectangle) []world.PropID {
	ids = h.appendCharacters(ids, func(c *world.Character) bool { return h.world.Footprint(c.ID).Overlaps(cells) })
	h.scratch = h.world.AppendPropsIn(h.scratch[:0], h.hero().Level, cells)
	for _, id := range h.scratch {
		if p := h.world.Prop(id); p.Object != nil && !p.Hidden && h.inView(id) {
			ids = append(ids, id)
		}
	}
	return ids
}
