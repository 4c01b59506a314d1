package creator

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
)

const narrowestSwatch = 9

func (s *Screen) composeColors() {
	s.err = cmp.Or(s.err, s.hero.Doll.Prepare(standing))
	s.swatches(skinRow, "Skin", Skins(s.hero), s.hero.ColorOf(outfit.SkinDye), func(name string) error {
		return s.change(func(o *outfit.Outfit) { o.Skin = name })
	})
	s.swatches(hairRow, "Hair", Hairs(s.hero.Library()), s.hero.ColorOf(outfit.HairDye), func(name string) error {
		return s.change(func(o *outfit.Outfit) { o.Hair = name })
	})
}

// composeDyes offers nothing for a head or hair, which take the colours above.
func (s *Screen) composeDyes() {
	item := s.hero.Worn(s.slot)
	if item == nil || item.Dye == outfit.SkinDye || item.Dye == outfit.HairDye {
		return
	}
	s.swatches(dyeRow, "Dye", Dyes(s.hero.Library(), item), s.hero.Dye(item), func(name string) error { return s.hero.Wear(item.ID, name) })
}

func (s *Screen) swatches(row image.Rectangle, label string, p Palette, chosen string, choose func(name string) error) {
	s.canvas.Pen(ui.Small(), ui.Chalk).Text(s.picture, image.Pt(row.Min.X, row.Max.Y-4), label)
	row.Min.X += labelWidth
	width := min(max((row.Dx()+1)/max(len(p.Names), 1)-1, narrowestSwatch), 2*row.Dy())
	list(s, label, across(row, width), p.Names, chosen, func(name string, area image.Rectangle) {
		s.canvas.Blitter.Fill(s.picture, area, 0)
		s.canvas.Blitter.Fill(s.picture, area.Inset(1), p.Colors[name])
		if name == chosen {
			s.mark(area.Inset(-1))
			s.canvas.Outline(s.picture, area.Inset(1), 0)
		}
		s.controls = append(s.controls, control{
			area: area, hint: label + ": " + cmp.Or(name, "none"),
			click: func() error { return choose(name) },
		})
	})
}
