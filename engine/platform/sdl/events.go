//go:build cgo

package sdl

import (
	"image"
	"time"
	"unicode/utf8"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/input"
)

// pollWait is how often Wait looks for events when SDL cannot sleep until one comes.
const pollWait = 20 * time.Millisecond

// Poll returns the next event, if there is one, without blocking or allocating.
func (w *Window) Poll() (input.Event, bool) {
	w.pads.start()
	for w.taken == len(w.queue) {
		raw := sdl2.PollEvent()
		if raw == nil {
			return input.Event{}, false
		}
		w.translate(raw)
	}
	w.taken++
	return w.queue[w.taken-1], true
}

// Wait sleeps until the window system has an event, or for timeout at most.
func (w *Window) Wait(timeout time.Duration) {
	if w.taken < len(w.queue) {
		return
	}
	if w.pads.present() || olderThan(16) { // SDL would wake every millisecond
		time.Sleep(min(timeout, pollWait))
	} else if raw := sdl2.WaitEventTimeout(int(max(0, timeout.Milliseconds()))); raw != nil {
		w.translate(raw)
	}
}

// Wake ends a Wait. It may be called on any goroutine, even after Close.
func (*Window) Wake() {
	subsystems.Lock()
	defer subsystems.Unlock()
	if sdl2.WasInit(sdl2.INIT_VIDEO) != 0 {
		_, _ = sdl2.PushEvent(&sdl2.UserEvent{Type: sdl2.USEREVENT}) // if the queue is full, nothing is waiting
	}
}

// translate refills the queue from raw, which SDL overwrites at the next poll.
func (w *Window) translate(raw sdl2.Event) {
	w.queue, w.taken = w.queue[:0], 0
	switch e := raw.(type) {
	case *sdl2.KeyboardEvent:
		w.translateKey(e)
	case *sdl2.TextInputEvent:
		for text := e.Text[:]; len(text) > 0 && text[0] != 0; {
			r, size := utf8.DecodeRune(text)
			w.emit(input.Event{Kind: input.Text, Rune: r})
			text = text[size:]
		}
	case *sdl2.MouseMotionEvent:
		w.emit(input.Event{Kind: input.PointerMove, At: w.framePixel(e.X, e.Y)})
	case *sdl2.MouseButtonEvent:
		w.translateButton(e)
	case *sdl2.MouseWheelEvent:
		if e.Y != 0 {
			w.emit(input.Event{Kind: input.Wheel, Scroll: int(e.Y)})
		}
	case *sdl2.ControllerDeviceEvent:
		w.translatePlug(e)
	case *sdl2.ControllerButtonEvent:
		w.translatePadButton(e)
	case *sdl2.ControllerAxisEvent:
		w.translateAxis(e)
	case *sdl2.WindowEvent:
		w.translateWindow(e)
	case *sdl2.RenderEvent: // the graphics device was reset, and the picture lost
		w.emit(input.Event{Kind: input.Expose})
	case *sdl2.QuitEvent:
		w.emit(input.Event{Kind: input.Quit})
	}
}

func (w *Window) translateKey(e *sdl2.KeyboardEvent) {
	key, repeat := input.Key(e.Keysym.Scancode), e.Repeat != 0
	altEnter := (key == input.KeyEnter || key == input.KeyPadEnter) && e.Keysym.Mod&sdl2.KMOD_ALT != 0
	switch {
	case e.Type == sdl2.KEYUP:
		w.emit(input.Event{Kind: input.KeyRelease, Key: key})
	case key == input.KeyF11 || altEnter:
		if !repeat {
			_ = w.SetFullscreen(!w.Fullscreen()) // a refusal is no reason to end the game
		}
	case key == input.KeyF10:
		if !repeat {
			w.toggleScaling()
		}
	default:
		w.emit(input.Event{Kind: input.KeyPress, Key: key, Repeat: repeat})
	}
}

func (w *Window) translateButton(e *sdl2.MouseButtonEvent) {
	event := input.Event{Kind: input.ButtonPress, At: w.framePixel(e.X, e.Y)}
	if e.Type == sdl2.MOUSEBUTTONUP {
		event.Kind = input.ButtonRelease
	}
	switch e.Button {
	case sdl2.BUTTON_LEFT:
		event.Button = input.ButtonLeft
	case sdl2.BUTTON_MIDDLE:
		event.Button = input.ButtonMiddle
	case sdl2.BUTTON_RIGHT:
		event.Button = input.ButtonRight
	default:
		return
	}
	w.emit(event)
}

func (w *Window) translateWindow(e *sdl2.WindowEvent) {
	switch e.Event {
	case sdl2.WINDOWEVENT_SIZE_CHANGED:
		// Clicks that follow need the new layout now. Present reports a failure.
		if surface, err := w.handle.GetSurface(); err == nil {
			w.measure(surface)
		}
		w.emit(input.Event{Kind: input.Expose})
	case sdl2.WINDOWEVENT_EXPOSED:
		w.emit(input.Event{Kind: input.Expose})
	case sdl2.WINDOWEVENT_MINIMIZED, sdl2.WINDOWEVENT_HIDDEN:
		w.emit(input.Event{Kind: input.Minimise})
	case sdl2.WINDOWEVENT_RESTORED, sdl2.WINDOWEVENT_MAXIMIZED, sdl2.WINDOWEVENT_SHOWN, sdl2.WINDOWEVENT_FOCUS_GAINED:
		// Window systems differ in which of these ends a minimised spell.
		w.emit(input.Event{Kind: input.Restore})
	case sdl2.WINDOWEVENT_FOCUS_LOST:
		w.emit(input.Event{Kind: input.FocusLost})
	}
}

func (w *Window) emit(e input.Event) { w.queue = append(w.queue, e) }

func (w *Window) framePixel(x, y int32) image.Point {
	return w.layout.framePixel(image.Pt(int(x), int(y)))
}
