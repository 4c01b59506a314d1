package hud

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// orders gives the sim the player's commands, and sees through those that take several.
type orders struct {
	*props
	sim        *sim.Sim
	looting    loot
	fetching   sim.Command // a Drop or a Put that waits for the hero to take its thing; it may have no verb
	travelling bool        // the latest order was a click on the large map
}

// loot is a Take all that is under way.
type loot struct {
	holder world.PropID
	asked  world.PropID // the latest thing that the hero was told to take
	left   []world.PropID
}

func (o *orders) do(c sim.Command) {
	o.looting, o.fetching, o.travelling = loot{}, sim.Command{}, false
	if c.Verb == sim.Attack && o.sim.Board.Target != nil && !o.sim.Modal() {
		o.cancel()
	}
	o.sim.Do(c)
}

// carry gives a Drop or a Put. If its thing is to go far from a container, the hero takes it first:
// the container's window, and so the way to what it holds, would close during the walk.
func (o *orders) carry(c sim.Command, to world.Spot) {
	const near = 2 // cells
	holder := o.outermost(c.Prop)
	if holder == c.Prop || holder == world.Hero || o.outermost(c.Target) == world.Hero || o.world.Locate(holder).Cell().StepsTo(to.Cell()) <= near {
		o.do(c)
		return
	}
	o.do(sim.Command{Verb: sim.Take, Prop: c.Prop})
	o.fetching = c
}

// drop carries a thing to a place on the hero's level.
func (o *orders) drop(id world.PropID, at world.Pos) {
	o.carry(sim.Command{Verb: sim.Drop, Prop: id, Pos: at}, world.Spot{Level: o.hero().Level, Pos: at})
}

// reachable returns the first place on the line from a goal to the hero that the hero can walk to.
func (o *orders) reachable(goal world.Pos) world.Pos {
	from := o.world.Locate(world.Hero)
	steps := world.Unit(2 * from.Cell().StepsTo(goal.Cell()))
	for left := steps; left > 0; left-- {
		at := world.Pos{X: from.X + (goal.X-from.X)*left/steps, Y: from.Y + (goal.Y-from.Y)*left/steps}
		if at.Cell().In(o.world.Grid().Bounds()) && o.world.Reaches(world.Hero, from, at) {
			return at
		}
	}
	if steps == 0 {
		return goal
	}
	return from.Pos
}

// proceed gives the next command of an order that takes several, once the hero is ready for it.
func (o *orders) proceed() {
	o.continueLooting()
	if c := o.fetching; c.Verb != 0 && o.sim.Planner.Doing(world.Hero) == "" {
		if o.fetching = (sim.Command{}); o.world.Bearer(c.Prop) == world.Hero {
			o.do(c)
		}
	}
}

func (o *orders) cancel() { o.do(sim.Command{Verb: sim.Cancel}) }

func (o *orders) walkTo(goal world.Pos) { o.do(sim.Command{Verb: sim.WalkTo, Pos: goal}) }

// halt ends a walk that began on the map, which would lead the hero from one fight into the next.
func (o *orders) halt() {
	if o.travelling && o.hero().Action == world.Walk {
		o.walkTo(o.hero().Pos)
	}
}

// wantsThing reports whether a script is asking for a target that may be a prop, which useOn gives.
func (o *orders) wantsThing() bool { return o.sim.Board.Target != nil && o.sim.Board.Target.On }

func (o *orders) useOn(id world.PropID) {
	o.do(sim.Command{Verb: sim.UseOn, Prop: o.sim.Board.Target.Prop, Target: id})
}

// put asks for a prop to go into a container or someone's hands, unless it is there already.
func (o *orders) put(id, holder world.PropID) {
	switch p := o.world.Prop(id); {
	case p == nil || id == holder:
	case heroWears(p) && holder == world.Hero:
		o.do(sim.Command{Verb: sim.Remove, Prop: id})
	case p.Where != world.OnMap && p.Holder == holder:
	case holder == world.Hero:
		o.do(sim.Command{Verb: sim.Take, Prop: id})
	default:
		o.carry(sim.Command{Verb: sim.Put, Prop: id, Target: holder}, o.world.Locate(holder))
	}
}

// lootOf returns the first container or corpse whose contents a window shows, or NoProp.
func (q *props) lootOf(w prompt.Window) world.PropID {
	for _, widget := range w.Widgets {
		if c := q.world.Character(widget.Of); widget.Kind == prompt.Contents && (c == nil || c.Dead) {
			return widget.Of
		}
	}
	return world.NoProp
}

// lootWindow returns the index on the board of the window in which a prop is looted, or -1.
func (o *orders) lootWindow(id world.PropID) int {
	return slices.IndexFunc(o.sim.Board.Windows, func(w prompt.Window) bool { return o.lootOf(w) == id })
}

// searched returns the container or the corpse whose window was opened last, unless the hero carries it. It may be NoProp.
func (o *orders) searched() world.PropID {
	for _, w := range slices.Backward(o.sim.Board.Windows) {
		if id := o.lootOf(w); id != world.NoProp && o.world.Bearer(id) != world.Hero {
			return id
		}
	}
	return world.NoProp
}

// takeAll closes the window once it is empty.
func (o *orders) takeAll(holder world.PropID) {
	o.looting = loot{holder: holder, left: o.contents(holder, isGoods)}
	o.continueLooting()
}

// continueLooting takes one thing after another. It waits while the hero walks up, and gives up at the first that stays put.
func (o *orders) continueLooting() {
	l := &o.looting
	for l.holder != world.NoProp && (l.asked == world.NoProp || o.sim.Planner.Doing(world.Hero) == "") {
		switch p := o.world.Prop(l.asked); {
		case p != nil && p.Where != world.OnMap && p.Holder == l.holder || o.sim.Modal():
			*l = loot{}
		case len(l.left) > 0:
			l.asked, l.left = l.left[0], l.left[1:]
			o.sim.Do(sim.Command{Verb: sim.Take, Prop: l.asked})
		default:
			if i := o.lootWindow(l.holder); i >= 0 {
				o.do(sim.Command{Verb: sim.Close, Prop: o.sim.Board.Windows[i].Owner})
			}
			*l = loot{}
		}
	}
}
