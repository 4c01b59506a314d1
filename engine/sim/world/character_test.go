package world_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

func field(width, height int) *worldtest.Builder {
	rows := slices.Repeat([]string{strings.Repeat(".", width)}, height)
	rows[0] = "@" + rows[0][1:]
	return town(rows...)
}

func hatch(w *world.World, species string, x, y int) world.PropID {
	id, _ := w.Hatch(w.Defs.Species[species], 100, spot(0, x, y))
	return id
}

func TestAgeScalesStatsButNotSpeed(t *testing.T) {
	b := field(9, 9)
	b.Species["wolf"].Stats["bite"] = 1
	w := b.World(t)
	for age, want := range map[int]int{1: 10, 50: 10, 135: 27, 200: 40, 900: 40} {
		id, _ := w.Hatch(b.Species["wolf"], age, spot(0, 4, 4))
		if stats := w.Character(id).Stats; stats["health"] != want || stats["bite"] < 1 || w.Actors[actorOf(id)].Speed != b.Species["wolf"].Speed {
			t.Errorf("age %d: %v", age, stats)
		}
	}
}

func TestTheFourBehaviours(t *testing.T) {
	w := field(9, 1).World(t)
	other := hatch(w, "human", 3, 0)
	for a := world.Neutral; a <= world.Chaotic; a++ {
		for b := world.Neutral; b <= world.Chaotic; b++ {
			w.Character(hero).Behaviour, w.Character(other).Behaviour, w.Character(hero).Foe = a, b, world.NoProp
			want := a == world.Good && b == world.Evil || a == world.Evil && b == world.Good
			if w.Hostile(hero, other) != want || (w.Enemy(hero) == other) != want || w.Crime(other) != (b == world.Good || b == world.Neutral) {
				t.Errorf("%d against %d is wrong", a, b)
			}
			if w.Character(hero).Foe = other; w.Enemy(hero) != other {
				t.Errorf("%d will not fight %d with cause", a, b)
			}
		}
	}
}

func TestTheEnemyIsTheNearestInSight(t *testing.T) {
	w := town("..+@..........").World(t)
	behind, far, near := hatch(w, "wolf", 1, 0), hatch(w, "wolf", 12, 0), hatch(w, "wolf", 8, 0)
	if w.Enemy(hero) != near || w.Enemy(far) != world.NoProp || w.Enemy(behind) != world.NoProp {
		t.Errorf("enemies: %d, %d, %d", w.Enemy(hero), w.Enemy(far), w.Enemy(behind))
	}
	if check(w.SetAspect(worldtest.At(w, 0, 2, 0), 1)); w.Enemy(hero) != behind {
		t.Error("the open door hides the wolf")
	}
	w.Kill(behind)
	if w.SetHidden(near, true); w.Enemy(hero) != world.NoProp {
		t.Error("the dead or the hidden is an enemy")
	}
}

func TestACorpseIsWalkedOverAndClearedOutOfSight(t *testing.T) {
	b := field(60, 1)
	b.Species["wolf"].Carries = []world.Goods{b.Goods("coin", 7), b.Goods("cooking", 1)}
	w := b.World(t)
	wolf := hatch(w, "wolf", 1, 0)
	w.Kill(wolf)
	w.Steer(actorOf(wolf), world.East)
	if steer(w, world.East, 16); w.Locate(hero) != spot(0, 2, 0) || w.Locate(wolf) != spot(0, 1, 0) || w.Actors[1].Action != world.Die {
		t.Errorf("the hero is at %v, and the corpse at %v", w.Locate(hero), w.Locate(wolf))
	}
	visit(w, 50, 0)
	tick(w, int(world.Hour))
	visit(w, 5, 0)
	w.Clock += world.Day
	if tick(w, int(world.Minute)); w.Character(wolf) == nil {
		t.Fatal("it went too soon, or before the hero's eyes")
	}
	visit(w, 50, 0)
	tick(w, int(world.Minute))
	if left := w.AppendPropsIn(nil, 0, image.Rect(1, 0, 2, 1)); w.Character(wolf) != nil || len(left) != 1 || w.Prop(left[0]).Count() != 7 {
		t.Errorf("it left %v", left)
	}
}

func eggField(change func(*world.Egg)) *worldtest.Builder {
	b := field(70, 20)
	egg := world.Egg{Kind: world.MonsterEgg, Area: image.Rect(5, 0, 20, 4), Spawns: []world.Spawn{
		{Species: b.Species["wolf"], Count: 2, Youngest: 60, Oldest: 80}, {Species: b.Species["deer"], Count: 1, Youngest: 150, Oldest: 150},
	}}
	change(&egg)
	b.Egg("town", "den", egg)
	return b
}

// enterEgg takes the hero into the egg, and returns how many hatch.
func enterEgg(w *world.World) int {
	visit(w, 0, 0)
	return count(visit(w, 5, 0), world.Hatched)
}

func killMonsters(w *world.World) {
	for c := range w.Characters() {
		if c.Person == nil {
			w.Kill(c.ID)
		}
	}
}

func TestMonstersHatchAwayFromTheHeroAndNotTwice(t *testing.T) {
	w := eggField(func(*world.Egg) {}).World(t)
	if got := enterEgg(w); got != 3 {
		t.Fatalf("%d hatched", got)
	}
	taken := map[world.Cell]bool{}
	for c := range w.Characters() {
		at, young := w.Locate(c.ID).Cell(), c.Age >= 60 && c.Age <= 80
		if c.ID != hero && (at.X < 13 || !w.Within(c.ID, c.Egg, 0) || taken[at] || young != (c.Species.ID == "wolf")) {
			t.Errorf("%+v is at %v", c, at)
		}
		taken[at] = true
	}
	if w.Clock += world.EggCooldown; enterEgg(w) != 0 {
		t.Error("it hatched while its monsters lived")
	}
	if killMonsters(w); enterEgg(w) != 3 {
		t.Error("it did not hatch again")
	}
	if killMonsters(w); enterEgg(w) != 0 {
		t.Error("it hatched without a rest")
	}
}

func TestEggsKeepTheirHoursAndChances(t *testing.T) {
	for name, c := range map[string]struct {
		change      func(*world.Egg)
		least, most int
	}{
		"by day":    {func(e *world.Egg) { e.Hours = world.ByDay }, 60, 60},
		"by night":  {func(e *world.Egg) { e.Hours = world.ByNight }, 0, 0},
		"by chance": {func(e *world.Egg) { e.Chance = 25 }, 7, 25},
		"once":      {func(e *world.Egg) { e.Once = true }, 1, 1},
	} {
		w, hatchings := eggField(c.change).World(t), 0
		for range 60 {
			hatchings += enterEgg(w) / 3
			killMonsters(w)
			w.Clock += world.Day
		}
		if hatchings < c.least || hatchings > c.most {
			t.Errorf("%s: %d hatchings in 60 mornings", name, hatchings)
		}
	}
	w := eggField(func(e *world.Egg) { e.Hours = world.ByNight }).World(t)
	if w.Clock = world.Sunset; enterEgg(w) != 3 {
		t.Error("nothing hatched at night")
	}
}

func TestAFullTableDelaysHatchingAndLosesNothing(t *testing.T) {
	b := eggField(func(e *world.Egg) { e.Once = true })
	w := b.World(t)
	var herd []world.PropID
	for id := hatch(w, "deer", 65, 10); id != world.NoProp; id = hatch(w, "deer", 65, 10) {
		herd = append(herd, id)
	}
	if len(herd) != world.MaxCharacters-1 || enterEgg(w) != 0 {
		t.Fatalf("%d deer filled the table", len(herd))
	}
	visit(w, 0, 0)
	w = must(decode(b.Defs, encode(w)))
	for i, want := range []int{1, 1, 1, 0} {
		if w.Kill(herd[i]); count(tick(w, 20), world.Hatched) != want {
			t.Errorf("death %d should make room for %d", i+1, want)
		}
	}
}

func TestRoomsTriggersAndSounds(t *testing.T) {
	b := town("@...a")
	b.Person("ann", "a")
	area := image.Rect(1, 0, 3, 1)
	b.Egg("town", "room", world.Egg{Kind: world.RoomEgg, Area: area})
	b.Egg("town", "wire", world.Egg{Kind: world.TriggerEgg, Area: area})
	b.Egg("town", "owl", world.Egg{Kind: world.SoundEgg, Area: area, Hours: world.ByNight})
	b.Egg("town", "surf", world.Egg{Kind: world.SoundEgg, Area: area})
	w := b.World(t)
	ann, room, wire := w.Named("ann"), w.Named("room"), w.Named("wire")
	expect := func(got []world.Event, want ...world.Event) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	expect(steer(w, world.East, 16), world.Event{Kind: world.Entered, Prop: room, Who: hero}, world.Event{Kind: world.Entered, Prop: wire, Who: hero})
	if heard := w.AppendAmbience(nil); !slices.Equal(heard, []world.PropID{w.Named("surf")}) {
		t.Errorf("heard %v", heard)
	}
	expect(visit(w, 0, 0), world.Event{Kind: world.Left, Prop: room, Who: hero}, world.Event{Kind: world.Left, Prop: wire, Who: hero})
	w.Route(ann, cell(1, 0).Centre(), 0)
	expect(tick(w, 40), world.Event{Kind: world.Entered, Prop: wire, Who: ann})
	if heard := w.AppendAmbience(nil); len(heard) > 0 {
		t.Errorf("heard %v from outside", heard)
	}
}

func TestAimedMissiles(t *testing.T) {
	for kind := world.Fireball; kind <= world.Arrow; kind++ {
		for x := range 17 {
			w := field(17, 17).World(t)
			visit(w, 8, 8)
			deer := hatch(w, "deer", x, 15)
			w.Launch(0, kind, w.Locate(deer).Pos)
			if got := tick(w, 80); len(got) != 1 || got[0] != (world.Event{Kind: world.Struck, Prop: hero, Who: deer, Missile: kind}) {
				t.Errorf("kind %d at %d,15: %v", kind, x, got)
			}
		}
	}
	for between, hits := range map[string]int{"~": 1, "T": 1, "/": 1, "+": 0, "#": 0} {
		b := town("@." + between + ".a")
		b.Level("cellar", ".b...")
		b.Person("ann", "a")
		b.Person("bob", "b")
		w := b.World(t)
		w.Launch(0, world.Arrow, cell(4, 0).Centre())
		if got := tick(w, 40); len(got) != hits || hits > 0 && got[0].Who != w.Named("ann") {
			t.Errorf("past %s: %v", between, got)
		}
	}
}

func TestMonstersHatchNearThePropThatTheEggRefersTo(t *testing.T) {
	b := eggField(func(*world.Egg) {})
	placed := b.Maps[0].Props
	placed[len(placed)-1].Ref = "nest"
	b.Egg("town", "nest", world.Egg{Kind: world.MarkEgg, Area: image.Rect(40, 10, 41, 11)})
	w := b.World(t)
	if got := enterEgg(w); got != 3 {
		t.Fatalf("%d hatched", got)
	}
	for c := range w.Characters() {
		if at := w.Locate(c.ID).Cell(); c.ID != hero && !image.Point(at).In(image.Rect(38, 8, 43, 13)) {
			t.Errorf("%s is at %v", c.Name, at)
		}
	}
}
