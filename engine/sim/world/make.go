package world

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	// MaxStack is the greatest count of a stack.
	MaxStack = 1<<16 - 1
	// MaxBatch is how many props that do not stack can be made at once.
	MaxBatch = 1000

	// propWork is what making or removing a prop counts for in World.Work.
	propWork = 16
)

// ErrFull is why a prop cannot be made or put down when a limit of the whole world, or of a cell, has been reached.
var ErrFull = errors.New("the world is full")

var errGone = errors.New("there is no such prop")

func fresh(object *Object, count int) Prop {
	p := Prop{Object: object, Facing: South}
	if object.Stacks {
		p.SetD3(uint16(count))
	}
	return p
}

// batch returns how many props it takes to make count of an object.
func (w *World) batch(object *Object, count int) (int, error) {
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
	case w.props.count()+props > w.mostProps:
		return 0, fmt.Errorf("%w: it holds at most %d props besides those of its maps", ErrFull, MaxMade)
	}
	return props, nil
}

// Make makes a stack of count, or else that many props, and returns the first. It puts them down as Place does.
func (w *World) Make(object *Object, count int, at Spot) (first PropID, err error) {
	props, err := w.batch(object, count)
	if err != nil {
		return NoProp, err
	}
	p := fresh(object, count)
	if err := w.checkSpot(&p, at, props); err != nil {
		return NoProp, err
	}
	for i := range props {
		e := w.props.add(p)
		if w.putDown(e, at); i == 0 {
			first = e.ID
		}
	}
	return first, nil
}

// MakeIn is Make, but puts the props in a holder as Put does. It makes all or none.
func (w *World) MakeIn(object *Object, count int, holder PropID) (first PropID, err error) {
	props, err := w.batch(object, count)
	if err != nil {
		return NoProp, err
	}
	model, h := entry{Prop: fresh(object, count)}, w.props.find(holder)
	if err := w.checkHolder(&model, h, props); err != nil {
		return NoProp, err
	}
	for i := range props {
		if id := w.stow(w.props.add(model.Prop), h); i == 0 {
			first = id
		}
	}
	return first, nil
}

// Destroy removes a prop with all that it holds. The hero cannot be destroyed.
func (w *World) Destroy(id PropID) {
	e := w.props.find(id)
	if e == nil || id == Hero {
		return
	}
	w.revise(&e.Prop)
	if e.isCharacter() {
		w.dismiss(id)
	} else {
		w.lift(e)
	}
	if e.Egg != nil {
		w.unlistEgg(e)
	}
	w.erase(e)
}

func (w *World) erase(e *entry) {
	w.work += propWork
	for _, id := range e.contents {
		w.erase(w.props.find(id))
	}
	w.props.remove(e)
}

// Place puts a prop on the map, on a Surface if there is one; at.Z is ignored.
// A character goes to the nearest place where it fits, on any level.
func (w *World) Place(id PropID, at Spot) error {
	e := w.props.find(id)
	switch {
	case e == nil:
		return errGone
	case e.Egg != nil || e.Object != nil && e.Object.Fixed:
		return fmt.Errorf("%s cannot be moved", e.label())
	}
	if err := w.checkSpot(&e.Prop, at, 1); err != nil {
		return err
	}
	if actor, is := id.Actor(); is {
		at.Z = 0
		w.transport(actor, at)
		return nil
	}
	w.lift(e)
	w.putDown(e, at)
	return nil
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

// checkCover says why the cells at a spot cannot list some more of an object.
func (w *World) checkCover(object *Object, at Spot, facing Facing, count int) error {
	if object == nil {
		return nil
	}
	l := &w.levels[at.Level]
	cells := footprint(object, at.Pos, facing).Intersect(l.bounds)
	if w.linked+count*cells.Dx()*cells.Dy() > w.mostLinks {
		return fmt.Errorf("%w: the props that are made cover at most %d cells", ErrFull, maxCover)
	}
	for c := range cellsOf(cells) {
		if int(l.square(c).props)+count > MaxPile {
			return fmt.Errorf("%w: a cell holds at most %d props", ErrFull, MaxPile)
		}
	}
	return nil
}

// putDown sets a prop that is nowhere on the map.
func (w *World) putDown(e *entry, at Spot) {
	e.Where, e.Holder, e.Spot = OnMap, NoProp, at
	e.Spot.Z = w.restingHeight(&e.Prop)
	w.list(&e.Prop)
}

// lift takes a prop from its holder or off the map, and leaves it nowhere.
func (w *World) lift(e *entry) {
	if e.Where != OnMap {
		h := w.props.find(e.Holder)
		w.work += int64(len(h.contents)) / 4
		i := slices.Index(h.contents, e.ID)
		h.contents = slices.Delete(h.contents, i, i+1)
		return
	}
	w.unlist(&e.Prop)
	w.forgetSwing(e.ID)
	w.Dismount(w.sitter(&e.Prop))
	if e.features()&hasSurface != 0 {
		w.dropAll(&w.levels[e.Spot.Level], e.cells(), e.Spot.Z+e.Object.Surface)
	}
}

// dropAll lets the loose things fall that were on a surface.
func (w *World) dropAll(l *level, cells image.Rectangle, height Unit) {
	heights := map[Cell]Unit{} // so that a pile is searched once, and not once for each thing in it
	for c := range cellsOf(cells.Intersect(l.bounds)) {
		for p := range w.propsOn(l, c) {
			if p.Object != nil && !p.Object.Fixed && p.Spot.Z == height && p.features()&hasSurface == 0 {
				if _, known := heights[p.Spot.Cell()]; !known {
					heights[p.Spot.Cell()] = w.restingHeight(&p.Prop)
				}
				p.Spot.Z = heights[p.Spot.Cell()]
			}
		}
	}
}
