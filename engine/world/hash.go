package world

// Hash digests all state that can affect a later tick, including the grid and
// the random generator.
func (w *World) Hash() uint64 {
	d := digest(scramble(w.random))
	width, height := w.grid.Size()
	d.add(w.Ticks, int(w.Clock), bit(w.Timeless), width, height, len(w.Actors), len(w.Missiles))
	for i := range w.Actors {
		d.addActor(&w.Actors[i])
	}
	for i := range w.Missiles {
		d.addMissile(&w.Missiles[i])
	}
	for y := range height {
		for x := range width {
			if c := (Cell{x, y}); w.grid.Blocked(c) {
				d.add(x, y, bit(w.tall(c)))
			}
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
	d.add(bit(a.steered), a.jammed, a.home.X, a.home.Y, a.rest, a.lasts, int(a.readied), a.release)
	d.add(a.route.leg, int(a.route.walked), len(a.route.points))
	for _, p := range a.route.points {
		d.add(p.X, p.Y)
	}
}

func (d *digest) addMissile(m *Missile) {
	d.addPlaces(m.Pos, m.Prev)
	d.add(int(m.Kind), int(m.Facing), int(m.Owner), int(m.Victim), bit(m.Struck), m.Ticks, int(m.climb))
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
