package game

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/saves"
)

// cannotSave says why not, or nothing.
func (s *session) cannotSave() string {
	switch {
	case s.folder.Dir == "":
		return "There is no folder for saves."
	case !s.alive():
		return "The game is over, so it cannot be saved."
	}
	return ""
}

func (s *session) capture() func(path, name string, insist bool) (aside string, err error) {
	return s.folder.Capture(s.sim, s.play.Extras(), s.autosaveName, s.play.Scenery(saves.ScenerySize))
}

// store writes the game in the background, and then tells done how it went.
func (s *session) store(path, name string, insist bool, done func(aside string, err error)) {
	s.worker.wait()
	write := s.capture()
	s.unsaved = false
	s.worker.start(func() func() {
		aside, err := write(path, name, insist)
		return func() {
			if s.folder.Forget(); err == nil {
				s.last = path
			} else {
				s.unsaved = true
			}
			if err == nil && path == s.folder.Path(s.autosaveName) {
				s.autosaveTime = saves.Written(path)
			}
			done(aside, err)
		}
	})
}

// saveAs is for a save that the player asked for. It asks before it replaces a file that cannot be loaded.
func (s *session) saveAs(path, name string, insist bool) {
	m := s.menus
	if why := s.cannotSave(); why != "" {
		m.Say(why)
		return
	}
	s.store(path, name, insist, func(aside string, err error) {
		switch {
		case errors.Is(err, save.ErrKept):
			m.Warn(err)
			m.Ask("Not saved yet", m.Page.Sprintf("%s If you save, that file is kept under another name.", saves.Trouble(m.Translation(), path, err))+"\n\n"+err.Error(),
				ui.Action{Label: "Move it aside, and save", Do: func() { m.Save(path, name, true) }}, ui.Action{Label: "Do not save"})
		case err != nil:
			m.Fail("Not saved", "The game could not be saved.", err)
		case aside != "":
			m.Sayf("Game saved. The old file is now %s.", filepath.Base(aside))
		default:
			m.Sayf("Game saved: %s.", cmp.Or(name, saves.Label(m.Translation(), path)))
		}
	})
}

func (s *session) quicksave() { s.saveAs(s.folder.QuickPath(), "", false) }

// autosave says nothing unless it fails, and then only once.
func (s *session) autosave() {
	if s.arrived, s.untilSave = false, autosaveEvery; s.folder.Dir == "" {
		return
	}
	s.storeAutosave(func(err error) {
		if err != nil && !s.failing {
			s.menus.Warn(err)
			s.menus.Sayf("The autosave failed: %s", err)
		}
		s.failing = err != nil
	})
}

// storeAutosave leaves alone a file that cannot be loaded, or that the same hero has
// since written in another window, and goes on under a new name.
func (s *session) storeAutosave(done func(error)) {
	s.worker.wait()
	if written := saves.Written(s.folder.Path(s.autosaveName)); !written.IsZero() && !written.Equal(s.autosaveTime) {
		s.autosaveName = s.folder.AutosaveName(nil)
	}
	s.store(s.folder.Path(s.autosaveName), "", false, func(_ string, err error) {
		if errors.Is(err, save.ErrKept) {
			s.menus.Warn(err)
			s.autosaveName, s.arrived, s.untilSave, err = s.folder.AutosaveName(nil), true, 0, nil
		}
		done(err)
	})
}

// saveProgress autosaves a game that is about to be left, if it has changed since it was saved.
func (s *session) saveProgress() (err error) {
	const mostQuestions, attempts = 100, 3
	s.worker.wait()
	for i := 0; i < attempts && s.folder.Dir != "" && s.unsaved && s.alive() && err == nil; i++ {
		s.storeAutosave(func(fault error) { err = fault })
		s.worker.wait()
		if errors.Is(err, sim.ErrModal) && s.sim.Steps == 0 {
			return nil // the rules' start is asking: nothing has been played, and cancelling would skip its question for good
		}
		if errors.Is(err, sim.ErrModal) && i == 0 { // better to lose the question than the game
			for n := 0; n < mostQuestions && s.sim.Board.Question != nil; n++ {
				s.sim.Do(sim.Command{Verb: sim.Cancel})
			}
			err = nil
		}
	}
	return err
}

// leave autosaves and then goes, or asks what to do if that fails.
func (s *session) leave(goes func()) {
	err := s.saveProgress()
	if err == nil {
		goes()
		return
	}
	s.menus.Warn(err)
	s.menus.Ask("Not saved", s.menus.Page.Translate("Your progress could not be saved.")+"\n\n"+err.Error(),
		ui.Action{Label: "Quit and lose it", Do: func() { s.unsaved = false; goes() }}, ui.Action{Label: "Go back"})
}

func (g *Game) deleteSave(path string) {
	g.worker.wait()
	if s := g.session; s != nil && s.last == path {
		s.last, s.unsaved = "", true
	}
	if err := g.menus.Saves.Remove(path); err != nil {
		g.menus.Fail("Not deleted", "The save could not be deleted.", err)
	}
}
