package render

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
)

// animation saves looking up the phase for each of a picture's many uses in a frame.
type animation struct {
	timeline scene.Timeline
	phase    int
	at       time.Duration
}

func (a *animation) phaseAt(now time.Duration) int {
	if a.at != now {
		a.phase, a.at = a.timeline.Phase(now), now
	}
	return a.phase
}

// animated lists the parts of the map buffer that follow a timeline. There are
// hundreds, but few timelines, and a frame in which none moves on looks only at those.
type animated struct {
	timelines []shownPhase
	areas     []animatedArea
}

type shownPhase struct {
	timeline scene.Timeline
	phase    int
	changed  bool // in this frame
}

type animatedArea struct {
	area     image.Rectangle
	timeline int32
	band     scene.Band
}

// findAnimated lists what is animated on the buffer, taking it to be painted as of the painter's time.
func (b *mapBuffer) findAnimated() {
	p := b.painter
	b.animated.timelines, b.animated.areas = b.animated.timelines[:0], b.animated.areas[:0]
	for i := range b.statics.list {
		static := &b.statics.list[i]
		b.watch(p.artAnimation(static.Art), static.Bounds, static.Key.Band)
	}
	blocks := p.scene.BlocksIn(b.pixels.Rect)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := p.scene.Block(image.Pt(x, y))
			area := p.scene.BlockBounds(image.Pt(x, y))
			if block.Base != 0 {
				b.watch(p.tileAnimation(block.Base), area, scene.Ground)
			}
			for _, id := range block.Quadrants {
				if id != 0 {
					b.watch(p.artAnimation(id), area, scene.Ground)
				}
			}
		}
	}
}

func (b *mapBuffer) watch(a *animation, area image.Rectangle, band scene.Band) {
	if !a.timeline.Animated() {
		return
	}
	all := &b.animated
	i := slices.IndexFunc(all.timelines, func(s shownPhase) bool { return s.timeline.Equal(a.timeline) })
	if i < 0 {
		i, all.timelines = len(all.timelines), append(all.timelines, shownPhase{timeline: a.timeline, phase: a.phaseAt(b.painter.now)})
	}
	if next := (animatedArea{area, int32(i), band}); len(all.areas) == 0 || all.areas[len(all.areas)-1] != next {
		all.areas = append(all.areas, next)
	}
}

// advance sets the painter's time, and marks whatever that changes as stale.
func (b *mapBuffer) advance(now time.Duration) {
	b.painter.now = now
	all, changed := &b.animated, false
	for i := range all.timelines {
		s := &all.timelines[i]
		phase := s.timeline.Phase(now)
		s.phase, s.changed = phase, phase != s.phase
		changed = changed || s.changed
	}
	for i := 0; changed && i < len(all.areas); i++ {
		if a := &all.areas[i]; all.timelines[a.timeline].changed {
			b.markStale(a.area, a.band)
		}
	}
}
