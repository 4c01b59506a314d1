package game

import (
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	shelfColumns, shelfRows = 2, 4
	cardHeight              = 84
	newSaveName             = "New save"
)

// shelf is the screen of saves.
type shelf struct {
	*Game
	saving bool
	sheet  int
}

func (s *Game) showSave() { s.showShelf(true) }

func (s *Game) showLoad() { s.showShelf(false) }

func (s *Game) showShelf(saving bool) {
	s.collect(true)
	s.slots = nil
	sh := &shelf{Game: s, saving: saving}
	s.push(&screen{compose: sh.compose, back: s.pop, turn: func(by int) { sh.sheet += by }})
}

func (sh *shelf) compose(p *page) {
	const perSheet = shelfColumns * shelfRows
	slots, title := sh.listSlots(), "Load a game"
	if sh.saving {
		slots, title = slices.Concat([]*slot{nil}, slots), "Save the game"
	}
	sheets := max((len(slots)+perSheet-1)/perSheet, 1)
	sh.sheet = min(max(sh.sheet, 0), sheets-1)
	inner := p.window(largeWindow, title)
	footer, hint := cutBottom(&inner, buttonHeight, 4), cutBottom(&inner, linePitch, 0)
	width := (inner.Dx() - gap) / shelfColumns
	for i := range perSheet {
		r := sized(width, cardHeight).Add(inner.Min).Add(image.Pt(i%shelfColumns*(width+gap), i/shelfColumns*(cardHeight+6)))
		if n := sh.sheet*perSheet + i; n < len(slots) {
			sh.card(p, r, slots[n])
		} else {
			p.Blitter.Shade(p.dst, r, ui.Night, blitter.Opaque/4)
			p.Outline(p.dst, r, ui.Ink)
			p.Pen(ui.Small(), ui.Sepia).Centred(p.dst, r, baseOf(r), "Empty")
		}
	}
	if sheets > 1 {
		w := widget{name: "sheets", hint: "Page Up and Page Down, LB and RB, or the wheel turn the page.", area: sized(170, buttonHeight).Add(footer.Min)}
		w.adjust = func(by int) { sh.sheet = (sh.sheet + by + sheets) % sheets }
		w.activate = func() { w.adjust(1) }
		if w.click = p.stepper(w.area, fmt.Sprintf("Page %d of %d", sh.sheet+1, sheets), w); p.add(w) {
			p.Outline(p.dst, w.area.Inset(-2), ui.Gold)
		}
	}
	p.buttons(cutRight(&footer, buttonWidth, 0), action{label: "Back", do: sh.pop})
	p.hint(hint)
}

// card shows a slot, or the offer of a new one for nil.
func (sh *shelf) card(p *page, r image.Rectangle, l *slot) {
	p.well(r)
	text := r.Inset(3)
	picture := cutLeft(&text, thumbnailSize.X, gap)
	p.Cover(p.dst, picture, p.Panel)
	w := widget{name: newSaveName, hint: "Save in a new slot.", area: r, activate: func() { sh.saveAndClose(sh.savePath(sh.freeName(manualPrefix)), false) }}
	if l == nil {
		middle := centre(picture)
		p.Blitter.Fill(p.dst, image.Rect(-12, -2, 12, 2).Add(middle), ui.Gold)
		p.Blitter.Fill(p.dst, image.Rect(-2, -12, 2, 12).Add(middle), ui.Gold)
		p.text(text.Add(image.Pt(0, 2)), ui.Heading(), ui.Gold, newSaveName)
	} else {
		l.check(sh.config.Scenario.ID)
		w = sh.widgetOf(l, r)
		describe(p, l, picture, text)
	}
	if p.Outline(p.dst, picture, ui.Night); p.add(w) {
		p.Blitter.Shade(p.dst, image.Rect(picture.Max.X, r.Min.Y, r.Max.X, r.Max.Y), ui.Gold, blitter.Opaque/8)
		p.Outline(p.dst, r, ui.Gold)
		p.Outline(p.dst, r.Inset(-1), ui.Gold)
	}
	if l != nil {
		const side = 16
		cross := sized(side, side).Add(image.Pt(r.Max.X-side-4, r.Min.Y+4))
		p.button(widget{name: "delete " + l.Path, hint: "Delete this save.", area: cross, activate: w.erase, pointerOnly: true}, "×")
	}
}

func describe(p *page, l *slot, picture, text image.Rectangle) {
	const pitch = 15
	if l.thumbnail != nil {
		clip := p.dst.Sub(picture)
		if p.Blitter.Tile(&clip, l.thumbnail, picture.Min); l.Err != nil {
			p.Blitter.Grey(&clip)
		}
	}
	name := cutTop(&text, pitch+2, 0)
	name.Max.X -= arrowWidth
	p.text(name, ui.Bold(), ui.Gold, labelOf(l.Path))
	if !l.Written.IsZero() {
		p.text(cutBottom(&text, pitch, 0), ui.Small(), ui.Ash, l.Written.Format(dateLayout))
	}
	if l.Err == nil {
		p.text(cutTop(&text, pitch, 0), ui.Small(), ui.Chalk, l.File.Hero)
		p.text(cutTop(&text, pitch, 0), ui.Small(), ui.Chalk, l.File.Place)
		p.text(cutTop(&text, pitch, 0), ui.Small(), ui.Chalk, ui.Capitalised(gameTime(l.File.Header)))
		return
	}
	p.Blitter.Shade(p.dst, picture, alarm, blitter.Opaque/5)
	p.text(cutTop(&text, pitch, 0), ui.Bold(), alarm, ui.Capitalised(faultOf(l.Err)))
	if l.Previous == nil {
		p.text(cutTop(&text, pitch, 0), ui.Small(), ui.Chalk, "There is no previous copy.")
	} else {
		p.text(cutTop(&text, pitch, 0), ui.Small(), ui.Chalk, "Its previous copy is sound:")
		p.text(cutTop(&text, pitch, 0), ui.Small(), ui.Chalk, whereAndWhen(l.Previous.Header))
	}
}

func (sh *shelf) widgetOf(l *slot, r image.Rectangle) widget {
	const deleting = " Delete, or X on a gamepad, removes it."
	label := "“" + labelOf(l.Path) + "”"
	w := widget{name: l.Path, hint: "Load this game." + deleting, area: r, activate: func() { sh.load(l.Path) }}
	w.erase = func() {
		sh.ask("Delete this save?", l.summary()+"\n\n"+label+" and its previous copy will be gone for good.",
			action{label: "Delete", do: func() { sh.remove(l.Path) }}, action{label: "Keep it"})
	}
	switch {
	case sh.saving && l.Err != nil:
		w.hint, w.activate = "Save here, and keep this file under another name."+deleting, func() {
			sh.ask("Replace this save?", l.summary()+" If you save here, that file is kept under another name.\n\n"+l.Err.Error(),
				action{label: "Move it aside, and save", do: func() { sh.saveAndClose(l.Path, true) }}, action{label: "Keep it"})
		}
	case sh.saving:
		w.hint, w.activate = "Save over this game."+deleting, func() {
			sh.ask("Replace this save?", l.summary()+"\n\n"+label+" will hold the present game instead.",
				action{label: "Replace", do: func() { sh.saveAndClose(l.Path, false) }}, action{label: "Keep it"})
		}
	case l.Err != nil && l.Previous != nil:
		w.hint = "See what is wrong, and load the previous copy." + deleting
	case l.Err != nil:
		w.hint = "See what is wrong." + deleting
	}
	return w
}

func (sh *shelf) saveAndClose(path string, insist bool) {
	sh.pop()
	sh.saveAs(path, insist)
	sh.collect(true)
}
