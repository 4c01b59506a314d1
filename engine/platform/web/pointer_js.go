package web

import (
	"image"
	"math"
	"syscall/js"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
)

func (w *Window) listenToPointers() {
	const longPress = 500 * time.Millisecond
	w.touch.emit = w.emit
	hold := time.AfterFunc(longPress, w.touch.held)
	for _, kind := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		listen(w.stage, kind, func(e js.Value) {
			at, id, finger := w.placeOf(e), e.Get("pointerId").Int(), e.Get("pointerType").String() != "mouse"
			if kind == "pointerdown" {
				w.lastTouched = finger
				w.takeFocus()
			}
			switch {
			case !finger:
				w.followMouse(e, at, kind == "pointerdown")
			case kind == "pointerdown":
				hold.Reset(longPress)
				w.touch.down(id, at)
			case kind == "pointermove":
				w.touch.move(id, at)
			default:
				w.touch.up(id, kind == "pointercancel")
			}
		})
	}
	// These would move the focus, open the browser's menu, and scroll or zoom the page.
	for _, kind := range []string{"mousedown", "contextmenu", "touchstart"} {
		listen(w.stage, kind, func(e js.Value) { e.Call("preventDefault") })
	}
	listen(w.stage, "wheel", w.turnWheel)
}

// takeFocus also puts away a phone's keyboard.
func (w *Window) takeFocus() {
	if w.typing && !w.lastTouched {
		w.field.Call("focus")
	} else {
		w.stage.Call("focus")
	}
}

func (w *Window) placeOf(e js.Value) image.Point {
	box := w.stage.Call("getBoundingClientRect")
	along := func(axis, edge string) int {
		return int(math.Floor((e.Get(axis).Float() - box.Get(edge).Float()) * w.density))
	}
	return w.layout.framePixel(image.Pt(along("clientX", "left"), along("clientY", "top")))
}

// followMouse compares the buttons, since a second one that goes down or up is only a pointermove.
func (w *Window) followMouse(e js.Value, at image.Point, pressed bool) {
	if pressed {
		w.stage.Call("setPointerCapture", e.Get("pointerId"))
	}
	w.emit(input.Event{Kind: input.PointerMove, At: at})
	if e.Get("button").Int() < 0 && w.buttons == 0 {
		return // a button that is down was pressed elsewhere
	}
	now := e.Get("buttons").Int()
	for bit, button := range [...]input.Button{input.ButtonLeft, input.ButtonRight, input.ButtonMiddle} {
		if was, is := w.buttons>>bit&1, now>>bit&1; is > was {
			w.emit(input.Event{Kind: input.ButtonPress, Button: button, At: at})
		} else if is < was {
			w.emit(input.Event{Kind: input.ButtonRelease, Button: button, At: at})
		}
	}
	w.buttons = now
}

// turnWheel adds up a touchpad's small moves. A wheel's notch is one step, however far the system would scroll for it.
func (w *Window) turnWheel(e js.Value) {
	const pixelsInStep = 50
	if e.Get("ctrlKey").Bool() {
		return // the browser zooms
	}
	e.Call("preventDefault")
	steps := -e.Get("deltaY").Float()
	if e.Get("deltaMode").Int() == 0 {
		steps /= pixelsInStep
	}
	w.scrolled += min(max(steps, -1), 1)
	if whole := int(w.scrolled); whole != 0 {
		w.scrolled -= float64(whole)
		w.emit(input.Event{Kind: input.Wheel, Scroll: whole})
	}
}
