package render

import (
	"image"
	"slices"
)

// touchUp plans the redrawing of the statics that stand in front of movers.
//
// An opaque static is simply drawn again over the mover. A soft one is already
// blended into the copy of the map buffer, and would blend twice, so the area is
// rebuilt instead: it starts again from the ground, and all its statics are redrawn.
type touchUp struct {
	movers  []visibleMover // in painting order
	rebuilt region
	patches []patch // in painting order
	// onBackdrop says that what is rebuilt starts from the backdrops, so ground statics have no patches there.
	onBackdrop bool

	// Scratch space.
	found    []int
	unsorted []patch
	starts   []int32
}

type visibleMover struct {
	*listedMover
	visible image.Rectangle // of its bounds
}

// forget empties the lists to their ends, where a stale patch would keep a whole scene in memory.
func (t *touchUp) forget() {
	clear(t.patches[:cap(t.patches)])
	clear(t.unsorted[:cap(t.unsorted)])
}

func newTouchUp(usual int) touchUp {
	return touchUp{
		movers:   make([]visibleMover, 0, usualMovers),
		rebuilt:  make(region, 0, 2*usualMovers),
		patches:  make([]patch, 0, usual),
		unsorted: make([]patch, 0, usual),
		starts:   make([]int32, 0, usual+1),
		found:    make([]int, 0, usual),
	}
}

func (t *touchUp) plan(buffer *mapBuffer, movers []listedMover, view image.Rectangle) {
	t.movers = t.movers[:0]
	for i := range movers {
		if m := &movers[i]; m.bounds.Overlaps(view) {
			t.movers = append(t.movers, visibleMover{m, m.bounds.Intersect(view)})
		}
	}
	t.rebuilt, t.unsorted = t.rebuilt[:0], t.unsorted[:0]
	for _, m := range t.movers {
		if !t.rebuilt.holds(m.visible) { // if it does, everything there is redrawn already
			t.rebuilt.add(t.patchInFront(buffer, m))
		}
	}
	// A mover that lies under a ground static cannot be drawn over a backdrop.
	first := buffer.statics.ground
	t.onBackdrop = buffer.backdrops.usable && len(t.movers) > 0 && t.movers[0].firstInFront >= first
	if !t.onBackdrop {
		first = 0
	}
	t.unsorted = slices.DeleteFunc(t.unsorted, func(p patch) bool { return t.rebuilt.holds(p.clip) })
	for _, area := range t.rebuilt {
		t.patchAll(buffer, area, first)
	}
	t.sortPatches(len(buffer.statics.list))
}

// sortPatches counts, where comparing would mispredict.
func (t *touchUp) sortPatches(statics int) {
	t.starts = slices.Grow(t.starts[:0], statics+1)[:statics+1]
	clear(t.starts)
	for i := range t.unsorted {
		t.starts[t.unsorted[i].static+1]++
	}
	var sum int32
	for i, count := range t.starts {
		sum += count
		t.starts[i] = sum
	}
	t.patches = slices.Grow(t.patches[:0], len(t.unsorted))[:len(t.unsorted)]
	for _, p := range t.unsorted {
		t.patches[t.starts[p.static]] = p
		t.starts[p.static]++
	}
}

// patchInFront adds patches for the opaque statics over a mover, and returns the area that must be rebuilt for soft ones.
func (t *touchUp) patchInFront(buffer *mapBuffer, m visibleMover) (rebuilt image.Rectangle) {
	t.found = buffer.statics.index.appendNear(t.found[:0], m.visible, m.firstInFront)
	for _, i := range t.found {
		static := &buffer.statics.list[i]
		switch hidden, soft := buffer.painter.coverageOf(static.Art).within(static, m.visible); {
		case soft:
			rebuilt = rebuilt.Union(hidden)
		case !hidden.Empty():
			t.unsorted = append(t.unsorted, patch{static: i, clip: hidden})
		}
	}
	return rebuilt
}

func (t *touchUp) patchAll(buffer *mapBuffer, area image.Rectangle, first int) {
	t.found = buffer.statics.index.appendNear(t.found[:0], area, first)
	for _, i := range t.found {
		static := &buffer.statics.list[i]
		if clip, _ := buffer.painter.coverageOf(static.Art).within(static, area); !clip.Empty() {
			t.unsorted = append(t.unsorted, patch{static: i, clip: clip})
		}
	}
}

// pixels counts what the plan redraws: the ground under what is rebuilt, and the patches.
func (t *touchUp) pixels() int {
	total := 0
	for _, area := range t.rebuilt {
		total += pixelsIn(area)
	}
	for _, p := range t.patches {
		total += pixelsIn(p.clip)
	}
	return total
}
