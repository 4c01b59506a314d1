// Package input describes what the player does, apart from any window system.
// It has no clock, so a list of events and ticks replays exactly.
package input

import "image"

// Button is a mouse button.
type Button uint8

// The mouse buttons.
const (
	ButtonLeft Button = iota
	ButtonMiddle
	ButtonRight
	buttonCount
)

// Kind says what happened, and so which fields of an Event are set.
type Kind uint8

// The kinds of event. The zero Kind is no event.
const (
	KeyPress      Kind = iota + 1 // Key, Repeat
	KeyRelease                    // Key
	Text                          // Rune
	PointerMove                   // At
	ButtonPress                   // Button, At
	ButtonRelease                 // Button, At
	Wheel                         // Scroll
	FocusLost                     // releases that happen from now on will not be reported
	Quit                          // the player closed the window
	Expose                        // the window needs the last frame again
	Minimise                      // nobody can see the window
	Restore                       // the window can be seen again
	PadConnect                    // a gamepad was plugged in, or was there from the start
	PadDisconnect                 // one was unplugged
	PadPress                      // Pad
	PadRelease                    // Pad
	StickMove                     // Stick, Tilt
)

// Event is one thing that the player or the window system did.
type Event struct {
	Kind   Kind
	Button Button
	Key    Key
	Repeat bool        // the press is the keyboard's auto-repeat
	Rune   rune        // a typed character, after layout and dead keys
	At     image.Point // in framebuffer pixels, clamped to the frame
	Scroll int         // wheel steps; positive scrolls up
	Pad    PadButton
	Device Device // the make of a gamepad; on a mouse event, that of one which stands in for the mouse
	Stick  Stick
	Tilt   image.Point // see State.Tilt
}
