// Package world is the simulation: levels, the props on them, and actors
// who move over their grids in fixed ticks.
//
// It uses integers and its own random generator, and no clock, so the same seed
// and calls give the same Hash on every architecture.
package world

import "github.com/sapper-engine/sapper/engine/sim/path"

// TickMillis is the game time that one Tick stands for, in milliseconds.
const TickMillis = 30

const (
	// MaxTickWork is the Work after which routes wait for the next tick. It is that of searching all of the largest level.
	MaxTickWork = searchWork << 20

	searchWork = 16 // of a cell that a search goes on from
)

// World holds the state of a simulation. It is not safe for concurrent use.
type World struct {
	Defs    *Defs   // nil in a world from New
	Globals Store   // shared by scripts and timetables
	Events  []Event // Tick appends, and the caller empties it; it is not saved
	Actors  []Actor // indexed by ActorID; grow it only with Add or Hatch
	Ticks   int     // since New
	// Clock advances with each tick, unless the world is Timeless. Setting it skips time, and moves nobody.
	Clock    Time
	Timeless bool
	Missiles []Missile // the oldest first
	// Low reports whether missiles pass over a blocked cell, as they do water or
	// a table. Its answers must not change. Nil means that they pass over none.
	// It is only for a world from New: a Map says what is Opaque.
	Low func(Cell) bool

	began      int64 // the Work when the tick began
	work       int64
	random     uint64
	levels     []level
	props      table
	characters []Character       // by ActorID
	names      map[string]PropID // including those that are gone
	reserved   []PropID          // those that are set aside, whose slots stay vacant
	held       roster            // the characters among them
	swings     []swing
	due        []PropID // monster eggs that owe some of their brood, the longest wait first

	links      []link // of all levels
	spareLinks int32
	linked     int // how many are in use
	// mostProps and mostLinks are those of the maps, and as many more as can be made.
	mostProps, mostLinks int
	// savedLevels gives the level that each LevelID meant in the snapshot that the world was restored from.
	savedLevels []LevelID

	byPlace, byStop actorIndex

	// Scratch space, which carries nothing from one call to the next.
	finder       *path.Finder
	cells        []path.Cell
	points       []path.Point
	neighbours   []Pos
	busy, nearby []ActorID
	found        []PropID
	journey      journey
}

// New returns a world of one level, with no props or characters, on grid, which it keeps and does not copy.
func New(grid *Grid, seed uint64) *World {
	w := &World{
		Clock:    Afternoon,
		Missiles: make([]Missile, 0, MaxMissiles),
		Globals:  Store{},
		levels:   []level{{grid: grid}},
		random:   seed,
		finder:   path.NewFinder(grid.cells),
		cells:    make([]path.Cell, 0, strollSearchLimit),
		points:   make([]path.Point, 0, strollSearchLimit+2),
	}
	w.makeRoom(1)
	return w
}

// Work counts the cells and props that the world has visited, wherever their number is up to the content.
// Differences between two readings are the same in a restored world, so limits can rest on them.
func (w *World) Work() int64 { return w.work + searchWork*w.finder.Expanded }

// BeginWork returns the first of such readings, for a stretch of work that plans routes.
func (w *World) BeginWork() int64 {
	for i := range w.levels {
		w.levels[i].reshaped = false
	}
	return w.Work()
}

// Add puts an actor that is no character in the world, placing it as Teleport does.
func (w *World) Add(a Actor) ActorID {
	a.route = route{points: make([]path.Point, 0, maxStrollPoints)}
	a.rest, a.self = 0, NoProp
	if a.Roam > 0 {
		a.rest = w.Random(longestRest) // a crowd does not set off in step
	}
	w.Actors = append(w.Actors, a)
	w.makeRoom(len(w.Actors))
	id := ActorID(len(w.Actors) - 1)
	w.Teleport(id, a.Pos)
	return id
}

// Teleport stops an actor and puts it at p, which becomes the centre of its
// roaming. An actor with a Speed is moved out of any wall it would overlap.
func (w *World) Teleport(id ActorID, p Pos) {
	a := &w.Actors[id]
	if a.self != NoProp {
		p = w.levels[a.Level].confine(p)
	}
	if a.Speed > 0 {
		wanted := p.Cell()
		p = w.GridOf(a.Level).settle(p)
		w.work += 4 * wanted.squareTo(p.Cell())
	}
	w.unseat(a)
	a.Pos, a.Prev, a.home = p, p, p.Cell()
	a.jammed, a.arriving = 0, false
	w.Stop(id)
	w.file(id)
}

// Tick advances the world by one step. It allocates only to hatch monsters and to lay down what a corpse held.
func (w *World) Tick() {
	waiting := len(w.due)
	w.began = w.BeginWork()
	for _, id := range w.advanceIdle() {
		a := &w.Actors[id]
		if a.Speed > 0 {
			w.move(id)
			w.index(id)
		}
		if a.self != NoProp {
			w.notice(id)
		}
		if a.readied != 0 && a.ActionTicks >= a.release {
			w.addMissile(id, a.readied)
			a.readied = 0
		}
		a.idle = !a.route.active() && !a.steered && !a.insists && !a.arriving && a.readied == 0
	}
	w.shutDoors()
	w.moveMissiles()
	if len(w.due) > 0 && (len(w.due) > waiting || w.Ticks%hatchInterval == 0) {
		w.hatchDue()
	}
	if w.Ticks%int(Minute) == 0 {
		w.clearOldCorpses()
	}
	if !w.Timeless {
		w.Clock++
	}
	w.Ticks++
}

// advanceIdle does what is the same for every actor, which is all that most need. It returns the rest, in scratch space.
func (w *World) advanceIdle() []ActorID {
	busy := w.busy[:0]
	for i := range w.Actors {
		a := &w.Actors[i]
		if a.Level == Nowhere {
			w.index(ActorID(i))
			continue
		}
		if a.ActionTicks++; a.ActionTicks == a.lasts {
			a.act(Stand)
		}
		if a.idle && a.Prev == a.Pos && a.Action != Walk && (a.Roam <= 0 || a.rests()) {
			continue
		}
		a.Prev = a.Pos
		w.index(ActorID(i))
		busy = append(busy, ActorID(i))
	}
	return busy
}

func (w *World) move(id ActorID) {
	a := &w.Actors[id]
	steered, way := a.steered, a.route.way
	a.arriving = a.arriving && a.insists && a.cellsFromHome(a.Pos.Cell()) <= doorstep
	a.insists = false
	switch {
	case a.steered:
		w.steer(a)
	case a.route.active():
		w.lookAhead(a)
		w.follow(a)
	case a.Roam > 0 && a.Action <= Walk && !w.seated(a):
		w.roam(a)
	}
	if a.self != NoProp && (steered || way != NoProp) {
		w.tryWay(id, steered, way)
	}
	if from := a.Prev.Cell(); a.self != NoProp && a.Pos.Cell() != from {
		w.file(id)
		w.stepOn(a, from)
	}
	if a.Pos != a.Prev {
		a.act(Walk)
	} else if a.Action == Walk {
		a.act(Stand)
	}
}
