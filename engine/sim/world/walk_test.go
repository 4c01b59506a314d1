package world_test

import (
	"fmt"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

func TestEveryDoorInBothOrientations(t *testing.T) {
	for _, c := range []struct {
		door               string
		key, hands, passes bool
	}{
		{"/", false, false, true}, {"+", false, true, true}, {"+", false, false, false},
		{"L", false, true, false}, {"L", true, true, true}, {"L", true, false, false},
	} {
		for toward, rows := range map[world.Facing][]string{
			world.East:  {"..#..", "@." + c.door + ".g", "..#.."},
			world.South: {".@.", "...", "#" + c.door + "#", "...", ".g."},
		} {
			t.Run(fmt.Sprint(c, toward), func(t *testing.T) {
				b := town(rows...)
				b.Species["human"].Doors = c.hands
				key := b.Goods("key", 1)
				if key.D1 = worldtest.Lock + 1; c.key {
					key.D1 = worldtest.Lock
				}
				b.People[0].Carries = []world.Goods{b.Goods("sack", 1, b.Goods("sack", 1, key))}
				w := b.World(t)
				goal, at := w.Locate(w.Named("g")), map[world.Facing]world.Cell{world.East: {X: 2, Y: 1}, world.South: {X: 1, Y: 2}}[toward]
				door := w.Prop(worldtest.At(w, 0, at.X, at.Y))
				aspect, locked := door.Aspect, door.D2
				routed := w.Route(hero, goal.Pos, 0)
				tick(w, 60)
				if routed != c.passes || (w.Locate(hero) == goal) != c.passes || door.Aspect != aspect || door.D2 != locked {
					t.Errorf("routed %v to %v, leaving %+v", routed, w.Locate(hero), door)
				}
				w = b.World(t)
				steer(w, toward, 60)
				if (w.Locate(hero).Cell() == goal.Cell()) != c.passes || w.Opaque(0, at) == c.passes {
					t.Errorf("steered to %v", w.Locate(hero))
				}
			})
		}
	}
}

func TestAWideDoorOpensAsOne(t *testing.T) {
	b := town("@...", "#..#", "...g")
	b.Objects["door"].Size = [2]int{2, 1}
	b.Prop("town", "door", "gate", 1, 1)
	w := b.World(t)
	w.RouteTo(hero, w.Named("g"), 0)
	if events := tick(w, 80); count(events, world.DoorMoved) != 2 || w.Locate(hero) != spot(0, 3, 2) || !w.Opaque(0, cell(2, 1)) {
		t.Errorf("at %v after %v", w.Locate(hero), events)
	}
}

func TestNobodyFollowsTheGuardThroughALockedDoor(t *testing.T) {
	b := worldtest.New()
	b.Level("town", "@")
	b.Level("gaol", "p..L...g", "c..#...b")
	key := b.Goods("key", 1)
	key.D1 = worldtest.Lock
	b.Person("guard", "g").Carries = []world.Goods{key}
	b.Person("prisoner", "p")
	w := b.World(t)
	w.RouteTo(w.Named("guard"), w.Named("c"), 0)
	for i := range 150 {
		if tick(w, 1); w.RouteTo(w.Named("prisoner"), w.Named("b"), world.Reach) {
			t.Fatalf("the prisoner set off at tick %d", i)
		}
	}
	if door := w.Prop(worldtest.At(w, 1, 3, 0)); w.Locate(w.Named("guard")) != spot(1, 0, 1) || door.Aspect != 0 || door.D2 == 0 {
		t.Errorf("the guard is at %v, and the door is %+v", w.Locate(w.Named("guard")), door)
	}
}

func TestARouteEndsAtADoorLockedSince(t *testing.T) {
	w := town("@..+.g").World(t)
	w.RouteTo(hero, w.Named("g"), 0)
	w.Prop(worldtest.At(w, 0, 3, 0)).D2 = 1
	if tick(w, 40); w.Walking(0) || w.Locate(hero).Cell() != cell(2, 0) {
		t.Errorf("at %v", w.Locate(hero))
	}
}

func TestADoorWillNotShutOnSomeone(t *testing.T) {
	w := town("@+.").World(t)
	door := worldtest.At(w, 0, 1, 0)
	w.Route(hero, cell(1, 0).Centre(), 0)
	tick(w, 40)
	refused(t, w.SetAspect(door, 0), "in the way")
	if steer(w, world.East, 20); w.Prop(door).Aspect != 0 {
		t.Error("it stayed open after the doorway cleared")
	}
}

func TestOpposingWalkersPassInADoorway(t *testing.T) {
	for delay := range 50 {
		b := town("a..+.@.b")
		b.Person("ann", "a")
		b.Person("bob", "b")
		w := b.World(t)
		w.RouteTo(w.Named("bob"), w.Named("a"), 0)
		events := tick(w, delay)
		w.RouteTo(w.Named("ann"), w.Named("b"), 0)
		events = append(events, tick(w, 90)...)
		ann, bob := w.Locate(w.Named("ann")).Cell(), w.Locate(w.Named("bob")).Cell()
		if ann.X < 6 || bob.X > 1 || w.Walking(1) || w.Walking(2) || count(events, world.DoorMoved) > 4 || !w.Opaque(0, cell(3, 0)) {
			t.Fatalf("delay %d: ann at %v, bob at %v, after %v", delay, ann, bob, events)
		}
	}
}

func TestWalkersGoRoundPeopleAndStopBesideThem(t *testing.T) {
	for _, late := range []bool{false, true} {
		b := town("..........", "a...b....@", "..........")
		b.Person("ann", "a")
		b.Person("bob", "b")
		w := b.World(t)
		ann, bob := w.Named("ann"), w.Named("bob")
		if late {
			check(w.Place(bob, spot(0, 0, 0)))
			check(w.Place(hero, spot(0, 0, 2)))
		}
		routed := w.Route(ann, cell(9, 1).Centre(), 0)
		check(w.Place(bob, spot(0, 4, 1)))
		check(w.Place(hero, spot(0, 9, 1)))
		for range 120 {
			if tick(w, 1); w.Within(ann, bob, 0) || w.Within(ann, hero, 0) {
				t.Fatalf("late %v: she walked into someone at %v", late, w.Locate(ann))
			}
		}
		if !routed || w.Walking(1) || !w.Within(ann, hero, world.Reach) {
			t.Errorf("late %v: she ended at %v", late, w.Locate(ann))
		}
	}
}

func TestACrowdSentToOnePlaceSpreadsOut(t *testing.T) {
	w := town(
		"@.....#.......",
		"......#.......",
		"......+...g...",
		"......#.......",
		"......#.......",
	).World(t)
	for i := range 19 {
		hatch(w, "human", i%5, 1+i/5)
	}
	for c := range w.Characters() {
		w.RouteTo(c.ID, w.Named("g"), 0)
	}
	events, taken := tick(w, 300), map[world.Cell]bool{}
	for c := range w.Characters() {
		at := w.Locate(c.ID).Cell()
		if w.Walking(actorOf(c.ID)) || taken[at] || at.X <= 6 {
			t.Errorf("%d is at %v", c.ID, at)
		}
		taken[at] = true
	}
	if moves := count(events, world.DoorMoved); moves != 2 {
		t.Errorf("the door moved %d times", moves)
	}
}

func TestAnOrderRepeatedEveryTickArrives(t *testing.T) {
	b := town("@a.#...", "...+.#.", "..b#.#g")
	b.Person("ann", "a")
	b.Person("bob", "b")
	w := b.World(t)
	for range 120 {
		w.WalkTo(0, cell(6, 2).Centre())
		tick(w, 1)
	}
	if w.Locate(hero) != spot(0, 6, 2) {
		t.Errorf("at %v", w.Locate(hero))
	}
}

func TestReachDecidesWhetherToSetOff(t *testing.T) {
	w := town("@..~g", "...#h").World(t)
	if w.Route(hero, cell(4, 0).Centre(), world.Reach) || w.RouteTo(hero, w.Named("h"), 3*world.Reach/2) || w.Walking(0) {
		t.Error("it set off for what it cannot reach")
	}
	if w.RouteTo(hero, w.Named("g"), 2*world.Reach); count(tick(w, 40), world.Stepped) != 0 || w.Locate(hero) != spot(0, 2, 0) {
		t.Errorf("at %v", w.Locate(hero))
	}
}

func TestSteppingOnAHiddenTrap(t *testing.T) {
	b := town("@...")
	b.Prop("town", "trap", "trap", 2, 0).Hidden = true
	w := b.World(t)
	if events := steer(w, world.East, 40); len(events) != 1 || events[0] != (world.Event{Kind: world.Stepped, Prop: w.Named("trap"), Who: hero}) {
		t.Errorf("got %v", events)
	}
}

func stairs() *worldtest.Builder {
	b := town("@u...a")
	b.Level("cellar", ".d..")
	b.Way("town", 2, 0, "d")
	b.Way("cellar", 2, 0, "u")
	b.Person("ann", "a")
	return b
}

func TestAWayTakesOnlyThoseWhoMeanIt(t *testing.T) {
	w := stairs().World(t)
	ann := w.Named("ann")
	for _, x := range []int{1, 5, 2} {
		if routed := w.Route(ann, cell(x, 0).Centre(), world.Reach); len(tick(w, 50)) > 0 || !routed || w.Locate(ann).Level != 0 {
			t.Fatalf("on the way to %d she came to %v", x, w.Locate(ann))
		}
	}
	if w.RouteTo(ann, w.Ways(0)[0], 0); len(tick(w, 50)) > 0 || w.Locate(ann) != spot(1, 1, 0) {
		t.Errorf("she is at %v", w.Locate(ann))
	}
}

func TestAHeldOrderDoesNotBounceBackThroughAWay(t *testing.T) {
	for name, order := range map[string]func(*world.World){
		"key":   func(w *world.World) { w.Steer(0, world.East) },
		"mouse": func(w *world.World) { w.WalkTo(0, cell(2, 0).Centre()) },
	} {
		w := stairs().World(t)
		for _, want := range []world.LevelID{1, 0} {
			for i := range 80 {
				order(w)
				if tick(w, 1); i > 20 && w.Locate(hero).Level != want {
					t.Fatalf("%s: at %v after %d ticks, want level %d", name, w.Locate(hero), i, want)
				}
			}
			tick(w, 1)
		}
	}
}

func TestRoutesKeepOffHazardsThatShow(t *testing.T) {
	for _, c := range []struct {
		name, below     string
		hidden, stepped bool
		goal            int
	}{
		{"with a way round", ".#####.", false, false, 6},
		{"hidden", ".#####.", true, true, 6},
		{"with no way round", "#######", false, true, 6},
		{"the goal", ".#####.", false, true, 3},
	} {
		b := town("@......", c.below, c.below, ".......")
		b.Objects["trap"].Hazard = true
		b.Prop("town", "trap", "trap", 3, 0).Hidden = true
		w := b.World(t)
		w.SetHidden(w.Named("trap"), c.hidden)
		w.Route(hero, cell(c.goal, 0).Centre(), 0)
		if stepped := count(tick(w, 150), world.Stepped) > 0; stepped != c.stepped || w.Locate(hero) != spot(0, c.goal, 0) {
			t.Errorf("%s: at %v, stepped on it: %v", c.name, w.Locate(hero), stepped)
		}
	}
}
