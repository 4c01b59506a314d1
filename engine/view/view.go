// Package view turns a world into frames of a scene, isometric or top-down.
// It reads the world and never changes it. Start with View.Compose; a Projection
// maps places to pixels, and Sight hides what the hero cannot see.
package view

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Now is the value of between that means the latest tick.
const Now = 256

const tick = world.TickMillis * time.Millisecond

// Reach bounds a character's art about its feet. Those further than this from the viewport are not posed.
var Reach = image.Rect(-320, -400, 320, 160)

// waist leads from a character's feet to the point that the camera centres.
var waist = image.Pt(0, -24)

// View is a camera on a world. Methods that take between show the world that
// many 256ths of the way from the previous tick to the latest.
type View struct {
	Projection Projection
	Cell       image.Point // as in Mapping
	Sight      *Sight      // nil shows everything
	World      *world.World
	Dolls      []*paperdoll.Doll // by world.ActorID; nil is invisible
	Props      *Props            // nil if there are none
	Focus      world.ActorID     // whom the camera follows, unless a scene has it
	Viewport   image.Point
	Limit      image.Rectangle // the map pixels that the camera keeps to; empty means no limit
	Steady     bool            // the camera ignores World.Shake

	// Scenery, if set, gives the switches for where the focus is, in place of Sight.
	Scenery func(focus world.Pos) []uint8

	// Subjects says what each mover of the latest Compose shows.
	Subjects []Subject
	// Moving says whether it had a character between two places.
	Moving bool
}

// Subject is what a mover shows.
type Subject struct {
	Prop   world.PropID
	Ground image.Point // the map pixel beneath it
	Unlit  bool        // it is a flame or a shadow, which keeps its colours and cannot be picked
}

// Eye returns the place in the world that is shown.
func (v *View) Eye() world.Camera { return v.World.CameraOn(v.Focus) }

// Mapping returns how places become map pixels.
func (v *View) Mapping() Mapping { return Mapping{v.Projection, v.Cell} }

// Camera returns the map pixel at the viewport's top-left corner.
func (v *View) Camera(between int) image.Point {
	focus := v.Eye()
	corner := v.CameraOn(Between(focus.Prev, focus.Pos, between))
	if v.Steady {
		return corner
	}
	return corner.Add(v.World.Shake)
}

// CameraOn is Camera for a focus who stands anywhere.
func (v *View) CameraOn(at world.Pos) image.Point {
	corner := v.Mapping().Project(at).Add(waist).Sub(v.Viewport.Div(2))
	if v.Limit.Empty() {
		return corner
	}
	return image.Pt(
		confine(corner.X, v.Limit.Min.X, v.Limit.Max.X-v.Viewport.X),
		confine(corner.Y, v.Limit.Min.Y, v.Limit.Max.Y-v.Viewport.Y))
}

// Visible returns the map pixels that are in view at the latest tick.
func (v *View) Visible() image.Rectangle { return image.Rectangle{Max: v.Viewport}.Add(v.Camera(Now)) }

// Around moves the corners of an area by those of a margin. Nothing is around an empty area.
func Around(area, margin image.Rectangle) image.Rectangle {
	if area.Empty() {
		return area
	}
	return image.Rectangle{Min: area.Min.Add(margin.Min), Max: area.Max.Add(margin.Max)}
}

// Surroundings returns the map pixels on which a character may stand and be in view at the latest tick.
func (v *View) Surroundings() image.Rectangle {
	return image.Rectangle{Min: Reach.Max.Mul(-1), Max: v.Viewport.Sub(Reach.Min)}.Add(v.Camera(Now))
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
func (v *View) Pick(at image.Point) world.Pos { return v.Mapping().Pick(at.Add(v.Camera(Now))) }

// Switches returns the state of the scenery at the latest tick, as in scene.Frame.
func (v *View) Switches() []uint8 {
	if v.Scenery != nil {
		return v.Scenery(v.Eye().Pos)
	}
	return v.Sight.look(v.Eye().Pos.Cell(), v.Camera(Now))
}

// Compose resets frame to show the focus's level, and returns how many
// characters are in view. They are the first movers, and the props follow.
func (v *View) Compose(frame *scene.Frame, between int) (characters int) {
	return v.ComposeIn(frame, between, image.Rectangle{Max: v.Viewport})
}

// ComposeIn is Compose with only the movers that touch a part of the viewport.
func (v *View) ComposeIn(frame *scene.Frame, between int, part image.Rectangle) (characters int) {
	visible, here := v.begin(frame, between), v.Eye().Level
	visible = visible.Intersect(part.Add(frame.Camera))
	for id, doll := range v.Dolls {
		if doll != nil && v.World.Actors[id].Level == here {
			v.addCharacter(frame, world.ActorID(id), between, visible)
		}
	}
	characters = len(frame.Movers)
	for i := 0; v.Props != nil && i < len(v.Props.near); i++ {
		v.addProp(frame, &v.Props.near[i], visible)
	}
	return characters
}

// ComposeOne is Compose with only the movers of one character or prop.
func (v *View) ComposeOne(frame *scene.Frame, between int, who world.PropID) {
	visible := v.begin(frame, between)
	if id, lives := who.Actor(); lives {
		if int(id) < len(v.Dolls) && v.Dolls[id] != nil && v.World.Actors[id].Level == v.Eye().Level {
			v.addCharacter(frame, id, between, visible)
		}
		return
	}
	for i := 0; v.Props != nil && i < len(v.Props.near); i++ {
		if p := &v.Props.near[i]; p.id == who {
			v.addProp(frame, p, visible)
		}
	}
}

// begin resets frame to have no movers, and returns the map pixels that it shows.
func (v *View) begin(frame *scene.Frame, between int) image.Rectangle {
	frame.Reset()
	v.Subjects = slices.Grow(v.Subjects[:0], cap(frame.Movers))
	frame.Camera = v.Camera(between)
	frame.Time = elapsed(v.World.Ticks, between)
	focus := v.Eye()
	v.Moving = focus.Prev != focus.Pos
	if frame.Switches = v.Sight.look(focus.Pos.Cell(), frame.Camera); v.Scenery != nil {
		frame.Switches = v.Scenery(focus.Pos)
	}
	return image.Rectangle{Max: v.Viewport}.Add(frame.Camera)
}

func elapsed(ticks, between int) time.Duration {
	return time.Duration(ticks)*tick + time.Duration(between)*tick/Now
}

// Between returns the place that is so many 256ths of the way from prev to latest.
func Between(prev, latest world.Pos, between int) world.Pos {
	mix := func(from, to world.Unit) world.Unit { return from + (to-from)*world.Unit(between)/Now }
	return world.Pos{X: mix(prev.X, latest.X), Y: mix(prev.Y, latest.Y), Z: mix(prev.Z, latest.Z)}
}
