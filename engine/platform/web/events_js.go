package web

import (
	"image"
	"math"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/input"
)

// devices is what the window remembers of the keyboard, the mouse, fingers and gamepads.
type devices struct {
	printed  map[input.Key]string // on the user's keyboard, as far as is known
	buttons  int                  // of the mouse that are down, as in a MouseEvent
	scrolled float64              // wheel steps that have not been reported
	touch    touch
	pads     [4]gamepad
	anyPad   bool
}

// KeyName returns what the user's layout prints on a key, such as "z" for KeyW on AZERTY, or nothing if that is not known.
// Some browsers tell the layout, and in the others each key is learnt when it is pressed.
func (w *Window) KeyName(k input.Key) string { return w.printed[k] }

func (w *Window) listenToKeys() {
	w.printed = map[input.Key]string{}
	if keyboard := navigator.Get("keyboard"); keyboard.Truthy() && keyboard.Get("getLayoutMap").Truthy() {
		ignoreRefusal(keyboard.Call("getLayoutMap").Call("then", js.FuncOf(func(_ js.Value, layout []js.Value) any {
			for code, key := range keysByCode() {
				if text := layout[0].Call("get", code); text.Truthy() {
					w.printed[key] = text.String()
				}
			}
			return nil
		})))
	}
	listen(w.stage, "keydown", w.keyDown)
	listen(w.stage, "keyup", func(e js.Value) { w.emit(input.Event{Kind: input.KeyRelease, Key: keyOf(e)}) })
	takeText := func(e js.Value) {
		if !e.Get("isComposing").Truthy() {
			w.emitText(w.field.Get("value").String())
			w.field.Set("value", "")
		}
	}
	listen(w.field, "input", takeText)
	listen(w.field, "compositionend", takeText)
}

// keyOf falls back on a key's meaning, since a phone's Enter and Backspace have no place.
func keyOf(e js.Value) input.Key {
	if key, known := keysByCode()[e.Get("code").String()]; known {
		return key
	}
	return keysByCode()[e.Get("key").String()]
}

func (w *Window) keyDown(e js.Value) {
	is := func(flag string) bool { return e.Get(flag).Truthy() }
	key, text, altGraph := keyOf(e), e.Get("key").String(), e.Call("getModifierState", "AltGraph").Bool()
	character, inField := utf8.RuneCountInString(text) == 1, e.Get("target").Equal(w.field)
	switch {
	case is("isComposing") || text == "Process":
		return
	case key == input.KeyF11 || is("altKey") && (key == input.KeyEnter || key == input.KeyPadEnter):
		if !is("repeat") {
			_ = w.SetMode(w.layout.fit, !w.fullscreen) // a refusal is no reason to end the game
		}
	case key < input.KeyLeftCtrl && (is("metaKey") || !altGraph && (is("ctrlKey") || is("altKey")) || key == input.KeyTab && is("shiftKey")):
		return // the browser keeps its shortcuts, and a way out of the game
	case key == input.KeyF10:
		if !is("repeat") {
			_ = w.SetMode(!w.layout.fit, w.fullscreen) // only a change of fullscreen can fail
		}
	default:
		if character && key < input.KeyNumLock && key != 0 && !is("shiftKey") && !altGraph {
			w.printed[key] = text
		}
		w.emit(input.Event{Kind: input.KeyPress, Key: key, Repeat: is("repeat")})
		if inField && (key == 0 || editsText(key)) {
			return // the field will tell what was typed
		}
		if character {
			w.emitText(text)
		}
	}
	e.Call("preventDefault")
}

func (w *Window) emitText(text string) {
	for _, r := range text {
		if w.typing {
			w.emit(input.Event{Kind: input.Text, Rune: r})
		}
	}
}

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

// readPads costs nothing until a gamepad has been connected.
func (w *Window) readPads() {
	if !w.anyPad || w.hidden {
		return
	}
	w.anyPad = false
	list := connectedPads()
	for i := range w.pads {
		if !list.Truthy() || !list.Index(i).Truthy() {
			w.pads[i].unplug(w.emit)
			continue
		}
		var now padReading
		pad := list.Index(i)
		buttons, axes := pad.Get("buttons"), pad.Get("axes")
		for n := range min(buttons.Length(), len(now.buttons)) {
			now.buttons[n] = buttons.Index(n).Get("value").Float()
		}
		for n := range min(axes.Length(), len(now.axes)) {
			now.axes[n] = axes.Index(n).Float()
		}
		if !w.pads[i].connected {
			w.pads[i].device = input.GamepadOf(pad.Get("id").String())
		}
		w.anyPad = true
		w.pads[i].follow(&now, w.emit)
	}
}

// connectedPads returns undefined where the page may not use gamepads, for which a browser throws an error.
func connectedPads() js.Value {
	defer func() { _ = recover() }()
	return navigator.Call("getGamepads")
}

// editsText reports whether a text field would answer a key with a character.
func editsText(k input.Key) bool {
	return k >= input.KeyA && k <= input.Key0 || k >= input.KeySpace && k <= input.KeySlash ||
		k >= input.KeyPadDivide && k < input.KeyLeftCtrl && k != input.KeyPadEnter
}
