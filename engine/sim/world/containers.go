package world

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	// MaxDepth is how many holders a prop can be inside, counting a character as one.
	MaxDepth = 16
	// MaxCarried is how many props a character can carry and wear, besides what is inside them.
	MaxCarried = 256
)

// AppendContents appends what a holder has directly, in the order that it came. A character's includes what is worn and known.
func (t *PropTable) AppendContents(dst []PropID, holder PropID) []PropID {
	if h := t.Prop(holder); h != nil {
		return append(dst, h.contents...)
	}
	return dst
}

// Room returns how many more props a holder can take.
func (t *PropTable) Room(holder PropID) int {
	h := t.Prop(holder)
	if h == nil {
		return 0
	}
	room := h.capacity()
	*t.work += int64(len(h.contents))
	for _, id := range h.contents {
		if t.Prop(id).Where != Known {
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

// outermost returns the prop on the map that is id or holds it, or nil.
func (t *PropTable) outermost(id PropID) *Prop {
	e := t.Prop(id)
	for e != nil && e.Where != OnMap {
		e = t.Prop(e.Holder)
	}
	return e
}

// Outermost returns the prop on the map that is id or holds it, or NoProp if id is gone.
func (t *PropTable) Outermost(id PropID) PropID {
	if e := t.outermost(id); e != nil {
		return e.ID
	}
	return NoProp
}

// Bearer returns the character who has a prop, at any depth, or NoProp.
func (t *PropTable) Bearer(id PropID) PropID {
	if e := t.outermost(id); e != nil && e.ID != id && e.isCharacter() {
		return e.ID
	}
	return NoProp
}

// MakeIn is Make, but puts the props in a holder as Put does. It makes all or none.
func (t *PropTable) MakeIn(object *Object, count int, holder PropID) (first PropID, err error) {
	props, err := t.propsNeeded(object, count)
	if err != nil {
		return NoProp, err
	}
	model, h := newProp(object, count), t.Prop(holder)
	if err := t.checkHolder(&model, h, props); err != nil {
		return NoProp, err
	}
	for range props {
		first = cmp.Or(first, t.putIn(t.insert(model), h))
	}
	return first, nil
}

// checkHolder says why h cannot take some props like e.
func (t *PropTable) checkHolder(e, h *Prop, props int) error {
	if e == nil || h == nil {
		return errGone
	}
	depth := t.height(e)
	for outer := h; outer != nil; outer = t.Prop(outer.Holder) {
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
	case t.Room(h.ID) < props && !e.Object.Skill && e.Holder != h.ID && t.mergeTarget(e, h) == nil:
		return fmt.Errorf("%s has no room for %s", h.label(), e.label())
	}
	return nil
}

// height returns how many layers of contents e has.
func (t *PropTable) height(e *Prop) (layers int) {
	*t.work += 2
	for _, id := range e.contents {
		layers = max(layers, 1+t.height(t.Prop(id)))
	}
	return layers
}

// putIn gives h a prop that is nowhere, and returns what has become of it.
func (t *PropTable) putIn(e, h *Prop) PropID {
	like := t.mergeTarget(e, h)
	if like == nil {
		attach(e, h)
		return e.ID
	}
	if e.Object.Stacks {
		like.SetD3(uint16(like.Count() + e.Count()))
	}
	t.erase(e)
	return like.ID
}

func attach(e, h *Prop) {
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

// takeOut removes a prop from its holder's contents.
func (t *PropTable) takeOut(e *Prop) {
	h := t.Prop(e.Holder)
	*t.work += int64(len(h.contents)) / 4
	i := slices.Index(h.contents, e.ID)
	h.contents = slices.Delete(h.contents, i, i+1)
}

// mergeTarget returns what e would merge with in h: a like stack, or the same skill.
func (t *PropTable) mergeTarget(e, h *Prop) *Prop {
	if !e.Object.Stacks && !e.Object.Skill || !e.plain() {
		return nil
	}
	*t.work += 2 * int64(len(h.contents))
	for _, id := range h.contents {
		other := t.Prop(id)
		if other != e && other.Object == e.Object && other.plain() &&
			other.Aspect == e.Aspect && other.Hidden == e.Hidden && other.Count()+e.Count() <= MaxStack {
			return other
		}
	}
	return nil
}

// plain reports whether a prop has nothing of its own that merging would lose.
func (p *Prop) plain() bool {
	return p.Name == "" && p.Title == "" && p.Tint == NoColour && p.Script == "" && p.Ref == NoProp && len(p.Storage) == 0 && len(p.contents) == 0
}

func (t *PropTable) putOn(e, wearer *Prop) {
	*t.work += int64(len(wearer.contents))
	for _, id := range wearer.contents {
		if other := t.Prop(id); other.Where == Worn && other.Object.Slot == e.Object.Slot {
			other.Where = Carried
		}
	}
	e.Where = Worn
}

func (t *PropTable) hasKey(holder *Prop, lock uint8) bool {
	*t.work += 1 + int64(len(holder.contents))
	for _, id := range holder.contents {
		if e := t.Prop(id); e.Object.Key && e.D1 == lock || t.hasKey(e, lock) {
			return true
		}
	}
	return false
}
