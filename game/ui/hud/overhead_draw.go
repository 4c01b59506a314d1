package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

var healthBar = image.Rect(-16, -6, 16, -1)

func (h *HUD) listOverhead(list *ui.List, between int) {
	o := &h.overhead
	h.listDebug(list, between)
	for _, id := range o.hurt {
		if at, seen := h.display.Above(id, between); seen {
			list.Bar(healthBar.Add(at), gaugeOf(h.world.Character(id), 0))
		}
	}
	for _, l := range o.labels {
		color := ui.Chalk
		if _, lives := l.prop.Actor(); lives || l.prop == h.pointer.over.prop {
			color = ui.Gold
		}
		h.listLabel(list, l, color, between)
	}
	h.listGoal(list, between)
	if o.offer.prop != world.NoProp {
		h.listLabel(list, o.offer, ui.Gold, between)
	}
	h.listBarks(list, between)
	for _, f := range o.floats {
		at := f.from.Sub(h.display.Frame.Camera).Sub(image.Pt(ui.Bold().Width(f.text)/2, f.age-healthBar.Min.Y))
		listOutlined(list, ui.Bold(), f.color, at, f.text)
	}
}

// listLabel moves a label with its prop since the tick that placed it.
func (h *HUD) listLabel(list *ui.List, l label, color framebuf.Color, between int) {
	at, seen := h.display.Above(l.prop, between)
	if !seen {
		return
	}
	area := l.area.Add(at.Sub(l.over))
	list.Shade(area, ui.Night, blitter.Opaque*2/3)
	list.Text(ui.Small(), color, baseOf(area).Add(image.Pt(3, 0)), l.text)
}

// listBarks stacks a bubble above any older ones that are in its way.
func (h *HUD) listBarks(list *ui.List, between int) {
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
		list.Sprite(b.bubble.shape, area.Min, blitter.Style{})
	}
}

// listOutlined adds what outlined draws.
func listOutlined(list *ui.List, font *ui.Font, color framebuf.Color, at image.Point, text string) {
	for _, offset := range around {
		list.Text(font, 0, at.Add(offset), text)
	}
	list.Text(font, color, at, text)
}
