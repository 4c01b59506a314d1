package screen

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// holdDelay is the ticks after which a click becomes a hold. Without it, the
	// ground would scroll under a slow click and move the goal.
	holdDelay = 8
	// replanEvery is the ticks between new routes during a hold.
	replanEvery = 2
)

// Walker takes the hero's orders.
type Walker interface {
	Steer(world.ActorID, world.Facing)
	WalkTo(world.ActorID, world.Pos) bool
}

// Walk gives the hero the orders of the keys, the stick and the mouse. It ignores a click unless it is free: no window or prop has taken it.
func (s *Screen) Walk(in *input.State, free bool, hero Walker) {
	v := &s.Display.View
	click, clicked := in.Clicked(input.ButtonLeft)
	facing, steering := v.Projection.Heading(s.Devices.Walk(in))
	switch {
	case steering:
		s.heldFor = 0
		hero.Steer(level.Hero, facing)
	case clicked && click.In(image.Rectangle{Max: v.Viewport}) && free:
		s.heldFor = 1
		hero.WalkTo(level.Hero, v.Pick(click))
	case s.heldFor > 0 && !clicked && in.ButtonHeld(input.ButtonLeft):
		if s.heldFor++; s.heldFor > holdDelay && s.heldFor%replanEvery == 0 {
			hero.WalkTo(level.Hero, v.Pick(in.Pointer()))
		}
	default:
		s.heldFor = 0
	}
}

// ReleaseClick ends the walk towards a held pointer, for a tick in which Walk is not called.
func (s *Screen) ReleaseClick() { s.heldFor = 0 }
