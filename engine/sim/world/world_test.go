package world

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/internal/alloctest"
)

// TestMain fixes the properties' seed; -rapid.seed=0 tries fresh cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// gridOf builds a grid from rows in which # is blocked.
func gridOf(rows ...string) *Grid {
	g := NewGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, c := range row {
			if c == '#' {
				g.Block(Cell{x, y})
			}
		}
	}
	return g
}

func drawPos(t *rapid.T) Pos {
	within := rapid.IntRange(0, int(CellSize)-1)
	along := func(axis string) Unit {
		return Unit(rapid.IntRange(0, 9).Draw(t, axis))*CellSize + Unit(within.Draw(t, "within"))
	}
	return Pos{X: along("x"), Y: along("y")}
}

// drawWorld returns a random 10x10 world with one actor.
func drawWorld(t *rapid.T) (*World, *Actor) {
	g := NewGrid(10, 10)
	for i := 1; i < 100; i++ {
		if rapid.IntRange(0, 9).Draw(t, "ground") > 6 {
			g.Block(Cell{i % 10, i / 10})
		}
	}
	w := New(g, 1)
	w.Add(Actor{Pos: drawPos(t), Speed: Unit(rapid.IntRange(5, 300).Draw(t, "speed"))})
	return w, &w.Actors[0]
}

func reachable(g *Grid, c Cell, seen map[Cell]bool) map[Cell]bool {
	if !seen[c] && !g.Blocked(c) {
		seen[c] = true
		for _, next := range []Cell{{c.X + 1, c.Y}, {c.X - 1, c.Y}, {c.X, c.Y + 1}, {c.X, c.Y - 1}} {
			reachable(g, next, seen)
		}
	}
	return seen
}

func checkStep(t *rapid.T, w *World, a *Actor) {
	if w.Grid().Blocked(a.Pos.Cell()) || !w.Grid().fits(a.Pos) {
		t.Fatalf("in a wall at %v", a.Pos)
	}
	if !a.Pos.minus(a.Prev).shorterThan(int64(a.Speed) + 4) {
		t.Fatalf("jumped from %v to %v at speed %d", a.Prev, a.Pos, a.Speed)
	}
}

func crowd(seed uint64) *World {
	g := NewGrid(24, 24)
	for i := range 60 {
		g.Block(Cell{i * 7 % 24, i * 5 % 23})
	}
	w := New(g, seed)
	for i := range 36 {
		w.Add(Actor{Pos: Cell{i%6*4 + 1, i/6*4 + 1}.Centre(), Speed: 25, Roam: 3})
	}
	return w
}

func run(w *World, ticks int) *World {
	for range ticks {
		w.Tick()
	}
	return w
}

func TestCellRoundsDown(t *testing.T) {
	if got := (Pos{X: -1, Y: CellSize}).Cell(); got != (Cell{-1, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestActorWithoutSpeedStays(t *testing.T) {
	w, at := New(gridOf("#.."), 1), Cell{}.Centre()
	id := w.Add(Actor{Pos: at, Action: Walk, Roam: 2})
	w.Steer(id, East)
	if w.WalkTo(id, Cell{2, 0}.Centre()) {
		t.Error("it set off")
	}
	if a := run(w, 300).Actors[id]; a.Pos != at || a.Action != Walk || a.ActionTicks != 300 {
		t.Errorf("got %+v", a)
	}
}

func TestHashIsReproducible(t *testing.T) {
	const want = 0x83bb52886f799764 // on every architecture
	if got := run(crowd(1), 500).Hash(); got != want {
		t.Errorf("got %#x, want %#x", got, uint64(want))
	}
}

func TestHashSeesHiddenState(t *testing.T) {
	for name, change := range map[string]func(*World){
		"random":   func(w *World) { w.Random(2) },
		"route":    func(w *World) { w.WalkTo(0, Cell{9, 9}.Centre()) },
		"steering": func(w *World) { w.Steer(0, w.Actors[0].Facing) },
		"acting":   func(w *World) { w.Perform(0, w.Actors[0].Action, 9) },
		"grid":     func(w *World) { w.Grid().Block(Cell{1, 0}) },
	} {
		w := crowd(1)
		before := w.Hash()
		if change(w); w.Hash() == before {
			t.Errorf("%s does not affect the hash", name)
		}
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	w := crowd(1)
	allocations := alloctest.Count(func() {
		for i := range 1000 {
			w.Steer(0, Facing(i/40%8))
			w.Tick()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestRoamersStrollNearHomeAndRestApart(t *testing.T) {
	w := crowd(2)
	walked := make([]int, len(w.Actors))
	const ticks = 3000
	for range ticks {
		w.Tick()
		resting := map[Cell]bool{}
		for i := range w.Actors {
			a := &w.Actors[i]
			c := a.Pos.Cell()
			if a.cellsFromHome(c) > a.Roam || w.Grid().Blocked(c) {
				t.Fatalf("actor %d strayed to %v", i, c)
			}
			switch {
			case w.Walking(ActorID(i)):
				walked[i]++
			case resting[c]:
				t.Fatalf("two actors rest in %v", c)
			default:
				resting[c] = true
			}
		}
	}
	for i, n := range walked {
		if n < ticks/20 || n > ticks/2 {
			t.Errorf("actor %d walked for %d of %d ticks", i, n, ticks)
		}
	}
}
