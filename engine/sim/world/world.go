// Package world is the simulation: levels, the props on them, and actors who move over their grids in fixed ticks.
//
// It uses integers and its own random generator, and no clock, so the same seed and calls give the same Hash on
// every architecture.
//
// Start at World, which lists the parts, and its Tick. What content defines is in defs.go. A new kind of egg goes
// in EggKind and Eggs.enter, and an event in EventKind. New state must also be written in
// snapshot.go and read in restore.go; package migrate carries a snapshot over to content that has changed.
package world

import "github.com/sapper-engine/sapper/engine/sim/path"

// TickMillis is the game time that one Tick stands for, in milliseconds.
const TickMillis = 30

// World holds the state of a simulation. It is not safe for concurrent use, and must not be copied.
//
// Each part owns its state, and uses only parts that are listed before it. World itself does what involves
// most of them: making, moving and destroying things, and the order of a tick.
type World struct {
	Defs    *Defs // nil in a world from New
	Globals Store // shared by scripts and timetables

	Calendar
	RNG
	EventQueue
	PropTable
	LevelSet
	ActorTable
	Doors
	Eggs
	MissileSet
	Router
	Movement
	Staging

	work int64 // which the parts add to: see Work
	// savedLevels gives the level that each LevelID meant in the snapshot that the world was restored from.
	savedLevels []LevelID
}

// New returns a world of one level, with no props or characters, on grid, which it keeps and does not copy.
func New(grid *Grid, seed uint64) *World {
	w := &World{Globals: Store{}, Calendar: Calendar{Clock: Afternoon}, RNG: RNG{seed}}
	props, levels, actors, events := &w.PropTable, &w.LevelSet, &w.ActorTable, &w.EventQueue
	w.PropTable = PropTable{work: &w.work, names: map[string]PropID{}}
	w.LevelSet = LevelSet{work: &w.work, props: props, byID: []level{{grid: grid}}, none: level{def: &Map{}, grid: NewGrid(0, 0)}}
	w.ActorTable = ActorTable{work: &w.work, props: props, levels: levels, calendar: &w.Calendar, rng: &w.RNG}
	w.Doors = Doors{props: props, levels: levels, actors: actors, events: events}
	w.Eggs = Eggs{props: props, levels: levels, actors: actors, events: events, calendar: &w.Calendar, rng: &w.RNG}
	w.MissileSet = MissileSet{levels: levels, actors: actors, events: events, Missiles: make([]Missile, 0, MaxMissiles)}
	w.Router = Router{
		work: &w.work, props: props, levels: levels, actors: actors, doors: &w.Doors,
		finder: path.NewFinder(grid.cells), cells: make([]path.Cell, 0, strollSearchLimit), points: make([]path.Point, 0, strollSearchLimit+2),
	}
	w.Movement = Movement{
		props: props, levels: levels, actors: actors, events: events, doors: &w.Doors, router: &w.Router, rng: &w.RNG,
		neighbours: make([]Pos, 0, MaxCharacters),
	}
	w.makeRoom(1)
	return w
}

// newEmpty returns a world with the levels of defs and nothing on them.
func newEmpty(defs *Defs, seed uint64) *World {
	w := New(NewGrid(0, 0), seed)
	w.Defs, w.defs, w.Clock, w.byID = defs, defs, defs.Start, nil
	if w.collide = defs.Collide; w.collide {
		w.bodies, w.nudges = make([]*Actor, 0, MaxCharacters), make([]nudge, 0, MaxCharacters)
	}
	w.propLimit, w.linkLimit = MaxMade, int(min(defs.cover(), maxCover))+maxCover
	for i, m := range defs.Maps {
		w.byID = append(w.byID, newLevel(m))
		w.finder.Use(w.byID[i].routeGrid)
		w.propLimit += len(m.Props)
	}
	w.grow(firstPropSlot)
	w.links = make([]link, 1)
	w.Actors, w.characters = make([]Actor, 0, MaxCharacters), make([]Character, MaxCharacters)

	const plenty = 1024 // so that ticks do not allocate
	w.Events, w.underfoot = make([]Event, 0, plenty), make([]PropID, 0, plenty)
	w.openedDoors, w.queue = make([]OpenedDoor, 0, MaxCharacters), make([]PendingSpawn, 0, MaxCharacters)
	w.cells, w.points = make([]path.Cell, 0, plenty), make([]path.Point, 0, plenty)
	w.makeRoom(MaxCharacters)
	return w
}

// Tick advances the world by one step. It allocates only to hatch monsters and to lay down what a corpse held.
func (w *World) Tick() {
	waiting := len(w.queue)
	w.beginTick()
	for _, id := range w.advanceIdle() {
		a := &w.Actors[id]
		if a.Speed > 0 {
			w.move(id)
		}
		if a.self != NoProp {
			w.triggerEggs(id)
		}
		if a.readied != 0 && a.ActionTicks >= a.release {
			w.addMissile(id, a.readied)
			a.readied = 0
		}
		a.idle = !a.route.active() && !a.steered && !a.orderHeld && !a.arriving && a.readied == 0
	}
	w.makeWay()
	w.shutDoors()
	w.moveMissiles()
	if len(w.queue) > 0 && (len(w.queue) > waiting || w.Ticks%hatchInterval == 0) {
		w.hatchQueued()
	}
	if w.Ticks%int(Minute) == 0 {
		w.clearOldCorpses()
	}
	w.advanceClock()
}
