package world

import (
	"maps"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// Create returns a new game's world: props from the placements, and people at their marks with their goods.
func Create(defs *Defs, seed uint64) (*World, error) {
	if err := defs.check(); err != nil {
		return nil, err
	}
	w := empty(defs, seed)
	w.populate(defs.People)
	return w, nil
}

// Furnish returns a world with the props alone, for a demo that Adds its own actors.
func Furnish(defs *Defs, seed uint64) *World {
	w := empty(defs, seed)
	w.populate(nil)
	return w
}

// empty returns a world with the levels of defs and nothing on them.
func empty(defs *Defs, seed uint64) *World {
	w := New(noGrid, seed)
	w.Defs, w.Clock, w.levels, w.names = defs, defs.Start, nil, map[string]PropID{}
	for i, m := range defs.Maps {
		w.levels = append(w.levels, newLevel(m))
		w.finder.Use(w.levels[i].plan)
		w.mostProps += len(m.Props)
	}
	w.mostProps, w.mostLinks = w.mostProps+MaxMade, int(min(defs.cover(), maxCover))+maxCover
	w.props.grow(firstPropSlot)
	w.links = make([]link, 1)
	w.Actors, w.characters = make([]Actor, 0, MaxCharacters), make([]Character, MaxCharacters)

	const plenty = 1024 // so that ticks do not allocate
	w.Events, w.swings, w.due = make([]Event, 0, plenty), make([]swing, 0, MaxCharacters), make([]PropID, 0, MaxCharacters)
	w.found = make([]PropID, 0, plenty)
	w.makeRoom(MaxCharacters)
	w.cells, w.points = make([]path.Cell, 0, plenty), make([]path.Point, 0, plenty)
	return w
}

// populate makes the placements and people that the world has never had.
func (w *World) populate(people []*Person) {
	var made []*entry
	marks := map[string]Prop{}
	for i := range w.levels {
		l := &w.levels[i]
		for j := range l.def.Props {
			p := &l.def.Props[j]
			if p.Name != "" {
				marks[p.Name] = l.propFrom(LevelID(i), p)
			}
			if _, had := l.placed[p.Origin]; !had && (p.Object != nil || p.Egg != nil) {
				e := w.props.add(l.propFrom(LevelID(i), p))
				w.register(e)
				w.list(&e.Prop)
				made = append(made, e)
			}
		}
	}
	for _, e := range made {
		if e.Object != nil && !e.Object.Fixed && e.Spot.Z == 0 {
			e.Spot.Z = w.restingHeight(&e.Prop)
		}
		w.supply(e, w.placement(&e.Prop).Inside)
	}
	for i := range w.levels {
		w.levels[i].regions = path.NewRegions(w.levels[i].plan)
	}
	for _, p := range people {
		if _, had := w.names[p.ID]; !had {
			w.introduce(p, marks[p.At])
		}
	}
	for _, e := range made {
		e.Ref = w.Named(w.placement(&e.Prop).Ref)
	}
}

func (l *level) propFrom(id LevelID, p *Placement) Prop {
	made := Prop{
		Object: p.Object, Egg: p.Egg, Origin: p.Origin, Home: id, Name: p.Name, Script: p.Script, Aspect: p.Aspect, D1: p.D1, D2: p.D2,
		Storage: maps.Clone(p.Storage), Hidden: p.Hidden, Facing: p.Facing % 8, Spot: Spot{id, l.confine(p.Pos)},
	}
	if p.Object != nil && p.Object.Stacks {
		made.SetD3(uint16(made.Count()))
	}
	return made
}

// placement returns what a prop was made from, or nil.
func (w *World) placement(p *Prop) *Placement {
	if p.Origin == 0 {
		return nil
	}
	return w.levels[p.Home].origins[p.Origin]
}

// register lets a prop be found by its placement and name, and an egg by its area.
func (w *World) register(e *entry) {
	if e.Origin != 0 {
		w.levels[e.Home].placed[e.Origin] = e.ID
	}
	if e.Name != "" {
		w.names[e.Name] = e.ID
	}
	if e.Egg != nil {
		w.listEgg(e)
	}
}

// introduce puts a person at their mark. If a saved world's table is full, a monster gives way.
func (w *World) introduce(p *Person, mark Prop) {
	actor, found := w.vacancy()
	for i := len(w.characters) - 1; !found; i-- {
		if c := &w.characters[i]; c.Person == nil {
			w.clearAway(c.ID)
			actor, found = ActorID(i), true
		}
	}
	e := w.embody(actor, ofPerson(p))
	w.Actors[actor].Facing = mark.Facing
	w.transport(actor, w.elbowRoom(mark.Spot))
	w.supply(e, p.Species.Carries)
	w.supply(e, p.Carries)
}

// supply makes goods in a holder. What it cannot hold is left on the ground.
func (w *World) supply(holder *entry, goods []Goods) {
	for _, g := range goods {
		if !w.chance(g.Chance) {
			continue
		}
		count := min(max(g.Count, 1), MaxStack)
		props, _ := w.batch(g.Object, count) // none if the world is full
		for ; props > 0 && w.props.count() < w.mostProps; props-- {
			w.supplyOne(holder, g, count)
		}
	}
}

func (w *World) supplyOne(holder *entry, g Goods, count int) {
	w.work += propWork
	e := w.props.add(fresh(g.Object, count))
	if !g.Object.Stacks {
		e.D1, e.D2 = g.D1, g.D2
	}
	if w.checkHolder(e, holder, 1) != nil {
		w.putDown(e, w.Locate(holder.ID))
	} else if e = w.props.find(w.stow(e, holder)); g.Worn && e.Where == Carried && g.Object.Slot != "" {
		w.don(e, holder)
	}
	w.supply(e, g.Inside)
}
