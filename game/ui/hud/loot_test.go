package hud

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestTakeAllWalksBackAndEmptiesTheChest(t *testing.T) {
	r := newRig(t)
	r.visit("chest")
	r.Fault(r.world.Place(world.Hero, world.Spot{Pos: world.Cell{X: 19, Y: 21}.Centre()}))
	r.Wait(1)
	r.Click(r.control("Take all"))
	r.Wait(walk)
	if left := r.contents(r.named("chest"), isGoods); len(left) > 0 || len(r.desktop.windows) > 0 || r.title(r.mine("coin")) != "Coin ×32" {
		t.Errorf("%d things are left, %d windows are open, and the hero has %s", len(left), len(r.desktop.windows), r.title(r.mine("coin")))
	}
}

func TestTheUseKeyPassesOverAnEmptyCorpse(t *testing.T) {
	r := newRig(t)
	at := r.hero().Pos.Cell()
	empty, full := r.named("smith"), r.named("cook")
	for distance, id := range []world.PropID{empty, full} {
		r.world.Kill(id)
		r.Fault(r.world.Place(id, world.Spot{Pos: world.Cell{X: at.X + distance, Y: at.Y}.Centre()}))
	}
	for _, id := range append(r.contents(empty, isGoods), r.mine("sword")) {
		_, err := r.world.Put(id, full)
		r.Fault(err)
	}
	if r.Wait(1); r.view.nearest() != full {
		t.Errorf("the key would use %s", r.title(r.view.nearest()))
	}
}

func TestAClickIsNoDragThoughThePointerMovesOnInTheSameFrame(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	sword, cloak := r.mine("sword"), r.mine("cloak")
	for _, id := range []world.PropID{sword, cloak} {
		r.In.Apply(input.Event{Kind: input.ButtonPress, At: r.on(id)})
		r.In.Apply(input.Event{Kind: input.ButtonRelease, At: r.on(id)})
	}
	r.Point(r.ground(22, 18))
	r.Wait(walk)
	r.wantHeld(sword, world.Hero, world.Worn)
	r.wantHeld(cloak, world.Hero, world.Carried)
}

func TestGearIsComparedWithWhatIsWorn(t *testing.T) {
	r := newRig(t)
	gear := func(slot, trait string, n int64) *world.Object {
		return &world.Object{Name: "Cape", Slot: slot, Traits: world.Store{trait: {Kind: world.IntValue, Int: n}}}
	}
	r.world.Prop(r.mine("cloak")).Object = gear("cloak", "armour", 2)
	for want, object := range map[string]*world.Object{
		"Armour: 3 (1 more than your cape)":           gear("cloak", "armour", 3),
		"Armour: 2 (the same as your cape)":           gear("cloak", "armour", 2),
		"Armour: 0 (2 less than your cape)\nPrice: 9": gear("cloak", "price", 9),
		"Damage: 4 (4 more than you have now)":        gear("weapon", "damage", 4),
	} {
		if got := r.traits(&world.Prop{Object: object}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
