package world

// Hatch makes a monster on the free cell nearest to a spot. Its age is kept from
// MinAge to MaxAge. It reports false if the table is full or the spot is off the map.
func (w *World) Hatch(species *Species, age int, at Spot) (PropID, bool) {
	if species == nil || !w.onMap(at) {
		return NoProp, false
	}
	actor, found := w.freeCharacterSlot()
	if !found {
		return NoProp, false
	}
	c := species.Character(age)
	if len(species.Outfits) > 0 {
		c.Outfit = species.Outfits[w.Random(len(species.Outfits))]
	}
	e := w.addCharacter(actor, c)
	w.Actors[actor].Facing = Facing(w.Random(8))
	w.PlaceNear(e.ID, at)
	w.Supply(e.ID, species.Carries)
	return e.ID, true
}

// hatchQueued hatches the monsters that wait, until the table is full.
func (w *World) hatchQueued() {
	for len(w.queue) > 0 {
		if _, found := w.freeCharacterSlot(); !found {
			return
		}
		egg, species, age, at := w.nextSpawn()
		if id, hatched := w.Hatch(species, age, at); hatched {
			w.Character(id).Egg = egg
			w.emit(Event{Kind: Hatched, Prop: egg, Who: id})
		}
	}
}

// freeCharacterSlot returns the first free slot for a character, clearing the oldest corpse if it must.
func (w *World) freeCharacterSlot() (ActorID, bool) {
	var oldest *Character
	for i := range w.characters {
		if i == len(w.Actors) {
			w.Actors = append(w.Actors, Actor{Level: Nowhere})
		}
		if w.Actors[i].Level == Nowhere && !w.reservedActors.has(ActorID(i)) {
			return ActorID(i), true
		}
		if c := &w.characters[i]; w.clearable(c) && (oldest == nil || c.died < oldest.died) {
			oldest = c
		}
	}
	if oldest == nil {
		return w.takeReservedSlot()
	}
	id := oldest.ID
	w.destroyLeavingGoods(id)
	return id.actor(), true
}

func (w *World) clearOldCorpses() {
	for c := range w.Characters() {
		if w.clearable(c) && w.Clock-c.died >= Day {
			w.destroyLeavingGoods(c.ID)
		}
	}
}

// destroyLeavingGoods destroys a character and leaves its goods on the ground.
func (w *World) destroyLeavingGoods(id PropID) {
	w.dropContents(w.Prop(id), w.Locate(id))
	w.Destroy(id)
}
