// Package play is a game in progress: it gives the player's input to the HUD and the
// sim, ticks them, and keeps the picture and the sound in step with the world.
package play

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// hurryTicks is how many ticks of the sim pass in one of the game while it is
// hurried, so that a night of eight hours takes three seconds.
const hurryTicks = int(8*world.Hour) * world.TickMillis / 3000

// Options configures a Game.
type Options struct {
	Screen screen.Options    // with a Menu, the host shows the ending too
	Extras map[string][]byte // those of the save that the sim came from
	Replay func(*sim.Sim)    // if set, it gives each tick's commands and ticks the sim, in place of the player
	Sounds *sounds.Player    // plays effects, ambience and music; may be nil
	Help   func()            // shows the help; may be nil
	// Cache has the pictures and scenery, which one game may hand on to the next. Nil means a new one.
	Cache *worldview.Cache
}

// Game is an engine.Incremental.
type Game struct {
	*screen.Screen
	opt       Options
	sim       *sim.Sim
	presenter *worldview.Presenter
	hud       *hud.HUD
	scene     *hud.Scene    // nil unless one is playing
	levelID   world.LevelID // the camera's, as last seen
	lost      bool          // that level cannot be shown

	lookSetAside []migrate.Definition
}

// New puts a sim on the screen.
func New(sc *scenario.Scenario, s *sim.Sim, opt Options) (*Game, error) {
	shown, err := screen.New(opt.Screen, sc.FS, true)
	if err != nil {
		return nil, err
	}
	shown.Panels.SetName(sc.Title)
	shown.UseFonts(sc.Fonts)
	shown.Clockless = !sc.Offers("clock")
	g := &Game{Screen: shown, opt: opt, sim: s, levelID: s.World.Camera().Level}
	if g.presenter, err = worldview.NewPresenter(sc, s.World, opt.Cache); err != nil {
		return nil, err
	}
	g.presenter.Projection = opt.Screen.Display.View
	lostLook, lookErr := restoreLook(g.presenter, opt.Extras, func(item string) string { return sc.Rename(migrate.ItemKind, item) })
	g.noteLostLook(lostLook)
	l, err := g.presenter.Level()
	if err != nil {
		return nil, err
	}
	artErr := l.Prepare()
	if err := g.Show(l, opt.Screen.Display); err != nil {
		return nil, err
	}
	config := hud.Config{
		Theme: g.Theme, Panels: g.Panels, Screen: opt.Screen.Size, Art: sc.FS, Fault: g.Fault, Devices: g.Devices,
		SoleView: l.SoleView, Clockless: g.Clockless,
	}
	if opt.Sounds != nil {
		config.Sound = opt.Sounds.Hear
	}
	g.hud = hud.New(config, s, g.presenter, g.Display)
	g.hud.Pin(sc.Rename(migrate.QuestKind, string(opt.Extras[questSection])))
	g.Windows, g.OnMinimap = g.addWindows, g.hud.OnMinimap
	g.Fault(g.restoreExplored(sc))
	g.Fault(lookErr)
	g.Fault(artErr)
	g.updateInterface()
	g.listen()
	return g, nil
}

// Sim returns the world being played.
func (g *Game) Sim() *sim.Sim { return g.sim }

// Still implements engine.Game.
func (g *Game) Still() bool { return g.Paused || g.opt.Replay == nil && g.interfaceStill() }

// Typing implements engine.TextEntry.
func (g *Game) Typing() bool { return !g.Paused && g.opt.Replay == nil && g.hud.Typing() }

// Tick implements engine.Game.
func (g *Game) Tick(in *input.State) (quit bool) {
	g.BeginTick(in)
	defer g.listen()
	if g.opt.Replay != nil {
		return g.tickReplay(in)
	}
	if menu := !g.Staged && g.pressPanel(in); menu || g.Paused {
		quit = g.TickPause(in, menu || in.Pressed(input.KeyEscape))
	} else {
		g.handle(in)
	}
	if g.Devices.Pressed(in, settings.Help) && g.opt.Help != nil && (!g.sim.Modal() || len(in.Typed()) == 0) {
		g.opt.Help()
	}
	if !g.Paused {
		g.advance()
		g.follow()
	}
	return quit
}

// tickReplay leaves the player the keys that change only the picture.
func (g *Game) tickReplay(in *input.State) (quit bool) {
	if quit := g.TickPause(in, in.Pressed(input.KeyEscape)); g.Paused {
		return quit
	}
	g.SwitchVision(in)
	g.hud.Watch(in)
	g.opt.Replay(g.sim)
	g.follow()
	return false
}

// handle gives input to the windows first, then to the map and the game's own keys.
func (g *Game) handle(in *input.State) {
	if g.scene != nil {
		g.ReleaseClick()
		g.scene.Handle(in)
		g.TickPause(in, false)
		return
	}
	left := g.hud.Handle(in)
	if left.Keys {
		if order, given := g.Walk(in, left.Click); given {
			g.sim.Do(order)
		}
		g.SwitchVision(in)
	} else {
		g.ReleaseClick()
	}
	g.TickPause(in, left.Escape)
}

func (g *Game) advance() {
	s := g.sim
	const hurryEffort = 2_000_000 // so that heavy scripts slow the passing of time, and not the window
	for tick, most := 0, s.Effort()+hurryEffort; tick < hurryTicks && !g.hud.Modal() && s.Effort() < most; tick++ {
		if s.Tick(); s.Hurry() == 0 {
			return
		}
	}
}

// follow brings the picture into step with the world, on whichever level the camera is.
func (g *Game) follow() {
	if id := g.sim.World.Camera().Level; id != g.levelID {
		g.levelID, g.lost = id, false
		g.presenter.Projection = g.wantedVision().View
		g.Display.Unload() // or two levels would be in memory at once
	}
	l, err := g.presenter.Level()
	if err == nil {
		g.Fault(l.Prepare())
	}
	arrived := err == nil && l != g.Level && !g.lost
	if arrived {
		err = g.Show(l, g.wantedVision())
		g.hud.Show(g.Display)
	}
	if err != nil && !g.lost {
		g.Fault(err)
	}
	if g.lost = l != g.Level; !g.lost && !arrived {
		g.Fault(g.Display.Tick())
	}
	g.updateInterface()
}

// wantedVision is the present one, but in the player's own view if the level has left them no choice.
func (g *Game) wantedVision() worldview.Settings {
	vision := g.Vision()
	if s := g.Options.Settings; s != nil && !g.Level.Has(s.View) {
		vision.View = s.View
	}
	return vision
}

// listen brings the sound into step with the world.
func (g *Game) listen() {
	if p := g.opt.Sounds; p != nil {
		p.SetPaused(g.Paused)
		p.Follow(g.sim.World, g.Display.View.Projection, ui.PlayArea(g.Options.Size).Dx())
	}
}
