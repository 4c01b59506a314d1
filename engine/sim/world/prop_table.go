package world

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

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

const (
	// MaxStack is the greatest count of a stack.
	MaxStack = 1<<16 - 1
	// MaxBatch is how many props that do not stack can be made at once.
	MaxBatch = 1000

	// propWork is what making or removing a prop counts for in Router.Work.
	propWork = 16
)

// ErrFull is why a prop cannot be made or put down when a limit of the whole world, or of a cell, has been reached.
var ErrFull = errors.New("the world is full")

var errGone = errors.New("there is no such prop")

// PropTable holds every prop, and which is inside which. It knows nothing of maps.
type PropTable struct {
	work *int64

	pages     []*[pageSize]Prop // it grows by pages, so that a pointer to a prop stays good
	slots     int               // how many have been used, counting all that are kept for characters
	freeSlots []int32           // vacant slots other than characters'; the last is used first
	propLimit int               // those of the maps, and as many more as can be made
	names     map[string]PropID // including those that are gone

	reserved       []PropID // those that a migration has set aside, whose slots stay vacant
	reservedActors actorSet // the characters among them
}

func (t *PropTable) inSlot(slot int) *Prop {
	return &t.pages[uint(slot)/pageSize][uint(slot)%pageSize]
}

// Prop returns a prop, or nil if there is none or it is gone. The pointer is good for as long as the prop exists.
func (t *PropTable) Prop(id PropID) *Prop {
	if uint64(uint32(id)) < uint64(t.slots) {
		if e := t.inSlot(id.Slot()); e.live && e.ID == id {
			return e
		}
	}
	return nil
}

func (t *PropTable) grow(slots int) {
	for ; t.slots < slots; t.slots++ {
		if t.slots%pageSize == 0 {
			t.pages = append(t.pages, new([pageSize]Prop))
		}
		t.inSlot(t.slots).ID = PropID(t.slots)
	}
}

// propCount leaves out characters.
func (t *PropTable) propCount() int { return t.slots - firstPropSlot - len(t.freeSlots) }

// insert puts p in a vacant slot and gives it its ID.
func (t *PropTable) insert(p Prop) *Prop {
	if last := len(t.freeSlots) - 1; last >= 0 {
		slot := t.freeSlots[last]
		t.freeSlots = t.freeSlots[:last]
		return t.fill(int(slot), p)
	}
	t.grow(t.slots + 1)
	return t.fill(t.slots-1, p)
}

func (t *PropTable) fill(slot int, p Prop) *Prop {
	e := t.inSlot(slot)
	p.ID, p.live, p.contents = e.ID, true, nil
	*e = p
	return e
}

// Props yields every prop that exists, by slot, wherever it is.
func (t *PropTable) Props() iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		for slot := range t.slots {
			if e := t.inSlot(slot); e.live && !yield(e) {
				return
			}
		}
	}
}

// Named returns the prop whose placement has a name, or the person who has that id, or else NoProp.
func (t *PropTable) Named(name string) PropID { return t.existing(t.names[name]) }

func (t *PropTable) existing(id PropID) PropID {
	if t.Prop(id) == nil {
		return NoProp
	}
	return id
}

// takeReservedSlot frees the slot of a character who is set aside, and who gets another on coming back.
func (t *PropTable) takeReservedSlot() (ActorID, bool) {
	for i, id := range slices.Backward(t.reserved) {
		if actor, is := id.Actor(); is {
			t.reserved = slices.Delete(t.reserved, i, i+1)
			t.reservedActors.remove(actor)
			t.inSlot(id.Slot()).ID += generation
			return actor, true
		}
	}
	return 0, false
}

// propsNeeded returns how many props it takes to make count of an object.
func (t *PropTable) propsNeeded(object *Object, count int) (int, error) {
	if object == nil {
		return 0, errors.New("there is no such object")
	}
	props, most := count, MaxBatch
	if object.Stacks {
		props, most = 1, MaxStack
	}
	switch {
	case count < 1 || count > most:
		return 0, fmt.Errorf("cannot make %d of %s: the count must be from 1 to %d", count, object.ID, most)
	case t.propCount()+props > t.propLimit:
		return 0, fmt.Errorf("%w: it holds at most %d props besides those of its maps", ErrFull, MaxMade)
	}
	return props, nil
}

// erase vacates the slots of a prop and of all that it holds.
func (t *PropTable) erase(e *Prop) {
	*t.work += propWork
	for _, id := range e.contents {
		t.erase(t.Prop(id))
	}
	if !e.isCharacter() {
		t.freeSlots = append(t.freeSlots, int32(e.ID.Slot()))
	}
	*e = Prop{ID: e.ID + generation}
}
