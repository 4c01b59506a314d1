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

var buttons = [Buttons]struct {
	name string
	pad  input.PadButton
}{
	PadA: {"A", input.PadA}, PadB: {"B", input.PadB}, PadX: {"X", input.PadX}, PadY: {"Y", input.PadY},
	PadBack: {"Back", input.PadBack}, PadStart: {"Start", input.PadStart},
	PadLeftStick: {"LS", input.PadLeftStick}, PadRightStick: {"RS", input.PadRightStick},
	PadLeftShoulder: {"LB", input.PadLeftShoulder}, PadRightShoulder: {"RB", input.PadRightShoulder},
	PadLeftTrigger: {"LT", input.PadLeftTrigger}, PadRightTrigger: {"RT", input.PadRightTrigger},
	PadUp: {"Up", input.PadUp}, PadDown: {"Down", input.PadDown}, PadLeft: {"Left", input.PadLeft}, PadRight: {"Right", input.PadRight},
}

// String returns the button's name, on the screen and in the settings file.
func (b Button) String() string { return buttons[b].name }

// Pressed reports whether the button went down since the last tick.
func (b Button) Pressed(in *input.State) bool { return b != NoButton && in.PadPressed(buttons[b].pad) }

// Held reports whether the button is down.
func (b Button) Held(in *input.State) bool { return b != NoButton && in.PadHeld(buttons[b].pad) }

// Reserved reports whether a button has a fixed job: B cancels, and Start pauses.
func (b Button) Reserved() bool { return b == PadB || b == PadStart }
