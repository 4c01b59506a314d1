package world

import "iter"

const (
	// MaxProps is how many props a world can hold, on all its levels together.
	MaxProps = 1 << 22
	// MaxMade is how many more props there can be than the maps place.
	MaxMade = 100_000
	// MaxPile is how many props can be put on one cell.
	MaxPile = 10_000

	// maxCover is how many cells the props of the maps can cover, a cell counting once for each prop. As many again can be made.
	maxCover = 1 << 22

	firstPropSlot = MaxCharacters + 1
	pageSize      = 256
	generation    = PropID(1) << 32
)

// entry is a slot of the prop list. While it is vacant, its ID is that of its next tenant.
type entry struct {
	Prop
	live     bool
	contents []PropID // in the order of their coming
	nest     *nest    // an egg's state
}

// table is the prop list. It grows by pages, so that a pointer to a prop stays good.
type table struct {
	pages []*[pageSize]entry
	slots int     // how many have been used, counting all that are kept for characters
	free  []int32 // vacant slots other than characters'; the last is used first
}

func (t *table) at(slot int) *entry { return &t.pages[uint(slot)/pageSize][uint(slot)%pageSize] }

// find returns nil unless the prop exists.
func (t *table) find(id PropID) *entry {
	if uint64(uint32(id)) < uint64(t.slots) {
		if e := t.at(id.Slot()); e.live && e.ID == id {
			return e
		}
	}
	return nil
}

func (t *table) grow(slots int) {
	for ; t.slots < slots; t.slots++ {
		if t.slots%pageSize == 0 {
			t.pages = append(t.pages, new([pageSize]entry))
		}
		t.at(t.slots).ID = PropID(t.slots)
	}
}

// count leaves out characters.
func (t *table) count() int { return t.slots - firstPropSlot - len(t.free) }

// add puts p in a vacant slot and gives it its ID.
func (t *table) add(p Prop) *entry {
	if last := len(t.free) - 1; last >= 0 {
		slot := t.free[last]
		t.free = t.free[:last]
		return t.fill(int(slot), p)
	}
	t.grow(t.slots + 1)
	return t.fill(t.slots-1, p)
}

func (t *table) fill(slot int, p Prop) *entry {
	e := t.at(slot)
	p.ID = e.ID
	*e = entry{Prop: p, live: true}
	return e
}

func (t *table) remove(e *entry) {
	*e = entry{Prop: Prop{ID: e.ID + generation}}
	if slot := e.ID.Slot(); slot >= firstPropSlot {
		t.free = append(t.free, int32(slot))
	}
}

// Prop returns a prop, or nil if there is none or it is gone. The pointer is good for as long as the prop exists.
func (w *World) Prop(id PropID) *Prop {
	if e := w.props.find(id); e != nil {
		return &e.Prop
	}
	return nil
}

// Props yields every prop that exists, by slot, wherever it is.
func (w *World) Props() iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		for slot := range min(w.props.slots, len(w.props.pages)*pageSize) {
			if e := w.props.at(slot); e.live && !yield(&e.Prop) {
				return
			}
		}
	}
}

// Named returns the prop whose placement has a name, or the person who has that id, or else NoProp.
func (w *World) Named(name string) PropID { return w.existing(w.names[name]) }

// Placed returns the prop made from a placement, wherever it is now, or NoProp if it is gone.
func (w *World) Placed(level LevelID, origin int) PropID {
	if !w.hasLevel(level) {
		return NoProp
	}
	return w.existing(w.levels[level].placed[origin])
}

func (w *World) existing(id PropID) PropID {
	if w.props.find(id) == nil {
		return NoProp
	}
	return id
}

// Count returns how many things a prop stands for: 1, unless it is a stack.
func (p *Prop) Count() int {
	if p.Object != nil && p.Object.Stacks {
		return max(int(p.D3()), 1)
	}
	return 1
}

func (p *Prop) isCharacter() bool { return p.ID.Slot() <= MaxCharacters }

// label is what an error calls the prop.
func (p *Prop) label() string {
	switch {
	case p.Name != "":
		return p.Name
	case p.Object != nil:
		return p.Object.ID
	case p.Egg != nil:
		return "an egg"
	}
	return "a monster"
}
