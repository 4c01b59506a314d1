package world

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

const (
	// EggRest is how long a monster egg lies quiet after it hatches.
	EggRest = 6 * Hour

	// A monster hatches at least this many cells from the hero, if its egg's area allows.
	hatchDistance = 8
	// hatchInterval is the ticks between tries while the table is full.
	hatchInterval = 8
	// hatchSamples bounds the cells of a large area that are looked at.
	hatchSamples = 1024
)

// quicken makes a monster egg due to hatch, unless its last brood is too recent or still about.
func (w *World) quicken(e *entry) {
	if e.nest.owed > 0 || w.Clock < e.nest.rested {
		return
	}
	for c := range w.Characters() {
		if c.Egg == e.ID && !c.Dead {
			return
		}
	}
	if size := e.Egg.broodSize(); size > 0 && w.setOff(e) {
		e.nest.owed, w.due = size, append(w.due, e.ID)
	}
}

func (e *Egg) broodSize() (size int) {
	for _, b := range e.Brood {
		size += max(b.Count, 0)
	}
	return size
}

// next returns the brood whose turn it is when some monsters, at least one, are still owed.
func (e *Egg) next(owed int) Brood {
	i := len(e.Brood) - 1
	for ; owed > max(e.Brood[i].Count, 0); i-- {
		owed -= max(e.Brood[i].Count, 0)
	}
	return e.Brood[i]
}

// hatchDue hatches what is owed, the longest wait first, until the table is full.
func (w *World) hatchDue() {
	for len(w.due) > 0 {
		if _, found := w.vacancy(); !found {
			return
		}
		e := w.props.find(w.due[0])
		brood := e.Egg.next(e.nest.owed)
		age := brood.Youngest + w.Random(max(brood.Oldest-brood.Youngest, 0)+1)
		if id, hatched := w.Hatch(brood.Species, age, w.birthplace(e)); hatched {
			w.Character(id).Egg = e.ID
			w.Events = append(w.Events, Event{Kind: Hatched, Prop: e.ID, Who: id})
		}
		if e.nest.owed--; e.nest.owed == 0 {
			e.nest.rested, w.due = w.Clock+EggRest, slices.Delete(w.due, 0, 1)
		}
	}
}

// nestRadius is how far from the prop that an egg refers to its brood appears, in cells.
const nestRadius = 2

// birthplace picks a vacant cell of an egg's area or nest by chance, from those far enough from the hero or else the furthest.
func (w *World) birthplace(e *entry) Spot {
	l, hero := &w.levels[e.Spot.Level], w.Actors[0].whereabouts()
	area := e.area().Intersect(l.bounds)
	best, furthest, ties := e.Spot, -1, 0
	nested := w.Prop(e.Ref) != nil && w.Locate(e.Ref).Level == e.Spot.Level
	if nested {
		best = w.Locate(e.Ref)
		area = image.Rect(-nestRadius, -nestRadius, nestRadius+1, nestRadius+1).Add(image.Point(best.Cell())).Intersect(l.bounds)
	}
	nest := best.Cell()
	cells := area.Dx() * area.Dy()
	for i := range min(cells, hatchSamples) {
		if cells > hatchSamples {
			i = w.Random(cells)
		}
		c, distance := Cell{area.Min.X + i%area.Dx(), area.Min.Y + i/area.Dx()}, hatchDistance
		if hero.level == e.Spot.Level {
			distance = min(distance, c.stepsTo(hero.cell))
		}
		if distance < furthest || !w.vacant(l, c, nil) || nested && !l.inView(nest, c) {
			continue
		}
		if distance > furthest {
			furthest, ties = distance, 0
		}
		if ties++; w.Random(ties) == 0 {
			best.Pos = c.Centre()
		}
	}
	return best
}

// vacant reports whether a cell is a good place for someone to stop.
func (w *World) vacant(l *level, c Cell, but *Actor) bool {
	return !l.plan.Blocked(path.Cell(c)) && !l.has(c, hasDoor|hasWay) && !w.stoodOn(l, c, but)
}

// elbowRoom returns a spot on the ground at or beside at, on the same side of any wall, where nobody stands.
func (w *World) elbowRoom(at Spot) Spot {
	l, middle := &w.levels[at.Level], at.Cell()
	if at.Z = 0; !l.grid.Blocked(middle) && !w.stoodOn(l, middle, nil) {
		return at
	}
	for radius := 1; radius <= besideRadius; radius++ {
		for c := range ring(middle, radius) {
			if w.vacant(l, c, nil) && l.inView(middle, c) {
				return Spot{at.Level, c.Centre()}
			}
		}
	}
	return at
}
