package input

import (
	"image"
	"testing"
)

func apply(s *State, events ...Event) {
	for _, e := range events {
		s.Apply(e)
	}
}

func TestKeyAcrossTicks(t *testing.T) {
	press, release := Event{Kind: KeyPress, Key: KeyW}, Event{Kind: KeyRelease, Key: KeyW}
	var s State
	for _, tick := range []struct {
		name          string
		events        []Event
		held, pressed bool
	}{
		{"press", []Event{press}, true, true},
		{"hold", nil, true, false},
		{"auto-repeat", []Event{{Kind: KeyPress, Key: KeyW, Repeat: true}}, true, false},
		{"release", []Event{release}, false, false},
		{"tap within a tick", []Event{press, release}, true, true},
		{"after the tap", nil, false, false},
		{"another key", []Event{{Kind: KeyPress, Key: KeyS}}, false, false},
	} {
		apply(&s, tick.events...)
		if s.Held(KeyW) != tick.held || s.Pressed(KeyW) != tick.pressed {
			t.Errorf("%s: held %v, pressed %v; want %v, %v", tick.name, s.Held(KeyW), s.Pressed(KeyW), tick.held, tick.pressed)
		}
		s.EndTick()
	}
}

func TestClickKeepsItsPlaceWhenThePointerMovesOn(t *testing.T) {
	var s State
	apply(&s,
		Event{Kind: ButtonPress, Button: ButtonRight, At: image.Pt(3, 4)},
		Event{Kind: ButtonRelease, Button: ButtonRight, At: image.Pt(5, 6)},
		Event{Kind: PointerMove, At: image.Pt(7, 8)})
	if at, ok := s.Clicked(ButtonRight); !ok || at != image.Pt(3, 4) || !s.ButtonHeld(ButtonRight) {
		t.Errorf("click at %v, %v, held %v", at, ok, s.ButtonHeld(ButtonRight))
	}
	if _, ok := s.Clicked(ButtonLeft); ok {
		t.Error("the left button was clicked too")
	}
	s.EndTick()
	if _, ok := s.Clicked(ButtonRight); ok || s.ButtonHeld(ButtonRight) || s.Pointer() != image.Pt(7, 8) {
		t.Errorf("next tick: clicked %v, held %v, pointer %v", ok, s.ButtonHeld(ButtonRight), s.Pointer())
	}
}

func TestLosingFocusReleasesEverything(t *testing.T) {
	var s State
	apply(&s, Event{Kind: KeyPress, Key: KeyW}, Event{Kind: ButtonPress, Button: ButtonLeft})
	s.EndTick()
	apply(&s, Event{Kind: KeyPress, Key: KeyLeftAlt}, Event{Kind: FocusLost})
	if s.Held(KeyW) || s.Held(KeyLeftAlt) || s.ButtonHeld(ButtonLeft) {
		t.Errorf("still held: W %v, Alt %v, button %v", s.Held(KeyW), s.Held(KeyLeftAlt), s.ButtonHeld(ButtonLeft))
	}
	lost := s.LostFocus()
	if s.EndTick(); !lost || s.LostFocus() {
		t.Error("the loss should be reported for one tick")
	}
}

func TestTypingAndScrollingLastOneTick(t *testing.T) {
	var s State
	apply(&s, Event{Kind: Text, Rune: 'é'}, Event{Kind: Text, Rune: 'z'}, Event{Kind: Wheel, Scroll: 3}, Event{Kind: Wheel, Scroll: -1})
	if string(s.Typed()) != "éz" || s.Scroll() != 2 {
		t.Errorf("typed %q, scrolled %d", string(s.Typed()), s.Scroll())
	}
	s.EndTick()
	if len(s.Typed()) != 0 || s.Scroll() != 0 {
		t.Errorf("next tick: typed %q, scrolled %d", string(s.Typed()), s.Scroll())
	}
}

func TestOutOfRangeInputIsIgnored(t *testing.T) {
	var s State
	apply(&s, Event{Kind: KeyPress, Key: Keys}, Event{Kind: ButtonPress, Button: buttonCount})
	for range maxTyped + 1 {
		s.Apply(Event{Kind: Text, Rune: 'a'})
	}
	if _, ok := s.Clicked(buttonCount); ok || s.ButtonHeld(buttonCount) || s.Held(Keys) || s.Pressed(Keys) {
		t.Error("an unknown key or button is down")
	}
	if len(s.Typed()) != maxTyped {
		t.Errorf("kept %d characters, want %d", len(s.Typed()), maxTyped)
	}
}
