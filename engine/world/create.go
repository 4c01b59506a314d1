package world

import (
	"errors"
	"fmt"
	"maps"

	"github.com/sapper-engine/sapper/engine/path"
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

// check finds what would keep a world from being made.
func (d *Defs) check() error {
	if len(d.People) < 1 || len(d.People) > MaxCharacters {
		return fmt.Errorf("there are %d people, and must be from 1 to %d", len(d.People), MaxCharacters)
	}
	var problems []error
	fail := func(format string, args ...any) { problems = append(problems, fmt.Errorf(format, args...)) }
	placed, people, props := map[string]bool{}, map[string]bool{}, 0
	for _, m := range d.Maps {
		width, height := m.Grid.Size()
		if props += len(m.Props); width < 1 || height < 1 {
			fail("level %s has no cells", m.ID)
		}
		origins := make(map[int]bool, len(m.Props))
		for i := range m.Props {
			switch p := &m.Props[i]; {
			case p.Origin < 1 || origins[p.Origin]:
				fail("level %s: the origin %d is not unique and above 0", m.ID, p.Origin)
			case (p.Object == nil) == (p.Egg == nil):
				fail("level %s: prop %d must be either an object or an egg", m.ID, p.Origin)
			case p.Name != "" && placed[p.Name]:
				fail("level %s: the name %q is used twice", m.ID, p.Name)
			default:
				origins[p.Origin], placed[p.Name] = true, p.Name != ""
			}
		}
	}
	if props > MaxProps/2 {
		fail("the levels have %d props, and may have %d", props, MaxProps/2)
	}
	for _, p := range d.People {
		switch {
		case placed[p.ID] || people[p.ID]:
			fail("person %s: the name is used twice", p.ID)
		case p.Species == nil:
			fail("person %s has no species", p.ID)
		case !placed[p.At]:
			fail("person %s starts at %q, which no level has", p.ID, p.At)
		}
		people[p.ID] = true
	}
	for _, m := range d.Maps {
		for i := range m.Props {
			if p := &m.Props[i]; p.Ref != "" && !placed[p.Ref] && !people[p.Ref] {
				fail("level %s: prop %d refers to %q, which is no prop or person", m.ID, p.Origin, p.Ref)
			} else if p.Egg != nil && p.Egg.Kind == WayEgg && !placed[p.Egg.To] {
				fail("level %s: way %d leads to %q, which no level has", m.ID, p.Origin, p.Egg.To)
			}
		}
	}
	return errors.Join(problems...)
}

// empty returns a world with the levels of defs and nothing on them.
func empty(defs *Defs, seed uint64) *World {
	w := New(noGrid, seed)
	w.Defs, w.Clock, w.levels, w.names = defs, defs.Start, nil, map[string]PropID{}
	for i, m := range defs.Maps {
		w.levels = append(w.levels, newLevel(m))
		w.finder.Use(w.levels[i].plan)
	}
	w.props.grow(firstPropSlot)
	w.links = make([]link, 1)
	w.Actors, w.characters = make([]Actor, 0, MaxCharacters), make([]Character, MaxCharacters)

	const plenty = 1024 // so that ticks do not allocate
	w.Events, w.swings, w.due = make([]Event, 0, plenty), make([]swing, 0, MaxCharacters), make([]PropID, 0, MaxCharacters)
	w.found, w.neighbours = make([]PropID, 0, plenty), make([]Pos, 0, MaxCharacters)
	w.cells, w.points = make([]path.Cell, 0, plenty), make([]path.Point, 0, plenty)
	return w
}

// populate makes the placements and people that the world has never had.
func (w *World) populate(people []*Person) {
	var made []*entry
	for i := range w.levels {
		l := &w.levels[i]
		for j := range l.def.Props {
			p := &l.def.Props[j]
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
			w.introduce(p)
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
func (w *World) introduce(p *Person) {
	actor, found := w.vacancy()
	for i := len(w.characters) - 1; !found; i-- {
		if c := &w.characters[i]; c.Person == nil {
			w.clearAway(c.ID)
			actor, found = ActorID(i), true
		}
	}
	e := w.embody(actor, ofPerson(p))
	for i := range w.levels {
		l := &w.levels[i]
		for j := range l.def.Props {
			if mark := &l.def.Props[j]; mark.Name == p.At {
				w.Actors[actor].Facing = mark.Facing % 8
				w.transport(actor, w.elbowRoom(Spot{LevelID(i), l.confine(mark.Pos)}))
			}
		}
	}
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
		for range props {
			w.supplyOne(holder, g, count)
		}
	}
}

func (w *World) supplyOne(holder *entry, g Goods, count int) {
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
