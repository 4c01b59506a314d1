package hud

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

func TestHoveringNamesAThingAndWhatAClickDoes(t *testing.T) {
	r := newRig(t)
	r.Point(r.on(world.Hero))
	if over := r.tooltip.over; over.prop != world.Hero || over.hint != showPack.hint {
		t.Errorf("over the hero, with no enemy near: %+v", over)
	}
	r.Point(r.ground(17, 23))
	wolf, hen := r.hatch("wolf", 19, 23), r.hatch("hen", 18, 18)
	plain := r.picture()
	for id, want := range map[world.PropID]verb{
		r.named("vase"): take, r.named("chest"): open, r.named("bed"): use, r.named("smith"): talk,
		wolf: attack, hen: attack,
	} {
		r.Point(r.on(id))
		if over := r.tooltip.over; over.prop != id || over.hint != want.hint || r.tooltip.Bounds().Empty() || slices.Equal(r.picture(), plain) {
			t.Errorf("over %s: %+v, with a tip at %v", r.name(id), over, r.tooltip.Bounds())
		}
	}
	if r.Point(r.ground(17, 23)); !r.tooltip.Bounds().Empty() || len(r.commands) > 0 {
		t.Errorf("over the ground there is a tip at %v, after commands %v", r.tooltip.Bounds(), r.commands)
	}
	if got := r.traits(&world.Prop{Object: r.world.Defs.Objects["vase"]}); got != "Blue.\nPrice: 6" {
		t.Errorf("a vase's traits are %q", got)
	}
	if got := r.title(r.mine("coin")); got != "Coin ×25" {
		t.Errorf("the coins are called %q", got)
	}
}

func TestClicksTakeAttackAndSearch(t *testing.T) {
	r := newRig(t)
	r.visit("vase")
	r.wantHeld(r.named("vase"), world.Hero, world.Carried)

	wolf := r.hatch("wolf", 19, 22)
	r.Click(r.on(wolf))
	if !slices.Equal(r.labels.hurt, []world.PropID{wolf}) || len(r.overhead.floats) != 1 {
		t.Errorf("after a blow, %v are hurt and %v rise", r.labels.hurt, r.overhead.floats)
	}
	r.Tap(input.KeySpace)
	r.Wait(walk)
	if !r.world.Character(wolf).Dead || len(r.labels.hurt)+len(r.overhead.floats) > 0 {
		t.Fatalf("after two blows, %v are hurt and %v rise", r.labels.hurt, r.overhead.floats)
	}
	r.Tap(input.KeySpace)
	r.wantSaid("There is no enemy in sight.")

	key := r.holding(wolf, "key")
	r.Click(r.on(wolf))
	r.Wait(walk)
	r.Click(r.on(key))
	r.wantHeld(key, world.Hero, world.Carried)
}

func TestOnlyClicksOnTheGroundAreLeftForWalking(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	for at, want := range map[image.Point]bool{
		r.ground(26, 19): true, r.on(r.named("table")): false, r.inventory.Bounds().Min.Add(image.Pt(3, 3)): false, r.bar.Bounds().Min: false,
	} {
		if r.Send(input.Event{Kind: input.ButtonPress, At: at}); r.left.Click != want {
			t.Errorf("a click at %v is left: %v", at, r.left.Click)
		}
		r.Send(input.Event{Kind: input.ButtonRelease, At: at})
	}
}

func TestTheMenuOffersTheVerbsThatApply(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	for id, want := range map[world.PropID][]string{
		r.named("vase"): {"Take", "Use", "Look"}, r.named("bed"): {"Use", "Look"}, r.named("smith"): {"Talk", "Look", "Attack"},
		r.mine("sword"): {"Wear", "Use", "Look", "Drop"}, r.mine("cloak"): {"Remove", "Use", "Look", "Drop"}, r.mine("spark"): {"Use", "Look"},
	} {
		r.RightClick(r.on(id))
		var got []string
		for _, c := range r.desktop.menu.Controls {
			got = append(got, c.Name)
		}
		if r.Click(r.control("Look")); !slices.Equal(got, want) || r.desktop.menu != nil || r.commands[len(r.commands)-1] != (sim.Command{Verb: sim.Look, Prop: id}) {
			t.Errorf("%s offers %v, want %v; then came %v", r.name(id), got, want, r.commands)
		}
	}
	sword := r.mine("sword")
	r.RightClick(r.on(sword))
	r.Click(r.control("Drop"))
	r.wantHeld(sword, 0, world.OnMap)

	before := len(r.commands)
	r.RightClick(r.on(r.named("smith")))
	if r.Click(r.on(r.named("bed"))); r.desktop.menu != nil || len(r.commands) != before {
		t.Error("a click elsewhere should only close the menu")
	}
}

func TestATargetIsAThingOnTheMapOrInAWindowOrAPlace(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	for want, at := range map[string]image.Point{"on chest": r.on(r.named("chest")), "on lute": r.on(r.mine("lute")), "at 25,19": r.ground(25, 19)} {
		if r.Click(r.on(r.mine("wand"))); r.banner.Bounds().Empty() {
			t.Fatal("no banner asks for a target")
		}
		r.Click(at)
		r.wantSaid(want)
	}
	for _, cancel := range []func(){func() { r.Tap(input.KeyEscape) }, func() { r.RightClick(r.on(r.named("chest"))) }} {
		r.Click(r.on(r.mine("wand")))
		if cancel(); r.sim.Board.Target != nil || !r.banner.Bounds().Empty() || r.desktop.menu != nil || !r.InventoryIsOpen() {
			t.Error("cancelling should end the request, and do no more")
		}
	}
}

func TestKeysUseTheNearestThingAndSkills(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyE)
	r.Wait(walk)
	r.wantHeld(r.named("vase"), world.Hero, world.Carried)

	r.Tap(input.Key2, input.Key1)
	if mana := r.world.Character(world.Hero).Stats["mana"]; mana != 4 || len(r.overhead.barks) != 1 || len(r.sounds) != 1 || r.sounds[0].Pitch != 3 {
		t.Errorf("after one spark: %d mana, %d barks, sounds %v", mana, len(r.overhead.barks), r.sounds)
	}
	if r.Wait(10 * walk); len(r.overhead.barks) > 0 {
		t.Error("the bark stays for ever")
	}
}

func TestTabLabelsAllThatIsInView(t *testing.T) {
	r := newRig(t)
	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyTab})
	var names []string
	for i, l := range r.labels.names {
		names = append(names, l.text)
		if slices.ContainsFunc(r.labels.names[:i], func(other label) bool { return other.area.Overlaps(l.area) }) || r.pointer.pick(ui.Centre(l.area)) != l.prop {
			t.Errorf("the label %q is hidden, or cannot be clicked", l.text)
		}
	}
	want := []string{"Bed", "Chest", r.name(r.named("smith")), "Table", "Vase"} // not the hidden key, nor the cook
	if slices.Sort(want); !slices.Equal(slices.Sorted(slices.Values(names)), want) {
		t.Errorf("labels %q, want %q", names, want)
	}
	if r.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyTab}); len(r.labels.names) > 0 {
		t.Error("the labels outlast the key")
	}
}

func TestFaultsGoToTheLogAndTheWarnings(t *testing.T) {
	r := newRig(t)
	r.Tap(input.KeyI)
	r.RightClick(r.on(r.mine("note")))
	r.Click(r.control("Look"))
	if len(r.warnings) != 1 {
		t.Fatalf("warnings: %v", r.warnings)
	}
	r.wantSaid(r.warnings[0].Error())
	r.warnings = nil
}
