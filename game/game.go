// Package game is the playable part: a hero who walks about a level, and the interface around it.
package game

import (
	"image"
	"io/fs"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/prompt"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/display"
	"github.com/sapper-engine/sapper/game/equip"
	"github.com/sapper-engine/sapper/game/hud"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/lighting"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/theatre"
)

// Options configures a Game.
type Options struct {
	Size     image.Point      // of the screen; required
	Renderer render.Renderer  // required, with render.PlayArea(Size) as its viewport
	Display  display.Settings // to begin with

	Settings *settings.Settings // read at each tick for its keys, gamepad and hints; nil means the defaults

	KeyName func(input.Key) string // labels keys for the user's layout; nil means a US one
	Warn    func(error)            // hears of faults that do not end the game; may be nil

	// The rest are for Play.

	Extras map[string][]byte   // those of the save that the sim came from
	Replay func(*sim.Sim)      // if set, it gives each tick's commands and ticks the sim, in place of the player
	Sound  func(prompt.Notice) // plays a sound; may be nil
	Sounds *sounds.Player      // plays effects in place of Sound, and ambience and music; may be nil
	Scenes *theatre.Store      // lets games of one scenario share scenery; may be nil
	// Menu, if set, is called where the game would pause. The host then shows the ending too.
	Menu func()
	Help func() // shows the help; may be nil
}

// Game is an engine.Game.
type Game struct {
	options   Options
	canvas    *ui.Canvas
	panels    *ui.Panels
	overlay   *ui.Overlay
	pause     *ui.Pause
	equipment *equip.Screen
	marker    marker
	devices   *hud.Devices
	legend    legend

	level    *level.Level
	display  *display.Display
	controls controls
	exits    exitWatch // of a game from New
	life     *life     // of a game from Play; otherwise nil

	paused, showTimings bool
	last                Report
}

// Report describes one call of Draw.
type Report struct {
	ui.Timings
	Characters, Lights, Shadows int // in view
}

// newGame returns a game with no level.
func newGame(opt Options, art fs.FS, layout ui.Layout) (*Game, error) {
	blit, err := blitter.New(opt.Renderer.Stats().Kernel)
	if err != nil {
		return nil, err
	}
	skin, err := hud.ReadSkin(art)
	if err != nil {
		return nil, err
	}
	canvas := &ui.Canvas{Blitter: blit, Skin: skin}
	layout.Name = "Sapper"
	g := &Game{
		options:   opt,
		canvas:    canvas,
		devices:   hud.NewDevices(opt.Settings, opt.KeyName),
		panels:    ui.NewPanels(canvas, opt.Size, layout),
		equipment: equip.New(canvas, opt.Size, "Click a slot, then an item. Keys 1 to 8 play actions."),
		overlay:   ui.NewOverlay(blit),
		pause:     ui.NewPause(canvas, "Esc resumes. "+settings.KeyLabel(input.KeyQ, opt.KeyName)+" quits."),
	}
	g.marker, err = newMarker()
	return g, err
}

// show makes a prepared level the one on the screen. After an error the old one remains.
func (g *Game) show(l *level.Level, look display.Settings) error {
	shown, err := display.New(l, look, g.options.Renderer, g.canvas.Blitter)
	if err != nil {
		return err
	}
	if err := shown.Tick(); err != nil {
		return err
	}
	g.level, g.display, g.controls = l, shown, controls{}
	g.equipment.Close()
	g.panels.SetTitle(l.Title)
	g.panels.Minimap.Chart = chartOf(l, look.View)
	return nil
}

// Tick implements engine.Game.
func (g *Game) Tick(in *input.State) (quit bool) {
	g.devices.Read(in, g.options.Size)
	g.relabel()
	if g.life != nil {
		quit = g.tickLiving(in)
		g.listen()
	} else {
		quit = g.tickTour(in)
	}
	if g.devices.Pressed(in, settings.Timings) {
		g.showTimings = !g.showTimings
	}
	return quit
}

// tickPause takes whether Esc was pressed, and is free to pause or resume.
func (g *Game) tickPause(in *input.State, escape bool) (quit bool) {
	switch {
	case !escape && !g.devices.MenuPressed(in):
	case g.options.Menu != nil:
		g.options.Menu()
	default:
		g.paused = !g.paused
	}
	return g.paused && in.Pressed(input.KeyQ)
}

func (g *Game) say(message string) {
	if g.life != nil {
		g.life.hud.Say(message)
	} else {
		g.panels.Say(message)
	}
}

// report tells of a fault, if there is one, that does not end the game.
func (g *Game) report(err error) {
	if err != nil {
		g.say(err.Error())
		g.warn(err)
	}
}

func (g *Game) warn(err error) {
	if g.options.Warn != nil {
		g.options.Warn(err)
	}
}

// Still implements engine.Game.
func (g *Game) Still() bool {
	return g.paused || g.life != nil && g.options.Replay == nil && g.life.hud.Still()
}

// Draw implements engine.Game.
func (g *Game) Draw(dst *framebuf.Surface, frame engine.Frame) {
	if g.life != nil && g.life.hud.Modal() { // nobody is between two places
		frame.Between = view.Now
	}
	shown := g.display.Draw(dst, frame.Between, g.markGoal)
	start := time.Now()
	g.drawInterface(dst, frame.Between)
	g.last = Report{Characters: shown.Characters, Lights: shown.Lights, Shadows: shown.Shadows, Timings: ui.Timings{
		Stats: g.options.Renderer.Stats(), Scene: shown.Scene, Light: shown.Light, Interface: time.Since(start),
		Tick: frame.Tick, Present: frame.Present, Interval: frame.Interval,
	}}
	g.overlay.Record(g.last.Timings)
}

func (g *Game) markGoal(frame *scene.Frame) {
	if goal, walking := g.level.World.Destination(level.Hero); walking {
		g.marker.add(frame, g.display.View.Projection, goal)
	}
}

func (g *Game) drawInterface(dst *framebuf.Surface, between int) {
	if g.paused {
		g.pause.Draw(dst)
		g.panels.Forget()
	}
	plot(g.panels.Minimap, g.level, g.display.View.Projection)
	now := g.level.World.Clock
	hour, minute := now.HourMinute()
	g.panels.SetClock(ui.Clock{Hour: hour, Minute: minute, Period: lighting.Period(now)})
	g.panels.Draw(dst)
	if !g.paused && g.life != nil {
		g.life.hud.Draw(dst, between)
	}
	if !g.paused {
		g.equipment.Draw(dst, &g.level.World.Actors[level.Hero])
	}
	if g.showTimings {
		g.overlay.Draw(dst)
	}
	if g.showTimings || g.equipment.IsOpen() { // on a small screen they reach the panels
		g.panels.Forget()
	}
}

// LastFrame describes the latest Draw.
func (g *Game) LastFrame() Report { return g.last }

// Settle waits for work in the background, so that it is not timed with a frame.
func (g *Game) Settle() { g.display.Settle() }
