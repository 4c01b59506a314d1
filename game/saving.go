package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/scenario"
)

const (
	quickName, autosavePrefix, manualPrefix = "quick", "autosave", "save"
	// autosaveSection is the extra of a save that names its hero's autosave.
	autosaveSection = "autosave"
	stampLayout     = "20060102-150405"
)

// autosaveNames keeps a save from naming any other file.
var autosaveNames = regexp.MustCompile(`^` + autosavePrefix + `[-0-9]{1,40}$`)

func (s *Game) savePath(name string) string {
	return filepath.Join(s.config.Saves, name+save.Extension)
}

// freeName returns the first name of a series that has no save, nor a previous copy of one.
func (s *Game) freeName(prefix string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%d", prefix, n)
		if path := s.savePath(name); !exists(path) && !exists(save.Previous(path)) {
			return name
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// autosaveName gives each hero a file, so that a new game never replaces the only save of an old one.
// The process's id keeps apart two instances that begin in the same second.
func (s *Game) autosaveName(extras map[string][]byte) string {
	if name := extras[autosaveSection]; autosaveNames.Match(name) {
		return string(name)
	}
	return s.freeName(fmt.Sprintf("%s-%s-%d", autosavePrefix, time.Now().Format(stampLayout), os.Getpid()))
}

// cannotSave says why not, or nothing.
func (s *Game) cannotSave() string {
	switch {
	case s.config.Saves == "":
		return "There is no folder for saves."
	case !s.play.alive():
		return "The game is over, so it cannot be saved."
	}
	return ""
}

// draft is a game that is ready to be written, on any goroutine.
type draft struct {
	keeper  save.Store
	moment  scenario.Snapshot
	extras  map[string][]byte
	scenery *framebuf.Surface
	err     error
}

func (s *Game) draft() draft {
	d := draft{keeper: s.config.Scenario.Store(), extras: s.play.game.Extras(), scenery: s.play.game.Scenery(thumbnailSize.Mul(shrink))}
	d.extras[autosaveSection] = []byte(s.play.autosave)
	d.moment, d.err = s.config.Scenario.Capture(s.play.sim())
	return d
}

// write moves aside a file that is in the way only if it is told to insist.
func (d draft) write(path string, insist bool) (aside string, err error) {
	if d.err != nil {
		return "", d.err
	}
	if d.extras[save.Thumbnail], err = encodeThumbnail(d.scenery); err != nil {
		return "", err
	}
	file, err := d.moment.File(d.extras)
	if err != nil {
		return "", err
	}
	if insist {
		return d.keeper.Replace(path, file)
	}
	return "", d.keeper.Write(path, file)
}

// store writes the game in the background, and then tells done how it went.
func (s *Game) store(path string, insist bool, done func(aside string, err error)) {
	s.collect(true)
	p, d := s.play, s.draft()
	p.unsaved = false
	s.send(func() func() {
		aside, err := d.write(path, insist)
		return func() {
			if s.slots = nil; err == nil {
				p.last = path
			} else {
				p.unsaved = true
			}
			done(aside, err)
		}
	})
}

// saveAs is for a save that the player asked for. It asks before it replaces a file that cannot be loaded.
func (s *Game) saveAs(path string, insist bool) {
	if why := s.cannotSave(); why != "" {
		s.say(why)
		return
	}
	s.store(path, insist, func(aside string, err error) {
		switch {
		case errors.Is(err, save.ErrKept):
			s.config.Warn(err)
			s.ask("Not saved yet", trouble(path, err)+" If you save, that file is kept under another name.\n\n"+err.Error(),
				action{label: "Move it aside, and save", do: func() { s.saveAs(path, true) }}, action{label: "Do not save"})
		case err != nil:
			s.refuse("Not saved", "The game could not be saved.", err)
		case aside != "":
			s.say("Game saved. The old file is now " + filepath.Base(aside) + ".")
		default:
			s.say("Game saved: " + labelOf(path) + ".")
		}
	})
}

func (s *Game) quicksave() { s.saveAs(s.savePath(quickName), false) }

// autosave says nothing unless it fails, and then only once.
func (s *Game) autosave() {
	p := s.play
	if p.arrived, p.untilSave = false, autosaveEvery; s.config.Saves == "" {
		return
	}
	s.storeAutosave(func(err error) {
		if err != nil && !p.failing {
			s.config.Warn(err)
			s.say("The autosave failed: " + err.Error())
		}
		p.failing = err != nil
	})
}

// storeAutosave leaves alone a file that cannot be loaded, and goes on under a new name.
func (s *Game) storeAutosave(done func(error)) {
	p := s.play
	s.store(s.savePath(p.autosave), false, func(_ string, err error) {
		if !errors.Is(err, save.ErrKept) {
			done(err)
			return
		}
		s.config.Warn(err)
		p.autosave, p.arrived, p.untilSave = s.autosaveName(nil), true, 0
		done(nil)
	})
}

// saveProgress autosaves a game that is about to be left, if it has changed since it was saved.
func (s *Game) saveProgress() (err error) {
	const mostQuestions, attempts = 100, 3
	s.collect(true)
	p := s.play
	if p == nil || !p.unsaved || s.config.Saves == "" {
		return nil
	}
	for i := 0; i < attempts && p.unsaved && p.alive() && err == nil; i++ {
		s.storeAutosave(func(fault error) { err = fault })
		s.collect(true)
		if errors.Is(err, sim.ErrModal) && p.sim().Steps == 0 {
			return nil // the rules' start is asking: nothing has been played, and cancelling would skip its question for good
		}
		if errors.Is(err, sim.ErrModal) && i == 0 { // better to lose the question than the game
			for n := 0; n < mostQuestions && p.sim().Board.Question != nil; n++ {
				p.sim().Do(sim.Command{Verb: sim.Cancel})
			}
			err = nil
		}
	}
	return err
}

// remove deletes a save and its previous copy, or else only the link to one.
func (s *Game) remove(path string) {
	s.collect(true)
	s.slots = nil
	if s.play != nil && s.play.last == path {
		s.play.last, s.play.unsaved = "", true
	}
	files := []string{save.Previous(path), path}
	if save.Target(path) != path {
		files = files[1:]
	}
	for _, file := range files {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.refuse("Not deleted", "The save could not be deleted.", err)
			return
		}
	}
}
