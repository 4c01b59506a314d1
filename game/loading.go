package game

import (
	"errors"
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/play"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Begin leaves the title screen for a sim that the caller has made or loaded, and
// takes it over. Origin is as for Config.Began, and extras are those of its save.
func (g *Game) Begin(next *sim.Sim, origin *replay.Header, extras map[string][]byte, path string) error {
	if err := g.start(g.suspend(), next, origin, extras, path); err != nil {
		return err
	}
	g.menus.ShowMigration(g.session.migration())
	g.prefs.warnOf(g.config.SettingsFault)
	return nil
}

// newGame begins one with a hero who has the outfit's name and look, or the content's if it is nil.
func (g *Game) newGame(look *outfit.Outfit) {
	var extras map[string][]byte
	var next *sim.Sim
	var err error
	origin := replay.Header{Seed: g.config.Seed()}
	if look != nil {
		origin.Hero = look.Name
		extras, err = play.LookExtras(*look)
	}
	if err == nil {
		next, err = sim.NewAs(g.config.Scenario.Content, origin.Seed, origin.Hero)
	}
	if err == nil {
		err = g.start(g.suspend(), next, &origin, extras, "")
	}
	if err != nil {
		g.menus.Fail("Not begun", "The game cannot begin.", err)
	}
}

func (g *Game) quickload() {
	g.worker.wait()
	if path := g.menus.Saves.QuickPath(); g.menus.Saves.Dir != "" && saves.Exists(path) {
		g.load(path)
	} else if key := g.config.Settings.Bindings.Name(settings.Quicksave, g.config.Window.KeyName); key != "" {
		g.menus.Sayf("There is no quicksave yet. %s makes one.", key)
	} else {
		g.menus.Say("There is no quicksave yet.")
	}
}

// load plays a save. If it cannot, it says why, and offers the previous copy if that is sound.
func (g *Game) load(path string) {
	const offer = "Load the previous copy"
	g.worker.wait()
	m, err := g.menus, g.playSave(path)
	if err == nil {
		return
	}
	m.Saves.MarkFaulty(path, err)
	t := m.Translation()
	previous, noPrevious := g.config.Scenario.Store().Read(save.Previous(path))
	if noPrevious != nil {
		m.Fail("Not loaded", t.Sprintf("%s There is no earlier copy to load.", saves.Trouble(t, path, err)), err)
		return
	}
	m.Warn(err)
	m.Ask("Not loaded", t.Sprintf("%s The copy before it is sound: %s.", saves.Trouble(t, path, err), saves.WhereAndWhen(t, previous.Header))+"\n\n"+err.Error(),
		ui.Action{Label: offer, Do: func() { g.load(save.Previous(path)) }}, ui.Action{Label: "Cancel"})
	m.Top().Focus = offer
}

// playSave returns an error only if the save is at fault.
func (g *Game) playSave(path string) error {
	saved, err := g.config.Scenario.Read(path)
	if err != nil {
		return err
	}
	before := g.suspend()
	next, err := saved.Restore()
	if err != nil {
		return errors.Join(err, g.resume(before))
	}
	if err := g.start(before, next, nil, saved.Extras, path); err != nil {
		g.menus.Fail("Not loaded", "The saved game cannot be shown.", err)
	} else {
		g.menus.Say("Game loaded.")
		g.menus.ShowMigration(g.session.migration())
	}
	return nil
}

// start makes a sim the one that is played. After an error it is closed, and the game before goes on.
func (g *Game) start(before suspended, next *sim.Sim, origin *replay.Header, extras map[string][]byte, path string) error {
	shown, err := g.show(next, screenState{extras: extras})
	if err != nil {
		next.Close()
		return errors.Join(err, g.resume(before))
	}
	if before.session != nil {
		before.sim.Close()
	}
	g.session = &session{
		sim: next, play: shown, menus: g.menus, folder: g.menus.Saves, worker: &g.worker,
		autosaveName: g.menus.Saves.AutosaveName(extras), last: path, level: next.World.Actors[0].Level, untilSave: autosaveEvery,
	}
	g.session.autosaveTime = saves.Written(g.menus.Saves.Path(g.session.autosaveName))
	if origin != nil {
		g.session.arrived, g.session.untilSave, g.session.unsaved = true, arrivalDelay, true
	}
	if next.KeepCheckpoints(); g.config.Began != nil {
		g.config.Began(next, origin)
	}
	g.menus.Clear()
	return nil
}

// screenState is what a screen of a game hands on to the next.
type screenState struct {
	extras   map[string][]byte
	vision   worldview.Settings
	messages []string
}

func stateOf(p *play.Game) screenState {
	return screenState{p.Extras(), p.Vision(), p.Panels.Log.Messages}
}

// suspended is a session without its screen, which holds most of the memory. The session is nil if there was none.
type suspended struct {
	*session
	state screenState
}

// suspend frees the memory of the game in progress for the next.
func (g *Game) suspend() (kept suspended) {
	if g.worker.wait(); g.session != nil {
		kept = suspended{g.session, stateOf(g.session.play)}
		g.unload()
	}
	return kept
}

// resume undoes suspend, or else goes to the title screen.
func (g *Game) resume(kept suspended) (err error) {
	if kept.session == nil {
		return nil
	}
	if kept.play, err = g.show(kept.sim, kept.state); err != nil {
		kept.sim.Close()
		g.showTitle()
		return fmt.Errorf("nor can the game before be shown again: %w", err)
	}
	g.session = kept.session
	return nil
}

// show puts a sim on a screen, with the machine, the view and the lighting of the settings.
func (g *Game) show(s *sim.Sim, state screenState) (_ *play.Game, err error) {
	c, renderer := &g.config, g.renderer
	if renderer == nil || g.machine != c.Settings.Machine || g.session != nil { // a game in progress goes on if this fails
		if renderer, err = c.Renderer(c.Settings.Machine); err != nil {
			return nil, err
		}
	}
	state.vision.View, state.vision.Light, state.vision.Steady = c.Scenario.ViewFor(c.Settings.View), c.Settings.Light, c.Settings.Steady
	shown, err := play.New(c.Scenario, s, play.Options{
		Screen: screen.Options{
			Size: c.Settings.Size, Renderer: renderer, Display: state.vision, Messages: state.messages, Settings: &c.Settings,
			KeyName: c.Window.KeyName, Warn: c.Warn, Menu: func() { g.session.wanted = g.menus.ShowPause },
		},
		Extras: state.extras, Sounds: c.Sounds, Cache: c.Cache, Help: func() { g.session.wanted = g.menus.ShowHelp },
	})
	if err == nil {
		g.renderer, g.machine = renderer, c.Settings.Machine
	}
	return shown, err
}

// reshow gives the session a new screen, and a sim that carries on from its own. After an error it has the old ones.
func (g *Game) reshow(next *sim.Sim) error {
	shown, err := g.show(next, stateOf(g.session.play))
	if err == nil {
		g.session.sim, g.session.play = next, shown
	}
	return err
}
