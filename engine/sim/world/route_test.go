package world

import (
	"testing"

	"pgregory.net/rapid"
)

func TestRoutesArriveAndStayOffWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, a := drawWorld(t)
		open := reachable(w.Grid(), a.Pos.Cell(), map[Cell]bool{})
		for range 4 {
			goal := drawPos(t)
			// A held mouse button repeats the order every tick.
			repeated := rapid.Bool().Draw(t, "repeated")
			w.WalkTo(0, goal)
			for ticks := 0; w.Walking(0); ticks++ {
				if ticks > 100*int(CellSize/a.Speed+1) {
					t.Fatalf("still at %v on the way to %v", a.Pos, goal)
				}
				w.Tick()
				checkStep(t, w, a)
				if repeated {
					w.WalkTo(0, goal)
				}
			}
			if open[goal.Cell()] && (a.Pos.Cell() != goal.Cell() || w.Grid().fits(goal) && a.Pos != goal) {
				t.Fatalf("stopped at %v, short of %v", a.Pos, goal)
			}
		}
	})
}

func TestUnreachableGoalLeadsToTheNearestPlace(t *testing.T) {
	w := New(gridOf("...#."), 1)
	id := w.Add(Actor{Pos: Cell{}.Centre(), Speed: 30})
	if !w.WalkTo(id, Cell{4, 0}.Centre()) {
		t.Fatal("it did not set off")
	}
	if a := run(w, 50).Actors[id]; a.Pos.Cell() != (Cell{2, 0}) || a.Action != Stand || a.Facing != East {
		t.Errorf("got %+v", a)
	}
}

func TestRouteEndsAtANewWall(t *testing.T) {
	w := New(gridOf("....."), 1)
	id := w.Add(Actor{Pos: Cell{}.Centre(), Speed: 30})
	w.WalkTo(id, Cell{4, 0}.Centre())
	w.Grid().Block(Cell{2, 0})
	if a := run(w, 50).Actors[id]; a.Pos.Cell() != (Cell{1, 0}) || w.Walking(id) {
		t.Errorf("got %+v", a)
	}
}

func TestFacingHoldsBetweenTwoDirections(t *testing.T) {
	w := New(NewGrid(30, 30), 1)
	id := w.Add(Actor{Pos: Cell{}.Centre(), Speed: 30, Facing: East})
	for i := range 150 {
		w.WalkTo(id, Cell{29, 12}.Centre().plus(vector{0, int64(i%2*100 - 50)}))
		if a := run(w, 1).Actors[id]; a.Facing != East || a.Action != Walk || a.ActionTicks != i {
			t.Fatalf("tick %d: %+v", i, a)
		}
	}
}

func TestDestinationIsWhereTheWalkEnds(t *testing.T) {
	grid := NewGrid(6, 1)
	grid.Block(Cell{4, 0})
	w := New(grid, 1)
	id := w.Add(Actor{Pos: Cell{0, 0}.Centre(), Speed: 40})
	w.WalkTo(id, Cell{5, 0}.Centre())
	goal, walking := w.Destination(id)
	for range 50 {
		w.Tick()
	}
	if _, still := w.Destination(id); !walking || still || w.Actors[id].Pos != goal {
		t.Errorf("heading for %v, ended at %v", goal, w.Actors[id].Pos)
	}
}
