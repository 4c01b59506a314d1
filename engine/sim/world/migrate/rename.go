package migrate

import (
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// IDKind says what an id is the id of.
type IDKind string

// The kinds of id that a save can hold.
const (
	ObjectKind   IDKind = "object"
	SpeciesKind  IDKind = "species"
	PersonKind   IDKind = "person"
	LevelKind    IDKind = "level"
	ScheduleKind IDKind = "schedule"
	ScriptKind   IDKind = "script" // handlers or a function, as MODULE.NAME
	OutfitKind   IDKind = "outfit"
	ItemKind     IDKind = "item" // of the hero's look
	StatKind     IDKind = "stat"
	FlagKind     IDKind = "flag"
	VariableKind IDKind = "variable"
	StoreKeyKind IDKind = "store key"
	QuestKind    IDKind = "quest"
	// TextKind is any text that a script has stored, which may be an id of any kind.
	TextKind IDKind = "text"
)

// renameLevels must come first, since spots are then numbered as the new content has its levels.
func (m *migration) renameLevels() {
	renamed := map[string]string{}
	for i, id := range m.levels {
		if to := m.rename(LevelKind, id); !slices.Contains(m.levels, to) {
			m.levels[i] = to
		}
		renamed[id] = m.levels[i]
		m.numberLevel(i)
	}
	level := func(id *string) {
		if to, known := renamed[*id]; known {
			*id = to
		} else if *id != "" {
			m.fail("the save names the level %q, which it does not hold", *id)
		}
	}
	for _, n := range m.nodes {
		level(&n.level)
		level(&n.Home)
		if c := n.character; c != nil {
			if level(&c.Body.Level); c.Body.EggCell != nil {
				c.Body.EggCell = new(*c.Body.EggCell)
				level(&c.Body.EggCell.Level)
			}
		}
	}
	m.s.Missiles = slices.Clone(m.s.Missiles)
	for i := range m.s.Missiles {
		level(&m.s.Missiles[i].Level)
	}
	gone := map[origin]bool{}
	for o := range m.gone {
		level(&o.home)
		gone[o] = true
	}
	tiles := map[string][]world.TileSnapshot{}
	for id, changed := range m.tiles {
		tiles[renamed[id]] = changed
	}
	m.gone, m.tiles = gone, tiles
}

// numberLevel notes the old and the new number of m.levels[i].
func (m *migration) numberLevel(i int) {
	old := world.LevelID(i)
	if live := len(m.s.LevelIDs); i >= live {
		old = firstOrphanLevel - world.LevelID(i-live)
	}
	if l := m.byLevel[m.levels[i]]; l != nil {
		m.numbers[old] = l.number
	} else {
		m.numbers[old] = firstOrphanLevel - world.LevelID(len(m.Orphans.Levels))
		m.Orphans.Levels = append(m.Orphans.Levels, world.LevelSnapshot{ID: m.levels[i]})
	}
}

func (m *migration) renameIDs() {
	m.s.Globals, m.s.Departed = m.store(VariableKind, m.s.Globals), m.ids(PersonKind, m.s.Departed)
	people := map[string]bool{}
	for _, n := range m.nodes {
		if n.character != nil {
			people[n.character.Person] = true
		}
	}
	for _, n := range m.nodes {
		n.Object, n.State = m.ID(ObjectKind, n.Object), m.state(n.State)
		c := n.character
		if c == nil {
			continue
		}
		if to := m.ID(PersonKind, c.Person); !people[to] {
			c.Person, people[to] = to, true
		}
		c.Species, c.Outfit, c.State = m.ID(SpeciesKind, c.Species), m.ID(OutfitKind, c.Outfit), m.state(c.State)
		c.Costume = m.ID(OutfitKind, c.Costume)
		c.Stats, c.Flags = renameKeys(m, StatKind, c.Stats), m.ids(FlagKind, c.Flags)
	}
	for _, id := range slices.Sorted(maps.Keys(m.baseline.Characters)) {
		b := m.baseline.Characters[id]
		b.Stats, b.Flags = renameKeys(m, StatKind, b.Stats), m.ids(FlagKind, b.Flags)
		b.Schedule, b.Goods = m.ID(ScheduleKind, b.Schedule), m.ids(ObjectKind, b.Goods)
		m.baseline.Characters[id] = b
	}
	for _, id := range slices.Sorted(maps.Keys(m.baseline.Props)) {
		b := m.baseline.Props[id]
		b.Object, b.State, b.Goods = m.ID(ObjectKind, b.Object), *m.state(&b.State), m.ids(ObjectKind, b.Goods)
		m.baseline.Props[id] = b
	}
}

// ID translates an id, unless it is blank.
func (m *Result) ID(kind IDKind, id string) string {
	if id == "" {
		return ""
	}
	return m.rename(kind, id)
}

func (m *migration) ids(kind IDKind, saved []string) (renamed []string) {
	for _, id := range saved {
		renamed = append(renamed, m.ID(kind, id))
	}
	return union(renamed, nil)
}

// Spot translates one that was saved along with the snapshot. On a level that is set aside, its Level is below Nowhere.
func (m *Result) Spot(s world.Spot) world.Spot {
	level, known := m.numbers[s.Level]
	if s.Level = level; !known {
		s.Level = world.Nowhere
	}
	return s
}

func (m *Result) value(v world.Value) world.Value {
	return v.Translated(m.Spot, func(text string) string { return m.rename(TextKind, text) })
}

// Call translates the function and the arguments of one that was saved along with the snapshot.
func (m *Result) Call(c world.Call) world.Call {
	return world.Call{Function: m.ID(ScriptKind, c.Function), Args: m.value(world.Value{List: c.Args}).List}
}

// renameKeys returns a copy. A key keeps its old name if the new one is taken.
func renameKeys[V any](m *migration, kind IDKind, saved map[string]V) map[string]V {
	renamed := maps.Clone(saved)
	for _, key := range slices.Sorted(maps.Keys(saved)) {
		to := m.rename(kind, key)
		if _, taken := renamed[to]; !taken {
			renamed[to] = saved[key]
			delete(renamed, key)
		}
	}
	return renamed
}

func (m *migration) store(kind IDKind, saved world.Store) world.Store {
	store := renameKeys(m, kind, saved)
	for key, v := range store {
		store[key] = m.value(v)
	}
	return store
}

func (m *migration) state(s *world.PropState) *world.PropState {
	if s != nil {
		s = new(*s)
		s.Script, s.Storage = m.ID(ScriptKind, s.Script), m.store(StoreKeyKind, s.Storage)
	}
	return s
}
