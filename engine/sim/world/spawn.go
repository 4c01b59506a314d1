package world

import "slices"

const (
	// EggCooldown is how long a monster egg lies quiet after it hatches.
	EggCooldown = 6 * Hour

	// A monster hatches at least this many cells from the hero, if its egg's area allows.
	hatchDistance = 8
	// hatchInterval is the ticks between tries while the table is full.
	hatchInterval = 8
	// hatchSamples bounds the cells of a large area that are looked at.
	hatchSamples = 1024
)

// PendingSpawn is a monster egg that has gone off, and how many of its monsters still wait for a slot.
type PendingSpawn struct {
	Egg  PropID `json:"egg"`
	Owed int    `json:"owed"`
}

func (es *Eggs) queued(egg PropID) bool {
	return slices.ContainsFunc(es.queue, func(s PendingSpawn) bool { return s.Egg == egg })
}

func (es *Eggs) cancelSpawns(egg PropID) {
	es.queue = slices.DeleteFunc(es.queue, func(s PendingSpawn) bool { return s.Egg == egg })
}

// queueSpawns sets off a monster egg, unless its last monsters are too recent or still alive.
func (es *Eggs) queueSpawns(e *Prop) {
	if es.calendar.Clock < e.eggState.readyAt || es.queued(e.ID) {
		return
	}
	for c := range es.actors.Characters() {
		if c.Egg == e.ID && !c.Dead {
			return
		}
	}
	if count := e.Egg.spawnCount(); count > 0 && es.fire(e) {
		es.queue = append(es.queue, PendingSpawn{e.ID, count})
	}
}

// nextSpawn takes one monster from the queue, which must not be empty.
func (es *Eggs) nextSpawn() (egg PropID, species *Species, age int, at Spot) {
	first := &es.queue[0]
	e := es.props.Prop(first.Egg)
	spawn := e.Egg.next(first.Owed)
	if first.Owed--; first.Owed == 0 {
		e.eggState.readyAt, es.queue = es.calendar.Clock+EggCooldown, slices.Delete(es.queue, 0, 1)
	}
	age = spawn.Youngest + es.rng.Random(max(spawn.Oldest-spawn.Youngest, 0)+1)
	return e.ID, spawn.Species, age, es.spawnPoint(e)
}

func (e *Egg) spawnCount() (size int) {
	for _, s := range e.Spawns {
		size += max(s.Count, 0)
	}
	return size
}

// next returns the group whose turn it is when some monsters, at least one, are still owed.
func (e *Egg) next(owed int) Spawn {
	i := len(e.Spawns) - 1
	for ; owed > max(e.Spawns[i].Count, 0); i-- {
		owed -= max(e.Spawns[i].Count, 0)
	}
	return e.Spawns[i]
}

// spawnRadius is how far from the prop that an egg refers to its monsters appear, in cells.
const spawnRadius = 2

// spawnPoint picks a vacant cell of an egg's area, or near the prop that it refers to, by chance,
// from those far enough from the hero or else the furthest.
func (es *Eggs) spawnPoint(e *Prop) Spot {
	l, hero := es.levels.level(e.Spot.Level), es.actors.Actors[0].levelCell()
	area := e.area().Intersect(l.bounds)
	best, furthest, ties := e.Spot, -1, 0
	hasRef := es.props.Prop(e.Ref) != nil && es.actors.Locate(e.Ref).Level == e.Spot.Level
	if hasRef {
		best = es.actors.Locate(e.Ref)
		area = best.Cell().Around(spawnRadius).Intersect(l.bounds)
	}
	centre := best.Cell()
	cells := area.Dx() * area.Dy()
	for i := range min(cells, hatchSamples) {
		if cells > hatchSamples {
			i = es.rng.Random(cells)
		}
		c, distance := Cell{area.Min.X + i%area.Dx(), area.Min.Y + i/area.Dx()}, hatchDistance
		if hero.level == e.Spot.Level {
			distance = min(distance, c.StepsTo(hero.cell))
		}
		if distance < furthest || !es.actors.vacant(l, c, nil) || hasRef && !l.inView(centre, c) {
			continue
		}
		if distance > furthest {
			furthest, ties = distance, 0
		}
		if ties++; es.rng.Random(ties) == 0 {
			best.Pos = c.Centre()
		}
	}
	return best
}
