package input

import (
	"image"
	"slices"
)

// maxTyped bounds the characters kept for one tick, so that State never allocates.
const maxTyped = 64

// State gathers events into what one tick sees. The zero value is ready to use.
type State struct {
	keys      [Keys]control
	buttons   [buttonCount]control
	clickedAt [buttonCount]image.Point
	pointer   image.Point
	scroll    int
	typed     [maxTyped]rune
	typedLen  int
	tilts     [stickCount]image.Point // of all gamepads, which act as one
	pads      int
	device    Device
	mouseSeen bool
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

func (c *control) set(down, repeat bool) { c.down, c.pressed = down, c.pressed || down && !repeat }

// Apply records an event. It ignores unknown keys, buttons and kinds.
func (s *State) Apply(e Event) {
	s.noteDevice(e)
	switch e.Kind {
	case KeyPress, KeyRelease:
		if e.Key != 0 && e.Key < PadA {
			s.keys[e.Key].set(e.Kind == KeyPress, e.Repeat)
		}
	case PadPress, PadRelease:
		if e.Pad >= PadA && e.Pad < Keys {
			s.keys[e.Pad].set(e.Kind == PadPress, false)
		}
	case ButtonPress, ButtonRelease, PointerMove:
		s.applyMouse(e)
	case StickMove:
		if e.Stick < stickCount {
			s.tilts[e.Stick] = e.Tilt
		}
	case PadConnect:
		s.pads++
	case PadDisconnect:
		clear(s.keys[PadA:])
		clear(s.tilts[:])
		s.pads = max(0, s.pads-1)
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
		clear(s.tilts[:])
		s.backlog, s.unfocused = backlog{}, true
	}
}

// Held reports whether any of some keys is down. One that was pressed and released between
// two ticks counts as held for one, so that no tap is lost.
func (s *State) Held(keys ...Key) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k < Keys && s.keys[k].held() })
}

// Pressed reports whether any of some keys went down since the last EndTick. Auto-repeat does not count.
func (s *State) Pressed(keys ...Key) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k < Keys && s.keys[k].pressed })
}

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
	s.scroll, s.typedLen, s.unfocused = 0, 0, false
	s.takeBacklog()
}
