//go:build cgo

package sdl

import (
	"image"
	"slices"
	"testing"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/input"
)

func TestPadTranslation(t *testing.T) {
	w := &Window{pads: gamepads{open: map[sdl2.JoystickID]*gamepad{7: {}}}}
	axis := func(axis uint8, value int16) sdl2.Event {
		return &sdl2.ControllerAxisEvent{Which: 7, Axis: axis, Value: value}
	}
	type events = []input.Event
	for _, c := range []struct {
		name string
		raw  sdl2.Event
		want events
	}{
		{"press", &sdl2.ControllerButtonEvent{Type: sdl2.CONTROLLERBUTTONDOWN, Button: sdl2.CONTROLLER_BUTTON_DPAD_RIGHT}, events{{Kind: input.PadPress, Pad: input.PadRight}}},
		{"release", &sdl2.ControllerButtonEvent{Type: sdl2.CONTROLLERBUTTONUP, Button: sdl2.CONTROLLER_BUTTON_B}, events{{Kind: input.PadRelease, Pad: input.PadB}}},
		{"a paddle is no trigger", &sdl2.ControllerButtonEvent{Type: sdl2.CONTROLLERBUTTONDOWN, Button: 16}, nil},
		{"trembling", axis(sdl2.CONTROLLER_AXIS_RIGHTY, 3000), nil},
		{"pushed", axis(sdl2.CONTROLLER_AXIS_RIGHTY, -32768), events{{Kind: input.StickMove, Stick: input.RightStick, Tilt: image.Pt(0, -1000)}}},
		{"let go", axis(sdl2.CONTROLLER_AXIS_RIGHTY, 900), events{{Kind: input.StickMove, Stick: input.RightStick}}},
		{"trigger touched", axis(sdl2.CONTROLLER_AXIS_TRIGGERLEFT, 14000), nil},
		{"trigger pulled", axis(sdl2.CONTROLLER_AXIS_TRIGGERLEFT, 20000), events{{Kind: input.PadPress, Pad: input.PadLeftTrigger}}},
		{"trigger eased", axis(sdl2.CONTROLLER_AXIS_TRIGGERLEFT, 14000), nil},
		{"trigger let go", axis(sdl2.CONTROLLER_AXIS_TRIGGERLEFT, 0), events{{Kind: input.PadRelease, Pad: input.PadLeftTrigger}}},
		{"a pad that has gone", &sdl2.ControllerAxisEvent{Which: 8, Value: 32767}, nil},
	} {
		if w.translate(c.raw); !slices.Equal(w.queue, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, w.queue, c.want)
		}
	}
}
