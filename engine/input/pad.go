package input

import (
	"image"
	"math"
)

// PadButton is a gamepad's button, named as on an Xbox pad. On a Nintendo pad, A, B, X and Y are those with the same letters.
type PadButton = Key

// The buttons of a gamepad. They follow the highest scancode, and up to PadRight they are in SDL's order.
const (
	PadA PadButton = 512 + iota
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
	Keys // one more than the last key or button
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

// Pads returns how many gamepads are plugged in.
func (s *State) Pads() int { return s.pads }

// PadHeld is Held for a gamepad's button.
func (s *State) PadHeld(b PadButton) bool { return s.Held(b) }

// PadPressed is Pressed for a gamepad's button.
func (s *State) PadPressed(b PadButton) bool { return s.Pressed(b) }

// Tilt returns how a stick leans: right and down are positive, up to FullTilt.
func (s *State) Tilt(stick Stick) image.Point {
	if stick >= stickCount {
		return image.Point{}
	}
	return s.tilts[stick]
}
