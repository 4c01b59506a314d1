package world

import (
	"image"
	"math/bits"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// actorSet is a set of characters' actors.
type actorSet [(MaxCharacters + 63) / 64]uint64

func (s *actorSet) add(id ActorID) { s[id/64] |= 1 << (id % 64) }

func (s *actorSet) remove(id ActorID) { s[id/64] &^= 1 << (id % 64) }

func (s *actorSet) has(id ActorID) bool { return s[id/64]&(1<<(id%64)) != 0 }

// all yields the members in order.
func (s actorSet) all(yield func(ActorID) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(ActorID(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// near returns the characters on some cells, and perhaps others close by.
func (l *level) near(cells image.Rectangle) (found actorSet) {
	for c := range CellsOf(l.chunksOver(cells)) {
		for i, word := range &l.chunks[c.Y*l.stride+c.X].people {
			found[i] |= word
		}
	}
	return found
}

// levelCell is a cell of a level.
type levelCell struct {
	level LevelID
	cell  Cell
}

var noCell = levelCell{level: Nowhere}

func (a *Actor) levelCell() levelCell { return levelCell{a.Level, a.Pos.Cell()} }

// updateCell brings the index up to date with where a character is.
func (t *ActorTable) updateCell(id ActorID) {
	a := &t.Actors[id]
	now := a.levelCell()
	if a.self == NoProp || now == a.indexedCell {
		return
	}
	if a.indexedCell.level != Nowhere {
		l := t.levels.level(a.indexedCell.level)
		l.chunk(a.indexedCell.cell).people.remove(id)
		l.square(a.indexedCell.cell).people--
		l.mark(a.indexedCell.cell)
	}
	if a.indexedCell = noCell; t.levels.onMap(a.Spot()) {
		l := t.levels.level(now.level)
		l.chunk(now.cell).people.add(id)
		l.square(now.cell).people++
		l.mark(now.cell)
		a.indexedCell = now
	}
}

// stoodOn reports whether a living character other than but has stopped in a cell.
func (t *ActorTable) stoodOn(l *level, c Cell, but *Actor) bool {
	if !l.contains(c) || l.square(c).people == 0 || l.square(c).people == 1 && but != nil && but.indexedCell.cell == c && t.levels.level(but.Level) == l {
		return false
	}
	for id := range l.chunk(c).people.all {
		if a := &t.Actors[id]; a != but && a.indexedCell.cell == c && !a.route.active() && !t.characters[id].Dead {
			return true
		}
	}
	return false
}

// occupied reports whether the body of a living character overlaps some cells, other than from a seat.
func (t *ActorTable) occupied(level LevelID, cells image.Rectangle) bool {
	for id := range t.levels.level(level).near(cells.Inset(-1)).all {
		if c := &t.characters[id]; !c.Dead && c.On == NoProp && bodyCells(t.Actors[id].Pos).Overlaps(cells) {
			return true
		}
	}
	return false
}

// bodyCells returns the cells that a body at p overlaps.
func bodyCells(p Pos) image.Rectangle {
	return image.Rect(cellOf(p.X-bodyRadius), cellOf(p.Y-bodyRadius), cellOf(p.X+bodyRadius-1)+1, cellOf(p.Y+bodyRadius-1)+1)
}

// actorIndex finds actors of any kind by a cell. It is a hash table, since they may be off the map.
// Tick keeps it up to date, and nothing else reads it.
type actorIndex struct {
	heads   []int32 // the first actor in each bucket, from 1
	entries []indexEntry
}

type indexEntry struct {
	at   levelCell
	next int32
}

// grow makes room for some actors.
func (x *actorIndex) grow(actors int) {
	for len(x.entries) < actors {
		x.entries = append(x.entries, indexEntry{at: noCell})
	}
	if len(x.heads) >= 2*actors {
		return
	}
	x.heads = make([]int32, max(64, 4*actors))
	for id := range x.entries {
		at := x.entries[id].at
		x.entries[id].at = noCell
		x.move(ActorID(id), at)
	}
}

func (x *actorIndex) head(at levelCell) *int32 {
	hash := (uint32(at.cell.X) + uint32(at.cell.Y)<<12 + uint32(at.level)<<24) * 0x9e3779b1
	return &x.heads[uint64(hash)*uint64(len(x.heads))>>32]
}

func (x *actorIndex) move(id ActorID, to levelCell) {
	e := &x.entries[id]
	if e.at == to {
		return
	}
	if e.at.level != Nowhere {
		link := x.head(e.at)
		for *link != int32(id)+1 {
			link = &x.entries[*link-1].next
		}
		*link = e.next
	}
	if e.at = to; to.level != Nowhere {
		head := x.head(to)
		e.next, *head = *head, int32(id)+1
	}
}

// appendAt appends the actors at a cell, in no order.
func (x *actorIndex) appendAt(dst []ActorID, at levelCell) []ActorID {
	for i := *x.head(at); i != 0; i = x.entries[i-1].next {
		if x.entries[i-1].at == at {
			dst = append(dst, ActorID(i-1))
		}
	}
	return dst
}

// makeRoom sets aside what a tick needs for some actors, so that it need not allocate.
func (t *ActorTable) makeRoom(actors int) {
	t.byPlace.grow(actors)
	t.byStop.grow(actors)
	t.busy, t.nearby = slices.Grow(t.busy[:0], actors), slices.Grow(t.nearby[:0], actors)
}

// updateIndex notes where an actor is, and where it will stop.
func (t *ActorTable) updateIndex(id ActorID) {
	a := &t.Actors[id]
	t.byPlace.move(id, a.levelCell())
	t.byStop.move(id, levelCell{a.Level, a.routeEnd().Cell()})
}

// actorsNear returns, by id and in scratch space, the actors that are within some units of a spot, and perhaps others.
func (t *ActorTable) actorsNear(at Spot, units int64) []ActorID {
	low, high := at.plus(vector{-units, -units}).Cell(), at.plus(vector{units, units}).Cell()
	t.nearby = t.nearby[:0]
	for c := range CellsOf(image.Rect(low.X, low.Y, high.X+1, high.Y+1)) {
		t.nearby = t.byPlace.appendAt(t.nearby, levelCell{at.Level, c})
	}
	slices.Sort(t.nearby)
	return t.nearby
}

// claimed reports whether anyone but a stands in c or is on the way to stop there.
func (t *ActorTable) claimed(c Cell, a *Actor) bool {
	t.nearby = t.byStop.appendAt(t.nearby[:0], levelCell{a.Level, c})
	return len(t.nearby) > 1 || len(t.nearby) == 1 && &t.Actors[t.nearby[0]] != a
}

func (t *ActorTable) wouldCrush(p *Prop) bool {
	return p.Where == OnMap && p.features()&(hasSolid|hasShutDoor) != 0 && t.occupied(p.Spot.Level, p.cells())
}

// vacant reports whether a cell is a good place for someone to stop.
func (t *ActorTable) vacant(l *level, c Cell, but *Actor) bool {
	return !l.routeGrid.Blocked(path.Cell(c)) && !l.has(c, hasDoor|hasWay) && !t.stoodOn(l, c, but)
}

// freeSpotNear returns a spot on the ground at or beside at, on the same side of any wall, where nobody stands.
func (t *ActorTable) freeSpotNear(at Spot) Spot {
	l, middle := t.levels.level(at.Level), at.Cell()
	if at.Z = 0; !l.grid.Blocked(middle) && !t.stoodOn(l, middle, nil) {
		return at
	}
	for radius := 1; radius <= besideRadius; radius++ {
		for c := range ring(middle, radius) {
			if t.vacant(l, c, nil) && l.inView(middle, c) {
				return Spot{at.Level, c.Centre()}
			}
		}
	}
	return at
}
