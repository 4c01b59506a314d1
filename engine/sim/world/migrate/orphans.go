package migrate

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Orphans are what a world had, and its content no longer defines: what is "set aside". They take no part in play
// and are read-only. The props keep their slots, so whatever refers to one still does when it comes back.
type Orphans struct {
	// Levels have all that lay on them. A spot on the first has the level firstOrphanLevel, and so on downward.
	Levels     []world.LevelSnapshot     `json:"levels,omitempty"`
	Characters []world.CharacterSnapshot `json:"characters,omitempty"`
	Props      []orphanProp              `json:"props,omitempty"`
	Moved      []movedProp               `json:"moved,omitempty"`
	Unplaced   []lostPlacement           `json:"unplaced,omitempty"`
	Departed   []string                  `json:"departed,omitempty"`
	Outfits    map[world.PropID]string   `json:"outfits,omitempty"` // of monsters that have had to take another
	Baseline   Baseline                  `json:"basis,omitzero"`    // that which the definitions can no longer give
}

const firstOrphanLevel = world.Nowhere - 1

// location is a prop's place. Inside a holder, Level and At are where that was.
type location struct {
	Holder world.PropID      `json:"holder,omitempty"`
	Index  int               `json:"index,omitempty"` // among the holder's contents
	Worn   bool              `json:"worn,omitempty"`
	Level  string            `json:"level"`
	At     world.PosSnapshot `json:"at,omitzero"`
}

func (a location) same(b location) bool {
	return a.Holder == b.Holder && a.Worn == b.Worn && (a.Holder != world.NoProp || a.Level == b.Level && a.At == b.At)
}

// orphanProp has no contents: those that are still defined stay in play.
type orphanProp struct {
	Prop world.PropSnapshot `json:"prop"`
	From location           `json:"from"`
}

// movedProp is one that an update has moved, as out of a container that is gone. It goes back unless play has moved it since.
type movedProp struct {
	ID   world.PropID `json:"id"`
	From location     `json:"from"`
	To   location     `json:"to"`
}

// lostPlacement is one that its map no longer has, with the prop that was made from it if that is still in play.
type lostPlacement struct {
	Home   string       `json:"home"`
	Origin int          `json:"origin"`
	ID     world.PropID `json:"id,omitempty"`
}

// InProgress is what an update may cut short. It can be put back only until the world has moved on.
type InProgress struct {
	Random   uint64                          `json:"random,string"`
	Spawns   []world.PendingSpawn            `json:"due,omitempty"`
	Doors    []world.OpenedDoor              `json:"swings,omitempty"`
	Missiles []world.MissileSnapshot         `json:"missiles,omitempty"`
	Inside   map[world.PropID][]world.PropID `json:"inside,omitempty"` // by egg
	Bodies   map[world.PropID]savedBody      `json:"bodies,omitempty"`
}

type savedBody struct {
	Body  world.ActorSnapshot `json:"body"`
	On    world.PropID        `json:"on,omitempty"`
	Stood world.PosSnapshot   `json:"stood,omitzero"`
}

// migrateCharacters sets some aside, and brings the rest up to date.
func (m *migration) migrateCharacters() {
	present := map[*world.Person]bool{}
	for _, n := range m.nodes {
		s := n.character
		if s == nil {
			continue
		}
		c, defined := s.Definition(m.defs)
		stranded := m.byLevel[s.Body.Level] == nil
		if !defined || n.slotless || present[c.Person] || stranded && c.Person == nil {
			n.orphan = true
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
		m.dropUndefinedAction(&s.Body)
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

// dropUndefinedAction stands a body up if its action is gone, and empties its hand of a missile that is.
func (m *migration) dropUndefinedAction(body *world.ActorSnapshot) {
	if _, defined := m.defs.ActionNamed(body.Action); !defined {
		body.Action = ""
	}
	if _, defined := m.defs.MissileNamed(body.Readied); !defined {
		body.Readied = ""
	}
}

// migrateProps sets aside those that are undefined, or whose bearer or level is, and brings the rest up to date.
func (m *migration) migrateProps() {
	var undefined []*node
	for _, n := range m.nodes {
		outer := n.outermost()
		n.orphan = outer.orphan || outer.character == nil && m.byLevel[outer.level] == nil
		if n.orphan || n.character != nil {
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

func (m *migration) sameSlot(a, b *node) bool {
	first, second := m.defs.Objects[a.Object], m.defs.Objects[b.Object]
	return first != nil && second != nil && first.Slot == second.Slot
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
