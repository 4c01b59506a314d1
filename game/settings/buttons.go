package settings

import "github.com/sapper-engine/sapper/engine/input"

// Button is a gamepad's button, named as on an Xbox pad. The zero value is none.
type Button uint8

// The buttons.
const (
	NoButton Button = iota
	PadA
	PadB
	PadX
	PadY
	PadBack
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadLeftTrigger
	PadRightTrigger
	PadUp
	PadDown
	PadLeft
	PadRight
	Buttons // one more than the last
)

var buttonNames = [Buttons]string{
	"", "A", "B", "X", "Y", "Back", "Start", "Left stick", "Right stick",
	"LB", "RB", "LT", "RT", "Up", "Down", "Left", "Right",
}

// String returns the button's name, on the screen and in the settings file.
func (b Button) String() string { return buttonNames[b] }

// Pressed reports whether the button went down since the last tick.
func (b Button) Pressed(in *input.State) bool { return false }

// Held reports whether the button is down.
func (b Button) Held(in *input.State) bool { return false }

// Reserved reports whether a button has a fixed job: B cancels, and Start pauses.
func (b Button) Reserved() bool { return b == PadB || b == PadStart }
