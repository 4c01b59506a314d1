// Package game starts a game from content, and runs its screens: the menus of game/ui/menu, and play.
//
// Start at Game.Tick in game.go. session.go is a game in progress, loading.go begins
// one, and saving.go keeps it. preferences.go applies the settings, and reload.go takes in edited content.
package game

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/ui/menu"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Config is what a Game needs. All is required unless it says otherwise.
type Config struct {
	Scenario *scenario.Scenario
	Window   Window // open at the settings' size, scaling and fullscreen
	Sounds   *sounds.Player
	Renderer func(settings.Machine) (render.Renderer, error)
	Seed     func() uint64    // of each new game
	Warn     func(error)      // hears of faults that do not end the game
	Cache    *worldview.Cache // serves each game in turn; nil means that each has its own

	// Settings are those of the file, with whatever overrides them. Their size is at least settings.SmallestSize.
	Settings      settings.Settings
	SettingsFault error // why the file was not used; may be nil

	// Any of these may be blank, which turns the thing off.
	SettingsFile, Saves, Screenshots string

	// Began hears of each game before its first tick. Origin has a new game's seed and
	// hero, and is nil for one that was loaded. Ticked is called after each tick of play. Both may be nil.
	Began  func(s *sim.Sim, origin *replay.Header)
	Ticked func()

	// Updates brings new versions of the scenario. It has a buffer, or is nil.
	Updates <-chan scenario.Update
}

// Window is the part of a window that settings change.
type Window interface {
	KeyName(input.Key) string
	// Mode may change without SetMode, by the window's own keys.
	Mode() (fit, fullscreen bool)
	SetMode(fit, fullscreen bool) error
	SetFrameSize(image.Point) error
	SetKernel(name string) error
	SetGamma(gamma float64)
}

// Game is an engine.Adjustable, Incremental, Interpolated and TextEntry. The caller must Close it.
type Game struct {
	config   Config // whose Scenario and Settings are the present ones
	theme    ui.Theme
	menus    *menu.Menus
	prefs    preferences
	reloader reloader
	worker   worker
	withheld settings.ControlSet // the controls that no content can have
	session  *session            // nil on the title screen

	renderer render.Renderer  // serves one game after another; nil before the first
	machine  settings.Machine // that it was made for
	covered  bool             // the latest frame has the reloader's banner over it
	quit     bool
}

// New returns a game on its title screen. It loads no level.
func New(c Config) (_ *Game, err error) {
	g := &Game{config: c, withheld: c.Settings.Absent, reloader: reloader{updates: c.Updates, warn: c.Warn}}
	if g.theme.Blitter, err = blitter.New(c.Settings.Kernel); err != nil {
		return nil, err
	}
	if g.theme.Skin, err = hud.ReadSkin(c.Scenario.FS); err != nil {
		return nil, err
	}
	g.theme.Fonts = c.Scenario.Fonts
	g.offerControls()
	current := func() *scenario.Scenario { return g.config.Scenario }
	g.menus = menu.New(&g.theme, menu.Host{
		Scenario: current, Settings: &g.config.Settings, Saves: &saves.Folder{Dir: c.Saves, Scenario: current, Warn: c.Warn},
		Sounds: c.Sounds, KeyName: c.Window.KeyName, Warn: c.Warn,
		Log: func(message string) { g.session.play.Say(message) }, DrawGame: func(c ui.Canvas) { g.session.drawStill(c.Dst) },
		Change: g.changeSettings, SettingsKept: g.prefs.kept, FinishSaving: g.worker.wait,
		CannotSave: func() string { return g.session.cannotSave() },
		Save:       func(path, name string, insist bool) { g.session.saveAs(path, name, insist) },
		SaveName:   func() string { return g.session.play.SaveName() },
		Leave:      func(then func()) { g.session.leave(then) },
		Quicksave:  func() { g.session.quicksave() }, Quickload: g.quickload, Load: g.load, Delete: g.deleteSave,
		NewGame: g.newGame, Title: g.showTitle, Quit: func() { g.quit = true }, Screenshot: g.screenshot,
	})
	g.prefs = preferences{now: &g.config.Settings, written: g.config.Settings, file: c.SettingsFile, unusable: c.SettingsFault, window: c.Window, menus: g.menus}
	g.prefs.seenFit, g.prefs.seenFullscreen = c.Window.Mode()
	g.prefs.applyLevels()
	g.showTitle()
	g.prefs.warnOf(c.SettingsFault)
	return g, nil
}

// Tick implements engine.Game.
func (g *Game) Tick(in *input.State) (quit bool) {
	g.worker.poll()
	g.tickReload()
	g.prefs.followWindow()
	playing := g.menus.Depth() == 0
	if g.menus.Tick(in); playing {
		g.tickPlay(in)
	} else if g.menus.Depth() == 0 {
		g.session.play.Resume(in.Device())
	}
	if !g.menus.Sliding() {
		g.prefs.write()
	}
	if top := g.menus.Top(); top != nil {
		g.config.Sounds.SetPaused(g.session != nil && !g.session.over && !top.Audible)
	}
	g.menus.Refresh()
	return g.quit
}

func (g *Game) tickPlay(in *input.State) {
	s, ending := g.session, g.session.ending()
	typing := s.sim.Modal() && len(in.Typed()) > 0
	if ending { // so that nothing is done after the end
		in = new(input.State)
	}
	s.wanted, s.unsaved = nil, true
	inScene := s.sim.Board.Scene != nil
	if s.play.Tick(in); g.config.Ticked != nil {
		g.config.Ticked()
	}
	now, vision := &g.config.Settings, s.play.Vision()
	if now.Light = vision.Light; s.play.Level.Has(now.View) { // otherwise the player had no choice
		now.View = vision.View
	}
	switch {
	case ending:
		s.tickEnding()
	case s.ending() && inScene: // so that the world does not show again after the last scene
		s.showEnding()
	case s.ending():
	case in.LostFocus():
		g.menus.ShowPause()
	case s.wanted != nil:
		s.wanted()
	case typing:
	case now.Bindings.Pressed(in, settings.Screenshot):
		g.screenshot()
	case s.play.Devices.Pressed(in, settings.Quicksave):
		s.quicksave()
	case now.Bindings.Pressed(in, settings.Quickload):
		g.quickload()
	case s.autosaveDue():
		s.autosave()
	}
}

// Draw implements engine.Game.
func (g *Game) Draw(dst *framebuf.Surface, frame engine.Frame) {
	if g.menus.Depth() == 0 {
		g.session.play.Draw(dst, frame)
	} else {
		g.menus.Draw(dst)
	}
	g.covered = g.reloader.drawProblems(g.theme.On(dst))
}

// Redraw implements engine.Incremental.
func (g *Game) Redraw(dst *framebuf.Surface, frame engine.Frame, damage *framebuf.Damage) {
	switch {
	case g.covered || len(g.reloader.problems) > 0:
		g.Draw(dst, frame)
		damage.AddAll()
	case g.menus.Depth() == 0:
		g.session.play.Redraw(dst, frame, damage)
	default:
		g.menus.Redraw(dst, damage)
	}
}

// Moving implements engine.Interpolated. A menu changes only in its ticks.
func (g *Game) Moving() bool { return g.menus.Depth() == 0 && g.session.play.Moving() }

// Typing implements engine.TextEntry.
func (g *Game) Typing() bool {
	return g.menus.Typing() || g.menus.Depth() == 0 && g.session.play.Typing()
}

// Still implements engine.Game.
func (g *Game) Still() bool {
	switch {
	case g.reloader.due(g.session) || g.worker.busy():
		return false
	case g.menus.Depth() == 0:
		return g.session.play.Still() && !g.session.ending()
	}
	return g.menus.Still()
}

// Frames implements engine.Adjustable.
func (g *Game) Frames() (size image.Point, frameCap int) {
	return g.config.Settings.Size, cmp.Or(g.config.Settings.FrameCap, -1)
}

// Kernel names the one in use.
func (g *Game) Kernel() string { return g.theme.Blitter.Kernel() }

// Playing returns the game in progress, or nil.
func (g *Game) Playing() *sim.Sim {
	if g.session == nil {
		return nil
	}
	return g.session.sim
}

// Accepts reports whether the game should get an event: those of a gamepad that
// is turned off are dropped, but for the ones that let go.
func (g *Game) Accepts(e input.Event) bool {
	return g.config.Settings.Gamepad || e.Kind != input.PadPress && (e.Kind != input.StickMove || e.Tilt == image.Point{})
}

// Close autosaves any progress, and ends the game.
func (g *Game) Close() (err error) {
	if g.worker.wait(); g.session != nil {
		err = g.session.saveProgress()
	}
	g.prefs.followWindow()
	g.prefs.write()
	g.endSession()
	return err
}

// showTitle ends any game, without saving it.
func (g *Game) showTitle() {
	g.endSession()
	g.menus.ShowTitle()
}

func (g *Game) endSession() {
	if g.worker.wait(); g.session != nil {
		g.session.sim.Close()
		g.unload()
	}
}

// unload takes the game in progress off the renderer, and frees most of its memory.
func (g *Game) unload() {
	g.session.play, g.session = nil, nil
	_ = g.renderer.Load(render.EmptyScene()) // it began with one
}
