// Package play is the playable part: a hero who walks about a level, and the interface around it.
package play

import (
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/ui/creator"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Options configures a Game.
type Options struct {
	Size     image.Point        // of the screen; required
	Renderer render.Renderer    // required, with ui.PlayArea(Size) as its viewport
	Display  worldview.Settings // to begin with

	Settings *settings.Settings // read at each tick for its keys, gamepad and hints; nil means the defaults

	KeyName func(input.Key) string // labels keys for the user's layout; nil means a US one
	Warn    func(error)            // hears of faults that do not end the game; may be nil

	// The rest are for Play.

	Extras map[string][]byte   // those of the save that the sim came from
	Replay func(*sim.Sim)      // if set, it gives each tick's commands and ticks the sim, in place of the player
	Sound  func(prompt.Notice) // plays a sound; may be nil
	Sounds *sounds.Player      // plays effects in place of Sound, and ambience and music; may be nil
	// Pictures is the picture cache, which one game may hand on to the next. Nil means a new one.
	Pictures *picture.Cache
	// Menu, if set, is called where the game would pause. The host then shows the ending too.
	Menu func()
	Help func() // shows the help; may be nil
}

// Screen is an engine.Incremental.
type Screen struct {
	options   Options
	canvas    *ui.Canvas
	panels    *ui.Panels
	overlay   *ui.Overlay
	pause     *ui.Pause
	equipment *creator.Screen
	marker    marker
	devices   *hud.Devices
	legend    legend

	level    *level.Level
	display  *worldview.Display
	controls controls
	exits    exitWatch // of a game from New
	life     *life     // of a game from Play; otherwise nil

	paused, showTimings, showDamage bool
	plotted                         bool // the panels are in step with the world
	screen                          redrawing
	last                            Report
}

// newGame returns a game with no level.
func newGame(opt Options, art fs.FS, layout ui.Layout) (*Screen, error) {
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
	g := &Screen{
		options:   opt,
		canvas:    canvas,
		devices:   hud.NewDevices(opt.Settings, opt.KeyName),
		panels:    ui.NewPanels(canvas, opt.Size, layout),
		equipment: creator.New(canvas, opt.Size, "Click a slot, then an item. Keys 1 to 8 play actions."),
		screen:    redrawing{list: ui.NewList(blit)},
		overlay:   ui.NewOverlay(blit),
		pause:     ui.NewPause(canvas, ui.PlayArea(opt.Size), "Esc resumes. "+settings.KeyLabel(input.KeyQ, opt.KeyName)+" quits."),
	}
	g.marker, err = newMarker()
	return g, err
}

// show makes a prepared level the one on the screen. After an error the old one remains.
func (g *Screen) show(l *level.Level, look worldview.Settings) error {
	shown, err := worldview.NewDisplay(l, look, g.options.Renderer, g.canvas.Blitter)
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
func (g *Screen) Tick(in *input.State) (quit bool) {
	g.devices.Read(in, g.options.Size)
	g.relabel()
	g.plotted = false
	if g.life != nil {
		quit = g.tickLiving(in)
		g.listen()
	} else {
		quit = g.tickTour(in)
	}
	if g.devices.Pressed(in, settings.Timings) {
		g.showTimings = !g.showTimings
	}
	if g.devices.Pressed(in, settings.Damage) {
		g.showDamage = !g.showDamage
	}
	return quit
}

// tickPause takes whether Esc was pressed, and is free to pause or resume.
func (g *Screen) tickPause(in *input.State, escape bool) (quit bool) {
	switch {
	case !escape && !g.devices.MenuPressed(in):
	case g.options.Menu != nil:
		g.options.Menu()
	default:
		g.paused = !g.paused
	}
	return g.paused && in.Pressed(input.KeyQ)
}

func (g *Screen) say(message string) {
	if g.life != nil {
		g.life.hud.Say(message)
	} else {
		g.panels.Say(message)
	}
}

// report tells of a fault, if there is one, that does not end the game.
func (g *Screen) report(err error) {
	if err != nil {
		g.say(err.Error())
		g.warn(err)
	}
}

func (g *Screen) warn(err error) {
	if g.options.Warn != nil {
		g.options.Warn(err)
	}
}

// Still implements engine.Game.
func (g *Screen) Still() bool {
	return g.paused || g.life != nil && g.options.Replay == nil && g.life.hud.Still()
}

// Typing implements engine.TextEntry.
func (g *Screen) Typing() bool {
	return g.life != nil && !g.paused && g.options.Replay == nil && g.life.hud.Typing()
}

// Settle waits for work in the background, so that it is not timed with a frame.
func (g *Screen) Settle() { g.display.Settle() }
