package menu

import (
	"image"

	"github.com/sapper-engine/sapper/engine/ui"
)

// ShowPause stops the game under a menu.
func (m *Menus) ShowPause() {
	m.Push(&ui.Screen{Back: m.Pop, Compose: func(p *ui.Page) {
		const leaving = "Your progress is saved first."
		save := ui.Action{Label: "Save", Hint: "Keep the game in a slot.", Do: m.showSave}
		if why := m.CannotSave(); why != "" {
			save.Hint, save.Do = why, nil
		}
		entries := []ui.Action{
			{Label: "Resume", Hint: "Go on with the game.", Do: m.Pop},
			save,
			{Label: "Load", Hint: "Go back to a saved game.", Do: m.showLoad},
			{Label: "Settings", Hint: "The picture, the sound and the controls.", Do: m.showSettings},
			{Label: "Help", Hint: "How to play.", Do: m.ShowHelp},
			{Label: "Quit to title", Hint: leaving, Do: func() { m.Leave(m.Title) }},
			{Label: "Quit", Hint: leaving, Do: func() { m.Leave(m.Quit) }},
		}
		inner := p.Window(image.Pt(256, ui.TitleHeight+len(entries)*ui.EntryPitch+ui.SmallPitch+2*ui.Gap+ui.Padding), "Paused")
		p.Rule(&inner)
		p.Entries(inner, entries...)
		p.Hint(ui.CutBottom(&inner, ui.SmallPitch, 0))
	}})
}
