package render

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// mapBuffer is the picture of the ground and the statics around the viewport.
// Its corner is always a block's corner, and it is one block larger than the
// viewport, so it moves only when the camera enters another block.
type mapBuffer struct {
	pixels    framebuf.Surface // addressed in map pixels
	placed    bool
	painter   *painter
	statics   staticList
	animated  animated
	stale     blockSet
	spots     []image.Rectangle // stale too, but their backdrops are not
	backdrops backdrops

	// Scratch space.
	merged  region
	found   []int
	patches []patch
}

func newMapBuffer(usual int) *mapBuffer {
	return &mapBuffer{
		statics:  newStaticList(usual),
		animated: animated{make([]shownPhase, 0, usualTimelines), make([]animatedArea, 0, usual)},
		patches:  make([]patch, 0, usual),
		spots:    make([]image.Rectangle, 0, usual),
		merged:   make(region, 0, usual),
		found:    make([]int, 0, usual),
	}
}

// load starts afresh on a painter's scene, and keeps the room of the lists.
func (b *mapBuffer) load(pixels framebuf.Surface, p *painter) {
	blocks := p.scene.BlocksIn(pixels.Rect).Size()
	b.pixels, b.placed, b.painter = pixels, false, p
	b.stale, b.backdrops = newBlockSet(blocks), newBackdrops(blocks, p)
	b.statics.reset(pixels.Rect.Size())
	b.animated.timelines, b.animated.areas = b.animated.timelines[:0], b.animated.areas[:0]
	clear(b.patches[:cap(b.patches)]) // or a stale one would keep the last scene's art in memory
}

// update brings the buffer to a frame's camera, time and switches, and damages and counts the pixels that it repaints.
func (b *mapBuffer) update(frame *scene.Frame, damage *framebuf.Damage) int {
	s, camera := b.painter.scene, frame.Camera
	corner := s.BlockCorner(s.BlocksIn(image.Rectangle{Min: camera, Max: camera.Add(image.Pt(1, 1))}).Min)
	moved := !b.placed || corner != b.pixels.Rect.Min
	if moved {
		b.scroll(corner)
	}
	if switched := b.markSwitched(frame.Switches); moved || switched {
		b.statics.gather(s, b.pixels.Rect, frame.Switches)
		b.findAnimated()
	}
	b.advance(frame.Time)
	return b.repaintStale(damage)
}

// repaintStale repaints spots by themselves, unless they meet stale blocks and would be painted twice.
func (b *mapBuffer) repaintStale(damage *framebuf.Damage) (pixels int) {
	s, corner := b.painter.scene, b.pixels.Rect.Min
	b.merged = b.merged[:0]
	for _, spot := range b.spots {
		if blocks := s.BlocksIn(spot.Sub(corner)); b.stale.meets(blocks) {
			b.stale.add(blocks)
		} else {
			b.merged.add(spot)
		}
	}
	b.spots = b.spots[:0]
	for blocks := b.stale.take(); !blocks.Empty(); blocks = b.stale.take() {
		pixels += b.repaint(image.Rectangle{Min: s.BlockCorner(blocks.Min), Max: s.BlockCorner(blocks.Max)}.Add(corner), damage)
	}
	for _, area := range b.merged {
		pixels += b.repaint(area, damage)
	}
	return pixels
}

func (b *mapBuffer) repaint(area image.Rectangle, damage *framebuf.Damage) (pixels int) {
	damage.Add(area)
	clip := b.pixels.Sub(area)
	b.repaintBackdrop(&clip)
	b.paintStatics(&clip, b.statics.ground, len(b.statics.list))
	return pixelsIn(clip.Rect)
}

// scroll copies the buffer onto itself, and marks the exposed edges as stale.
func (b *mapBuffer) scroll(corner image.Point) {
	old := b.pixels.Rect
	b.pixels = b.pixels.Moved(corner)
	all := b.pixels.Rect
	if !b.placed || !all.Overlaps(old) {
		b.markStale(all, scene.Ground)
	} else {
		b.pixels.Shift(old.Min.Sub(corner))
		for _, edge := range framebuf.Uncovered(all, old) {
			b.markStale(edge, scene.Ground)
		}
	}
	b.placed = true
}

// markSwitched marks as stale the statics that have appeared or gone, and reports whether any has.
func (b *mapBuffer) markSwitched(switches []uint8) (switched bool) {
	for i := range b.statics.conditional {
		if c := &b.statics.conditional[i]; c.when.Holds(switches) != c.shown {
			static := &b.painter.scene.Statics[c.static]
			b.markStale(static.Bounds, static.Key.Band)
			switched = true
		}
	}
	return switched
}

// markStale notes that something in a band has changed.
func (b *mapBuffer) markStale(area image.Rectangle, band scene.Band) {
	area = area.Intersect(b.pixels.Rect)
	if band >= scene.Cast {
		b.spots = append(b.spots, area)
		return
	}
	b.stale.add(b.painter.scene.BlocksIn(area.Sub(b.pixels.Rect.Min)))
	b.backdrops.forget(b.painter.scene.BlocksIn(area))
}

// paintStatics draws the nearby statics from first up to end.
func (b *mapBuffer) paintStatics(clip *framebuf.Surface, first, end int) {
	b.found = b.statics.index.appendNear(b.found[:0], clip.Rect, first)
	b.patches = b.patches[:0]
	for _, i := range b.found {
		if i >= end {
			break
		}
		if b.statics.list[i].Bounds.Overlaps(clip.Rect) {
			b.patches = append(b.patches, patch{static: i, clip: clip.Rect})
		}
	}
	b.findSprites(b.patches)
	b.drawPatches(clip, b.patches, end)
}
