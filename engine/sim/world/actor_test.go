package world

import "testing"

func TestPerform(t *testing.T) {
	w := New(gridOf("......"), 1)
	id := w.Add(Actor{Pos: Cell{}.Centre(), Speed: 16})
	expect := func(why string, ticks int, want Action) {
		t.Helper()
		if got := run(w, ticks).Actors[id].Action; got != want {
			t.Errorf("%s: action %d, want %d", why, got, want)
		}
	}
	w.WalkTo(id, Cell{5, 0}.Centre())
	w.Perform(id, Attack, 5)
	expect("it stops to act", 4, Attack)
	expect("the time is up", 1, Stand)
	w.Perform(id, Sit, 0)
	expect("no time limit", 100, Sit)
	w.Perform(id, Cast, 3)
	w.WalkTo(id, Cell{5, 0}.Centre())
	expect("walking cuts it short", 1, Walk)
	if run(w, 5).Actors[id].ActionTicks != 5 {
		t.Error("the old time limit restarted the walk")
	}
}
