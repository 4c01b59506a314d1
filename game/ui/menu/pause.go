package menu

import (
	"image"

	"github.com/sapper-engine/sapper/engine/ui"
)

// ShowPause stops the game under a menu.
func (m *Menus) ShowPause() {
	m.Clear()
	m.Push(&ui.Screen{Back: m.Pop, Compose: func(p *ui.Page) {
		const leaving = "Your progress is saved first."
		entries := []ui.Action{
			{Label: "Resume", Hint: "Go on with the game.", Do: m.Pop},
			{Label: "Save", Hint: "Keep the game in a slot.", Do: m.showSave},
			{Label: "Load", Hint: "Go back to a saved game.", Do: m.showLoad},
			{Label: "Settings", Hint: "The picture, the sound and the controls.", Do: m.showSettings},
			{Label: "Help", Hint: "How to play.", Do: m.ShowHelp},
			{Label: "Quit to title", Hint: leaving, Do: func() { m.Leave(m.Title) }},
			{Label: "Quit", Hint: leaving, Do: func() { m.Leave(m.Quit) }},
		}
		if why := m.CannotSave(); why != "" {
			entries[1].Hint, entries[1].Do = why, nil
		}
		inner := p.Window(image.Pt(256, ui.TitleHeight+len(entries)*ui.EntryPitch+ui.SmallPitch+2*ui.Gap+ui.Padding), "Paused")
		p.Rule(&inner)
		p.Entries(inner, entries...)
		p.Hint(ui.CutBottom(&inner, ui.SmallPitch, 0))
	}})
}
