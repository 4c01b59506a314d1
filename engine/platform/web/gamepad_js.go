package web

import (
	"syscall/js"

	"github.com/sapper-engine/sapper/engine/input"
)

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
