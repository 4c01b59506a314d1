package hud

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

// verb is a way to act on a prop, as the player sees it.
type verb struct {
	name, hint string
	command    sim.Verb // 0 for the inventory
}

var (
	look     = verb{"Look", "Click to look", sim.Look}
	use      = verb{"Use", "Click to use", sim.Use}
	open     = verb{"Open", "Click to open", sim.Use}
	shut     = verb{"Shut", "Click to shut", sim.Use}
	talk     = verb{"Talk", "Click to talk", sim.Use}
	search   = verb{"Search", "Click to search", sim.Use}
	take     = verb{"Take", "Click to take", sim.Take}
	attack   = verb{"Attack", "Click to attack", sim.Attack}
	wear     = verb{"Wear", "Click to wear", sim.Wear}
	remove   = verb{"Remove", "Click to take off", sim.Remove}
	drop     = verb{"Drop", "Click to drop", sim.Drop}
	goThere  = verb{"Go", "Click to go there", sim.WalkTo}
	showPack = verb{"Inventory", "Click for your inventory", 0}
)

// appendVerbs lists those that apply to a prop. The first is what a click does.
func (h *HUD) appendVerbs(verbs []verb, id world.PropID) []verb {
	if c := h.world.Character(id); c != nil {
		switch {
		case id == world.Hero:
			return append(verbs, showPack, look)
		case c.Dead:
			return append(verbs, search, look)
		case h.fairGame(c):
			return append(verbs, attack, talk, look)
		}
		return append(verbs, talk, look, attack)
	}
	p := h.world.Prop(id)
	if p == nil {
		return verbs
	}
	if p.Egg != nil { // only the arrow over a goal can be pointed at
		return append(verbs, goThere)
	}
	using, mine := usage(p), h.world.Bearer(id) == world.Hero
	switch {
	case p.Object.Fixed || p.Where == world.Known:
		return append(verbs, using, look)
	case !mine:
		return append(verbs, take, using, look)
	case p.Where == world.Worn:
		return append(verbs, remove, using, look, drop)
	case p.Object.Slot != "":
		verbs = append(verbs, wear)
	}
	if verbs = append(verbs, using, look); p.Holder != world.Hero {
		verbs = append(verbs, take)
	}
	return append(verbs, drop)
}

func usage(p *world.Prop) verb {
	switch {
	case p.Object.Door && p.Aspect != 0:
		return shut
	case p.Object.Door || p.Object.Holds > 0:
		return open
	}
	return use
}

// fairGame reports whether someone is hostile or a wild beast. A mere click never commits a crime.
func (h *HUD) fairGame(c *world.Character) bool {
	return h.hostile(c) || c.Person == nil && !h.world.Crime(c.ID)
}

func (h *HUD) hostile(c *world.Character) bool {
	return c.ID != world.Hero && !c.Dead && (c.Foe == world.Hero || h.world.Hostile(c.ID, world.Hero))
}

// firstVerb returns what a click on a prop does. It is blank for one that has gone.
func (h *HUD) firstVerb(id world.PropID) verb {
	var room [6]verb
	return append(h.appendVerbs(room[:0], id), verb{})[0]
}

func (h *HUD) act(v verb, id world.PropID) {
	switch {
	case v == showPack:
		h.toggle(h.inventory)
	case v == goThere:
		h.do(sim.Command{Verb: sim.WalkTo, Pos: h.world.Locate(id).Pos})
	case v == drop:
		h.do(sim.Command{Verb: sim.Drop, Prop: id, Pos: h.hero().Pos})
	case v.command != 0:
		h.do(sim.Command{Verb: v.command, Prop: id})
	}
}

// openMenu offers the verbs for a prop at the pointer.
func (h *HUD) openMenu(id world.PropID, at image.Point) {
	const rowHeight, narrowest, widest = 19, 84, 200
	verbs, title := h.appendVerbs(nil, id), h.title(id)
	if len(verbs) == 0 {
		return
	}
	p := &pane{Canvas: h.Canvas}
	p.compose = func() {
		p.plaque(sized(min(max(ui.Bold().Width(title)+24, narrowest), widest), (len(verbs)+1)*rowHeight+2*ui.PlaqueBorder+2))
		row := p.picture.Rect.Inset(ui.PlaqueBorder)
		row.Max.Y = row.Min.Y + rowHeight
		p.Pen(ui.Bold(), ui.Gold).Label(p.picture, row, baseOf(row).Y, title)
		p.rule(row)
		for i, v := range verbs {
			row = row.Add(image.Pt(0, rowHeight))
			pen := p.Pen(ui.Body(), ui.Chalk)
			if i == 0 {
				pen.Color = ui.Gold
			}
			pen.Label(p.picture, row, baseOf(row).Y+1, v.name)
			p.add(control{area: row, name: v.name, click: func() {
				h.menu = nil
				h.act(v, id)
			}})
		}
		p.moveTo(at.Add(image.Pt(2, 2)), image.Rectangle{Max: h.Screen})
	}
	h.menu = p
}
