package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Aside is what a world had, and its content no longer defines. It takes no part in play
// and is read-only. Its props keep their slots, so whatever refers to one still does when it comes back.
type Aside struct {
	// Levels have all that lay on them. A spot on the first has the level firstAsideLevel, and so on downward.
	Levels     []LevelSnapshot     `json:"levels,omitempty"`
	Characters []CharacterSnapshot `json:"characters,omitempty"`
	Props      []asideProp         `json:"props,omitempty"`
	Moved      []movedProp         `json:"moved,omitempty"`
	Unplaced   []lostPlacement     `json:"unplaced,omitempty"`
	Departed   []string            `json:"departed,omitempty"`
	Outfits    map[PropID]string   `json:"outfits,omitempty"` // of monsters that have had to take another
	Basis      Basis               `json:"basis,omitzero"`    // that which the definitions can no longer give
}

const firstAsideLevel = Nowhere - 1

// location is a prop's place. Inside a holder, Level and At are where that was.
type location struct {
	Holder PropID   `json:"holder,omitempty"`
	Index  int      `json:"index,omitempty"` // among the holder's contents
	Worn   bool     `json:"worn,omitempty"`
	Level  string   `json:"level"`
	At     savedPos `json:"at,omitzero"`
}

func (a location) same(b location) bool {
	return a.Holder == b.Holder && a.Worn == b.Worn && (a.Holder != NoProp || a.Level == b.Level && a.At == b.At)
}

// asideProp has no contents: those that are still defined stay in play.
type asideProp struct {
	Prop savedProp `json:"prop"`
	From location  `json:"from"`
}

// movedProp is one that an update has moved, as out of a container that is gone. It goes back unless play has moved it since.
type movedProp struct {
	ID   PropID   `json:"id"`
	From location `json:"from"`
	To   location `json:"to"`
}

// lostPlacement is one that its map no longer has, with the prop that was made from it if that is still in play.
type lostPlacement struct {
	Home   string `json:"home"`
	Origin int    `json:"origin"`
	ID     PropID `json:"id,omitempty"`
}

// UnderWay is what an update may cut short. It can be put back only until the world has moved on.
type UnderWay struct {
	Random   uint64              `json:"random,string"`
	Due      []savedDue          `json:"due,omitempty"`
	Swings   []savedSwing        `json:"swings,omitempty"`
	Missiles []savedMissile      `json:"missiles,omitempty"`
	Inside   map[PropID][]PropID `json:"inside,omitempty"` // by egg
	Bodies   map[PropID]posture  `json:"bodies,omitempty"`
}

type posture struct {
	Body  savedActor `json:"body"`
	On    PropID     `json:"on,omitempty"`
	Stood savedPos   `json:"stood,omitzero"`
}

// node is a prop or a character of a snapshot that has been taken apart. Its Home is never left out.
type node struct {
	savedProp                    // without Holds
	character *CharacterSnapshot // likewise; nil for any other prop
	level     string             // of a prop that is on the map
	holder    *node
	held      []*node

	from     location // where it is before the update moves it
	returned bool     // it has just been put back there
	slotless bool     // a character whose slot was needed, and for whom there is no other
	aside    bool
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
	return depth <= MaxDepth
}

func (n *node) height() (layers int) {
	for _, inner := range n.held {
		layers = max(layers, 1+inner.height())
	}
	return layers
}

func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, inner := range n.held {
		inner.walk(visit)
	}
}

// saved returns a prop with its contents.
func (n *node) saved() savedProp {
	s := n.savedProp
	if s.Holds = n.savedContents(); s.Object == "" {
		s.Home = ""
	}
	return s
}

func (n *node) savedContents() (holds []savedProp) {
	for _, inner := range n.held {
		holds = append(holds, inner.saved())
	}
	return holds
}

func (n *node) savedCharacter() CharacterSnapshot {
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
	s      Snapshot // without its characters and levels
	basis  Basis
	levels []string // LevelIDs, and then those that were aside
	nodes  []*node
	byID   map[PropID]*node
	gone   map[origin]bool
	err    error
}

func (t *tree) fail(format string, args ...any) {
	t.err = cmp.Or(t.err, fmt.Errorf(format, args...))
}

// rejoin puts back all that was set aside, whether or not it is defined again.
func rejoin(s Snapshot, basis Basis, aside *Aside, underWay *UnderWay) *tree {
	t := &tree{s: s, basis: newBasis(), levels: slices.Clone(s.LevelIDs), byID: map[PropID]*node{}, gone: map[origin]bool{}}
	maps.Copy(t.basis.Characters, basis.Characters)
	maps.Copy(t.basis.Props, basis.Props)
	t.basis.Names, t.s.Departed = basis.Names, slices.Concat(s.Departed, aside.Departed)
	t.s.Free, t.s.Characters, t.s.Levels, t.s.Reserved = slices.Clone(s.Free), nil, nil, nil
	for _, l := range aside.Levels {
		t.levels = append(t.levels, l.ID)
	}
	t.addLevels(slices.Concat(s.Levels, aside.Levels))
	for _, c := range s.Characters {
		t.addCharacter(c)
	}
	t.returnCharacters(aside.Characters, s.Reserved)
	t.returnProps(aside)
	for id, outfit := range aside.Outfits {
		if n := t.byID[id]; n != nil && n.character != nil {
			n.character.Outfit = outfit
		}
	}
	for _, lost := range aside.Unplaced {
		if n := t.byID[lost.ID]; n != nil && n.character == nil {
			n.Home, n.Origin = lost.Home, lost.Origin
		} else {
			t.gone[origin{lost.Home, lost.Origin}] = true
		}
	}
	for _, n := range t.nodes {
		delete(t.gone, origin{n.Home, n.Origin})
	}
	if underWay != nil {
		t.resume(underWay)
	}
	return t
}

func (t *tree) addLevels(levels []LevelSnapshot) {
	if len(levels) != len(t.levels) {
		t.fail("the save names %d levels, but holds %d", len(t.levels), len(levels))
	}
	listed := map[string]bool{}
	for _, id := range t.levels {
		listed[id] = true
	}
	for _, l := range levels {
		if !listed[l.ID] {
			t.fail("the save has the level %q twice, or does not list it", l.ID)
		}
		delete(listed, l.ID)
		for _, id := range l.Gone {
			t.gone[origin{l.ID, id}] = true
		}
		for _, p := range l.Props {
			t.add(p, l.ID, nil)
		}
	}
}

func (t *tree) add(s savedProp, level string, holder *node) *node {
	n := &node{savedProp: s, level: level, holder: holder}
	if n.Holds = nil; n.Origin != 0 {
		n.Home = cmp.Or(n.Home, level)
	}
	if t.byID[n.ID] != nil || n.ID == NoProp {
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

func (t *tree) addCharacter(s CharacterSnapshot) *node {
	n := t.add(savedProp{ID: s.ID, Holds: s.Holds}, s.Body.Level, nil)
	n.character, s.Holds = &s, nil
	return n
}

// returnCharacters finds another slot for each whose own was needed.
func (t *tree) returnCharacters(aside []CharacterSnapshot, reserved []PropID) {
	isCharacter := func(id PropID) bool { return id.Slot() <= MaxCharacters }
	slots := 0
	for _, id := range slices.Concat(slices.Collect(maps.Keys(t.byID)), t.s.Free, reserved) {
		slots += bit(isCharacter(id))
	}
	for _, s := range aside {
		id, vacant := s.ID, slices.IndexFunc(t.s.Free, isCharacter)
		switch {
		case slices.Contains(reserved, s.ID):
		case vacant >= 0:
			s.ID = t.s.Free[vacant]
			t.s.Free = slices.Delete(t.s.Free, vacant, vacant+1)
		case slots < MaxCharacters:
			slots++
			s.ID = PropID(slots)
		default:
			t.addCharacter(s).slotless = true
			continue
		}
		if b, known := t.basis.Characters[id]; known {
			t.basis.Characters[s.ID] = b
		}
		t.addCharacter(s)
	}
}

func (t *tree) returnProps(aside *Aside) {
	var back []*node
	for _, moved := range aside.Moved {
		n := t.byID[moved.ID]
		if n != nil && n.character == nil && !n.returned && n.location().same(moved.To) {
			n.from, n.returned, back = moved.From, true, append(back, n)
		}
	}
	for _, p := range aside.Props {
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
		if t.putIn(n, n.from) || n.from.Holder != NoProp && t.putIn(n, stays[n]) {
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
	n.holder, n.Worn, n.At = holder, at.Worn, savedPos{}
	holder.held = slices.Insert(holder.held, min(max(at.Index, 0), len(holder.held)), n)
	return true
}

func (t *tree) resume(u *UnderWay) {
	t.s.Random, t.s.Due, t.s.Swings, t.s.Missiles = u.Random, u.Due, u.Swings, u.Missiles
	for _, n := range t.nodes {
		if p, known := u.Bodies[n.ID]; known && n.character != nil {
			n.character.Body, n.character.On, n.character.Stood = p.Body, p.On, p.Stood
		}
		n.Inside = u.Inside[n.ID]
	}
}

func (t *tree) underWay() UnderWay {
	u := UnderWay{t.s.Random, t.s.Due, t.s.Swings, t.s.Missiles, map[PropID][]PropID{}, map[PropID]posture{}}
	for _, n := range t.nodes {
		if c := n.character; c != nil {
			u.Bodies[n.ID] = posture{c.Body, c.On, c.Stood}
		} else if len(n.Inside) > 0 {
			u.Inside[n.ID] = n.Inside
		}
	}
	return u
}
