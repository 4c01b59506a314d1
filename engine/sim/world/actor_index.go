package world

import (
	"image"
	"slices"
)

// actorIndex finds actors of any kind by a cell. It is a hash table, since they may be off the map.
// Tick keeps it up to date, and nothing else reads it.
type actorIndex struct {
	heads   []int32 // the first actor in each bucket, from 1
	entries []indexEntry
}

type indexEntry struct {
	at   whereabouts
	next int32
}

// grow makes room for some actors.
func (x *actorIndex) grow(actors int) {
	for len(x.entries) < actors {
		x.entries = append(x.entries, indexEntry{at: nowhere})
	}
	if len(x.heads) >= 2*actors {
		return
	}
	size := 64
	for size < 4*actors {
		size *= 2
	}
	x.heads = make([]int32, size)
	for id := range x.entries {
		at := x.entries[id].at
		x.entries[id].at = nowhere
		x.move(ActorID(id), at)
	}
}

func (x *actorIndex) head(at whereabouts) *int32 {
	hash := (uint32(at.cell.X) + uint32(at.cell.Y)<<12 + uint32(at.level)<<24) * 0x9e3779b1
	return &x.heads[uint64(hash)*uint64(len(x.heads))>>32]
}

func (x *actorIndex) move(id ActorID, to whereabouts) {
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
func (x *actorIndex) appendAt(dst []ActorID, at whereabouts) []ActorID {
	for i := *x.head(at); i != 0; i = x.entries[i-1].next {
		if x.entries[i-1].at == at {
			dst = append(dst, ActorID(i-1))
		}
	}
	return dst
}

// makeRoom sets aside what a tick needs for some actors, so that it need not allocate.
func (w *World) makeRoom(actors int) {
	w.byPlace.grow(actors)
	w.byStop.grow(actors)
	w.busy, w.nearby = slices.Grow(w.busy[:0], actors), slices.Grow(w.nearby[:0], actors)
	w.neighbours = slices.Grow(w.neighbours[:0], actors)
}

// index notes where an actor is, and where it will stop.
func (w *World) index(id ActorID) {
	a := &w.Actors[id]
	at := a.whereabouts()
	w.byPlace.move(id, at)
	if points := a.route.points; len(points) > 0 {
		at.cell = a.Pos.movedTo(points[len(points)-1]).Cell()
	}
	w.byStop.move(id, at)
}

// actorsAbout returns, by id and in scratch space, the actors that are within some units of a spot, and perhaps others.
func (w *World) actorsAbout(at Spot, units int64) []ActorID {
	low, high := at.plus(vector{-units, -units}).Cell(), at.plus(vector{units, units}).Cell()
	w.nearby = w.nearby[:0]
	for c := range cellsOf(image.Rect(low.X, low.Y, high.X+1, high.Y+1)) {
		w.nearby = w.byPlace.appendAt(w.nearby, whereabouts{at.Level, c})
	}
	slices.Sort(w.nearby)
	return w.nearby
}
