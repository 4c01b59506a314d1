// Package screen is what the game and the map viewer share: a level in the play
// area, the panels round it, and the keys that walk, pause and change the picture.
// draw.go redraws what has changed since the last frame.
package screen

import (
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Options configures a Screen.
type Options struct {
	Size     image.Point        // required
	Renderer render.Renderer    // required, with ui.PlayArea(Size) as its viewport
	Display  worldview.Settings // to begin with
	Messages []string           // that the log begins with

	Settings *settings.Settings     // read at each tick for its keys and hints; nil means the defaults
	KeyName  func(input.Key) string // labels keys for the user's layout; nil means a US one
	Warn     func(error)            // hears of faults that do not end the game; may be nil
	Menu     func()                 // if set, it is called in place of pausing
}

// Screen shows one level at a time. Its user ticks the world, and sets Windows before the first tick.
type Screen struct {
	Options Options
	Theme   *ui.Theme
	Panels  *ui.Panels
	Devices *hud.Devices
	Windows func(list *ui.DisplayList, between int) // lists the interface over the level
	Legend  func() []ui.Shortcut                    // makes the side panel's list of keys; nil if its user fills that panel
	// OnMinimap is set by a user who gives the minimap its picture. It returns where that has a place, and whether it shows it.
	OnMinimap func(world.Pos) (image.Point, bool)

	Level     *level.Level
	Display   *worldview.Display
	Paused    bool
	Modal     bool // the world waits for an answer
	Staged    bool // a scene is playing, so the level is in ui.StageArea, and Windows covers all round it
	Clockless bool // the game has no use for the time of day

	pause   ui.Pause
	overlay *ui.Overlay
	marker  marker
	painter painter

	labelled    ui.Digest // what the legend was made from
	heldFor     int       // ticks since a click on the map, counting it; 0 once released
	showTimings bool
	plotted     bool // the panels are in step with the world
	last        Report
}

// New returns a screen with no level, whose frames come from a content folder's art. Dense is as for ui.NewPanels.
func New(opt Options, art fs.FS, dense bool) (*Screen, error) {
	blit, err := blitter.New(opt.Renderer.Stats().Kernel)
	if err != nil {
		return nil, err
	}
	skin, err := hud.ReadSkin(art)
	if err != nil {
		return nil, err
	}
	theme := &ui.Theme{Blitter: blit, Skin: skin}
	s := &Screen{
		Options: opt,
		Theme:   theme,
		Devices: hud.NewDevices(opt.Settings, opt.KeyName),
		Panels:  ui.NewPanels(theme, opt.Size, dense),
		painter: painter{theme: theme, list: ui.NewDisplayList(blit)},
		overlay: ui.NewOverlay(blit),
		pause:   ui.Pause{Theme: theme, Play: ui.PlayArea(opt.Size)},
	}
	s.UseFonts(ui.Fonts{})
	for _, message := range opt.Messages {
		s.Say(message)
	}
	s.marker, err = newMarker()
	return s, err
}

// Show makes a prepared level the one on the screen, in another view if it lacks the one that is asked for. After an error the old one remains.
func (s *Screen) Show(l *level.Level, look worldview.Settings) error {
	if !l.Has(look.View) {
		look.View = l.FirstView()
	}
	shown, err := worldview.NewDisplay(l, look, s.Options.Renderer, s.Theme.Blitter)
	if err != nil {
		return err
	}
	if err := shown.Tick(); err != nil {
		return err
	}
	s.Level, s.Display, s.heldFor = l, shown, 0
	s.Panels.Title = l.Title
	s.showChart()
	return nil
}

// BeginTick reads the devices, and acts on the keys that show timings and damage.
func (s *Screen) BeginTick(in *input.State) {
	s.Devices.Read(in, s.Options.Size)
	s.Relabel()
	s.plotted = false
	if s.Devices.Pressed(in, settings.Timings) {
		s.showTimings = !s.showTimings
	}
	if s.Devices.Pressed(in, settings.Damage) {
		s.painter.showDamage = !s.painter.showDamage
	}
}

// Relabel keeps the side panel in step with the bindings, and with the device in use.
func (s *Screen) Relabel() {
	if now := s.Devices.Digest(); now != s.labelled && s.Legend != nil {
		s.labelled = now
		s.Panels.SetShortcuts(s.Legend())
	}
}

// TickPause pauses or resumes on the menu button, or if escape is set.
func (s *Screen) TickPause(in *input.State, escape bool) (quit bool) {
	switch {
	case !escape && !ui.MenuPressed(in):
	case s.Options.Menu != nil:
		s.Options.Menu()
	default:
		s.Paused = !s.Paused
	}
	return s.Paused && in.Pressed(input.KeyQ)
}

// Interrupt forgets a held click and what the screen shows, after something else has had input and screen.
func (s *Screen) Interrupt() {
	s.heldFor, s.painter.surface, s.plotted = 0, nil, false
}

// UseFonts takes a game's, with their translation.
func (s *Screen) UseFonts(fonts ui.Fonts) {
	s.Theme.Fonts, s.Devices.Translation, s.Panels.Log.Translation = fonts, fonts.Translation(), fonts.Translation()
	s.pause.Hint = s.Theme.Sprintf("Esc resumes. %s quits.", settings.KeyLabel(input.KeyQ, s.Options.KeyName))
}

// Say adds a message to the log.
func (s *Screen) Say(message string) { s.Panels.Log.Say(message) }

// Fault tells the player and Options.Warn of an error, if there is one, that does not end the game.
func (s *Screen) Fault(err error) {
	if err != nil {
		s.Say(err.Error())
		s.Warn(err)
	}
}

// Warn tells only Options.Warn.
func (s *Screen) Warn(err error) {
	if s.Options.Warn != nil {
		s.Options.Warn(err)
	}
}

// Settle waits for work in the background, so that it is not timed with a frame.
func (s *Screen) Settle() { s.Display.Settle() }
