package input

import (
	"image"
	"math"
)

// PadButton is a gamepad's button, named by its place on an Xbox pad.
type PadButton uint8

// The buttons of a gamepad. Up to PadRight they have SDL's numbers.
const (
	PadA PadButton = iota
	PadB
	PadX
	PadY
	PadBack
	PadGuide
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadUp
	PadDown
	PadLeft
	PadRight
	PadLeftTrigger
	PadRightTrigger
	padButtonCount
)

// Stick is one of a gamepad's two sticks.
type Stick uint8

// The sticks.
const (
	LeftStick Stick = iota
	RightStick
	stickCount
)

// FullTilt is the length of a stick's tilt when it is pushed all the way, in any direction.
const FullTilt = 1000

// TiltOf takes a stick's axes. Within a quarter of the way from the middle there
// is no tilt; from there it grows evenly, and is full a little short of the rim.
func TiltOf(x, y int16) image.Point {
	const dead, rim = 8192, 31000
	length := math.Hypot(float64(x), float64(y))
	if length <= dead {
		return image.Point{}
	}
	scale := FullTilt * (min(length, rim) - dead) / (rim - dead) / length
	return image.Pt(int(math.Round(float64(x)*scale)), int(math.Round(float64(y)*scale)))
}

// pad is all gamepads, which act as one.
type pad struct {
	buttons [padButtonCount]control
	tilts   [stickCount]image.Point
}

func (s *State) applyPad(e Event) {
	switch {
	case e.Kind == PadConnect:
		s.pads++
	case e.Kind == PadDisconnect:
		s.pad, s.pads = pad{}, max(0, s.pads-1)
	case e.Kind == StickMove:
		if e.Stick < stickCount {
			s.pad.tilts[e.Stick] = e.Tilt
		}
	case e.Pad < padButtonCount:
		button := &s.pad.buttons[e.Pad]
		button.down = e.Kind == PadPress
		button.pressed = button.pressed || button.down
	}
}

// Pads returns how many gamepads are plugged in.
func (s *State) Pads() int { return s.pads }

// PadHeld is Held for a gamepad's button.
func (s *State) PadHeld(b PadButton) bool { return b < padButtonCount && s.pad.buttons[b].held() }

// PadPressed is Pressed for a gamepad's button.
func (s *State) PadPressed(b PadButton) bool { return b < padButtonCount && s.pad.buttons[b].pressed }

// Tilt returns how a stick leans: right and down are positive, up to FullTilt.
func (s *State) Tilt(stick Stick) image.Point {
	if stick >= stickCount {
		return image.Point{}
	}
	return s.pad.tilts[stick]
}
