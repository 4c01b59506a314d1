package world

import "image"

// Reach is an arm's length: from the middle of a cell, it takes in the eight around it.
const Reach = CellSize

// Locate returns where a prop is, or whatever holds it. One that is gone is Nowhere.
func (t *ActorTable) Locate(id PropID) Spot {
	switch e := t.props.outermost(id); {
	case e == nil:
		return Spot{Level: Nowhere}
	case e.isCharacter():
		return t.body(e.ID).Spot()
	default:
		return e.Spot
	}
}

// Footprint returns the cells that a prop covers, or whatever holds it. An egg's are its area.
func (t *ActorTable) Footprint(id PropID) image.Rectangle {
	switch e := t.props.outermost(id); {
	case e == nil:
		return image.Rectangle{}
	case e.isCharacter():
		return t.body(e.ID).Pos.Cell().Around(0)
	case e.Egg != nil:
		return e.area()
	default:
		return e.cells()
	}
}

// Within reports whether a is no further than reach from the edge of b's
// footprint, on the same level and with nothing opaque between. If only b is a
// character, it is b that reaches for a.
func (t *ActorTable) Within(a, b PropID, reach Unit) bool {
	from, to := t.props.outermost(a), t.props.outermost(b)
	if from == nil || to == nil {
		return false
	}
	if to.isCharacter() && !from.isCharacter() {
		a, b = b, a
	}
	at := t.Locate(a)
	*t.work += int64(min(at.Cell().StepsTo(t.Locate(b).Cell()), int(reach/CellSize)))
	return at.Level == t.Locate(b).Level && t.levels.level(at.Level).touches(at.Pos, t.Footprint(b), reach)
}

func (l *level) touches(from Pos, cells image.Rectangle, reach Unit) bool {
	if reach <= 0 {
		return from.Cell().In(cells)
	}
	nearest := from.clampedTo(cells)
	gap := nearest.minus(from)
	// The far edges lie one unit beyond the last place inside.
	gap.x, gap.y = max(gap.x, -gap.x-1), max(gap.y, -gap.y-1)
	return gap.within(reach) && l.inView(from.Cell(), nearest.Cell())
}

func (l *level) opaque(c Cell) bool {
	return !l.contains(c) || l.square(c).has&(hasWall|hasShutDoor) != 0
}

// inView reports whether nothing opaque lies between the middles of two cells. It
// is the same both ways, and no line slips between two walls that touch at a corner.
func (l *level) inView(from, to Cell) bool {
	dx, dy := int64(max(to.X-from.X, from.X-to.X)), int64(max(to.Y-from.Y, from.Y-to.Y))
	stepX, stepY := min(max(to.X-from.X, -1), 1), min(max(to.Y-from.Y, -1), 1)
	for at, lean := from, dx-dy; at != to; {
		switch {
		case lean > 0:
			at.X, lean = at.X+stepX, lean-2*dy
		case lean < 0:
			at.Y, lean = at.Y+stepY, lean+2*dx
		case l.opaque(Cell{at.X + stepX, at.Y}) && l.opaque(Cell{at.X, at.Y + stepY}):
			return false
		default:
			at, lean = Cell{at.X + stepX, at.Y + stepY}, 2*(dx-dy)
		}
		if at != to && l.opaque(at) {
			return false
		}
	}
	return true
}
