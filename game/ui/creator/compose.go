package creator

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
)

const ghostOpacity = 50

// compose redraws the picture, and lists the controls as it goes.
func (s *Screen) compose() error {
	c := s.canvas
	s.controls, s.hovered, s.err = nil, nil, nil
	c.Cover(s.picture, window, c.Wood)
	c.Frame(s.picture, window, c.Window)
	s.preview.Backdrop(s.picture, c)
	s.button(closeArea, "×", "Close", false, func() error {
		s.Close()
		return nil
	})
	s.composePortrait()
	s.composeBodies()
	s.composeColors()
	s.composeSlots()
	s.composeOffer()
	s.composeDyes()
	return s.err
}

// change applies an edit to the hero's outfit.
func (s *Screen) change(edit func(*outfit.Outfit)) error {
	look := s.hero.Outfit()
	edit(&look)
	return s.hero.Change(look)
}

func (s *Screen) composePortrait() {
	c, look := s.canvas, s.hero.Outfit()
	c.Pen(ui.Heading(), ui.Gold).Label(s.picture, nameArea, nameArea.Max.Y-5, cmp.Or(look.Name, "Equipment"))
	portrait, err := s.hero.Portrait()
	s.err = cmp.Or(s.err, err)
	c.Cover(s.picture, portraitArea, c.Panel)
	s.canvas.Centre(s.picture, portraitArea, portrait, blitter.Style{})
	c.Frame(s.picture, portraitArea, c.Plaque)
	if names := s.hero.Library().Portraits(); len(names) > 0 {
		next := names[(slices.Index(names, look.Portrait)+1)%len(names)]
		s.controls = append(s.controls, control{area: portraitArea, hint: "Another portrait", click: func() error {
			return s.change(func(o *outfit.Outfit) { o.Portrait = next })
		}})
	}
}

func (s *Screen) composeBodies() {
	const perRow = 4
	bodies := slices.DeleteFunc(s.hero.Library().Templates(), func(t *outfit.Template) bool { return !t.Layered() })
	list(s, "bodies", across(bodyRow, (bodyRow.Dx()+1)/perRow-1), bodies, s.hero.Template(), func(t *outfit.Template, area image.Rectangle) {
		s.button(area, t.Name, "Body: "+t.Name, t == s.hero.Template(), func() error { return s.hero.Become(t.ID) })
	})
	opacity := cmp.Or(s.hero.Outfit().Opacity, 100)
	s.button(ghostArea, "Ghost", "Assembled first, then blended once", opacity < 100, func() error {
		return s.change(func(o *outfit.Outfit) {
			if o.Opacity = 100; opacity == 100 {
				o.Opacity = ghostOpacity
			}
		})
	})
}

// fitting returns the items that the hero can be seen wearing in a slot.
func (s *Screen) fitting(slot string) []*outfit.Item {
	return s.hero.Library().ItemsFor(s.hero.Template().ID, slot)
}

// composeSlots includes those that nothing fits, so that the rest stay put when the body changes.
func (s *Screen) composeSlots() {
	items := s.hero.Library().Items()
	slots := slices.DeleteFunc(slices.Clone(s.hero.Template().Slots), func(slot string) bool {
		return !slices.ContainsFunc(items, func(item *outfit.Item) bool { return item.Slot == slot })
	})
	slices.Reverse(slots) // outermost first
	if len(slots) > 0 && !slices.Contains(slots, s.slot) {
		s.slot = slots[0]
	}
	areas := slotAreas(min(len(slots), 2*sideSlots+underSlots))
	list(s, "slots", areas, slots, s.slot, func(slot string, area image.Rectangle) {
		s.canvas.Recess(s.picture, area)
		hint := ui.Capitalised(slot)
		if item := s.hero.Worn(slot); item != nil {
			s.icon(area, item)
			hint += ": " + item.Name + ". Right-click takes it off."
		} else {
			s.caption(area, slot, ui.Chalk)
		}
		if slot == s.slot {
			s.mark(area)
		}
		s.controls = append(s.controls, control{
			area: area, hint: hint,
			click:      func() error { s.slot = slot; return nil },
			rightClick: func() error { s.hero.Remove(slot); return nil },
		})
	})
}

func (s *Screen) composeOffer() {
	worn, items, title := s.hero.Worn(s.slot), s.fitting(s.slot), ui.Capitalised(s.slot)
	switch {
	case slices.Contains(items, worn):
		title += ": " + worn.Name
	case worn != nil:
		items, title = append(items, worn), title+": "+worn.Name+", unseen on this body"
	case len(items) == 0:
		title += ": nothing fits this body"
	}
	s.canvas.Pen(ui.Bold(), ui.Gold).Label(s.picture, offerTitle, offerTitle.Max.Y-3, title)
	areas := across(offerGrid, slotSide)
	for _, area := range areas {
		s.canvas.Recess(s.picture, area)
	}
	list(s, "items "+s.slot, areas, items, worn, func(item *outfit.Item, area image.Rectangle) {
		s.icon(area, item)
		offer := control{area: area, hint: "Put on: " + item.Name, click: func() error { return s.hero.Wear(item.ID, "") }}
		if item == worn {
			s.mark(area)
			offer.hint, offer.click = "Take off: "+item.Name, func() error { s.hero.Remove(item.Slot); return nil }
		}
		s.controls = append(s.controls, offer)
	})
}
