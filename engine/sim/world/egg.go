package world

// ByDay is from Sunrise until Sunset, and ByNight is the rest.
const (
	Sunrise = 6 * Hour
	Sunset  = 20 * Hour
)

func (h Hours) include(t Time) bool {
	return h == Always || (h == ByDay) == (t.OfDay() >= Sunrise && t.OfDay() < Sunset)
}

// eggState is what play changes of an egg.
type eggState struct {
	spent   bool     // it was for once only
	inside  actorSet // who has Entered and not Left
	readyAt Time     // when it may hatch again
}

// Eggs sets off the eggs that characters walk into, and queues the monsters that are to hatch.
type Eggs struct {
	calendar *Calendar
	rng      *RNG
	props    *PropTable
	levels   *LevelSet
	actors   *ActorTable
	events   *EventQueue

	queue []PendingSpawn // the longest wait first
}

func (p *Prop) covers(at levelCell) bool { return p.Spot.Level == at.level && at.cell.In(p.area()) }

// triggerEggs sets off the eggs whose areas a character has left and entered since it was last called.
func (es *Eggs) triggerEggs(actor ActorID) {
	a := &es.actors.Actors[actor]
	from, to := a.eggCell, a.levelCell()
	if from == to {
		return
	}
	a.eggCell = to
	for _, id := range es.levels.eggsNear(from) {
		if e := es.props.Prop(id); e.eggState.inside.has(actor) && !e.covers(to) {
			e.eggState.inside.remove(actor)
			if e.Egg.Kind != SoundEgg {
				es.events.emit(Event{Kind: Left, Prop: id, Who: a.self})
			}
		}
	}
	for _, id := range es.levels.eggsNear(to) {
		if e := es.props.Prop(id); e.covers(to) && !e.covers(from) && !es.actors.dead(a) {
			es.enter(e, actor)
		}
	}
}

func (es *Eggs) enter(e *Prop, actor ActorID) {
	who := es.actors.Actors[actor].self
	switch kind := e.Egg.Kind; {
	case kind != TriggerEgg && who != Hero:
	case (kind == TriggerEgg || kind == RoomEgg) && es.fire(e):
		e.eggState.inside.add(actor)
		es.events.emit(Event{Kind: Entered, Prop: e.ID, Who: who})
	case kind == SoundEgg && e.Egg.occasional() && es.fire(e):
		e.eggState.inside.add(actor)
	case kind == MonsterEgg:
		es.queueSpawns(e)
	}
}

// occasional reports whether something besides the hour decides if an egg goes off.
func (e *Egg) occasional() bool { return e.Once || e.Chance < 100 }

// fire reports whether an egg goes off this time, by its hours and its chance.
func (es *Eggs) fire(e *Prop) bool {
	if e.eggState.spent || !e.Egg.Hours.include(es.calendar.Clock) || !es.rng.chance(e.Egg.Chance) {
		return false
	}
	e.eggState.spent = e.Egg.Once
	return true
}

// AppendAmbience appends the sound eggs that the hero hears now, by slot.
func (es *Eggs) AppendAmbience(dst []PropID) []PropID {
	if es.actors.Character(Hero) == nil {
		return dst
	}
	at := es.actors.Actors[0].levelCell()
	for _, id := range es.levels.eggsNear(at) {
		e := es.props.Prop(id)
		if e.Egg.Kind == SoundEgg && e.covers(at) && e.Egg.Hours.include(es.calendar.Clock) && (!e.Egg.occasional() || e.eggState.inside.has(0)) {
			dst = append(dst, id)
		}
	}
	return dst
}
