package menu

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// ShowHelp opens the lessons and the list of keys.
func (m *Menus) ShowHelp() {
	pages, shown := []string{"How to play", "Keys and buttons"}, 0
	sheet := 0
	m.Push(&ui.Screen{Name: helpName, Back: m.Pop, Turn: func(int) { shown = 1 - shown }, Compose: func(p *ui.Page) {
		inner, small := p.Window(ui.LargeWindow, "Help"), p.Pen(p.Fonts.Small(), ui.Chalk)
		p.Tabs(ui.CutTop(&inner, ui.ButtonHeight-2, 6), pages, shown, func(page int) { shown = page })
		footer := ui.CutBottom(&inner, ui.ButtonHeight, 6)
		p.Buttons(ui.CutRight(&footer, ui.ButtonWidth, ui.Gap), m.back())
		p.Inlay(inner, p.Parchment)
		if inner = inner.Inset(ui.TextMargin); shown == 0 {
			sheets := m.layTips(p.Fonts, tipsOf(m.Scenario(), p.Device), inner.Size())
			sheet %= len(sheets)
			drawTips(p.Canvas, inner, sheets[sheet])
			if len(sheets) > 1 {
				p.Buttons(ui.CutRight(&footer, ui.ButtonWidth, ui.Gap), ui.Action{Label: "More", Do: func() { sheet++ }})
			}
			small.Left(footer, "Keys and buttons can be changed under Settings.")
		} else {
			m.composeKeys(p, inner)
			small.Left(footer, p.Worded("Esc cancels or pauses. F10 changes the scaling, and F11 fills the screen.{gamepad}{B} cancels, or lists more actions. {Start} opens the menu."))
		}
	}})
}

func (m *Menus) composeKeys(p *ui.Page, r image.Rectangle) {
	m.controlTable(r, p.Pen(p.Fonts.Body(), ui.Ink), p.Pen(p.Fonts.Bold(), ui.Sepia), []string{"Keyboard", "Pad"}, []int{110, 44}, func(c settings.Control, column int, area image.Rectangle) {
		label := m.boundTo(c, settings.Pad)
		if first, second := m.boundTo(c, 0), m.boundTo(c, 1); column == 0 && first != "" && second != "" {
			label = p.Sprintf("%s or %s", first, second)
		} else if column == 0 {
			label = first + second
		}
		if journal := m.boundTo(settings.Journal, settings.Pad); c == settings.Map && column == 1 && label == "" && journal != "" {
			label, area = journal+" ×2", area.Inset(-6)
		}
		p.Pen(p.Fonts.Bold(), ui.Ink).Centred(area, ui.Baseline(area).Y, cmp.Or(label, "–"))
	})
}
