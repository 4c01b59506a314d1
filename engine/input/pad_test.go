package input

import (
	"image"
	"testing"
)

func TestDeadZone(t *testing.T) {
	for axes, want := range map[[2]int16]image.Point{
		{0, 0}: {}, {5000, -5000}: {}, {8192, 0}: {}, {8300, 0}: {5, 0}, {0, 19596}: {0, 500},
		{32767, 0}: {FullTilt, 0}, {0, -32768}: {0, -FullTilt}, {-32768, 32767}: {-707, 707},
	} {
		if got := TiltOf(axes[0], axes[1]); got != want {
			t.Errorf("%v: got %v, want %v", axes, got, want)
		}
	}
}

func TestPadTapLastsOneTick(t *testing.T) {
	var s State
	s.Apply(Event{Kind: PadPress, Pad: PadX})
	s.Apply(Event{Kind: PadRelease, Pad: PadX})
	s.Apply(Event{Kind: PadPress, Pad: 200})
	s.Apply(Event{Kind: StickMove, Stick: 9, Tilt: image.Pt(1, 1)})
	if !s.PadHeld(PadX) || !s.PadPressed(PadX) || s.PadHeld(PadA) || s.PadHeld(200) || s.Tilt(9) != (image.Point{}) {
		t.Errorf("after a tap: %+v", s.keys[PadA:])
	}
	if s.EndTick(); s.keys != (State{}).keys {
		t.Errorf("a tick later: %+v", s.keys[PadA:])
	}
}

func TestALostPadLetsGo(t *testing.T) {
	for loss, pads := range map[Kind]int{PadDisconnect: 0, FocusLost: 1} {
		var s State
		s.Apply(Event{Kind: PadConnect})
		s.Apply(Event{Kind: PadPress, Pad: PadRightTrigger})
		s.Apply(Event{Kind: StickMove, Stick: RightStick, Tilt: image.Pt(3, 4)})
		if s.EndTick(); !s.PadHeld(PadRightTrigger) || s.PadPressed(PadRightTrigger) || s.Tilt(RightStick) != image.Pt(3, 4) {
			t.Errorf("while held: %+v", s.keys[PadA:])
		}
		if s.Apply(Event{Kind: loss}); s.keys != (State{}).keys || s.tilts != (State{}).tilts || s.Pads() != pads {
			t.Errorf("after event %d: %+v, %d pads", loss, s.keys[PadA:], s.Pads())
		}
	}
}
