// Package viewer walks a level that has no scripts, such as a foreign map or a demo.
package viewer

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/ui/creator"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Viewer is an engine.Incremental.
type Viewer struct {
	*screen.Screen
	equipment *creator.Equipment
	exits     exitWatch
}

// New returns a viewer that begins on a level.
func New(l *level.Level, opt screen.Options) (*Viewer, error) {
	s, err := screen.New(opt, l.Art, false)
	if err != nil {
		return nil, err
	}
	v := &Viewer{Screen: s, equipment: creator.NewEquipment(s.Theme, opt.Size, "Click a slot, then an item. Keys 1 to 8 play actions.")}
	s.Legend = v.legend
	s.Panels.SetName("Sapper")
	s.Windows = func(list *ui.DisplayList, _ int) { v.equipment.AddTo(list, &v.Level.World.Actors[level.Hero]) }
	if err := v.enter(l, opt.Display); err != nil {
		return nil, err
	}
	s.Relabel()
	s.Say("Click where you want to go, or walk with the keys.")
	return v, nil
}

func (v *Viewer) enter(l *level.Level, look worldview.Settings) error {
	if err := l.Prepare(); err != nil {
		return err
	}
	if err := v.Show(l, look); err != nil {
		return err
	}
	v.equipment.Close()
	if l.Sight != nil {
		width, height := l.World.Grid().Size()
		l.World.Low = func(c world.Cell) bool {
			return c.In(image.Rect(0, 0, width, height)) && l.Sight.Flags(c)&(sight.BlocksSight|sight.Window) == 0
		}
	}
	v.exits = exitWatch{cell: l.World.Actors[level.Hero].Pos.Cell()}
	v.Say("You arrive at " + l.Title + ".")
	return nil
}

// Still implements engine.Game.
func (v *Viewer) Still() bool { return v.Paused }

// Typing implements engine.TextEntry.
func (*Viewer) Typing() bool { return false }

// Tick implements engine.Game.
func (v *Viewer) Tick(in *input.State) (quit bool) {
	v.BeginTick(in)
	escape := in.Pressed(input.KeyEscape)
	if escape && v.equipment.IsOpen() && !v.Paused {
		v.equipment.Close()
		escape = false
	}
	if quit := v.TickPause(in, escape); v.Paused {
		return quit
	}
	click, _ := in.Clicked(input.ButtonLeft)
	if order, given := v.Walk(in, !click.In(v.equipment.Bounds())); order.Verb == sim.Steer {
		v.Level.World.Steer(level.Hero, world.Facing(order.N))
	} else if given {
		v.Level.World.WalkTo(level.Hero, order.Pos)
	}
	v.tickEquipment(in)
	v.perform(in)
	v.SwitchVision(in)
	v.Level.World.Tick()
	if v.Devices.Pressed(in, settings.Wait) {
		v.skipAhead()
	}
	v.followExits()
	v.Fault(v.Level.Prepare())
	v.Fault(v.Display.Tick())
	return false
}

func (v *Viewer) tickEquipment(in *input.State) {
	switch {
	case !v.Devices.Pressed(in, settings.Inventory):
		v.Fault(v.equipment.Tick(in))
	case v.equipment.IsOpen():
		v.equipment.Close()
	case v.Level.Player == nil:
		v.Say("You have nothing else to wear here.")
	default:
		v.Fault(v.equipment.Open(v.Level.Player))
	}
}

func (v *Viewer) legend() []ui.Shortcut {
	name := func(c settings.Control) string { return v.Devices.Bindings().Name(c, v.Options.KeyName) }
	return []ui.Shortcut{
		{Key: name(settings.Up) + name(settings.Left) + name(settings.Down) + name(settings.Right), Does: "Walk"},
		{Key: "Click", Does: "Go there"},
		{Key: name(settings.Inventory), Does: "Equipment"},
		{Key: "Esc", Does: "Pause, quit"},
		{Key: name(settings.Spell1) + " – " + name(settings.Spell8), Does: "Actions"},
		{Key: name(settings.View), Does: "View"},
		{Key: name(settings.Light), Does: "Light"},
		{Key: name(settings.Wait), Does: "Wait"},
		{Key: name(settings.Grey), Does: "Grey"},
		{Key: name(settings.XRay), Does: "X-ray"},
		{Key: name(settings.Timings), Does: "Timings"},
		{Key: "F10", Does: "Scaling"},
		{Key: "F11", Does: "Fullscreen"},
	}
}
