package screen

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/worldview"
)

// wholePercent is the share of the play area from which it is quicker to paint all of it as one rectangle.
const wholePercent = 70

var damageColor = framebuf.RGB(0xFF, 0x30, 0xE0)

// painter repaints the stale parts of a surface that holds the last frame.
type painter struct {
	theme      *ui.Theme
	list       *ui.DisplayList   // the interface
	surface    *framebuf.Surface // that holds the last frame; nil if none does
	area       image.Rectangle   // of the surface, that shows the level
	showDamage bool

	stale    framebuf.Damage  // of a panel, while it is painted
	outlined framebuf.Damage  // what the last frame showed as damaged
	clip     framebuf.Surface // kept here, as a local's address would escape
}

// playArea shifts what dst holds, and paints what is stale: first the world, then the interface over it.
func (p *painter) playArea(dst *framebuf.Surface, display *worldview.Display, shift image.Point, damage *framebuf.Damage, times *ui.Timings) {
	stale, area := &display.Stale, p.area
	if dst != p.surface || 100*stale.Pixels() >= wholePercent*area.Dx()*area.Dy() {
		stale.AddAll()
	}
	times.Redrawn = stale.Pixels()
	p.eraseOutlines(stale, shift)
	if shift != (image.Point{}) && !stale.All() {
		start := time.Now()
		p.clip = dst.Sub(area)
		p.clip.Shift(shift)
		times.Copy = time.Since(start)
	}
	for _, r := range stale.Rects() {
		p.clip = dst.Sub(r)
		p.clip = p.clip.Moved(r.Min.Sub(area.Min))
		display.Paint(&p.clip)
		start := time.Now()
		p.clip = p.clip.Moved(r.Min)
		p.list.Paint(&p.clip)
		times.Interface += time.Since(start)
		damage.Add(r)
	}
	for _, r := range p.outlined.Rects() {
		p.theme.Blitter.Shade(dst, r, damageColor, blitter.Opaque/8)
		p.theme.On(dst).Outline(r, damageColor)
	}
}

// panel paints what has changed in an area that only the interface covers, and returns how many pixels that was.
func (p *painter) panel(dst *framebuf.Surface, area image.Rectangle, damage *framebuf.Damage) int {
	if area.Empty() {
		return 0
	}
	if p.stale.Reset(area); dst != p.surface {
		p.stale.AddAll()
	}
	p.list.AddChanges(&p.stale)
	for _, r := range p.stale.Rects() {
		p.clip = dst.Sub(r)
		p.list.Paint(&p.clip)
		damage.Add(r)
	}
	return p.stale.Pixels()
}

// eraseOutlines notes what is stale as the next to be outlined, if damage is shown, and then adds the last outlines to it.
func (p *painter) eraseOutlines(stale *framebuf.Damage, shift image.Point) {
	if !p.showDamage && len(p.outlined.Rects()) == 0 {
		return
	}
	last := p.outlined
	if p.outlined = *stale; !p.showDamage {
		p.outlined.Reset(image.Rectangle{})
	}
	for _, r := range last.Rects() {
		stale.Add(r.Add(shift))
	}
}
