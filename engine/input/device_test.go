package input

import (
	"image"
	"testing"
)

func TestGamepadOf(t *testing.T) {
	for description, want := range map[string]Device{
		"Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)": PlayStation,
		"54c-9cc-Wireless Controller":                                       PlayStation,
		"PS5 Controller (Vendor: 0000)":                                     PlayStation,
		"057e-2009-Pro Controller":                                          Nintendo,
		"Nintendo Switch Pro Controller (Vendor: 0f0d)":                     Nintendo,
		"Some Pad (Vendor: 045e Product: 054c)":                             Xbox,
	} {
		if got := GamepadOf(description); got != want {
			t.Errorf("%q is device %d; want %d", description, got, want)
		}
	}
}

func TestTheDeviceIsTheLastOneUsed(t *testing.T) {
	var s State
	for i, step := range []struct {
		Event
		want Device
	}{
		{Event{Kind: PadConnect, Device: Nintendo}, Nintendo},
		{Event{Kind: PointerMove}, Nintendo}, // the window has opened under it
		{Event{Kind: PointerMove}, KeyboardAndMouse},
		{Event{Kind: StickMove}, KeyboardAndMouse},
		{Event{Kind: StickMove, Device: PlayStation, Tilt: image.Pt(0, 9)}, PlayStation},
		{Event{Kind: ButtonPress, Device: PlayStation}, PlayStation},
		{Event{Kind: PadDisconnect}, KeyboardAndMouse},
		{Event{Kind: PadConnect, Device: Xbox}, KeyboardAndMouse},
	} {
		if s.Apply(step.Event); s.Device() != step.want {
			t.Errorf("after event %d the device is %d; want %d", i, s.Device(), step.want)
		}
	}
}
