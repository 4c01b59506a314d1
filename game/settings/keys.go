package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/input"
)

// usNames are what a US layout prints on each key, which is how the file names
// them. Buttons are named as on an Xbox pad. A key that it lacks goes by its scancode.
var usNames = sync.OnceValue(func() (names *[input.Keys]string) {
	names = new([input.Keys]string)
	for k := input.KeyA; k < input.Keys; k++ {
		names[k] = "Key " + strconv.Itoa(int(k))
	}
	for first, run := range map[input.Key]string{
		input.KeyA:           "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0",
		input.KeyEnter:       `Enter|Esc|Backspace|Tab|Space|-|=|[|]|\|#|;|'|` + "`" + `|,|.|/|Caps Lock`,
		input.KeyF1:          "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12",
		input.KeyPrintScreen: "Print|Scroll Lock|Pause|Insert|Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up",
		input.KeyNumLock:     "Num Lock|Pad /|Pad *|Pad -|Pad +|Pad Enter|Pad 1|Pad 2|Pad 3|Pad 4|Pad 5|Pad 6|Pad 7|Pad 8|Pad 9|Pad 0|Pad .",
		input.KeyLeftCtrl:    "Left Ctrl|Left Shift|Left Alt|Left Super|Right Ctrl|Right Shift|Right Alt|Right Super",
		input.PadA:           "A|B|X|Y|Back|Guide|Start|LS|RS|LB|RB|Up|Down|Left|Right|LT|RT",
	} {
		copy(names[first:], strings.Split(run, "|"))
	}
	return names
})

// KeyLabel returns a short name for a key or a button, or blank for zero. The layout,
// which may be nil, is asked what the user's keyboard prints on it.
func KeyLabel(k input.Key, layout func(input.Key) string) string {
	if k < input.KeyA || k >= input.Keys {
		return ""
	}
	if layout != nil && k < input.PadA {
		if printed := layout(k); utf8.RuneCountInString(printed) == 1 && printed != " " {
			return strings.ToUpper(printed)
		}
	}
	if k == input.KeyDelete {
		return "Del" // which a translation can tell from the verb
	}
	return cmp.Or(input.Xbox.Label(k), usNames()[k])
}

// Reserved reports whether a key or a button has a fixed job: Esc, Pause and Start stop the game,
// B cancels, the window takes F10, F11 and Alt, and the system takes Guide.
func Reserved(k input.Key) bool {
	return slices.Contains([]input.Key{input.KeyEscape, input.KeyPause, input.KeyF10, input.KeyF11, input.KeyLeftAlt, input.PadB, input.PadStart, input.PadGuide}, k)
}

// Fits reports whether a column of a Binding takes k's kind of key or button.
func Fits(column int, k input.Key) bool { return k == 0 || (k >= input.PadA) == (column == Pad) }
