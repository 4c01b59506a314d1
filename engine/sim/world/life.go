package world

import (
	"iter"
	"maps"
	"slices"
)

const (
	// MaxSpeed is the fastest that a character goes, so that it misses no cell on its way.
	MaxSpeed = CellSize / 2
	// A monster's corpse is cleared only when the hero is more than outOfMind cells away.
	outOfMind = 32
	// routePoints is enough for most routes. A longer one grows its walker's memory, once.
	routePoints = 64
)

// Character returns a character, or nil if the prop is not one or is gone.
func (w *World) Character(id PropID) *Character {
	if actor, is := id.Actor(); is && int(actor) < len(w.characters) && w.characters[actor].ID == id {
		return &w.characters[actor]
	}
	return nil
}

// PropOf returns the character whose body an actor is, or NoProp.
func (w *World) PropOf(id ActorID) PropID {
	if id < 0 || int(id) >= len(w.Actors) {
		return NoProp
	}
	return w.Actors[id].self
}

// Characters yields everyone, alive or dead, by slot. They may come and go meanwhile.
func (w *World) Characters() iter.Seq[*Character] {
	return func(yield func(*Character) bool) {
		for i := 0; i < min(len(w.Actors), len(w.characters)); i++ {
			if c := &w.characters[i]; c.ID != NoProp && !yield(c) {
				return
			}
		}
	}
}

func (w *World) body(character PropID) *Actor { return &w.Actors[character.Slot()-1] }

func (w *World) living(id PropID) *Character {
	if c := w.Character(id); c != nil && !c.Dead {
		return c
	}
	return nil
}

// Hatch makes a monster on the free cell nearest to a spot. Its age is kept from
// MinAge to MaxAge. It reports false if the table is full or the spot is off the map.
func (w *World) Hatch(species *Species, age int, at Spot) (PropID, bool) {
	if species == nil || !w.onMap(at) {
		return NoProp, false
	}
	actor, found := w.vacancy()
	if !found {
		return NoProp, false
	}
	c := ofSpecies(species, age)
	if len(species.Outfits) > 0 {
		c.Outfit = species.Outfits[w.Random(len(species.Outfits))]
	}
	e := w.embody(actor, c)
	w.Actors[actor].Facing = Facing(w.Random(8))
	w.transport(actor, w.elbowRoom(at))
	w.supply(e, species.Carries)
	return e.ID, true
}

func ofSpecies(s *Species, age int) Character {
	c := Character{
		Species: s, Name: s.Name, Age: min(max(age, MinAge), MaxAge), Behaviour: s.Behaviour,
		Stats: make(map[string]int, len(s.Stats)), Flags: slices.Clone(s.Flags),
	}
	for name, value := range s.Stats {
		half := int64(50) // rounds away from zero, so that no stat is scaled to nothing
		if value < 0 {
			half = -half
		}
		c.Stats[name] = int((int64(value)*int64(c.Age) + half) / 100)
	}
	return c
}

func ofPerson(p *Person) Character {
	age := p.Age
	if age == 0 {
		age = 100
	}
	c := ofSpecies(p.Species, age)
	c.Person, c.Name, c.Outfit, c.Behaviour = p, p.Name, p.Outfit, p.Behaviour
	maps.Copy(c.Stats, p.Stats)
	c.Flags = append(c.Flags, p.Flags...)
	slices.Sort(c.Flags)
	c.Flags = slices.Compact(c.Flags)
	return c
}

// vacancy returns the first free slot for a character, clearing the oldest corpse if it must.
func (w *World) vacancy() (ActorID, bool) {
	var oldest *Character
	for i := range w.characters {
		if i == len(w.Actors) {
			w.Actors = append(w.Actors, Actor{Level: Nowhere})
		}
		if w.Actors[i].Level == Nowhere && !w.held.has(ActorID(i)) {
			return ActorID(i), true
		}
		if c := &w.characters[i]; w.forgotten(c) && (oldest == nil || c.died < oldest.died) {
			oldest = c
		}
	}
	if oldest == nil {
		return w.release()
	}
	actor, _ := oldest.ID.Actor()
	w.clearAway(oldest.ID)
	return actor, true
}

// release takes the slot of a character who is set aside, and who gets another on coming back.
func (w *World) release() (ActorID, bool) {
	for i, id := range slices.Backward(w.reserved) {
		if actor, is := id.Actor(); is {
			w.reserved = slices.Delete(w.reserved, i, i+1)
			w.held.remove(actor)
			w.props.at(id.Slot()).ID += generation
			return actor, true
		}
	}
	return 0, false
}

// embody fills a vacant slot with a character who is not yet anywhere.
func (w *World) embody(actor ActorID, c Character) *entry {
	e := w.props.fill(int(actor)+1, Prop{})
	if c.ID = e.ID; c.Person != nil {
		e.Name, w.names[c.Person.ID] = c.Person.ID, e.ID
	}
	w.characters[actor] = c
	w.Actors[actor] = Actor{
		Level: Nowhere, Facing: South, Speed: min(c.Species.Speed, MaxSpeed), self: e.ID, filed: nowhere, noticed: nowhere,
		route: route{points: slices.Grow(w.Actors[actor].route.points[:0], routePoints)},
	}
	return e
}

// dismiss takes a character's body out of the world.
func (w *World) dismiss(id PropID) {
	actor, _ := id.Actor()
	a := &w.Actors[actor]
	for _, egg := range w.eggsAbout(a.noticed) {
		w.props.find(egg).nest.inside.remove(actor)
	}
	a.Level = Nowhere
	w.file(actor)
	*a, w.characters[actor] = Actor{Level: Nowhere, route: route{points: a.route.points[:0]}}, Character{}
	w.makePeace(id)
}

func (w *World) makePeace(with PropID) {
	for c := range w.Characters() {
		if c.Foe == with {
			c.Foe = NoProp
		}
	}
}

// Kill makes a character fall. Its corpse holds its goods, is walked over, and is nobody's Foe.
func (w *World) Kill(id PropID) {
	if c := w.living(id); c != nil {
		actor, _ := id.Actor()
		w.Dismount(id)
		w.Perform(actor, Die, 0)
		c.Dead, c.died, c.Foe = true, w.Clock, NoProp
		w.makePeace(id)
	}
}

// Revive makes a corpse stand up. Its stats are left as they are.
func (w *World) Revive(id PropID) {
	if c := w.Character(id); c != nil && c.Dead {
		actor, _ := id.Actor()
		c.Dead, c.died = false, 0
		w.Perform(actor, Stand, 0)
		w.Teleport(actor, w.Actors[actor].Pos)
	}
}

func (w *World) dead(a *Actor) bool { return a.self != NoProp && w.characters[a.self.Slot()-1].Dead }

// forgotten reports whether c is a monster's corpse that the hero would not see go.
func (w *World) forgotten(c *Character) bool {
	if !c.Dead || c.Person != nil {
		return false
	}
	corpse, hero := w.body(c.ID), &w.Actors[0]
	return corpse.Level != hero.Level || !corpse.Pos.Cell().in(hero.Pos.Cell().around(outOfMind))
}

func (w *World) clearOldCorpses() {
	for c := range w.Characters() {
		if w.forgotten(c) && w.Clock-c.died >= Day {
			w.clearAway(c.ID)
		}
	}
}

// clearAway destroys a character and leaves its goods on the ground.
func (w *World) clearAway(id PropID) {
	w.spill(w.props.find(id), w.Locate(id))
	w.Destroy(id)
}

// spill puts all that a holder has on the map, but for skills.
func (w *World) spill(h *entry, at Spot) {
	for _, id := range h.contents {
		if e := w.props.find(id); e.Where == Known {
			w.erase(e)
		} else {
			w.putDown(e, at)
		}
	}
	h.contents = nil
}
