package world

import "slices"

// ByDay is from Sunrise until Sunset, and ByNight is the rest.
const (
	Sunrise = 6 * Hour
	Sunset  = 20 * Hour
)

func (h Hours) include(t Time) bool {
	return h == Always || (h == ByDay) == (t.OfDay() >= Sunrise && t.OfDay() < Sunset)
}

// nest is the state of an egg.
type nest struct {
	spent  bool   // it was for once only
	inside roster // who has Entered and not Left
	owed   int    // how many of its brood wait for a slot
	rested Time   // when it may hatch again
}

// listEgg enters an egg in the index of areas.
func (w *World) listEgg(e *entry) {
	if e.nest = new(nest); e.Egg.Kind == MarkEgg {
		return
	}
	l := &w.levels[e.Spot.Level]
	for c := range cellsOf(l.chunksOver(e.area())) {
		eggs := &l.chunks[c.Y*l.stride+c.X].eggs
		*eggs = insertBySlot(*eggs, e.ID)
	}
	if e.Egg.Kind == WayEgg {
		l.ways = insertBySlot(l.ways, e.ID)
		w.surveyWays(e)
	}
}

func insertBySlot(ids []PropID, id PropID) []PropID {
	i, _ := slices.BinarySearchFunc(ids, id, bySlot)
	return slices.Insert(ids, i, id)
}

func (w *World) unlistEgg(e *entry) {
	l, same := &w.levels[e.Spot.Level], func(id PropID) bool { return id == e.ID }
	for c := range cellsOf(l.chunksOver(e.area())) {
		eggs := &l.chunks[c.Y*l.stride+c.X].eggs
		w.work += int64(len(*eggs))
		*eggs = slices.DeleteFunc(*eggs, same)
	}
	if w.due = slices.DeleteFunc(w.due, same); e.Egg.Kind == WayEgg {
		l.ways = slices.DeleteFunc(l.ways, same)
		w.surveyWays(e)
	}
}

// eggsAbout returns the eggs whose areas may include a cell.
func (w *World) eggsAbout(at whereabouts) []PropID {
	if at.level == Nowhere || !w.levels[at.level].contains(at.cell) {
		return nil
	}
	return w.levels[at.level].chunk(at.cell).eggs
}

func (e *entry) covers(at whereabouts) bool { return e.Spot.Level == at.level && at.cell.in(e.area()) }

// notice sets off the eggs whose areas a character has left and entered since it was last called.
func (w *World) notice(actor ActorID) {
	a := &w.Actors[actor]
	from, to := a.noticed, a.whereabouts()
	if from == to {
		return
	}
	a.noticed = to
	for _, id := range w.eggsAbout(from) {
		if e := w.props.find(id); e.nest.inside.has(actor) && !e.covers(to) {
			e.nest.inside.remove(actor)
			if e.Egg.Kind != SoundEgg {
				w.Events = append(w.Events, Event{Kind: Left, Prop: id, Who: a.self})
			}
		}
	}
	for _, id := range w.eggsAbout(to) {
		if e := w.props.find(id); e.covers(to) && !e.covers(from) && !w.dead(a) {
			w.enter(e, actor)
		}
	}
}

func (w *World) enter(e *entry, actor ActorID) {
	who := w.Actors[actor].self
	switch kind := e.Egg.Kind; {
	case kind == TriggerEgg, kind == RoomEgg && who == Hero:
		if w.setOff(e) {
			e.nest.inside.add(actor)
			w.Events = append(w.Events, Event{Kind: Entered, Prop: e.ID, Who: who})
		}
	case kind == SoundEgg && who == Hero && e.Egg.occasional():
		if w.setOff(e) {
			e.nest.inside.add(actor)
		}
	case kind == MonsterEgg && who == Hero:
		w.quicken(e)
	}
}

// occasional reports whether something besides the hour decides if an egg goes off.
func (e *Egg) occasional() bool { return e.Once || e.Chance < 100 }

// setOff reports whether an egg goes off this time, by its hours and its chance.
func (w *World) setOff(e *entry) bool {
	if e.nest.spent || !e.Egg.Hours.include(w.Clock) || !w.chance(e.Egg.Chance) {
		return false
	}
	e.nest.spent = e.Egg.Once
	return true
}

func (w *World) chance(percent int) bool { return percent >= 100 || w.Random(100) < percent }

// stepOn reports the props that a character has just walked onto.
func (w *World) stepOn(a *Actor, from Cell) {
	if len(w.Events) >= MaxEvents {
		return
	}
	w.found = w.AppendPropsIn(w.found[:0], a.Level, a.Pos.Cell().around(0))
	for _, id := range w.found {
		if p := w.Prop(id); p.Egg == nil && !from.in(p.cells()) {
			w.Events = append(w.Events, Event{Kind: Stepped, Prop: id, Who: a.self})
		}
	}
}

// AppendAmbience appends the sound eggs that the hero hears now, by slot.
func (w *World) AppendAmbience(dst []PropID) []PropID {
	if w.Character(Hero) == nil {
		return dst
	}
	at := w.Actors[0].whereabouts()
	for _, id := range w.eggsAbout(at) {
		e := w.props.find(id)
		if e.Egg.Kind == SoundEgg && e.covers(at) && e.Egg.Hours.include(w.Clock) && (!e.Egg.occasional() || e.nest.inside.has(0)) {
			dst = append(dst, id)
		}
	}
	return dst
}
