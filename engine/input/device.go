package input

import (
	"slices"
	"strings"
)

// Device is what the player plays with. Gamepads are told apart by what is printed on their buttons.
type Device uint8

// The devices.
const (
	NoDevice Device = iota // nothing has been used or plugged in yet
	KeyboardAndMouse
	Xbox // and any gamepad of an unknown make
	PlayStation
	Nintendo
)

// PlayStationShapes are the labels of A, B, X and Y on that gamepad.
const PlayStationShapes = "✕○□△"

// buttonLabels has BACK as the pad prints it, so that a translation of the menus' Back leaves it alone.
var buttonLabels = [...][Keys - PadA]string{
	Xbox:        {"A", "B", "X", "Y", "BACK", "Guide", "Start", "LS", "RS", "LB", "RB", "Up", "Down", "Left", "Right", "LT", "RT"},
	PlayStation: {"✕", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1", "Up", "Down", "Left", "Right", "L2", "R2"},
	Nintendo:    {"A", "B", "X", "Y", "–", "Home", "+", "LS", "RS", "L", "R", "Up", "Down", "Left", "Right", "ZL", "ZR"},
}

// Gamepad reports whether the device is one.
func (d Device) Gamepad() bool { return d >= Xbox }

// Label returns what the device prints on a button, or what an Xbox pad does if it is no gamepad. It is blank for a key.
func (d Device) Label(b PadButton) string {
	if b < PadA || b >= Keys {
		return ""
	}
	return buttonLabels[max(d, Xbox)][b-PadA]
}

// GamepadOf tells the make from a gamepad's name, with its USB vendor as browsers give it: "Vendor: 054c", or "054c-" at the start.
func GamepadOf(description string) Device {
	description = strings.ToLower(description)
	is := func(vendor string, names ...string) bool {
		return strings.HasPrefix(strings.TrimPrefix(description, "0"), vendor+"-") ||
			slices.ContainsFunc(append(names, "vendor: 0"+vendor), func(name string) bool { return strings.Contains(description, name) })
	}
	switch {
	case is("54c", "playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"):
		return PlayStation
	case is("57e", "nintendo", "switch", "joy-con"):
		return Nintendo
	}
	return Xbox
}

// Device returns the one that the player last used. Before any is, a gamepad that is plugged in counts.
func (s *State) Device() Device { return s.device }

func (s *State) noteDevice(e Event) {
	switch e.Kind {
	case KeyPress, Text, Wheel:
		s.device = KeyboardAndMouse
	case ButtonPress, PointerMove:
		if !e.Device.Gamepad() && (e.Kind == ButtonPress || s.mouseSeen) { // a window that opens under the pointer gets one move
			s.device = KeyboardAndMouse
		}
		s.mouseSeen = true
	case PadPress, StickMove, PadConnect:
		if e.Kind == PadPress || e.Tilt.X != 0 || e.Tilt.Y != 0 || s.device == NoDevice {
			s.device = min(max(e.Device, Xbox), Nintendo)
		}
	case PadDisconnect:
		if s.pads <= 1 {
			s.device = KeyboardAndMouse
		}
	}
}
