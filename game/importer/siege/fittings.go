package siege

import (
	"image"
	"image/draw"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/importer/internal/foreign"
	"github.com/sapper-engine/sapper/rleasm"
)

const maxDoorSteps, maxSpriteRadius = 8, 128

// placeDoor adds each step of a shut door's opening, or else the door as it rests.
func (s *site) placeDoor(index int, art *sheet) error {
	o, opening := &s.Objects[index], art.Action("Open")
	facing := max(o.Facing, 0)
	rest := resting(art.Resource, o.Open, o.Frame).Frame(facing, 0)
	if o.Open || opening == nil {
		return s.placeColumns(index, art, rest, scene.Condition{})
	}
	steps := min(opening.Steps(), maxDoorSteps)
	number := s.switches.door(s.feet(o, art), steps)
	for step := range steps + 1 {
		frame := rest
		if step > 0 {
			frame = opening.Frame(facing, step*opening.Steps()/steps-1)
		}
		if err := s.placeColumns(index, art, frame, scene.Condition{Switch: number, States: 1 << step}); err != nil {
			return err
		}
	}
	return nil
}

// feet returns the map pixel of the ground under an object that has an anchor.
func (s *site) feet(o *siege.Object, art *sheet) image.Point {
	return o.At.Add(art.Anchor).Add(image.Pt(0, o.Z-art.Size.Y)).Add(s.origin)
}

// placeSprite adds an opaque thing that stays put, such as a chest or a banner, as one static.
func (s *site) placeSprite(index int, art *sheet) error {
	o := &s.Objects[index]
	loop, err := art.loop(loopOf{o.Open, o.Frame, max(o.Facing, 0)})
	if err != nil {
		return err
	}
	feet := s.feet(o, art)
	p := scene.Placement{Art: loop, Band: scene.Upright, Anchor: s.anchor(index, feet.Y)}
	if p.Offset = feet.Sub(art.Anchor).Sub(image.Pt(0, o.Z)).Sub(p.Anchor); !art.Lit {
		p.Traits = scene.Unlit
	}
	s.builder.Static(p)
	s.solid.stampOval(feet.Sub(s.origin), min(art.Radius, maxSpriteRadius))
	return nil
}

type loopOf struct {
	open          bool
	frame, facing int
}

// loop returns a resource at rest, in whole cells.
func (s *sheet) loop(of loopOf) (_ *scene.Art, err error) {
	if s.loops[of] != nil {
		return s.loops[of], nil
	}
	a := resting(s.Resource, of.open, of.frame)
	durations := slices.Repeat([]time.Duration{time.Duration(a.Ticks) * siege.TickMillis * time.Millisecond}, a.Steps())
	s.loops[of], err = foreign.Art(durations, func(step int) (rleasm.Sprite, error) {
		if err := s.library.spend(s.Name, s.Size); err != nil {
			return rleasm.Sprite{}, err
		}
		cell := image.NewNRGBA(image.Rectangle{Max: s.Size})
		if frame := a.Frame(of.facing, step); s.has(frame) {
			draw.Draw(cell, cell.Rect, s.Frames[frame].Image(), image.Point{}, draw.Src)
		}
		return rleasm.Encode(cell)
	})
	return s.loops[of], err
}
