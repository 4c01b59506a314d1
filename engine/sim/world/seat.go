package world

import "fmt"

// Mount puts a character on a seat or a bed beside it, facing as that does. A
// seat takes one at a time. Any order to walk gets the character off again.
func (t *ActorTable) Mount(who, seat PropID) error {
	c, p := t.living(who), t.props.Prop(seat)
	switch {
	case c == nil || p == nil:
		return errGone
	case c.On == seat:
		return nil
	case p.Object == nil || p.Where != OnMap || p.Object.Door:
		return fmt.Errorf("nobody can rest on %s", p.label())
	case t.sitter(p) != NoProp:
		return fmt.Errorf("%s is taken", p.label())
	case !t.Within(who, seat, 2*Reach):
		return fmt.Errorf("%s is out of reach", p.label())
	}
	actor := who.actor()
	t.Stop(actor)
	a := &t.Actors[actor]
	if c.On == NoProp {
		c.stood = a.Pos
	}
	c.On, a.Facing, a.Pos, a.Prev = seat, p.Facing, p.top(), p.top()
	t.updateCell(actor)
	return nil
}

func (p *Prop) top() Pos { return Pos{p.Spot.X, p.Spot.Y, p.Spot.Z + p.Object.Surface} }

// Dismount stands a character where it was before Mount, so that it never gets off through a wall.
func (t *ActorTable) Dismount(who PropID) {
	if c := t.Character(who); c != nil && c.On != NoProp {
		t.Teleport(who.actor(), c.stood)
	}
}

func (t *ActorTable) seated(a *Actor) bool {
	return a.self != NoProp && t.Character(a.self).On != NoProp
}

// unseat forgets that an actor is on a seat, without moving it.
func (t *ActorTable) unseat(a *Actor) {
	if c := t.Character(a.self); c != nil && c.On != NoProp {
		c.On, c.stood = NoProp, Pos{}
		a.act(Stand)
	}
}

// sitter returns who is on a seat, or NoProp.
func (t *ActorTable) sitter(seat *Prop) PropID {
	for id := range t.levels.level(seat.Spot.Level).near(seat.Spot.Cell().Around(0)).all {
		if c := &t.characters[id]; c.On == seat.ID {
			return c.ID
		}
	}
	return NoProp
}

// standingSpot returns the spot from which a character would set off.
func (t *ActorTable) standingSpot(c *Character) Spot {
	a := t.body(c.ID)
	if c.On != NoProp {
		return Spot{a.Level, t.levels.GridOf(a.Level).nearestFit(c.stood)}
	}
	return a.spot()
}
