package world

import (
	"cmp"
	"fmt"
	"maps"
)

// Make makes a stack of count, or else that many props, and returns the first. It puts them down as Place does.
func (w *World) Make(object *Object, count int, at Spot) (first PropID, err error) {
	props, err := w.propsNeeded(object, count)
	if err != nil {
		return NoProp, err
	}
	p := newProp(object, count)
	if err := w.checkSpot(&p, at, props); err != nil {
		return NoProp, err
	}
	for range props {
		e := w.insert(p)
		w.putDown(e, at)
		first = cmp.Or(first, e.ID)
	}
	return first, nil
}

// Destroy removes a prop with all that it holds. The hero cannot be destroyed.
func (w *World) Destroy(id PropID) {
	e := w.Prop(id)
	if e == nil || id == Hero {
		return
	}
	w.bumpRevision(e)
	if e.isCharacter() {
		w.removeCharacter(id)
	} else {
		w.detach(e)
	}
	if e.Egg != nil {
		w.unindexEgg(e)
		w.cancelSpawns(id)
	}
	w.erase(e)
}

// Place puts a prop on the map, on a Surface if there is one; at.Z is ignored.
// A character goes to the nearest place where it fits, on any level.
func (w *World) Place(id PropID, at Spot) error {
	e := w.Prop(id)
	switch {
	case e == nil:
		return errGone
	case e.Egg != nil || e.Object != nil && e.Object.Fixed:
		return fmt.Errorf("%s cannot be moved", e.label())
	}
	if err := w.checkSpot(e, at, 1); err != nil {
		return err
	}
	if at.Z = 0; e.isCharacter() {
		w.teleportTo(id.actor(), at)
	} else {
		w.ForcePlace(id, at)
	}
	return nil
}

// ForcePlace is Place for a loose object, with no check of the spot, which must be on the map.
func (w *World) ForcePlace(id PropID, at Spot) {
	e := w.Prop(id)
	w.detach(e)
	w.putDown(e, at)
}

func (w *World) checkSpot(p *Prop, at Spot, count int) error {
	switch {
	case !w.onMap(at):
		return fmt.Errorf("%s cannot go to %d,%d: that is off the map", p.label(), at.Cell().X, at.Cell().Y)
	case p.Object != nil && p.Object.Skill:
		return fmt.Errorf("%s can only be known", p.label())
	case p.features()&(hasSolid|hasShutDoor) != 0 && w.occupied(at.Level, footprint(p.Object, at.Pos, p.Facing)):
		return fmt.Errorf("someone is in the way of %s", p.label())
	}
	return w.checkCover(p.Object, at, p.Facing, count)
}

// detach takes a prop from its holder or off the map, and leaves it nowhere.
func (w *World) detach(e *Prop) {
	if e.Where != OnMap {
		w.takeOut(e)
		return
	}
	w.unindexProp(e)
	w.cancelShutting(e.ID)
	w.Dismount(w.sitter(e))
	if e.features()&hasSurface != 0 {
		w.dropAll(w.level(e.Spot.Level), e.cells(), e.Spot.Z+e.Object.Surface)
	}
}

// Put moves a prop into a container, or gives it to a character to carry or know;
// what was worn is taken off. It returns the prop, or the stack that it merged into.
func (w *World) Put(id, holder PropID) (PropID, error) {
	e, h := w.Prop(id), w.Prop(holder)
	if err := w.checkHolder(e, h, 1); err != nil {
		return NoProp, err
	}
	w.detach(e)
	return w.putIn(e, h), nil
}

// Split takes count from a stack and returns them as a new prop in the same place,
// even if that overfills a holder. Asked for all, it returns the prop itself.
func (w *World) Split(id PropID, count int) (PropID, error) {
	e := w.Prop(id)
	switch {
	case e == nil:
		return NoProp, errGone
	case count == e.Count():
		return id, nil
	case count < 1 || count > e.Count():
		return NoProp, fmt.Errorf("cannot take %d from %d of %s", count, e.Count(), e.label())
	}
	if _, err := w.propsNeeded(e.Object, count); err != nil {
		return NoProp, err
	}
	if e.Where == OnMap {
		if err := w.checkCover(e.Object, e.Spot, e.Facing, 1); err != nil {
			return NoProp, err
		}
	}
	part := w.insert(*e)
	part.Origin, part.Home, part.Name, part.Storage = 0, 0, "", maps.Clone(e.Storage)
	part.SetD3(uint16(count))
	e.SetD3(uint16(e.Count() - count))
	if e.Where == OnMap {
		w.indexProp(part)
	} else {
		attach(part, w.Prop(e.Holder))
	}
	return part.ID, nil
}

// Wear puts a prop on a character, from wherever it is. What was in that slot is then carried.
func (w *World) Wear(id, who PropID) error {
	e, h := w.Prop(id), w.Prop(who)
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
		w.detach(e)
		attach(e, h)
	}
	w.putOn(e, h)
	return nil
}

// dropContents puts all that a holder has on the map, but for skills.
func (w *World) dropContents(h *Prop, at Spot) {
	for _, id := range h.contents {
		if e := w.Prop(id); e.Where == Known {
			w.erase(e)
		} else {
			w.putDown(e, at)
		}
	}
	h.contents = nil
}
