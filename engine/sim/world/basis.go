package world

import (
	"maps"
	"slices"
)

// Basis is what the definitions gave each character and placed prop when a snapshot
// was taken. With it, Migrate can tell what an update has changed from what play has.
type Basis struct {
	Characters map[PropID]characterBasis `json:"characters,omitempty"`
	Props      map[PropID]propBasis      `json:"props,omitempty"`
	// Names are what the player knows the definitions in use as.
	Names map[IDKind]map[string]string `json:"names,omitempty"`
}

type characterBasis struct {
	Stats     map[string]int `json:"stats,omitempty"`
	Flags     []string       `json:"flags,omitempty"`
	Behaviour string         `json:"behaviour,omitempty"`
	Schedule  string         `json:"schedule,omitempty"`
	Goods     []string       `json:"goods,omitempty"` // every object that a person has ever been given to start with
}

// propBasis is a placement. A prop that follows its own in all respects, and starts empty, needs none.
type propBasis struct {
	Object  string     `json:"object,omitempty"`
	At      savedPos   `json:"at,omitzero"`
	Facing  string     `json:"facing,omitempty"`
	State   savedState `json:"state,omitzero"`
	RefName string     `json:"ref,omitempty"`
	Goods   []string   `json:"goods,omitempty"` // likewise
}

func newBasis() Basis {
	return Basis{map[PropID]characterBasis{}, map[PropID]propBasis{}, map[IDKind]map[string]string{}}
}

// Basis returns that of the world as it is now, and of what is set aside from it.
func (w *World) Basis(aside *Aside) Basis {
	b := newBasis()
	maps.Copy(b.Characters, aside.Basis.Characters)
	maps.Copy(b.Props, aside.Basis.Props)
	for _, kind := range []IDKind{ObjectKind, SpeciesKind, PersonKind, LevelKind} {
		b.Names[kind] = map[string]string{}
	}
	for _, m := range w.Defs.Maps {
		b.Names[LevelKind][m.ID] = m.Title
	}
	for c := range w.Characters() {
		defined := ofSpecies(c.Species, c.Age)
		if c.Person == nil {
			b.Names[SpeciesKind][c.Species.ID] = c.Species.Name
		} else {
			defined, b.Names[PersonKind][c.Person.ID] = ofPerson(c.Person), c.Name
		}
		now := basisOf(&defined)
		now.Goods = union(now.Goods, b.Characters[c.ID].Goods)
		b.Characters[c.ID] = now
	}
	for p := range w.Props() {
		if p.Object != nil {
			b.Names[ObjectKind][p.Object.ID] = p.Object.Name
		}
		at := w.placement(p)
		if at == nil {
			continue
		}
		now := w.levels[p.Home].basisOf(at)
		now.State.Ref, now.Goods = w.Named(at.Ref), union(now.Goods, b.Props[p.ID].Goods)
		if len(now.Goods) > 0 || p.Egg == nil && !w.anchored(p, at) || p.state().unless(now.State) != nil {
			b.Props[p.ID] = now
		}
	}
	return b
}

// basisOf takes a character that is as its definition has it.
func basisOf(c *Character) characterBasis {
	b := characterBasis{Stats: c.Stats, Flags: c.Flags, Behaviour: word(behaviourWords, c.Behaviour)}
	if c.Person != nil {
		b.Schedule, b.Goods = c.Person.Schedule, objectsOf(c.Person.goods())
	}
	return b
}

// basisOf leaves State.Ref to the caller.
func (l *level) basisOf(at *Placement) propBasis {
	p := l.propFrom(0, at)
	b := propBasis{At: p.Spot.saved(), Facing: word(facingWords, p.Facing), State: p.state(), RefName: at.Ref, Goods: objectsOf(at.Inside)}
	if at.Object != nil {
		b.Object = at.Object.ID
	}
	return b
}

func (p *Person) goods() []Goods { return slices.Concat(p.Species.Carries, p.Carries) }

func objectsOf(goods []Goods) (ids []string) {
	for _, g := range goods {
		if g.Object != nil {
			ids = append(ids, g.Object.ID)
		}
	}
	return union(ids, nil)
}

// union returns a new sorted set.
func union(a, b []string) []string {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// rebase gives a character the difference between its old definition and its new one.
func (s *CharacterSnapshot) rebase(old, now characterBasis) {
	stats := map[string]int{}
	maps.Copy(stats, s.Stats)
	for _, name := range union(slices.Collect(maps.Keys(old.Stats)), slices.Collect(maps.Keys(now.Stats))) {
		was, defined := old.Stats[name]
		is, stillDefined := now.Stats[name]
		if was == is && defined == stillDefined {
			continue
		}
		value, had := stats[name]
		if !s.Dead || value > 0 || !had { // a corpse gets no health back
			stats[name] = shifted(value, was, is)
		}
		if !stillDefined && stats[name] == 0 {
			delete(stats, name)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(s.Flags), func(flag string) bool {
		return slices.Contains(old.Flags, flag) && !slices.Contains(now.Flags, flag)
	})
	gained := slices.DeleteFunc(slices.Clone(now.Flags), func(flag string) bool { return slices.Contains(old.Flags, flag) })
	s.Stats, s.Flags, s.Behaviour = stats, union(kept, gained), merged(s.Behaviour, old.Behaviour, now.Behaviour)
}

// shifted moves a stat as far as its definition has moved, but never takes the last of it: an update kills nobody.
func shifted(value, was, is int) int {
	const most = 1<<31 - 1
	moved := int64(value) + int64(is) - int64(was)
	if value >= 0 && is >= 0 {
		moved = max(moved, int64(min(value, is, 1)))
	}
	return int(min(max(moved, -most), most))
}

// merged returns what a definition now says, unless play has departed from what it said.
func merged[T comparable](saved, was, is T) T {
	if saved == was {
		return is
	}
	return saved
}

// mergeStore is merged for each key.
func mergeStore(saved, was, is Store) Store {
	store := Store{}
	maps.Copy(store, saved)
	for name, value := range was {
		if _, kept := is[name]; !kept && sameValue(store[name], value) {
			delete(store, name)
		}
	}
	for name, value := range is {
		if sameValue(saved[name], was[name]) {
			store[name] = value
		}
	}
	return store
}
