package world

import "slices"

const (
	// MaxMissiles is how many can exist at once. Any more are not launched.
	MaxMissiles = 32
	// Nobody is the Victim of a missile that has struck no actor.
	Nobody ActorID = -1
	// FlightSteps is how many a missile takes in a tick, so that none passes through a body or a wall's corner.
	FlightSteps = 4

	actorHeight = 2 * CellSize
	hitRadius   = 96
)

// Missile is a spell or an arrow. It does no harm, but a character that it hits is reported as Struck.
type Missile struct {
	Kind          MissileKind
	Level         LevelID
	Pos, Prev     Pos // as in Actor
	Facing        Facing
	Owner, Victim ActorID
	Struck        bool
	Ticks         int // since it was launched, or since it struck

	climb  int // in the next tick, as in Flight
	caster PropID
	// One from Launch has flown some way from its start, along aim. One from Ready has no aim.
	start Pos
	aim   vector
	flown int64
}

// MissileSet flies the missiles.
type MissileSet struct {
	Missiles []Missile // the oldest first

	defs   *Defs
	levels *LevelSet
	actors *ActorTable
	events *EventQueue
}

// aimLength is the length of an aim, which is fine enough to be true to a unit or two at any range.
const aimLength = 1 << 12

// Launch turns an actor toward a place and sends a missile that way at once, at any angle.
func (ms *MissileSet) Launch(owner ActorID, kind MissileKind, at Pos) {
	a := &ms.actors.Actors[owner]
	if ms.defs.Missile(kind) == nil || a.Level == Nowhere {
		return
	}
	ms.actors.Face(owner, at)
	aim := at.minus(a.Pos)
	for max(aim.x, -aim.x, aim.y, -aim.y) > 1<<20 { // so that its square fits
		aim = vector{aim.x / 2, aim.y / 2}
	}
	if aim == (vector{}) {
		aim = a.Facing.step()
	}
	aim = aim.times(1 << 8)
	length := aim.length()
	if m := ms.addMissile(owner, kind); m != nil {
		m.start, m.aim = m.Pos, vector{aim.x * aimLength / length, aim.y * aimLength / length}
	}
}

// Burst shows a missile striking a spot. It is nobody's, and hits nobody.
func (ms *MissileSet) Burst(kind MissileKind, at Spot) {
	if len(ms.Missiles) < MaxMissiles && ms.defs.Missile(kind) != nil {
		ms.Missiles = append(ms.Missiles, Missile{Kind: kind, Level: at.Level, Pos: at.Pos, Prev: at.Pos, Owner: Nobody, Victim: Nobody, Struck: true})
	}
}

func (ms *MissileSet) addMissile(owner ActorID, kind MissileKind) *Missile {
	if len(ms.Missiles) >= MaxMissiles {
		return nil
	}
	a, def := &ms.actors.Actors[owner], ms.defs.Missile(kind)
	from := Pos{a.Pos.X, a.Pos.Y, a.Pos.Z + def.Height}
	ms.Missiles = append(ms.Missiles, Missile{
		Kind: kind, Level: a.Level, Pos: from, Prev: from, Facing: a.Facing, Owner: owner, Victim: Nobody, climb: def.Climb, caster: a.self,
	})
	return &ms.Missiles[len(ms.Missiles)-1]
}

func (ms *MissileSet) moveMissiles() {
	for i := range ms.Missiles {
		m := &ms.Missiles[i]
		m.Prev = m.Pos
		if m.Ticks++; !m.Struck {
			ms.fly(m)
		}
	}
	ms.Missiles = slices.DeleteFunc(ms.Missiles, func(m Missile) bool { return m.Struck && m.Ticks >= ms.defs.Missile(m.Kind).BurstTicks })
}

func (ms *MissileSet) fly(m *Missile) {
	flight := &ms.defs.Missile(m.Kind).Flight
	m.Pos.Z = max(m.Pos.Z+wholeClimb(m.climb+ClimbScale/2), 0)
	m.climb -= flight.Gravity
	stride := int64(flight.Speed / FlightSteps)
	for step := range int64(FlightSteps) {
		next := m.advance(stride)
		spent := flight.Range > 0 && (int64(m.Ticks-1)*FlightSteps+step)*stride >= int64(flight.Range)
		m.Victim = ms.actorAt(next, m)
		if m.Victim != Nobody || spent || next.Z == 0 || ms.walled(m.Level, m.Pos.Cell(), next.Cell()) {
			m.Struck, m.Ticks = true, 0
			if victim := ms.actors.PropOf(m.Victim); victim != NoProp {
				ms.events.emit(Event{Kind: Struck, Prop: m.caster, Who: victim, Missile: m.Kind})
			}
			return
		}
		m.Pos = next
	}
}

// wholeClimb returns a climb in units, rounded down.
func wholeClimb(climb int) Unit { return Unit((climb - climb&(ClimbScale-1)) / ClimbScale) }

// advance returns where m is after another stride.
func (m *Missile) advance(stride int64) Pos {
	if m.aim == (vector{}) {
		if m.Facing.step().diagonal() {
			stride = stride * diagonalScale / 256
		}
		return m.Pos.plus(m.Facing.step().times(stride))
	}
	m.flown += stride
	return Pos{m.start.X, m.start.Y, m.Pos.Z}.plus(vector{m.aim.x * m.flown / aimLength, m.aim.y * m.flown / aimLength})
}

// walled reports whether a wall bars a step, which cannot slip between two that touch at a corner.
func (ms *MissileSet) walled(level LevelID, from, to Cell) bool {
	return ms.levels.Opaque(level, to) || ms.levels.Opaque(level, Cell{from.X, to.Y}) && ms.levels.Opaque(level, Cell{to.X, from.Y})
}

// actorAt returns whom m strikes at p. It passes over the fallen, and spares those it is leaving.
func (ms *MissileSet) actorAt(p Pos, m *Missile) ActorID {
	heading := m.aim
	if heading == (vector{}) {
		heading = m.Facing.step()
	}
	for _, id := range ms.actors.actorsNear(Spot{m.Level, p}, hitRadius) {
		a := &ms.actors.Actors[id]
		gap := a.Pos.minus(p)
		fallen := ms.actors.dead(a) || a.self == NoProp && a.Action == Die // a character may play Die only to lie down
		if gap.shorterThan(hitRadius) && id != m.Owner && !fallen && p.Z < a.Pos.Z+actorHeight && gap.dot(heading) >= 0 {
			return id
		}
	}
	return Nobody
}
