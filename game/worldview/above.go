package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Above returns the point of the viewport over a character's head or a prop's top, or false if it is not seen.
func (d *Display) Above(id world.PropID, between int) (image.Point, bool) {
	if id == world.NoProp {
		return image.Point{}, false
	}
	frame, subjects := &d.Frame, d.drawn
	if d.composed != between {
		d.View.ComposeOne(&d.probe, between, id)
		frame, subjects = &d.probe, d.View.Subjects
	}
	var bounds image.Rectangle
	for i, subject := range subjects {
		if subject.Prop != id || subject.Unlit {
			continue
		}
		m := &frame.Movers[i]
		if actor, lives := id.Actor(); lives && d.View.Dolls[actor] != nil && d.level.World.Actors[actor].Action != world.Die {
			return d.overHead(actor, m).Sub(frame.Camera), true
		}
		bounds = bounds.Union(m.Bounds())
	}
	for s := range d.staticsOf(id, frame) {
		bounds = bounds.Union(s.Bounds)
	}
	bounds = bounds.Sub(frame.Camera)
	return image.Pt((bounds.Min.X+bounds.Max.X)/2, bounds.Min.Y), bounds.Overlaps(image.Rectangle{Max: d.View.Viewport})
}

// overHead measures a standing pose, so that words do not bob with each step.
func (d *Display) overHead(id world.ActorID, m *scene.Mover) image.Point {
	if y, drawn := d.View.Dolls[id].Top(uint8(world.South)); drawn {
		return m.Anchor.Add(image.Pt(0, y))
	}
	return image.Pt(m.Anchor.X, m.Bounds().Min.Y)
}
