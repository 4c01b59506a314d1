package siege

import (
	"image"
	"image/draw"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/rleasm"
)

const maxDoorSteps, maxSpriteRadius = 8, 128

// placeDoor adds each step of a shut door's opening, or else the door as it rests.
func (b *builder) placeDoor(index int, art *resource) error {
	o, opening := &b.Objects[index], art.Action("Open")
	facing := max(o.Facing, 0)
	rest := resting(art.Resource, o.Open, o.Frame).Frame(facing, 0)
	if o.Open || opening == nil {
		return b.placeColumns(index, art, rest, scene.Condition{})
	}
	steps := min(opening.Steps(), maxDoorSteps)
	number := b.switches.door(b.feet(o, art), steps)
	for step := range steps + 1 {
		frame := rest
		if step > 0 {
			frame = opening.Frame(facing, step*opening.Steps()/steps-1)
		}
		if err := b.placeColumns(index, art, frame, scene.Condition{Switch: number, States: 1 << step}); err != nil {
			return err
		}
	}
	return nil
}

// feet returns the map pixel of the ground under an object that has an anchor.
func (b *builder) feet(o *siege.Object, art *resource) image.Point {
	return o.At.Add(art.Anchor).Add(image.Pt(0, o.Z-art.Size.Y)).Add(b.origin)
}

// placeSprite adds an opaque thing that stays put, such as a chest or a banner, as one static.
func (b *builder) placeSprite(index int, art *resource) error {
	o := &b.Objects[index]
	loop, err := art.loop(restPose{o.Open, o.Frame, max(o.Facing, 0)})
	if err != nil {
		return err
	}
	feet := b.feet(o, art)
	p := scene.Placement{Art: loop, Band: scene.Upright, Anchor: b.anchor(index, feet.Y)}
	if p.Offset = feet.Sub(art.Anchor).Sub(image.Pt(0, o.Z)).Sub(p.Anchor); !art.Lit {
		p.Traits = scene.Unlit
	}
	b.output.Static(p)
	b.solid.addOval(feet.Sub(b.origin), min(art.Radius, maxSpriteRadius))
	return nil
}

type restPose struct {
	open          bool
	frame, facing int
}

// loop returns a resource at rest, in whole cells.
func (r *resource) loop(of restPose) (_ *scene.Art, err error) {
	if r.loops[of] != nil {
		return r.loops[of], nil
	}
	a := resting(r.Resource, of.open, of.frame)
	durations := slices.Repeat([]time.Duration{time.Duration(a.Ticks) * siege.TickMillis * time.Millisecond}, a.Steps())
	r.loops[of], err = foreign.Art(durations, func(step int) (rleasm.Sprite, error) {
		if !r.library.spend(r.Name, r.Size) {
			return rleasm.Sprite{}, r.library.err
		}
		cell := image.NewNRGBA(image.Rectangle{Max: r.Size})
		if frame := a.Frame(of.facing, step); r.has(frame) {
			draw.Draw(cell, cell.Rect, r.Frames[frame].Image(), image.Point{}, draw.Src)
		}
		return rleasm.Encode(cell)
	})
	return r.loops[of], err
}
