package world_test

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// village has something of everything.
func village() *worldtest.Builder {
	b := town(
		"@..T#..C.",
		"....+..a.",
		".H..#....",
		"u...##L##",
		"..~...b..",
	)
	b.Level("cellar", ".d.../...", "..C..#...", ".....#...")
	b.Objects["crate"] = &world.Object{ID: "crate", Solid: true, Holds: 2, Size: [2]int{2, 1}, Surface: 100}
	b.Way("town", 0, 4, "d")
	b.Way("cellar", 0, 0, "u")
	b.Prop("town", "bed", "bed", 8, 0).Ref = "ann"
	b.Prop("town", "sack", "sack", 3, 0).Inside = []world.Goods{b.Goods("coin", 9), b.Goods("apple", 2)}
	b.Prop("cellar", "crate", "", 2, 2)
	b.Egg("town", "room", world.Egg{Kind: world.RoomEgg, Area: image.Rect(0, 0, 4, 3)})
	b.Egg("town", "", world.Egg{Kind: world.TriggerEgg, Area: image.Rect(2, 1, 7, 2), Chance: 50})
	b.Egg("town", "", world.Egg{Kind: world.SoundEgg, Area: image.Rect(2, 1, 7, 5), Once: true})
	b.Egg("cellar", "den", world.Egg{Kind: world.MonsterEgg, Area: image.Rect(0, 0, 9, 3), Spawns: []world.Spawn{{Species: b.Species["wolf"], Count: 2, Youngest: 50, Oldest: 200}}})
	key := b.Goods("key", 1)
	key.D1 = worldtest.Lock
	b.Person("ann", "a").Carries = []world.Goods{key, b.Goods("sword", 1), b.Goods("cooking", 1)}
	b.Person("bob", "b")
	b.Species["wolf"].Carries = []world.Goods{b.Goods("coin", 3)}
	return b
}

// allProps returns every prop, found from the maps and the characters. It panics if one is in two places, or not where it says.
func allProps(w *world.World) (all []world.PropID) {
	for c := range w.Characters() {
		all = append(all, c.ID)
	}
	for level := range w.Defs.Maps {
		for _, id := range w.AppendPropsIn(nil, world.LevelID(level), image.Rect(0, 0, 99, 99)) {
			if p := w.Prop(id); p.Where != world.OnMap || p.Spot.Level != world.LevelID(level) {
				panic(fmt.Sprintf("%+v is listed on level %d", p, level))
			}
			all = append(all, id)
		}
	}
	for i := 0; i < len(all); i++ {
		for _, id := range w.AppendContents(nil, all[i]) {
			if p := w.Prop(id); p.Where == world.OnMap || p.Holder != all[i] || slices.Contains(all, id) {
				panic(fmt.Sprintf("%+v is in %d", p, all[i]))
			}
			all = append(all, id)
		}
	}
	return all
}

func coins(w *world.World) (total int) {
	for _, id := range allProps(w) {
		if p := w.Prop(id); p.Object != nil && p.Object.Stacks {
			total += p.Count()
		}
	}
	return total
}

// randomOperation does something by chance, sensible or not. It returns what came of it, and whether it may have made or destroyed coins.
func randomOperation(w *world.World, seed uint64) (outcome string, changesCoins bool) {
	r := rand.New(rand.NewPCG(seed, 0))
	all, characters := allProps(w), slices.Collect(w.Characters())
	a, b, who := all[r.IntN(len(all))], all[r.IntN(len(all))], characters[r.IntN(len(characters))].ID
	objects := slices.Sorted(maps.Keys(w.Defs.Objects))
	object := w.Defs.Objects[objects[r.IntN(len(objects))]]
	at := world.Spot{Level: world.LevelID(r.IntN(2)), Pos: world.Pos{X: world.Unit(r.IntN(2400)), Y: world.Unit(r.IntN(1300))}}
	reach := world.Unit(r.IntN(3)) * world.Reach
	switch r.IntN(26) {
	case 0:
		return fmt.Sprint(w.Make(object, 1+r.IntN(3), at)), true
	case 1:
		return fmt.Sprint(w.MakeIn(object, 1+r.IntN(3), a)), true
	case 2:
		w.Destroy(a)
		return "", true
	case 3:
		return fmt.Sprint(w.Become(a, object)), true
	case 4:
		return fmt.Sprint(w.Hatch(w.Defs.Species["wolf"], r.IntN(300), at)), true
	case 5:
		outcome = fmt.Sprint(w.Place(a, at), w.Place(who, at))
	case 6, 7:
		outcome = fmt.Sprint(errOf(w.Put(a, b)), errOf(w.Put(b, who)))
	case 8:
		outcome = fmt.Sprint(errOf(w.Split(a, 2)), w.Wear(b, who))
	case 9:
		outcome = fmt.Sprint(w.SetAspect(a, uint8(r.IntN(2))))
	case 10:
		w.SetFacing(a, world.Facing(r.IntN(8)))
		w.SetHidden(b, r.IntN(2) == 0)
	case 11:
		w.Kill(a)
		w.Revive(who)
	case 12:
		for _, seat := range all {
			outcome += fmt.Sprint(w.Mount(who, seat))
		}
	case 13:
		w.Launch(actorOf(who), world.Fireball+world.MissileKind(r.IntN(3)), w.Locate(a).Pos)
	case 14:
		w.Perform(actorOf(who), world.Cast, 20)
		w.Ready(actorOf(who), world.Frostbolt, 9)
	case 15:
		w.Prop(a).Ref, w.Character(who).Foe = b, b
		w.Prop(b).Storage = world.Store{"x": {Kind: world.ListValue, List: []world.Value{{Kind: world.SpotValue, Spot: at}}}}
	case 16:
		w.Clock += world.Time(r.IntN(int(2 * world.Day)))
		w.Actors[actorOf(who)].Roam = r.IntN(3)
	case 17:
		w.Steer(actorOf(who), world.Facing(r.IntN(8)))
	case 18:
		outcome = fmt.Sprint(w.WalkTo(actorOf(who), at.Pos), w.Route(a, at.Pos, reach))
	case 19, 20:
		outcome = fmt.Sprint(w.RouteTo(who, a, reach), w.Enemy(who))
	case 21:
		return fmt.Sprint(steer(w, world.Facing(r.IntN(8)), r.IntN(30))), true
	default:
		events := tick(w, r.IntN(30))
		return fmt.Sprint(events, w.AppendAmbience(nil)), count(events, world.Hatched) > 0
	}
	return outcome, false
}

func TestARestoredWorldGoesOnExactlyAndNothingIsLost(t *testing.T) {
	defs := village().Defs
	rapid.Check(t, func(t *rapid.T) {
		w := must(world.Create(defs, 1))
		twin, seed := must(decode(defs, encode(w))), rapid.Uint64().Draw(t, "seed")
		var known []world.PropID
		for step := range uint64(120) {
			before := coins(w)
			outcome, changesCoins := randomOperation(w, seed+step)
			if !changesCoins && coins(w) != before {
				t.Fatalf("step %d: %d coins became %d", step, before, coins(w))
			}
			all := allProps(w)
			for _, id := range known {
				if w.Prop(id) != nil && !slices.Contains(all, id) {
					t.Fatalf("step %d: %+v is nowhere", step, w.Prop(id))
				}
			}
			known = all
			if got, _ := randomOperation(twin, seed+step); got != outcome {
				t.Fatalf("step %d: the twin got %s, want %s", step, got, outcome)
			}
			if step%6 == 0 {
				saved := encode(w)
				if got := encode(twin); !bytes.Equal(got, saved) {
					t.Fatalf("step %d: the twin is\n%s\nwant\n%s", step, got, saved)
				}
				twin = must(decode(defs, saved))
			}
		}
	})
}

func TestEveryRouteThatIsAcceptedArrives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := make([]string, 9)
		for y := range rows {
			rows[y] = string(rapid.SliceOfN(rapid.SampledFrom([]byte("..........##+/LT")), 9, 9).Draw(t, "row"))
		}
		rows[0] = "@" + rows[0][1:]
		w := must(world.Create(town(rows...).Defs, 1))
		place := rapid.Custom(func(t *rapid.T) world.Pos {
			within := rapid.Int32Range(0, 255)
			x, y := rapid.Int32Range(0, 8).Draw(t, "x"), rapid.Int32Range(0, 8).Draw(t, "y")
			return world.Pos{X: world.Unit(x*256 + within.Draw(t, "dx")), Y: world.Unit(y*256 + within.Draw(t, "dy"))}
		})
		for range 8 {
			goal, repeated := place.Draw(t, "goal"), rapid.Bool().Draw(t, "repeated")
			reaches := w.Reaches(hero, w.Locate(hero), goal)
			if w.Route(hero, goal, 0) != reaches {
				t.Fatalf("Reaches gave %v, and Route did not", reaches)
			}
			for i := 0; i < 600 && w.Walking(0); i++ {
				if tick(w, 1); w.Grid().Blocked(w.Locate(hero).Cell()) {
					t.Fatalf("in a wall at %v", w.Locate(hero))
				}
				if repeated {
					w.Route(hero, goal, 0)
				}
			}
			if w.Walking(0) || reaches && w.Locate(hero).Cell() != goal.Cell() {
				t.Fatalf("at %v, short of %v", w.Locate(hero), goal)
			}
		}
	})
}
