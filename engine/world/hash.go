package world

// Hash digests all state that can affect a later tick, including the grid and
// the random generator.
func (w *World) Hash() uint64 {
	d := digest(scramble(w.random))
	width, height := w.grid.Size()
	d.add(w.Ticks, width, height, len(w.Actors))
	for i := range w.Actors {
		d.addActor(&w.Actors[i])
	}
	for y := range height {
		for x := range width {
			if w.grid.Blocked(Cell{x, y}) {
				d.add(x, y)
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
	for _, p := range [...]Pos{a.Pos, a.Prev} {
		d.add(int(p.X), int(p.Y), int(p.Z))
	}
	steered := 0
	if a.steered {
		steered = 1
	}
	d.add(int(a.Facing), int(a.Action), a.ActionTicks, int(a.Speed), a.Roam)
	d.add(steered, a.jammed, a.home.X, a.home.Y, a.rest, a.lasts)
	d.add(a.route.leg, int(a.route.walked), len(a.route.points))
	for _, p := range a.route.points {
		d.add(p.X, p.Y)
	}
}
