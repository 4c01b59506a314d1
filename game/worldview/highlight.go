package worldview

import (
	"image"
	"iter"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// A highlight tints a mover. Scenery is drawn again and added, which comes to the same.
var (
	moverHighlight   = blitter.NewTint(128+96, 128+88, 128+64)
	sceneryHighlight = blitter.Style{Mode: blitter.Add, Tint: blitter.NewTint(96, 88, 64)}
)

// A map with tiles of its own is likely to have brighter art than the built-in game, which those would wash out.
var (
	gentleMoverHighlight   = blitter.NewTint(128+30, 128+28, 128+20)
	gentleSceneryHighlight = blitter.Style{Mode: blitter.Add, Tint: blitter.NewTint(30, 28, 20)}
)

// highlight brightens one prop or character.
type highlight struct {
	prop   world.PropID
	copies []byte // of its scenery
	finder scene.Finder
}

// Highlight brightens a prop or a character in the frames that follow. NoProp ends it.
func (d *Display) Highlight(id world.PropID) { d.highlight.prop = id }

// add takes a frame that the camera has just composed.
func (h *highlight) add(frame *scene.Frame, camera *view.View, shown *scene.Scene, fixtures *level.Fixtures) {
	if h.prop == world.NoProp {
		return
	}
	tint, style := moverHighlight, sceneryHighlight
	if camera.Cell != (image.Point{}) {
		tint, style = gentleMoverHighlight, gentleSceneryHighlight
	}
	for i, subject := range camera.Subjects {
		if subject.Prop == h.prop && !subject.Unlit {
			light.Apply(frame.Movers[i].Layers, tint)
		}
	}
	free, pictures := h.copies, shown.Pictures()
	for s := range staticsOf(h.prop, &h.finder, frame, camera, shown, fixtures) {
		// A provider's picture does not last while the frame is drawn. A copy may equal the last
		// frame's and hold other pixels, but then its static has changed, and is damaged anyway.
		sprite := pictures.Sprite(s.Art, pictures.ArtTimeline(s.Art).Phase(frame.Time))
		if sprite.Bytes() > len(free) {
			h.copies = make([]byte, 2*(len(h.copies)+sprite.Bytes()))
			free = h.copies
		}
		frame.Add(s.Key, s.Corner, scene.Layer{Sprite: sprite.CopyTo(free), Style: style})
		free = free[sprite.Bytes():]
	}
}

// staticsOf yields the scenery that shows a fixture in a frame, less its shadow and flame.
func staticsOf(id world.PropID, finder *scene.Finder, frame *scene.Frame, camera *view.View, shown *scene.Scene, fixtures *level.Fixtures) iter.Seq[*scene.Static] {
	return func(yield func(*scene.Static) bool) {
		p := camera.World.Prop(id)
		number, fixed := fixtures.Switch(p)
		if !fixed {
			return
		}
		// Art that hangs on a wall is well above its place.
		const tallest = 128
		cell := camera.Mapping().CellSize().Y
		size, at := camera.World.Footprint(id).Size(), camera.Mapping().Project(p.Spot.Pos)
		area := image.Rectangle{Min: at.Sub(image.Pt(0, tallest)), Max: at}.Inset(-cell * max(size.X, size.Y))
		for _, s := range finder.In(shown, area) {
			if s.When.States != 0 && s.When.Switch == number && s.When.Holds(frame.Switches) && s.Traits&scene.Unlit == 0 && !yield(s) {
				return
			}
		}
	}
}

// Above returns the point of the viewport over a character's head or a prop's top, or false if it is not seen.
func (d *Display) Above(id world.PropID, between int) (image.Point, bool) {
	if id == world.NoProp {
		return image.Point{}, false
	}
	frame, subjects := &d.Frame, d.drawn
	if d.composed != between {
		d.View.ComposeOne(&d.picker.frame, between, id)
		frame, subjects = &d.picker.frame, d.View.Subjects
	}
	var bounds image.Rectangle
	for i, subject := range subjects {
		if subject.Prop != id || subject.Unlit {
			continue
		}
		m := &frame.Movers[i]
		if actor, lives := id.Actor(); lives && d.View.Dolls[actor] != nil && d.level.World.Actors[actor].Action != world.Die {
			top, drawn := d.View.Dolls[actor].Top(uint8(world.South)) // of a standing pose, so that words do not bob with each step
			if !drawn {
				top = m.Bounds().Min.Y - m.Anchor.Y
			}
			return m.Anchor.Add(image.Pt(0, top)).Sub(frame.Camera), true
		}
		bounds = bounds.Union(m.Bounds())
	}
	for s := range staticsOf(id, &d.highlight.finder, frame, &d.View, d.loaded, d.level.Fixtures) {
		bounds = bounds.Union(s.Bounds)
	}
	bounds = bounds.Sub(frame.Camera)
	return image.Pt((bounds.Min.X+bounds.Max.X)/2, bounds.Min.Y), bounds.Overlaps(image.Rectangle{Max: d.View.Viewport})
}
