package play

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// holdDelay is the ticks after which a click becomes a hold. Without it, the
	// ground would scroll under a slow click and move the goal.
	holdDelay = 8
	// replanEvery is the ticks between new routes during a hold.
	replanEvery = 2
)

// controls turns input into the hero's orders.
type controls struct {
	heldFor int // ticks since a click on the map, counting it; 0 once released
}

// walker takes the hero's orders.
type walker interface {
	Steer(world.ActorID, world.Facing)
	WalkTo(world.ActorID, world.Pos) bool
}

// direct takes the way on the screen that the player steers. It ignores a click unless it is free: no window or prop has taken it.
func (c *controls) direct(v *view.View, in *input.State, direction image.Point, free bool, hero walker) {
	click, clicked := in.Clicked(input.ButtonLeft)
	facing, steering := v.Projection.Heading(direction)
	switch {
	case steering:
		c.heldFor = 0
		hero.Steer(level.Hero, facing)
	case clicked && click.In(image.Rectangle{Max: v.Viewport}) && free:
		c.heldFor = 1
		hero.WalkTo(level.Hero, v.Pick(click))
	case c.heldFor > 0 && !clicked && in.ButtonHeld(input.ButtonLeft):
		if c.heldFor++; c.heldFor > holdDelay && c.heldFor%replanEvery == 0 {
			hero.WalkTo(level.Hero, v.Pick(in.Pointer()))
		}
	default:
		c.heldFor = 0
	}
}
