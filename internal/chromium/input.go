package chromium

import (
	"errors"
	"image"
	"strings"
)

// Key presses or releases a key, which is named by its place as in a KeyboardEvent's code. It types as on a US layout.
func (t *Tab) Key(code string, down bool) error {
	event := Object{"type": "keyUp", "code": code, "key": code}
	letter, types := strings.CutPrefix(code, "Key")
	if types {
		event["key"] = strings.ToLower(letter)
	}
	if down {
		if event["type"] = "keyDown"; types {
			event["text"] = event["key"]
		}
	}
	return t.Call("Input.dispatchKeyEvent", event, nil)
}

// Press presses and releases a key.
func (t *Tab) Press(code string) error { return errors.Join(t.Key(code, true), t.Key(code, false)) }

// Click clicks the left button, at a place in CSS pixels.
func (t *Tab) Click(at image.Point) error {
	send := func(kind string, buttons int) error {
		return t.Call("Input.dispatchMouseEvent", Object{"type": kind, "x": at.X, "y": at.Y, "button": "left", "buttons": buttons, "clickCount": 1}, nil)
	}
	return errors.Join(send("mousePressed", 1), send("mouseReleased", 0))
}

// Tap touches the screen and lets go.
func (t *Tab) Tap(at image.Point) error {
	return errors.Join(
		t.Call("Input.dispatchTouchEvent", Object{"type": "touchStart", "touchPoints": []Object{{"x": at.X, "y": at.Y}}}, nil),
		t.Call("Input.dispatchTouchEvent", Object{"type": "touchEnd", "touchPoints": []Object{}}, nil))
}

// Emulate gives the tab a size in CSS pixels, some screen pixels to each, and perhaps a phone's touch screen.
func (t *Tab) Emulate(size image.Point, density float64, phone bool) error {
	return errors.Join(
		t.Call("Emulation.setDeviceMetricsOverride", Object{"width": size.X, "height": size.Y, "deviceScaleFactor": density, "mobile": phone}, nil),
		t.Call("Emulation.setTouchEmulationEnabled", Object{"enabled": phone}, nil))
}
