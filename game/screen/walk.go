package screen

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
)

const (
	// holdDelay is the ticks after which a click becomes a hold. Without it, the
	// ground would scroll under a slow click and move the goal.
	holdDelay = 8
	// replanEvery is the ticks between new routes during a hold.
	replanEvery = 2
)

// Walk returns the Steer or WalkTo that the keys, the stick or the mouse order, if any. It
// ignores a click unless it is free: no window or prop has taken it.
func (s *Screen) Walk(in *input.State, free bool) (order sim.Command, given bool) {
	v := &s.Display.View
	click, clicked := in.Clicked(input.ButtonLeft)
	facing, steering := v.Projection.Heading(s.Devices.Walk(in))
	switch {
	case steering:
		s.heldFor = 0
		return sim.Command{Verb: sim.Steer, N: int(facing)}, true
	case clicked && click.In(image.Rectangle{Max: v.Viewport}) && free:
		s.heldFor = 1
		return sim.Command{Verb: sim.WalkTo, Pos: v.Pick(click)}, true
	case s.heldFor > 0 && !clicked && in.ButtonHeld(input.ButtonLeft):
		s.heldFor++
		return sim.Command{Verb: sim.WalkTo, Pos: v.Pick(in.Pointer())}, s.heldFor > holdDelay && s.heldFor%replanEvery == 0
	}
	s.heldFor = 0
	return sim.Command{}, false
}

// ReleaseClick ends the walk towards a held pointer, for a tick in which Walk is not called.
func (s *Screen) ReleaseClick() { s.heldFor = 0 }
