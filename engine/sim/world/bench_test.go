package world_test

import (
	"bytes"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

const citySide = 128

// city returns streets of houses with doors, some locked, and people among them. Some more props lie in its outskirts.
func city(t testing.TB, people, props int) *world.World { return cityWhere(t, people, props, false) }

func cityWhere(t testing.TB, people, props int, collide bool) *world.World {
	side := citySide
	if props > 0 {
		side = 1024
	}
	rows := make([]string, side)
	for y := range rows {
		row := bytes.Repeat([]byte("."), side)
		for x := 0; x < citySide && y < citySide; x++ {
			switch i, j := x%16-4, y%16-4; {
			case i < 0 || j < 0 || i > 8 || j > 8:
			case i == 4 && j == 8:
				row[x] = "+++L"[(x/16+y/16)%4]
			case i == 0 || j == 0 || i == 8 || j == 8:
				row[x] = '#'
			case i == 3 && j == 3:
				row[x] = 'T'
			}
		}
		rows[y] = string(row)
	}
	rows[0] = "@" + rows[0][1:]
	b := town(rows...)
	for i := range props {
		b.Prop("town", "apple", "", i*5%side, citySide+i*5/side%(side-citySide))
	}
	b.Collide = collide
	w := b.World(t)
	for i := 1; i < people; i++ {
		w.Character(hatch(w, "human", i*37%citySide, i%8*16+1)).Behaviour = world.Good + world.Behaviour(i%2)
	}
	return w
}

// busyTick is a tick in which everyone walks, looks for enemies three times a
// second, and picks a new goal within 40 cells on arriving or after 200 ticks.
func busyTick(w *world.World) {
	for c := range w.Characters() {
		actor := actorOf(c.ID)
		turn := w.Ticks + int(actor)
		if turn%11 == 0 {
			w.Enemy(c.ID)
		}
		if at := w.Actors[actor].Pos.Cell(); turn%200 == 0 || !w.Walking(actor) {
			goal := cell(min(at.X+w.Random(81)-40, citySide), min(at.Y+w.Random(81)-40, citySide))
			w.Route(c.ID, goal.Centre(), world.Reach)
		}
	}
	w.Tick()
	w.Events = w.Events[:0]
}

func TestALivingTickAllocatesNothing(t *testing.T) {
	w := city(t, world.MaxCharacters, 0)
	allocations := alloctest.Count(func() {
		for i := range 300 {
			w.Launch(world.ActorID(i%world.MaxCharacters), world.Arrow, world.Pos{})
			w.Steer(0, world.Facing(i/40%8))
			busyTick(w)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, c := range []struct {
		name          string
		people, props int
		collide       bool
	}{{"60", 60, 0, false}, {"60_colliding", 60, 0, true}, {"255", 255, 0, false}, {"255_colliding", 255, 0, true}, {"255_among_200000_props", 255, 200_000, false}} {
		b.Run(c.name, func(b *testing.B) {
			w := cityWhere(b, c.people, c.props, c.collide)
			b.ReportAllocs()
			for b.Loop() {
				busyTick(w)
			}
		})
	}
}

func BenchmarkUnreachableGoal(b *testing.B) {
	w := city(b, 1, 0)
	for b.Loop() {
		if w.Route(hero, cell(3*16+8, 8).Centre(), world.Reach) {
			b.Fatal("the house is not locked")
		}
	}
}

func BenchmarkHash(b *testing.B) {
	w := city(b, world.MaxCharacters, 200_000)
	for b.Loop() {
		w.Hash()
	}
}

func TestALivingWorldIsReproducible(t *testing.T) {
	const want = 0x8cf7451cd274cedb // on every architecture
	w := city(t, 60, 0)
	for range 500 {
		busyTick(w)
	}
	if got := w.Hash(); got != want {
		t.Errorf("got %#x, want %#x", got, uint64(want))
	}
}
