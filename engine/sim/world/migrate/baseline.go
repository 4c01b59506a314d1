package migrate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Baseline is what the definitions gave each character and placed prop when a snapshot
// was taken. With it, Restore can tell what an update has changed from what play has.
type Baseline struct {
	Characters map[world.PropID]characterBaseline `json:"characters,omitempty"`
	Props      map[world.PropID]propBaseline      `json:"props,omitempty"`
	// Names are what the player knows the definitions in use as.
	Names map[IDKind]map[string]string `json:"names,omitempty"`
}

type characterBaseline struct {
	Stats     map[string]int `json:"stats,omitempty"`
	Flags     []string       `json:"flags,omitempty"`
	Behaviour string         `json:"behaviour,omitempty"`
	Schedule  string         `json:"schedule,omitempty"`
	Goods     []string       `json:"goods,omitempty"` // every object that a person has ever been given to start with
}

// propBaseline is a placement. A prop that follows its own in all respects, and starts empty, needs none.
type propBaseline struct {
	Object  string            `json:"object,omitempty"`
	At      world.PosSnapshot `json:"at,omitzero"`
	Facing  string            `json:"facing,omitempty"`
	State   world.PropState   `json:"state,omitzero"`
	RefName string            `json:"ref,omitempty"`
	Goods   []string          `json:"goods,omitempty"` // likewise
}

func newBaseline() Baseline {
	return Baseline{map[world.PropID]characterBaseline{}, map[world.PropID]propBaseline{}, map[IDKind]map[string]string{}}
}

// BaselineOf returns that of a world as it is now, and of what is set aside from it.
func BaselineOf(w *world.World, orphans *Orphans) Baseline {
	b := newBaseline()
	maps.Copy(b.Characters, orphans.Baseline.Characters)
	maps.Copy(b.Props, orphans.Baseline.Props)
	b.Names = map[IDKind]map[string]string{ObjectKind: {}, SpeciesKind: {}, PersonKind: {}, LevelKind: {}}
	for _, m := range w.Defs.Maps {
		b.Names[LevelKind][m.ID] = m.Title
	}
	for c := range w.Characters() {
		defined := c.Species.Character(c.Age)
		if c.Person == nil {
			b.Names[SpeciesKind][c.Species.ID] = c.Species.Name
		} else {
			defined, b.Names[PersonKind][c.Person.ID] = c.Person.Character(), c.Name
		}
		now := baselineOf(&defined)
		now.Goods = union(now.Goods, b.Characters[c.ID].Goods)
		b.Characters[c.ID] = now
	}
	for p := range w.Props() {
		if p.Object != nil {
			b.Names[ObjectKind][p.Object.ID] = p.Object.Name
		}
		at := w.Placement(p)
		if at == nil {
			continue
		}
		now := placementBaseline(w.Defs.Maps[p.Home], at)
		now.State.Ref, now.Goods = w.Named(at.Ref), union(now.Goods, b.Props[p.ID].Goods)
		if len(now.Goods) > 0 || !w.Anchored(p) || !p.SameState(now.State) {
			b.Props[p.ID] = now
		}
	}
	return b
}

// baselineOf takes a character that is as its definition has it.
func baselineOf(c *world.Character) characterBaseline {
	b := characterBaseline{Stats: c.Stats, Flags: c.Flags, Behaviour: c.Behaviour.SnapshotName()}
	if c.Person != nil {
		b.Schedule, b.Goods = c.Person.Schedule, objectsOf(c.Person.Goods())
	}
	return b
}

// placementBaseline leaves State.Ref to the caller.
func placementBaseline(m *world.Map, at *world.Placement) propBaseline {
	p := m.NewProp(0, at)
	b := propBaseline{At: p.Spot.Snapshot(), Facing: p.Facing.SnapshotName(), State: p.PropState, RefName: at.Ref, Goods: objectsOf(at.Inside)}
	if at.Object != nil {
		b.Object = at.Object.ID
	}
	return b
}

// rebase gives a character the difference between its old definition and its new one.
func rebase(s *world.CharacterSnapshot, old, now characterBaseline) {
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
	kept, gained := without(s.Flags, without(old.Flags, now.Flags)), without(now.Flags, old.Flags)
	s.Stats, s.Flags, s.Behaviour = stats, union(kept, gained), merge3(s.Behaviour, old.Behaviour, now.Behaviour)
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

// followPlacement gives a prop what has changed in its placement, where play has not changed the same.
func (m *migration) followPlacement(n *node, at *world.Placement) {
	old, known := m.baseline.Props[n.ID]
	if n.Object == "" {
		n.At = at.Pos.Snapshot()
	}
	if !known || n.Object == "" && n.State == nil {
		return
	}
	now, unmoved := placementBaseline(m.byLevel[n.Home].Map, at), m.unmoved(n)
	s := *cmp.Or(n.State, new(world.PropState))
	if n.Object == "" || n.Object == old.Object {
		s.Aspect, s.Hidden = merge3(s.Aspect, old.State.Aspect, now.State.Aspect), merge3(s.Hidden, old.State.Hidden, now.State.Hidden)
		if at.Object == nil || !at.Object.Stacks && (unmoved || old.Object == now.Object || n.Object == "") {
			s.D1, s.D2 = merge3(s.D1, old.State.D1, now.State.D1), merge3(s.D2, old.State.D2, now.State.D2)
		} else if unmoved && s.D1 == old.State.D1 && s.D2 == old.State.D2 {
			s.D1, s.D2 = now.State.D1, now.State.D2
		}
	}
	s.Script, s.Storage = merge3(s.Script, old.State.Script, now.State.Script), merge3Store(s.Storage, old.State.Storage, now.State.Storage)
	if n.State = &s; n.Object != "" && unmoved {
		n.Object, n.Facing = merge3(n.Object, old.Object, now.Object), merge3(n.Facing, old.Facing, now.Facing)
		if old.At != now.At {
			n.At = now.At
		}
	}
}

func objectsOf(goods []world.Goods) (ids []string) {
	for _, g := range goods {
		ids = append(ids, g.Object.ID)
	}
	return union(ids, nil)
}

// union returns a new sorted set.
func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// merge3 returns what a definition now says, unless play has departed from what it said.
func merge3[T comparable](saved, was, is T) T {
	if saved == was {
		return is
	}
	return saved
}

// merge3Store is merge3 for each key.
func merge3Store(saved, was, is world.Store) world.Store {
	store := world.Store{}
	maps.Copy(store, saved)
	for name, value := range was {
		if _, kept := is[name]; !kept && store[name].Equal(value) {
			delete(store, name)
		}
	}
	for name, value := range is {
		if saved[name].Equal(was[name]) {
			store[name] = value
		}
	}
	return store
}

// without returns a new list of the words that are not among some others.
func without(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(others, word) })
}
