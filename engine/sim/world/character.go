package world

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// The ages, in percent, by which a species' stats are scaled.
const (
	MinAge = 50
	MaxAge = 200
)

const (
	// MaxSpeed is the fastest that a character goes, so that it misses no cell on its way.
	MaxSpeed = CellSize / 2
	// A monster's corpse is cleared only when the hero is more than corpseDistance cells away.
	corpseDistance = 32
	// routePoints is enough for most routes. A longer one grows its walker's memory, once.
	routePoints = 64
)

// Character is what a prop that lives has besides its Actor.
type Character struct {
	ID        PropID
	Person    *Person // nil for a monster
	Species   *Species
	Name      string
	Outfit    string // its own: see World.Costume
	Age       int
	Behaviour Behaviour
	Stats     map[string]int
	Flags     []string // sorted
	Dead      bool
	Foe       PropID // whom it has cause to fight
	On        PropID // the seat or bed that it rests on
	Egg       PropID // that it hatched from
	Flash     Flash

	costume     string // an outfit in place of its own
	costumeGone bool   // the content no longer has it, so it is only kept for saves
	ownName     string // the hero's, while a script has given them another
	died        Time
	stood       Pos // before it got On something
}

// Character returns a monster as the species defines it. Its age is kept from MinAge to MaxAge.
func (s *Species) Character(age int) Character {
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

// Character returns the person as they are when a game begins.
func (p *Person) Character() Character {
	c := p.Species.Character(cmp.Or(p.Age, 100))
	c.Person, c.Name, c.Outfit, c.Behaviour = p, p.Name, p.Outfit, p.Behaviour
	maps.Copy(c.Stats, p.Stats)
	c.Flags = slices.Compact(slices.Sorted(slices.Values(append(c.Flags, p.Flags...))))
	return c
}

// Character returns a character, or nil if the prop is not one or is gone.
func (t *ActorTable) Character(id PropID) *Character {
	if actor, is := id.Actor(); is && int(actor) < len(t.characters) && t.characters[actor].ID == id {
		return &t.characters[actor]
	}
	return nil
}

// PropOf returns the character whose body an actor is, or NoProp.
func (t *ActorTable) PropOf(id ActorID) PropID {
	if id < 0 || int(id) >= len(t.Actors) {
		return NoProp
	}
	return t.Actors[id].self
}

// Characters yields everyone, alive or dead, by slot. They may come and go meanwhile.
func (t *ActorTable) Characters() iter.Seq[*Character] {
	return func(yield func(*Character) bool) {
		for i := 0; i < min(len(t.Actors), len(t.characters)); i++ {
			if c := &t.characters[i]; c.ID != NoProp && !yield(c) {
				return
			}
		}
	}
}

func (t *ActorTable) body(character PropID) *Actor { return &t.Actors[character.actor()] }

// Living is Character, but nil for the dead too.
func (t *ActorTable) Living(id PropID) *Character {
	if c := t.Character(id); c != nil && !c.Dead {
		return c
	}
	return nil
}

func (t *ActorTable) dead(a *Actor) bool {
	return a.self != NoProp && t.characters[a.self.actor()].Dead
}

// addCharacter fills a vacant slot with a character who is not yet anywhere.
func (t *ActorTable) addCharacter(actor ActorID, c Character) *Prop {
	e := t.props.fill(int(actor)+1, Prop{})
	if c.ID = e.ID; c.Person != nil {
		e.Name, t.props.names[c.Person.ID] = c.Person.ID, e.ID
	}
	t.characters[actor] = c
	t.Actors[actor] = Actor{
		Level: Nowhere, Facing: South, Speed: min(c.Species.Speed, MaxSpeed), self: e.ID, indexedCell: noCell, eggCell: noCell,
		route: route{points: slices.Grow(t.Actors[actor].route.points[:0], routePoints)},
	}
	return e
}

// removeCharacter takes a character's body out of the world.
func (t *ActorTable) removeCharacter(id PropID) {
	actor := id.actor()
	a := &t.Actors[actor]
	for _, egg := range t.levels.eggsNear(a.eggCell) {
		t.props.Prop(egg).eggState.inside.remove(actor)
	}
	a.Level = Nowhere
	t.updateCell(actor)
	*a, t.characters[actor] = Actor{Level: Nowhere, route: route{points: a.route.points[:0]}}, Character{}
	t.clearFoe(id)
}

func (t *ActorTable) clearFoe(with PropID) {
	for c := range t.Characters() {
		if c.Foe == with {
			c.Foe = NoProp
		}
	}
}

// Kill makes a character fall. Its corpse holds its goods, is walked over, and is nobody's Foe.
func (t *ActorTable) Kill(id PropID) {
	if c := t.Living(id); c != nil {
		t.Dismount(id)
		t.Perform(id.actor(), Die, 0)
		c.Dead, c.died, c.Foe = true, t.calendar.Clock, NoProp
		t.clearFoe(id)
	}
}

// Revive makes a corpse stand up. Its stats are left as they are.
func (t *ActorTable) Revive(id PropID) {
	if c := t.Character(id); c != nil && c.Dead {
		actor := id.actor()
		c.Dead, c.died = false, 0
		t.Perform(actor, Stand, 0)
		t.Teleport(actor, t.Actors[actor].Pos)
	}
}

// clearable reports whether c is a monster's corpse that the hero would not see go.
func (t *ActorTable) clearable(c *Character) bool {
	if !c.Dead || c.Person != nil {
		return false
	}
	corpse, hero := t.body(c.ID), &t.Actors[0]
	return corpse.Level != hero.Level || !corpse.Pos.Cell().In(hero.Pos.Cell().Around(corpseDistance))
}
