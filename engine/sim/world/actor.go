package world

import "github.com/sapper-engine/sapper/engine/sim/path"

// ActorID is an index into World.Actors.
type ActorID int

// Actor is a character in the world.
type Actor struct {
	Level       LevelID // Nowhere if its slot is free
	Pos         Pos
	Prev        Pos // Pos before the last tick, for drawing between ticks
	Facing      Facing
	Action      Action
	ActionTicks int  // since the action began
	Walked      Unit // since then, by a character that is walking; it wraps round, and is only for drawing
	Speed       Unit // a tick; with 0 the actor stays put and keeps its Action
	Roam        int  // radius in cells to wander about where it was placed; 0 stays

	idle  bool // the last tick left it with nothing to do, and it has had no order since
	pause int  // ticks until its next stroll
	lasts int  // the ActionTicks at which it goes back to standing; 0 is never

	route   route
	steered bool // walk toward Facing in the next tick
	jammed  int  // ticks for which other actors have held it up
	home    Cell // the centre of its roaming
	readied MissileKind
	release int // the ActionTicks at which that flies

	// Only a character has these.
	self        PropID
	indexedCell levelCell // where the level's index has it
	eggCell     levelCell // where the eggs last saw it
	arriving    bool      // it has come through a way, and been under orders ever since
	orderHeld   bool      // it has had a route, or been steered the way that it faces, since the last tick
}

// Spot returns where the actor is.
func (a *Actor) Spot() Spot { return Spot{a.Level, a.Pos} }

// act switches to action, restarting the clock only if it is a change.
func (a *Actor) act(action Action) {
	if a.Action != action {
		a.Action, a.ActionTicks, a.Walked, a.lasts, a.readied = action, 0, 0, 0, 0
	}
}

// ActorTable holds the actors, the characters whose bodies they are, and the indexes of where they stand.
type ActorTable struct {
	Actors []Actor // indexed by ActorID; grow it only with Add or Hatch

	work     *int64
	calendar *Calendar
	rng      *RNG
	props    *PropTable
	levels   *LevelSet

	collide         bool        // as in Defs
	characters      []Character // by ActorID
	byPlace, byStop actorIndex
	busy, nearby    []ActorID // scratch space
}

// Add puts an actor that is no character in the world, placing it as Teleport does.
func (t *ActorTable) Add(a Actor) ActorID {
	a.route = route{points: make([]path.Point, 0, maxStrollPoints)}
	a.pause, a.self = 0, NoProp
	if a.Roam > 0 {
		a.pause = t.rng.Random(longestPause) // a crowd does not set off in step
	}
	t.Actors = append(t.Actors, a)
	t.makeRoom(len(t.Actors))
	id := ActorID(len(t.Actors) - 1)
	t.Teleport(id, a.Pos)
	return id
}

// Teleport stops an actor and puts it at p, which becomes the centre of its
// roaming. An actor with a Speed is moved out of any wall it would overlap.
func (t *ActorTable) Teleport(id ActorID, p Pos) {
	a := &t.Actors[id]
	if a.self != NoProp {
		p = t.levels.GridOf(a.Level).Clamp(p)
	}
	if a.Speed > 0 {
		wanted := p.Cell()
		p = t.levels.GridOf(a.Level).nearestFit(p)
		*t.work += 4 * wanted.SquaredDistance(p.Cell())
	}
	if t.seated(a) {
		t.characters[id].On, t.characters[id].stood = NoProp, Pos{}
		a.act(Stand)
	}
	a.Pos, a.Prev, a.home = p, p, p.Cell()
	a.jammed, a.arriving = 0, false
	t.Stop(id)
	t.updateCell(id)
}

// teleportTo is Teleport to any level.
func (t *ActorTable) teleportTo(id ActorID, to Spot) {
	t.Actors[id].Level = to.Level
	t.Teleport(id, to.Pos)
}

// PlaceNear puts a character at a spot on any level, or beside it if that is blocked or someone stands there.
func (t *ActorTable) PlaceNear(who PropID, at Spot) { t.teleportTo(who.actor(), t.freeSpotNear(at)) }

// Perform stops an actor and starts an action from its beginning. After some
// ticks the actor stands again; with 0 it carries on. Moving ends the action sooner. The dead do nothing.
func (t *ActorTable) Perform(id ActorID, action Action, ticks int) {
	if a := &t.Actors[id]; !t.dead(a) {
		t.Stop(id)
		a.Action, a.ActionTicks, a.Walked, a.lasts, a.readied = action, 0, 0, max(ticks, 0), 0
	}
}

// Stop cancels an actor's route or steering.
func (t *ActorTable) Stop(id ActorID) {
	t.Actors[id].route.cancel()
	t.Actors[id].steered, t.Actors[id].idle = false, false
}

// Face turns an actor toward a place, unless it is there, or dead.
func (t *ActorTable) Face(id ActorID, toward Pos) {
	if a := &t.Actors[id]; !t.dead(a) {
		a.Facing = a.Facing.turnedToward(toward.minus(a.Pos))
	}
}

// Ready makes an actor launch a missile the way it faces, once its present
// action has lasted some ticks. Nothing flies if the action ends sooner.
func (t *ActorTable) Ready(id ActorID, kind MissileKind, ticks int) {
	a := &t.Actors[id]
	a.readied, a.release, a.idle = kind, max(ticks, a.ActionTicks+1), false
}

// Lasts returns the ActionTicks at which the actor will stand again, or 0 if its action has no end.
func (a *Actor) Lasts() int { return a.lasts }

// Readied returns what the actor is about to launch, or zero.
func (a *Actor) Readied() MissileKind { return a.readied }

// Walking reports whether an actor is following a route.
func (t *ActorTable) Walking(id ActorID) bool { return t.Actors[id].route.active() }

// Destination returns where an actor will stop, and whether it has a route to there.
func (t *ActorTable) Destination(id ActorID) (Pos, bool) {
	return t.Actors[id].routeEnd(), t.Walking(id)
}

// Grid returns the grid of the level that actor 0 is on, or else of the first.
func (t *ActorTable) Grid() *Grid {
	if len(t.Actors) == 0 {
		return t.levels.GridOf(0)
	}
	return t.levels.GridOf(t.Actors[0].Level)
}

// advanceIdle does what is the same for every actor, which is all that most need. It returns the rest, in scratch space.
func (t *ActorTable) advanceIdle() []ActorID {
	busy := t.busy[:0]
	for i := range t.Actors {
		a := &t.Actors[i]
		if a.Level == Nowhere {
			t.updateIndex(ActorID(i))
			continue
		}
		if a.ActionTicks++; a.ActionTicks == a.lasts {
			a.act(Stand)
		}
		if a.idle && a.Prev == a.Pos && a.Action != Walk && (a.Roam <= 0 || a.pauses()) {
			continue
		}
		a.Prev = a.Pos
		t.updateIndex(ActorID(i))
		busy = append(busy, ActorID(i))
	}
	return busy
}
