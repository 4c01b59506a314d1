package world

import (
	"testing"

	"pgregory.net/rapid"
)

func push(w *World, toward Facing, ticks int) Pos {
	for range ticks {
		w.Steer(0, toward)
		w.Tick()
	}
	return w.Actors[0].Pos
}

func TestSteeringStaysOffWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, a := drawWorld(t)
		open := reachable(w.Grid(), a.Pos.Cell(), map[Cell]bool{})
		for range 20 {
			toward := Facing(rapid.IntRange(0, 7).Draw(t, "facing"))
			for range 10 {
				push(w, toward, 1)
				checkStep(t, w, a)
				if !open[a.Pos.Cell()] {
					t.Fatalf("slipped through to %v", a.Pos)
				}
			}
		}
	})
}

func TestSteeringHasOneSpeedAndLastsOneTick(t *testing.T) {
	for f := North; f <= NorthWest; f++ {
		w, start := New(NewGrid(9, 9), 1), Cell{4, 4}.Centre()
		w.Add(Actor{Pos: start, Speed: 40})
		w.WalkTo(0, Cell{}.Centre())
		end := push(w, f, 10)
		if distance := end.minus(start).length(); distance < 392 || distance > 408 {
			t.Errorf("facing %d: went %d, want about 400", f, distance)
		}
		if a := run(w, 1).Actors[0]; a.Pos != end || a.Action != Stand || a.Facing != f {
			t.Errorf("facing %d: afterwards %+v", f, a)
		}
	}
}

func TestSteeringAtWalls(t *testing.T) {
	for name, c := range map[string]struct {
		rows   []string
		from   Pos
		toward Facing
		want   Cell
	}{
		"slides along":     {[]string{"....", "####"}, Cell{}.Centre(), SouthEast, Cell{3, 0}},
		"rounds a corner":  {[]string{".###", "...."}, Pos{X: 128, Y: 240}, East, Cell{3, 1}},
		"stops head on":    {[]string{".###", "...."}, Cell{}.Centre(), East, Cell{0, 0}},
		"no diagonal gaps": {[]string{".#", "#."}, Cell{}.Centre(), SouthEast, Cell{0, 0}},
	} {
		w := New(gridOf(c.rows...), 1)
		w.Add(Actor{Pos: c.from, Speed: 30})
		if got := push(w, c.toward, 60).Cell(); got != c.want {
			t.Errorf("%s: ended in %v, want %v", name, got, c.want)
		}
	}
}

func TestSteeringGoesRoundActors(t *testing.T) {
	for f := North; f <= NorthWest; f++ {
		for offset := int64(-60); offset <= 60; offset += 20 {
			w, other := New(NewGrid(9, 9), 1), Cell{4, 4}.Centre()
			w.Add(Actor{Pos: other.plus(f.step().times(-300)).plus(f.step().turnedRight().times(offset)), Speed: 30})
			w.Add(Actor{Pos: other})
			for range 35 {
				if at := push(w, f, 1); at.minus(other).shorterThan(personalSpace) {
					t.Fatalf("facing %d, offset %d: walked into the other at %v", f, offset, at)
				}
			}
			if at := w.Actors[0].Pos; at.minus(other).dot(f.step()) <= 0 {
				t.Errorf("facing %d, offset %d: stuck at %v", f, offset, at)
			}
		}
	}
}

func TestActorsCannotSealACorridor(t *testing.T) {
	w := New(gridOf("......"), 1)
	w.Add(Actor{Pos: Cell{}.Centre(), Speed: 30})
	w.Add(Actor{Pos: Cell{1, 0}.Centre()})
	w.Add(Actor{Pos: Cell{3, 0}.Centre()})
	if at := push(w, East, squeezeTicks); at.X >= w.Actors[1].Pos.X {
		t.Errorf("walked straight through to %v", at)
	}
	if got := push(w, East, 100).Cell(); got != (Cell{5, 0}) {
		t.Errorf("stuck in %v", got)
	}
}
