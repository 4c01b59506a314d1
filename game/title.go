package game

import (
	"image"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	titleMusic = "title"
	entryPitch = 26
	menuWidth  = 216
)

// logo is a heading in gold, made for one size of screen.
type logo struct {
	screen image.Point
	sprite rleasm.Sprite
}

// draw centres it on a point, at a size that suits the screen and fits a width.
func (l *logo) draw(p *page, text string, at image.Point, width int) error {
	if screen := p.dst.Rect.Size(); l.screen != screen {
		const headingSize = 19
		l.screen = screen
		size := max(min(min(screen.Y, 1080)/6, width*headingSize/max(ui.Heading().Width(text), 1)), 12)
		letters, err := ui.Lettering(text, size)
		if err != nil {
			return err
		}
		if l.sprite, err = rleasm.Encode(gilded(letters, size)); err != nil {
			return err
		}
	}
	p.Blitter.Sprite(p.dst, l.sprite, at.Sub(l.sprite.Size().Div(2)))
	return nil
}

// showTitle ends any game, without saving it.
func (s *Game) showTitle() {
	s.endSession()
	s.config.Sounds.Menu(titleMusic)
	var name logo
	sc := &screen{}
	sc.back = func() { sc.focus = "Quit" }
	sc.compose = func(p *page) {
		size := p.dst.Rect.Size()
		if err := name.draw(p, s.config.Scenario.Title, image.Pt(size.X*3/8, size.Y/6), size.X*3/5); err != nil {
			s.config.Warn(err)
		}
		entries := []action{
			{"Continue", "There is no saved game yet.", nil},
			{"New game", "Make a hero, and begin.", s.showCreation},
			{"Load", "There is no saved game yet.", nil},
			{"Settings", "The picture, the sound and the controls.", s.showSettings},
			{"Help", "How to play.", s.showHelp},
			{"Quit", "", func() { s.quit = true }},
		}
		if latest, found := s.latestSlot(); found {
			entries[0].hint, entries[0].do = latest.summary(), func() { s.load(latest.Path) }
			entries[2].hint, entries[2].do = "Choose a saved game.", s.showLoad
		} else if sc.focus == "" {
			sc.focus, p.focus = entries[1].label, entries[1].label
		}
		r := sized(menuWidth, len(entries)*entryPitch+2*padding)
		r = r.Add(image.Pt((size.X-r.Dx())/2, size.Y-r.Dy()-max(size.Y/20, 26)))
		p.board(r)
		p.entries(r.Inset(padding), entryPitch, entries...)
		p.hint(image.Rect(0, r.Max.Y+6, size.X, r.Max.Y+22))
	}
	s.showOnly(sc)
}

// showPause stops the game under a menu.
func (s *Game) showPause() {
	s.showOnly(&screen{back: s.pop, compose: func(p *page) {
		const leaving = "Your progress is saved first."
		entries := []action{
			{"Resume", "Go on with the game.", s.pop},
			{"Save", "Keep the game in a slot.", s.showSave},
			{"Load", "Go back to a saved game.", s.showLoad},
			{"Settings", "The picture, the sound and the controls.", s.showSettings},
			{"Help", "How to play.", s.showHelp},
			{"Quit to title", leaving, func() { s.leave(s.showTitle) }},
			{"Quit", leaving, func() { s.leave(func() { s.quit = true }) }},
		}
		if why := s.cannotSave(); why != "" {
			entries[1].hint, entries[1].do = why, nil
		}
		inner := p.window(image.Pt(menuWidth+40, titleHeight+gap+len(entries)*entryPitch+smallPitch+gap+padding), "Paused")
		p.rule(&inner)
		p.entries(inner, entryPitch, entries...)
		p.hint(cutBottom(&inner, smallPitch, 0))
	}})
}

// leave autosaves and then goes, or asks what to do if that fails.
func (s *Game) leave(goes func()) {
	err := s.saveProgress()
	if err == nil {
		goes()
		return
	}
	s.config.Warn(err)
	s.ask("Not saved", "Your progress could not be saved.\n\n"+err.Error(),
		action{label: "Quit and lose it", do: func() { s.play.unsaved = false; goes() }}, action{label: "Go back"})
}
