package render

import (
	"image"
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

// animatedArea is a part of the map buffer that shows one phase of an animation.
type animatedArea struct {
	animation *animation
	painted   int
	area      image.Rectangle
	band      scene.Band
}

// findAnimated lists what is animated on the buffer, taking it to be painted as of the painter's time.
func (b *mapBuffer) findAnimated() {
	p := b.painter
	b.animated = b.animated[:0]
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
	if a.timeline.Animated() {
		b.animated = append(b.animated, animatedArea{animation: a, painted: a.phaseAt(b.painter.now), area: area, band: band})
	}
}

// advance sets the painter's time, and marks whatever that changes as stale.
func (b *mapBuffer) advance(now time.Duration) {
	b.painter.now = now
	for i := range b.animated {
		a := &b.animated[i]
		if phase := a.animation.phaseAt(now); phase != a.painted {
			a.painted = phase
			b.markStale(a.area, a.band)
		}
	}
}
