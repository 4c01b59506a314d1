// Package migrate restores a saved world under content that has changed since: things renamed, redefined, moved or gone.
//
// Start at Restore. It takes the snapshot apart (tree.go), renames its ids (rename.go), merges each change of a
// definition with what play has changed (baseline.go, or infer.go for a save without one), sets aside what is no
// longer defined (orphans.go), restores the rest, and repairs what no longer fits the maps (repair.go).
// A new kind of id that content can rename goes in IDKind. The tests are game/scenario's, on real content.
package migrate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Source is a world as other content left it.
type Source struct {
	Snapshot   world.Snapshot
	Baseline   *Baseline // nil if none was kept, and then it is inferred
	Orphans    Orphans
	InProgress *InProgress // from the last migration, if the world has not moved since; or else nil
}

// Changes says how new content differs, beyond what its definitions show.
type Changes struct {
	// Rename returns the id that stands for a saved one, which is mostly the same.
	Rename func(kind IDKind, id string) string
	// Usage is asked only about a world without a Baseline.
	Usage func(kind IDKind, name string) Usage
	// NoNewGoods says that the world has had all that the content gives, whatever an inferred Baseline lists.
	NoNewGoods bool
}

// Definition is one that a save has used.
type Definition struct {
	Kind IDKind `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name,omitempty"` // that the player knew, if the save has it
}

// Result is a saved world under new content.
type Result struct {
	World      *world.World
	Orphans    Orphans
	InProgress InProgress
	Missing    []Definition
	HeroMoved  bool // to another level, or further than the next cell
	// Schedules has the one that each person's old definition gave, unless that is unknown.
	Schedules map[world.PropID]string

	rename  func(kind IDKind, id string) string
	numbers map[world.LevelID]world.LevelID
}

type migration struct {
	*tree
	*Result
	defs       *world.Defs
	byLevel    map[string]*level
	noNewGoods bool
	evicted    []world.PropID // people whose level is gone
}

// level is a map of the new content.
type level struct {
	*world.Map
	number  world.LevelID
	origins map[int]*world.Placement
}

// Restore is world.Restore under content that may have changed in any way. What is no longer
// defined is set aside, and what is defined again comes back. It fails only if the save is
// unsound, and leaves that as it is. Other saved spots and calls must go through the result.
func Restore(defs *world.Defs, from Source, c Changes) (*Result, error) {
	if err := defs.Check(); err != nil {
		return nil, err
	}
	m := &migration{
		tree:   newTree(from.Snapshot, *cmp.Or(from.Baseline, new(Baseline)), &from.Orphans, from.InProgress),
		Result: &Result{rename: c.Rename, numbers: map[world.LevelID]world.LevelID{}, Schedules: map[world.PropID]string{}, Orphans: Orphans{Outfits: map[world.PropID]string{}, Baseline: newBaseline()}},
		defs:   defs, byLevel: map[string]*level{}, noNewGoods: c.NoNewGoods,
	}
	for i, def := range defs.Maps {
		l := &level{def, world.LevelID(i), make(map[int]*world.Placement, len(def.Props))}
		for j := range def.Props {
			l.origins[def.Props[j].Origin] = &def.Props[j]
		}
		m.byLevel[def.ID] = cmp.Or(m.byLevel[def.ID], l)
	}
	if m.renameLevels(); m.err != nil {
		return nil, m.err
	}
	m.renameIDs()
	if hero := m.byID[world.Hero]; hero != nil && hero.character != nil {
		hero.character.Person = defs.People[0].ID
	}
	if m.InProgress = m.inProgress(); from.Baseline == nil {
		m.inferBaseline(c.Usage)
	} else {
		for id, b := range m.baseline.Characters {
			m.Schedules[id] = b.Schedule
		}
	}
	m.findMissing()
	m.migrateCharacters()
	m.migrateProps()
	s := m.snapshot()
	if m.err != nil {
		return nil, m.err
	}
	var err error
	if m.World, err = world.Restore(defs, s); err != nil {
		return nil, err
	}
	m.repair()
	return m.Result, nil
}

// Defines reports whether there is an object, a species, a person or a level with an id.
func Defines(d *world.Defs, kind IDKind, id string) bool {
	switch kind {
	case ObjectKind:
		return d.Objects[id] != nil
	case SpeciesKind:
		return d.Species[id] != nil
	case PersonKind:
		return d.Person(id) != nil
	}
	return kind == LevelKind && slices.ContainsFunc(d.Maps, func(m *world.Map) bool { return m.ID == id })
}

func (m *migration) findMissing() {
	seen := map[Definition]bool{}
	note := func(kind IDKind, id, name string) {
		if key := (Definition{Kind: kind, ID: id}); id != "" && !seen[key] {
			if seen[key] = true; !Defines(m.defs, kind, id) {
				m.Missing = append(m.Missing, Definition{kind, id, name})
			}
		}
	}
	for _, kind := range []IDKind{LevelKind, PersonKind, SpeciesKind, ObjectKind} {
		for _, id := range slices.Sorted(maps.Keys(m.baseline.Names[kind])) {
			if to := m.rename(kind, id); kind != PersonKind || m.hasPerson(to) { // the hero is never missing
				note(kind, to, m.baseline.Names[kind][id])
			}
		}
	}
	for _, id := range m.levels {
		note(LevelKind, id, "")
	}
	for _, n := range m.nodes {
		if note(ObjectKind, n.Object, ""); n.character != nil {
			note(PersonKind, n.character.Person, "")
			note(SpeciesKind, n.character.Species, "")
		}
	}
}

func (m *migration) hasPerson(id string) bool {
	return slices.ContainsFunc(m.nodes, func(n *node) bool { return n.character != nil && n.character.Person == id })
}

// placementOf returns what a prop was made from, if the content still has it.
func (m *migration) placementOf(n *node) *world.Placement {
	if l := m.byLevel[n.Home]; l != nil && n.Origin != 0 {
		if at := l.origins[n.Origin]; at != nil && (at.Egg == nil || n.Object == "") {
			return at
		}
	}
	return nil
}

// unmoved reports whether a prop lies where its old placement put it.
func (m *migration) unmoved(n *node) bool {
	old, known := m.baseline.Props[n.ID]
	return known && n.holder == nil && n.level == n.Home && sameXY(n.At.Pos(), old.At.Pos())
}

// snapshot puts the tree together again, in two parts: what stays, and m.Orphans.
func (m *migration) snapshot() world.Snapshot {
	s, levels := m.s, map[string]*world.LevelSnapshot{}
	s.LevelIDs, s.Levels = nil, make([]world.LevelSnapshot, len(m.defs.Maps))
	for i, def := range m.defs.Maps {
		s.LevelIDs, s.Levels[i].ID, levels[def.ID] = append(s.LevelIDs, def.ID), def.ID, &s.Levels[i]
	}
	for i := range m.Orphans.Levels {
		levels[m.Orphans.Levels[i].ID] = &m.Orphans.Levels[i]
	}
	for id, l := range levels {
		l.Tiles = m.tiles[id]
	}
	slices.SortStableFunc(m.nodes, func(a, b *node) int { return cmp.Compare(a.ID.Slot(), b.ID.Slot()) })
	var monsters []world.PropID
	for _, n := range m.nodes {
		switch m.recordOrphan(n); {
		case !n.orphan || n.slotless:
		case n.character != nil && n.character.Person == "":
			monsters = append(monsters, n.ID)
		default:
			s.Reserved = append(s.Reserved, n.ID)
		}
	}
	s.Reserved = append(s.Reserved, monsters...) // the last gives way first
	for _, n := range m.nodes {
		switch l := levels[n.level]; {
		case n.character != nil && n.orphan:
			m.Orphans.Characters = append(m.Orphans.Characters, n.savedCharacter())
		case n.character != nil:
			s.Characters = append(s.Characters, n.savedCharacter())
		case n.holder == nil && l != nil:
			l.Props = append(l.Props, n.saved())
		}
	}
	for _, o := range slices.SortedFunc(maps.Keys(m.gone), func(a, b origin) int { return cmp.Or(cmp.Compare(a.home, b.home), cmp.Compare(a.id, b.id)) }) {
		if l := m.byLevel[o.home]; l != nil && l.origins[o.id] != nil {
			levels[o.home].Gone = append(levels[o.home].Gone, o.id)
		} else {
			m.Orphans.Unplaced = append(m.Orphans.Unplaced, lostPlacement{Home: o.home, Origin: o.id})
		}
	}
	s.Missiles = slices.DeleteFunc(slices.Clone(s.Missiles), func(in world.MissileSnapshot) bool {
		_, defined := m.defs.MissileNamed(in.Kind)
		return !defined || m.byLevel[in.Level] == nil
	})
	m.Orphans.Departed = slices.DeleteFunc(slices.Clone(s.Departed), func(id string) bool { return m.defs.Person(id) != nil })
	return s
}
