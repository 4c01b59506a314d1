package world

import "testing"

// shot fires eastward from cell 2,5 and returns the missile as it strikes, and the greatest height it reached.
func shot(t *testing.T, kind MissileKind, arrange func(w *World)) (m Missile, peak Unit) {
	t.Helper()
	w := New(NewGrid(40, 10), 1)
	archer := w.Add(Actor{Pos: Cell{2, 5}.Centre(), Facing: East})
	arrange(w)
	w.Perform(archer, Shoot, 10)
	w.Ready(archer, kind, 3)
	for range 100 {
		if w.Tick(); len(w.Missiles) == 0 {
			continue
		}
		if m = w.Missiles[0]; m.Struck {
			for range BurstTicks {
				w.Tick()
			}
			if len(w.Missiles) != 0 {
				t.Errorf("missiles remain: %+v", w.Missiles)
			}
			return m, peak
		}
		peak = max(peak, m.Pos.Z)
	}
	t.Fatalf("kind %d never struck", kind)
	return m, peak
}

func TestMissilesArcAndStop(t *testing.T) {
	for kind := Fireball; kind <= Arrow; kind++ {
		m, peak := shot(t, kind, func(w *World) {
			w.Grid().Block(Cell{4, 5})
			w.Low = func(c Cell) bool { return c.X == 4 }
		})
		if m.Pos.Z != 0 || peak <= HandHeight || m.Pos.Cell().X < 10 || m.Victim != Nobody {
			t.Errorf("kind %d should fly over water and land, but peaked at %d and is %+v", kind, peak, m)
		}
		if m, _ = shot(t, kind, func(w *World) { w.Grid().Block(Cell{6, 5}) }); m.Pos.Cell().X != 5 || m.Pos.Z == 0 {
			t.Errorf("kind %d should stop at the wall: %+v", kind, m)
		}
		m, _ = shot(t, kind, func(w *World) {
			w.Add(Actor{Pos: Cell{4, 5}.Centre(), Action: Die})
			w.Add(Actor{Pos: Cell{5, 6}.Centre()})
			w.Add(Actor{Pos: Cell{7, 5}.Centre()})
		})
		if m.Victim != 3 {
			t.Errorf("kind %d should strike the one standing in its way: %+v", kind, m)
		}
	}
}

func TestWalkingOffCancelsAShot(t *testing.T) {
	w := New(NewGrid(10, 10), 1)
	id := w.Add(Actor{Pos: Cell{5, 5}.Centre(), Speed: 8})
	w.Perform(id, Cast, 10)
	w.Ready(id, Fireball, 5)
	for range 8 {
		w.Steer(id, East)
		w.Tick()
	}
	if len(w.Missiles) != 0 || w.Actors[id].Readied() != 0 {
		t.Errorf("missiles: %+v", w.Missiles)
	}
}

func TestTheClockRunsAndIsHashed(t *testing.T) {
	w := New(NewGrid(1, 1), 1)
	for range Hour + 5*Minute {
		w.Tick()
	}
	w.Timeless = true
	for range Hour {
		w.Tick()
	}
	before := w.Hash()
	w.Clock += Day
	if hour, minute := w.Clock.HourMinute(); hour != 16 || minute != 5 || w.Hash() == before {
		t.Errorf("%d:%d, with hashes %x and %x", hour, minute, before, w.Hash())
	}
}
