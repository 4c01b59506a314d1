package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
)

// touchUp plans the redrawing of the statics that stand in front of movers.
//
// An opaque static is simply drawn again over the mover. A soft one is already
// blended into the copy of the map buffer, and would blend twice, so the area is
// damaged instead: it starts again from the ground, and all its statics are redrawn.
type touchUp struct {
	movers  []visibleMover // in painting order
	damage  region
	patches []patch // in painting order
	// onBackdrop says that damage starts from the backdrops, so ground statics have no patches in it.
	onBackdrop bool
	found      []int
}

type visibleMover struct {
	rank         int64
	index        int // in the frame
	firstInFront int // in the nearby statics
	bounds       image.Rectangle
}

// patch is a part of a nearby static to draw again.
type patch struct {
	static int
	clip   image.Rectangle
}

func newTouchUp() touchUp {
	const usualMovers = 256
	return touchUp{
		movers:  make([]visibleMover, 0, usualMovers),
		damage:  make(region, 0, 2*usualMovers),
		patches: make([]patch, 0, 2*usualStatics),
		found:   make([]int, 0, usualStatics),
	}
}

func (t *touchUp) plan(buffer *mapBuffer, movers []scene.Mover, view image.Rectangle) {
	t.findMovers(&buffer.statics, movers, view)
	t.damage, t.patches = t.damage[:0], t.patches[:0]
	for _, m := range t.movers {
		if !t.damage.holds(m.bounds) { // if it does, everything there is redrawn already
			t.damage.add(t.patchInFront(buffer, m))
		}
	}
	// A mover that lies under a ground static cannot be drawn over a backdrop.
	first := buffer.groundStatics()
	t.onBackdrop = buffer.backdrops.usable && len(t.movers) > 0 && t.movers[0].firstInFront >= first
	if !t.onBackdrop {
		first = 0
	}
	for _, area := range t.damage {
		t.patchAll(buffer, area, first)
	}
	slices.SortFunc(t.patches, func(a, b patch) int { return a.static - b.static })
}

func (t *touchUp) findMovers(statics *nearby, movers []scene.Mover, view image.Rectangle) {
	t.movers = t.movers[:0]
	for i := range movers {
		if bounds := movers[i].Bounds().Intersect(view); !bounds.Empty() {
			t.movers = append(t.movers, visibleMover{rank: rankOf(movers[i].Key), index: i, firstInFront: statics.firstAfter(movers[i].Key), bounds: bounds})
		}
	}
	slices.SortFunc(t.movers, func(a, b visibleMover) int {
		if a.rank != b.rank {
			return cmp.Compare(a.rank, b.rank)
		}
		return cmp.Or(movers[a.index].Key.Compare(movers[b.index].Key), a.index-b.index)
	})
}

// patchInFront adds patches for the opaque statics over a mover, and returns the area that soft ones damage.
func (t *touchUp) patchInFront(buffer *mapBuffer, m visibleMover) (damaged image.Rectangle) {
	t.found = buffer.statics.appendOverlapping(t.found[:0], m.bounds, m.firstInFront)
	for _, i := range t.found {
		static := &buffer.statics.list[i]
		cover := buffer.painter.outline(static.Art)
		switch hidden := cover.within(static, m.bounds); {
		case cover.soft:
			damaged = damaged.Union(hidden)
		case !hidden.Empty():
			t.patches = append(t.patches, patch{static: i, clip: hidden})
		}
	}
	return damaged
}

func (t *touchUp) patchAll(buffer *mapBuffer, area image.Rectangle, first int) {
	t.found = buffer.statics.appendOverlapping(t.found[:0], area, first)
	for _, i := range t.found {
		static := &buffer.statics.list[i]
		if clip := buffer.painter.outline(static.Art).within(static, area); !clip.Empty() {
			t.patches = append(t.patches, patch{static: i, clip: clip})
		}
	}
}

// pixels counts what the plan redraws: the ground under the damage, and the patches.
func (t *touchUp) pixels() int {
	total := 0
	for _, area := range t.damage {
		total += pixelsIn(area)
	}
	for _, p := range t.patches {
		total += pixelsIn(p.clip)
	}
	return total
}
