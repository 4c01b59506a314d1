// Package game is all that surrounds play: the title screen, making a hero,
// the pause menu, saves, settings, help and the endings.
//
// A menu's picture is composed in Tick when something has changed, so Draw only copies it.
package game

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Config is what a Shell needs. All is required unless it says otherwise.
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
	config Config
	canvas *ui.Canvas
	preferences
	menus
	reloading
	play    *session    // nil on the title screen
	machine machine     // of the latest game
	slots   []*slot     // nil if the folder must be read again
	errand  chan func() // brings the end of the work in the background; nil if there is none
	covered bool        // the latest frame has complaints over it
	quit    bool
}

// New returns a shell on its title screen. It loads no level.
func New(c Config) (*Game, error) {
	blit, err := blitter.New(c.Settings.Kernel)
	if err != nil {
		return nil, err
	}
	skin, err := hud.ReadSkin(c.Scenario.FS)
	if err != nil {
		return nil, err
	}
	s := &Game{config: c, canvas: &ui.Canvas{Blitter: blit, Skin: skin}}
	s.settings, s.written, s.unusable = c.Settings, c.Settings, c.SettingsFault
	s.seenFit, s.seenFullscreen = c.Window.Mode()
	s.applyCheap()
	s.showTitle()
	s.warnOfSettings()
	return s, nil
}

// Begin leaves the title screen for a sim that the caller has made or loaded, and
// takes it over. Origin is as for Config.Began, and extras are those of its save.
func (s *Game) Begin(world *sim.Sim, origin *replay.Header, extras map[string][]byte, path string) error {
	if err := s.begin(world, origin, extras, path); err != nil {
		return err
	}
	s.tellOfMigration()
	s.warnOfSettings()
	return nil
}

// Tick implements engine.Game.
func (s *Game) Tick(in *input.State) (quit bool) {
	s.collect(false)
	s.tickReload()
	s.followWindow()
	move := s.steering.read(in, s.walkingKeys())
	if len(s.screens) > 0 {
		s.tickMenu(in, move)
	} else {
		s.tickPlay(in)
	}
	if !s.sliding() {
		s.writeSettings()
	}
	if top := s.top(); top != nil {
		s.config.Sounds.SetPaused(s.play != nil && !s.play.over && !top.audible)
	}
	s.refresh()
	return s.quit
}

// Typing implements engine.TextEntry.
func (s *Game) Typing() bool {
	top := s.top()
	if top == nil {
		return s.play.game.Typing()
	}
	w := s.named(top.focus)
	return w != nil && w.write != nil
}

// Still implements engine.Game.
func (s *Game) Still() bool {
	if s.reloadDue() {
		return false
	}
	top := s.top()
	if top == nil {
		return s.errand == nil && s.play.game.Still() && !s.play.ending()
	}
	return s.errand == nil && !s.sliding() && (top.moving == nil || !top.moving())
}

// Frames implements engine.Adjustable.
func (s *Game) Frames() (size image.Point, frameCap int) {
	return s.settings.Size, cmp.Or(s.settings.FrameCap, -1)
}

// Kernel names the one in use.
func (s *Game) Kernel() string { return s.canvas.Blitter.Kernel() }

// Accepts reports whether the game should get an event: those of a gamepad that
// is turned off are dropped, but for the ones that let go.
func (s *Game) Accepts(e input.Event) bool {
	return s.settings.Gamepad || e.Kind != input.PadPress && (e.Kind != input.StickMove || e.Tilt == image.Point{})
}

// Close autosaves any progress, and ends the game.
func (s *Game) Close() error {
	err := s.saveProgress()
	s.followWindow()
	s.writeSettings()
	s.endSession()
	return err
}

// send has work done in the background, after any that is under way. What it returns is called in a later Tick.
func (s *Game) send(work func() (done func())) {
	s.collect(true)
	errand := make(chan func(), 1)
	s.errand = errand
	go func() { errand <- work() }()
}

// collect finishes the work in the background if it is ready, or when it is.
func (s *Game) collect(wait bool) {
	for s.errand != nil && (wait || len(s.errand) > 0) {
		done := <-s.errand
		s.errand = nil
		done()
	}
}

// say tells the player something, in the log or over the menu.
func (s *Game) say(message string) {
	if len(s.screens) == 0 {
		s.play.game.Say(message)
	} else {
		s.note, s.stale = message, true
	}
}
