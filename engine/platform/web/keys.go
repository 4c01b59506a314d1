package web

import (
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/input"
)

// keysByCode finds a key by a KeyboardEvent's code, which names its place on the keyboard.
var keysByCode = sync.OnceValue(func() map[string]input.Key {
	const afterKeypad = input.KeyPadPeriod + 1
	keys := map[string]input.Key{}
	for _, run := range []struct {
		first         input.Key
		prefix, names string
	}{
		{input.KeyA, "Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"},
		{input.Key1, "Digit", "1 2 3 4 5 6 7 8 9 0"},
		{input.KeyEnter, "", "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"},
		{input.KeySemicolon, "", "Semicolon Quote Backquote Comma Period Slash CapsLock"},
		{input.KeyF1, "F", "1 2 3 4 5 6 7 8 9 10 11 12"},
		{input.KeyPrintScreen, "", "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"},
		{input.KeyRight, "", "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock"},
		{input.KeyPadDivide, "Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal"},
		{afterKeypad, "", "IntlBackslash ContextMenu"},
		{input.KeyLeftCtrl, "", "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"},
	} {
		for i, name := range strings.Fields(run.names) {
			keys[run.prefix+name] = run.first + input.Key(i)
		}
	}
	return keys
})
