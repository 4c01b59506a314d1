package creator

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

// list shows entries in some areas. If there are too many, the last area turns
// the page, and the page at first is that of the chosen entry.
func list[T comparable](s *Screen, name string, areas []image.Rectangle, entries []T, chosen T, show func(T, image.Rectangle)) {
	if len(entries) > len(areas) {
		perPage := len(areas) - 1
		if _, seen := s.pages[name]; !seen {
			s.pages[name] = max(slices.Index(entries, chosen), 0) / perPage
		}
		first := s.pages[name] % ((len(entries) + perPage - 1) / perPage) * perPage
		entries = entries[first:min(first+perPage, len(entries))]
		s.button(areas[perPage], "»", "More", false, func() error {
			s.pages[name]++
			return nil
		})
	}
	for i, entry := range entries {
		show(entry, areas[i])
	}
}

func (s *Screen) button(area image.Rectangle, label, hint string, on bool, click func() error) {
	s.canvas.Key(s.picture, area, label)
	if on {
		s.mark(area)
	} else {
		s.canvas.Blitter.Shade(s.picture, area.Inset(1), ui.Ink, blitter.Opaque/5)
	}
	s.controls = append(s.controls, control{area: area, hint: hint, click: click})
}

// mark shows that something is chosen.
func (s *Screen) mark(area image.Rectangle) {
	s.canvas.Outline(s.picture, area, ui.Gold)
	s.canvas.Outline(s.picture, area.Inset(1), ui.Gold)
}

// icon draws an item in its dye.
func (s *Screen) icon(area image.Rectangle, item *outfit.Item) {
	sprite, err := s.hero.Library().Icon(item)
	if err == nil && sprite.Ink().Empty() {
		err = s.closeUp(area.Inset(3), item)
	}
	s.err = cmp.Or(s.err, err)
	s.canvas.Centre(s.picture, area.Inset(2), sprite, blitter.Style{Tint: s.hero.Tint(s.hero.Dye(item))})
}

// closeUp stands in for an icon. It shows the item on the hero, who wears nothing else.
func (s *Screen) closeUp(area image.Rectangle, item *outfit.Item) error {
	hero := s.hero.Outfit()
	model, err := s.hero.Library().Dress(outfit.Outfit{Template: hero.Template, Skin: hero.Skin, Hair: hero.Hair})
	if err != nil {
		return err
	}
	if err := cmp.Or(model.Wear(item.ID, s.hero.Dye(item)), model.Doll.Prepare(standing)); err != nil {
		return err
	}
	art := model.Doll.Part(paperdoll.Slot(slices.Index(model.Template().Slots, item.Slot))).Frame(facingUs)
	if art.Sprite.Ink().Empty() {
		s.caption(area, item.Name, ui.Chalk)
		return nil
	}
	zoom := s.preview.zoom
	small := framebuf.New(area.Dx()/zoom, area.Dy()/zoom)
	s.canvas.Blitter.Fill(small, small.Rect, s.picture.Pixel(area.Min.X+area.Dx()/2, area.Min.Y+area.Dy()/2))
	centre := art.Offset.Add(art.Sprite.Size().Div(2))
	s.preview.painter.Draw(small, &scene.Mover{Anchor: small.Rect.Size().Div(2).Sub(centre), Layers: model.Doll.AppendLayers(nil, facingUs)})
	for y := range zoom * small.Rect.Dy() {
		for x := range zoom * small.Rect.Dx() {
			s.picture.Row(area.Min.Y + y)[area.Min.X+x] = small.Row(y / zoom)[x/zoom]
		}
	}
	return nil
}

func (s *Screen) caption(area image.Rectangle, text string, color framebuf.Color) {
	s.canvas.Pen(ui.Tiny(), color).Label(s.picture, area.Inset(2), area.Min.Y+area.Dy()/2+3, text)
}
