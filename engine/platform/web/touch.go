package web

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
)

// In framebuffer pixels.
const tapSlack, scrollStep = 12, 32

type gesture uint8

const (
	noGesture gesture = iota
	undecided         // one finger is down, and has not moved
	dragging
	scrolling
	spent // nothing more happens until the finger lifts
)

// touch makes a mouse of fingers. A tap is a click, and a drag holds the left button. A long
// press is a right click, and two fingers are the wheel. Places are in framebuffer pixels.
type touch struct {
	emit    func(input.Event)
	gesture gesture
	finger  int // the first that came down, which alone is followed
	from    image.Point
	at      image.Point
}

func (t *touch) down(finger int, at image.Point) {
	switch t.gesture {
	case noGesture:
		t.gesture, t.finger, t.from, t.at = undecided, finger, at, at
		t.emit(input.Event{Kind: input.PointerMove, At: at})
	case undecided:
		t.gesture = scrolling
	}
}

func (t *touch) move(finger int, at image.Point) {
	if finger != t.finger {
		return
	}
	t.at = at
	moved := at.Sub(t.from)
	if t.gesture == undecided && max(moved.X, -moved.X, moved.Y, -moved.Y) > tapSlack {
		t.gesture = dragging
		t.emit(input.Event{Kind: input.ButtonPress, At: t.from})
	}
	if t.gesture == dragging {
		t.emit(input.Event{Kind: input.PointerMove, At: at})
	}
	if steps := moved.Y / scrollStep; t.gesture == scrolling && steps != 0 {
		t.from.Y += steps * scrollStep
		t.emit(input.Event{Kind: input.Wheel, Scroll: steps})
	}
}

// held is for when the first finger has been down for long enough to make a long press.
func (t *touch) held() {
	if t.gesture == undecided {
		t.gesture = spent
		t.click(input.ButtonRight)
	}
}

// up is also for a touch that the browser has cancelled, which is no tap.
func (t *touch) up(finger int, cancelled bool) {
	if finger != t.finger {
		return
	}
	if t.gesture == dragging {
		t.emit(input.Event{Kind: input.ButtonRelease, At: t.at})
	} else if t.gesture == undecided && !cancelled {
		t.click(input.ButtonLeft)
	}
	t.gesture = noGesture
}

func (t *touch) click(b input.Button) {
	t.emit(input.Event{Kind: input.ButtonPress, Button: b, At: t.from})
	t.emit(input.Event{Kind: input.ButtonRelease, Button: b, At: t.from})
}
