package input

import "image"

// maxTyped bounds the characters kept for one tick, so that State never allocates.
const maxTyped = 64

// State gathers events into what one tick sees. The zero value is ready to use.
type State struct {
	keys      [keyCount]control
	buttons   [buttonCount]control
	clickedAt [buttonCount]image.Point
	pointer   image.Point
	scroll    int
	typed     [maxTyped]rune
	typedLen  int
	pad       pad
	pads      int
	unfocused bool
	backlog   backlog
	carried   bool // this tick began with some of the backlog
}

// control is a key or a button.
type control struct {
	down    bool
	pressed bool // since the last EndTick
}

func (c control) held() bool { return c.down || c.pressed }

// Apply records an event. It ignores unknown keys, buttons and kinds.
func (s *State) Apply(e Event) {
	switch e.Kind {
	case KeyPress, KeyRelease:
		s.applyKey(e)
	case ButtonPress, ButtonRelease, PointerMove:
		s.applyMouse(e)
	case PadConnect, PadDisconnect, PadPress, PadRelease, StickMove:
		s.applyPad(e)
	case Wheel:
		s.scroll += e.Scroll
	case Text:
		if s.typedLen < maxTyped {
			s.typed[s.typedLen] = e.Rune
			s.typedLen++
		}
	case FocusLost:
		// The releases will go to another window: Alt would stay down after Alt+Tab.
		clear(s.keys[:])
		clear(s.buttons[:])
		s.backlog = backlog{}
		s.pad, s.unfocused = pad{}, true
	}
}

func (s *State) applyKey(e Event) {
	if e.Key >= keyCount {
		return
	}
	key := &s.keys[e.Key]
	key.down = e.Kind == KeyPress
	if key.down && !e.Repeat {
		key.pressed = true
	}
}

func (s *State) applyButton(e Event) {
	if e.Button >= buttonCount {
		return
	}
	button := &s.buttons[e.Button]
	button.down = e.Kind == ButtonPress
	if button.down {
		button.pressed = true
		s.clickedAt[e.Button] = e.At
	}
}

// Held reports whether k is down. A key that was pressed and released between
// two ticks counts as held for one, so that no tap is lost.
func (s *State) Held(k Key) bool { return k < keyCount && s.keys[k].held() }

// Pressed reports whether k went down since the last EndTick. Auto-repeat does not count.
func (s *State) Pressed(k Key) bool { return k < keyCount && s.keys[k].pressed }

// ButtonHeld is Held for a mouse button.
func (s *State) ButtonHeld(b Button) bool { return b < buttonCount && s.buttons[b].held() }

// ButtonDown reports whether b is down now, as it is not after a click that began and ended since the last tick.
func (s *State) ButtonDown(b Button) bool { return b < buttonCount && s.buttons[b].down }

// Clicked returns where b last went down, if it did since the last EndTick.
func (s *State) Clicked(b Button) (image.Point, bool) {
	if b >= buttonCount || !s.buttons[b].pressed {
		return image.Point{}, false
	}
	return s.clickedAt[b], true
}

// Pointer returns the pointer's last known place, in framebuffer pixels.
func (s *State) Pointer() image.Point { return s.pointer }

// Scroll returns the wheel steps since the last EndTick; positive is up.
func (s *State) Scroll() int { return s.scroll }

// Typed returns the characters typed since the last EndTick. The slice is valid until the next.
func (s *State) Typed() []rune { return s.typed[:s.typedLen] }

// LostFocus reports whether the window lost the keyboard since the last EndTick.
func (s *State) LostFocus() bool { return s.unfocused }

// EndTick forgets presses, clicks, scrolling and typing. What is down stays down.
func (s *State) EndTick() {
	for i := range s.keys {
		s.keys[i].pressed = false
	}
	for i := range s.buttons {
		s.buttons[i].pressed = false
	}
	for i := range s.pad.buttons {
		s.pad.buttons[i].pressed = false
	}
	s.scroll, s.typedLen, s.unfocused = 0, 0, false
	s.takeBacklog()
}
