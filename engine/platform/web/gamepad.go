package web

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/input"
)

// standardButtons are in the order of the Gamepad API's standard mapping.
var standardButtons = [...]input.PadButton{
	input.PadA, input.PadB, input.PadX, input.PadY, input.PadLeftShoulder, input.PadRightShoulder,
	input.PadLeftTrigger, input.PadRightTrigger, input.PadBack, input.PadStart, input.PadLeftStick, input.PadRightStick,
	input.PadUp, input.PadDown, input.PadLeft, input.PadRight, input.PadGuide,
}

// A trigger lets go short of where it takes hold, so that it cannot chatter.
const buttonPress, buttonRelease = 0.5, 0.37

// padReading is a gamepad at one moment. Buttons are from 0 to 1, and axes from -1 to 1.
type padReading struct {
	buttons [len(standardButtons)]float64
	axes    [4]float64
}

// gamepad is what has been reported of one.
type gamepad struct {
	device    input.Device // set before the first reading
	connected bool
	down      [len(standardButtons)]bool
	tilts     [2]image.Point
}

// follow reports what has changed. A stick that trembles in its dead zone has not.
func (p *gamepad) follow(now *padReading, emit func(input.Event)) {
	if !p.connected {
		p.connected = true
		emit(input.Event{Kind: input.PadConnect, Device: p.device})
	}
	for i, value := range now.buttons {
		switch {
		case !p.down[i] && value > buttonPress:
			p.down[i] = true
			emit(input.Event{Kind: input.PadPress, Device: p.device, Pad: p.button(i)})
		case p.down[i] && value < buttonRelease:
			p.down[i] = false
			emit(input.Event{Kind: input.PadRelease, Device: p.device, Pad: p.button(i)})
		}
	}
	axis := func(i int) int16 { return int16(min(max(now.axes[i], -1), 1) * math.MaxInt16) }
	for stick := range p.tilts {
		if tilt := input.TiltOf(axis(2*stick), axis(2*stick+1)); tilt != p.tilts[stick] {
			p.tilts[stick] = tilt
			emit(input.Event{Kind: input.StickMove, Device: p.device, Stick: input.Stick(stick), Tilt: tilt})
		}
	}
}

// button goes by the letters on a Nintendo pad, as SDL does. The standard mapping goes by place.
func (p *gamepad) button(index int) input.PadButton {
	if p.device == input.Nintendo && standardButtons[index] <= input.PadY {
		index ^= 1
	}
	return standardButtons[index]
}

func (p *gamepad) unplug(emit func(input.Event)) {
	if p.connected {
		*p = gamepad{}
		emit(input.Event{Kind: input.PadDisconnect})
	}
}
