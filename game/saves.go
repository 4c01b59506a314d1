package game

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/save"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/settings"
)

const quickName = "quick" + save.Extension

// tickSaves works while the game is paused too, and ends the pause if there is something new to see.
func (g *Game) tickSaves(in *input.State) {
	switch {
	case g.devices.Pressed(in, settings.Quicksave):
		g.quicksave()
		g.paused = g.paused && !g.life.hud.Modal()
	case g.devices.Pressed(in, settings.Quickload):
		g.quickload()
		g.paused = false
	}
}

// quickPath says so if there is no folder for saves.
func (g *Game) quickPath() (string, bool) {
	if g.options.Saves == "" {
		g.say("This game has no folder for saves.")
	}
	return filepath.Join(g.options.Saves, quickName), g.options.Saves != ""
}

func (g *Game) quicksave() {
	life := g.life
	path, found := g.quickPath()
	if !found {
		return
	}
	if life.hud.Modal() {
		g.say("You cannot save until you have answered, or finished talking.")
		return
	}
	if life.sim.Outcome() != "" {
		g.say("The game is over, so your quicksave is left as it is.")
		return
	}
	look, err := encodeLook(life.theatre)
	extras := map[string][]byte{}
	maps.Copy(extras, life.extras)
	delete(extras, save.Thumbnail) // it shows another moment
	if extras[lookSection] = look; err == nil {
		err = life.scenario.Save(path, life.sim, extras)
	}
	switch {
	case errors.Is(err, save.ErrKept):
		g.offerToReplace(path, extras, err)
	case err != nil:
		g.refuse("Not saved", "The game could not be saved.", err)
	default:
		g.say("Game saved.")
	}
}

func (g *Game) offerToReplace(path string, extras map[string][]byte, kept error) {
	g.warn(kept)
	text := trouble(kept) + " If you save, that file is kept under another name.\n\n" + kept.Error()
	g.life.hud.Ask("Not saved yet", text, []string{"Leave it, and do not save", "Move it aside, and save"}, func(choice int) {
		if choice == 0 {
			return
		}
		if aside, err := g.life.scenario.Replace(path, g.life.sim, extras); err != nil {
			g.refuse("Not saved", "The game could not be saved.", err)
		} else if aside != "" {
			g.say("Game saved. The old file is now " + filepath.Base(aside) + ".")
		} else {
			g.say("Game saved.")
		}
	})
}

func (g *Game) quickload() {
	path, found := g.quickPath()
	if !found {
		return
	}
	s, extras, err := g.life.scenario.Load(path)
	if err == nil {
		g.resume(s, extras)
		return
	}
	previous, previousErr := g.life.scenario.Keeper().Read(save.Previous(path))
	switch {
	case previousErr == nil:
		g.offerPrevious(save.Previous(path), previous.Header, err)
	case errors.Is(err, fs.ErrNotExist):
		g.say("There is no quicksave yet. " + g.devices.Name(settings.Quicksave) + " makes one.")
	default:
		g.refuse("Not loaded", trouble(err)+" There is no earlier copy to load.", err)
	}
}

func (g *Game) offerPrevious(path string, header save.Header, cause error) {
	g.warn(cause)
	hour, minute := world.Time(header.Time).HourMinute()
	text := fmt.Sprintf("%s The copy before it is sound: %s, day %d, %02d:%02d.\n\n%v",
		trouble(cause), header.Place, world.Time(header.Time)/world.Day+1, hour, minute, cause)
	g.life.hud.Ask("Not loaded", text, []string{"Load the previous copy", "Carry on with this game"}, func(choice int) {
		if choice != 0 {
			return
		}
		if s, extras, err := g.life.scenario.Load(path); err != nil {
			g.refuse("Not loaded", "The previous copy cannot be loaded either.", err)
		} else {
			g.resume(s, extras)
		}
	})
}

// resume plays a sim that was loaded, unless it cannot be shown.
func (g *Game) resume(s *sim.Sim, extras map[string][]byte) {
	old := g.life
	if err := g.live(old.scenario, s, extras); err != nil {
		s.Close()
		g.refuse("Not loaded", "The saved game cannot be shown.", err)
		return
	}
	if g.options.Loaded != nil {
		g.options.Loaded(s)
	}
	old.sim.Close()
	g.say("Game loaded.")
}

// refuse stops the game to tell of a failure, which a line in the log might not get across.
func (g *Game) refuse(title, text string, cause error) {
	g.warn(cause)
	g.life.hud.Ask(title, text+"\n\n"+cause.Error(), []string{"Carry on"}, func(int) {})
}

// trouble says plainly what is wrong with the quicksave.
func trouble(err error) string {
	switch {
	case errors.Is(err, save.ErrDamaged):
		return "The quicksave is damaged."
	case errors.Is(err, save.ErrNewer):
		return "The quicksave is from a newer version of Sapper."
	case errors.Is(err, save.ErrOtherGame):
		return "The quicksave is from another game."
	case errors.Is(err, fs.ErrNotExist):
		return "The quicksave is missing."
	}
	return "The quicksave cannot be read."
}
