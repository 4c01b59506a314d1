package web

import (
	"syscall/js"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/input"
)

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

// editsText reports whether a text field would answer a key with a character.
func editsText(k input.Key) bool {
	return k >= input.KeyA && k <= input.Key0 || k >= input.KeySpace && k <= input.KeySlash ||
		k >= input.KeyPadDivide && k < input.KeyLeftCtrl && k != input.KeyPadEnter
}
