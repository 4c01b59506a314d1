//go:build cgo

package sdl

import (
	"fmt"
	"image"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/input"
)

// A trigger is a button. It lets go short of where it takes hold, so that it cannot chatter.
const triggerPress, triggerRelease = 16000, 12000

// gamepads is those that are open.
type gamepads struct {
	due, started bool // they start after the first frame, as finding them can be slow
	open         map[sdl2.JoystickID]*gamepad
}

type gamepad struct {
	handle   *sdl2.GameController
	device   input.Device
	axes     [2][2]int16
	tilts    [2]image.Point // as last reported
	triggers [2]bool
}

// start does not wait while the sound device is being opened: Poll will come again.
func (g *gamepads) start() {
	if g.due && g.open == nil && subsystems.TryLock() {
		defer subsystems.Unlock()
		g.open = map[sdl2.JoystickID]*gamepad{}
		g.started = sdl2.InitSubSystem(sdl2.INIT_GAMECONTROLLER) == nil // if not, there are still keys
	}
}

// present counts joysticks that SDL has no mapping for, since it polls for those too.
func (g *gamepads) present() bool { return g.started && sdl2.NumJoysticks() > 0 }

// stop needs the lock on subsystems.
func (g *gamepads) stop() {
	for _, pad := range g.open {
		pad.handle.Close()
	}
	if g.started {
		sdl2.QuitSubSystem(sdl2.INIT_GAMECONTROLLER)
	}
}

// translatePlug also hears of the pads that were there from the start.
func (w *Window) translatePlug(e *sdl2.ControllerDeviceEvent) {
	switch e.Type {
	case sdl2.CONTROLLERDEVICEADDED:
		index := int(e.Which) // for this event alone, it is not an id
		if id := sdl2.JoystickGetDeviceInstanceID(index); w.pads.open[id] == nil {
			if handle := sdl2.GameControllerOpen(index); handle != nil {
				device := input.GamepadOf(fmt.Sprintf("%s (Vendor: %04x)", handle.Name(), handle.Vendor()))
				w.pads.open[id] = &gamepad{handle: handle, device: device}
				w.emit(input.Event{Kind: input.PadConnect, Device: device})
			}
		}
	case sdl2.CONTROLLERDEVICEREMOVED:
		if pad := w.pads.open[e.Which]; pad != nil {
			delete(w.pads.open, e.Which)
			pad.handle.Close()
			w.emit(input.Event{Kind: input.PadDisconnect})
		}
	}
}

func (w *Window) translatePadButton(e *sdl2.ControllerButtonEvent) {
	if button := input.PadA + input.PadButton(e.Button); button <= input.PadRight {
		w.emitPadButton(w.pads.open[e.Which], button, e.Type == sdl2.CONTROLLERBUTTONDOWN)
	}
}

// emitPadButton takes a nil pad for one that is not open.
func (w *Window) emitPadButton(pad *gamepad, button input.PadButton, down bool) {
	e := input.Event{Kind: input.PadRelease, Pad: button}
	if pad != nil {
		e.Device = pad.device
	}
	if down {
		e.Kind = input.PadPress
	}
	w.emit(e)
}

// translateAxis is quiet about a stick that trembles in its dead zone, which would wake a still game.
func (w *Window) translateAxis(e *sdl2.ControllerAxisEvent) {
	switch pad, side := w.pads.open[e.Which], e.Axis%2; {
	case pad == nil:
	case e.Axis <= sdl2.CONTROLLER_AXIS_RIGHTY:
		stick := input.Stick(e.Axis / 2)
		axes := &pad.axes[stick]
		axes[side] = e.Value
		if tilt := input.TiltOf(axes[0], axes[1]); tilt != pad.tilts[stick] {
			pad.tilts[stick] = tilt
			w.emit(input.Event{Kind: input.StickMove, Device: pad.device, Stick: stick, Tilt: tilt})
		}
	case e.Axis <= sdl2.CONTROLLER_AXIS_TRIGGERRIGHT:
		if down := e.Value > triggerPress || pad.triggers[side] && e.Value > triggerRelease; down != pad.triggers[side] {
			pad.triggers[side] = down
			w.emitPadButton(pad, input.PadLeftTrigger+input.PadButton(side), down)
		}
	}
}
