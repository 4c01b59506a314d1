package world

import "fmt"

// Mount puts a character on a seat or a bed beside it, facing as that does. A
// seat takes one at a time. Any order to walk gets the character off again.
func (w *World) Mount(who, seat PropID) error {
	c, p := w.living(who), w.Prop(seat)
	switch {
	case c == nil || p == nil:
		return errGone
	case c.On == seat:
		return nil
	case p.Object == nil || p.Where != OnMap || p.Object.Door:
		return fmt.Errorf("nobody can rest on %s", p.label())
	case w.sitter(p) != NoProp:
		return fmt.Errorf("%s is taken", p.label())
	case !w.Within(who, seat, 2*Reach):
		return fmt.Errorf("%s is out of reach", p.label())
	}
	actor, _ := who.Actor()
	w.Stop(actor)
	a := &w.Actors[actor]
	if c.On == NoProp {
		c.stood = a.Pos
	}
	c.On, a.Facing, a.Pos, a.Prev = seat, p.Facing, p.top(), p.top()
	w.file(actor)
	return nil
}

func (p *Prop) top() Pos { return Pos{p.Spot.X, p.Spot.Y, p.Spot.Z + p.Object.Surface} }

// Dismount stands a character where it was before Mount, so that it never gets off through a wall.
func (w *World) Dismount(who PropID) {
	if c := w.Character(who); c != nil && c.On != NoProp {
		actor, _ := who.Actor()
		w.Teleport(actor, c.stood)
	}
}

func (w *World) seated(a *Actor) bool { return a.self != NoProp && w.Character(a.self).On != NoProp }

// unseat forgets that an actor is on a seat, without moving it.
func (w *World) unseat(a *Actor) {
	if c := w.Character(a.self); c != nil && c.On != NoProp {
		c.On, c.stood = NoProp, Pos{}
		a.act(Stand)
	}
}

// sitter returns who is on a seat, or NoProp.
func (w *World) sitter(seat *Prop) PropID {
	for id := range w.levels[seat.Spot.Level].near(seat.Spot.Cell().around(0)).all {
		if c := &w.characters[id]; c.On == seat.ID {
			return c.ID
		}
	}
	return NoProp
}

// footing returns the spot from which a character would set off.
func (w *World) footing(c *Character) Spot {
	a := w.body(c.ID)
	if c.On != NoProp {
		return Spot{a.Level, w.GridOf(a.Level).settle(c.stood)}
	}
	return a.spot()
}
