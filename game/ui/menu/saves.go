package menu

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/saves"
)

const (
	cardColumns, cardsInSheet = 2, 8
	cardHeight                = 84
	renamePrefix              = "rename " // of the name of a save's button
)

// saveList is the screen of saves, in which each is a card.
type saveList struct {
	menus  *Menus
	saving bool
	sheet  int
}

func (m *Menus) showSave() { (&saveList{menus: m, saving: true}).show() }

func (m *Menus) showLoad() { (&saveList{menus: m}).show() }

func (l *saveList) show() {
	l.menus.FinishSaving()
	l.menus.Saves.Forget()
	l.menus.Push(&ui.Screen{Compose: l.compose, Back: l.menus.Pop, Turn: func(by int) { l.sheet += by }, Intercept: l.handleRename})
}

// handleRename answers the key and the button that rename the save which has the focus.
func (l *saveList) handleRename(in *input.State) (acted bool) {
	m := l.menus
	c := m.Page.Named(renamePrefix + strings.TrimPrefix(m.Top().Focus, renamePrefix))
	return c != nil && in.Pressed(input.KeyF2, input.PadY) && m.Act(c.Activate)
}

func (l *saveList) compose(p *ui.Page) {
	slots, title := l.menus.Saves.Slots(), "Load a game"
	if l.saving {
		slots, title = slices.Concat([]*saves.Slot{nil}, slots), "Save the game"
	}
	sheets := max((len(slots)+cardsInSheet-1)/cardsInSheet, 1)
	l.sheet = min(max(l.sheet, 0), sheets-1)
	inner := p.Window(ui.LargeWindow, title)
	footer, hint := ui.CutBottom(&inner, ui.ButtonHeight, 4), ui.CutBottom(&inner, ui.LinePitch, 0)
	width := (inner.Dx() - ui.Gap) / cardColumns
	for i := range cardsInSheet {
		r := ui.Box(i%cardColumns*(width+ui.Gap), i/cardColumns*(cardHeight+6), width, cardHeight).Add(inner.Min)
		if n := l.sheet*cardsInSheet + i; n < len(slots) {
			l.card(p, r, slots[n])
		} else {
			p.Shade(r, ui.Night, blitter.Opaque/4)
			p.Outline(r, ui.Ink)
			p.Pen(p.Fonts.Small(), ui.Sepia).Centred(r, ui.Baseline(r).Y, "Empty")
		}
	}
	if r := ui.CutLeft(&footer, 170, 0); sheets > 1 && p.Stepper(r, p.Sprintf("Page %d of %d", l.sheet+1, sheets), ui.Control{
		Area: r, Name: "sheets", Hint: "Page Up and Page Down, or the wheel, turn the page.{gamepad}{LB} and {RB} turn the page.",
		Adjust: func(by int) { l.sheet = ui.Cycle(l.sheet, by, sheets) },
	}) {
		p.Outline(r.Inset(-2), ui.Gold)
	}
	p.Buttons(ui.CutRight(&footer, ui.ButtonWidth, 0), l.menus.back())
	p.Hint(hint)
}

// card shows a slot, or the offer of a new one for nil.
func (l *saveList) card(p *ui.Page, r image.Rectangle, slot *saves.Slot) {
	text := r.Inset(3)
	picture := ui.CutLeft(&text, saves.ThumbnailSize.X, ui.Gap)
	p.Well(r)
	p.Cover(picture, p.Panel)
	c := ui.Control{Area: r, Name: "New save", Hint: "Save in a new slot.", Activate: func() { l.save(l.menus.Saves.FreePath(), "", false) }}
	if slot == nil {
		p.Fill(image.Rect(-12, -2, 12, 2).Add(ui.Centre(picture)), ui.Gold)
		p.Fill(image.Rect(-2, -12, 2, 12).Add(ui.Centre(picture)), ui.Gold)
		p.Pen(p.Fonts.Heading(), ui.Gold).Left(text.Add(image.Pt(0, 2)), c.Name)
	} else {
		l.menus.Saves.Check(slot)
		c = l.control(slot, r)
		describe(p, slot, picture, text)
	}
	if p.Outline(picture, ui.Night); p.Add(c) {
		p.Shade(image.Rect(picture.Max.X, r.Min.Y, r.Max.X, r.Max.Y), ui.Gold, blitter.Opaque/8)
		p.Outline(r, ui.Gold)
		p.Outline(r.Inset(-1), ui.Gold)
	}
	if slot != nil {
		p.Button(ui.Control{Area: ui.Box(r.Max.X-20, r.Min.Y+4, 16, 16), Name: "delete " + slot.Path, Label: "×", Hint: "Delete this save.", Activate: c.Delete, PointerOnly: true})
	}
	if slot != nil && slot.Err == nil {
		p.Button(ui.Control{
			Area: ui.Box(r.Max.X-68, r.Max.Y-22, 64, 18), Name: renamePrefix + slot.Path, Label: "Rename", Hint: "Give this save a name.",
			Activate: func() { l.rename(slot) }, PointerOnly: true,
		})
	}
}

func describe(p *ui.Page, slot *saves.Slot, picture, text image.Rectangle) {
	const pitch = 15
	t := p.Fonts.Translation()
	if c := p.Clipped(picture); slot.Thumbnail != nil {
		if c.Copy(slot.Thumbnail, picture.Min); slot.Err != nil {
			c.Blitter.Grey(c.Dst)
		}
	}
	name := ui.CutTop(&text, pitch+2, 0)
	name.Max.X -= ui.ArrowWidth
	p.Pen(p.Fonts.Bold(), ui.Gold).Left(name, slot.Name(t))
	if !slot.Written.IsZero() {
		p.Pen(p.Fonts.Small(), ui.Ash).Left(ui.CutBottom(&text, pitch, 0), slot.Written.Format(t.Text("2 Jan 2006, 15:04")))
	}
	lines := []string{"There is no previous copy."}
	if slot.Err == nil {
		lines = []string{slot.File.Hero, slot.File.Place, ui.Capitalised(saves.When(t, slot.File.Header))}
	} else {
		p.Shade(picture, alarm, blitter.Opaque/5)
		if p.Pen(p.Fonts.Bold(), alarm).Left(ui.CutTop(&text, pitch, 0), ui.Capitalised(t.Text(saves.Fault(slot.Err)))); slot.Previous != nil {
			lines = []string{"Its previous copy is sound:", saves.WhereAndWhen(t, slot.Previous.Header)}
		}
	}
	for _, line := range lines {
		p.Pen(p.Fonts.Small(), ui.Chalk).Left(ui.CutTop(&text, pitch, 0), line)
	}
}

func (l *saveList) control(slot *saves.Slot, r image.Rectangle) ui.Control {
	m, t := l.menus, l.menus.Translation()
	confirm := func(title, text, answer string, do func()) func() {
		return func() {
			m.Ask(title, slot.Summary(t)+"\n\n"+text, ui.Action{Label: answer, Do: do}, ui.Action{Label: "Keep it"})
		}
	}
	hint, activate := "Load this game.", func() { m.Load(slot.Path) }
	switch {
	case l.saving && slot.Err != nil:
		hint = "Save here, and keep this file under another name."
		activate = confirm("Replace this save?", t.Text("If you save here, that file is kept under another name.")+"\n\n"+slot.Err.Error(),
			"Move it aside, and save", func() { l.save(slot.Path, "", true) })
	case l.saving:
		hint = "Save over this game."
		activate = confirm("Replace this save?", t.Sprintf("“%s” will hold the present game instead.", slot.Name(t)), "Replace", func() { l.save(slot.Path, slot.File.Name, false) })
	case slot.Err != nil && slot.Previous != nil:
		hint = "See what is wrong, and load the previous copy."
	case slot.Err != nil:
		hint = "See what is wrong."
	}
	if hint = t.Text(hint); slot.Err == nil {
		hint += " " + m.Page.Worded("F2 names it.{gamepad}{Y} names it.")
	}
	return ui.Control{
		Area: r, Name: slot.Path, Hint: hint + " " + m.Page.Worded("Delete removes it.{gamepad}{X} removes it."), Activate: activate,
		Delete: confirm("Delete this save?", t.Sprintf("“%s” and its previous copy will be gone for good.", slot.Name(t)), "Delete", func() { m.Delete(slot.Path) }),
	}
}

// save asks for a name, and offers the one that the slot has, if any. The quicksave and the autosaves take none.
func (l *saveList) save(path, name string, insist bool) {
	m := l.menus
	write := func(name string) {
		m.Pop()
		m.Save(path, name, insist)
		m.FinishSaving()
	}
	if saves.Automatic(path) {
		write("")
	} else {
		m.askName("Name this save", "Save", cmp.Or(name, m.SaveName()), write)
	}
}
