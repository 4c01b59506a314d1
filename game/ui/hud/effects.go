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

// effects pass over the whole view: the fade into a level, its name, and the flash of a wound.
type effects struct {
	*env
	desktop             *desktop
	fade, flash, titled int // the ticks that each has left
	health              int
	lettering           rleasm.Sprite
}

func (e *effects) announceLevel() {
	lettering, err := rleasm.Encode(e.Theme.Fonts.Lettering(e.world.Defs.Maps[e.hero().Level].Title, titleSize))
	e.lettering, e.titled = lettering, titleTicks
	e.Fault(err)
}

func (e *effects) update() {
	health := healthOf(e.world.Character(world.Hero)).Value
	e.fade, e.flash, e.titled = max(e.fade-1, 0), max(e.flash-1, 0), max(e.titled-1, 0)
	if e.desktop.underWindow(e.titleArea()) {
		e.titled = 0
	}
	if health < e.health {
		e.flash = flashTicks
		e.orders.halt()
	}
	if e.health = health; e.sim.Modal() { // the picture stands still, and must not do so half dark
		e.fade, e.flash, e.titled = 0, 0, 0
	}
}

func (e *effects) titleArea() image.Rectangle {
	size := e.lettering.Size()
	return ui.Box(ui.Centre(e.play).X-size.X/2, max(e.play.Dy()/5, cornerHeight), size.X, size.Y)
}

func (e *effects) addTo(list *ui.DisplayList) {
	const rings, width = 12, 3
	if e.fade > 0 {
		list.Shade(e.play, 0, uint8(blitter.Opaque*e.fade/fadeTicks))
	}
	for i, r := 0, e.play; i < rings && e.flash > 0; i++ {
		for _, side := range [...]image.Rectangle{ui.CutTop(&r, width, 0), ui.CutBottom(&r, width, 0), ui.CutLeft(&r, width, 0), ui.CutRight(&r, width, 0)} {
			list.Shade(side, blood, uint8(blitter.Opaque*e.flash*(rings-i)*5/(8*flashTicks*rings)))
		}
	}
	if e.titled > 0 {
		at := e.titleArea().Min
		style := blitter.Style{Mode: blitter.Silhouette, Alpha: uint8(blitter.Opaque * min(e.titled, titleFade) / titleFade)}
		for _, offset := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {2, 2}} {
			list.Sprite(e.lettering, at.Add(offset), style)
		}
		style.Color = ui.Gold
		list.Sprite(e.lettering, at, style)
	}
}
