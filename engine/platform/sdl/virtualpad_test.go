//go:build cgo && virtualpad

package sdl

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
)

func TestVirtualPad(t *testing.T) {
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1") // a dummy window has no focus
	w := openDummy(t)
	if err := w.Present(noise(tiny)); err != nil {
		t.Fatal(err)
	}
	var s input.State
	tick := func() {
		s.EndTick()
		for _, e := range drain(w) {
			s.Apply(e)
		}
	}
	tick()
	others := s.Pads()
	for range 2 {
		pad := attachPad()
		if tick(); s.Pads() != others+1 {
			t.Fatalf("%d pads after plugging one in", s.Pads())
		}
		for button := input.PadA; button <= input.PadRight; button++ {
			pad.setButton(int(button-input.PadA), 1)
			if tick(); !s.PadPressed(button) || s.PadPressed(button-1) {
				t.Errorf("button %d was not the one pressed", button)
			}
			pad.setButton(int(button-input.PadA), 0)
		}
		pad.setAxis(0, -32768)
		pad.setAxis(3, 32767)
		pad.setAxis(5, 32767)
		tick()
		if l, r := s.Tilt(input.LeftStick), s.Tilt(input.RightStick); l != image.Pt(-1000, 0) || r != image.Pt(0, 1000) || !s.PadHeld(input.PadRightTrigger) {
			t.Errorf("sticks %v and %v, trigger %v", l, r, s.PadHeld(input.PadRightTrigger))
		}
		pad.detach()
		if tick(); s.Pads() != others || s.Tilt(input.LeftStick) != (image.Point{}) || s.PadHeld(input.PadRightTrigger) {
			t.Errorf("unplugged, %d pads and tilt %v", s.Pads(), s.Tilt(input.LeftStick))
		}
	}
}

func TestWaitDoesNotLeaveAnUnmappedJoystickToSDL(t *testing.T) {
	w := openDummy(t)
	if err := w.Present(noise(tiny)); err != nil {
		t.Fatal(err)
	}
	drain(w)
	others := len(w.pads.open)
	defer attachUnmapped().detach()
	if drain(w); len(w.pads.open) != others || !w.pads.present() {
		t.Errorf("%d pads are open, and %d were; present is %v", len(w.pads.open), others, w.pads.present())
	}
}
