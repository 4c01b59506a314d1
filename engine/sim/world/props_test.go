package world_test

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

func TestAnIDNamesOnePropForEver(t *testing.T) {
	b := town("@..")
	w := b.World(t)
	old := must(w.Make(b.Objects["apple"], 1, spot(0, 1, 0)))
	w.Destroy(old)
	next := must(w.Make(b.Objects["sack"], 1, spot(0, 1, 0)))
	if next.Slot() != old.Slot() || w.Prop(old) != nil || w.Locate(old).Level != world.Nowhere {
		t.Errorf("%x followed %x, which is %+v", next, old, w.Prop(old))
	}
	kept := w.Prop(next)
	if must(w.Make(b.Objects["apple"], world.MaxBatch, spot(0, 2, 0))); w.Prop(next) != kept {
		t.Error("a prop moved in memory as the list grew")
	}
}

func TestContainersRefuse(t *testing.T) {
	b := town("@C.")
	w, o := b.World(t), b.Objects
	chest := worldtest.At(w, 0, 1, 0)
	outer := must(w.MakeIn(o["sack"], 1, hero))
	inner := outer
	for range world.MaxDepth - 1 {
		inner = must(w.MakeIn(o["sack"], 1, inner))
	}
	if w.Bearer(inner) != hero || w.Locate(inner) != spot(0, 0, 0) {
		t.Errorf("borne by %d at %v", w.Bearer(inner), w.Locate(inner))
	}
	bag := must(w.MakeIn(o["sack"], 1, chest))
	apple := must(w.MakeIn(o["apple"], 3, bag))
	before := w.Hash()
	refused(t, errOf(w.Put(outer, inner)), "inside itself")
	refused(t, errOf(w.Put(outer, outer)), "inside itself")
	refused(t, errOf(w.Put(apple, inner)), "at most 16 deep")
	refused(t, errOf(w.Put(outer, bag)), "at most 16 deep")
	refused(t, errOf(w.Put(chest, hero)), "cannot be moved")
	refused(t, errOf(w.Put(hero, chest)), "cannot be moved")
	refused(t, errOf(w.MakeIn(o["coin"], 1, apple)), "not a container")
	refused(t, errOf(w.MakeIn(o["apple"], 2, bag)), "no room")
	refused(t, errOf(w.MakeIn(o["cooking"], 1, bag)), "only be known")
	refused(t, errOf(w.Make(o["coin"], world.MaxStack+1, spot(0, 2, 0))), "from 1 to 65535")
	refused(t, errOf(w.Make(o["table"], 1, spot(0, 0, 0))), "in the way")
	refused(t, w.Place(apple, spot(0, 3, 0)), "off the map")
	refused(t, w.Become(bag, o["apple"]), "would not fit")
	if w.Hash() != before {
		t.Error("a refusal changed the world")
	}
}

func TestStacksMergeAndSplit(t *testing.T) {
	b := town("@.")
	w, coin := b.World(t), b.Objects["coin"]
	purse := must(w.MakeIn(coin, 300, hero))
	part := must(w.Split(purse, 45))
	if w.Prop(purse).Count() != 255 || w.Prop(part).Count() != 45 || w.Prop(part).Holder != hero {
		t.Errorf("split into %+v and %+v", w.Prop(purse), w.Prop(part))
	}
	check(w.Place(part, spot(0, 1, 0)))
	if got := must(w.Put(part, hero)); got != purse || w.Prop(part) != nil || w.Prop(purse).Count() != 300 {
		t.Errorf("merged into %+v", w.Prop(got))
	}
	if must(w.MakeIn(coin, world.MaxStack, hero)) == purse {
		t.Error("a stack overflowed")
	}
	refused(t, errOf(w.Split(purse, 301)), "cannot take 301 from 300")
	refused(t, w.Become(purse, b.Objects["apple"]), "split first")
}

func TestWearingAndKnowing(t *testing.T) {
	b := town("@.")
	w := b.World(t)
	sword, axe := must(w.MakeIn(b.Objects["sword"], 1, hero)), must(w.Make(b.Objects["axe"], 1, spot(0, 1, 0)))
	check(w.Wear(sword, hero))
	check(w.Wear(axe, hero))
	if w.Prop(sword).Where != world.Carried || w.Prop(axe).Where != world.Worn || worldtest.At(w, 0, 1, 0) != world.NoProp {
		t.Errorf("sword %+v, axe %+v", w.Prop(sword), w.Prop(axe))
	}
	if must(w.Put(axe, hero)); w.Prop(axe).Where != world.Carried {
		t.Error("the axe did not come off")
	}
	skill := must(w.MakeIn(b.Objects["cooking"], 1, hero))
	if again := must(w.MakeIn(b.Objects["cooking"], 1, hero)); again != skill || w.Prop(skill).Where != world.Known {
		t.Errorf("learnt %+v and %+v", w.Prop(skill), w.Prop(again))
	}
	refused(t, w.Wear(skill, hero), "cannot be worn")
}

func TestSurfacesAndFootprints(t *testing.T) {
	b := town("@T...", ".....")
	b.Prop("town", "apple", "apple", 1, 0)
	bed := b.Prop("town", "bed", "bed", 3, 0)
	bed.Facing, bed.Pos = world.East, world.Pos{X: 4 * world.CellSize, Y: world.CellSize / 2}
	w := b.World(t)
	if got := w.AppendPropsIn(nil, 0, image.Rect(2, -5, 50, 50)); w.Footprint(w.Named("bed")) != image.Rect(3, 0, 5, 1) || !slices.Equal(got, []world.PropID{w.Named("bed")}) {
		t.Errorf("the bed covers %v, and the index gives %v", w.Footprint(w.Named("bed")), got)
	}
	apple := w.Prop(w.Named("apple"))
	if apple.Spot.Z != b.Objects["table"].Surface {
		t.Errorf("the apple is at the height %d", apple.Spot.Z)
	}
	changes := w.Changes(0)
	w.Destroy(worldtest.At(w, 0, 1, 0))
	if apple.Spot.Z != 0 || w.Grid().Blocked(cell(1, 0)) || w.Revision(0) == 0 || w.Changes(0) == changes {
		t.Errorf("without the table: height %d, revision %d", apple.Spot.Z, w.Revision(0))
	}
	if !b.World(t).Grid().Blocked(cell(1, 0)) {
		t.Error("one world changed another's grid")
	}
}

func TestWithinStopsAtWalls(t *testing.T) {
	w := town(
		".ab#c",
		"d+@#.",
		"..#e.",
	).World(t)
	for name, want := range map[string]bool{"a": true, "b": true, "c": false, "d": false, "e": false} {
		if got := w.Within(hero, w.Named(name), 3*world.Reach); got != want {
			t.Errorf("%s is within reach: %v", name, got)
		}
	}
	diagonal, door := w.Within(hero, w.Named("a"), world.Reach), w.Within(worldtest.At(w, 0, 1, 1), hero, world.Reach)
	if check(w.Place(hero, spot(0, 0, 0))); !diagonal || !door || w.Within(hero, w.Named("b"), world.Reach) {
		t.Error("an arm should reach the next cell and no further")
	}
}

func TestSeats(t *testing.T) {
	b := town("@H.", ".a.")
	b.Person("ann", "a")
	w := b.World(t)
	chair := worldtest.At(w, 0, 1, 0)
	check(w.Mount(hero, chair))
	refused(t, w.Mount(w.Named("ann"), chair), "taken")
	if tick(w, 5); w.Locate(hero).Cell() != cell(1, 0) {
		t.Errorf("sitting at %v", w.Locate(hero))
	}
	w.Route(hero, cell(2, 0).Centre(), 0)
	if w.Character(hero).On != world.NoProp || w.Locate(hero) != spot(0, 0, 0) {
		t.Errorf("got up at %v", w.Locate(hero))
	}
	check(w.Mount(w.Named("ann"), chair))
	if w.Destroy(chair); w.Locate(w.Named("ann")) != spot(0, 1, 1) {
		t.Errorf("left at %v without a chair", w.Locate(w.Named("ann")))
	}
}

func TestFurnishLeavesThePeopleOut(t *testing.T) {
	w := world.Furnish(town("@T.").Defs, 1)
	bare := w.Hash()
	id := w.Add(world.Actor{Speed: 32})
	w.WalkTo(id, cell(2, 0).Centre())
	if events := tick(w, 60); len(events) > 0 || w.PropOf(id) != world.NoProp || w.Actors[id].Pos.Cell() != cell(0, 0) || w.Hash() == bare {
		t.Errorf("got %+v after %v", w.Actors, events)
	}
}

func TestCreateNamesEveryDanglingName(t *testing.T) {
	b := town("@..")
	b.Person("ann", "inn")
	b.Way("town", 1, 0, "cellar")
	b.Prop("town", "key", "", 2, 0).Ref = "gate"
	for _, name := range []string{`"inn"`, `"cellar"`, `"gate"`} {
		refused(t, errOf(world.Create(b.Defs, 1)), name)
	}
}
