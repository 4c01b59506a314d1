package world

import "errors"

// Why Mount refuses. They name no prop, so that a tick need not allocate one.
var (
	errNoSeat = errors.New("nobody can rest on that")
	errTaken  = errors.New("the seat is taken")
	errTooFar = errors.New("the seat is out of reach")
)

// Mount puts a character on a seat or a bed beside it, facing as that does. A
// seat takes one at a time. Any order to walk gets the character off again.
func (t *ActorTable) Mount(who, seat PropID) error {
	c, p := t.Living(who), t.props.Prop(seat)
	switch {
	case c == nil || p == nil:
		return errGone
	case c.On == seat:
		return nil
	case p.Object == nil || p.Where != OnMap || p.Object.Door:
		return errNoSeat
	case t.sitter(p) != NoProp:
		return errTaken
	case !t.Within(who, seat, 2*Reach):
		return errTooFar
	}
	actor := who.actor()
	t.Stop(actor)
	a := &t.Actors[actor]
	if c.On == NoProp {
		c.stood = a.Pos
	}
	top := Pos{p.Spot.X, p.Spot.Y, p.Spot.Z + p.Object.Surface}
	c.On, a.Facing, a.Pos, a.Prev = seat, p.Facing, top, top
	t.updateCell(actor)
	return nil
}

// Dismount stands a character where it was before Mount, so that it never gets off through a wall.
func (t *ActorTable) Dismount(who PropID) {
	if c := t.Character(who); c != nil && c.On != NoProp {
		t.Teleport(who.actor(), t.standingPlace(c))
	}
}

// standingPlace returns where a seated character gets up: where it stood, or beside that if it must keep clear of someone there.
func (t *ActorTable) standingPlace(c *Character) Pos {
	a := t.body(c.ID)
	if t.collide && t.stoodOn(t.levels.level(a.Level), c.stood.Cell(), a) {
		return t.freeSpotNear(Spot{a.Level, c.stood}).Pos
	}
	return c.stood
}

func (t *ActorTable) seated(a *Actor) bool {
	return a.self != NoProp && t.Character(a.self).On != NoProp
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
		return Spot{a.Level, t.levels.GridOf(a.Level).nearestFit(t.standingPlace(c))}
	}
	return a.Spot()
}
