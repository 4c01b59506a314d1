package hud

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestARequestForATargetEndsWithAChangeOfMapOrAFight(t *testing.T) {
	for name, c := range map[string]struct {
		thing  string
		happen func(*rig)
		ends   bool
	}{
		"nothing":                 {"lute", func(*rig) {}, false},
		"a change of map":         {"wand", func(r *rig) { r.Fault(r.world.Place(world.Hero, r.world.Locate(r.named("landing")))) }, true},
		"an enemy":                {"lute", func(r *rig) { r.hatch("wolf", 21, 20) }, true},
		"an enemy to be aimed at": {"wand", func(r *rig) { r.hatch("wolf", 21, 20) }, false},
		"an attack": {"wand", func(r *rig) {
			r.hatch("wolf", 23, 20)
			r.Tap(input.KeySpace)
		}, true},
	} {
		r := newRig(t)
		r.sim.Board.Target = &prompt.Target{Prop: r.mine(c.thing), On: true}
		r.Wait(1)
		c.happen(r)
		if r.Wait(2); (r.sim.Board.Target == nil) != c.ends {
			t.Errorf("after %s, the request is %+v", name, r.sim.Board.Target)
		}
	}
}

func TestTheUseKeyActsOnTheOpenContainerBeforeABystander(t *testing.T) {
	r := newRig(t)
	r.visit("chest")
	r.Fault(r.world.Place(r.named("smith"), r.world.Locate(world.Hero)))
	if r.Wait(1); r.view.nearest() != r.named("smith") {
		t.Fatalf("the nearest is %s", r.name(r.view.nearest()))
	}
	r.Tap(input.KeyE)
	if r.Wait(walk); r.Modal() || r.mine("key") == world.NoProp {
		t.Errorf("the chest was not emptied: %v", r.commands)
	}
}

func TestDraggingOutOfReachWalksThere(t *testing.T) {
	goal := world.Cell{X: 16, Y: 23}
	for _, from := range []string{"pack", "ground", "chest"} {
		r := newRig(t)
		id := r.named("vase")
		switch from {
		case "pack":
			id = r.mine("lute")
			r.Tap(input.KeyI)
		case "chest":
			id = r.holding(r.named("chest"), "key")
			r.visit("chest")
		}
		at := r.on(id)
		r.Send(input.Event{Kind: input.ButtonPress, At: at})
		for _, w := range r.desktop.windows {
			w.MoveTo(r.room.Max, r.room) // out of the way
		}
		r.Point(r.ground(goal.X, goal.Y))
		r.Send(input.Event{Kind: input.ButtonRelease, At: r.ground(goal.X, goal.Y)})
		r.Wait(2 * walk)
		if r.wantHeld(id, 0, world.OnMap); r.world.Locate(id).Cell() != goal || r.hero().Pos.Cell().StepsTo(goal) > 1 {
			t.Errorf("from the %s, the thing is at %v and the hero at %v", from, r.world.Locate(id).Cell(), r.hero().Pos.Cell())
		}
	}
}

func TestAThingThatCannotBeCarriedToAPlaceGoesAsNearAsItCan(t *testing.T) {
	r := newRig(t)
	beyond := world.Cell{X: 20, Y: 500}.Centre()
	r.orders.drop(r.mine("lute"), r.orders.reachable(beyond))
	lute := r.mine("lute")
	r.Wait(4 * walk)
	if r.wantHeld(lute, 0, world.OnMap); r.world.Locate(lute).Cell().Y != r.world.Grid().Bounds().Max.Y-1 {
		t.Errorf("it lies at %v", r.world.Locate(lute).Cell())
	}
}
