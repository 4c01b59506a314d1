package play

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

// New starts a tour of a level that has no scripts, such as a foreign map or a demo.
func New(l *level.Level, opt Options) (*Screen, error) {
	g, err := newGame(opt, l.Art, ui.Layout{})
	if err != nil {
		return nil, err
	}
	if err := g.enter(l, opt.Display); err != nil {
		return nil, err
	}
	g.relabel()
	g.say("Click where you want to go, or walk with the keys.")
	return g, nil
}

func (g *Screen) enter(l *level.Level, look worldview.Settings) error {
	if err := l.Prepare(); err != nil {
		return err
	}
	if err := g.show(l, look); err != nil {
		return err
	}
	if l.Sight != nil {
		width, height := l.World.Grid().Size()
		l.World.Low = func(c world.Cell) bool {
			return image.Point(c).In(image.Rect(0, 0, width, height)) && l.Sight.Flags(c)&(sight.BlocksSight|sight.Window) == 0
		}
	}
	g.exits = watchExits(l)
	g.say("You arrive at " + l.Title + ".")
	return nil
}

func (g *Screen) tickTour(in *input.State) (quit bool) {
	escape := in.Pressed(input.KeyEscape)
	if escape && g.equipment.IsOpen() && !g.paused {
		g.equipment.Close()
		escape = false
	}
	if quit := g.tickPause(in, escape); g.paused {
		return quit
	}
	click, _ := in.Clicked(input.ButtonLeft)
	g.controls.direct(&g.display.View, in, g.devices.Walk(in), !click.In(g.equipment.Bounds()), g.level.World)
	g.tickEquipment(in)
	g.perform(in)
	g.switchVision(in)
	g.level.World.Tick()
	if g.devices.Pressed(in, settings.Wait) {
		g.skipAhead()
	}
	g.followExits()
	g.report(g.level.Prepare())
	g.report(g.display.Tick())
	return false
}

func (g *Screen) tickEquipment(in *input.State) {
	switch {
	case !g.devices.Pressed(in, settings.Inventory):
		g.report(g.equipment.Tick(in))
	case g.equipment.IsOpen():
		g.equipment.Close()
	case g.level.Player == nil:
		g.say("You have nothing else to wear here.")
	default:
		g.report(g.equipment.Open(g.level.Player))
	}
}
