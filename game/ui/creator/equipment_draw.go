package creator

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
)

const (
	slotSide, slotPitch = 40, 41
	sideSlots           = 5 // down each side of the preview, and under it
	ghostOpacity        = 50
)

// compose redraws the picture, and lists the controls as it goes.
func (e *Equipment) compose() {
	const bodiesInRow = 4
	e.Controls = nil
	e.Board(windowArea)
	previewFrame(e.Canvas, previewArea)
	e.toggle(closeArea, "×", "Close", false, e.Close)
	e.composePortrait()
	paged(e, "bodies", across(bodyRow, (bodyRow.Dx()+1)/bodiesInRow-1), bodies(e.hero), e.hero.Template(), func(t *outfit.Template, area image.Rectangle) {
		e.toggle(area, t.Name, "Body: "+t.Name, t == e.hero.Template(), func() { e.check(e.hero.Become(t.ID)) })
	})
	ghost, opacity := cmp.Or(e.hero.Outfit().Opacity, 100) < 100, ghostOpacity
	if ghost {
		opacity = 100
	}
	e.toggle(ghostArea, "Ghost", "Assembled first, then blended once", ghost, func() { e.check(change(e.hero, func(o *outfit.Outfit) { o.Opacity = opacity })) })
	e.check(e.hero.Doll.Prepare(Standing))
	e.swatches(skinRow, "Skin", skins(e.hero))
	e.swatches(hairRow, "Hair", hairs(e.hero))
	e.composeSlots()
	e.composeOffer()
	if item := e.hero.Worn(e.slot); item != nil && item.Dye != outfit.SkinDye && item.Dye != outfit.HairDye { // those take the colours above
		e.swatches(dyeRow, "Dye", dyes(e.hero, item))
	}
}

func (e *Equipment) composePortrait() {
	look := e.hero.Outfit()
	e.Pen(e.Fonts.Heading(), ui.Gold).Label(nameArea, nameArea.Max.Y-5, cmp.Or(look.Name, "Equipment"))
	portrait, err := e.hero.Portrait()
	e.check(err)
	e.Portrait(portraitArea, portrait)
	if names := e.hero.Library().Portraits(); len(names) > 0 {
		look.Portrait = names[ui.Cycle(slices.Index(names, look.Portrait), 1, len(names))]
		e.Add(ui.Control{Area: portraitArea, Hint: "Another portrait", Activate: func() { e.check(e.hero.Change(look)) }})
	}
}

// composeSlots includes those that nothing fits, so that the rest stay put when the body changes.
func (e *Equipment) composeSlots() {
	items := e.hero.Library().Items()
	slots := slices.DeleteFunc(slices.Clone(e.hero.Template().Slots), func(slot string) bool {
		return !slices.ContainsFunc(items, func(item *outfit.Item) bool { return item.Slot == slot })
	})
	slices.Reverse(slots) // outermost first
	if len(slots) > 0 && !slices.Contains(slots, e.slot) {
		e.slot = slots[0]
	}
	paged(e, "slots", slotAreas(min(len(slots), 3*sideSlots)), slots, e.slot, func(slot string, area image.Rectangle) {
		e.Slot(area)
		hint := ui.Capitalised(slot)
		if item := e.hero.Worn(slot); item != nil {
			e.icon(area, item)
			hint += ": " + item.Name + ". Right-click takes it off."
		} else {
			e.caption(area, slot)
		}
		if slot == e.slot {
			e.mark(area)
		}
		e.Add(ui.Control{Area: area, Hint: hint, Activate: func() { e.slot = slot }, Delete: func() { e.hero.Remove(slot) }})
	})
}

// slotAreas returns the places of n slots: down the left, down the right, then centred below.
func slotAreas(n int) []image.Rectangle {
	areas := make([]image.Rectangle, n)
	for i := range areas {
		x, y := offerGrid.Min.X, previewArea.Min.Y+i%sideSlots*slotPitch
		if under := i - 2*sideSlots; under >= 0 {
			x, y = (windowArea.Dx()-(n-2*sideSlots)*slotPitch)/2+under*slotPitch, previewArea.Max.Y+3
		} else if i >= sideSlots {
			x = offerGrid.Max.X - slotSide
		}
		areas[i] = ui.Box(x, y, slotSide, slotSide)
	}
	return areas
}

// composeOffer shows the items that the hero can be seen wearing in the chosen slot.
func (e *Equipment) composeOffer() {
	worn, items, title := e.hero.Worn(e.slot), e.hero.Library().ItemsFor(e.hero.Template().ID, e.slot), ui.Capitalised(e.slot)
	switch {
	case slices.Contains(items, worn):
		title += ": " + worn.Name
	case worn != nil:
		items, title = append(items, worn), title+": "+worn.Name+", unseen on this body"
	case len(items) == 0:
		title += ": nothing fits this body"
	}
	e.Pen(e.Fonts.Bold(), ui.Gold).Middle(offerTitle, title)
	areas := across(offerGrid, slotSide)
	for _, area := range areas {
		e.Slot(area)
	}
	paged(e, "items "+e.slot, areas, items, worn, func(item *outfit.Item, area image.Rectangle) {
		if e.icon(area, item); item == worn {
			e.mark(area)
			e.Add(ui.Control{Area: area, Hint: "Take off: " + item.Name, Activate: func() { e.hero.Remove(item.Slot) }})
		} else {
			e.Add(ui.Control{Area: area, Hint: "Put on: " + item.Name, Activate: func() { e.check(e.hero.Wear(item.ID, "")) }})
		}
	})
}

func (e *Equipment) swatches(row image.Rectangle, label string, p palette) {
	const labelWidth, narrowest = 28, 9
	e.Pen(e.Fonts.Small(), ui.Chalk).Text(ui.Baseline(ui.CutLeft(&row, labelWidth, 0)), label)
	width := min(max((row.Dx()+1)/max(len(p.names), 1)-1, narrowest), 2*row.Dy())
	paged(e, label, across(row, width), p.names, p.chosen, func(name string, area image.Rectangle) {
		e.Fill(area, 0)
		if e.Fill(area.Inset(1), p.colors[name]); name == p.chosen {
			e.mark(area.Inset(-1))
			e.Outline(area.Inset(1), 0)
		}
		e.Add(ui.Control{Area: area, Hint: label + ": " + cmp.Or(name, "none"), Activate: func() { e.check(p.choose(name)) }})
	})
}

// across returns as many places of a width as fit along a row, a pixel apart.
func across(row image.Rectangle, width int) (areas []image.Rectangle) {
	for row.Dx() >= width {
		areas = append(areas, ui.CutLeft(&row, width, 1))
	}
	return areas
}

// paged shows entries in some areas. If there are too many, the last area turns
// the page, and the page at first is that of the chosen entry.
func paged[T comparable](e *Equipment, list string, areas []image.Rectangle, entries []T, chosen T, show func(T, image.Rectangle)) {
	if len(entries) > len(areas) {
		perPage := len(areas) - 1
		if _, seen := e.pages[list]; !seen {
			e.pages[list] = max(slices.Index(entries, chosen), 0) / perPage
		}
		first := e.pages[list] % ((len(entries) + perPage - 1) / perPage) * perPage
		entries = entries[first:min(first+perPage, len(entries))]
		e.toggle(areas[perPage], "»", "More", false, func() { e.pages[list]++ })
	}
	for i, entry := range entries {
		show(entry, areas[i])
	}
}

// toggle adds a button, which is marked while it is on.
func (e *Equipment) toggle(area image.Rectangle, label, hint string, on bool, activate func()) {
	if c := (ui.Control{Area: area, Label: label, Hint: hint, Activate: activate}); on {
		e.Key(area, label)
		e.mark(area)
		e.Add(c)
	} else {
		e.Button(c)
	}
}

// mark shows that something is chosen.
func (e *Equipment) mark(area image.Rectangle) {
	e.Outline(area, ui.Gold)
	e.Outline(area.Inset(1), ui.Gold)
}

func (e *Equipment) caption(area image.Rectangle, text string) {
	e.Pen(e.Fonts.Small(), ui.Chalk).Tight(area.Inset(2), ui.Centre(area).Y+3, text)
}

// icon draws an item in its dye.
func (e *Equipment) icon(area image.Rectangle, item *outfit.Item) {
	sprite, tint, err := e.hero.Library().DyedIcon(item, e.hero.Tint(e.hero.Dye(item)))
	if err == nil && sprite.Ink().Empty() {
		err = e.closeUp(area.Inset(3), item)
	}
	e.check(err)
	e.Icon(area.Inset(2), sprite, blitter.Style{Tint: tint})
}

// closeUp stands in for an icon. It shows the item on the hero, who wears nothing else.
func (e *Equipment) closeUp(area image.Rectangle, item *outfit.Item) error {
	hero := e.hero.Outfit()
	bare, err := e.hero.Library().Dress(outfit.Outfit{Template: hero.Template, Skin: hero.Skin, Hair: hero.Hair})
	if err != nil {
		return err
	}
	if err := cmp.Or(bare.Wear(item.ID, e.hero.Dye(item)), bare.Doll.Prepare(Standing)); err != nil {
		return err
	}
	art := bare.Doll.Part(paperdoll.Slot(slices.Index(bare.Template().Slots, item.Slot))).Frame(facingUs)
	if art.Sprite.Ink().Empty() {
		e.caption(area, item.Name)
		return nil
	}
	p := newPreview(e.Theme, area, e.preview.zoom)
	e.On(p.empty).Fill(p.empty.Rect, e.Dst.Pixel(ui.Centre(area).X, ui.Centre(area).Y))
	e.Fill(area, p.empty.Pixel(0, 0))
	p.mover.Anchor = ui.Centre(p.empty.Rect).Sub(art.Offset.Add(art.Sprite.Size().Div(2)))
	p.Draw(e.Dst, bare.Doll, facingUs)
	return nil
}
