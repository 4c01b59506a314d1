package input

// maxBacklog bounds the mouse events that wait for later ticks, so that State never allocates.
const maxBacklog = 32

// backlog holds what the mouse did after a button came up. A tick thus sees one
// click at most, with the pointer where that ended, however slow the frame was.
type backlog struct {
	events   [maxBacklog]Event
	count    int
	released bool // a button has come up since the last EndTick
}

func (s *State) applyMouse(e Event) {
	b := &s.backlog
	switch {
	case !b.released:
		b.released = e.Kind == ButtonRelease
	case e.Kind == PointerMove && b.count > 0 && b.events[b.count-1].Kind == PointerMove:
		b.events[b.count-1] = e
		return
	case b.count < maxBacklog:
		b.events[b.count] = e
		b.count++
		return
	default: // the oldest shares this tick, so that no button is left down
		oldest := b.events[0]
		copy(b.events[:], b.events[1:])
		b.events[maxBacklog-1], e = e, oldest
	}
	if s.pointer = e.At; e.Kind != PointerMove && e.Button < buttonCount {
		if s.buttons[e.Button].set(e.Kind == ButtonPress, false); e.Kind == ButtonPress {
			s.clickedAt[e.Button] = e.At
		}
	}
}

// Pending reports whether the next tick has a click to see, or a move that followed one, with no new event.
func (s *State) Pending() bool { return s.carried }

// takeBacklog gives the next tick its share.
func (s *State) takeBacklog() {
	waiting := s.backlog
	s.backlog, s.carried = backlog{}, waiting.count > 0
	for _, e := range waiting.events[:waiting.count] {
		s.applyMouse(e)
	}
}
