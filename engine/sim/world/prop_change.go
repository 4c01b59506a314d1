package world

import "fmt"

// Become turns a prop into another object, in its first aspect. It keeps its id,
// place and contents, and is refused if it could not have them as that object.
func (w *World) Become(id PropID, object *Object) error {
	e := w.Prop(id)
	if e == nil || object == nil {
		return errGone
	}
	next := *e
	next.Object, next.Aspect = object, 0
	if why := w.cannotBecome(e, &next); why != "" {
		return fmt.Errorf("%s cannot become %s: %s", e.label(), object.ID, why)
	}
	switch {
	case object.Stacks:
		next.SetD3(uint16(e.Count()))
	case e.Object.Stacks:
		next.SetD3(0)
	}
	if e.Where == Worn && object.Slot != e.Object.Slot {
		next.Where = Carried
	}
	w.bumpRevision(e)
	w.replace(e, next)
	w.bumpRevision(e)
	return nil
}

func (w *World) cannotBecome(e *Prop, next *Prop) string {
	switch o := next.Object; {
	case e.Object == nil:
		return "it is not an object"
	case o.Skill != e.Object.Skill:
		return "only one of them is a skill"
	case o.Fixed && e.Where != OnMap:
		return "it is not on the map"
	case len(e.contents) > o.Holds:
		return "its contents would not fit"
	case e.Count() > 1 && !o.Stacks:
		return "it is a stack, and must be split first"
	case w.wouldCrush(next):
		return "someone is in the way"
	case e.Where == OnMap && !next.cells().In(e.cells()):
		if err := w.checkCover(o, e.Spot, e.Facing, 1); err != nil {
			return err.Error()
		}
	}
	return ""
}

// replace changes a prop in a way that may change its footprint or features.
func (w *World) replace(e *Prop, next Prop) {
	if e.Where != OnMap {
		*e = next
		return
	}
	sitter := w.sitter(e)
	w.detach(e)
	*e = next
	w.indexProp(e)
	if actor, was := sitter.Actor(); was {
		w.Teleport(actor, w.Actors[actor].Pos) // out of the new footprint
	}
}

// SetAspect changes how a prop looks. That opens or shuts a door, which will not shut on someone.
func (w *World) SetAspect(id PropID, aspect uint8) error {
	p := w.Prop(id)
	if p == nil {
		return errGone
	}
	next := *p
	if next.Aspect = aspect; p.Aspect != aspect && next.features()&hasShutDoor != 0 && w.wouldCrush(&next) {
		return fmt.Errorf("someone is in the way of %s", p.label())
	}
	w.cancelShutting(id)
	w.setAspect(p, aspect)
	return nil
}

// SetFacing turns a prop or a character. What a map has fixed does not turn, nor does a solid thing onto someone.
func (w *World) SetFacing(id PropID, facing Facing) {
	switch e := w.Prop(id); {
	case e == nil || e.Egg != nil:
	case e.isCharacter():
		w.body(id).Facing = facing % 8
	case e.Origin == 0 || !e.Object.Fixed:
		next := *e
		if next.Facing = facing % 8; next.cells() == e.cells() {
			e.Facing = next.Facing
		} else if !w.wouldCrush(&next) {
			w.replace(e, next)
		}
	}
}
