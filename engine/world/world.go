// Package world is the simulation: actors moving over a grid in fixed ticks.
//
// It uses integers and its own random generator, and no clock, so the same seed
// and calls give the same Hash on every architecture.
package world

import "github.com/sapper-engine/sapper/engine/path"

// TickMillis is the game time that one Tick stands for, in milliseconds.
const TickMillis = 30

// World holds the state of a simulation. It is not safe for concurrent use.
type World struct {
	Defs    *Defs
	Globals Store
	Events  []Event
	Actors  []Actor // indexed by ActorID; grow it only with Add
	Ticks   int     // since New
	// Clock advances with each tick, unless the world is Timeless. Setting it skips time, and moves nobody.
	Clock    Time
	Timeless bool
	Missiles []Missile // the oldest first
	// Low reports whether missiles pass over a blocked cell, as they do water or
	// a table. Its answers must not change. Nil means that they pass over none.
	Low func(Cell) bool

	grid   *Grid
	random uint64

	// Scratch space, which carries nothing from one call to the next.
	finder     *path.Finder
	cells      []path.Cell
	points     []path.Point
	neighbours []Pos
}

// New returns an empty world on grid, which it keeps and does not copy.
func New(grid *Grid, seed uint64) *World {
	return &World{
		Clock:    Afternoon,
		Missiles: make([]Missile, 0, MaxMissiles),
		grid:     grid,
		random:   seed,
		finder:   path.NewFinder(grid.cells),
		cells:    make([]path.Cell, 0, strollSearchLimit),
		points:   make([]path.Point, 0, strollSearchLimit+2),
	}
}

// Grid returns the grid that the world was made with.
func (w *World) Grid() *Grid { return w.grid }

// Add puts a in the world, placing it as Teleport does.
func (w *World) Add(a Actor) ActorID {
	a.route = route{points: make([]path.Point, 0, maxStrollPoints)}
	a.rest = 0
	if a.Roam > 0 {
		a.rest = w.Random(longestRest) // a crowd does not set off in step
	}
	w.Actors = append(w.Actors, a)
	if cap(w.neighbours) < len(w.Actors) {
		w.neighbours = make([]Pos, 0, cap(w.Actors))
	}
	id := ActorID(len(w.Actors) - 1)
	w.Teleport(id, a.Pos)
	return id
}

// Teleport stops an actor and puts it at p, which becomes the centre of its
// roaming. An actor with a Speed is moved out of any wall it would overlap.
func (w *World) Teleport(id ActorID, p Pos) {
	a := &w.Actors[id]
	if a.Speed > 0 {
		p = w.grid.settle(p)
	}
	a.Pos, a.Prev, a.home = p, p, p.Cell()
	a.steered, a.jammed = false, 0
	a.route.cancel()
}

// Tick advances the world by one step. It does not allocate.
func (w *World) Tick() {
	for i := range w.Actors {
		a := &w.Actors[i]
		a.Prev = a.Pos
		if a.ActionTicks++; a.ActionTicks == a.lasts {
			a.act(Stand)
		}
		if a.Speed > 0 {
			w.move(a)
		}
		if a.readied != 0 && a.ActionTicks >= a.release {
			w.launch(ActorID(i))
		}
	}
	w.moveMissiles()
	if !w.Timeless {
		w.Clock++
	}
	w.Ticks++
}

func (w *World) move(a *Actor) {
	switch {
	case a.steered:
		w.steer(a)
	case a.route.active():
		w.follow(a)
	case a.Roam > 0 && a.Action <= Walk:
		w.roam(a)
	}
	if a.Pos != a.Prev {
		a.act(Walk)
	} else if a.Action == Walk {
		a.act(Stand)
	}
}
