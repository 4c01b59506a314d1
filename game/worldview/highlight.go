package worldview

import (
	"image"
	"iter"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// A highlight multiplies a mover by glint. Scenery is drawn again with gleam, which comes to the same.
var (
	glint = blitter.NewTint(128+96, 128+88, 128+64)
	gleam = blitter.Style{Mode: blitter.Add, Tint: blitter.NewTint(96, 88, 64)}
)

// Highlight brightens a prop or a character in the frames that follow. NoProp ends it.
func (d *Display) Highlight(id world.PropID) { d.highlighted = id }

func (d *Display) addHighlight() {
	if d.highlighted == world.NoProp {
		return
	}
	for i, subject := range d.View.Subjects {
		if subject.Prop == d.highlighted && !subject.Unlit {
			light.Apply(d.Frame.Movers[i].Layers, glint)
		}
	}
	free, pictures := d.gleaming, d.loaded.Pictures()
	for s := range d.staticsOf(d.highlighted, &d.Frame) {
		// An easel's picture does not last while the frame is drawn. A copy may equal the last
		// frame's and hold other pixels, but then its static has changed, and is damaged anyway.
		sprite := pictures.Sprite(s.Art, pictures.ArtTimeline(s.Art).Phase(d.Frame.Time))
		if sprite.Bytes() > len(free) {
			d.gleaming = make([]byte, 2*(len(d.gleaming)+sprite.Bytes()))
			free = d.gleaming
		}
		d.Frame.Add(s.Key, s.Corner, scene.Layer{Sprite: sprite.CopyTo(free), Style: gleam})
		free = free[sprite.Bytes():]
	}
}

// staticsOf yields the scenery that shows a fixture in a frame, less its shadow and flame.
func (d *Display) staticsOf(id world.PropID, frame *scene.Frame) iter.Seq[*scene.Static] {
	return func(yield func(*scene.Static) bool) {
		p := d.level.World.Prop(id)
		number, fixed := d.level.Fixtures.Switch(p)
		if !fixed {
			return
		}
		// Art that hangs on a wall is well above its place.
		const cell, tallest = 32, 128
		size, at := d.level.World.Footprint(id).Size(), d.View.Projection.Project(p.Spot.Pos)
		area := image.Rectangle{Min: at.Sub(image.Pt(0, tallest)), Max: at}.Inset(-cell * max(size.X, size.Y))
		for _, s := range d.atFixture.In(d.loaded, area) {
			if s.When.States != 0 && s.When.Switch == number && s.When.Holds(frame.Switches) && s.Traits&scene.Unlit == 0 && !yield(s) {
				return
			}
		}
	}
}
