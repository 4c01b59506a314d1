// Package game is the playable part: a hero who walks about a level, and the interface around it.
package game

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/prompt"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/display"
	"github.com/sapper-engine/sapper/game/equip"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/lighting"
)

// Options configures a Game.
type Options struct {
	Size     image.Point      // of the screen; required
	Renderer render.Renderer  // required, with render.PlayArea(Size) as its viewport
	Display  display.Settings // to begin with

	KeyName func(input.Key) string // labels keys for the user's layout; nil means a US one
	Warn    func(error)            // hears of faults that do not end the game; may be nil

	// The rest are for Play.

	Saves  string              // the folder of the quicksave; blank means no saving
	Extras map[string][]byte   // those of the save that the sim came from
	Loaded func(*sim.Sim)      // hears of each load from inside the game; may be nil
	Replay func(*sim.Sim)      // if set, it gives each tick's commands and ticks the sim, in place of the player
	Sound  func(prompt.Notice) // plays a sound; may be nil
}

// Game is an engine.Game.
type Game struct {
	renderer  render.Renderer
	blit      *blitter.Blitter
	warn      func(error)
	panels    *ui.Panels
	overlay   *ui.Overlay
	pause     *ui.Pause
	equipment *equip.Screen
	marker    marker
	sim       *sim.Sim

	level    *level.Level
	display  *display.Display
	controls controls
	exits    exitWatch

	paused, showTimings bool
	last                Report
}

// Report describes one call of Draw.
type Report struct {
	ui.Timings
	Characters, Lights, Shadows int // in view
}

// New starts a game in a level.
func New(l *level.Level, opt Options) (*Game, error) {
	blit, err := blitter.New(opt.Renderer.Stats().Kernel)
	if err != nil {
		return nil, err
	}
	skin, err := builtInSkin()
	if err != nil {
		return nil, err
	}
	keys, canvas := keyNames(opt.KeyName), &ui.Canvas{Blitter: blit, Skin: skin}
	g := &Game{
		renderer:  opt.Renderer,
		blit:      blit,
		warn:      opt.Warn,
		panels:    ui.NewPanels(canvas, opt.Size, ui.Layout{Name: "Sapper", Controls: keys.controls()}),
		equipment: equip.New(canvas, opt.Size),
		overlay:   ui.NewOverlay(blit),
		pause:     ui.NewPause(canvas, "Esc resumes. "+keys.of(input.KeyQ)+" quits."),
	}
	if g.marker, err = newMarker(); err != nil {
		return nil, err
	}
	if err := g.enter(l, opt.Display); err != nil {
		return nil, err
	}
	g.panels.Say("Click where you want to go, or walk with the keys.")
	return g, nil
}

func (g *Game) enter(l *level.Level, settings display.Settings) error {
	if err := l.Prepare(); err != nil {
		return err
	}
	shown, err := display.New(l, settings, g.renderer, g.blit)
	if err != nil {
		return err
	}
	if err := shown.Tick(); err != nil {
		return err
	}
	if l.Sight != nil {
		width, height := l.World.Grid().Size()
		l.World.Low = func(c world.Cell) bool {
			return image.Point(c).In(image.Rect(0, 0, width, height)) && l.Sight.Flags(c)&(sight.BlocksSight|sight.Window) == 0
		}
	}
	g.level, g.display, g.controls, g.exits = l, shown, controls{}, watchExits(l)
	g.equipment.Close()
	g.panels.SetTitle(l.Title)
	g.panels.Say("You arrive at " + l.Title + ".")
	g.panels.Minimap.Chart = chartOf(l, settings.View)
	return nil
}

// Tick implements engine.Game.
func (g *Game) Tick(in *input.State) (quit bool) {
	if in.Pressed(input.KeyF3) {
		g.showTimings = !g.showTimings
	}
	if in.Pressed(input.KeyEscape) && g.equipment.IsOpen() && !g.paused {
		g.equipment.Close()
	} else if in.Pressed(input.KeyEscape) || in.Pressed(input.KeyPause) {
		g.paused = !g.paused
	}
	if g.paused {
		return in.Pressed(input.KeyQ)
	}
	g.controls.direct(&g.display.View, in, g.equipment.Bounds())
	g.tickEquipment(in)
	g.perform(in)
	g.switchVision(in)
	g.level.World.Tick()
	if in.Pressed(waitKey) {
		g.skipAhead()
	}
	g.followExits()
	g.report(g.level.Prepare())
	g.report(g.display.Tick())
	return false
}

func (g *Game) tickEquipment(in *input.State) {
	switch {
	case !in.Pressed(input.KeyI):
		g.report(g.equipment.Tick(in))
	case g.equipment.IsOpen():
		g.equipment.Close()
	case g.level.Player == nil:
		g.panels.Say("You have nothing else to wear here.")
	default:
		g.report(g.equipment.Open(g.level.Player))
	}
}

// report tells of a fault, if there is one, that does not end the game.
func (g *Game) report(err error) {
	if err == nil {
		return
	}
	g.panels.Say(err.Error())
	if g.warn != nil {
		g.warn(err)
	}
}

// Still implements engine.Game.
func (g *Game) Still() bool { return g.paused }

// Draw implements engine.Game.
func (g *Game) Draw(dst *framebuf.Surface, frame engine.Frame) {
	shown := g.display.Draw(dst, frame.Between, g.markGoal)
	start := time.Now()
	g.drawInterface(dst)
	g.last = Report{Characters: shown.Characters, Lights: shown.Lights, Shadows: shown.Shadows, Timings: ui.Timings{
		Stats: g.renderer.Stats(), Scene: shown.Scene, Light: shown.Light, Interface: time.Since(start),
		Tick: frame.Tick, Present: frame.Present, Interval: frame.Interval,
	}}
	g.overlay.Record(g.last.Timings)
}

func (g *Game) markGoal(frame *scene.Frame) {
	if goal, walking := g.level.World.Destination(level.Hero); walking {
		g.marker.add(frame, g.display.View.Projection, goal)
	}
}

func (g *Game) drawInterface(dst *framebuf.Surface) {
	if g.paused {
		g.pause.Draw(dst)
		g.panels.Forget()
	}
	plot(g.panels.Minimap, g.level, g.display.View.Projection)
	now := g.level.World.Clock
	hour, minute := now.HourMinute()
	g.panels.SetClock(ui.Clock{Hour: hour, Minute: minute, Period: lighting.Period(now)})
	g.panels.Draw(dst)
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
