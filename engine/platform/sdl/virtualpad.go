//go:build cgo && virtualpad

package sdl

// The binding lacks SDL's virtual joysticks, and a test file cannot use cgo.
// They need SDL 2.0.14, so they are built only for `go test -tags virtualpad`.

// #cgo pkg-config: sdl2
// #include <SDL.h>
import "C"

// virtualPad is a device index.
type virtualPad C.int

func attachPad() virtualPad {
	return virtualPad(C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0))
}

// attachUnmapped plugs in something that is no gamepad.
func attachUnmapped() virtualPad {
	return virtualPad(C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_THROTTLE, 1, 1, 0))
}

func (p virtualPad) detach() { C.SDL_JoystickDetachVirtual(C.int(p)) }

func (p virtualPad) joystick() *C.SDL_Joystick {
	return C.SDL_JoystickFromInstanceID(C.SDL_JoystickGetDeviceInstanceID(C.int(p)))
}

func (p virtualPad) setButton(button int, state uint8) {
	C.SDL_JoystickSetVirtualButton(p.joystick(), C.int(button), C.Uint8(state))
}

func (p virtualPad) setAxis(axis int, value int16) {
	C.SDL_JoystickSetVirtualAxis(p.joystick(), C.int(axis), C.Sint16(value))
}
