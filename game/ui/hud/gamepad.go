package hud

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
)

// pointerTicks is how long the pointer takes to cross the screen's height at full tilt.
const pointerTicks = 28

// stickPointer is the pointer while the right stick has it. Then A is the left button, and X the right.
type stickPointer struct {
	pointing, moving bool
	down             bool        // it holds the left button
	spare            image.Point // parts of a pixel, over input.FullTilt
}

func (d *Devices) readPad(in *input.State, screen image.Point) {
	s, aim := &d.stick, in.Tilt(input.RightStick)
	if dPad(in) != (image.Point{}) || in.Tilt(input.LeftStick) != (image.Point{}) {
		s.pointing = s.pointing && s.down
	}
	if s.moving = aim != (image.Point{}); s.moving {
		s.pointing = true
		s.move(in, aim, screen)
	}
	click := input.Event{Kind: input.ButtonPress, Device: in.Device(), At: in.Pointer()}
	switch {
	case s.pointing && in.PadPressed(input.PadA):
		s.down = true
		in.Apply(click)
	case s.down && (!s.pointing || !in.PadHeld(input.PadA)):
		s.down, click.Kind = false, input.ButtonRelease
		in.Apply(click)
	case s.pointing && in.PadPressed(input.PadX):
		click.Button = input.ButtonRight
		in.Apply(click)
		click.Kind = input.ButtonRelease
		in.Apply(click)
	}
}

// move goes by the square of the tilt, so that a light touch is exact.
func (s *stickPointer) move(in *input.State, tilt, screen image.Point) {
	lean := max(tilt.X, -tilt.X, tilt.Y, -tilt.Y)
	s.spare = s.spare.Add(tilt.Mul(max(lean, input.FullTilt/5) * screen.Y / pointerTicks).Div(input.FullTilt))
	at := cmp.Or(in.Pointer(), screen.Div(2)).Add(s.spare.Div(input.FullTilt))
	s.spare = s.spare.Sub(s.spare.Div(input.FullTilt).Mul(input.FullTilt))
	in.Apply(input.Event{Kind: input.PointerMove, Device: in.Device(), At: ui.Confine(image.Pt(1, 1), at, image.Rect(1, 1, screen.X, screen.Y)).Min})
}

// dPad returns the way that it is held.
func dPad(in *input.State) (direction image.Point) {
	for i, arrow := range ui.Arrows {
		if in.Held(input.PadUp + input.PadButton(i)) {
			direction = direction.Add(arrow)
		}
	}
	return direction
}

// octant rounds a tilt to the nearest of eight directions.
func octant(tilt image.Point) (direction image.Point) {
	x, y := max(tilt.X, -tilt.X), max(tilt.Y, -tilt.Y)
	if 12*x > 5*y { // 5/12 is near the tangent of 22.5°
		direction.X = cmp.Compare(tilt.X, 0)
	}
	if 12*y > 5*x {
		direction.Y = cmp.Compare(tilt.Y, 0)
	}
	return direction
}
