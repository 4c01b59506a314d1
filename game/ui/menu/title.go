package menu

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/ui/creator"
)

// ShowTitle replaces any other menus with the title screen.
func (m *Menus) ShowTitle() {
	const width = 216
	var name logo
	credits := findCredits(m.Scenario().FS)
	sc := &ui.Screen{Name: titleName, Backdrop: func(c ui.Canvas) { name.bar = m.paintArt(c, titleArt) }}
	sc.Back = func() { sc.Focus = "Quit" }
	sc.Compose = func(p *ui.Page) {
		size := p.Dst.Rect.Size()
		m.drawTitle(p.Canvas, &name)
		resume, load := ui.Action{Label: "Continue", Hint: "There is no saved game yet."}, ui.Action{Label: "Load", Hint: "There is no saved game yet."}
		if slots := m.Saves.Slots(); len(slots) > 0 {
			resume.Hint, resume.Do = slots[0].Summary(m.Translation()), func() { m.Load(slots[0].Path) }
			load.Hint, load.Do = "Choose a saved game.", m.showLoad
		} else if sc.Focus == "" {
			sc.Focus, p.Focus = "New game", "New game"
		}
		begins := "Make a hero, and begin."
		if !m.Scenario().Creator {
			begins = "Begin a new story."
		}
		entries := []ui.Action{
			resume,
			{Label: "New game", Hint: begins, Do: func() { creator.ShowHeroMenu(&m.Stack, m.Scenario(), m.Warn, m.NewGame) }},
			load,
			{Label: "Settings", Hint: "The picture, the sound and the controls.", Do: m.showSettings},
			{Label: "Help", Hint: "How to play.", Do: m.ShowHelp},
		}
		if credits != "" {
			entries = append(entries, ui.Action{Label: "Credits", Hint: "Who made the game.", Do: func() { m.showCredits(credits) }})
		}
		entries = append(entries, ui.Action{Label: "Quit", Do: m.Quit})
		height := len(entries)*ui.EntryPitch + 2*ui.Padding
		r := ui.Box((size.X-width)/2, size.Y-height-max(size.Y/20, 26), width, height)
		p.RaisedBoard(r)
		p.Entries(r.Inset(ui.Padding), entries...)
		hint := ui.Box(0, r.Max.Y+6, size.X, 16)
		if c := p.Named(p.Focus); c != nil && c.Hint != "" { // the picture behind it may be of any colour
			plate := p.Fonts.Small().Width(c.Hint) + 2*ui.Gap
			p.Shade(ui.Box((size.X-plate)/2, hint.Min.Y, plate, hint.Dy()+1), ui.Night, blitter.Opaque*5/6)
		}
		p.Hint(hint)
	}
	m.Sounds.Menu("title")
	m.Clear()
	m.Push(sc)
}
