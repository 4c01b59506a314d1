package menu

import (
	"image"
	"unicode"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/saves"
)

// askName offers a name, which the first letter replaces. A player with a gamepad starts on the button that takes it as it is.
func (m *Menus) askName(title, answer, offered string, then func(name string)) {
	const fieldName = "name"
	field := &ui.TextField{Text: saves.CleanName(offered), Selected: true, Limit: saves.LongestName}
	write := func(typed []rune, backspace bool) {
		if backspace {
			field.Backspace()
		}
		for _, r := range typed {
			if unicode.IsPrint(r) {
				field.Insert(r)
			}
		}
	}
	accept := func() {
		m.Pop()
		then(saves.CleanName(field.Text))
	}
	letters := func() { m.ShowLetters(field, write, "0123456789.,!") }
	screen := &ui.Screen{Dialog: true, Back: m.Pop, Focus: fieldName, Compose: func(p *ui.Page) {
		inner := p.Window(image.Pt(400, ui.TitleHeight+2*ui.ButtonHeight+ui.LinePitch+2*ui.Gap+ui.Padding), title)
		box := ui.CutTop(&inner, ui.ButtonHeight, ui.Gap/2)
		board := ui.CutRight(&box, 2*ui.ArrowWidth, 2)
		p.Well(box)
		field.Draw(p.Canvas, box, p.Add(ui.Control{
			Area: box, Name: fieldName, Hint: "Type a name, or keep this one.{gamepad}Press {A} to spell a name, or keep this one.", Type: write, Delete: field.Clear,
			Click: func(image.Point) {}, Activate: func() {
				if m.PadUsed() {
					letters()
				} else {
					accept()
				}
			},
		}))
		p.Button(ui.Control{Area: board, Name: "letters", Label: "A–Z", Hint: "Spell the name without a keyboard.", Activate: letters, Type: write})
		buttons := ui.CutBottom(&inner, ui.ButtonHeight, ui.Gap)
		p.Buttons(buttons, ui.Action{Label: answer, Do: accept}, ui.Action{Label: "Cancel", Do: m.Pop})
		p.Named(answer).Type, p.Named("Cancel").Type = write, write // wherever the pointer has left the focus
		p.Hint(inner)
	}}
	if m.PadUsed() {
		screen.Focus = answer
	}
	m.Push(screen)
}

// rename asks for a save's new name.
func (l *saveList) rename(slot *saves.Slot) {
	m, title, offered := l.menus, "Rename this save", slot.Name(l.menus.Translation())
	if saves.Automatic(slot.Path) {
		title, offered = "Keep a copy of this save", saves.WhereAndWhen(m.Translation(), slot.File.Header)
	}
	m.askName(title, "Done", offered, func(name string) {
		if err := m.Saves.Rename(slot.Path, name); err != nil {
			m.Fail("Not renamed", "The save could not be renamed.", err)
		}
	})
}
