package input

import (
	"image"
	"testing"
)

func clickAt(s *State, at image.Point) {
	s.Apply(Event{Kind: PointerMove, At: at})
	s.Apply(Event{Kind: ButtonPress, At: at})
	s.Apply(Event{Kind: ButtonRelease, At: at})
}

func TestEachClickOfASlowFrameGetsATick(t *testing.T) {
	var s State
	for x := range 5 {
		clickAt(&s, image.Pt(x, 0))
	}
	s.Apply(Event{Kind: PointerMove, At: image.Pt(99, 0)})
	for x := range 5 {
		if at, clicked := s.Clicked(ButtonLeft); !clicked || at.X != x || s.Pointer() != at {
			t.Errorf("tick %d: clicked %v at %v, with the pointer at %v", x, clicked, at, s.Pointer())
		}
		if s.EndTick(); !s.Pending() {
			t.Errorf("nothing is pending after tick %d", x)
		}
	}
	if s.EndTick(); s.Pending() || s.Pointer().X != 99 {
		t.Errorf("at the end: pending %v, with the pointer at %v", s.Pending(), s.Pointer())
	}
}

func TestAFloodOfClicksLeavesNoButtonDown(t *testing.T) {
	var s State
	for x := range 10 * maxBacklog {
		clickAt(&s, image.Pt(x, 0))
	}
	for range maxBacklog {
		s.EndTick()
	}
	if s.Pending() || s.ButtonHeld(ButtonLeft) || s.Pointer().X != 10*maxBacklog-1 {
		t.Errorf("pending %v, held %v, with the pointer at %v", s.Pending(), s.ButtonHeld(ButtonLeft), s.Pointer())
	}
}
