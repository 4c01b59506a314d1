// Package view turns a world into frames of a scene, isometric or top-down.
// It reads the world and never changes it.
package view

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
)

// Now is the value of between that means the latest tick.
const Now = 256

const tick = world.TickMillis * time.Millisecond

// usualLayers is room enough that a change of clothes allocates nothing here.
const usualLayers = 64

// Reach bounds a character's art about its feet. Those further than this from the viewport are not posed.
var Reach = image.Rect(-320, -400, 320, 160)

// waist leads from a character's feet to the point that the camera centres.
var waist = image.Pt(0, -24)

// View is a camera on a world. Methods that take between show the world that
// many 256ths of the way from the previous tick to the latest.
type View struct {
	Projection Projection
	Sight      *Sight // nil shows everything
	World      *world.World
	Dolls      []*doll.Doll  // by world.ActorID; nil is invisible
	Focus      world.ActorID // whom the camera follows
	Viewport   image.Point
	Limit      image.Rectangle // the map pixels that the camera keeps to; empty means no limit

	layers []scene.Layer
}

// Camera returns the map pixel at the viewport's top-left corner.
func (v *View) Camera(between int) image.Point {
	focus := &v.World.Actors[v.Focus]
	corner := v.Projection.Project(Between(focus.Prev, focus.Pos, between)).Add(waist).Sub(v.Viewport.Div(2))
	if v.Limit.Empty() {
		return corner
	}
	return image.Pt(
		confine(corner.X, v.Limit.Min.X, v.Limit.Max.X-v.Viewport.X),
		confine(corner.Y, v.Limit.Min.Y, v.Limit.Max.Y-v.Viewport.Y))
}

// confine takes the middle if the viewport is larger than the limit.
func confine(at, low, high int) int {
	if low > high {
		return (low + high) / 2
	}
	return min(max(at, low), high)
}

// Pick returns the ground under a point of the viewport at the latest tick. It
// does not depend on what was drawn, so the same input gives the same world.
func (v *View) Pick(at image.Point) world.Pos { return v.Projection.Pick(at.Add(v.Camera(Now))) }

// Compose resets frame to show the world, and returns how many characters are in view.
func (v *View) Compose(frame *scene.Frame, between int) int {
	frame.Reset()
	v.layers = slices.Grow(v.layers[:0], usualLayers)
	frame.Camera = v.Camera(between)
	frame.Time = elapsed(v.World.Ticks, between)
	frame.Switches = v.Sight.look(v.World.Actors[v.Focus].Pos.Cell(), frame.Camera)
	visible := image.Rectangle{Min: frame.Camera, Max: frame.Camera.Add(v.Viewport)}
	characters := 0
	for id, look := range v.Dolls {
		actor := &v.World.Actors[id]
		at := Between(actor.Prev, actor.Pos, between)
		anchor := v.Projection.Project(at)
		if look == nil || !Reach.Add(anchor).Overlaps(visible) || !v.Sight.Sees(at) {
			continue
		}
		millis := int(elapsed(actor.ActionTicks, between) / time.Millisecond)
		v.layers = look.AppendLayers(v.layers[:0], look.Template.Pose(doll.Action(actor.Action), uint8(actor.Facing), millis))
		if mover := (scene.Mover{Anchor: anchor, Layers: v.layers}); mover.Bounds().Overlaps(visible) {
			frame.Add(v.keyOf(id, at), anchor, v.layers...).Fade = look.Fade
			characters++
		}
	}
	return characters
}

func (v *View) keyOf(id int, at world.Pos) scene.Key {
	feet := v.Projection.Project(world.Pos{X: at.X, Y: at.Y})
	return scene.Key{Band: scene.Upright, Base: int32(feet.Y), X: int32(feet.X), Height: int16(at.Z), ID: uint32(id)}
}

func elapsed(ticks, between int) time.Duration {
	return time.Duration(ticks)*tick + time.Duration(between)*tick/Now
}

// Between returns the place that is so many 256ths of the way from prev to latest.
func Between(prev, latest world.Pos, between int) world.Pos {
	mix := func(from, to world.Unit) world.Unit { return from + (to-from)*world.Unit(between)/Now }
	return world.Pos{X: mix(prev.X, latest.X), Y: mix(prev.Y, latest.Y), Z: mix(prev.Z, latest.Z)}
}
