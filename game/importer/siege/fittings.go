package siege

import (
	"image"
	"image/draw"
	"time"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

const maxDoorSteps, maxSpriteRadius = 8, 128

// placeDoor adds each step of a shut door's opening, or else the door as it rests.
func (s *site) placeDoor(index int, art *sheet) error {
	o, opening := &s.Objects[index], art.Action("Open")
	facing := max(o.Facing, 0)
	rest := frameOf{art, resting(art.Resource, o.Open, o.Frame).Frame(facing, 0)}
	if o.Open || opening == nil {
		return s.placeColumns(index, rest, scene.Condition{})
	}
	steps := min(opening.Steps(), maxDoorSteps)
	number := s.switches.door(s.feet(o, art), steps)
	for step := range steps + 1 {
		from := rest
		if step > 0 {
			from.frame = opening.Frame(facing, step*opening.Steps()/steps-1)
		}
		if err := s.placeColumns(index, from, scene.Condition{Switch: number, States: 1 << step}); err != nil {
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
	loop, err := s.loop(loopOf{art, o.Open, o.Frame, max(o.Facing, 0)})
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
	sheet         *sheet
	open          bool
	frame, facing int
}

// loop returns a resource at rest, in whole cells.
func (s *site) loop(of loopOf) (*scene.Art, error) {
	if s.loops[of] != nil {
		return s.loops[of], nil
	}
	a := resting(of.sheet.Resource, of.open, of.frame)
	sprites, durations := make([]rleasm.Sprite, a.Steps()), make([]time.Duration, a.Steps())
	for step := range sprites {
		err := s.library.spend(of.sheet.Name, of.sheet.Size)
		if err != nil {
			return nil, err
		}
		cell := image.NewNRGBA(image.Rectangle{Max: of.sheet.Size})
		if frame := a.Frame(of.facing, step); of.sheet.has(frame) {
			draw.Draw(cell, cell.Rect, of.sheet.Frames[frame].Image(), image.Point{}, draw.Src)
		}
		if sprites[step], err = rleasm.Encode(cell); err != nil {
			return nil, err
		}
		durations[step] = time.Duration(a.Ticks) * siege.TickMillis * time.Millisecond
	}
	loop, err := scene.AnimatedArt(sprites, durations)
	s.loops[of] = loop
	return loop, err
}
