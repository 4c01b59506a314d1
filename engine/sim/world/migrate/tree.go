package migrate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// node is a prop or a character of a snapshot that has been taken apart. Its Home is never left out.
type node struct {
	world.PropSnapshot                          // without Holds
	character          *world.CharacterSnapshot // likewise; nil for any other prop
	level              string                   // of a prop that is on the map
	holder             *node
	held               []*node

	from     location // where it is before the update moves it
	returned bool     // it has just been put back there
	slotless bool     // a character whose slot was needed, and for whom there is no other
	orphan   bool     // it is being set aside
}

func (n *node) outermost() *node {
	for n.holder != nil {
		n = n.holder
	}
	return n
}

// location leaves Index to the caller.
func (n *node) location() location {
	outer := n.outermost()
	at := location{Worn: n.Worn, Level: outer.level, At: outer.At}
	if outer.character != nil {
		at.Level, at.At = outer.character.Body.Level, outer.character.Body.At
	}
	if n.holder != nil {
		at.Holder = n.holder.ID
	}
	return at
}

func (n *node) detach() {
	if n.holder != nil {
		n.holder.held = slices.DeleteFunc(n.holder.held, func(other *node) bool { return other == n })
	}
	n.holder, n.Worn = nil, false
}

// canHold reports whether inner would be neither inside itself nor too deep.
func (n *node) canHold(inner *node) bool {
	depth := inner.height()
	for outer := n; outer != nil; outer = outer.holder {
		if depth++; outer == inner {
			return false
		}
	}
	return depth <= world.MaxDepth
}

func (n *node) height() (layers int) {
	for _, inner := range n.held {
		layers = max(layers, 1+inner.height())
	}
	return layers
}

// saved returns a prop with its contents.
func (n *node) saved() world.PropSnapshot {
	s := n.PropSnapshot
	if s.Holds = n.savedContents(); s.Object == "" {
		s.Home = ""
	}
	return s
}

func (n *node) savedContents() (holds []world.PropSnapshot) {
	for _, inner := range n.held {
		holds = append(holds, inner.saved())
	}
	return holds
}

func (n *node) savedCharacter() world.CharacterSnapshot {
	s := *n.character
	s.ID, s.Holds = n.ID, n.savedContents()
	return s
}

// origin names a placement.
type origin struct {
	home string
	id   int
}

// tree is a snapshot together with all that was set aside from it, taken apart.
type tree struct {
	s        world.Snapshot // without its characters and levels
	baseline Baseline
	levels   []string // LevelIDs, and then those that were set aside
	nodes    []*node
	byID     map[world.PropID]*node
	gone     map[origin]bool
	tiles    map[string][]world.TileSnapshot // by level
	err      error
}

func (t *tree) fail(format string, args ...any) {
	t.err = cmp.Or(t.err, fmt.Errorf(format, args...))
}

// newTree puts back all that was set aside, whether or not it is defined again.
func newTree(s world.Snapshot, baseline Baseline, orphans *Orphans, inProgress *InProgress) *tree {
	t := &tree{s: s, baseline: newBaseline(), levels: slices.Clone(s.LevelIDs), byID: map[world.PropID]*node{}, gone: map[origin]bool{}}
	maps.Copy(t.baseline.Characters, baseline.Characters)
	maps.Copy(t.baseline.Props, baseline.Props)
	t.baseline.Names, t.s.Departed = baseline.Names, slices.Concat(s.Departed, orphans.Departed)
	t.s.Free, t.s.Characters, t.s.Levels, t.s.Reserved = slices.Clone(s.Free), nil, nil, nil
	for _, l := range orphans.Levels {
		t.levels = append(t.levels, l.ID)
	}
	t.addLevels(slices.Concat(s.Levels, orphans.Levels))
	for _, c := range s.Characters {
		t.addCharacter(c)
	}
	t.returnCharacters(orphans.Characters, s.Reserved)
	t.returnProps(orphans)
	for id, outfit := range orphans.Outfits {
		if n := t.byID[id]; n != nil && n.character != nil {
			n.character.Outfit = outfit
		}
	}
	for _, lost := range orphans.Unplaced {
		if n := t.byID[lost.ID]; n != nil && n.character == nil {
			n.Home, n.Origin = lost.Home, lost.Origin
		} else {
			t.gone[origin{lost.Home, lost.Origin}] = true
		}
	}
	for _, n := range t.nodes {
		delete(t.gone, origin{n.Home, n.Origin})
	}
	if inProgress != nil {
		t.resume(inProgress)
	}
	return t
}

func (t *tree) addLevels(levels []world.LevelSnapshot) {
	if len(levels) != len(t.levels) {
		t.fail("the save names %d levels, but holds %d", len(t.levels), len(levels))
	}
	listed := map[string]bool{}
	t.tiles = map[string][]world.TileSnapshot{}
	for _, id := range t.levels {
		listed[id] = true
	}
	for _, l := range levels {
		if !listed[l.ID] {
			t.fail("the save has the level %q twice, or does not list it", l.ID)
		}
		delete(listed, l.ID)
		t.tiles[l.ID] = l.Tiles
		for _, id := range l.Gone {
			t.gone[origin{l.ID, id}] = true
		}
		for _, p := range l.Props {
			t.add(p, l.ID, nil)
		}
	}
}

func (t *tree) add(s world.PropSnapshot, level string, holder *node) *node {
	n := &node{PropSnapshot: s, level: level, holder: holder}
	if n.Holds = nil; n.Origin != 0 {
		n.Home = cmp.Or(n.Home, level)
	}
	if t.byID[n.ID] != nil || n.ID == world.NoProp {
		t.fail("the slot of prop %d is used twice", n.ID)
	}
	if t.byID[n.ID], t.nodes = n, append(t.nodes, n); holder != nil {
		holder.held = append(holder.held, n)
	}
	for _, inner := range s.Holds {
		t.add(inner, level, n)
	}
	return n
}

func (t *tree) addCharacter(s world.CharacterSnapshot) *node {
	n := t.add(world.PropSnapshot{ID: s.ID, Holds: s.Holds}, s.Body.Level, nil)
	n.character, s.Holds = &s, nil
	return n
}

// returnCharacters finds another slot for each whose own was needed.
func (t *tree) returnCharacters(orphans []world.CharacterSnapshot, reserved []world.PropID) {
	isCharacter := func(id world.PropID) bool { return id.Slot() <= world.MaxCharacters }
	slots := 0
	for _, id := range slices.Concat(slices.Collect(maps.Keys(t.byID)), t.s.Free, reserved) {
		if isCharacter(id) {
			slots++
		}
	}
	for _, s := range orphans {
		id, vacant := s.ID, slices.IndexFunc(t.s.Free, isCharacter)
		switch {
		case slices.Contains(reserved, s.ID):
		case vacant >= 0:
			s.ID = t.s.Free[vacant]
			t.s.Free = slices.Delete(t.s.Free, vacant, vacant+1)
		case slots < world.MaxCharacters:
			slots++
			s.ID = world.PropID(slots)
		default:
			t.addCharacter(s).slotless = true
			continue
		}
		if b, known := t.baseline.Characters[id]; known {
			t.baseline.Characters[s.ID] = b
		}
		t.addCharacter(s)
	}
}

func (t *tree) returnProps(orphans *Orphans) {
	var back []*node
	for _, moved := range orphans.Moved {
		n := t.byID[moved.ID]
		if n != nil && n.character == nil && !n.returned && n.location().same(moved.To) {
			n.from, n.returned, back = moved.From, true, append(back, n)
		}
	}
	for _, p := range orphans.Props {
		n := t.add(p.Prop, p.From.Level, nil)
		n.from, n.returned, back = p.From, true, append(back, n)
	}
	stays := map[*node]location{}
	for _, n := range back {
		stays[n] = n.location()
	}
	for _, n := range back {
		n.detach()
	}
	slices.SortStableFunc(back, func(a, b *node) int { return cmp.Compare(a.from.Index, b.from.Index) })
	for _, n := range back {
		if t.putIn(n, n.from) || n.from.Holder != world.NoProp && t.putIn(n, stays[n]) {
			continue
		}
		n.level, n.At = n.from.Level, n.from.At // where its holder was, if that is gone
	}
}

func (t *tree) putIn(n *node, at location) bool {
	holder := t.byID[at.Holder]
	if holder == nil || !holder.canHold(n) {
		return false
	}
	n.holder, n.Worn, n.At = holder, at.Worn, world.PosSnapshot{}
	holder.held = slices.Insert(holder.held, min(max(at.Index, 0), len(holder.held)), n)
	return true
}

func (t *tree) resume(u *InProgress) {
	t.s.Random, t.s.Spawns, t.s.Doors, t.s.Missiles = u.Random, u.Spawns, u.Doors, u.Missiles
	for _, n := range t.nodes {
		if p, known := u.Bodies[n.ID]; known && n.character != nil {
			n.character.Body, n.character.On, n.character.Stood = p.Body, p.On, p.Stood
		}
		n.Inside = u.Inside[n.ID]
	}
}

func (t *tree) inProgress() InProgress {
	u := InProgress{t.s.Random, t.s.Spawns, t.s.Doors, t.s.Missiles, map[world.PropID][]world.PropID{}, map[world.PropID]savedBody{}}
	for _, n := range t.nodes {
		if c := n.character; c != nil {
			u.Bodies[n.ID] = savedBody{c.Body, c.On, c.Stood}
		} else if len(n.Inside) > 0 {
			u.Inside[n.ID] = n.Inside
		}
	}
	return u
}
