package world

import (
	"cmp"
	"maps"
	"slices"
)

// Saved is a world as other content left it.
type Saved struct {
	Snapshot Snapshot
	Basis    *Basis // nil if none was kept, and then it is inferred
	Aside    Aside
	UnderWay *UnderWay // from the last migration, if the world has not moved since; or else nil
}

// Changes says how new content differs, beyond what its definitions show.
type Changes struct {
	// Rename returns the id that stands for a saved one, which is mostly the same.
	Rename func(kind IDKind, id string) string
	// Writes is asked only about a world without a Basis.
	Writes func(kind IDKind, name string) Writing
	// NoNewGoods says that the world has had all that the content gives, whatever an inferred Basis lists.
	NoNewGoods bool
}

// Definition is one that a save has used.
type Definition struct {
	Kind IDKind `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name,omitempty"` // that the player knew, if the save has it
}

// Migrated is a saved world under new content.
type Migrated struct {
	World     *World
	Aside     Aside
	UnderWay  UnderWay
	Missing   []Definition
	HeroMoved bool // to another level, or further than the next cell
	// Schedules has the one that each person's old definition gave, unless that is unknown.
	Schedules map[PropID]string

	rename  func(kind IDKind, id string) string
	numbers map[LevelID]LevelID
}

type migration struct {
	*tree
	*Migrated
	defs       *Defs
	bare       *World // with nothing on its levels
	people     map[string]*Person
	noNewGoods bool
	evicted    []PropID // people whose level is gone
}

// Migrate is Restore under content that may have changed in any way. What is no longer
// defined is set aside, and what is defined again comes back. It fails only if the save is
// unsound, and leaves that as it is. Other saved spots and calls must go through the result.
func Migrate(defs *Defs, from Saved, c Changes) (*Migrated, error) {
	if err := defs.check(); err != nil {
		return nil, err
	}
	m := &migration{
		tree:     rejoin(from.Snapshot, *cmp.Or(from.Basis, new(Basis)), &from.Aside, from.UnderWay),
		Migrated: &Migrated{rename: c.Rename, Schedules: map[PropID]string{}, Aside: Aside{Outfits: map[PropID]string{}, Basis: newBasis()}},
		defs:     defs, bare: empty(defs, 0), people: map[string]*Person{}, noNewGoods: c.NoNewGoods,
	}
	for _, p := range defs.People {
		m.people[p.ID] = p
	}
	if m.renameLevels(); m.err != nil {
		return nil, m.err
	}
	m.renameRest()
	if hero := m.byID[Hero]; hero != nil && hero.character != nil {
		hero.character.Person = defs.People[0].ID
	}
	if m.UnderWay = m.underWay(); from.Basis == nil {
		m.inferBasis(c.Writes)
	} else {
		for id, b := range m.basis.Characters {
			m.Schedules[id] = b.Schedule
		}
	}
	m.noteMissing()
	m.sortCharacters()
	m.sortProps()
	s := m.snapshot()
	if m.err != nil {
		return nil, m.err
	}
	var err error
	if m.World, err = Restore(defs, s); err != nil {
		return nil, err
	}
	m.settle()
	return m.Migrated, nil
}

// Defines reports whether there is an object, a species, a person or a level with an id.
func (d *Defs) Defines(kind IDKind, id string) bool {
	switch kind {
	case ObjectKind:
		return d.Objects[id] != nil
	case SpeciesKind:
		return d.Species[id] != nil
	case PersonKind:
		return slices.ContainsFunc(d.People, func(p *Person) bool { return p.ID == id })
	}
	return kind == LevelKind && slices.ContainsFunc(d.Maps, func(m *Map) bool { return m.ID == id })
}

func (m *migration) noteMissing() {
	seen := map[Definition]bool{}
	note := func(kind IDKind, id, name string) {
		if key := (Definition{Kind: kind, ID: id}); id != "" && !seen[key] {
			if seen[key] = true; !m.defs.Defines(kind, id) {
				m.Missing = append(m.Missing, Definition{kind, id, name})
			}
		}
	}
	for _, kind := range []IDKind{LevelKind, PersonKind, SpeciesKind, ObjectKind} {
		for _, id := range slices.Sorted(maps.Keys(m.basis.Names[kind])) {
			if to := m.rename(kind, id); kind != PersonKind || m.hasPerson(to) { // the hero is never missing
				note(kind, to, m.basis.Names[kind][id])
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

func (m *migration) levelOf(id string) *level {
	if at, defined := m.bare.LevelNamed(id); defined {
		return &m.bare.levels[at]
	}
	return nil
}

// definition returns a character as the content has it, or false if it does not.
func (m *migration) definition(s *CharacterSnapshot) (Character, bool) {
	if p := m.people[s.Person]; p != nil {
		return ofPerson(p), true
	}
	if species := m.defs.Species[s.Species]; species != nil && s.Person == "" {
		return ofSpecies(species, s.Age), true
	}
	return Character{}, false
}

// sortCharacters sets some aside with all that they hold, and brings the rest up to date.
func (m *migration) sortCharacters() {
	present := map[*Person]bool{}
	for _, n := range m.nodes {
		s := n.character
		if s == nil {
			continue
		}
		c, defined := m.definition(s)
		stranded := m.levelOf(s.Body.Level) == nil
		if !defined || n.slotless || present[c.Person] || stranded && c.Person == nil {
			n.walk(func(inner *node) { inner.aside = true })
			continue
		}
		old, known := m.basis.Characters[n.ID]
		if known {
			s.rebase(old, basisOf(&c))
		}
		if c.Person != nil {
			present[c.Person], s.Age = true, c.Age
		} else if outfits := c.Species.Outfits; len(outfits) > 0 && !slices.Contains(outfits, s.Outfit) {
			m.Aside.Outfits[n.ID], s.Outfit = s.Outfit, outfits[n.ID.Slot()%len(outfits)]
		}
		if s.Body.Noticed != nil && m.levelOf(s.Body.Noticed.Level) == nil {
			s.Body.Noticed = new(savedCell)
		}
		if stranded { // settle takes them on to their mark
			s.Body = savedActor{Level: m.defs.Maps[0].ID, Speed: s.Body.Speed, Roam: s.Body.Roam, Noticed: new(savedCell)}
			if s.Dead {
				s.Body.Action, s.Body.ActionTicks = word(actionWords, Die), m.UnderWay.Bodies[n.ID].Body.ActionTicks
			}
			s.On, s.Stood, m.evicted = NoProp, savedPos{}, append(m.evicted, n.ID)
		}
	}
}

// placementOf returns what a prop was made from, if the content still has it.
func (m *migration) placementOf(n *node) *Placement {
	if l := m.levelOf(n.Home); l != nil && n.Origin != 0 {
		if at := l.origins[n.Origin]; at != nil && (at.Egg == nil || n.Object == "") {
			return at
		}
	}
	return nil
}

// unmoved reports whether a prop lies where its old placement put it.
func (m *migration) unmoved(n *node) bool {
	old, known := m.basis.Props[n.ID]
	return known && n.holder == nil && n.level == n.Home && n.At.pos().point() == old.At.pos().point()
}

// sortProps sets some aside, and brings the rest up to date.
func (m *migration) sortProps() {
	var undefined []*node
	for _, n := range m.nodes {
		if outer := n.outermost(); n.character != nil || n.aside {
			continue
		} else if outer.character == nil && m.levelOf(outer.level) == nil {
			n.aside = true
			continue
		}
		at := m.placementOf(n)
		if at != nil {
			m.follow(n, at)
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
		if n.returned && n.Worn && !n.aside {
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
func (m *migration) stays(n *node, at *Placement) bool {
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

// follow gives a prop what has changed in its placement, where play has not changed the same.
func (m *migration) follow(n *node, at *Placement) {
	old, known := m.basis.Props[n.ID]
	if n.Object == "" {
		n.At = at.Pos.saved()
	}
	if !known || n.Object == "" && n.State == nil {
		return
	}
	now, unmoved := m.levelOf(n.Home).basisOf(at), m.unmoved(n)
	s := *cmp.Or(n.State, new(savedState))
	if n.Object == "" || n.Object == old.Object {
		s.Aspect, s.Hidden = merged(s.Aspect, old.State.Aspect, now.State.Aspect), merged(s.Hidden, old.State.Hidden, now.State.Hidden)
		if at.Object == nil || !at.Object.Stacks && (unmoved || old.Object == now.Object || n.Object == "") {
			s.D1, s.D2 = merged(s.D1, old.State.D1, now.State.D1), merged(s.D2, old.State.D2, now.State.D2)
		} else if unmoved && s.D1 == old.State.D1 && s.D2 == old.State.D2 {
			s.D1, s.D2 = now.State.D1, now.State.D2
		}
	}
	s.Script, s.Storage = merged(s.Script, old.State.Script, now.State.Script), mergeStore(s.Storage, old.State.Storage, now.State.Storage)
	if n.State = &s; n.Object != "" && unmoved {
		n.Object, n.Facing = merged(n.Object, old.Object, now.Object), merged(n.Facing, old.Facing, now.Facing)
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
	n.held, n.aside = nil, true
	m.Aside.Props = append(m.Aside.Props, asideProp{n.saved(), n.from})
	n.level = "" // or it would be listed with its level too
}

// snapshot puts the tree together again, in two parts: what stays, and m.Aside.
func (m *migration) snapshot() Snapshot {
	s, levels := m.s, map[string]*LevelSnapshot{}
	s.LevelIDs, s.Levels = nil, make([]LevelSnapshot, len(m.defs.Maps))
	for i, def := range m.defs.Maps {
		s.LevelIDs, s.Levels[i].ID, levels[def.ID] = append(s.LevelIDs, def.ID), def.ID, &s.Levels[i]
	}
	for i := range m.Aside.Levels {
		levels[m.Aside.Levels[i].ID] = &m.Aside.Levels[i]
	}
	slices.SortStableFunc(m.nodes, func(a, b *node) int { return cmp.Compare(a.ID.Slot(), b.ID.Slot()) })
	var monsters []PropID
	for _, n := range m.nodes {
		switch m.account(n); {
		case !n.aside || n.slotless:
		case n.character != nil && n.character.Person == "":
			monsters = append(monsters, n.ID)
		default:
			s.Reserved = append(s.Reserved, n.ID)
		}
	}
	s.Reserved = append(s.Reserved, monsters...) // the last gives way first
	for _, n := range m.nodes {
		switch l := levels[n.level]; {
		case n.character != nil && n.aside:
			m.Aside.Characters = append(m.Aside.Characters, n.savedCharacter())
		case n.character != nil:
			s.Characters = append(s.Characters, n.savedCharacter())
		case n.holder == nil && l != nil:
			l.Props = append(l.Props, n.saved())
		}
	}
	for _, o := range slices.SortedFunc(maps.Keys(m.gone), func(a, b origin) int { return cmp.Or(cmp.Compare(a.home, b.home), cmp.Compare(a.id, b.id)) }) {
		if l := m.levelOf(o.home); l != nil && l.origins[o.id] != nil {
			levels[o.home].Gone = append(levels[o.home].Gone, o.id)
		} else {
			m.Aside.Unplaced = append(m.Aside.Unplaced, lostPlacement{Home: o.home, Origin: o.id})
		}
	}
	s.Missiles = slices.DeleteFunc(slices.Clone(s.Missiles), func(in savedMissile) bool { return m.levelOf(in.Level) == nil })
	m.Aside.Departed = slices.DeleteFunc(slices.Clone(s.Departed), func(id string) bool { return m.people[id] != nil })
	return s
}

// account keeps what the content can no longer say of a prop, and keeps its placement from being made again.
func (m *migration) account(n *node) {
	placed := m.placementOf(n) != nil
	if b, known := m.basis.Characters[n.ID]; known && n.aside {
		m.Aside.Basis.Characters[n.ID] = b
	}
	if b, known := m.basis.Props[n.ID]; known && (n.aside || !placed) {
		m.Aside.Basis.Props[n.ID] = b
	}
	switch {
	case n.aside && placed:
		m.gone[origin{n.Home, n.Origin}] = true
	case !n.aside && !placed && n.Origin != 0:
		m.Aside.Unplaced = append(m.Aside.Unplaced, lostPlacement{n.Home, n.Origin, n.ID})
		n.Home, n.Origin = "", 0
	}
}
