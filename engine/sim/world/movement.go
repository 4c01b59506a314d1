package world

// Movement takes actors' orders to walk, and carries them out tick by tick: routes, steering and roaming.
type Movement struct {
	rng    *RNG
	events *EventQueue
	props  *PropTable
	levels *LevelSet
	actors *ActorTable
	doors  *Doors
	router *Router

	// Scratch space.
	neighbours []Pos
	underfoot  []PropID
	bodies     []*Actor
	nudges     []nudge
}

// move takes an actor one tick along its route or steering, or lets it roam.
func (m *Movement) move(id ActorID) {
	a := &m.actors.Actors[id]
	steered, way := a.steered, a.route.Way
	a.arriving = a.arriving && a.orderHeld && a.cellsFromHome(a.Pos.Cell()) <= arrivalRadius
	a.orderHeld = false
	switch {
	case a.steered:
		m.steer(a)
	case a.route.active():
		m.lookAhead(a)
		goal, settles := a.route.Goal.Pos().Cell(), a.route.Reach == anyReach
		if m.walk(a); settles && !a.route.active() && a.Pos.Cell() != goal {
			m.doors.reportBarring(a, a.Pos.Cell().Around(1))
		}
	case a.Roam > 0 && a.Action <= Walk && !m.actors.seated(a):
		m.roam(a)
	}
	if a.self != NoProp && (steered || way != NoProp) {
		m.tryWay(a, steered, way)
	}
	if from := a.Prev.Cell(); a.self != NoProp && a.Pos.Cell() != from {
		m.actors.updateCell(id)
		m.stepOn(a, from)
	}
	if a.Pos != a.Prev {
		a.act(Walk)
		a.countStep()
	} else if a.Action == Walk {
		a.act(Stand)
	}
	m.actors.updateIndex(id)
}

// countStep adds the latest tick's step to Walked. That of an actor who is no character stays 0, so that it animates by time.
func (a *Actor) countStep() {
	if a.self != NoProp {
		a.Walked = (a.Walked + Unit(a.Pos.Distance(a.Prev))) % maxWalked
	}
}

// maxWalked is further than anyone walks without a stop.
const maxWalked = 1 << 30

// stepOn reports the props that a character has just walked onto.
func (m *Movement) stepOn(a *Actor, from Cell) {
	if len(m.events.Events) >= MaxEvents {
		return
	}
	m.underfoot = m.levels.AppendPropsIn(m.underfoot[:0], a.Level, a.Pos.Cell().Around(0))
	for _, id := range m.underfoot {
		if p := m.props.Prop(id); p.Egg == nil && !from.In(p.cells()) {
			m.events.emit(Event{Kind: Stepped, Prop: id, Who: a.self})
		}
	}
}

// Within arrivalRadius cells of where it arrived, an actor under an unbroken order is kept from taking a way.
const arrivalRadius = 3

// tryWay takes a character through a way: one that it was steered into from
// outside, or the one that its route was for. Crossing one on a route does nothing.
func (m *Movement) tryWay(a *Actor, steered bool, sought PropID) {
	way := m.props.Prop(sought)
	if steered && m.levels.level(a.Level).has(a.Pos.Cell(), hasWay) {
		if way = m.levels.WayAt(a.Level, a.Pos.Cell()); way.covers(levelCell{a.Level, a.Prev.Cell()}) {
			return
		}
		if a.arriving {
			a.Pos = a.Prev // a key that is still held must not lead straight back
			return
		}
	}
	if way == nil || !way.isWay() || !way.covers(a.levelCell()) {
		return
	}
	if to := m.actors.Locate(m.props.Named(way.Egg.To)); to.Level != Nowhere {
		m.actors.PlaceNear(a.self, to)
		a.arriving = true
	}
}
