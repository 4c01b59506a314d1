package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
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
func (q *props) appendVerbs(verbs []verb, id world.PropID) []verb {
	p := q.world.Prop(id)
	switch c := q.world.Character(id); {
	case p == nil:
		return verbs
	case id == world.Hero:
		return append(verbs, showPack, look)
	case c != nil && c.Dead:
		return append(verbs, search, look)
	case c != nil && (q.hostile(c) || c.Person == nil && !q.world.Crime(c.ID)): // a mere click never commits a crime
		return append(verbs, attack, talk, look)
	case c != nil:
		return append(verbs, talk, look, attack)
	case p.Egg != nil: // only the arrow over a goal can be pointed at
		return append(verbs, goThere)
	case p.Object.Fixed || isKnown(p):
		return append(verbs, usage(p), look)
	case q.world.Bearer(id) != world.Hero:
		return append(verbs, take, usage(p), look)
	case isWorn(p):
		return append(verbs, remove, usage(p), look, drop)
	case p.Object.Slot != "":
		verbs = append(verbs, wear)
	}
	if verbs = append(verbs, usage(p), look); p.Holder != world.Hero {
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

// firstVerb returns what a click on a prop does. It is blank for one that has gone.
func (q *props) firstVerb(id world.PropID) verb {
	var room [6]verb
	return append(q.appendVerbs(room[:0], id), verb{})[0]
}

func (d *desktop) act(v verb, id world.PropID) {
	switch {
	case v == showPack:
		d.toggle(d.inventory)
	case v == goThere:
		d.orders.walkTo(d.world.Locate(id).Pos)
	case v == drop:
		d.orders.do(sim.Command{Verb: sim.Drop, Prop: id, Pos: d.hero().Pos})
	case v.command != 0:
		d.orders.do(sim.Command{Verb: v.command, Prop: id})
	}
}

// menuEntry is a line of a menu.
type menuEntry struct {
	name string
	do   func()
}

// openMenu offers the verbs for a prop at a point of the screen, and then any more entries.
func (d *desktop) openMenu(id world.PropID, at image.Point, more ...menuEntry) {
	verbs := d.appendVerbs(nil, id)
	if len(verbs) == 0 {
		return
	}
	var entries []menuEntry
	for _, v := range verbs {
		entries = append(entries, menuEntry{v.name, func() { d.act(v, id) }})
	}
	p, shown := d.showMenu(d.title(id), append(entries, more...)), d.propDigest(id)
	if p.MoveTo(at.Add(image.Pt(2, 2)), d.room); d.Devices.focusing() {
		p.MoveTo(p.Bounds().Min, d.play) // clear of the prompts
	}
	p.refresh = func() { // its verbs are for the prop as it was
		if d.propDigest(id) != shown || d.firstVerb(id) != verbs[0] {
			d.menu = nil
		}
	}
}

// showMenu opens one, which the caller puts in its place.
func (d *desktop) showMenu(title string, entries []menuEntry) *pane {
	const rowHeight, narrowest, widest = 19, 84, 240
	p := d.newPane()
	width := p.Fonts.Bold().Width(title)
	for _, e := range entries {
		width = max(width, p.Fonts.Body().Width(e.name))
	}
	rows := p.plaque(min(max(width+24, narrowest), widest), (len(entries)+1)*rowHeight+2*ui.PlaqueBorder+2, p.Wood)
	p.Pen(p.Fonts.Bold(), ui.Gold).Middle(ui.CutTop(&rows, rowHeight, 0), title)
	p.Shade(ui.Box(rows.Min.X+4, rows.Min.Y-1, rows.Dx()-8, 1), ui.Gold, blitter.Opaque/3)
	pen := p.Pen(p.Fonts.Body(), ui.Gold) // for the first
	for _, e := range entries {
		row := ui.CutTop(&rows, rowHeight, 0)
		pen.Label(row, ui.Baseline(row).Y+1, e.name)
		pen.Color = ui.Chalk
		p.Add(ui.Control{Area: row, Name: e.name, Activate: func() {
			d.menu = nil
			e.do()
		}})
	}
	p.refresh, d.menu = func() {}, p
	return p
}
