package world

import "maps"

// Create returns a new game's world: props from the placements, and people at their marks with their goods.
func Create(defs *Defs, seed uint64) (*World, error) {
	if err := defs.Check(); err != nil {
		return nil, err
	}
	w := newEmpty(defs, seed)
	w.populate(defs.People)
	return w, nil
}

// Furnish returns a world with the props alone, for a demo that Adds its own actors.
func Furnish(defs *Defs, seed uint64) *World {
	w := newEmpty(defs, seed)
	w.populate(nil)
	return w
}

// populate makes the placements and people that the world has never had.
func (w *World) populate(people []*Person) {
	var made []*Prop
	marks := map[string]Prop{}
	for i := range w.byID {
		l := w.level(LevelID(i))
		for j := range l.def.Props {
			p := &l.def.Props[j]
			if p.Name != "" {
				marks[p.Name] = l.def.NewProp(LevelID(i), p)
			}
			if _, had := l.placed[p.Origin]; !had && (p.Object != nil || p.Egg != nil) {
				e := w.insert(l.def.NewProp(LevelID(i), p))
				w.register(e)
				w.indexProp(e)
				made = append(made, e)
			}
		}
	}
	for _, e := range made {
		if e.Object != nil && !e.Object.Fixed && e.Spot.Z == 0 {
			e.Spot.Z = w.RestingHeight(e)
		}
		w.Supply(e.ID, w.Placement(e).Inside)
	}
	w.findRegions()
	for _, p := range people {
		if _, had := w.names[p.ID]; !had {
			w.addPerson(p, marks[p.At])
		}
	}
	for _, e := range made {
		e.Ref = w.Named(w.Placement(e).Ref)
	}
}

// NewProp returns the prop that one of a map's placements makes, but for its ID, Ref and contents.
func (m *Map) NewProp(level LevelID, p *Placement) Prop {
	made := Prop{
		Object: p.Object, Egg: p.Egg, Origin: p.Origin, Home: level, Name: p.Name, PropState: p.state(NoProp),
		Facing: p.Facing % 8, Spot: Spot{level, m.Grid.Clamp(p.Pos)},
	}
	if made.Storage = maps.Clone(p.Storage); p.Object != nil && p.Object.Stacks {
		made.SetD3(uint16(made.Count()))
	}
	return made
}

// state shares the placement's Storage.
func (p *Placement) state(ref PropID) PropState {
	return PropState{Script: p.Script, Aspect: p.Aspect, D1: p.D1, D2: p.D2, Ref: ref, Hidden: p.Hidden, Storage: p.Storage}
}

// addPerson puts a person at their mark. If a saved world's table is full, a monster gives way.
func (w *World) addPerson(p *Person, mark Prop) {
	actor, found := w.freeCharacterSlot()
	for i := len(w.characters) - 1; !found; i-- {
		if c := &w.characters[i]; c.Person == nil {
			w.destroyLeavingGoods(c.ID)
			actor, found = ActorID(i), true
		}
	}
	e := w.addCharacter(actor, p.Character())
	w.Actors[actor].Facing = mark.Facing
	w.PlaceNear(e.ID, mark.Spot)
	w.Supply(e.ID, p.Goods())
}

// Supply makes goods in a holder, which must exist. What it cannot hold is left on the ground.
func (w *World) Supply(holder PropID, goods []Goods) {
	for _, g := range goods {
		if !w.chance(g.Chance) {
			continue
		}
		count := min(max(g.Count, 1), MaxStack)
		props, _ := w.propsNeeded(g.Object, count) // none if the world is full
		for ; props > 0 && w.propCount() < w.propLimit; props-- {
			w.supplyOne(w.Prop(holder), g, count)
		}
	}
}

func (w *World) supplyOne(holder *Prop, g Goods, count int) {
	w.work += propWork
	e := w.insert(newProp(g.Object, count))
	if !g.Object.Stacks {
		e.D1, e.D2 = g.D1, g.D2
	}
	if w.checkHolder(e, holder, 1) != nil {
		w.putDown(e, w.Locate(holder.ID))
	} else if e = w.Prop(w.putIn(e, holder)); g.Worn && e.Where == Carried && g.Object.Slot != "" {
		w.putOn(e, holder)
	}
	w.Supply(e.ID, g.Inside)
}
