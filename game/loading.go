package game

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/play"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

// newGame begins one with a hero who has the outfit's name and look, or the content's if it is nil.
func (s *Game) newGame(look *outfit.Outfit) {
	if err := s.beginNew(look); err != nil {
		s.refuse("Not begun", "The game cannot begin.", err)
	}
}

func (s *Game) beginNew(look *outfit.Outfit) (err error) {
	content, origin := s.config.Scenario.Content, replay.Header{Seed: s.config.Seed()}
	var extras map[string][]byte
	if look != nil {
		if extras, err = play.LookExtras(*look); err != nil {
			return err
		}
		origin.Hero = look.Name
	}
	next, err := sim.NewAs(content, origin.Seed, origin.Hero)
	if err != nil {
		return err
	}
	return s.begin(next, &origin, extras, "")
}

func (s *Game) quickload() {
	s.collect(true)
	if path := s.savePath(quickName); s.config.Saves != "" && (exists(path) || exists(save.Previous(path))) {
		s.load(path)
	} else if key := s.keyName(settings.Quicksave); key != "" {
		s.say("There is no quicksave yet. " + key + " makes one.")
	} else {
		s.say("There is no quicksave yet.")
	}
}

// load plays a save. If it cannot, it says why, and offers the previous copy if that is sound.
func (s *Game) load(path string) {
	s.collect(true)
	sc := s.config.Scenario
	saved, err := sc.Read(path)
	if err == nil {
		if err = s.resumeSaved(saved, path); err == nil {
			return
		}
	}
	s.markFaulty(path, err)
	previous, noPrevious := sc.Store().Read(save.Previous(path))
	if noPrevious != nil {
		s.refuse("Not loaded", trouble(path, err)+" There is no earlier copy to load.", err)
		return
	}
	s.config.Warn(err)
	const offer = "Load the previous copy"
	s.ask("Not loaded", fmt.Sprintf("%s The copy before it is sound: %s.\n\n%v", trouble(path, err), whereAndWhen(previous.Header), err),
		action{label: offer, do: func() { s.load(save.Previous(path)) }}, action{label: "Cancel"})
	s.top().focus = offer
}

// resumeSaved returns an error only if the save is at fault.
func (s *Game) resumeSaved(saved *scenario.Saved, path string) error {
	before := s.suspend()
	next, err := saved.Restore()
	if err != nil {
		return errors.Join(err, s.revive(before))
	}
	if err := s.replace(before, next, nil, saved.Extras, path); err != nil {
		s.refuse("Not loaded", "The saved game cannot be shown.", err)
	} else {
		s.say("Game loaded.")
		s.tellOfMigration()
	}
	return nil
}

// lastSave returns the path that this game was last saved to or loaded from, or else the latest, or blank.
func (s *Game) lastSave() string {
	if s.play.last != "" {
		return s.play.last
	}
	latest, _ := s.latestSlot()
	return latest.Path
}

// trouble says plainly what is wrong with a save.
func trouble(path string, err error) string {
	return "“" + labelOf(path) + "” is " + faultOf(err) + "."
}

func faultOf(err error) string {
	switch {
	case errors.Is(err, save.ErrDamaged):
		return "damaged"
	case errors.Is(err, save.ErrNewer):
		return "from a newer version"
	case errors.Is(err, save.ErrOtherGame):
		return "from another game"
	case errors.Is(err, fs.ErrNotExist):
		return "missing"
	}
	return "unreadable"
}
