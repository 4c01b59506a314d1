package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	fadeTicks, flashTicks = 10, 10
	titleTicks, titleFade = 3 * second, second / 2
	titleSize             = 30
)

var blood = framebuf.RGB(0xC8, 0x10, 0x08)

// effects pass over the whole view. Each count is the ticks that one has left.
type effects struct {
	fade, flash, title int
	health             int
	lettering          rleasm.Sprite
}

// arrive announces the hero's level.
func (h *HUD) arrive() {
	e := &h.effects
	line, err := ui.Lettering(h.world.Defs.Maps[h.hero().Level].Title, titleSize)
	if err == nil {
		e.lettering, err = rleasm.Encode(line)
	}
	e.title = titleTicks
	h.report(err)
}

func (h *HUD) updateEffects() {
	e, health := &h.effects, gaugeOf(h.world.Character(world.Hero), 0).Value
	e.fade, e.flash, e.title = max(e.fade-1, 0), max(e.flash-1, 0), max(e.title-1, 0)
	if h.underWindow(h.titleArea()) {
		e.title = 0
	}
	if health < e.health {
		e.flash = flashTicks
		h.halt()
	}
	if e.health = health; h.Modal() { // the picture stands still, and must not do so half dark
		e.fade, e.flash, e.title = 0, 0, 0
	}
}

func (h *HUD) titleArea() image.Rectangle {
	size := h.effects.lettering.Size()
	return image.Rectangle{Max: size}.Add(image.Pt(centre(h.play).X-size.X/2, max(h.play.Dy()/5, cornerHeight)))
}

func (h *HUD) listEffects(list *ui.List) {
	const rings, ringWidth = 12, 3
	e := &h.effects
	if e.fade > 0 {
		list.Shade(h.play, 0, uint8(blitter.Opaque*e.fade/fadeTicks))
	}
	for i := 0; i < rings && e.flash > 0; i++ {
		outer, inner := h.play.Inset(i*ringWidth), h.play.Inset((i+1)*ringWidth)
		for _, side := range [...]image.Rectangle{
			image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
			image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
		} {
			list.Shade(side, blood, uint8(blitter.Opaque*e.flash*(rings-i)*5/(8*flashTicks*rings)))
		}
	}
	if e.title > 0 {
		at := h.titleArea().Min
		style := blitter.Style{Mode: blitter.Silhouette, Alpha: uint8(blitter.Opaque * min(e.title, titleFade) / titleFade)}
		for _, offset := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {2, 2}} {
			list.Sprite(e.lettering, at.Add(offset), style)
		}
		style.Color = ui.Gold
		list.Sprite(e.lettering, at, style)
	}
}
