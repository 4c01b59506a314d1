package world

import (
	"fmt"
	"maps"
)

const (
	// MaxDepth is how many holders a prop can be inside, counting a character as one.
	MaxDepth = 16
	// MaxCarried is how many props a character can carry and wear, besides what is inside them.
	MaxCarried = 256
)

// AppendContents appends what a holder has directly, in the order that it came. A character's includes what is worn and known.
func (w *World) AppendContents(dst []PropID, holder PropID) []PropID {
	if h := w.props.find(holder); h != nil {
		return append(dst, h.contents...)
	}
	return dst
}

// Room returns how many more props a holder can take.
func (w *World) Room(holder PropID) int {
	h := w.props.find(holder)
	if h == nil {
		return 0
	}
	room := h.capacity()
	w.work += int64(len(h.contents))
	for _, id := range h.contents {
		if w.props.find(id).Where != Known {
			room--
		}
	}
	return max(room, 0)
}

func (p *Prop) capacity() int {
	switch {
	case p.isCharacter():
		return MaxCarried
	case p.Object == nil:
		return 0
	}
	return p.Object.Holds
}

// Put moves a prop into a container, or gives it to a character to carry or know;
// what was worn is taken off. It returns the prop, or the stack that it merged into.
func (w *World) Put(id, holder PropID) (PropID, error) {
	e, h := w.props.find(id), w.props.find(holder)
	if err := w.checkHolder(e, h, 1); err != nil {
		return NoProp, err
	}
	w.lift(e)
	return w.stow(e, h), nil
}

// checkHolder says why h cannot take some props like e.
func (w *World) checkHolder(e, h *entry, props int) error {
	if e == nil || h == nil {
		return errGone
	}
	depth := w.height(e)
	for outer := h; outer != nil; outer = w.props.find(outer.Holder) {
		if depth++; outer == e {
			return fmt.Errorf("%s cannot go inside itself", e.label())
		}
	}
	switch {
	case e.Object == nil || e.Object.Fixed:
		return fmt.Errorf("%s cannot be moved", e.label())
	case e.Object.Skill && !h.isCharacter():
		return fmt.Errorf("%s can only be known", e.label())
	case h.capacity() == 0:
		return fmt.Errorf("%s is not a container", h.label())
	case depth > MaxDepth:
		return fmt.Errorf("%s cannot go in %s: containers nest at most %d deep", e.label(), h.label(), MaxDepth)
	case w.Room(h.ID) < props && !e.Object.Skill && e.Holder != h.ID && w.twin(e, h) == nil:
		return fmt.Errorf("%s has no room for %s", h.label(), e.label())
	}
	return nil
}

// height returns how many layers of contents e has.
func (w *World) height(e *entry) (layers int) {
	w.work += 2
	for _, id := range e.contents {
		layers = max(layers, 1+w.height(w.props.find(id)))
	}
	return layers
}

// stow gives h a prop that is nowhere, and returns what has become of it.
func (w *World) stow(e, h *entry) PropID {
	twin := w.twin(e, h)
	if twin == nil {
		hold(e, h)
		return e.ID
	}
	if e.Object.Stacks {
		twin.SetD3(uint16(twin.Count() + e.Count()))
	}
	w.erase(e)
	return twin.ID
}

func hold(e, h *entry) {
	e.Holder, e.Spot, h.contents = h.ID, Spot{}, append(h.contents, e.ID)
	switch {
	case !h.isCharacter():
		e.Where = Inside
	case e.Object.Skill:
		e.Where = Known
	default:
		e.Where = Carried
	}
}

// twin returns what e would merge with in h: a like stack, or the same skill.
func (w *World) twin(e, h *entry) *entry {
	if !e.Object.Stacks && !e.Object.Skill || !e.plain() {
		return nil
	}
	w.work += 2 * int64(len(h.contents))
	for _, id := range h.contents {
		other := w.props.find(id)
		if other != e && other.Object == e.Object && other.plain() &&
			other.Aspect == e.Aspect && other.Hidden == e.Hidden && other.Count()+e.Count() <= MaxStack {
			return other
		}
	}
	return nil
}

// plain reports whether a prop has nothing of its own that merging would lose.
func (e *entry) plain() bool {
	return e.Name == "" && e.Script == "" && e.Ref == NoProp && len(e.Storage) == 0 && len(e.contents) == 0
}

// Split takes count from a stack and returns them as a new prop in the same place,
// even if that overfills a holder. Asked for all, it returns the prop itself.
func (w *World) Split(id PropID, count int) (PropID, error) {
	e := w.props.find(id)
	switch {
	case e == nil:
		return NoProp, errGone
	case count == e.Count():
		return id, nil
	case count < 1 || count > e.Count():
		return NoProp, fmt.Errorf("cannot take %d from %d of %s", count, e.Count(), e.label())
	}
	if _, err := w.batch(e.Object, count); err != nil {
		return NoProp, err
	}
	if e.Where == OnMap {
		if err := w.checkCover(e.Object, e.Spot, e.Facing, 1); err != nil {
			return NoProp, err
		}
	}
	part := w.props.add(e.Prop)
	part.Origin, part.Home, part.Name, part.Storage = 0, 0, "", maps.Clone(e.Storage)
	part.SetD3(uint16(count))
	e.SetD3(uint16(e.Count() - count))
	if e.Where == OnMap {
		w.list(&part.Prop)
	} else {
		hold(part, w.props.find(e.Holder))
	}
	return part.ID, nil
}

// Wear puts a prop on a character, from wherever it is. What was in that slot is then carried.
func (w *World) Wear(id, who PropID) error {
	e, h := w.props.find(id), w.props.find(who)
	if err := w.checkHolder(e, h, 1); err != nil {
		return err
	}
	switch {
	case !h.isCharacter():
		return fmt.Errorf("%s is not a character", h.label())
	case e.Object.Slot == "" || e.Object.Skill:
		return fmt.Errorf("%s cannot be worn", e.label())
	case e.Holder != who && w.Room(who) == 0:
		return fmt.Errorf("%s has no room for %s", h.label(), e.label())
	case e.Holder != who:
		w.lift(e)
		hold(e, h)
	}
	w.don(e, h)
	return nil
}

func (w *World) don(e, wearer *entry) {
	w.work += int64(len(wearer.contents))
	for _, id := range wearer.contents {
		if other := w.props.find(id); other.Where == Worn && other.Object.Slot == e.Object.Slot {
			other.Where = Carried
		}
	}
	e.Where = Worn
}
