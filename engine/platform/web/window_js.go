package web

import (
	"errors"
	"fmt"
	"image"
	"math"
	"syscall/js"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
)

// padWait is how often Wait looks at gamepads, which send no events.
const padWait = 20 * time.Millisecond

var (
	global    = js.Global()
	document  = global.Get("document")
	navigator = global.Get("navigator")
)

// Window shows frames of one size at a time, as large as an element allows. It handles F10 (scaling), and
// F11 and Alt+Enter (fullscreen), by itself. It lasts as long as the page. Call its methods from one goroutine.
type Window struct {
	stage   js.Value
	field   js.Value    // takes typing, so that dead keys, input methods and a phone's keyboard work
	density float64     // screen pixels to a CSS pixel
	room    image.Point // in CSS pixels
	output
	devices

	wakeLock js.Value // the promise of one, while the screen is kept on

	queue []input.Event
	taken int // how many of queue Poll has returned

	opened      time.Time
	wake        chan struct{}
	timer       *time.Timer
	wakeFunc    js.Func
	pageHasRun  bool // since Poll last found no event
	urgent      bool // likewise, there has been an Interrupt
	hidden      bool
	fullscreen  bool
	typing      bool
	lastTouched bool // the latest press was a finger's, and not a key's or the mouse's
}

// devices is what the window remembers of the keyboard, the mouse, fingers and gamepads.
type devices struct {
	printed  map[input.Key]string // on the user's keyboard, as far as is known
	buttons  int                  // of the mouse that are down, as in a MouseEvent
	scrolled float64              // wheel steps that have not been reported
	touch    touch
	pads     [4]gamepad
	anyPad   bool
}

// Open puts a canvas in an element, which must be positioned and have a size of its own. While the game wants
// typing, the element has the attribute data-typing, and a phone shows its keyboard if the input in it is focused.
func Open(stage js.Value, size image.Point) (*Window, error) {
	w := &Window{stage: stage, opened: time.Now(), wake: make(chan struct{}, 1), timer: time.NewTimer(time.Hour)}
	w.timer.Stop()
	w.wakeFunc = js.FuncOf(func(js.Value, []js.Value) any { w.Wake(); return nil })
	w.field = document.Call("createElement", "input")
	for name, value := range map[string]string{
		"autocomplete": "off", "autocorrect": "off", "autocapitalize": "off", "spellcheck": "false", "tabindex": "-1", "aria-label": "Type here",
	} {
		w.field.Call("setAttribute", name, value)
	}
	w.makeCanvases()
	stage.Set("tabIndex", 0)
	stage.Call("append", w.canvas, w.field)
	stage.Call("focus")
	w.lastTouched = global.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	w.measure()
	w.listenToPage()
	w.listenToKeys()
	w.listenToPointers()
	w.SetTextInput(true)
	return w, w.SetFrameSize(size)
}

// listen has a function called for each event of a kind, which it may cancel.
func listen(target js.Value, kind string, handle func(event js.Value)) {
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any { handle(args[0]); return nil })
	target.Call("addEventListener", kind, handler, map[string]any{"passive": false})
}

// ignoreRefusal keeps a promise that the game can do without from being reported as an error.
func ignoreRefusal(promise js.Value) {
	if promise.Truthy() {
		promise.Call("catch", global.Get("Boolean"))
	}
}

func (w *Window) listenToPage() {
	listen(global, "resize", func(js.Value) {
		w.measure()
		w.arrange()
	})
	listen(w.canvas, "contextrestored", func(js.Value) { w.arrange() })
	listen(document, "fullscreenchange", func(js.Value) {
		w.fullscreen = document.Get("fullscreenElement").Truthy()
		if keyboard := navigator.Get("keyboard"); w.fullscreen && keyboard.Truthy() && keyboard.Get("lock").Truthy() {
			ignoreRefusal(keyboard.Call("lock", []any{"Escape"})) // so that it opens the menu, and must be held to leave
		}
		w.Interrupt()
	})
	listen(w.stage, "focusout", func(e js.Value) {
		if !w.stage.Call("contains", e.Get("relatedTarget")).Bool() {
			w.emit(input.Event{Kind: input.FocusLost})
		}
	})
	listen(document, "visibilitychange", func(js.Value) {
		if w.hidden = document.Get("hidden").Bool(); w.hidden {
			w.emit(input.Event{Kind: input.FocusLost})
			w.emit(input.Event{Kind: input.Minimise})
		} else {
			w.emit(input.Event{Kind: input.Restore})
		}
	})
	if w.hidden = document.Get("hidden").Bool(); w.hidden {
		w.emit(input.Event{Kind: input.Minimise})
	}
	listen(global, "gamepadconnected", func(js.Value) {
		w.anyPad = true
		w.Wake()
	})
	w.anyPad = true // until the first look, since one may have connected while the page was loading
}

func (w *Window) measure() {
	box := w.stage.Call("getBoundingClientRect")
	w.density = global.Get("devicePixelRatio").Float()
	sides := func(scale float64) image.Point {
		side := func(name string) int { return max(1, int(math.Round(box.Get(name).Float()*scale))) }
		return image.Pt(side("width"), side("height"))
	}
	w.room, w.layout.room = sides(1), sides(w.density)
}

// arrange applies the layout, and asks for the frame again.
func (w *Window) arrange() {
	w.place(w.density)
	w.emit(input.Event{Kind: input.Expose})
}

func (w *Window) emit(e input.Event) {
	w.queue = append(w.queue, e)
	w.Wake()
}

// Poll returns the next event, if there is one. If the loop has not slept since it
// last read them all, as after a late frame, Poll first waits for the page to be painted.
func (w *Window) Poll() (input.Event, bool) {
	if w.taken == len(w.queue) {
		w.queue, w.taken = w.queue[:0], 0
		if !w.pageHasRun && !w.hidden && !w.urgent {
			w.awaitPaint()
		}
		w.readPads()
	}
	if len(w.queue) == 0 {
		w.pageHasRun, w.urgent = false, false
		return input.Event{}, false
	}
	w.taken++
	return w.queue[w.taken-1], true
}

func (w *Window) awaitPaint() {
	request := global.Call("requestAnimationFrame", w.wakeFunc)
	w.block(time.Second)
	global.Call("cancelAnimationFrame", request)
}

// block lets the page run until the next Wake, or for timeout at most.
func (w *Window) block(timeout time.Duration) {
	select {
	case <-w.wake:
	default:
	}
	w.timer.Reset(timeout)
	select {
	case <-w.wake:
		w.timer.Stop()
	case <-w.timer.C:
	}
	w.pageHasRun = true
}

// Wait sleeps until there is an event, or for timeout at most.
func (w *Window) Wait(timeout time.Duration) {
	if w.anyPad && !w.hidden {
		timeout = min(timeout, padWait)
	}
	if w.taken == len(w.queue) {
		w.block(timeout)
	}
}

// Wake ends a Wait. It may be called on any goroutine.
func (w *Window) Wake() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// Now implements engine.Clock.
func (w *Window) Now() time.Duration { return time.Since(w.opened) }

// Interrupt has the loop poll before the page goes on, as a page that is closing gets no more time. A still game then ticks.
func (w *Window) Interrupt() {
	w.urgent = true
	w.emit(input.Event{Kind: input.KeyRelease}) // of no key
}

// Sleep implements engine.Clock. It ends early for Interrupt, or if the page is hidden.
func (w *Window) Sleep(d time.Duration) {
	for end := w.Now() + d; d > time.Millisecond && !w.hidden && !w.urgent; d = end - w.Now() {
		w.block(d - time.Millisecond/2) // which a browser rounds up
	}
}

// Room returns the size of the element, in CSS pixels.
func (w *Window) Room() image.Point { return w.room }

// Mode reports whether the picture is fitted, and not held to whole multiples, and whether the page fills the screen.
func (w *Window) Mode() (fit, fullscreen bool) { return w.layout.fit, w.fullscreen }

// SetMode changes the scaling at once, and asks the browser for the rest.
func (w *Window) SetMode(fit, fullscreen bool) error {
	if fit != w.layout.fit {
		w.layout.fit = fit
		w.arrange()
	}
	switch activation := navigator.Get("userActivation"); {
	case fullscreen == w.fullscreen:
	case !fullscreen:
		ignoreRefusal(document.Call("exitFullscreen"))
	case !document.Get("fullscreenEnabled").Truthy():
		return errors.New("this browser does not let the page fill the screen")
	case activation.Truthy() && !activation.Get("isActive").Bool():
		return errors.New("the browser fills the screen only for a click, a tap or a key")
	default:
		ignoreRefusal(document.Get("documentElement").Call("requestFullscreen"))
	}
	return nil
}

// SetFrameSize changes the size that Present takes.
func (w *Window) SetFrameSize(size image.Point) error {
	if size.X <= 0 || size.Y <= 0 {
		return fmt.Errorf("frame size %dx%d: both sides must be positive", size.X, size.Y)
	}
	if size != w.layout.frame {
		w.setFrameSize(size)
		w.arrange()
	}
	return nil
}

// SetKernel does nothing, as the browser does the scaling.
func (*Window) SetKernel(string) error { return nil }

// SetGamma brightens the picture for less than 1 and darkens it for more, keeping black and white. It must be positive.
func (w *Window) SetGamma(gamma float64) {
	if gamma != w.gamma {
		w.setGamma(gamma)
		w.emit(input.Event{Kind: input.Expose})
	}
}

// SetTextInput turns typing on or off; it begins on. It does not bring up a phone's keyboard, which would cover every conversation.
func (w *Window) SetTextInput(on bool) {
	w.typing = on
	w.stage.Call("toggleAttribute", "data-typing", on)
	focused := document.Get("activeElement")
	if on && !w.lastTouched && focused.Equal(w.stage) {
		w.field.Call("focus")
	} else if !on && focused.Equal(w.field) {
		w.stage.Call("focus")
	}
}

// AllowScreenSaver lets the screen go dark, or holds that off where the browser allows it.
func (w *Window) AllowScreenSaver(allow bool) {
	if w.wakeLock.Truthy() {
		release := global.Get("WakeLockSentinel").Get("prototype").Get("release")
		ignoreRefusal(w.wakeLock.Call("then", release.Get("call").Call("bind", release)))
		w.wakeLock = js.Undefined()
	}
	if locks := navigator.Get("wakeLock"); !allow && locks.Truthy() {
		w.wakeLock = locks.Call("request")
		ignoreRefusal(w.wakeLock)
	}
}
