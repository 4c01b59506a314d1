package world

import (
	"slices"
	"testing"
)

// The index must agree with a look at every actor, whatever has been done to them between ticks.
func TestTheIndexFindsWhatAScanWould(t *testing.T) {
	const side = 24
	w := New(NewGrid(side, side), 7)
	anywhere := func() Pos { return Pos{X: Unit(w.Random((side+2)*256) - 256), Y: Unit(w.Random(side * 256))} }
	for tick := range 600 {
		if len(w.Actors) < 150 {
			w.Add(Actor{Pos: anywhere(), Speed: Unit(w.Random(3) * 20), Roam: w.Random(2) * 3})
		}
		switch id := ActorID(w.Random(len(w.Actors))); tick % 5 {
		case 0:
			w.Teleport(id, anywhere())
		case 1:
			w.WalkTo(id, anywhere())
		case 2:
			w.Steer(id, Facing(w.Random(8)))
		case 3:
			w.Stop(id)
		case 4:
			w.Actors[id].Pos = anywhere()
		}
		w.Tick()
		for i := range w.Actors {
			a := &w.Actors[i]
			stop, walking := w.Destination(ActorID(i))
			if !walking {
				stop = a.Pos
			}
			if !slices.Contains(w.actorsNear(a.Spot(), 1), ActorID(i)) || !w.claimed(stop.Cell(), &Actor{}) {
				t.Fatalf("tick %d: actor %d is not found where it is, or where it will stop", tick, i)
			}
		}
	}
}
