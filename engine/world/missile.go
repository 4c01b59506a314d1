package world

import "slices"

// MissileKind says what flies. Zero is nothing.
type MissileKind uint8

// The kinds of missile.
const (
	Fireball MissileKind = 1 + iota
	Frostbolt
	Arrow
)

const (
	// MaxMissiles is how many can exist at once. Any more are not launched.
	MaxMissiles = 32
	// BurstTicks is how long a missile remains after it has struck.
	BurstTicks = 18
	// Nobody is the Victim of a missile that has struck no actor.
	Nobody ActorID = -1

	handHeight  = 5 * CellSize / 4
	actorHeight = 2 * CellSize
	hitRadius   = 96
	subSteps    = 4 // a tick, so that none passes through a body or a wall's corner
)

// flights gives each kind's path, in units a tick. All come to earth in the end.
var flights = [...]struct{ speed, climb, gravity Unit }{
	Fireball:  {64, 16, 1},
	Frostbolt: {88, 9, 1},
	Arrow:     {128, 14, 2},
}

// Missile is a spell or an arrow. It does no harm.
type Missile struct {
	Kind          MissileKind
	Level         LevelID
	Pos, Prev     Pos // as in Actor
	Facing        Facing
	Owner, Victim ActorID
	Struck        bool
	Ticks         int // since it was launched, or since it struck

	climb Unit
}

// Ready makes an actor launch a missile the way it faces, once its present
// action has lasted some ticks. Nothing flies if the action ends sooner.
func (w *World) Ready(id ActorID, kind MissileKind, ticks int) {
	a := &w.Actors[id]
	a.readied, a.release = kind, max(ticks, a.ActionTicks+1)
}

// Readied returns what the actor is about to launch, or zero.
func (a *Actor) Readied() MissileKind { return a.readied }

func (w *World) launch(id ActorID) {
	a := &w.Actors[id]
	if len(w.Missiles) < MaxMissiles {
		from := Pos{a.Pos.X, a.Pos.Y, a.Pos.Z + handHeight}
		w.Missiles = append(w.Missiles, Missile{
			Kind: a.readied, Pos: from, Facing: a.Facing, Owner: id, Victim: Nobody, climb: flights[a.readied].climb,
		})
	}
	a.readied = 0
}

func (w *World) moveMissiles() {
	for i := range w.Missiles {
		m := &w.Missiles[i]
		m.Prev = m.Pos
		if m.Ticks++; !m.Struck {
			w.fly(m)
		}
	}
	w.Missiles = slices.DeleteFunc(w.Missiles, func(m Missile) bool { return m.Struck && m.Ticks >= BurstTicks })
}

func (w *World) fly(m *Missile) {
	flight := flights[m.Kind]
	stride := int64(flight.speed / subSteps)
	if m.Facing.step().diagonal() {
		stride = stride * diagonalScale / 256
	}
	m.Pos.Z = max(m.Pos.Z+m.climb, 0)
	m.climb -= flight.gravity
	for range subSteps {
		next := m.Pos.plus(m.Facing.step().times(stride))
		m.Victim = w.actorAt(next, m)
		if m.Victim != Nobody || next.Z == 0 || w.walled(m.Pos.Cell(), next.Cell()) {
			m.Struck, m.Ticks = true, 0
			return
		}
		m.Pos = next
	}
}

// walled reports whether a wall bars a step, which cannot slip between two that touch at a corner.
func (w *World) walled(from, to Cell) bool {
	return w.tall(to) || w.tall(Cell{from.X, to.Y}) && w.tall(Cell{to.X, from.Y})
}

func (w *World) tall(c Cell) bool { return w.grid.Blocked(c) && (w.Low == nil || !w.Low(c)) }

// actorAt returns whom m strikes at p. It passes over the fallen, and spares those it is leaving.
func (w *World) actorAt(p Pos, m *Missile) ActorID {
	for i := range w.Actors {
		a := &w.Actors[i]
		gap := a.Pos.minus(p)
		if ActorID(i) != m.Owner && a.Action != Die && p.Z < a.Pos.Z+actorHeight &&
			gap.shorterThan(hitRadius) && gap.dot(m.Facing.step()) >= 0 {
			return ActorID(i)
		}
	}
	return Nobody
}
