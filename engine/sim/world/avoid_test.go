package world_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

// apart is the least distance between two who have not passed through each other.
const apart = 112

func colliding(t testing.TB, rows ...string) *world.World {
	b := town(rows...)
	b.Collide = true
	return b.World(t)
}

// nearestPair returns the least distance between two living characters.
func nearestPair(w *world.World) int {
	least := 1 << 30
	for a := range w.Characters() {
		for b := range w.Characters() {
			if a.ID < b.ID && !a.Dead && !b.Dead {
				least = min(least, w.Locate(a.ID).Distance(w.Locate(b.ID).Pos))
			}
		}
	}
	return least
}

// settle ticks until nobody walks, and returns how near any two came.
func settle(t *testing.T, w *world.World, ticks int) (least int) {
	t.Helper()
	least = nearestPair(w)
	for range ticks {
		w.Tick()
		least = min(least, nearestPair(w))
	}
	for c := range w.Characters() {
		if w.Walking(actorOf(c.ID)) {
			t.Fatalf("character %d still walks, at %v", c.ID, w.Locate(c.ID))
		}
	}
	return least
}

func TestTwoWhoMeetStepRoundEachOther(t *testing.T) {
	for name, c := range map[string]struct {
		rows           []string
		goal, from, to world.Cell
	}{
		"head on":       {[]string{".........", "@........", "........."}, cell(8, 1), cell(8, 1), cell(0, 1)},
		"crossing":      {[]string{".....", ".....", "@....", ".....", "....."}, cell(4, 2), cell(2, 4), cell(2, 0)},
		"in a corridor": {[]string{"#########", "@........", "#########"}, cell(8, 1), cell(8, 1), cell(0, 1)},
		"in a doorway":  {[]string{"@...#....", "....+....", "....#...."}, cell(8, 2), cell(8, 0), cell(0, 2)},
		"at a corner":   {[]string{"@...#", "###.#", "###.#", "###.#"}, cell(3, 3), cell(3, 3), cell(0, 0)},
		"one stands":    {[]string{"#########", "@........", "#########"}, cell(8, 1), cell(4, 1), cell(4, 1)},
		"in the door":   {[]string{"@...#....", "..../....", "....#...."}, cell(8, 2), cell(4, 1), cell(4, 1)},
		"on the corner": {[]string{"@...#", "###.#", "###.#", "###.#"}, cell(3, 3), cell(3, 0), cell(3, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			w := colliding(t, c.rows...)
			other := hatch(w, "human", c.from.X, c.from.Y)
			w.WalkTo(actorOf(other), c.to.Centre())
			w.WalkTo(0, c.goal.Centre())
			w.WalkTo(actorOf(other), c.to.Centre())
			if least := settle(t, w, 110); least < apart {
				t.Errorf("they came within %d units", least)
			}
			// Each planned to stop beside the other's start, if that was its goal.
			if w.Locate(world.Hero).Cell().StepsTo(c.goal) > 1 || w.Locate(other).Cell().StepsTo(c.to) > 1 {
				t.Errorf("they ended at %v and %v", w.Locate(world.Hero).Cell(), w.Locate(other).Cell())
			}
		})
	}
}

func TestFriendsLetTheHeroOutAndEnemiesDoNot(t *testing.T) {
	for species, escapes := range map[string]bool{"human": true, "wolf": false} {
		for _, steered := range []bool{false, true} {
			w := colliding(t, "#########", "@........", "#########")
			hatch(w, species, 1, 1)
			hatch(w, species, 2, 1)
			w.WalkTo(0, cell(8, 1).Centre())
			least := nearestPair(w)
			for range 150 {
				if steered {
					w.Steer(0, world.East)
				}
				w.Tick()
				least = min(least, nearestPair(w))
			}
			if at := w.Locate(world.Hero).Cell(); (at == cell(8, 1)) != escapes || !escapes && at.X > 1 || least < apart || w.Walking(0) {
				t.Errorf("past each %s, steered %v: the hero is at %v, and came within %d units", species, steered, at, least)
			}
		}
	}
}

func TestThoseWhoCannotMoveOverArePassed(t *testing.T) {
	for name, hinder := range map[string]func(*world.World, world.PropID){
		"rooted": func(w *world.World, id world.PropID) { w.SetSpeed(w.Character(id), 0) },
		"hidden": func(w *world.World, id world.PropID) { w.Character(id).Behaviour = world.Evil; w.SetHidden(id, true) },
		"dead":   func(w *world.World, id world.PropID) { w.Character(id).Behaviour = world.Evil; w.Kill(id) },
	} {
		w := colliding(t, "#########", "@........", "#########")
		hinder(w, hatch(w, "human", 4, 1))
		w.WalkTo(0, cell(8, 1).Centre())
		if settle(t, w, 120); w.Locate(world.Hero).Cell() != cell(8, 1) {
			t.Errorf("one who is %s keeps the hero at %v", name, w.Locate(world.Hero).Cell())
		}
	}
}

func TestNobodyGetsUpIntoSomeoneElse(t *testing.T) {
	w := colliding(t, "....", ".@H.", "....")
	if err := w.Mount(world.Hero, w.AppendPropsIn(nil, 0, cell(2, 1).Around(0))[0]); err != nil {
		t.Fatal(err)
	}
	hatch(w, "human", 1, 1)
	if w.Dismount(world.Hero); nearestPair(w) < apart {
		t.Errorf("the hero got up at %v", w.Locate(world.Hero))
	}
}

// warren is rooms, doors and corridors that are too small for the crowd that it gets.
var warren = []string{
	"@....#.....#....",
	".....+.....+....",
	"..T..#..T..#....",
	"##.#########.###",
	"#..............#",
	"#.######+#####.#",
	"#.#....#...#...#",
	"#......#.T.+...#",
}

func TestEveryRouteThroughACrowdEndsAtItsGoal(t *testing.T) {
	pairs, overlaps := 0, 0
	for seed := range uint64(30) {
		r, w := rand.New(rand.NewPCG(seed, 0)), colliding(t, warren...)
		anywhere := func() world.Cell {
			for {
				if c := cell(r.IntN(16), r.IntN(8)); !w.Grid().Blocked(c) {
					return c
				}
			}
		}
		for range 3 + r.IntN(12) {
			at := anywhere()
			w.SetSpeed(w.Character(hatch(w, "human", at.X, at.Y)), world.Unit(12+r.IntN(50)))
		}
		type order struct {
			goal world.Cell
			tick int
		}
		orders := map[world.PropID]order{}
		for tick := range 2000 {
			for c := range w.Characters() {
				o, ordered := orders[c.ID]
				switch at := w.Locate(c.ID); {
				case w.Walking(actorOf(c.ID)) && tick-o.tick > 1500:
					t.Fatalf("seed %d: character %d is stuck at %v", seed, c.ID, at)
				case w.Walking(actorOf(c.ID)):
				case ordered && at.Cell().StepsTo(o.goal) > 3: // it stops beside a place that is taken
					t.Fatalf("seed %d, tick %d: character %d stopped at %v, short of %v", seed, tick, c.ID, at.Cell(), o.goal)
				case r.IntN(40) == 0:
					orders[c.ID] = order{anywhere(), tick}
					w.WalkTo(actorOf(c.ID), orders[c.ID].goal.Centre())
				}
			}
			w.Tick()
			if w.Events, pairs = w.Events[:0], pairs+1; nearestPair(w) < apart/2 {
				overlaps++
			}
		}
	}
	if t.Logf("two overlap in %d of %d ticks", overlaps, pairs); overlaps*50 > pairs {
		t.Error("changing places should be rare, even here")
	}
}

func TestACrowdGoesOnAlikeFromAnySave(t *testing.T) {
	w := colliding(t, warren...)
	for i := range 12 {
		hatch(w, []string{"human", "human", "wolf"}[i%3], 1+i, 4)
	}
	twin := w
	for tick := range 600 {
		if tick%7 == 0 {
			var saved world.Snapshot
			text, _ := json.Marshal(w.Snapshot())
			err := json.Unmarshal(text, &saved)
			if err == nil {
				twin, err = world.Restore(w.Defs, saved)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		for _, w := range []*world.World{w, twin} {
			w.WalkTo(world.ActorID(tick/5%13), cell(tick/5*7%16, tick/5*3%8).Centre())
			w.Tick()
		}
		if w.Hash() != twin.Hash() {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
}

func TestKeepingApartAllocatesNothing(t *testing.T) {
	w := colliding(t, warren...)
	for i := range 12 {
		hatch(w, "human", 1+i, 4)
	}
	allocations := alloctest.Count(func() {
		for range 300 {
			w.WalkTo(world.ActorID(w.Ticks/5%13), cell(w.Ticks/5*7%16, w.Ticks/5*3%8).Centre())
			w.Tick()
			w.Events = w.Events[:0]
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
