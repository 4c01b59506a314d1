package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

var healthBar = image.Rect(-16, -6, 16, -1)

func (h *HUD) drawOverhead(dst *framebuf.Surface, between int) {
	o := &h.overhead
	o.play = dst.Sub(h.play)
	h.drawDebug(&o.play, between)
	for _, id := range o.hurt {
		if at, seen := h.display.Above(id, between); seen {
			h.Canvas.Bar(&o.play, healthBar.Add(at), gaugeOf(h.world.Character(id), 0))
		}
	}
	for _, l := range o.labels {
		color := ui.Chalk
		if _, lives := l.prop.Actor(); lives || l.prop == h.pointer.over.prop {
			color = ui.Gold
		}
		h.drawLabel(&o.play, l, color, between)
	}
	h.drawGoal(&o.play, between)
	if o.offer.prop != world.NoProp {
		h.drawLabel(&o.play, o.offer, ui.Gold, between)
	}
	h.drawBarks(&o.play, between)
	for _, f := range o.floats {
		pen := h.Canvas.Pen(ui.Bold(), f.color)
		at := f.from.Sub(h.display.View.Camera(between)).Sub(image.Pt(pen.Font.Width(f.text)/2, f.age-healthBar.Min.Y))
		outlined(&o.play, pen, at, f.text)
	}
}

// drawLabel moves a label with its prop since the tick that placed it.
func (h *HUD) drawLabel(dst *framebuf.Surface, l label, color framebuf.Color, between int) {
	placed, _ := h.display.Above(l.prop, view.Now)
	at, seen := h.display.Above(l.prop, between)
	if !seen {
		return
	}
	area := l.area.Add(at.Sub(placed))
	h.Canvas.Blitter.Shade(dst, area, ui.Night, blitter.Opaque*2/3)
	h.Canvas.Pen(ui.Small(), color).Text(dst, baseOf(area).Add(image.Pt(3, 0)), l.text)
}

// drawBarks stacks a bubble above any older ones that are in its way.
func (h *HUD) drawBarks(dst *framebuf.Surface, between int) {
	var room [mostOverhead]image.Rectangle
	drawn := room[:0]
	for _, b := range h.overhead.barks {
		at, seen := h.display.Above(b.who, between)
		if !seen {
			continue
		}
		area := b.bubble.picture.Rect.Add(at).Add(image.Pt(0, healthBar.Min.Y))
		area = area.Sub(area.Min).Add(confine(area.Min, area.Size(), h.play))
		for i := 0; i < len(drawn); i++ {
			if drawn[i].Overlaps(area) {
				area, i = area.Sub(image.Pt(0, area.Max.Y-drawn[i].Min.Y)), -1
			}
		}
		drawn = append(drawn, area)
		h.Canvas.Blitter.Sprite(dst, b.bubble.shape, area.Min)
	}
}
