package world

import (
	"image"
	"math/bits"
)

// roster is a set of characters' actors.
type roster [(MaxCharacters + 63) / 64]uint64

func (r *roster) add(id ActorID) { r[id/64] |= 1 << (id % 64) }

func (r *roster) remove(id ActorID) { r[id/64] &^= 1 << (id % 64) }

func (r *roster) has(id ActorID) bool { return r[id/64]&(1<<(id%64)) != 0 }

// all yields the members in order.
func (r roster) all(yield func(ActorID) bool) {
	for i, word := range r {
		for ; word != 0; word &= word - 1 {
			if !yield(ActorID(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// near returns the characters on some cells, and perhaps others close by.
func (l *level) near(cells image.Rectangle) (found roster) {
	for c := range cellsOf(l.chunksOver(cells)) {
		for i, word := range &l.chunks[c.Y*l.stride+c.X].people {
			found[i] |= word
		}
	}
	return found
}

// whereabouts is a cell of a level.
type whereabouts struct {
	level LevelID
	cell  Cell
}

var nowhere = whereabouts{level: Nowhere}

func (a *Actor) whereabouts() whereabouts { return whereabouts{a.Level, a.Pos.Cell()} }

// file brings the index up to date with where a character is.
func (w *World) file(id ActorID) {
	a := &w.Actors[id]
	now := a.whereabouts()
	if a.self == NoProp || now == a.filed {
		return
	}
	if a.filed.level != Nowhere {
		l := &w.levels[a.filed.level]
		l.chunk(a.filed.cell).people.remove(id)
		l.square(a.filed.cell).people--
		l.mark(a.filed.cell)
	}
	if a.filed = nowhere; w.onMap(a.spot()) {
		l := &w.levels[now.level]
		l.chunk(now.cell).people.add(id)
		l.square(now.cell).people++
		l.mark(now.cell)
		a.filed = now
	}
}

// stoodOn reports whether a living character other than but has stopped in a cell.
func (w *World) stoodOn(l *level, c Cell, but *Actor) bool {
	if !l.contains(c) || l.square(c).people == 0 || l.square(c).people == 1 && but != nil && but.filed.cell == c && &w.levels[but.Level] == l {
		return false
	}
	for id := range l.chunk(c).people.all {
		if a := &w.Actors[id]; a != but && a.filed.cell == c && !a.route.active() && !w.characters[id].Dead {
			return true
		}
	}
	return false
}

// occupied reports whether the body of a living character overlaps some cells, other than from a seat.
func (w *World) occupied(level LevelID, cells image.Rectangle) bool {
	for id := range w.levels[level].near(cells.Inset(-1)).all {
		if c := &w.characters[id]; !c.Dead && c.On == NoProp && bodyCells(w.Actors[id].Pos).Overlaps(cells) {
			return true
		}
	}
	return false
}

// bodyCells returns the cells that a body at p overlaps.
func bodyCells(p Pos) image.Rectangle {
	return image.Rect(cellOf(p.X-bodyRadius), cellOf(p.Y-bodyRadius), cellOf(p.X+bodyRadius-1)+1, cellOf(p.Y+bodyRadius-1)+1)
}
