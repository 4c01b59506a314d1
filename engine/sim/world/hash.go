package world

import (
	"encoding/json"
	"hash/fnv"
)

// Hash digests all state that can affect a later tick, including the random
// generator: the Snapshot and any actors that are no characters, or for a world from New, its grid.
func (w *World) Hash() uint64 {
	if w.Defs != nil {
		return w.hashSnapshot()
	}
	d, grid := digest(scramble(w.randomState)), w.Grid()
	width, height := grid.Size()
	d.add(w.Ticks, int(w.Clock), bit(w.Timeless), width, height, len(w.Actors), len(w.Missiles))
	for i := range w.Actors {
		d.addActor(&w.Actors[i])
	}
	for i := range w.Missiles {
		d.addMissile(&w.Missiles[i])
	}
	for c := range CellsOf(grid.Bounds()) {
		if grid.Blocked(c) {
			d.add(c.X, c.Y, bit(w.Opaque(0, c)))
		}
	}
	return uint64(d)
}

func (w *World) hashSnapshot() uint64 {
	sum, s := fnv.New64a(), w.Snapshot()
	for i := range s.Characters {
		s.Characters[i].Body.Walked = 0 // no later tick depends on it
	}
	if err := json.NewEncoder(sum).Encode(s); err != nil {
		panic(err) // a snapshot is plain data
	}
	d := digest(sum.Sum64())
	for i := range w.Actors {
		if a := &w.Actors[i]; a.self == NoProp && a.Level != Nowhere {
			d.add(int(a.Level))
			d.addActor(a)
		}
	}
	return uint64(d)
}

type digest uint64

func (d *digest) add(values ...int) {
	for _, v := range values {
		*d = digest(scramble(uint64(*d) + uint64(v) + 1))
	}
}

func (d *digest) addActor(a *Actor) {
	d.addPlaces(a.Pos, a.Prev)
	d.add(int(a.Facing), int(a.Action), a.ActionTicks, int(a.Speed), a.Roam)
	d.add(bit(a.steered), a.jammed, a.home.X, a.home.Y, a.pause, a.lasts, int(a.readied), a.release)
	d.add(a.route.Leg, int(a.route.Walked), len(a.route.points))
	for _, p := range a.route.points {
		d.add(p.X, p.Y)
	}
}

func (d *digest) addMissile(m *Missile) {
	d.addPlaces(m.Pos, m.Prev)
	d.add(int(m.Kind), int(m.Facing), int(m.Owner), int(m.Victim), bit(m.Struck), m.Ticks, int(wholeClimb(m.climb)))
	if m.aim != (vector{}) {
		d.addPlaces(m.start)
		d.add(int(m.aim.x), int(m.aim.y), int(m.flown))
	}
}

func (d *digest) addPlaces(places ...Pos) {
	for _, p := range places {
		d.add(int(p.X), int(p.Y), int(p.Z))
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
