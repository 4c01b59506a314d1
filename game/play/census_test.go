package play

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// checkPlaces makes sure that every prop is found exactly once, by searching each map and all that is on it.
func checkPlaces(w *world.World) error {
	var found []world.PropID
	for level := range world.LevelID(len(w.Defs.Maps)) {
		width, height := w.GridOf(level).Size()
		found = w.AppendPropsIn(found, level, image.Rect(0, 0, width, height))
	}
	for c := range w.Characters() {
		found = append(found, c.ID)
	}
	times := map[world.PropID]int{}
	for i := 0; i < len(found); i++ {
		id, first := found[i], len(found)
		if times[id]++; times[id] > 1 {
			return fmt.Errorf("this is in two places: %+v", w.Prop(id))
		}
		found = w.AppendContents(found, id)
		for _, held := range found[first:] {
			if p := w.Prop(held); p == nil || p.Where == world.OnMap || p.Holder != id {
				return fmt.Errorf("prop %d holds %+v", id, p)
			}
		}
	}
	for p := range w.Props() {
		if times[p.ID] == 0 && p.Egg == nil {
			return fmt.Errorf("this is nowhere to be found: %+v", p)
		}
	}
	return nil
}

// census is how many there are of some kinds, in all the world.
type census map[*world.Object]amount

// amount is counted in two ways. In the tick of a move, a guest may spend their own coins, which
// changes only all, or a waiter pick up a loaf, which changes only free. A loss changes both.
type amount struct {
	all  int
	free int // less what other living characters have
}

// censusFor counts the kinds that a move could touch: those of what is moved, of where it goes, and of all that
// they and the hero hold. Others are left out, since the baker may take loaves from the oven in the same tick.
func censusFor(w *world.World, move sim.Command) census {
	c, ids := census{}, []world.PropID{move.Prop, move.Target, world.Hero}
	for i := 0; i < len(ids); i++ {
		if p := w.Prop(ids[i]); p != nil {
			c[p.Object], ids = amount{}, w.AppendContents(ids, p.ID)
		}
	}
	delete(c, nil)
	return c.again(w)
}

func (c census) again(w *world.World) census {
	now := census{}
	for kind := range c {
		now[kind] = amount{}
	}
	for p := range w.Props() {
		if n, counted := now[p.Object]; counted {
			if bearer := w.Character(w.Bearer(p.ID)); bearer == nil || bearer.Dead || bearer.ID == world.Hero {
				n.free += p.Count()
			}
			now[p.Object] = amount{n.all + p.Count(), n.free}
		}
	}
	return now
}

func (c census) check(w *world.World) error {
	for kind, count := range c.again(w) {
		if count.all != c[kind].all && count.free != c[kind].free {
			return fmt.Errorf("there were %d of %s, and now there are %d", c[kind].all, kind.ID, count.all)
		}
	}
	return nil
}
