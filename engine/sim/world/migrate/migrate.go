// Package migrate restores a saved world under content that has changed since: things renamed, redefined, moved or gone.
//
// Start at Restore. It takes the snapshot apart (tree.go), renames its ids (rename.go), merges each change of a
// definition with what play has changed (baseline.go, or infer.go for a save without one), sets aside what is no
// longer defined (orphans.go), restores the rest, and repairs what no longer fits the maps (repair.go).
// A new kind of id that content can rename goes in IDKind.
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
	people     map[string]*world.Person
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
		Result: &Result{rename: c.Rename, Schedules: map[world.PropID]string{}, Orphans: Orphans{Outfits: map[world.PropID]string{}, Baseline: newBaseline()}},
		defs:   defs, byLevel: map[string]*level{}, people: map[string]*world.Person{}, noNewGoods: c.NoNewGoods,
	}
	for i, def := range defs.Maps {
		l := &level{def, world.LevelID(i), make(map[int]*world.Placement, len(def.Props))}
		for j := range def.Props {
			l.origins[def.Props[j].Origin] = &def.Props[j]
		}
		m.byLevel[def.ID] = cmp.Or(m.byLevel[def.ID], l)
	}
	for _, p := range defs.People {
		m.people[p.ID] = p
	}
	if m.renameLevels(); m.err != nil {
		return nil, m.err
	}
	m.renameRest()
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
		return slices.ContainsFunc(d.People, func(p *world.Person) bool { return p.ID == id })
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

// definition returns a character as the content has it, or false if it does not.
func (m *migration) definition(s *world.CharacterSnapshot) (world.Character, bool) {
	if p := m.people[s.Person]; p != nil {
		return p.Character(), true
	}
	if species := m.defs.Species[s.Species]; species != nil && s.Person == "" {
		return species.Character(s.Age), true
	}
	return world.Character{}, false
}

// migrateCharacters sets some aside with all that they hold, and brings the rest up to date.
func (m *migration) migrateCharacters() {
	present := map[*world.Person]bool{}
	for _, n := range m.nodes {
		s := n.character
		if s == nil {
			continue
		}
		c, defined := m.definition(s)
		stranded := m.byLevel[s.Body.Level] == nil
		if !defined || n.slotless || present[c.Person] || stranded && c.Person == nil {
			n.walk(func(inner *node) { inner.orphan = true })
			continue
		}
		old, known := m.baseline.Characters[n.ID]
		if known {
			rebase(s, old, baselineOf(&c))
		}
		if c.Person != nil {
			present[c.Person], s.Age = true, c.Age
		} else if outfits := c.Species.Outfits; len(outfits) > 0 && !slices.Contains(outfits, s.Outfit) {
			m.Orphans.Outfits[n.ID], s.Outfit = s.Outfit, outfits[n.ID.Slot()%len(outfits)]
		}
		if s.Body.EggCell != nil && m.byLevel[s.Body.EggCell.Level] == nil {
			s.Body.EggCell = new(world.CellSnapshot)
		}
		if stranded { // repair takes them on to their mark
			s.Body = world.ActorSnapshot{Level: m.defs.Maps[0].ID, Speed: s.Body.Speed, Roam: s.Body.Roam, EggCell: new(world.CellSnapshot)}
			if s.Dead {
				s.Body.Action, s.Body.ActionTicks = world.ActionNames[world.Die], m.InProgress.Bodies[n.ID].Body.ActionTicks
			}
			s.On, s.Stood, m.evicted = world.NoProp, world.PosSnapshot{}, append(m.evicted, n.ID)
		}
	}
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

// migrateProps sets some aside, and brings the rest up to date.
func (m *migration) migrateProps() {
	var undefined []*node
	for _, n := range m.nodes {
		if outer := n.outermost(); n.character != nil || n.orphan {
			continue
		} else if outer.character == nil && m.byLevel[outer.level] == nil {
			n.orphan = true
			continue
		}
		at := m.placementOf(n)
		if at != nil {
			m.followPlacement(n, at)
		}
		if !m.stays(n, at) {
			undefined = append(undefined, n)
		}
	}
	for _, n := range m.nodes {
		if n.holder == nil {
			n.from = n.location()
		}
		for i, inner := range n.held {
			inner.from = inner.location()
			inner.from.Index = i
		}
	}
	for _, n := range undefined {
		m.setAside(n)
	}
	for _, n := range m.nodes {
		if n.returned && n.Worn && !n.orphan {
			n.Worn = !slices.ContainsFunc(n.holder.held, func(other *node) bool { return other.Worn && !other.returned && m.sameSlot(n, other) })
			n.from.Worn = n.Worn // what the player has put on since stays on
		}
	}
}

func (m *migration) sameSlot(a, b *node) bool {
	first, second := m.defs.Objects[a.Object], m.defs.Objects[b.Object]
	return first != nil && second != nil && first.Slot == second.Slot
}

// stays reports whether a prop remains in play. One that its map has lost does only if play has moved it.
func (m *migration) stays(n *node, at *world.Placement) bool {
	object := m.defs.Objects[n.Object]
	switch {
	case n.Object == "":
		return at != nil
	case object == nil:
		return false
	case n.Origin == 0:
		return !object.Skill || n.holder != nil
	}
	return at != nil || !m.unmoved(n) && (!object.Fixed || n.holder != nil)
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

// setAside leaves a prop's contents in its place.
func (m *migration) setAside(n *node) {
	at, holder := n.location(), n.holder
	n.detach()
	for _, inner := range n.held {
		if inner.holder, inner.Worn = holder, false; holder != nil {
			holder.held = append(holder.held, inner)
		} else {
			inner.level, inner.At = at.Level, at.At
		}
	}
	n.held, n.orphan = nil, true
	m.Orphans.Props = append(m.Orphans.Props, orphanProp{n.saved(), n.from})
	n.level = "" // or it would be listed with its level too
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
	s.Missiles = slices.DeleteFunc(slices.Clone(s.Missiles), func(in world.MissileSnapshot) bool { return m.byLevel[in.Level] == nil })
	m.Orphans.Departed = slices.DeleteFunc(slices.Clone(s.Departed), func(id string) bool { return m.people[id] != nil })
	return s
}

// recordOrphan keeps what the content can no longer say of a prop, and keeps its placement from being made again.
func (m *migration) recordOrphan(n *node) {
	placed := m.placementOf(n) != nil
	if b, known := m.baseline.Characters[n.ID]; known && n.orphan {
		m.Orphans.Baseline.Characters[n.ID] = b
	}
	if b, known := m.baseline.Props[n.ID]; known && (n.orphan || !placed) {
		m.Orphans.Baseline.Props[n.ID] = b
	}
	switch {
	case n.orphan && placed:
		m.gone[origin{n.Home, n.Origin}] = true
	case !n.orphan && !placed && n.Origin != 0:
		m.Orphans.Unplaced = append(m.Orphans.Unplaced, lostPlacement{n.Home, n.Origin, n.ID})
		n.Home, n.Origin = "", 0
	}
}
