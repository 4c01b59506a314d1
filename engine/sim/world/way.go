package world

// Within doorstep cells of where it arrived, an actor under an unbroken order is kept from taking a way.
const doorstep = 3

// Ways returns a level's way eggs, by slot. The caller must not change the slice.
func (w *World) Ways(level LevelID) []PropID {
	if !w.hasLevel(level) {
		return nil
	}
	return w.levels[level].ways
}

func (p *Prop) isWay() bool { return p.Egg != nil && p.Egg.Kind == WayEgg }

// surveyWays finds which cells of a way's area have a way, after it has come or gone.
func (w *World) surveyWays(way *entry) {
	l := &w.levels[way.Spot.Level]
	for c := range cellsOf(way.area().Intersect(l.bounds)) {
		w.work += 4 * int64(1+len(l.chunk(c).eggs))
		has := l.square(c).has &^ hasWay
		if w.wayAt(whereabouts{way.Spot.Level, c}) != nil {
			has |= hasWay
		}
		l.setFeatures(c, has)
	}
}

func (w *World) wayAt(at whereabouts) *entry {
	for _, id := range w.eggsAbout(at) {
		if e := w.props.find(id); e.isWay() && e.covers(at) {
			return e
		}
	}
	return nil
}

// tryWay takes a character through a way: one that it was steered into from
// outside, or the one that its route was for. Crossing one on a route does nothing.
func (w *World) tryWay(id ActorID, steered bool, sought PropID) {
	a := &w.Actors[id]
	way := w.props.find(sought)
	if steered && w.levels[a.Level].has(a.Pos.Cell(), hasWay) {
		if way = w.wayAt(a.whereabouts()); way.covers(whereabouts{a.Level, a.Prev.Cell()}) {
			return
		}
		if a.arriving {
			a.Pos = a.Prev // a key that is still held must not lead straight back
			return
		}
	}
	if way == nil || !way.isWay() || !way.covers(a.whereabouts()) {
		return
	}
	if to := w.Locate(w.Named(way.Egg.To)); to.Level != Nowhere {
		w.transport(id, w.elbowRoom(to))
		a.arriving = true
	}
}

// transport is Teleport to any level.
func (w *World) transport(id ActorID, to Spot) {
	w.Actors[id].Level = to.Level
	w.Teleport(id, to.Pos)
}
