// Package game is the playable part: a hero who walks about a level, and the interface around it.
package game

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/equip"
	"github.com/sapper-engine/sapper/game/level"
)

// Options configures a Game.
type Options struct {
	Size     image.Point     // of the screen; required
	Renderer render.Renderer // required, with render.PlayArea(Size) as its viewport

	KeyName func(input.Key) string // labels keys for the user's layout; nil means a US one
	Warn    func(error)            // hears of faults that do not end the game; may be nil
}

// Game is an engine.Game.
type Game struct {
	renderer  render.Renderer
	warn      func(error)
	panels    *ui.Panels
	overlay   *ui.Overlay
	pause     *ui.Pause
	equipment *equip.Screen
	marker    marker

	level    *level.Level
	view     view.View
	frame    scene.Frame
	controls controls
	exits    exitWatch

	paused, showTimings bool
	last                Report
}

// Report describes one call of Draw.
type Report struct {
	ui.Timings
	Characters int // in view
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
		warn:      opt.Warn,
		panels:    ui.NewPanels(canvas, opt.Size, "Sapper", keys.controls()),
		equipment: equip.New(canvas, opt.Size),
		overlay:   ui.NewOverlay(blit),
		pause:     ui.NewPause(canvas, "Esc resumes. "+keys.of(input.KeyQ)+" quits."),
	}
	if g.marker, err = newMarker(); err != nil {
		return nil, err
	}
	if err := g.enter(l); err != nil {
		return nil, err
	}
	g.panels.Say("Click where you want to go, or walk with the keys.")
	return g, nil
}

func (g *Game) enter(l *level.Level) error {
	if err := l.Prepare(); err != nil {
		return err
	}
	if err := g.renderer.Load(l.Scene); err != nil {
		return err
	}
	g.level, g.controls, g.exits = l, controls{}, watchExits(l)
	g.view = view.View{World: l.World, Dolls: l.Dolls, Focus: level.Hero, Viewport: g.renderer.Viewport(), Limit: l.Limit}
	g.equipment.Close()
	g.panels.SetTitle(l.Title)
	g.panels.Say("You arrive at " + l.Title + ".")
	g.panels.Minimap.Chart = l.Chart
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
	g.controls.direct(&g.view, in, g.equipment.Bounds())
	g.tickEquipment(in)
	g.perform(in)
	g.level.World.Tick()
	g.followExits()
	g.report(g.level.Prepare())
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
	start := time.Now()
	characters := g.view.Compose(&g.frame, frame.Between)
	if goal, walking := g.level.World.Destination(level.Hero); walking {
		g.marker.add(&g.frame, view.Project(goal))
	}
	composed := time.Since(start)

	g.renderer.Draw(dst, &g.frame)
	rendered := time.Since(start)

	g.drawInterface(dst)
	g.last = Report{Characters: characters, Timings: ui.Timings{
		Stats: g.renderer.Stats(), Scene: composed, Interface: time.Since(start) - rendered,
		Tick: frame.Tick, Present: frame.Present, Interval: frame.Interval,
	}}
	g.overlay.Record(g.last.Timings)
}

func (g *Game) drawInterface(dst *framebuf.Surface) {
	if g.paused {
		g.pause.Draw(dst)
	}
	plot(g.panels.Minimap, g.level)
	g.panels.Draw(dst)
	if !g.paused {
		g.equipment.Draw(dst, &g.level.World.Actors[level.Hero])
	}
	if g.showTimings {
		g.overlay.Draw(dst)
	}
}

// LastFrame describes the latest Draw.
func (g *Game) LastFrame() Report { return g.last }
